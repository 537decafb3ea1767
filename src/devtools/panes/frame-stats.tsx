import type { JSX } from 'preact';
import { FRAME_BUDGET_MS, type FrameTiming } from '../../platform/game-loop.ts';
import type { Renderer } from '../../render/renderer.ts';
import { MAX_FRAME_SAMPLES, type Profiler } from '../profiler.ts';
import { computeSum } from '../timing-statistics.ts';
import { formatTiming } from './timing-format.ts';

const AVERAGE_WINDOW_SIZE = 60;

/** Plots the interval and script time of `frames`. `viewBox` units are frames (x) and ms (y). */
function FrameTimeGraph({ frames }: { frames: FrameTiming[] }): JSX.Element {
  const axisMaxMs = Math.ceil(Math.max(2 * FRAME_BUDGET_MS, ...frames.map(({ gapMs }) => gapMs)));
  const buildPolylinePoints = (getDurationMs: (frame: FrameTiming) => number): string =>
    frames.map((frame, i) => `${i},${axisMaxMs - getDurationMs(frame)}`).join(' ');
  const scriptPoints = buildPolylinePoints(({ updateMs, drawMs }) => updateMs + drawMs);
  return (
    <figure class="frame-time-graph">
      <svg
        role="img"
        aria-label="Recent frame times against the budget"
        viewBox={`0 0 ${MAX_FRAME_SAMPLES - 1} ${axisMaxMs}`}
        preserveAspectRatio="none"
      >
        <path class="budget" d={`M0 ${axisMaxMs - FRAME_BUDGET_MS}H${MAX_FRAME_SAMPLES}`} />
        <polyline class="gaps" points={buildPolylinePoints(({ gapMs }) => gapMs)} />
        <polygon
          class="script"
          points={`0,${axisMaxMs} ${scriptPoints} ${frames.length - 1},${axisMaxMs}`}
        />
      </svg>
      <figcaption class="hint">
        0 to {axisMaxMs} ms. Line: frame interval. Filled: script time. Dashed: the{' '}
        {FRAME_BUDGET_MS.toFixed(1)} ms budget.
      </figcaption>
    </figure>
  );
}

function MetricList({
  metrics,
}: {
  metrics: [name: string, value: string | number][];
}): JSX.Element {
  return (
    <dl class="metric-list">
      {metrics.map(([name, value]) => (
        <div key={name}>
          <dt class="hint">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface FrameStatsProps {
  profiler: Profiler;
  renderer: Renderer;
  isRunning: boolean;
}

export function FrameStats({ profiler, renderer, isRunning }: FrameStatsProps): JSX.Element {
  const recentFrames = profiler.frames.slice(-AVERAGE_WINDOW_SIZE);
  const computeRecentMean = (field: keyof FrameTiming): number =>
    computeSum(recentFrames.map((frame) => frame[field])) / recentFrames.length;
  const hasLiveSamples = isRunning && computeRecentMean('gapMs') > 0;
  const heapBytes = (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize;
  return (
    <>
      <FrameTimeGraph frames={profiler.frames} />
      <MetricList
        metrics={[
          ['FPS', hasLiveSamples ? (1000 / computeRecentMean('gapMs')).toFixed(0) : 'idle'],
          [
            'Updates',
            hasLiveSamples ? `${computeRecentMean('updateCount').toFixed(1)}/frame` : 'idle',
          ],
          ['Dropped', `${profiler.droppedMs.toFixed(0)} ms`],
          [
            'Script',
            hasLiveSamples
              ? formatTiming(computeRecentMean('updateMs') + computeRecentMean('drawMs'))
              : 'idle',
          ],
          ['Sprites', renderer.getSpriteCount()],
          ['Heap', heapBytes ? `${(heapBytes / 1e6).toFixed(1)} MB` : 'unavailable'],
        ]}
      />
    </>
  );
}
