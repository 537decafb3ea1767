// Measures each Trail garden's difficulty as the win rate of the casual player model.
import { computeStarCount } from '../../src/content/garden.ts';
import { TRAIL } from '../../src/content/trail.ts';
import { createRandomStream } from '../../src/sim/random.ts';
import { simulateCasualRun } from './casual-player-model.ts';
import { computeMedian, type BenchmarkResult } from './measurement.ts';

const RUN_COUNT = 400;
/** About two standard errors of the difference between two gardens' win rates. */
const WIN_RATE_TOLERANCE = 0.07;
const MIN_WIN_RATE = 0.1;

const formatIntegerPercentage = (fraction) => `${Math.round(100 * fraction)}%`;

function measureGardenDifficulty(garden) {
  const random = createRandomStream(garden.seed, 'casual player');
  const runs = Array.from({ length: RUN_COUNT }, () => simulateCasualRun(garden, random));
  const wins = runs.filter(({ status }) => status === 'won');
  return {
    winRate: wins.length / RUN_COUNT,
    medianSeconds: computeMedian(wins.map(({ seconds }) => seconds)),
    medianMoves: computeMedian(wins.map(({ moves }) => moves)),
    threeStarRate:
      wins.filter((run) => computeStarCount(garden.par, run) === 3).length / wins.length,
  };
}

export function* measureTrailDifficulty(): Generator<BenchmarkResult> {
  let lowestWinRate = 1;
  for (const [index, garden] of TRAIL.entries()) {
    const { winRate, medianSeconds, medianMoves, threeStarRate } = measureGardenDifficulty(garden);
    const maxWinRate = Math.min(lowestWinRate + WIN_RATE_TOLERANCE, 1);
    yield {
      metric: `Trail ${index + 1}, ${garden.name}`,
      value: `${formatIntegerPercentage(winRate)} won, in ${Math.round(medianSeconds)} s`,
      target: `${formatIntegerPercentage(MIN_WIN_RATE)} to ${formatIntegerPercentage(maxWinRate)}, in 30 to 180 s`,
      isTargetMet:
        winRate >= MIN_WIN_RATE &&
        winRate <= maxWinRate &&
        medianSeconds >= 30 &&
        medianSeconds <= 180,
      details: `${medianMoves} moves, par ${garden.par}; three stars in ${formatIntegerPercentage(threeStarRate)} of wins`,
    };
    lowestWinRate = Math.min(lowestWinRate, winRate);
  }
}
