// Routes that end with the body on a Hamiltonian cycle, which guarantees survival.
import type { SearchState } from '../model/search-state.ts';
import type { Route } from '../model/board-graph.ts';
import { selectRoute, type CyclePlanner } from './route-selection.ts';
import { findRecoveryRoute } from './recovery-route.ts';
import { rebuildVisitHistory, NULL_TIME, type VisitHistory } from './visit-history.ts';

/**
 * Returns a route that ends conflict-free in either lane orientation and does not start with a
 * reversal, or null if none is found.
 */
export function findCycleRoute(
  planners: readonly CyclePlanner[],
  state: SearchState,
  movesWithoutFood: number,
): Route | null {
  const { reverseCell } = state.snakes[0];
  const conflictingHistories: VisitHistory[] = [];
  for (const planner of planners) {
    const { visits } = planner;
    rebuildVisitHistory(visits, state);
    if (visits.lastConflictTime !== NULL_TIME) {
      conflictingHistories.push(visits);
      continue;
    }
    const route = selectRoute(planner, movesWithoutFood);
    // `getLaneCell` maps an apple on `skippedCorner` to `cornerDiagonal`; undo that mapping.
    const endCell = route[route.length - 1];
    if (visits.apples.includes(endCell) && !state.apples.includes(endCell)) {
      route[route.length - 1] = visits.laneGraph.skippedCorner;
    }
    if (route[0] !== reverseCell) return route;
  }
  for (const visits of conflictingHistories) {
    const route = findRecoveryRoute(visits, state);
    if (route) return route;
  }
  return null;
}

/**
 * Returns a route to a conflict-free body that is safe wherever the remaining apples spawn, or
 * null. It is planned as if the snake had already grown by `remainingAppleCount`.
 */
export function findGuaranteedRecoveryRoute(
  planners: readonly CyclePlanner[],
  state: SearchState,
): Route | null {
  for (const { visits } of planners) {
    rebuildVisitHistory(visits, { ...state, apples: [] }, state.snakes[0].remainingAppleCount);
    const route = findRecoveryRoute(visits, state);
    if (route) return route;
  }
  return null;
}
