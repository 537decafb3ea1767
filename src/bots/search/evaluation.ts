// Static evaluation of a `SearchState` for the bot. Scores are in apples.
import type { SearchState } from '../model/search-state.ts';
import { getArrivalTime, type FloodFill } from './flood-fill.ts';
import { discountReward, KEY_REWARD } from '../model/forward-model.ts';
import { computeTrapRisk, runFloodFillWithTailLag } from './trap-detection.ts';

export const WIN_SCORE = 1000;
const DRAW_SCORE = -5;
/** Reward weights for the best item in a snake's Voronoi region and for each other item in it. */
const NEAREST_ITEM_WEIGHT = 0.7;
const OTHER_ITEM_WEIGHT = 0.5;
/** Score for a Voronoi region that covers the whole board. Models access to future apples. */
const VORONOI_WEIGHT = 1;
/**
 * Value of `movesSinceItemSpawn` at which `VORONOI_WEIGHT` is halved. The decay ends stalemates.
 */
const VORONOI_WEIGHT_HALVING_MOVES = 30;
const TRAP_PENALTY = 8;
/** Added if longer than an opponent and subtracted if shorter, as length decides a head-on. */
const LENGTH_ADVANTAGE_BONUS = 0.3;

/**
 * Returns the score of a terminal state, or null if the game continues for the bot. Earlier wins
 * and later losses score higher.
 */
export function getTerminalScore({ snakes, time }: SearchState): number | null {
  const botLength = snakes[0].body.length;
  let maxOpponentLength = 0;
  let isGoalReached = snakes[0].remainingAppleCount <= 0;
  for (let i = 1; i < snakes.length; i++) {
    maxOpponentLength = Math.max(maxOpponentLength, snakes[i].body.length);
    isGoalReached ||= snakes[i].remainingAppleCount <= 0;
  }
  const hasOpponents = snakes.length > 1;
  if (!isGoalReached && botLength > 0 && (maxOpponentLength > 0 || !hasOpponents)) return null;
  if (botLength === maxOpponentLength && hasOpponents) return DRAW_SCORE;
  return botLength > maxOpponentLength ? WIN_SCORE - time : time - WIN_SCORE;
}

/** Returns the discounted reward of the apples and keys in the Voronoi region of `snakeIndex`. */
function scoreVoronoiItems(
  floodFill: FloodFill,
  { apples, keys, time }: SearchState,
  snakeIndex: number,
): number {
  let maxReward = 0;
  let totalReward = 0;
  for (let i = 0; i < apples.length + keys.length; i++) {
    const isApple = i < apples.length;
    const arrivalTime = getArrivalTime(
      floodFill,
      snakeIndex,
      isApple ? apples[i] : keys[i - apples.length],
    );
    const itemReward = discountReward(discountReward(isApple ? 1 : KEY_REWARD, time), arrivalTime);
    maxReward = Math.max(maxReward, itemReward);
    totalReward += itemReward;
  }
  return NEAREST_ITEM_WEIGHT * maxReward + OTHER_ITEM_WEIGHT * (totalReward - maxReward);
}

function evaluateSnake(
  floodFill: FloodFill,
  state: SearchState,
  snakeIndex: number,
  scorePerCell: number,
): number {
  const { body, reward } = state.snakes[snakeIndex];
  if (body.length === 0) return -2 * TRAP_PENALTY;
  const baseScore =
    reward +
    scoreVoronoiItems(floodFill, state, snakeIndex) +
    scorePerCell * floodFill.voronoiSizes[snakeIndex];
  return baseScore - TRAP_PENALTY * computeTrapRisk(floodFill, state, snakeIndex);
}

/** Returns the bot's score minus the mean of its opponents' scores. Overwrites `floodFill`. */
export function evaluateState(floodFill: FloodFill, state: SearchState): number {
  const { snakes, movesSinceItemSpawn } = state;
  runFloodFillWithTailLag(floodFill, state);
  let cellCount = 1;
  for (let i = 0; i < snakes.length; i++) cellCount += floodFill.voronoiSizes[i];
  const scorePerCell =
    VORONOI_WEIGHT / cellCount / (1 + movesSinceItemSpawn / VORONOI_WEIGHT_HALVING_MOVES);
  let score = evaluateSnake(floodFill, state, 0, scorePerCell);
  for (let i = 1; i < snakes.length; i++) {
    const lengthBonus =
      LENGTH_ADVANTAGE_BONUS * Math.sign(snakes[0].body.length - snakes[i].body.length);
    score += (lengthBonus - evaluateSnake(floodFill, state, i, scorePerCell)) / (snakes.length - 1);
  }
  return score;
}
