// Selects among the beam search's routes by length, compactness and distance to the next apple.
import { NULL_INDEX, type Route } from '../model/board-graph.ts';
import type { LaneGraph } from './lane-graph.ts';
import {
  PATH_CONTACT_SCORE,
  createBeamSearch,
  runBeamSearch,
  type BeamSearch,
} from './beam-search.ts';
import {
  recordVisit,
  getConflictTime,
  createVisitHistory,
  followHamiltonianCycle,
  type VisitHistory,
} from './visit-history.ts';
import { traceRoute } from './beam-node.ts';

/** Cost weights, in moves, per unit of `compactness` and per move of mean distance. */
const COMPACTNESS_WEIGHT = 0.35 / PATH_CONTACT_SCORE;
const MEAN_DISTANCE_WEIGHT = 1.2;
/**
 * Fraction of the free cells sampled by `estimateMeanDistance`, nearest first. Sampling more
 * distant cells costs CPU time and adds little information.
 */
const DISTANCE_SAMPLE_RATIO = 0.6;
/** Upper bound on the cells sampled by `estimateMeanDistance`, for large boards. */
const MAX_DISTANCE_SAMPLES = 2000;
const MAX_DETOUR_MOVES = 32;
/** Base search horizon as a fraction of `cycleLength`; at least `MIN_HORIZON_MOVES`. */
const HORIZON_RATIO = 0.2;
const MIN_HORIZON_MOVES = 180;

export interface CyclePlanner {
  readonly visits: VisitHistory;
  readonly beamSearch: BeamSearch;
  /** Scratch buffers for `estimateMeanDistance`. */
  readonly scratchVisits: VisitHistory;
  readonly queue: Int32Array;
  readonly distances: Int32Array;
}

export function createCyclePlanner(laneGraph: LaneGraph): CyclePlanner {
  const visits = createVisitHistory(laneGraph);
  return {
    visits,
    beamSearch: createBeamSearch(visits),
    scratchVisits: createVisitHistory(laneGraph),
    queue: new Int32Array(laneGraph.cellCount),
    distances: new Int32Array(laneGraph.cellCount),
  };
}

/**
 * Estimates the mean distance in moves from the end of `route` to the nearest free cells, by BFS.
 */
function estimateMeanDistance(
  { visits, scratchVisits, queue, distances }: CyclePlanner,
  route: Route,
): number {
  const { edgeTargets, targetPredecessors, cycleLength } = visits.laneGraph;
  const { visitTimes } = scratchVisits;
  visitTimes.set(visits.visitTimes);
  scratchVisits.lastCellByLoop.set(visits.lastCellByLoop);
  for (let i = 0; i < route.length; i++) recordVisit(scratchVisits, route[i], i + 1);
  const tailTime = route.length - visits.snakeLength;
  const maxSampleCount = Math.min(
    DISTANCE_SAMPLE_RATIO * (cycleLength - visits.snakeLength),
    MAX_DISTANCE_SAMPLES,
  );

  distances.fill(NULL_INDEX);
  distances[scratchVisits.head] = 0;
  queue[0] = scratchVisits.head;
  let totalDistance = 0;
  let sampleCount = 0;
  for (
    let queueIndex = 0, queueLength = 1;
    queueIndex < queueLength && sampleCount < maxSampleCount;
    queueIndex++
  ) {
    const from = queue[queueIndex];
    const distance = distances[from] + 1;
    for (let edge = 2 * from; edge < 2 * from + 2; edge++) {
      const to = edgeTargets[edge];
      if (
        to === NULL_INDEX ||
        distances[to] !== NULL_INDEX ||
        visitTimes[to] >= tailTime + distance
      )
        continue;
      // Approximation: if the BFS has reached the target's loop predecessor by any path, treat the
      // edge as conflict-free.
      if (
        distances[targetPredecessors[edge]] === NULL_INDEX &&
        getConflictTime(scratchVisits, edge) >= tailTime + distance
      )
        continue;
      distances[to] = distance;
      queue[queueLength++] = to;
      if (visitTimes[to] >= tailTime) continue;
      totalDistance += distance;
      sampleCount++;
    }
  }
  return totalDistance / Math.max(sampleCount, 1);
}

/**
 * Returns the maximum number of moves by which a route may exceed the shortest. Scales with
 * `snakeLength` and the free cell count, because a detour improves compactness only if both are
 * large.
 */
function getMaxDetour({ laneGraph: { cycleLength }, snakeLength }: VisitHistory): number {
  return Math.floor(
    Math.min(
      snakeLength / 3,
      (cycleLength - snakeLength) / Math.sqrt(cycleLength),
      MAX_DETOUR_MOVES,
    ),
  );
}

/**
 * Returns the beam search's depth limit in moves, which bounds decision time. The limit grows with
 * `movesWithoutFood`, so that the search or `followHamiltonianCycle` eventually reaches an apple.
 */
function getSearchHorizon({ laneGraph }: VisitHistory, movesWithoutFood: number): number {
  return Math.max(HORIZON_RATIO * laneGraph.cycleLength, MIN_HORIZON_MOVES) + movesWithoutFood;
}

/**
 * Returns a route to or toward an apple that ends conflict-free. `planner.visits` must be
 * conflict-free, and may be mutated.
 */
export function selectRoute(planner: CyclePlanner, movesWithoutFood: number): Route {
  const { visits, beamSearch } = planner;
  // `skippedCorner` and `cornerDiagonal` share one lane cell, so an apple can map to `head`.
  // Reaching it requires a closed loop, which the beam search never generates.
  if (visits.apples.every((apple) => apple === visits.head)) return followHamiltonianCycle(visits);
  const endNodes = runBeamSearch(
    beamSearch,
    getMaxDetour(visits),
    getSearchHorizon(visits, movesWithoutFood),
  );
  const routes = endNodes.map(traceRoute);
  if (routes.length <= 1) return routes[0] ?? followHamiltonianCycle(visits);
  const costs = routes.map(
    (route, i) =>
      route.length -
      COMPACTNESS_WEIGHT * endNodes[i].compactness +
      MEAN_DISTANCE_WEIGHT * estimateMeanDistance(planner, route),
  );
  return routes[costs.indexOf(Math.min(...costs))];
}
