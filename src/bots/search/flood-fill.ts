// Multi-source flood fill (BFS) from all heads. Computes arrival times and the Voronoi partition:
// the cells that each snake reaches first.
import type { CellId } from '../../sim/grid.ts';
import { PERMANENTLY_BLOCKED, type SearchState, type SearchSnake } from '../model/search-state.ts';
import { NULL_INDEX, type BoardGraph } from '../model/board-graph.ts';

/** Lower bound on the moves before a head can re-enter a cell, for any snake length. */
const MIN_REVISIT_MOVES = 3;

/**
 * Results of the last flood fill. The buffers are reused, because a search runs hundreds of fills.
 */
export interface FloodFill {
  /**
   * Per cell: the index of the first snake to reach the cell, else of the snake that occupies the
   * cell, else `NULL_INDEX`. Unreached segments at or behind an obstacle are `NULL_INDEX`.
   */
  readonly owners: Int8Array;
  /** Per owned cell: the move on which the owner reaches it, or 0 for an unreached body cell. */
  readonly arrivalTimes: Int32Array;
  /** Per snake index: the number of cells that the snake reaches first. */
  readonly voronoiSizes: Int32Array;
  /** Per snake index: 1 if the snake reaches a cell vacated by its own body, otherwise 0. */
  readonly escapeFlags: Uint8Array;
  /** Per cell: the earliest move on which a head can enter; `PERMANENTLY_BLOCKED` once reached. */
  readonly unblockTimes: Int32Array;
  readonly queue: Int32Array;
  /**
   * Cumulative count of visited cells. Searches are limited by this count instead of by elapsed
   * time, so results are machine-independent.
   */
  workUnits: number;
}

export function createFloodFill(
  { canonicalCells: { length: cellCount } }: BoardGraph,
  playerCount: number,
): FloodFill {
  return {
    owners: new Int8Array(cellCount),
    arrivalTimes: new Int32Array(cellCount),
    voronoiSizes: new Int32Array(playerCount),
    escapeFlags: new Uint8Array(playerCount),
    unblockTimes: new Int32Array(cellCount),
    queue: new Int32Array(cellCount + playerCount),
    workUnits: 0,
  };
}

/** Returns the minimum number of moves between two visits of the snake's head to one cell. */
export const getRevisitDelay = ({ tailDelay }: BoardGraph, { body }: SearchSnake): number =>
  body.length + tailDelay;

/** Initializes `unblockTimes` and `owners`, enqueues the heads, and returns the head count. */
function initializeFloodFill(
  floodFill: FloodFill,
  { graph, obstacles, snakes, lockedApples }: SearchState,
  tailLag: number,
): number {
  const { owners, arrivalTimes, unblockTimes, queue } = floodFill;
  unblockTimes.set(obstacles);
  for (const cell of lockedApples) unblockTimes[cell] = PERMANENTLY_BLOCKED;
  owners.fill(NULL_INDEX);
  let headCount = 0;
  for (let i = 0; i < snakes.length; i++) {
    const { body } = snakes[i];
    floodFill.voronoiSizes[i] = floodFill.escapeFlags[i] = 0;
    if (body.length === 0) continue;
    const revisitDelay = getRevisitDelay(graph, snakes[i]) + tailLag;
    let owner = i;
    for (let segmentIndex = 0; segmentIndex < body.length; segmentIndex++) {
      const cell = body[segmentIndex];
      // With the mirror twist, an obstacle can share a canonical cell with the longer tail.
      // Segments from that cell on are not an escape path, so they have no owner.
      if (unblockTimes[cell] === PERMANENTLY_BLOCKED) owner = NULL_INDEX;
      else unblockTimes[cell] = revisitDelay - segmentIndex;
      owners[cell] = owner;
      arrivalTimes[cell] = 0;
    }
    unblockTimes[body[0]] = Math.max(revisitDelay, MIN_REVISIT_MOVES);
    // Enqueue by descending length, since the longer snake wins a head-on collision. The bot (index
    // 0) loses ties.
    let insertIndex = headCount++;
    for (
      ;
      insertIndex > 0 && snakes[owners[queue[insertIndex - 1]]].body.length <= body.length;
      insertIndex--
    ) {
      queue[insertIndex] = queue[insertIndex - 1];
    }
    queue[insertIndex] = body[0];
    floodFill.workUnits += body.length;
  }
  return headCount;
}

/**
 * Runs a BFS from all heads in `state` and stores the results in `floodFill`. Cells in `stopCells`
 * are reached but not expanded. `tailLag` moves are added to the unblock time of every body cell.
 */
export function runFloodFill(
  floodFill: FloodFill,
  state: SearchState,
  stopCells: readonly CellId[] = [],
  tailLag = 0,
): void {
  const { owners, arrivalTimes, voronoiSizes, escapeFlags, unblockTimes, queue } = floodFill;
  const { neighbors } = state.graph;
  let queueLength = initializeFloodFill(floodFill, state, tailLag);
  for (let queueIndex = 0; queueIndex < queueLength; queueIndex++) {
    const from = queue[queueIndex];
    if (stopCells.length > 0 && arrivalTimes[from] > 0 && stopCells.includes(from)) continue;
    const owner = owners[from];
    const time = arrivalTimes[from] + 1;
    const excludedCell = time === 1 ? state.snakes[owner].reverseCell : NULL_INDEX;
    const previousQueueLength = queueLength;
    for (let neighborIndex = 4 * from; neighborIndex < 4 * from + 4; neighborIndex++) {
      const to = neighbors[neighborIndex];
      if (unblockTimes[to] > time || to === excludedCell) continue;
      if (owners[to] === owner) escapeFlags[owner] = 1;
      unblockTimes[to] = PERMANENTLY_BLOCKED;
      owners[to] = owner;
      arrivalTimes[to] = time;
      queue[queueLength++] = to;
    }
    voronoiSizes[owner] += queueLength - previousQueueLength;
  }
  floodFill.workUnits += queueLength;
}

/** Returns the cells reached by the last flood fill, nearest first. Requires a single snake. */
export const getReachedCells = ({ queue, voronoiSizes }: FloodFill): Int32Array =>
  queue.subarray(1, 1 + voronoiSizes[0]);

/** Returns the move on which `snakeIndex` reached `cell` in the last flood fill, or `Infinity`. */
export const getArrivalTime = (
  { owners, arrivalTimes }: FloodFill,
  snakeIndex: number,
  cell: CellId,
): number =>
  owners[cell] === snakeIndex && arrivalTimes[cell] > 0 ? arrivalTimes[cell] : Infinity;
