// Records the duration of each system call and frame, and serializes them as a trace. Systems are
// timed by wrapping `run`, so they contain no profiling code.
import type { FrameTiming } from '../platform/game-loop.ts';
import type { RenderSystem } from '../render/scene.ts';
import type { Schedule } from '../sim/schedule.ts';
import type { System } from '../sim/world.ts';
import {
  recordTiming,
  createTimingAccumulator,
  estimateMean,
  type ClockCalibration,
  type TimingEstimate,
  type MonotonicClock,
  type TimingAccumulator,
} from './timing-statistics.ts';

export const MAX_FRAME_SAMPLES = 240;
/** Frames excluded from estimates: the first frames re-rasterize the resized board. */
const WARM_UP_FRAME_COUNT = 10;
const SPAN_BUFFER_CAPACITY = 20_000;

interface TraceSpan {
  name: string;
  startMs: number;
  durationMs: number;
}

/** Total ms in one frame by render system name. With a ghost, some systems run twice per frame. */
type RenderSystemDurations = Map<string, number>;

export interface Profiler {
  readonly getMonotonicTimeMs: MonotonicClock;
  readonly clockCalibration: ClockCalibration;
  readonly systemTimings: Map<string, TimingAccumulator>;
  readonly renderSystemTimings: Map<string, TimingAccumulator>;
  readonly frames: (FrameTiming & { renderDurations: RenderSystemDurations })[];
  frameCount: number;
  /** Totals for the frame in progress; `recordFrame` appends them to `frames`. */
  renderDurations: RenderSystemDurations;
  /** Ring buffer of the last `SPAN_BUFFER_CAPACITY` spans, for `serializeTrace`. */
  readonly spans: TraceSpan[];
  spanCount: number;
  droppedMs: number;
}

export const createProfiler = (
  getMonotonicTimeMs: MonotonicClock,
  clockCalibration: ClockCalibration,
): Profiler => ({
  getMonotonicTimeMs,
  clockCalibration,
  systemTimings: new Map(),
  renderSystemTimings: new Map(),
  frames: [],
  frameCount: 0,
  renderDurations: new Map(),
  spans: [],
  spanCount: 0,
  droppedMs: 0,
});

function recordSpan(profiler: Profiler, name: string, startMs: number, durationMs: number): void {
  const span = (profiler.spans[profiler.spanCount++ % SPAN_BUFFER_CAPACITY] ??= {
    name,
    startMs,
    durationMs,
  });
  span.name = name;
  span.startMs = startMs;
  span.durationMs = durationMs;
}

/**
 * Returns a copy of `system` whose `run` records its duration in `timingsByName` and in
 * `profiler.spans`, and passes that duration to `onSample`.
 */
function instrumentSystem<
  TContext,
  TSystem extends { name: string; run(context: TContext, entities: readonly number[]): void },
>(
  profiler: Profiler,
  timingsByName: Map<string, TimingAccumulator>,
  system: TSystem,
  onSample?: (durationMs: number) => void,
): TSystem {
  const { getMonotonicTimeMs } = profiler;
  const timings = timingsByName.get(system.name) ?? createTimingAccumulator();
  timingsByName.set(system.name, timings);
  return {
    ...system,
    run(context: TContext, entities: readonly number[]) {
      const startMs = getMonotonicTimeMs();
      system.run(context, entities);
      const durationMs = getMonotonicTimeMs() - startMs;
      recordTiming(timings, durationMs);
      recordSpan(profiler, system.name, startMs, durationMs);
      onSample?.(durationMs);
    },
  };
}

export const instrumentSchedule = (profiler: Profiler, schedule: Schedule): Schedule =>
  schedule.map((system) => instrumentSystem(profiler, profiler.systemTimings, system));

export const instrumentRenderSystems = (
  profiler: Profiler,
  renderSystems: readonly RenderSystem[],
): RenderSystem[] =>
  renderSystems.map((renderSystem) =>
    instrumentSystem(profiler, profiler.renderSystemTimings, renderSystem, (durationMs) => {
      const { renderDurations, clockCalibration } = profiler;
      renderDurations.set(
        renderSystem.name,
        (renderDurations.get(renderSystem.name) ?? 0) +
          durationMs -
          clockCalibration.readOverheadMs,
      );
    }),
  );

export function recordFrame(profiler: Profiler, frame: FrameTiming): void {
  const { startMs, updateMs, drawMs } = frame;
  const { frames, renderDurations } = profiler;
  if (frames.push({ ...frame, renderDurations }) > MAX_FRAME_SAMPLES) frames.shift();
  profiler.frameCount++;
  profiler.renderDurations = new Map();
  profiler.droppedMs += frame.droppedMs;
  recordSpan(profiler, 'frame', startMs, updateMs + drawMs);
  recordSpan(profiler, 'updates', startMs, updateMs);
  recordSpan(profiler, 'rendering', startMs + updateMs, drawMs);
}

/** Estimates the ms per frame of render system `name` over `frames`; null with too few samples. */
export function estimateRenderSystemCost(
  { frames, frameCount, clockCalibration }: Profiler,
  name: string,
): TimingEstimate | null {
  const evictedFrameCount = frameCount - frames.length;
  const sampledFrames = frames.slice(Math.max(WARM_UP_FRAME_COUNT - evictedFrameCount, 0));
  return estimateMean(
    sampledFrames.map(({ renderDurations }) => renderDurations.get(name) ?? 0),
    clockCalibration.resolutionMs,
  );
}

/** Serializes `spans` in the Trace Event format, for Perfetto and Chrome's Performance panel. */
export function serializeTrace({ spans }: Profiler): string {
  const commonFields = { pid: 1, tid: 1, cat: 'garden-snake' };
  const convertMsToUs = (ms: number): number => Math.round(ms * 1000);
  const events = spans
    .map(({ name, startMs, durationMs }) => ({
      ...commonFields,
      ph: 'X',
      name,
      ts: convertMsToUs(startMs),
      dur: convertMsToUs(startMs + durationMs) - convertMsToUs(startMs),
    }))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const metadataEvents = [
    { ...commonFields, ph: 'M', ts: 0, name: 'process_name', args: { name: 'Garden Snake' } },
    { ...commonFields, ph: 'M', ts: 0, name: 'thread_name', args: { name: 'Game loop' } },
  ];
  return JSON.stringify({ traceEvents: [...metadataEvents, ...events] });
}

/** Stores the result of `syntheticLoadSystem`, which prevents dead-code elimination. */
let sink = 0;

/** A synthetic CPU load of tens of microseconds per move, for validating the profiler. */
export const syntheticLoadSystem: System = {
  name: 'slow test',
  query: [],
  run() {
    for (let i = 0; i < 2000; i++) sink = Math.cos(sink + i);
  },
};
