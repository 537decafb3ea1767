// Timing, statistics, Markdown output and group selection for the two bot benchmarks.
import { cpus } from 'node:os';

export const formatInteger = (value) => Math.round(value).toLocaleString('en');
export const formatPercentage = (fraction) => `${(100 * fraction).toFixed(1)}%`;
export const computeSum = (values) => values.reduce((total, value) => total + value, 0);
export const computeMean = (values) => computeSum(values) / values.length;
export const computeMax = (values) => values.reduce((a, b) => Math.max(a, b));

export function computeStandardError(values) {
  const mean = computeMean(values);
  return Math.sqrt(computeMean(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

export function printTableRow(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printTableHeader(...columnNames) {
  console.log();
  printTableRow(...columnNames);
  printTableRow(...columnNames.map(() => '---'));
}

/** Returns the text of a "Met" cell, and sets the exit code to 1 if `isTargetMet` is false. */
export function reportTargetResult(isTargetMet) {
  if (!isTargetMet) process.exitCode = 1;
  return isTargetMet ? 'yes' : 'NO';
}

export function getCpuTimeMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Wraps `bot` to append the duration of each `next` call to `durationsMs`. Wall time includes other
 * processes and CPU time includes V8's compiler threads, so the smaller of the two is recorded.
 */
export const instrumentBot = (bot, durationsMs) => ({
  next() {
    const [cpuStartMs, wallStartMs] = [getCpuTimeMs(), performance.now()];
    const direction = bot.next();
    durationsMs.push(Math.min(performance.now() - wallStartMs, getCpuTimeMs() - cpuStartMs));
    return direction;
  },
});

/** Runs the `groups` named on the command line, or all of them if there are no arguments. */
export function runBenchmarkGroups(groups) {
  const selectedNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
  const unknownName = selectedNames.find((name) => !Object.hasOwn(groups, name));
  if (unknownName)
    throw new Error(
      `unknown group '${unknownName}'; expected one of ${Object.keys(groups).join(', ')}`,
    );
  console.log(`Node ${process.version} on ${cpus()[0].model}`);
  for (const name of selectedNames) groups[name]();
}
