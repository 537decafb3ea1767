// Selects a route to an item by length and trap risk, for a single snake.
import type { SearchState } from '../model/search-state.ts';
import type { Route } from '../model/board-graph.ts';
import { getReachedCells, type FloodFill } from './flood-fill.ts';
import { simulateRoute } from '../model/forward-model.ts';
import { findDelayRoutes, findRoutesToItems } from './shortest-paths.ts';
import {
  computeTrapRisk,
  runFloodFillWithTailLag,
  MARGINAL_ESCAPE_RISK,
} from './trap-detection.ts';

/** Value of `floodFill.workUnits` above which no further candidate route is evaluated. */
const MAX_WORK_UNITS = 30_000;
/** Cost in moves of each corridor cell on the escape path after a route. */
const CORRIDOR_CELL_COST = 3;
const MAX_CORRIDOR_LENGTH = 12;

/**
 * Counts the moves, up to `MAX_CORRIDOR_LENGTH`, on which the last flood fill's frontier was one
 * cell, within its first `2 * snakeLength` cells. A shrub, lock or apple that spawns in such a
 * corridor can be fatal.
 */
function measureCorridorLength(floodFill: FloodFill, snakeLength: number): number {
  const cells = getReachedCells(floodFill).subarray(0, 2 * snakeLength);
  const arrivalTimes = cells.map((cell) => floodFill.arrivalTimes[cell]);
  const isSingleCellFrontier = (time: number, i: number): boolean =>
    arrivalTimes[i - 1] < time && time < arrivalTimes[i + 1];
  return Math.min(arrivalTimes.filter(isSingleCellFrontier).length, MAX_CORRIDOR_LENGTH);
}

/** Returns the risk of `route` as a cost in moves: 0 if it wins, `Infinity` if it ends trapped. */
function computeRouteRiskCost(floodFill: FloodFill, state: SearchState, route: Route): number {
  const endState = simulateRoute(state, route);
  const [botSnake] = endState.snakes;
  if (botSnake.remainingAppleCount <= 0) return 0;
  runFloodFillWithTailLag(floodFill, endState);
  const corridorLength = measureCorridorLength(floodFill, botSnake.body.length);
  // Accept `MARGINAL_ESCAPE_RISK` once `movesSinceItemSpawn` exceeds the snake's length.
  const maxTrapRisk = state.movesSinceItemSpawn > botSnake.body.length ? MARGINAL_ESCAPE_RISK : 0;
  return computeTrapRisk(floodFill, endState, 0) > maxTrapRisk
    ? Infinity
    : CORRIDOR_CELL_COST * corridorLength;
}

/** Returns the safe route that minimizes length plus risk, or null if none is found. */
export function findBestSafeRoute(floodFill: FloodFill, state: SearchState): Route | null {
  let bestRoute: Route | null = null;
  let minCost = Infinity;
  const updateBestRoute = (delayRoute: Route, startState: SearchState, routes: Route[]): void => {
    for (const route of routes) {
      const length = delayRoute.length + route.length;
      if (length >= minCost) break;
      const cost = length + computeRouteRiskCost(floodFill, startState, route);
      if (cost < minCost) [bestRoute, minCost] = [delayRoute.concat(route), cost];
      if (floodFill.workUnits > MAX_WORK_UNITS) break;
    }
  };
  const directRoutes = findRoutesToItems(floodFill, state);
  updateBestRoute([], state, directRoutes);
  if (directRoutes.length === 0 || minCost <= directRoutes[0].length + CORRIDOR_CELL_COST)
    return bestRoute;
  for (const delayRoute of findDelayRoutes(floodFill, state)) {
    if (floodFill.workUnits >= MAX_WORK_UNITS) break;
    const startState = simulateRoute(state, delayRoute);
    updateBestRoute(delayRoute, startState, findRoutesToItems(floodFill, startState));
  }
  return bestRoute;
}
