// Beam search for routes to an apple that end with a conflict-free body, one layer per move.
//
// Unlike in breadth-first search, a cell can have a node in every layer. A route can therefore
// spend moves until the tail vacates a short path, instead of taking a longer path that is already
// free.
import { NULL_INDEX } from '../model/board-graph.ts';
import { getLaneDistanceLowerBound } from './lane-graph.ts';
import { getConflictTime, type VisitHistory } from './visit-history.ts';
import {
  getBit,
  propagateBitsets,
  createRootNode,
  type BitsetPool,
  type BeamNode,
} from './beam-node.ts';

/** Compactness per cell side adjacent to the route itself; the unit for the other weights. */
export const PATH_CONTACT_SCORE = 64;
const WALL_CONTACT_SCORE = 48;
/** Score penalties per move of distance to the apple and per move of delay before eating. */
const DISTANCE_COST = 80;
const DELAY_COST = 48;
const MAX_DELAY_MOVES = 60;
/** Nodes kept per layer, plus first visits and score ties. Bounds the cost on large boards. */
const MAX_BEAM_WIDTH = 96;
const MIN_BEAM_WIDTH = 2;
/**
 * The beam width is limited to the remaining `NODE_BUDGET` divided by `RESERVED_LAYER_COUNT`, so it
 * narrows during a long search.
 */
const NODE_BUDGET = 40_000;
const RESERVED_LAYER_COUNT = 150;

export interface BeamSearch {
  readonly visits: VisitHistory;
  readonly bitsetPool: BitsetPool;
  /** Per cell: the last layer to reach the cell (0 if none), and the node's index in that layer. */
  readonly lastReachedTimes: Int32Array;
  readonly nodeIndices: Int32Array;
  /** Per cell: a lower bound on the moves to the nearest apple, ignoring obstacles. */
  readonly appleDistances: Int32Array;
  /** Per reached cell: the route-independent part of its compactness. */
  readonly baseCompactness: Int32Array;
}

export function createBeamSearch(visits: VisitHistory): BeamSearch {
  const { laneGraph } = visits;
  const createCellArray = (): Int32Array => new Int32Array(laneGraph.cellCount);
  const bitsetPool = { laneGraph, freeList: [] };
  return {
    visits,
    bitsetPool,
    lastReachedTimes: createCellArray(),
    nodeIndices: createCellArray(),
    appleDistances: createCellArray(),
    baseCompactness: createCellArray(),
  };
}

/**
 * Returns the contact score of `cell` with walls and the body. Each adjacent segment is weighted by
 * the number of moves from `eatTime` until the tail vacates its cell.
 */
function computeBaseCompactness(
  { laneGraph, visitTimes, snakeLength }: VisitHistory,
  cell: number,
  eatTime: number,
): number {
  let compactness = 0;
  for (let neighborIndex = 4 * cell; neighborIndex < 4 * cell + 4; neighborIndex++) {
    const neighbor = laneGraph.laneNeighbors[neighborIndex];
    const remainingMoves = visitTimes[neighbor] + snakeLength - eatTime;
    if (neighbor === cell) compactness += WALL_CONTACT_SCORE;
    else if (remainingMoves > 0)
      compactness += ((PATH_CONTACT_SCORE * remainingMoves) / snakeLength) | 0;
  }
  return compactness;
}

/** Counts the neighbors of `cell` that are in `visited`, excluding the route's previous cell. */
function countPathContacts(visited: Int32Array, laneNeighbors: Int32Array, cell: number): number {
  const upAndRight =
    getBit(visited, laneNeighbors[4 * cell]) + getBit(visited, laneNeighbors[4 * cell + 1]);
  const downAndLeft =
    getBit(visited, laneNeighbors[4 * cell + 2]) + getBit(visited, laneNeighbors[4 * cell + 3]);
  return upAndRight + downAndLeft - 1;
}

/** Extends each node of `layer` by one move and returns the highest-scoring child per cell. */
function expandLayer(
  search: BeamSearch,
  layer: BeamNode[],
  time: number,
  maxRouteLength: number,
): BeamNode[] {
  const { visits, lastReachedTimes, nodeIndices, appleDistances, baseCompactness } = search;
  const { visitTimes, snakeLength, revisitDelay } = visits;
  const { edgeTargets, targetLoopIds, targetPredecessors, laneNeighbors, cellCount } =
    visits.laneGraph;
  const nextLayer: BeamNode[] = [];
  for (const parent of layer) {
    const { visited } = parent;
    for (let edge = 2 * parent.cell; edge < 2 * parent.cell + 2; edge++) {
      const cell = edgeTargets[edge];
      if (cell === NULL_INDEX || time - visitTimes[cell] < revisitDelay || getBit(visited, cell))
        continue;

      // A conflict with the route itself is invalid. A conflict with the body only delays eating.
      let { conflictFreeTime } = parent;
      if (getBit(visited, cellCount + targetLoopIds[edge])) {
        if (!getBit(visited, targetPredecessors[edge])) continue;
      } else {
        conflictFreeTime = Math.max(
          conflictFreeTime,
          getConflictTime(visits, edge) + snakeLength + 1,
        );
      }
      const earliestEatTime = time + appleDistances[cell];
      const delayMoves = Math.max(conflictFreeTime - earliestEatTime, 0);
      if (delayMoves > MAX_DELAY_MOVES || earliestEatTime + delayMoves > maxRouteLength) continue;
      // The tail does not advance on eating, so the apple's cell must already be vacated:
      // `skippedCorner` and `cornerDiagonal` share one lane cell and cannot both be occupied.
      if (appleDistances[cell] === 0 && (delayMoves > 0 || time - visitTimes[cell] <= snakeLength))
        continue;

      const isFirstVisit = lastReachedTimes[cell] === 0;
      if (isFirstVisit)
        baseCompactness[cell] = computeBaseCompactness(visits, cell, earliestEatTime);
      const compactness =
        parent.compactness +
        baseCompactness[cell] +
        PATH_CONTACT_SCORE * countPathContacts(visited, laneNeighbors, cell);
      const score = compactness - DISTANCE_COST * appleDistances[cell] - DELAY_COST * delayMoves;
      if (lastReachedTimes[cell] !== time) {
        lastReachedTimes[cell] = time;
        nodeIndices[cell] = nextLayer.length;
        nextLayer.push({
          cell,
          isFirstVisit,
          parent,
          compactness,
          conflictFreeTime,
          score,
          visited,
          pendingChildCount: 0,
        });
      } else if (score > nextLayer[nodeIndices[cell]].score) {
        const existingNode = nextLayer[nodeIndices[cell]];
        existingNode.parent = parent;
        existingNode.compactness = compactness;
        existingNode.conflictFreeTime = conflictFreeTime;
        existingNode.score = score;
      }
    }
  }
  return nextLayer;
}

function pruneLayer(layer: BeamNode[], beamWidth: number): BeamNode[] {
  if (layer.length <= beamWidth) return layer;
  const scores = new Int32Array(layer.length);
  for (let i = 0; i < layer.length; i++) scores[i] = layer[i].score;
  const minScore = scores.sort()[layer.length - beamWidth];
  return layer.filter((node) => node.isFirstVisit || node.score >= minScore);
}

function findBestConflictFreeNode(layer: BeamNode[], time: number): BeamNode | undefined {
  return layer.filter((node) => node.conflictFreeTime <= time).sort((a, b) => b.score - a.score)[0];
}

/**
 * Returns the end node of the best route to an apple for each length, up to `maxDetour` moves above
 * the shortest. If no apple is reached within `horizon` moves, returns only the best conflict-free
 * node of the first layer from `horizon` on that has one. The body in `search.visits` must be
 * conflict-free. Pruning can make the result empty.
 */
export function runBeamSearch(search: BeamSearch, maxDetour: number, horizon: number): BeamNode[] {
  const { visits, bitsetPool, lastReachedTimes, appleDistances } = search;
  const { laneGraph, head, apples, snakeLength } = visits;
  lastReachedTimes.fill(0);
  appleDistances.fill(laneGraph.cellCount);
  for (const apple of apples) {
    for (let cell = 0; cell < laneGraph.cellCount; cell++) {
      appleDistances[cell] = Math.min(
        appleDistances[cell],
        getLaneDistanceLowerBound(laneGraph, cell, apple),
      );
    }
  }
  // A short snake blocks few paths, so a narrow beam is sufficient.
  const maxBeamWidth = Math.min(2 * snakeLength, MAX_BEAM_WIDTH);
  let remainingNodeBudget = NODE_BUDGET;

  const goalNodes: BeamNode[] = [];
  let maxRouteLength = laneGraph.cycleLength;
  let layer = [createRootNode(bitsetPool, head)];
  for (let time = 1; layer.length > 0; time++) {
    const nextLayer = expandLayer(search, layer, time, maxRouteLength);
    for (const apple of apples) {
      const nodeIndex =
        lastReachedTimes[apple] === time
          ? nextLayer.findIndex(({ cell }) => cell === apple)
          : NULL_INDEX;
      if (nodeIndex === NULL_INDEX) continue;
      goalNodes.push(...nextLayer.splice(nodeIndex, 1));
      maxRouteLength = Math.min(maxRouteLength, time + maxDetour);
    }
    const budgetedBeamWidth = Math.max(
      Math.floor(remainingNodeBudget / RESERVED_LAYER_COUNT),
      MIN_BEAM_WIDTH,
    );
    const prunedLayer = pruneLayer(nextLayer, Math.min(maxBeamWidth, budgetedBeamWidth));
    remainingNodeBudget -= prunedLayer.length;
    propagateBitsets(bitsetPool, layer, prunedLayer);
    layer = prunedLayer;
    const horizonNode =
      time >= horizon && goalNodes.length === 0 && findBestConflictFreeNode(layer, time);
    if (horizonNode) {
      propagateBitsets(bitsetPool, layer, []);
      return [horizonNode];
    }
  }
  return goalNodes;
}
