import { Apple, APPLE_QUERY, Body, Crashed, Edible, PLAYER_QUERY, Score } from '../components.ts';
import { queryEntities, getComponent, hasComponent, NULL_ENTITY, type Entity } from '../ecs.ts';
import { hasNoEvents, emitEvent } from '../events.ts';
import { NULL_CELL } from '../grid.ts';
import { hasSpawnableCell } from '../placement.ts';
import { getHeadCell, getItems, getPlayerIndex } from '../world-accessors.ts';
import type { Rules } from '../rules.ts';
import type { System, World } from '../world.ts';

/** Returns the apple count that ends a run or round, or null if there is no goal. */
export const getAppleGoal = (rules: Rules): number | null =>
  rules.goal ?? (rules.players > 1 ? rules['versus.apples'] : null);

/** Returns whether no edible item remains and no cell is available to spawn an apple. */
export const isBoardFull = (world: World): boolean =>
  queryEntities(world, APPLE_QUERY).every(
    (apple) => getComponent(world, apple, Apple).needsRespawn,
  ) &&
  !getItems(world).some((item) => hasComponent(world, item, Edible)) &&
  !hasSpawnableCell(world);

/** Returns the longest of `snakes`, or `NULL_ENTITY` if there is a tie or `snakes` is empty. */
function findLongestSnake(world: World, snakes: readonly Entity[]): Entity {
  const getSnakeLength = (snake: Entity): number => getComponent(world, snake, Body).length;
  const [first = NULL_ENTITY, second] = snakes.toSorted(
    (a, b) => getSnakeLength(b) - getSnakeLength(a),
  );
  return second && getSnakeLength(second) === getSnakeLength(first) ? NULL_ENTITY : first;
}

function setFinalOutcome(world: World, winner: Entity): void {
  if (winner === NULL_ENTITY) {
    world.outcome.status = 'lost';
    emitEvent(world, 'drawn', NULL_ENTITY, NULL_CELL);
  } else {
    world.outcome.status = 'won';
    world.outcome.winner = getPlayerIndex(world, winner);
    emitEvent(world, 'won', winner, getHeadCell(world, winner));
  }
}

function endGameIfDecided(
  world: World,
  players: readonly Entity[],
  isMoveLimitReached: boolean,
): void {
  const goal = getAppleGoal(world.rules) ?? Infinity;
  const survivors = players.filter((snake) => !hasComponent(world, snake, Crashed));
  const isDecided =
    isMoveLimitReached ||
    (players.length > 1 && survivors.length <= 1) ||
    survivors.some((snake) => getComponent(world, snake, Score).apples >= goal) ||
    isBoardFull(world);
  if (isDecided) setFinalOutcome(world, findLongestSnake(world, survivors));
}

function runOutcomeSystem(world: World, players: readonly Entity[]): void {
  const isMoveLimitReached =
    players.length > 1 && world.time.moves >= world.rules['versus.move_limit'];
  if (isMoveLimitReached || !hasNoEvents(world))
    endGameIfDecided(world, players, isMoveLimitReached);
}

export const outcomeSystem: System = {
  name: 'outcome',
  query: PLAYER_QUERY,
  run: runOutcomeSystem,
};
