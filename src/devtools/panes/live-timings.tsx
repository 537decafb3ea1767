import type { JSX } from 'preact';
import type { Profiler } from '../profiler.ts';
import { summarizeTimings } from '../timing-statistics.ts';
import { formatTiming, formatPercentage } from './timing-format.ts';
import { DataTable } from './data-table.tsx';

const NO_VALUE_TEXT = '–';

/** Shows timing statistics for each system of the active game, with every call timed separately. */
export function LiveTimings({
  profiler: { systemTimings, renderSystemTimings, clockCalibration },
}: {
  profiler: Profiler;
}): JSX.Element {
  const rows = summarizeTimings([...systemTimings, ...renderSystemTimings], clockCalibration).map(
    ({ name, callCount, mean, p95, max, share }) => [
      name,
      String(callCount),
      ...[mean, p95, max].map((ms) => (ms === null ? NO_VALUE_TEXT : formatTiming(ms))),
      share === null ? NO_VALUE_TEXT : formatPercentage(share),
    ],
  );
  return (
    <>
      <DataTable
        label="Live"
        columns={['Name', 'Calls', 'Mean', 'p95', 'Max', 'Share']}
        rows={rows}
      />
      <p class="hint">
        Per-call times with cold caches. A dash marks a value below the clock resolution.
      </p>
    </>
  );
}
