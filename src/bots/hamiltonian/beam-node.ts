// Beam search nodes, each the end of a partial route, and their pooled visited sets.
import type { Route } from '../model/board-graph.ts';
import { GAP_EXIT, BLOCK_EXIT, type LaneGraph } from './lane-graph.ts';

/** `cellCount` bits indexed by cell, followed by `loopCount` bits indexed by loop id. */
export type VisitedBitset = Int32Array;

export interface BeamNode {
  readonly cell: number;
  /** Whether this node is in the first layer to reach `cell`. Such nodes are never pruned. */
  readonly isFirstVisit: boolean;
  parent: BeamNode | null;
  /** Sum of the route's contact scores with walls, the body and itself. */
  compactness: number;
  /** Earliest move on which the route may eat: the tail has vacated every conflicting cell. */
  conflictFreeTime: number;
  /**
   * `compactness` minus the distance and delay costs. Ranks the nodes of a layer, highest first.
   */
  score: number;
  /**
   * Cells and loops on the route. Valid only in the newest layer, because `propagateBitsets`
   * transfers the bitset to a child.
   */
  visited: VisitedBitset;
  /** Number of children that have not yet received `visited` from `propagateBitsets`. */
  pendingChildCount: number;
}

/** Object pool for `VisitedBitset`s, which are large and short-lived. */
export interface BitsetPool {
  readonly laneGraph: LaneGraph;
  readonly freeList: VisitedBitset[];
}

/** Returns the bit at `bitIndex` as 0 or 1. */
export function getBit(bitset: VisitedBitset, bitIndex: number): number {
  return (bitset[bitIndex >> 5] >>> bitIndex) & 1;
}

function setBit(bitset: VisitedBitset, bitIndex: number): void {
  bitset[bitIndex >> 5] |= 1 << bitIndex;
}

function markNodeVisited({ visited, cell }: BeamNode, { loopIds, cellCount }: LaneGraph): void {
  setBit(visited, cell);
  setBit(visited, cellCount + loopIds[2 * cell + BLOCK_EXIT]);
  setBit(visited, cellCount + loopIds[2 * cell + GAP_EXIT]);
}

function acquireBitset({ laneGraph, freeList }: BitsetPool): VisitedBitset {
  return (
    freeList.pop() ?? new Int32Array(Math.ceil((laneGraph.cellCount + laneGraph.loopCount) / 32))
  );
}

export function createRootNode(pool: BitsetPool, cell: number): BeamNode {
  const visited = acquireBitset(pool).fill(0);
  const node = {
    cell,
    isFirstVisit: true,
    parent: null,
    compactness: 0,
    conflictFreeTime: 0,
    score: 0,
    visited,
    pendingChildCount: 0,
  };
  markNodeVisited(node, pool.laneGraph);
  return node;
}

/**
 * Assigns each node of `childLayer` its parent's visited set plus its own cell. The last child
 * takes ownership and the others get copies. Sets of childless parents return to `pool`.
 */
export function propagateBitsets(
  pool: BitsetPool,
  parentLayer: BeamNode[],
  childLayer: BeamNode[],
): void {
  for (const node of childLayer) node.parent!.pendingChildCount++;
  for (const node of parentLayer)
    if (node.pendingChildCount === 0) pool.freeList.push(node.visited);
  for (const node of childLayer) {
    const parent = node.parent!;
    if (--parent.pendingChildCount > 0) {
      node.visited = acquireBitset(pool);
      node.visited.set(parent.visited);
    } else {
      node.visited = parent.visited;
    }
    markNodeVisited(node, pool.laneGraph);
  }
}

/** Returns the cells from the root (exclusive) to `endNode` (inclusive). */
export function traceRoute(endNode: BeamNode): Route {
  const route: Route = [];
  for (let node = endNode; node.parent; node = node.parent) route.push(node.cell);
  return route.reverse();
}
