import { isEstimateSignificant, type TimingEstimate } from '../timing-statistics.ts';

/** Formats `durationMs` in ms, µs or ns, rounded to `significantDigits`. */
export function formatTiming(durationMs: number, significantDigits = 2): string {
  const [value, unit] =
    durationMs >= 1
      ? [durationMs, 'ms']
      : durationMs >= 1e-3
        ? [durationMs * 1e3, 'µs']
        : [durationMs * 1e6, 'ns'];
  return `${Number(value.toPrecision(significantDigits))}\u00a0${unit}`;
}

/** Formats `mean`, or the upper bound `mean + margin` after "<" if `mean` <= `margin`. */
export const formatEstimate = ({ mean, margin }: TimingEstimate): string =>
  isEstimateSignificant({ mean, margin }) ? formatTiming(mean) : `< ${formatTiming(mean + margin)}`;

export const formatPercentage = (fraction: number): string =>
  `${(100 * fraction).toFixed(fraction < 0.1 ? 1 : 0)}%`;
