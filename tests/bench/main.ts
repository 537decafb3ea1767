// Entry point of `npm run bench`. Arguments select groups, as in `npm run bench -- moves frames`.
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { measureFrameCost, measureStressScenes } from './frame-cost.ts';
import { printResults, type BenchmarkResult } from './measurement.ts';
import { measureLatencyAndDrift } from './latency-and-drift.ts';
import { measureLargeProfile } from './large-profile.ts';
import { measureMoveCost } from './move-cost.ts';
import { measureHeapGrowth, measureLoadAndIdleCost } from './resource-usage.ts';
import { measureTimeComplexity, measureTwistCost } from './time-complexity.ts';
import { measureTrailDifficulty } from './trail-difficulty.ts';
import { measureUiLatency } from './ui-latency.ts';

const HEADLESS_GROUPS = {
  moves: measureMoveCost,
  scaling: measureTimeComplexity,
  twists: measureTwistCost,
  trail: measureTrailDifficulty,
};
/** Groups that run in a browser. If any is selected, `npm run build` runs first. */
const PAGE_GROUPS = {
  frames: measureFrameCost,
  scenes: measureStressScenes,
  response: measureLatencyAndDrift,
  footprint: measureLoadAndIdleCost,
  heap: measureHeapGrowth,
  features: measureUiLatency,
  profile: measureLargeProfile,
};
const GROUPS = { ...HEADLESS_GROUPS, ...PAGE_GROUPS };

const selectedNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknownName = selectedNames.find((name) => !(name in GROUPS));
if (unknownName)
  throw new Error(
    `unknown group '${unknownName}'; expected one of ${Object.keys(GROUPS).join(', ')}`,
  );

if (selectedNames.some((name) => name in PAGE_GROUPS)) execSync('npm run -s build');

const results: BenchmarkResult[] = [];
for (const name of selectedNames) {
  console.error(`Measuring ${name}…`);
  for await (const result of GROUPS[name]()) results.push(result);
}
console.log(`\nNode ${process.version} on ${cpus().length} × ${cpus()[0].model}\n`);
printResults(results);
