// The head's visit times, and the invariant that guarantees survival.
//
// A body is *conflict-free* if it follows lane edges and re-enters each loop only at the successor
// of the cell at which it exited that loop. Its block crossings then form a tree that isolates no
// block. That tree extends to a spanning tree of the blocks, whose perimeter is a Hamiltonian cycle
// containing the body.
import type { CellId } from '../../sim/grid.ts';
import type { SearchState } from '../model/search-state.ts';
import { NULL_INDEX, type Route } from '../model/board-graph.ts';
import { GAP_EXIT, findLaneEdge, getLaneCell, BLOCK_EXIT, type LaneGraph } from './lane-graph.ts';

export const NULL_TIME = -(2 ** 29);

/**
 * Visit times in moves, relative to the current state: 0 for the head's cell, -1 for the next
 * segment's, and positive for the cells of a planned route.
 */
export interface VisitHistory {
  readonly laneGraph: LaneGraph;
  /** Per cell: the time at which the head last entered it, or `NULL_TIME`. */
  readonly visitTimes: Int32Array;
  /** Per loop id: the most recently visited cell, or `NULL_INDEX`. */
  readonly lastCellByLoop: Int32Array;
  head: CellId;
  apples: CellId[];
  snakeLength: number;
  /** Minimum number of moves between two visits to one cell. */
  revisitDelay: number;
  /**
   * Visit time of the newest conflicting cell, or `NULL_TIME`. The body is conflict-free once the
   * tail has vacated that cell.
   */
  lastConflictTime: number;
}

export function createVisitHistory(laneGraph: LaneGraph): VisitHistory {
  const visitTimes = new Int32Array(laneGraph.cellCount);
  const lastCellByLoop = new Int32Array(laneGraph.loopCount);
  return {
    laneGraph,
    visitTimes,
    lastCellByLoop,
    head: 0,
    apples: [],
    snakeLength: 0,
    revisitDelay: 0,
    lastConflictTime: NULL_TIME,
  };
}

export function recordVisit(visits: VisitHistory, cell: number, time: number): void {
  const { loopIds } = visits.laneGraph;
  visits.visitTimes[cell] = time;
  visits.lastCellByLoop[loopIds[2 * cell + BLOCK_EXIT]] = visits.lastCellByLoop[
    loopIds[2 * cell + GAP_EXIT]
  ] = cell;
  visits.head = cell;
}

/** Returns the time of the visit that `edge` conflicts with, or `NULL_TIME` if there is none. */
export function getConflictTime(
  { laneGraph, visitTimes, lastCellByLoop }: VisitHistory,
  edge: number,
): number {
  const lastCell = lastCellByLoop[laneGraph.targetLoopIds[edge]];
  return lastCell === NULL_INDEX || lastCell === laneGraph.targetPredecessors[edge]
    ? NULL_TIME
    : visitTimes[lastCell];
}

/**
 * Rebuilds `visits` from the bot's body, assuming that the tail is stationary for `growth` moves.
 */
export function rebuildVisitHistory(
  visits: VisitHistory,
  { graph, snakes, apples }: SearchState,
  growth = 0,
): void {
  const body = snakes[0].body.toReversed();
  const { laneGraph, visitTimes } = visits;
  visitTimes.fill(NULL_TIME);
  visits.lastCellByLoop.fill(NULL_INDEX);
  visits.apples = apples.map((apple) => getLaneCell(laneGraph, apple));
  visits.snakeLength = body.length + growth;
  visits.revisitDelay = visits.snakeLength + graph.tailDelay;
  visits.lastConflictTime = NULL_TIME;
  recordVisit(visits, getLaneCell(laneGraph, body[0]), 1 - body.length);
  for (let i = 1; i < body.length; i++) {
    const time = i + 1 - body.length;
    const cell = getLaneCell(laneGraph, body[i]);
    const edge = findLaneEdge(laneGraph, visits.head, cell);
    const conflictTime = edge === NULL_INDEX ? time - 1 : getConflictTime(visits, edge);
    visits.lastConflictTime = Math.max(visits.lastConflictTime, conflictTime, visitTimes[cell]);
    recordVisit(visits, cell, time);
  }
}

/**
 * Returns the route along one Hamiltonian cycle to the first apple. `visits` must be conflict-free,
 * and is mutated. Visits never expire here, so the route covers every free cell before the tail's.
 */
export function followHamiltonianCycle(visits: VisitHistory): Route {
  const { edgeTargets } = visits.laneGraph;
  const route: Route = [];
  do {
    const gapEdge = 2 * visits.head + GAP_EXIT;
    const canCross =
      edgeTargets[gapEdge] !== NULL_INDEX && getConflictTime(visits, gapEdge) === NULL_TIME;
    const cell = edgeTargets[canCross ? gapEdge : 2 * visits.head + BLOCK_EXIT];
    recordVisit(visits, cell, route.push(cell));
  } while (!visits.apples.includes(visits.head));
  return route;
}
