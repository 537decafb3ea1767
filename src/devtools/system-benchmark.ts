// Measures systems whose duration is far below the clock resolution. Copies of a game advance in
// lockstep, and each system runs on a whole batch of copies between two clock reads.
import { Heading } from '../sim/components.ts';
import { DIRECTIONS, rotateHeading, type Direction } from '../sim/directions.ts';
import { getComponent } from '../sim/ecs.ts';
import { createGame, type Game } from '../sim/game.ts';
import { getManhattanDistance, getNextCell } from '../sim/grid.ts';
import {
  getEntityCell,
  getHeadCell,
  getItems,
  getSimulationTime,
  wouldMoveCrash,
} from '../sim/world-accessors.ts';
import type { Rules } from '../sim/rules.ts';
import { runMove, bindSystem } from '../sim/schedule.ts';
import type { System } from '../sim/world.ts';
import {
  estimateMean,
  type ClockCalibration,
  type TimingEstimate,
  type MonotonicClock,
} from './timing-statistics.ts';

const MAX_BATCH_SIZE = 16;
/** Approximate cap on the total cells in a batch, which bounds setup time on large boards. */
const MAX_BATCH_CELLS = 8000;
/** Slack in the preemption test; exceeds the normal jitter between two identical batches. */
const PREEMPTION_THRESHOLD_MS = 0.2;
/** Move limit, needed because a blocked snake never crashes with the `peaceful` twist. */
const MAX_MOVES_PER_GAME = 2000;

/** Measures the clock and loop overhead, which is subtracted from every other system's time. */
const noopSystem: System = { name: 'idle', query: [], run() {} };

export interface SystemBenchmark {
  /** Creates one missing game copy or, if none is missing, times one move on all copies. */
  readonly runIteration: () => void;
  /** Estimates the ms per call of `systemName`; null with too few samples. */
  readonly estimateSystemCost: (systemName: string) => TimingEstimate | null;
  readonly clearSamples: () => void;
}

/**
 * Returns the non-crashing direction that takes `player` nearest to the last item in `getItems`.
 * Collecting items exercises the systems that only work on a move with eating.
 */
function selectGreedyDirection({ world, snakes }: Game, player: number): Direction {
  const head = getHeadCell(world, snakes[player]);
  const item = getItems(world).at(-1);
  const targetCell = item ? getEntityCell(world, item) : head;
  const getHeadingCost = (heading: number): number =>
    wouldMoveCrash(world, heading, player)
      ? Infinity
      : getManhattanDistance(world.grid, getNextCell(world.grid, head, heading), targetCell);
  const bestHeading = [0, 1, -1]
    .map((rotation) =>
      rotateHeading(getComponent(world, snakes[player], Heading).current, rotation),
    )
    .reduce((a, b) => (getHeadingCost(b) < getHeadingCost(a) ? b : a));
  return DIRECTIONS[bestHeading];
}

/** Creates a benchmark that plays successive games of `rules`, appending `extraSystems`. */
export function createSystemBenchmark(
  rules: Rules,
  extraSystems: readonly System[],
  getMonotonicTimeMs: MonotonicClock,
  clockCalibration: ClockCalibration,
): SystemBenchmark {
  const batchSize = Math.min(
    Math.ceil(MAX_BATCH_CELLS / (rules.width * rules.height)),
    MAX_BATCH_SIZE,
  );
  const copyCount = 2 * batchSize;
  /** By system name: one sample per move, in ms per call. */
  const samplesBySystem = new Map<string, number[]>();
  let gameCopies: Game[] = [];
  let completedGameCount = 0;

  function createGameCopy(): Game {
    const game = createGame(rules, { seed: `measure ${completedGameCount}` });
    const addedSystems = [...extraSystems, noopSystem].map((system) =>
      bindSystem(game.world, system),
    );
    game.schedule = [...game.schedule, ...addedSystems];
    return game;
  }

  function measureBatchDuration(firstCopyIndex: number, systemIndex: number): number {
    const startMs = getMonotonicTimeMs();
    for (let i = firstCopyIndex; i < firstCopyIndex + batchSize; i++) {
      const { world, schedule } = gameCopies[i];
      schedule[systemIndex].run(world, schedule[systemIndex].entities);
    }
    return getMonotonicTimeMs() - startMs;
  }

  /**
   * Returns the total ms of `schedule[systemIndex]` over both batches. The batches do identical
   * work, so a slow call appears in both and is counted. If only one batch is slow, it is treated
   * as preempted, and the faster batch's duration is counted twice.
   */
  function measureSystemDuration(systemIndex: number): number {
    const durationsMs = [
      measureBatchDuration(0, systemIndex),
      measureBatchDuration(batchSize, systemIndex),
    ];
    const [minMs, maxMs] = [Math.min(...durationsMs), Math.max(...durationsMs)];
    const wasPreempted =
      maxMs > 2 * (minMs + clockCalibration.resolutionMs) + PREEMPTION_THRESHOLD_MS;
    return minMs + (wasPreempted ? minMs : maxMs);
  }

  function runIteration(): void {
    // Create one copy per iteration: creating all of them at once would exceed the frame budget.
    if (gameCopies.length < copyCount) return void gameCopies.push(createGameCopy());
    const [referenceGame] = gameCopies;
    const turns = referenceGame.snakes.map((_, player) =>
      selectGreedyDirection(referenceGame, player),
    );
    for (const copy of gameCopies) {
      turns.forEach((direction, player) => copy.turn(direction, player));
      // With an empty schedule, `runMove` only begins the move; the systems are run below.
      runMove(copy.world, []);
    }
    const noopIndex = referenceGame.schedule.length - 1;
    const overheadMs = measureSystemDuration(noopIndex);
    for (let i = 0; i < noopIndex && referenceGame.status === 'playing'; i++) {
      const { name } = referenceGame.schedule[i];
      const durationMs = (measureSystemDuration(i) - overheadMs) / copyCount;
      if (!samplesBySystem.has(name)) samplesBySystem.set(name, []);
      samplesBySystem.get(name)!.push(durationMs);
    }
    if (
      referenceGame.status === 'playing' &&
      getSimulationTime(referenceGame.world).moves < MAX_MOVES_PER_GAME
    )
      return;
    completedGameCount++;
    gameCopies = [];
  }

  return {
    runIteration,
    estimateSystemCost: (name) =>
      estimateMean(samplesBySystem.get(name) ?? [], clockCalibration.resolutionMs / copyCount),
    clearSamples: () => samplesBySystem.clear(),
  };
}
