// Timing statistics for a coarse clock. A call may be far shorter than one clock tick, but the
// probability that it spans a tick is proportional to its duration. The mean of many samples is
// therefore unbiased, whereas the median and the mean of the faster half are biased.

/** Returns a monotonic time in ms, the unit of every duration in this module. */
export type MonotonicClock = () => number;

export interface ClockCalibration {
  /** Smallest observed clock increment: the length of one tick. */
  resolutionMs: number;
  /** Mean duration of one clock read. */
  readOverheadMs: number;
}

export function calibrateClock(getMonotonicTimeMs: MonotonicClock): ClockCalibration {
  const startMs = getMonotonicTimeMs();
  let [previousMs, resolutionMs, tickCount, readCount] = [startMs, Infinity, 0, 0];
  for (; tickCount < 5 || previousMs - startMs < 4; readCount++) {
    const nowMs = getMonotonicTimeMs();
    if (nowMs === previousMs) continue;
    resolutionMs = Math.min(resolutionMs, nowMs - previousMs);
    previousMs = nowMs;
    tickCount++;
  }
  return { resolutionMs, readOverheadMs: (previousMs - startMs) / readCount };
}

export const computeSum = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

/** A 95% confidence interval in ms: `mean` ± `margin`. */
export interface TimingEstimate {
  mean: number;
  margin: number;
}

/** Returns whether `estimate` is non-null and its confidence interval excludes zero. */
export const isEstimateSignificant = (estimate: TimingEstimate | null): boolean =>
  estimate !== null && estimate.mean > estimate.margin;

const MIN_SAMPLE_COUNT = 5;

/**
 * Estimates the mean of `samples`, or returns null for fewer than `MIN_SAMPLE_COUNT`.
 * `resolutionMs` is the amount that one clock tick adds to a sample.
 */
export function estimateMean(
  samples: readonly number[],
  resolutionMs: number,
): TimingEstimate | null {
  const { length } = samples;
  if (length < MIN_SAMPLE_COUNT) return null;
  const mean = computeSum(samples) / length;
  const variance = computeSum(samples.map((sample) => (sample - mean) ** 2)) / (length - 1);
  // If no sample spans a tick, `variance` is 0, but the 95% upper bound is 3 ticks (rule of three).
  const margin = Math.max(2 * Math.sqrt(variance / length), (3 * resolutionMs) / length);
  return { mean: Math.max(mean, 0), margin };
}

const SAMPLE_BUFFER_CAPACITY = 1024;
/** Minimum net total, in clock ticks, for reporting a mean; below it, quantization dominates. */
const MIN_CLOCK_TICKS_FOR_MEAN = 25;

export interface TimingAccumulator {
  callCount: number;
  totalMs: number;
  maxMs: number;
  readonly recentSamples: Float64Array;
}

export const createTimingAccumulator = (): TimingAccumulator => ({
  callCount: 0,
  totalMs: 0,
  maxMs: 0,
  recentSamples: new Float64Array(SAMPLE_BUFFER_CAPACITY),
});

export function recordTiming(timings: TimingAccumulator, durationMs: number): void {
  timings.recentSamples[timings.callCount++ % SAMPLE_BUFFER_CAPACITY] = durationMs;
  timings.totalMs += durationMs;
  timings.maxMs = Math.max(timings.maxMs, durationMs);
}

/** Durations are in ms and `share` is 0 to 1. A statistic is null if it is within clock noise. */
export interface TimingSummary {
  name: string;
  callCount: number;
  mean: number | null;
  p95: number | null;
  max: number | null;
  share: number | null;
}

export function summarizeTimings(
  namedTimings: readonly [name: string, TimingAccumulator][],
  { resolutionMs, readOverheadMs }: ClockCalibration,
): TimingSummary[] {
  const getNetDurationMs = ({ totalMs, callCount }: TimingAccumulator): number =>
    Math.max(totalMs - callCount * readOverheadMs, 0);
  const totalNetMs = computeSum(namedTimings.map(([, timings]) => getNetDurationMs(timings)));
  // A sample of one tick can represent any duration between zero and two ticks.
  const getMeasurableDuration = (durationMs = 0): number | null =>
    durationMs > 1.5 * resolutionMs ? durationMs : null;
  return namedTimings.map(([name, timings]) => {
    const { callCount, recentSamples, maxMs } = timings;
    const netMs = getNetDurationMs(timings);
    const isMeasurable =
      netMs >= Math.max(MIN_CLOCK_TICKS_FOR_MEAN * resolutionMs, callCount * readOverheadMs);
    const sortedSamples = recentSamples.subarray(0, callCount).toSorted();
    return {
      name,
      callCount,
      mean: isMeasurable ? netMs / callCount : null,
      p95: getMeasurableDuration(sortedSamples.at(Math.floor(0.95 * sortedSamples.length))),
      max: getMeasurableDuration(maxMs),
      share: isMeasurable ? netMs / totalNetMs : null,
    };
  });
}
