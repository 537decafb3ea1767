// Single-player bot. It follows a planned route and replans when the route ends or is invalidated.
import { InputError } from '../sim/validation.ts';
import { Heading, TurnQueue } from '../sim/components.ts';
import { DIRECTIONS, type Cell, type Direction } from '../sim/directions.ts';
import { getComponent, type Entity } from '../sim/ecs.ts';
import { validateGame, type Game } from '../sim/game.ts';
import { getNextCell, getCellCoordinates } from '../sim/grid.ts';
import {
  getSnakeCells,
  getLastQueuedHeading,
  getHeadCell,
  getOutcome,
  getSimulationTime,
  getPlayerStats,
} from '../sim/world-accessors.ts';
import type { World } from '../sim/world.ts';
import {
  createRoutePlan,
  createPlannerContext,
  type PlannerContext,
  type RoutePlan,
} from './planner.ts';
import { readSearchState } from './model/search-state.ts';
import {
  findHeadingToCell,
  buildBoardGraph,
  WALL_CELL,
  type BoardGraph,
} from './model/board-graph.ts';

export interface Autopilot {
  /**
   * Returns the direction to pass to `game.turn` before the next step. Idempotent between steps.
   */
  next(): Direction;
  /**
   * Returns the planned cells, head excluded, or `[]` after the game ends. The last cell usually
   * holds an apple or a key.
   */
  plan(): Cell[];
  /** Whether a win is guaranteed from the current state. */
  readonly certain: boolean;
}

interface RouteFollower {
  readonly world: World;
  readonly snake: Entity;
  readonly graph: BoardGraph;
  readonly plannerContext: PlannerContext;
  plan: RoutePlan;
  /** Index in `plan.route` of the next cell to enter. */
  routeIndex: number;
  /** The game's move and apple counts at the last `updatePlan` call; -1 before the first. */
  moveCount: number;
  appleCount: number;
  /** Value of `moveCount` when `updatePlan` last detected a change in `appleCount`. */
  lastEatMove: number;
}

/** Whether the last `elapsedMoveCount` moves match `plan.route` from `routeIndex`. */
function hasFollowedRoute(
  { world, snake, graph, plan, routeIndex }: RouteFollower,
  elapsedMoveCount: number,
): boolean {
  const recentCells =
    elapsedMoveCount === 1
      ? [getHeadCell(world, snake)]
      : getSnakeCells(world, snake).slice(0, elapsedMoveCount);
  // A snake of length 1 has no segments from which to recover the intermediate cells.
  if (elapsedMoveCount > 1 && recentCells.length === 1) return false;
  return recentCells.every(
    (cell, i) => graph.canonicalCells[cell] === plan.route[routeIndex + elapsedMoveCount - 1 - i],
  );
}

function updatePlan(follower: RouteFollower): void {
  const { world, plan } = follower;
  const { moves: moveCount } = getSimulationTime(world);
  const elapsedMoveCount = moveCount - follower.moveCount;
  if (elapsedMoveCount === 0 || getOutcome(world).status !== 'playing') return;
  const { apples: appleCount } = getPlayerStats(world);
  const isOnRoute = hasFollowedRoute(follower, elapsedMoveCount);
  // Only eating invalidates a plan with `endsOnCycle`. Any event invalidates other plans, as does
  // `elapsedMoveCount > 1`, because `world.events` covers only the last move.
  const isUnchanged = plan.endsOnCycle
    ? appleCount === follower.appleCount
    : elapsedMoveCount === 1 && world.events.length === 0;
  if (appleCount !== follower.appleCount) follower.lastEatMove = moveCount;
  follower.moveCount = moveCount;
  follower.appleCount = appleCount;
  follower.routeIndex += elapsedMoveCount;
  if (isOnRoute && isUnchanged && follower.routeIndex < plan.route.length) return;

  const remainingRoute =
    isOnRoute && plan.endsOnCycle
      ? plan.route.slice(follower.routeIndex).concat(plan.recoveryRoute)
      : [];
  const state = readSearchState(world, follower.graph, 0);
  follower.plan = createRoutePlan(
    follower.plannerContext,
    state,
    remainingRoute,
    moveCount - follower.lastEatMove,
  );
  follower.routeIndex = 0;
}

function getPlannedHeading({ world, snake, graph, plan, routeIndex }: RouteFollower): number {
  const { current: currentHeading } = getComponent(world, snake, Heading);
  return findHeadingToCell(
    graph,
    getHeadCell(world, snake),
    plan.route[routeIndex],
    currentHeading,
  );
}

/**
 * Returns the board coordinates of `plan.route` from `routeIndex`. Steps from the head's actual
 * cell, because the route holds canonical cells, which merge mirrored pairs.
 */
function getPlannedCells({ world, snake, graph, plan, routeIndex }: RouteFollower): Cell[] {
  let cell = getHeadCell(world, snake);
  let heading = getComponent(world, snake, Heading).current;
  return plan.route
    .slice(routeIndex)
    .filter((target) => target !== WALL_CELL)
    .map((target) => {
      heading = findHeadingToCell(graph, cell, target, heading);
      cell = getNextCell(world.grid, cell, heading);
      return getCellCoordinates(world.grid, cell);
    });
}

export function createAutopilot(game: Game): Autopilot {
  const { world, rules, snakes } = validateGame(game);
  if (rules.players > 1) {
    const reason = `(${rules.players}) must be 1 for createAutopilot; use createRival for multiplayer games`;
    throw new InputError('invalid-value', 'rules.players', rules.players, reason, {
      subject: 'game',
    });
  }
  const [snake] = snakes;
  const graph = buildBoardGraph(world);
  const plannerContext = createPlannerContext(world, readSearchState(world, graph, 0));
  const plan = { route: [], recoveryRoute: [], endsOnCycle: false };
  const follower = {
    world,
    snake,
    graph,
    plannerContext,
    plan,
    routeIndex: 0,
    moveCount: -1,
    appleCount: -1,
    lastEatMove: 0,
  };
  const turnQueue = getComponent(world, snake, TurnQueue);
  return {
    next() {
      updatePlan(follower);
      // Guarantees termination: with the `peaceful` twist, the snake may be unable to crash.
      if (
        follower.moveCount - follower.lastEatMove > 2 * plannerContext.maxMovesWithoutFood &&
        !follower.plan.endsOnCycle
      )
        game.quit();
      // If `turnQueue` is not empty, return its last heading, which `game.turn` ignores. A new turn
      // would be queued behind it, delaying that turn and every subsequent one by a move.
      return DIRECTIONS[
        turnQueue.count > 0 ? getLastQueuedHeading(world, snake) : getPlannedHeading(follower)
      ];
    },
    plan() {
      updatePlan(follower);
      return game.status === 'playing' ? getPlannedCells(follower) : [];
    },
    get certain() {
      updatePlan(follower);
      const isOverridden =
        turnQueue.count > 1 ||
        (turnQueue.count === 1 && turnQueue.turns[0] !== getPlannedHeading(follower));
      return (
        plannerContext.isCycleWinning &&
        follower.plan.endsOnCycle &&
        !isOverridden &&
        game.status !== 'lost'
      );
    },
  };
}
