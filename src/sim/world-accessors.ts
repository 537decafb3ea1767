// Read-only accessors and derived values of a `World`, for systems and for code outside `sim`.
import {
  Body,
  Boosted,
  Combo,
  Crashed,
  Heading,
  Item,
  MOVING_SNAKE_QUERY,
  Obstacle,
  Player,
  PLAYER_QUERY,
  Portal,
  Position,
  Score,
  Segment,
  Speed,
  TurnQueue,
  Twin,
  type Hazard,
} from './components.ts';
import { getOppositeHeading, type DirectionId } from './directions.ts';
import {
  queryEntities,
  getComponent,
  hasComponent,
  NULL_ENTITY,
  type Entity,
  type Query,
} from './ecs.ts';
import { getNextCell, NULL_CELL, getOccupant, type CellId } from './grid.ts';
import { getHazard } from './systems/collision.ts';
import type { Outcome, SimulationTime, World } from './world.ts';

const SNAKE_QUERY: Query = [Body];
const TWIN_QUERY: Query = [Twin];
const ITEM_QUERY: Query = [Item, Position];
const OBSTACLE_QUERY: Query = [Obstacle, Position];
const PORTAL_QUERY: Query = [Portal, Position];

export const getEntityCell = (world: World, entity: Entity): CellId =>
  getComponent(world, entity, Position).cell;

export const getSimulationTime = (world: World): Readonly<SimulationTime> => world.time;

export const getOutcome = (world: World): Readonly<Outcome> => world.outcome;

/** Returns `Twin.owner` if `snake` is a twin, and otherwise `snake`. */
export const getScoringSnake = (world: World, snake: Entity): Entity =>
  hasComponent(world, snake, Twin) ? getComponent(world, snake, Twin).owner : snake;

/** Returns the `Player.index` of `snake`, or of its owner if it is a twin. */
export const getPlayerIndex = (world: World, snake: Entity): number =>
  getComponent(world, getScoringSnake(world, snake), Player).index;

/** Returns a copy of `snakes` sorted by player index, with twins last. */
export function sortSnakesByPlayer(world: World, snakes: readonly Entity[]): Entity[] {
  const getSortKey = (snake: Entity): number =>
    getPlayerIndex(world, snake) + (hasComponent(world, snake, Twin) ? world.rules.players : 0);
  return snakes.toSorted((a, b) => getSortKey(a) - getSortKey(b));
}

export const getSnakes = (world: World): Entity[] =>
  sortSnakesByPlayer(world, queryEntities(world, SNAKE_QUERY));

export const getPlayerSnake = (world: World, player = 0): Entity =>
  queryEntities(world, PLAYER_QUERY).find(
    (snake) => getComponent(world, snake, Player).index === player,
  ) ?? NULL_ENTITY;

export const getHeadCell = (world: World, snake: Entity): CellId =>
  getEntityCell(world, getComponent(world, snake, Body).head);

/** Returns the head cells of the snakes that have not been eliminated. */
export const getHeadCells = (world: World): CellId[] =>
  queryEntities(world, MOVING_SNAKE_QUERY).map((snake) => getHeadCell(world, snake));

/** Returns the segment entities of `snake`, head first. */
export function getSegments(world: World, snake: Entity): Entity[] {
  const { head, length } = getComponent(world, snake, Body);
  const segments: Entity[] = [];
  for (
    let segment = head;
    segments.length < length;
    segment = getComponent(world, segment, Segment).next
  ) {
    segments.push(segment);
  }
  return segments;
}

/** Returns the cells of `snake`, head first. */
export const getSnakeCells = (world: World, snake: Entity): CellId[] =>
  getSegments(world, snake).map((segment) => getEntityCell(world, segment));

export const sortItemsBySpawnOrder = (world: World, items: readonly Entity[]): Entity[] =>
  items.toSorted(
    (a, b) => getComponent(world, a, Item).spawnOrder - getComponent(world, b, Item).spawnOrder,
  );

/** Returns the items that have a `Position`, in ascending `spawnOrder`. */
export const getItems = (world: World): Entity[] =>
  sortItemsBySpawnOrder(world, queryEntities(world, ITEM_QUERY));

export const getObstacles = (world: World): readonly Entity[] =>
  queryEntities(world, OBSTACLE_QUERY);

export const getPortals = (world: World): readonly Entity[] => queryEntities(world, PORTAL_QUERY);

/** Returns the portal that a move from `cell` along `heading` enters, or `NULL_ENTITY`. */
export function findPortalAhead(world: World, cell: CellId, heading: DirectionId): Entity {
  const { neighborOffsets, links, occupants } = world.grid;
  for (
    let currentCell = cell + neighborOffsets[heading];
    links[currentCell] !== NULL_CELL;
    currentCell = links[currentCell] + neighborOffsets[heading]
  ) {
    if (occupants[currentCell] !== NULL_ENTITY) return occupants[currentCell];
  }
  return NULL_ENTITY;
}

/** Counts the board cells that contain neither an `Obstacle` nor a `Portal` entity. */
export const countFloorCells = (world: World): number =>
  world.grid.width * world.grid.height - getObstacles(world).length - getPortals(world).length;

export interface PlayerStats {
  score: number;
  apples: number;
  length: number;
  combo: number;
  isBoosted: boolean;
  /** `Speed.level`: 1 plus the number of speed-ups. */
  speedLevel: number;
  heading: DirectionId;
  crashCause: Hazard | null;
}

export function getPlayerStats(world: World, player = 0): PlayerStats {
  const snake = getPlayerSnake(world, player);
  const { points, apples } = getComponent(world, snake, Score);
  return {
    score: points,
    apples,
    length: getComponent(world, snake, Body).length,
    combo: hasComponent(world, snake, Combo) ? getComponent(world, snake, Combo).count : 0,
    isBoosted: hasComponent(world, snake, Boosted),
    speedLevel: getComponent(world, snake, Speed).level,
    heading: getComponent(world, snake, Heading).current,
    crashCause: hasComponent(world, snake, Crashed)
      ? getComponent(world, snake, Crashed).cause
      : null,
  };
}

/** Returns a copy of the queued turns of `snake`, oldest first. */
export function getQueuedTurns(world: World, snake: Entity): DirectionId[] {
  const { turns, count } = getComponent(world, snake, TurnQueue);
  return turns.slice(0, count);
}

/** Returns the heading of the next move: the first queued turn, or else `Heading.current`. */
export function getNextHeading(world: World, snake: Entity): DirectionId {
  const { turns, count } = getComponent(world, snake, TurnQueue);
  return count > 0 ? turns[0] : getComponent(world, snake, Heading).current;
}

/** Returns the last queued turn, or `Heading.current` if the queue is empty. */
export function getLastQueuedHeading(world: World, snake: Entity): DirectionId {
  const { turns, count } = getComponent(world, snake, TurnQueue);
  return count > 0 ? turns[count - 1] : getComponent(world, snake, Heading).current;
}

export interface LineOfSight {
  /** The number of safe cells between the head and the hazard. */
  clearCellCount: number;
  /** The first hazard on the ray; null if wrap or portals return the ray to the head. */
  hazard: Hazard | null;
}

function castRay(world: World, snake: Entity, heading: DirectionId): LineOfSight {
  const { head, tail } = getComponent(world, snake, Body);
  let cell = getEntityCell(world, head);
  for (let clearCellCount = 0; ; clearCellCount++) {
    cell = getNextCell(world.grid, cell, heading);
    const occupant = getOccupant(world.grid, cell);
    if (occupant === head) return { clearCellCount, hazard: null };
    const isVacatingTail = occupant === tail && world.rules.tail === 'vacates';
    const hazard = isVacatingTail ? null : getHazard(world, snake, occupant);
    if (hazard) return { clearCellCount, hazard };
  }
}

/**
 * Returns the nearest hazard along `heading` from the head of `player`'s snake, or along the
 * opposite heading from its twin's head.
 */
export function computeLineOfSight(world: World, heading: DirectionId, player = 0): LineOfSight {
  const snake = getPlayerSnake(world, player);
  const getTargetCell = (entity: Entity, moveHeading: DirectionId): CellId =>
    getNextCell(world.grid, getHeadCell(world, entity), moveHeading);
  let nearest = castRay(world, snake, heading);
  for (const twin of queryEntities(world, TWIN_QUERY)) {
    if (getTargetCell(snake, heading) === getTargetCell(twin, getOppositeHeading(heading)))
      return { clearCellCount: 0, hazard: 'snake' };
    const twinLineOfSight = castRay(world, twin, getOppositeHeading(heading));
    if (
      twinLineOfSight.hazard &&
      (!nearest.hazard || twinLineOfSight.clearCellCount < nearest.clearCellCount)
    )
      nearest = twinLineOfSight;
  }
  return nearest;
}

/** Returns whether a move by `player` along `heading` would crash, given the current occupants. */
export function wouldMoveCrash(world: World, heading: DirectionId, player = 0): boolean {
  const { clearCellCount, hazard } = computeLineOfSight(world, heading, player);
  return clearCellCount === 0 && hazard !== null;
}
