// Measures the rival: win rates, round lengths and draw rates, and decision time.
import { ARENAS } from '../../src/content/arenas.ts';
import { rulesFor } from '../../src/index.ts';
import {
  createNamedBot,
  playBotRounds,
  runBotGame,
  createRoundGame,
  getFirstPlayerRoundScore,
} from '../support/bot-games.ts';
import {
  computeMax,
  computeMean,
  computeStandardError,
  formatInteger,
  formatPercentage,
  instrumentBot,
  printTableHeader,
  printTableRow,
  reportTargetResult,
  runBenchmarkGroups,
} from './bot-measurement.ts';
import { computeMedian, computeQuantile } from './measurement.ts';

/** Prefix of held-out seeds: no evaluation weight was tuned on them. */
const SEED_PREFIX = 'benchmark';
const ROUND_COUNT = 400;
const MOVE_LIMIT = rulesFor('garden', { players: 2 })['versus.move_limit'];
const MULTIPLAYER_TWISTS = ['shrubs', 'portals', 'key', 'winged', 'beetle'];

/** `minScore` (inclusive) and `maxScore` (exclusive) bound the first bot's mean round score. */
const PAIRINGS = [
  { botNames: ['hard', 'greedy'], minScore: 0.95 },
  { botNames: ['hard', 'territorial'], minScore: 0.85 },
  { botNames: ['hard', 'medium'], minScore: 0.75 },
  { botNames: ['medium', 'easy'], minScore: 0.75 },
  { botNames: ['easy', 'greedy'], maxScore: 0.3 },
  { botNames: ['medium', 'greedy'] },
  { botNames: ['territorial', 'greedy'] },
];

const ROUND_STATS_COLUMNS = ['Mean moves', 'Drawn', 'At the move limit'];
const formatRoundStats = (snapshots) => [
  formatInteger(computeMean(snapshots.map(({ moves }) => moves))),
  formatPercentage(computeMean(snapshots.map(({ winner }) => Number(winner === null)))),
  formatPercentage(computeMean(snapshots.map(({ moves }) => Number(moves >= MOVE_LIMIT)))),
];

function reportPairingMeanScores() {
  printTableHeader('Pairing', 'Score', 'Target', 'Met', ...ROUND_STATS_COLUMNS);
  for (const { botNames, minScore, maxScore } of PAIRINGS) {
    const snapshots = playBotRounds(botNames, SEED_PREFIX, ROUND_COUNT);
    const scores = snapshots.map(getFirstPlayerRoundScore);
    const meanScore = computeMean(scores);
    let targetCells = ['', ''];
    if (minScore)
      targetCells = [`≥ ${formatPercentage(minScore)}`, reportTargetResult(meanScore >= minScore)];
    if (maxScore)
      targetCells = [`< ${formatPercentage(maxScore)}`, reportTargetResult(meanScore < maxScore)];
    const scoreText = `${formatPercentage(meanScore)} ± ${(100 * computeStandardError(scores)).toFixed(1)}`;
    printTableRow(botNames.join(' v '), scoreText, ...targetCells, ...formatRoundStats(snapshots));
  }
}

function measureSelfPlay() {
  printTableHeader('Snakes', 'Rounds', ...ROUND_STATS_COLUMNS);
  for (const [strength, playerCount, roundCount] of [
    ['easy', 2, 200],
    ['medium', 2, 200],
    ['hard', 2, 60],
    ['medium', 4, 100],
    ['hard', 4, 30],
  ] as const) {
    // Identical bots repeat the same round for every `startShift`, so each round has its own seed.
    const snapshots = Array.from({ length: roundCount }, (_, i) =>
      playBotRounds(Array(playerCount).fill(strength), `${SEED_PREFIX}-${i}`, 1),
    ).flat();
    printTableRow(`${playerCount} ${strength}`, roundCount, ...formatRoundStats(snapshots));
  }
}

/** Returns at least `sampleCount` decision times in ms of `hard` rivals, with all snakes alive. */
function sampleDecisionTimes(playerCount, options, sampleCount) {
  const durationsMs = [];
  for (let round = 0; durationsMs.length < sampleCount; round++) {
    const game = createRoundGame(playerCount, `${SEED_PREFIX}-${round}`, 0, options);
    const bots = game.snakes.map((_, player) =>
      instrumentBot(createNamedBot('hard', game, player), durationsMs),
    );
    const areAllSnakesAlive = ({ status, snakes }) =>
      status === 'playing' && !snakes.some((snake) => snake.cause);
    while (durationsMs.length < sampleCount && areAllSnakesAlive(runBotGame(game, bots, 1)));
  }
  return durationsMs;
}

function measureRivalDecisionTimes() {
  // Discarded warm-up samples, so that JIT compilation is excluded.
  sampleDecisionTimes(4, { twists: MULTIPLAYER_TWISTS }, 1000);
  printTableHeader('Board', 'Decisions', 'Median', 'p99', 'Slowest', 'p99 ≤ 2 ms');
  for (const [label, playerCount, options, sampleCount] of [
    ['2 snakes', 2, {}, 4000],
    ['4 snakes, five twists', 4, { twists: MULTIPLAYER_TWISTS }, 8000],
    [`4 snakes in ${ARENAS[0].name}`, 4, { level: ARENAS[0] }, 4000],
    [
      '4 snakes, five twists, 128×128',
      4,
      { twists: MULTIPLAYER_TWISTS, width: 128, height: 128 },
      2000,
    ],
  ] as const) {
    const durationsMs = sampleDecisionTimes(playerCount, options, sampleCount);
    const p99Ms = computeQuantile(durationsMs, 0.99);
    const cells = [computeMedian(durationsMs), p99Ms, computeMax(durationsMs)].map(
      (ms) => `${ms.toFixed(2)} ms`,
    );
    printTableRow(
      label,
      formatInteger(durationsMs.length),
      ...cells,
      reportTargetResult(p99Ms <= 2),
    );
  }
}

runBenchmarkGroups({
  strength: reportPairingMeanScores,
  liveliness: measureSelfPlay,
  speed: measureRivalDecisionTimes,
});
