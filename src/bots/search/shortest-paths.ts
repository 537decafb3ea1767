// Breadth-first shortest paths for a single snake.
import { rotateHeading } from '../../sim/directions.ts';
import type { CellId } from '../../sim/grid.ts';
import type { SearchState } from '../model/search-state.ts';
import type { Route } from '../model/board-graph.ts';
import { getArrivalTime, runFloodFill, getReachedCells, type FloodFill } from './flood-fill.ts';

/** Number of nearest items for which routes are generated. */
const MAX_TARGET_COUNT = 3;
/** Lengths in moves of the routes that `findDelayRoutes` generates. */
const DELAY_ROUTE_LENGTHS = [2, 4, 7];
const DIRECTION_IDS = [0, 1, 2, 3];

/**
 * Runs a flood fill that stops at apples and keys, and returns a distance lookup. The lookup
 * returns `Infinity` for unreached cells and for item cells, which a route must not cross.
 */
function createBfsDistanceLookup(
  floodFill: FloodFill,
  state: SearchState,
): (cell: CellId) => number {
  const itemCells = [...state.apples, ...state.keys];
  runFloodFill(floodFill, state, itemCells);
  return (cell) => (itemCells.includes(cell) ? Infinity : getArrivalTime(floodFill, 0, cell));
}

/**
 * Backtracks from `endCell` along decreasing distances and returns the route in forward order.
 * Tries `direction` first, and turns only when necessary.
 */
function reconstructRoute(
  { graph }: SearchState,
  getBfsDistance: (cell: CellId) => number,
  endCell: CellId,
  direction: number,
): Route {
  const route = [endCell];
  for (let cell = endCell, time = getBfsDistance(endCell) - 1; time > 0; time--) {
    while (getBfsDistance(graph.neighbors[4 * cell + direction]) !== time)
      direction = rotateHeading(direction, 1);
    cell = graph.neighbors[4 * cell + direction];
    route.push(cell);
  }
  return route.reverse();
}

/**
 * Returns distinct routes to the `MAX_TARGET_COUNT` nearest apples and keys, shortest first: up to
 * four through each neighbor of an item.
 */
export function findRoutesToItems(floodFill: FloodFill, state: SearchState): Route[] {
  const getBfsDistance = createBfsDistanceLookup(floodFill, state);
  const getCellArrivalTime = (cell: CellId): number => getArrivalTime(floodFill, 0, cell);
  const targets = [...state.apples, ...state.keys]
    .filter((cell) => getCellArrivalTime(cell) < Infinity)
    .sort((a, b) => getCellArrivalTime(a) - getCellArrivalTime(b));
  const routes: Route[] = [];
  for (const target of targets.slice(0, MAX_TARGET_COUNT)) {
    if (getCellArrivalTime(target) === 1) routes.push([target]);
    for (const entryCell of state.graph.neighbors.subarray(4 * target, 4 * target + 4)) {
      if (
        getBfsDistance(entryCell) === Infinity ||
        getBfsDistance(entryCell) + 1 < getCellArrivalTime(target)
      )
        continue;
      for (const direction of DIRECTION_IDS)
        routes.push([...reconstructRoute(state, getBfsDistance, entryCell, direction), target]);
    }
  }
  const uniqueRoutes = new Map(routes.map((route) => [route.join(), route]));
  return [...uniqueRoutes.values()].sort((a, b) => a.length - b.length);
}

/**
 * Returns up to two routes per length in `DELAY_ROUTE_LENGTHS`. They consume no item, so the tail
 * advances before the snake eats.
 */
export function findDelayRoutes(floodFill: FloodFill, state: SearchState): Route[] {
  const getBfsDistance = createBfsDistanceLookup(floodFill, state);
  const reachedCells = getReachedCells(floodFill);
  return DELAY_ROUTE_LENGTHS.flatMap((moveCount) => {
    const isAtDelayDistance = (cell: CellId): boolean => getBfsDistance(cell) === moveCount;
    const endCells = new Set([
      reachedCells.find(isAtDelayDistance),
      reachedCells.findLast(isAtDelayDistance),
    ]);
    return [...endCells].flatMap((endCell) =>
      endCell ? [reconstructRoute(state, getBfsDistance, endCell, 0)] : [],
    );
  });
}
