// Timing, statistics and Markdown output for the groups of `npm run bench`.

export interface BenchmarkResult {
  metric: string;
  value: string;
  target: string;
  isTargetMet: boolean;
  details: string;
}

/** Formats `value` to three significant digits. */
export const formatNumber = (value) => String(Number(value.toPrecision(3)));
export const computeQuantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))];
export const computeMedian = (values) => computeQuantile(values, 0.5);

/** Creates the result for `metric`, whose target is `value <= limit`, both in `unit`. */
export const createUpperBoundResult = (
  metric,
  value,
  limit,
  details,
  unit = '×',
): BenchmarkResult => ({
  metric,
  value: formatNumber(value) + unit,
  target: `≤ ${limit}${unit}`,
  isTargetMet: value <= limit,
  details,
});

/**
 * Returns the lower quartile of ms per operation for each of `workloads`. Rounds are interleaved,
 * so that noise affects all workloads equally. A workload runs its untimed setup and returns the
 * function to time, which may be async and may return its operation count (default 1).
 */
export async function measureWorkloads(workloads, roundCount = 15, roundDurationMs = 30) {
  const samplesByWorkload = workloads.map(() => []);
  for (let round = 0; round < roundCount; round++) {
    for (const [i, setUpWorkload] of workloads.entries()) {
      let [elapsedMs, operationCount] = [0, 0];
      const deadlineMs = performance.now() + roundDurationMs;
      while (operationCount === 0 || performance.now() < deadlineMs) {
        const runWorkload = setUpWorkload();
        const startMs = performance.now();
        const returnValue = runWorkload();
        const result = returnValue instanceof Promise ? await returnValue : returnValue;
        elapsedMs += performance.now() - startMs;
        operationCount += typeof result === 'number' ? result : 1;
      }
      samplesByWorkload[i].push(elapsedMs / operationCount);
    }
  }
  return samplesByWorkload.map((samples) => computeQuantile(samples, 0.25));
}

export function printResults(results: BenchmarkResult[]) {
  console.log('| Metric | Result | Target | Met | Details |\n| --- | --- | --- | --- | --- |');
  for (const { metric, value, target, isTargetMet, details } of results) {
    console.log(
      `| ${metric} | ${value} | ${target} | ${isTargetMet ? 'yes' : 'NO'} | ${details} |`,
    );
  }
}
