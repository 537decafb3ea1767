// Times headless operations and twists at a small and a large input size, to detect excess growth.
import * as api from '../../src/index.ts';
import { createGameOnCycle, getCycleDirection } from '../../src/devtools/hamiltonian-cycle.ts';
import { getCellCoordinates } from '../../src/sim/grid.ts';
import { generateRockCells } from '../../src/sim/setup/rock-generation.ts';
import { getHeadCell } from '../../src/sim/world-accessors.ts';
import { createUpperBoundResult, formatNumber, measureWorkloads } from './measurement.ts';

/** Limit on the time ratio for a 10× input: linear growth, plus 30% for noise and cache effects. */
const MAX_TIME_RATIO = 13;

const createSquareGardenRules = (sideLength) =>
  api.rulesFor('garden', { width: sideLength, height: sideLength });

/** Returns a recorded game after up to `maxMoves` autopilot moves on a square board. */
export function recordAutopilotGame(maxMoves, sideLength = 64, seed = 'bench') {
  const game = api.createRecordedGame(createSquareGardenRules(sideLength), { seed });
  const autopilot = api.createAutopilot(game);
  while (game.status === 'playing' && game.world.time.moves < maxMoves) {
    game.turn(autopilot.next());
    game.step();
  }
  return game;
}

/** Creates a square level with a hedge in every third column of every third row. */
export const createHedgeGridLevel = (sideLength) => ({
  name: 'Dots',
  map: Array.from({ length: sideLength }, (_, y) =>
    (y === 0 ? '..>' : y % 3 === 1 ? '..#'.repeat(sideLength) : '')
      .padEnd(sideLength, '.')
      .slice(0, sideLength),
  ),
});

/** Returns the record of an autopilot run with `twists` and a `goal` of 25 apples. */
function createTwistRunRecord(sideLength, twists) {
  const rules = api.rulesFor('garden', { width: sideLength, height: sideLength, twists, goal: 25 });
  const game = api.createRecordedGame(rules, { seed: 'twisted' });
  const autopilot = api.createAutopilot(game);
  while (game.status === 'playing') {
    game.turn(autopilot.next());
    game.step();
  }
  return game.record();
}

/** Creates a game with ten free cells, and returns a function that steps it until it ends. */
function setUpEndgameWorkload(sideLength) {
  const game = createGameOnCycle(sideLength, sideLength * sideLength - 10);
  return () => {
    while (game.status === 'playing') {
      game.turn(
        getCycleDirection(
          getCellCoordinates(game.rules, getHeadCell(game.world, game.snakes[0])),
          sideLength,
        ),
      );
      game.step();
    }
  };
}

export async function* measureTimeComplexity() {
  const games = [10_000, 100_000].map((moveCount) => recordAutopilotGame(moveCount));
  const records = games.map((game) => game.record());
  const recordTexts = records.map(api.writeRecord);
  const links = await Promise.all(records.map((record) => api.recordToLink(record)));
  const boardRules = [13, 41, 128].map(createSquareGardenRules);
  const snakeGames = [100, 1000].map((length) => createGameOnCycle(40, length));
  const levelFiles = [13, 41].map((sideLength) =>
    api.writeLevelFile({ level: createHedgeGridLevel(sideLength), win: null }),
  );

  // Each workload takes a size index (0 for small, 1 for large) and returns the function to time.
  const workloadsByMetric = {
    'Creating a game, 13×13 to 41×41': (i) => () => api.createGame(boardRules[i]),
    'Generating obstacles, 13×13 to 41×41': (i) => () =>
      generateRockCells(boardRules[i], [], Math.random),
    'Generating obstacles, 41×41 to 128×128': (i) => () =>
      generateRockCells(boardRules[i + 1], [], Math.random),
    'The last ten apples, 14×14 to 44×44': (i) => setUpEndgameWorkload([14, 44][i]),
    '`snapshot`, length 100 to 1,000': (i) => () => snakeGames[i].snapshot(),
    'Writing a record, 10,000 to 100,000 moves': (i) => () => api.writeRecord(games[i].record()),
    'Resuming, 10,000 to 100,000 moves': (i) => () =>
      api.resumeRecord(api.readRecord(recordTexts[i])),
    'Seeking to the end, 10,000 to 100,000 moves': (i) => () =>
      api.gameAt(records[i], records[i].end.moves),
    'Opening a link, 10,000 to 100,000 moves': (i) => async () =>
      api.verifyRecord(await api.recordFromLink(links[i])),
    'Reading a level file, 13×13 to 41×41': (i) => () => api.readLevelFile(levelFiles[i]),
  };
  for (const [metric, setUpWorkload] of Object.entries(workloadsByMetric)) {
    const [smallMs, largeMs] = await measureWorkloads([
      () => setUpWorkload(0),
      () => setUpWorkload(1),
    ]);
    yield createUpperBoundResult(
      metric,
      largeMs / smallMs,
      MAX_TIME_RATIO,
      `${formatNumber(smallMs)} and ${formatNumber(largeMs)} ms`,
    );
  }
}

/** Measures the replay time per move with each twist, on a small and on a large board. */
export async function* measureTwistCost() {
  const compatibleTwists = api.TWIST_NAMES.filter((name) => name !== 'swap');
  for (const twists of [[], ...api.TWIST_NAMES.map((name) => [name]), compatibleTwists]) {
    const records = [13, 90].map((sideLength) => createTwistRunRecord(sideLength, twists));
    const workloads = records.map((record) => () => () => api.verifyRecord(record).moves);
    const [smallMs, largeMs] = await measureWorkloads(workloads, 7);
    const label = twists.length > 1 ? 'seven twists' : (twists[0] ?? 'no twist');
    const details = `${formatNumber(smallMs * 1000)} and ${formatNumber(largeMs * 1000)} µs per move`;
    yield createUpperBoundResult(
      `Replaying 25 apples, ${label}, 13×13 to 90×90`,
      largeMs / smallMs,
      2,
      details,
    );
  }
}
