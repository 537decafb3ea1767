// Forward model for search: the deterministic rules of a move, without apple or shrub spawning.
import type { CellId } from '../../sim/grid.ts';
import type { SearchState, SearchSnake } from './search-state.ts';
import type { Route } from './board-graph.ts';

const DISCOUNT_RATE = 0.015;

/** Applies hyperbolic discounting to a `reward` received `time` moves in the future. */
export const discountReward = (reward: number, time: number): number =>
  reward / (1 + DISCOUNT_RATE * time);

/** Reward for a key, in apples. Below 1 because an opponent may eat the unlocked apple. */
export const KEY_REWARD = 0.5;

const CRASHED_SNAKE: SearchSnake = {
  body: [],
  reverseCell: 0,
  remainingAppleCount: Infinity,
  shouldSwapEnds: false,
  reward: 0,
};

/**
 * Whether entering `cell` on the next move is fatal. `targets[i]`, if present, is the next cell of
 * snake `i`, whose tail does not advance if that cell holds an apple.
 */
function isFatalCell(state: SearchState, cell: CellId, targets: readonly CellId[]): boolean {
  const { graph, obstacles, snakes, apples, lockedApples } = state;
  if (obstacles[cell] > 0 || lockedApples.includes(cell)) return true;
  for (let i = 0; i < snakes.length; i++) {
    const { body } = snakes[i];
    const segmentIndex = body.indexOf(cell);
    if (segmentIndex < 0) continue;
    const isTailStationary =
      graph.tailDelay > 0 || (i < targets.length && apples.includes(targets[i]));
    if (segmentIndex < body.length - 1 || isTailStationary) return true;
  }
  return false;
}

/** Returns the head's neighbors, excluding `reverseCell` and cells that are certainly fatal. */
export function getLegalMoves(state: SearchState, { body, reverseCell }: SearchSnake): CellId[] {
  const moves: CellId[] = [];
  for (let neighborIndex = 4 * body[0]; neighborIndex < 4 * body[0] + 4; neighborIndex++) {
    const cell = state.graph.neighbors[neighborIndex];
    if (cell !== reverseCell && !isFatalCell(state, cell, [])) moves.push(cell);
  }
  return moves;
}

/** Returns `snake` after `route`. Only the last cell of `route` may hold an item. */
function computeSnakeAfterRoute(
  { apples, keys, flightState, time }: SearchState,
  snake: SearchSnake,
  route: Route,
): SearchSnake {
  const endCell = route[route.length - 1];
  const isEating = apples.includes(endCell);
  const body = Array<CellId>(snake.body.length + Number(isEating));
  for (let i = 0; i < body.length; i++) {
    body[i] = i < route.length ? route[route.length - 1 - i] : snake.body[i - route.length];
  }
  const previousCell = route.at(-2) ?? snake.body[0];
  // A winged apple may move before the head arrives, so simulate a swap only if `route` ends within
  // `movesUntilFlight`.
  const isBeforeFlight = time + route.length <= (flightState?.movesUntilFlight ?? Infinity);
  const isSwapped = isEating && snake.shouldSwapEnds && isBeforeFlight;
  if (isSwapped) body.reverse();
  const reward = isEating ? 1 : keys.includes(endCell) ? KEY_REWARD : 0;
  return {
    body,
    reverseCell: isSwapped ? body[1] : previousCell,
    remainingAppleCount: snake.remainingAppleCount - Number(isEating),
    shouldSwapEnds: snake.shouldSwapEnds,
    reward: snake.reward + discountReward(reward, time + route.length),
  };
}

/**
 * Returns `state` advanced by `moveCount` moves, with `snakes` replaced and the items on
 * `reachedCells` consumed. Each consumed key unlocks the first of `lockedApples`.
 */
function createSuccessorState(
  state: SearchState,
  snakes: SearchSnake[],
  reachedCells: CellId[],
  moveCount: number,
): SearchState {
  let { apples, keys, lockedApples } = state;
  for (const cell of reachedCells) {
    if (apples.includes(cell)) apples = apples.filter((apple) => apple !== cell);
    if (!keys.includes(cell)) continue;
    keys = keys.filter((key) => key !== cell);
    apples = apples.concat(lockedApples.slice(0, 1));
    lockedApples = lockedApples.slice(1);
  }
  const { graph, obstacles, flightState, movesSinceItemSpawn, time } = state;
  return {
    graph,
    obstacles,
    snakes,
    apples,
    keys,
    lockedApples,
    flightState,
    movesSinceItemSpawn,
    time: time + moveCount,
  };
}

/** Returns the single-snake state after `route`, which must be collision-free. */
export function simulateRoute(state: SearchState, route: Route): SearchState {
  const snake = computeSnakeAfterRoute(state, state.snakes[0], route);
  return createSuccessorState(state, [snake], route.slice(-1), route.length);
}

/**
 * Returns the state after one simultaneous move in which snake `i` enters `targets[i]`. Snakes at
 * indices >= `targets.length` do not move.
 */
export function simulateMove(state: SearchState, targets: readonly CellId[]): SearchState {
  const { snakes } = state;
  const losesHeadOnCollision = (i: number, otherIndex: number): boolean =>
    targets[i] === targets[otherIndex]
      ? snakes[i].body.length <= snakes[otherIndex].body.length
      : targets[i] === snakes[otherIndex].body[0] && targets[otherIndex] === snakes[i].body[0];
  const nextSnakes = snakes.slice();
  const reachedCells: CellId[] = [];
  for (let i = 0; i < targets.length; i++) {
    const hasCrashed =
      isFatalCell(state, targets[i], targets) ||
      targets.some((_, otherIndex) => otherIndex !== i && losesHeadOnCollision(i, otherIndex));
    nextSnakes[i] = hasCrashed
      ? CRASHED_SNAKE
      : computeSnakeAfterRoute(state, snakes[i], [targets[i]]);
    if (!hasCrashed) reachedCells.push(targets[i]);
  }
  return createSuccessorState(state, nextSnakes, reachedCells, 1);
}
