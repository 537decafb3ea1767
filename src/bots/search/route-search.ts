// Entry point of the heuristic search, used by the rival and by the autopilot's fallback.
import type { CellId } from '../../sim/grid.ts';
import { PERMANENTLY_BLOCKED, type SearchState } from '../model/search-state.ts';
import type { Route } from '../model/board-graph.ts';
import { findBestSafeRoute } from './safe-route.ts';
import { getArrivalTime, runFloodFill, type FloodFill } from './flood-fill.ts';
import { predictAppleIntercepts } from './apple-interception.ts';
import { findBestMove } from './alpha-beta.ts';

/** Maximum distance in moves at which two heads can collide on the next move. */
export const HEAD_COLLISION_DISTANCE = 2;

export interface SearchLimits {
  /** Maximum distance in moves to a detected opponent's head. Undetected snakes are obstacles. */
  readonly detectionRange: number;
  /** Work units (visited cells) available to the alpha-beta search. */
  readonly workBudget: number;
}

interface FilteredState {
  /** Opponents are sorted by distance; those beyond `detectionRange` are moved to `obstacles`. */
  readonly state: SearchState;
  /**
   * Number of snakes that move in the search: the bot, the nearest detected opponent, and any other
   * within `HEAD_COLLISION_DISTANCE`.
   */
  readonly activeSnakeCount: number;
}

function filterOpponentsByRange(
  floodFill: FloodFill,
  state: SearchState,
  detectionRange: number,
): FilteredState {
  const [botSnake, ...opponents] = state.snakes;
  if (opponents.length === 0) return { state, activeSnakeCount: 1 };
  runFloodFill(floodFill, { ...state, snakes: [botSnake] });
  const getMovesToOpponentHead = (head: CellId): number =>
    Math.min(getArrivalTime(floodFill, 0, head), PERMANENTLY_BLOCKED);
  const opponentsInRange = opponents
    .filter(({ body }) => getMovesToOpponentHead(body[0]) <= detectionRange)
    .sort((a, b) => getMovesToOpponentHead(a.body[0]) - getMovesToOpponentHead(b.body[0]));
  const obstacles = state.obstacles.slice();
  for (const snake of opponents) {
    if (!opponentsInRange.includes(snake))
      for (const cell of snake.body) obstacles[cell] = PERMANENTLY_BLOCKED;
  }
  const activeOpponents = opponentsInRange.filter(
    ({ body }, i) => i === 0 || getMovesToOpponentHead(body[0]) <= HEAD_COLLISION_DISTANCE,
  );
  const snakes = [botSnake, ...opponentsInRange];
  return { state: { ...state, obstacles, snakes }, activeSnakeCount: 1 + activeOpponents.length };
}

/**
 * Returns the result of `findBestSafeRoute` if it is non-null and no opponent is within
 * `detectionRange`. Otherwise returns a one-cell route from `findBestMove`, which adds
 * `getScoreNoise` to the score of each root move.
 */
export function findHeuristicRoute(
  floodFill: FloodFill,
  observedState: SearchState,
  { detectionRange, workBudget }: SearchLimits,
  getScoreNoise: (cell: CellId) => number = () => 0,
): Route {
  floodFill.workUnits = 0;
  const { state, activeSnakeCount } = filterOpponentsByRange(
    floodFill,
    observedState,
    detectionRange,
  );
  const route =
    activeSnakeCount === 1
      ? findBestSafeRoute(floodFill, predictAppleIntercepts(floodFill, state))
      : null;
  return route ?? [findBestMove(floodFill, state, activeSnakeCount, workBudget, getScoreNoise)];
}
