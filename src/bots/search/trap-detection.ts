// Trap detection. A snake that can reach a cell vacated by its own body is not trapped, because it
// can follow its tail indefinitely.
import type { CellId } from '../../sim/grid.ts';
import type { SearchState } from '../model/search-state.ts';
import { getRevisitDelay, runFloodFill, type FloodFill } from './flood-fill.ts';

/** Trap risk of an escape path that would be blocked by eating one or two new apples. */
export const MARGINAL_ESCAPE_RISK = 0.07;
/**
 * Slack in moves that a safe escape path requires. Each apple eaten delays the tail by one move.
 */
const MAX_TAIL_LAG = 2;
const NO_STOP_CELLS: readonly CellId[] = [];
const DFS_STEPS_PER_SEGMENT = 4;
const DFS_BASE_STEPS = 40;
/** Step limit of `computeLongestPathLength`. Also bounds its recursion depth. */
const MAX_DFS_STEPS = 1500;

/**
 * Returns the number of moves that snake `snakeIndex` can survive with its tail delayed by
 * `tailLag` moves, or `Infinity` if it reaches a vacated cell. Uses a bounded depth-first search,
 * which, unlike a flood fill, finds indirect paths during which the tail advances. Overwrites
 * `floodFill.unblockTimes`.
 */
function estimateSurvivalMoveCount(
  floodFill: FloodFill,
  { graph, snakes, apples }: SearchState,
  snakeIndex: number,
  tailLag: number,
): number {
  const { owners, arrivalTimes, unblockTimes } = floodFill;
  const { body, reverseCell, shouldSwapEnds } = snakes[snakeIndex];
  const revisitDelay = getRevisitDelay(graph, snakes[snakeIndex]);
  const workLimit =
    floodFill.workUnits +
    Math.min(DFS_STEPS_PER_SEGMENT * body.length + DFS_BASE_STEPS, MAX_DFS_STEPS);
  unblockTimes.fill(0);
  for (let segmentIndex = 0; segmentIndex < body.length; segmentIndex++)
    unblockTimes[body[segmentIndex]] = revisitDelay - segmentIndex;

  const searchLongestPath = (
    from: CellId,
    excludedCell: CellId,
    time: number,
    growth: number,
  ): number => {
    let maxLength = time - 1;
    for (
      let neighborIndex = 4 * from;
      neighborIndex < 4 * from + 4 && floodFill.workUnits < workLimit;
      neighborIndex++
    ) {
      const to = graph.neighbors[neighborIndex];
      if (to === excludedCell || owners[to] !== snakeIndex) continue;
      if (unblockTimes[to] > 0) {
        if (unblockTimes[to] + growth <= time) return Infinity;
        continue;
      }
      const isEating = apples.includes(to);
      if (arrivalTimes[to] > time + MAX_TAIL_LAG || (isEating && shouldSwapEnds)) continue;
      floodFill.workUnits++;
      unblockTimes[to] = time + revisitDelay;
      maxLength = Math.max(
        maxLength,
        searchLongestPath(to, from, time + 1, growth + Number(isEating)),
      );
      unblockTimes[to] = 0;
      if (maxLength === Infinity) break;
    }
    return maxLength;
  };
  return searchLongestPath(body[0], reverseCell, 1, tailLag);
}

/**
 * Runs a flood fill with a `tailLag` of the apple count plus 1, at most `MAX_TAIL_LAG`, to allow
 * for apples eaten along the escape path.
 */
export function runFloodFillWithTailLag(floodFill: FloodFill, state: SearchState): void {
  runFloodFill(floodFill, state, NO_STOP_CELLS, Math.min(state.apples.length + 1, MAX_TAIL_LAG));
}

/**
 * Returns the trap risk of `snakeIndex` within its region of the last `runFloodFillWithTailLag`: 0
 * if it escapes with slack, `MARGINAL_ESCAPE_RISK` if it escapes only without slack, and up to 1 as
 * the moves that it can survive decrease.
 */
export function computeTrapRisk(
  floodFill: FloodFill,
  state: SearchState,
  snakeIndex: number,
): number {
  if (
    floodFill.escapeFlags[snakeIndex] ||
    estimateSurvivalMoveCount(floodFill, state, snakeIndex, MAX_TAIL_LAG) === Infinity
  )
    return 0;
  const { length } = state.snakes[snakeIndex].body;
  return (
    MARGINAL_ESCAPE_RISK +
    ((1 - MARGINAL_ESCAPE_RISK) * length) /
      (length + estimateSurvivalMoveCount(floodFill, state, snakeIndex, 0))
  );
}
