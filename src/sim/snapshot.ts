// Serializes a `World` to a `Snapshot`: plain data that shares no references with the world.
import {
  Apple,
  Crashed,
  Heading,
  Item,
  Portal,
  Score,
  Solid,
  type AppleKind,
  type Hazard,
} from './components.ts';
import { DIRECTIONS, type Cell, type Direction } from './directions.ts';
import { getComponent, hasComponent, type Entity } from './ecs.ts';
import { getCellCoordinates } from './grid.ts';
import {
  getPortals,
  getEntityCell,
  getSnakeCells,
  getItems,
  getObstacles,
  getSnakes,
  getPlayerStats,
} from './world-accessors.ts';
import type { Cause, Status, World } from './world.ts';

export interface SnakeSnapshot {
  /** Ordered from head to tail. */
  cells: Cell[];
  direction: Direction;
  score: number;
  apples: number;
  cause: Hazard | null;
}

export type ItemSnapshot<Kind = string> = Cell & { kind: Kind; locked?: true };

/** Single-snake fields (`snake`, `score`, etc.) describe player 0; `apple` is the oldest apple. */
export interface Snapshot {
  status: Status;
  cause: Cause | null;
  winner: number | null;
  width: number;
  height: number;
  snake: Cell[];
  direction: Direction;
  apple: ItemSnapshot<AppleKind> | null;
  snakes: SnakeSnapshot[];
  items: ItemSnapshot[];
  portals: [Cell, Cell][];
  obstacles: Cell[];
  score: number;
  apples: number;
  combo: number;
  boosted: boolean;
  level: number;
  moves: number;
  timeMs: number;
  intervalMs: number;
}

const getEntityCoordinates = (world: World, entity: Entity): Cell =>
  getCellCoordinates(world.grid, getEntityCell(world, entity));

function createSnakeSnapshot(world: World, snake: Entity): SnakeSnapshot {
  const score = hasComponent(world, snake, Score)
    ? getComponent(world, snake, Score)
    : { points: 0, apples: 0 };
  return {
    cells: getSnakeCells(world, snake).map((cell) => getCellCoordinates(world.grid, cell)),
    direction: DIRECTIONS[getComponent(world, snake, Heading).current],
    score: score.points,
    apples: score.apples,
    cause: hasComponent(world, snake, Crashed) ? getComponent(world, snake, Crashed).cause : null,
  };
}

function createItemSnapshot(world: World, item: Entity): ItemSnapshot {
  const { x, y } = getEntityCoordinates(world, item);
  const { kind } = getComponent(world, item, Item);
  return hasComponent(world, item, Solid) ? { x, y, kind, locked: true } : { x, y, kind };
}

function getPortalPairs(world: World): Snapshot['portals'] {
  const pairs: Snapshot['portals'] = [];
  for (const portal of getPortals(world)) {
    const { pairIndex, otherEnd } = getComponent(world, portal, Portal);
    if (getEntityCell(world, portal) > getEntityCell(world, otherEnd)) continue;
    pairs[pairIndex] = [getEntityCoordinates(world, portal), getEntityCoordinates(world, otherEnd)];
  }
  return pairs;
}

export function createSnapshot(world: World): Snapshot {
  const { grid, time, outcome } = world;
  const { score, apples, combo, isBoosted, speedLevel } = getPlayerStats(world);
  const snakes = getSnakes(world).map((snake) => createSnakeSnapshot(world, snake));
  const items = getItems(world);
  const apple = items.find((item) => hasComponent(world, item, Apple));
  const obstacles = getObstacles(world).map((obstacle) => getEntityCell(world, obstacle));
  return {
    status: outcome.status,
    cause: outcome.cause,
    winner: outcome.winner,
    width: grid.width,
    height: grid.height,
    snake: snakes[0].cells,
    direction: snakes[0].direction,
    apple: apple ? (createItemSnapshot(world, apple) as Snapshot['apple']) : null,
    snakes,
    items: items.map((item) => createItemSnapshot(world, item)),
    portals: getPortalPairs(world),
    obstacles: obstacles.sort((a, b) => a - b).map((cell) => getCellCoordinates(grid, cell)),
    score,
    apples,
    combo,
    boosted: isBoosted,
    level: speedLevel,
    moves: time.moves,
    timeMs: time.elapsedUs / 1000,
    intervalMs: time.intervalUs / 1000,
  };
}
