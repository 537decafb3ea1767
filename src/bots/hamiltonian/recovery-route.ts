// Depth-first search for a route that makes a conflicting body conflict-free.
import type { CellId } from '../../sim/grid.ts';
import type { SearchState } from '../model/search-state.ts';
import { NULL_INDEX, type Route } from '../model/board-graph.ts';
import { GAP_EXIT, findLaneEdge, BLOCK_EXIT } from './lane-graph.ts';
import { recordVisit, getConflictTime, type VisitHistory } from './visit-history.ts';

/** Step limit: `min(DFS_STEPS_PER_SEGMENT * snakeLength + DFS_BASE_STEPS, MAX_DFS_STEPS)`. */
const DFS_STEPS_PER_SEGMENT = 4;
const DFS_BASE_STEPS = 1000;
const MAX_DFS_STEPS = 10_000;

interface RecoveryStep {
  readonly cell: CellId;
  /** Value of `VisitHistory.lastConflictTime` after this step. */
  readonly lastConflictTime: number;
}

/** Stack frame for one route cell: its untried `steps`, and a callback that reverts its visit. */
interface DfsFrame {
  readonly steps: RecoveryStep[];
  readonly undoVisit: () => void;
}

/** Returns the steps from `from` that neither collide nor eat, by descending `lastConflictTime`. */
function getSafeSteps(
  visits: VisitHistory,
  state: SearchState,
  from: RecoveryStep,
  excludedCell: CellId,
  time: number,
): RecoveryStep[] {
  const { laneGraph, visitTimes, apples, revisitDelay } = visits;
  const steps: RecoveryStep[] = [];
  for (const cell of state.graph.neighbors.subarray(4 * from.cell, 4 * from.cell + 4)) {
    if (cell === excludedCell || cell === laneGraph.skippedCorner || state.obstacles[cell] > 0)
      continue;
    if (apples.includes(cell) || time - visitTimes[cell] < revisitDelay) continue;
    const edge = findLaneEdge(laneGraph, visits.head, cell);
    const conflictTime = edge === NULL_INDEX ? time - 1 : getConflictTime(visits, edge);
    steps.push({
      cell,
      lastConflictTime: Math.max(from.lastConflictTime, conflictTime, visitTimes[cell]),
    });
  }
  return steps.sort((a, b) => b.lastConflictTime - a.lastConflictTime);
}

function recordUndoableVisit(visits: VisitHistory, cell: CellId, time: number): () => void {
  const { visitTimes, lastCellByLoop, laneGraph, head } = visits;
  const blockLoopId = laneGraph.loopIds[2 * cell + BLOCK_EXIT];
  const gapLoopId = laneGraph.loopIds[2 * cell + GAP_EXIT];
  const previousValues = [
    visitTimes[cell],
    lastCellByLoop[blockLoopId],
    lastCellByLoop[gapLoopId],
    head,
  ];
  recordVisit(visits, cell, time);
  return () =>
    void ([visitTimes[cell], lastCellByLoop[blockLoopId], lastCellByLoop[gapLoopId], visits.head] =
      previousValues);
}

/**
 * Returns a route after which the tail has vacated every conflicting cell, or null if none is found
 * within the step limit. Mutates `visits`.
 */
export function findRecoveryRoute(visits: VisitHistory, state: SearchState): Route | null {
  const { body, reverseCell } = state.snakes[0];
  const start = { cell: body[0], lastConflictTime: visits.lastConflictTime };
  const route: Route = [];
  const stack: DfsFrame[] = [
    { steps: getSafeSteps(visits, state, start, reverseCell, 1), undoVisit: () => {} },
  ];
  const maxSteps = Math.min(
    DFS_STEPS_PER_SEGMENT * visits.snakeLength + DFS_BASE_STEPS,
    MAX_DFS_STEPS,
  );
  for (let stepCount = 0; stepCount < maxSteps && stack.length > 0; stepCount++) {
    const frame = stack[stack.length - 1];
    const step = frame.steps.pop();
    if (!step) {
      stack.pop();
      route.pop();
      frame.undoVisit();
      continue;
    }
    const previousCell = route.at(-1) ?? start.cell;
    const time = route.push(step.cell);
    if (time - step.lastConflictTime >= visits.snakeLength) return route;
    const undoVisit = recordUndoableVisit(visits, step.cell, time);
    stack.push({ steps: getSafeSteps(visits, state, step, previousCell, time + 1), undoVisit });
  }
  return null;
}
