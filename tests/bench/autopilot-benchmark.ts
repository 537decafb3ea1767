// Measures the autopilot: moves to fill a board or reach a goal, losses, and decision time.
import { createAutopilot, createGame, MODE_NAMES, rulesFor, TRAIL } from '../../src/index.ts';
import { convertRandomToIndex, createRandomStream } from '../../src/sim/random.ts';
import { runBotGame, TWIST_COMBINATIONS } from '../support/bot-games.ts';
import {
  computeMax,
  computeMean,
  computeStandardError,
  computeSum,
  formatInteger,
  formatPercentage,
  getCpuTimeMs,
  instrumentBot,
  printTableHeader,
  printTableRow,
  reportTargetResult,
  runBenchmarkGroups,
} from './bot-measurement.ts';

const RANDOM_GAME_COUNT = 10_000;
const TIMED_GAME_COUNT = 10;
const BOARDS = [
  { mode: 'kata', sideLength: 10, gameCount: 1000, targetMoves: 1020 },
  { mode: 'garden', sideLength: 13, gameCount: 1000, targetMoves: 3700 },
  { mode: 'kata', sideLength: 20, gameCount: 200, targetMoves: 11_000 },
  { mode: 'kata', sideLength: 30, gameCount: 200, targetMoves: 46_000 },
];

function simulateAutopilotGame(
  rules,
  seed,
  wrapAutopilot = (autopilot) => autopilot,
  maxMoves = Infinity,
) {
  const game = createGame(rules, { seed });
  return runBotGame(game, [wrapAutopilot(createAutopilot(game))], maxMoves);
}

const simulateAutopilotGames = (rules, gameCount) =>
  Array.from({ length: gameCount }, (_, i) => simulateAutopilotGame(rules, `bench-${i}`));
const filterWins = (results) => results.filter(({ status }) => status === 'won');
const formatMeanMoves = (results) => formatInteger(computeMean(results.map(({ moves }) => moves)));

/**
 * Returns the expected number of moves to fill the board of `rules` along a fixed Hamiltonian
 * cycle, given that each apple is uniformly distributed over the free cells.
 */
function computeFixedCycleMoves(rules) {
  const freeCellCount = rules.width * rules.height - rules['snake.start_length'];
  return (freeCellCount * (freeCellCount + 3)) / 4;
}

function measureBoardFill() {
  printTableHeader(
    'Board',
    'Games',
    'Mean moves',
    'Target',
    'Met',
    'Fixed cycle',
    'CPU µs per move',
  );
  for (const { mode, sideLength, gameCount, targetMoves } of BOARDS) {
    const rules = rulesFor(mode, { width: sideLength, height: sideLength });
    const startMs = getCpuTimeMs();
    const moveCounts = filterWins(simulateAutopilotGames(rules, gameCount)).map(
      ({ moves }) => moves,
    );
    const moveDurationUs = (1000 * (getCpuTimeMs() - startMs)) / computeSum(moveCounts);
    printTableRow(
      `${mode} ${sideLength}×${sideLength}`,
      gameCount,
      `${formatInteger(computeMean(moveCounts))} ± ${formatInteger(computeStandardError(moveCounts))}`,
      `< ${formatInteger(targetMoves)}`,
      reportTargetResult(moveCounts.length === gameCount && computeMean(moveCounts) < targetMoves),
      formatInteger(computeFixedCycleMoves(rules)),
      moveDurationUs.toFixed(1),
    );
  }
}

/** Generates random rules within the win guarantee, with sides of 4 to 18 (2%: 4 to 40). */
function generateGuaranteedWinRules(random) {
  const maxSideLength = random() < 0.02 ? 40 : 18;
  const [width, height] = [0, 0].map(() => 4 + convertRandomToIndex(random(), maxSideLength - 3));
  const [wrap, obstacles, hasSolidTail, hasMultipleApples, hasGoal] = [0, 0, 0, 0, 0].map(
    () => random() < 0.5,
  );
  return rulesFor(MODE_NAMES[convertRandomToIndex(random(), MODE_NAMES.length)], {
    width,
    height,
    wrap,
    obstacles,
    tail: hasSolidTail && (width * height) % 2 === 0 ? 'solid' : 'vacates',
    appleCount: hasMultipleApples ? 2 + convertRandomToIndex(random(), 9) : 1,
    goal: hasGoal ? 1 + convertRandomToIndex(random(), (width * height) >> 1) : null,
  });
}

function reportWinGuaranteeLosses() {
  const random = createRandomStream('bench', 'mixed');
  const results: { status: string; moves: number }[] = [];
  let uncertainCount = 0;
  for (let i = 0; i < RANDOM_GAME_COUNT; i++) {
    const game = createGame(generateGuaranteedWinRules(random), { seed: `mixed-${i}` });
    const autopilot = createAutopilot(game);
    if (!autopilot.certain) uncertainCount++;
    const { status, moves } = runBotGame(game, [autopilot]);
    if (status !== 'won') console.error(`Lost: seed ${game.seed}, ${JSON.stringify(game.rules)}`);
    results.push({ status, moves });
  }
  const lossCount = RANDOM_GAME_COUNT - filterWins(results).length;
  printTableHeader('Random games', 'Mean moves', 'Not `certain` at the start', 'Losses', 'Met');
  printTableRow(
    formatInteger(RANDOM_GAME_COUNT),
    formatMeanMoves(results),
    uncertainCount,
    lossCount,
    reportTargetResult(lossCount === 0),
  );
}

function measureTwistWinRates() {
  printTableHeader('Twists', 'Games of 1,000 that reach 25 apples', '≥ 99%', 'Mean moves');
  for (const twists of [[], ...TWIST_COMBINATIONS]) {
    const wins = filterWins(simulateAutopilotGames(rulesFor('garden', { twists, goal: 25 }), 1000));
    printTableRow(
      twists.join(', ') || 'none',
      wins.length,
      reportTargetResult(wins.length >= 990),
      formatMeanMoves(wins),
    );
  }
}

function measureTrailWinRates() {
  const winRates = TRAIL.map(
    ({ rules }) => filterWins(simulateAutopilotGames(rules, 100)).length / 100,
  );
  printTableHeader('Trail levels, 100 other seeds each', 'Mean win rate', 'Minimum win rate');
  printTableRow(
    TRAIL.length,
    formatPercentage(computeMean(winRates)),
    formatPercentage(Math.min(...winRates)),
  );
}

function measureAndPrintDecisionTimes(label, rules, gameCount, maxMoves = Infinity) {
  const durationsMs = [];
  for (let i = 0; i < gameCount; i++)
    simulateAutopilotGame(
      rules,
      `timed-${i}`,
      (autopilot) => instrumentBot(autopilot, durationsMs),
      maxMoves,
    );
  printTableRow(
    label,
    formatInteger(durationsMs.length / gameCount),
    formatInteger(1000 * computeMean(durationsMs)),
    `${computeMax(durationsMs).toFixed(1)} ms`,
    durationsMs.filter((durationMs) => durationMs > 4).length,
  );
}

function warmUpAndPrintTableHeader() {
  // Untimed warm-up games, so that JIT compilation is excluded.
  for (const options of [{}, { twists: ['key', 'winged'] }])
    simulateAutopilotGames(rulesFor('nokia', options), 2);
  printTableHeader('Game', 'Moves per game', 'µs per decision', 'Slowest decision', 'Over 4 ms');
}

function measureModeDecisionTimes() {
  warmUpAndPrintTableHeader();
  for (const mode of MODE_NAMES)
    measureAndPrintDecisionTimes(mode, rulesFor(mode), TIMED_GAME_COUNT);
  const options = { twists: ['shrubs', 'winged'] };
  measureAndPrintDecisionTimes(
    'garden, shrubs and winged',
    rulesFor('garden', options),
    TIMED_GAME_COUNT,
  );
}

function measureLargeBoardDecisionTimes() {
  warmUpAndPrintTableHeader();
  const createSquareKataRules = (sideLength, options = {}) =>
    rulesFor('kata', { width: sideLength, height: sideLength, ...options });
  const twistRules = createSquareKataRules(128, {
    twists: ['portals', 'key', 'winged'],
    appleCount: 10,
  });
  measureAndPrintDecisionTimes('128×128, three twists, ten apples', twistRules, 1, 30_000);
  for (const sideLength of [64, 128])
    measureAndPrintDecisionTimes(
      `${sideLength}×${sideLength}`,
      createSquareKataRules(sideLength),
      1,
    );
}

runBenchmarkGroups({
  fill: measureBoardFill,
  promise: reportWinGuaranteeLosses,
  twists: measureTwistWinRates,
  levels: measureTrailWinRates,
  decisions: measureModeDecisionTimes,
  big: measureLargeBoardDecisionTimes,
});
