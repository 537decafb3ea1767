// Tests the timing statistics, the system benchmark and the profiler against a fake coarse clock.
import { expect, it } from 'vitest';
import { rulesFor } from '../../src/content/modes.ts';
import { createSystemBenchmark } from '../../src/devtools/system-benchmark.ts';
import {
  recordFrame,
  createProfiler,
  estimateRenderSystemCost,
  instrumentRenderSystems,
  instrumentSchedule,
  serializeTrace,
} from '../../src/devtools/profiler.ts';
import {
  recordTiming,
  createTimingAccumulator,
  estimateMean,
  calibrateClock,
  summarizeTimings,
} from '../../src/devtools/timing-statistics.ts';
import { createGame } from '../../src/sim/game.ts';
import { createRandomStream } from '../../src/sim/random.ts';
import { bindSystem } from '../../src/sim/schedule.ts';

/** Creates a fake clock with a resolution of 0.1 ms and a mean read overhead of 0.0013 ms. */
function createFakeClock(seed = 'clock') {
  const random = createRandomStream(seed, 'jitter');
  let timeMs = 0;
  return {
    calibration: { resolutionMs: 0.1, readOverheadMs: 0.0013 },
    advanceTime: (durationMs) => void (timeMs += durationMs),
    getMonotonicTimeMs: () => Math.floor((timeMs += 0.0026 * random()) * 10) / 10,
  };
}

const FRAME = { startMs: 0, gapMs: 16, updateCount: 4, droppedMs: 0, updateMs: 3, drawMs: 1 };

/**
 * Benchmarks `rules` for `iterationCount` iterations, with an extra system named `synthetic` that
 * calls `runSystem(advanceTime, world)`. Returns a function from a system's name to its estimate.
 */
function runSyntheticBenchmark(rules, runSystem, iterationCount, clock = createFakeClock()) {
  const syntheticSystem = {
    name: 'synthetic',
    query: [],
    run: (world) => runSystem(clock.advanceTime, world),
  };
  const benchmark = createSystemBenchmark(
    rules,
    [syntheticSystem],
    clock.getMonotonicTimeMs,
    clock.calibration,
  );
  for (let i = 0; i < iterationCount; i++) benchmark.runIteration();
  return (name) => benchmark.estimateSystemCost(name)!;
}

it("calibrates a clock's resolution and read overhead", () => {
  const { resolutionMs, readOverheadMs } = calibrateClock(createFakeClock().getMonotonicTimeMs);
  expect(resolutionMs).toBeCloseTo(0.1, 6);
  expect(readOverheadMs).toBeCloseTo(0.0013, 4);
});

it('reports null for statistics below the clock resolution', () => {
  const [fast, slow] = [createTimingAccumulator(), createTimingAccumulator()];
  for (let i = 0; i < 100; i++) {
    recordTiming(fast, i === 0 ? 0.1 : 0);
    recordTiming(slow, i < 90 ? 1 : 3);
  }
  expect(
    summarizeTimings(Object.entries({ fast, slow }), { resolutionMs: 0.1, readOverheadMs: 0.001 }),
  ).toEqual([
    { name: 'fast', callCount: 100, mean: null, p95: null, max: null, share: null },
    { name: 'slow', callCount: 100, mean: expect.closeTo(1.199, 6), p95: 3, max: 3, share: 1 },
  ]);
});

it('gives a nonzero margin when no sample spans a clock tick', () => {
  expect(estimateMean(Array(100).fill(0), 0.1)).toEqual({
    mean: 0,
    margin: expect.closeTo(0.003, 6),
  });
});

it('measures a system that takes 1% of a clock tick, excluding the read overhead', () => {
  const getEstimate = runSyntheticBenchmark(rulesFor(), (advanceTime) => advanceTime(0.001), 4000);
  expect(getEstimate('synthetic').mean / 0.001).toBeCloseTo(1, 1);
  expect(getEstimate('movement').mean).toBeLessThan(getEstimate('movement').margin);
});

it('includes rare slow calls in the mean', () => {
  let [callCount, totalMs] = [0, 0];
  function runSystem(advanceTime, { time }) {
    const durationMs = time.moves % 100 ? 0.001 : 0.5;
    [callCount, totalMs] = [callCount + 1, totalMs + durationMs];
    advanceTime(durationMs);
  }
  const { mean } = runSyntheticBenchmark(rulesFor(), runSystem, 2000)('synthetic');
  expect(totalMs / callCount).toBeGreaterThan(0.003);
  expect(mean / (totalMs / callCount)).toBeCloseTo(1, 1);
});

it('excludes a preemption that delays only one of the two batches', () => {
  let callCount = 0;
  const getEstimate = runSyntheticBenchmark(
    rulesFor(),
    (advanceTime) => advanceTime(++callCount % 1000 ? 0.001 : 20),
    4000,
  );
  expect(getEstimate('synthetic').mean / 0.001).toBeCloseTo(1, 1);
});

it('gives a confidence interval that contains the true cost in about 95% of trials', () => {
  const rules = rulesFor('garden', { width: 48, height: 48 });
  const misses = Array.from({ length: 100 }, (_, seed) => {
    const { mean, margin } = runSyntheticBenchmark(
      rules,
      (advanceTime) => advanceTime(0.002),
      200,
      createFakeClock(`${seed}`),
    )('synthetic');
    expect(margin).toBeLessThan(0.002);
    return Math.abs(mean - 0.002) > margin;
  });
  expect(misses.filter(Boolean).length).toBeLessThanOrEqual(8);
});

it.each([
  { twists: ['peaceful', 'shrubs', 'portals', 'key', 'winged', 'mirror', 'beetle'] },
  { twists: ['swap'], wrap: true },
  { players: 4, width: 20, height: 20 },
])('estimates every system of a game with options %j', (options: any) => {
  const rules = rulesFor('garden', options);
  const getEstimate = runSyntheticBenchmark(rules, () => {}, 300);
  expect(createGame(rules).schedule.filter(({ name }) => !getEstimate(name))).toEqual([]);
});

it('sums the calls of a render system per frame, and excludes the warm-up frames', () => {
  const { advanceTime, getMonotonicTimeMs, calibration } = createFakeClock();
  const profiler = createProfiler(getMonotonicTimeMs, calibration);
  let durationMs = 50;
  const [renderSystem] = instrumentRenderSystems(profiler, [
    { name: 'snakes', query: [], run: () => advanceTime(durationMs) },
  ]);
  for (let startMs = 0; startMs < 200; startMs++, durationMs = 0.03) {
    for (let worldIndex = 0; worldIndex < 2; worldIndex++) renderSystem.run(null as any, []);
    recordFrame(profiler, { ...FRAME, startMs });
  }
  expect(estimateRenderSystemCost(profiler, 'snakes')!.mean).toBeCloseTo(0.06, 2);
});

it('times each system in schedule order, and nests its trace span in the frame span', () => {
  const { advanceTime, getMonotonicTimeMs, calibration } = createFakeClock();
  const profiler = createProfiler(getMonotonicTimeMs, calibration);
  const game = createGame(rulesFor());
  const schedule = [
    ...game.schedule,
    bindSystem(game.world, { name: 'new', query: [], run: () => advanceTime(2) }),
  ];
  game.schedule = instrumentSchedule(profiler, schedule);
  game.step();
  recordFrame(profiler, FRAME);
  expect([...profiler.systemTimings].map(([name, { callCount }]) => [name, callCount])).toEqual(
    schedule.map(({ name }) => [name, 1]),
  );
  const spans = JSON.parse(serializeTrace(profiler)).traceEvents.filter(({ dur }) => dur > 0);
  expect(spans.map(({ name, ts, dur }) => [name, ts, dur])).toEqual([
    ['frame', 0, 4000],
    ['updates', 0, 3000],
    ['new', 0, 2000],
    ['rendering', 3000, 1000],
  ]);
});
