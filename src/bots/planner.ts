// Plans the autopilot's next route: on a Hamiltonian cycle if possible, which guarantees survival,
// and by heuristic search otherwise.
import { getPortals } from '../sim/world-accessors.ts';
import { hashToUnitFloat } from '../sim/random.ts';
import type { World } from '../sim/world.ts';
import { createCyclePlanner, type CyclePlanner } from './hamiltonian/route-selection.ts';
import { buildLaneGraphs } from './hamiltonian/lane-graph.ts';
import { findCycleRoute, findGuaranteedRecoveryRoute } from './hamiltonian/cycle-routes.ts';
import { createFloodFill, type FloodFill } from './search/flood-fill.ts';
import { simulateRoute } from './model/forward-model.ts';
import { findHeuristicRoute, type SearchLimits } from './search/route-search.ts';
import { findRoutesToItems } from './search/shortest-paths.ts';
import type { SearchState } from './model/search-state.ts';
import type { Route } from './model/board-graph.ts';

const AUTOPILOT_SEARCH_LIMITS: SearchLimits = { detectionRange: 0, workBudget: 5000 };
/**
 * Shortcuts require a final snake length of at most this fraction of `cycleLength`, and at most
 * `MAX_SHORTCUT_SNAKE_LENGTH`.
 */
const MAX_SHORTCUT_FILL_RATIO = 0.5;
const MAX_SHORTCUT_SNAKE_LENGTH = 256;
const MAX_SHORTCUT_CANDIDATES = 4;
/** Maximum noise added to a move's score, in apples. Must stay well below `TRAP_PENALTY`. */
const MAX_SCORE_NOISE = 1;
/** Moves without food after which score noise reaches `MAX_SCORE_NOISE`. */
const SCORE_NOISE_RAMP_MOVES = 100;

export interface RoutePlan {
  readonly route: Route;
  /**
   * Route from the end of `route` to a conflict-free body, used if `findCycleRoute` returns null.
   */
  readonly recoveryRoute: Route;
  /** Whether the body is on a Hamiltonian cycle after `route` and `recoveryRoute`. */
  readonly endsOnCycle: boolean;
}

/** Planner configuration and reusable buffers, created once per run. */
export interface PlannerContext {
  /** One planner per lane orientation; empty if the board has no lane graph. */
  readonly cyclePlanners: readonly CyclePlanner[];
  /** Whether following a Hamiltonian cycle is sufficient to win. */
  readonly isCycleWinning: boolean;
  readonly floodFill: FloodFill;
  /** Moves without food after which the planner accepts a fatal route to an apple. */
  readonly maxMovesWithoutFood: number;
}

const getFinalSnakeLength = ({ snakes: [snake] }: SearchState): number =>
  snake.body.length + snake.remainingAppleCount;

export function createPlannerContext(world: World, initialState: SearchState): PlannerContext {
  const { rules } = world;
  const isPlainBoard = rules.twists.length === 0 && getPortals(world).length === 0;
  const cyclePlanners = isPlainBoard ? buildLaneGraphs(initialState).map(createCyclePlanner) : [];
  // A cycle that skips a corner is one cell shorter than the board. With `tail: 'solid'`, a snake
  // of `cycleLength` segments collides with its tail before eating the last apple.
  const fitsOnCycle = cyclePlanners.every(
    ({ visits }) => getFinalSnakeLength(initialState) <= visits.laneGraph.cycleLength,
  );
  const isCycleWinning = rules.level === null && (fitsOnCycle || rules.tail === 'vacates');
  const maxMovesWithoutFood = 2 * rules.width * rules.height;
  return {
    cyclePlanners,
    isCycleWinning,
    floodFill: createFloodFill(initialState.graph, 1),
    maxMovesWithoutFood,
  };
}

/**
 * Returns a shortest-path plan that has a guaranteed recovery route. Returns null if no candidate
 * has one, or if the final snake length exceeds the limit set by `MAX_SHORTCUT_FILL_RATIO` and
 * `MAX_SHORTCUT_SNAKE_LENGTH`.
 */
function findShortcutPlan(
  { cyclePlanners, floodFill }: PlannerContext,
  state: SearchState,
): RoutePlan | null {
  const { remainingAppleCount } = state.snakes[0];
  const cycleLength = cyclePlanners[0]?.visits.laneGraph.cycleLength ?? 0;
  if (
    getFinalSnakeLength(state) >
    Math.min(MAX_SHORTCUT_FILL_RATIO * cycleLength, MAX_SHORTCUT_SNAKE_LENGTH)
  )
    return null;
  for (const route of findRoutesToItems(floodFill, state).slice(0, MAX_SHORTCUT_CANDIDATES)) {
    const recoveryRoute =
      remainingAppleCount > 1
        ? findGuaranteedRecoveryRoute(cyclePlanners, simulateRoute(state, route))
        : [];
    if (recoveryRoute) return { route, recoveryRoute, endsOnCycle: true };
  }
  return null;
}

function findFallbackRoute(
  { floodFill, maxMovesWithoutFood }: PlannerContext,
  state: SearchState,
  movesWithoutFood: number,
): Route {
  const [forcedRoute] =
    movesWithoutFood > maxMovesWithoutFood ? findRoutesToItems(floodFill, state) : [];
  // A deterministic search can repeat one loop with the same body shape indefinitely. Score noise
  // varies the shape, which may open a path to the apple.
  const noiseAmplitude = MAX_SCORE_NOISE * Math.min(movesWithoutFood / SCORE_NOISE_RAMP_MOVES, 1);
  const getScoreNoise = (cell: number): number =>
    noiseAmplitude * hashToUnitFloat(cell / 2 ** 16, movesWithoutFood);
  return (
    forcedRoute ?? findHeuristicRoute(floodFill, state, AUTOPILOT_SEARCH_LIMITS, getScoreNoise)
  );
}

/**
 * Returns a plan for the first available of: a shortcut, a cycle route, `recoveryRoute` (the
 * remainder of the previous plan, skipped if empty) and a heuristic route.
 */
export function createRoutePlan(
  context: PlannerContext,
  state: SearchState,
  recoveryRoute: Route,
  movesWithoutFood: number,
): RoutePlan {
  const shortcutPlan = findShortcutPlan(context, state);
  if (shortcutPlan) return shortcutPlan;
  const route = findCycleRoute(context.cyclePlanners, state, movesWithoutFood) ?? recoveryRoute;
  if (route.length > 0) return { route, recoveryRoute: [], endsOnCycle: true };
  return {
    route: findFallbackRoute(context, state, movesWithoutFood),
    recoveryRoute: [],
    endsOnCycle: false,
  };
}
