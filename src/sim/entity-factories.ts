// Functions that spawn entities, append snake segments, add `Item` and update `Position`.
import {
  Body,
  Combo,
  Heading,
  Item,
  LastMove,
  Obstacle,
  Player,
  Portal,
  Position,
  Score,
  Segment,
  Solid,
  Speed,
  Target,
  TurnQueue,
  Wall,
  type ObstacleKind,
} from './components.ts';
import type { DirectionId } from './directions.ts';
import { addComponent, getComponent, NULL_ENTITY, addEntity, type Entity } from './ecs.ts';
import {
  getBorderCells,
  linkCells,
  NULL_CELL,
  occupyCell,
  vacateCell,
  type CellId,
} from './grid.ts';
import { isComboEnabled } from './systems/combo.ts';
import type { World } from './world.ts';

/** A snake's initial layout. `segments` is head first, each with the heading into its cell. */
export interface Pose {
  readonly segments: readonly { cell: CellId; heading: DirectionId }[];
  readonly heading: DirectionId;
}

export function spawnEntity(world: World, cell: CellId): Entity {
  const entity = addEntity(world);
  addComponent(world, entity, Position, { cell });
  return entity;
}

/** Moves `entity`, which must be a grid occupant, to `cell` and updates the grid. */
export function setPosition(world: World, entity: Entity, cell: CellId): void {
  const position = getComponent(world, entity, Position);
  vacateCell(world.grid, position.cell, entity);
  occupyCell(world.grid, cell, entity);
  position.cell = cell;
}

/** Adds or replaces the `Item` component of `entity`, with the next `spawnOrder`. */
export function addItemComponent(world: World, entity: Entity, kind: string): void {
  addComponent(world, entity, Item, {
    kind,
    spawnOrder: world.itemCount++,
    spawnMove: world.time.moves,
  });
}

/** Appends a segment after the tail of `snake`. The first segment appended becomes the head. */
export function appendSegment(
  world: World,
  snake: Entity,
  cell: CellId,
  heading: DirectionId,
): void {
  const body = getComponent(world, snake, Body);
  const segment = spawnEntity(world, cell);
  if (body.length++ === 0) body.head = body.tail = segment;
  addComponent(world, segment, Segment, { snake, previous: body.tail, next: body.head, heading });
  addComponent(world, segment, Solid);
  getComponent(world, body.tail, Segment).next = getComponent(world, body.head, Segment).previous =
    segment;
  body.tail = segment;
}

/** Spawns a snake with movement components only: no `Player`, `TurnQueue` or `Score`. */
export function spawnSnake(world: World, { segments, heading }: Pose): Entity {
  const snake = addEntity(world);
  addComponent(world, snake, Body, { head: NULL_ENTITY, tail: NULL_ENTITY, length: 0 });
  addComponent(world, snake, Heading, { current: heading, previous: heading });
  addComponent(world, snake, Target, {
    cell: NULL_CELL,
    occupant: NULL_ENTITY,
    hazard: null,
    crashCause: null,
  });
  addComponent(world, snake, LastMove, {
    hasMoved: false,
    hasGrown: false,
    vacatedCell: NULL_CELL,
    vacatedHeading: 0,
  });
  addComponent(world, snake, Speed, { level: 1, intervalUs: 0 });
  for (const segment of segments) appendSegment(world, snake, segment.cell, segment.heading);
  return snake;
}

export function spawnPlayer(world: World, playerIndex: number, pose: Pose): Entity {
  const { rules } = world;
  const snake = spawnSnake(world, pose);
  const turns = Array<DirectionId>(rules['snake.turn_queue']).fill(0);
  addComponent(world, snake, Player, { index: playerIndex });
  addComponent(world, snake, TurnQueue, { turns, count: 0 });
  addComponent(world, snake, Score, { points: 0, apples: 0 });
  if (isComboEnabled(rules)) addComponent(world, snake, Combo, { count: 0, lastAppleUs: 0 });
  return snake;
}

export function spawnObstacle(world: World, cell: CellId, kind: ObstacleKind): Entity {
  const obstacle = spawnEntity(world, cell);
  addComponent(world, obstacle, Obstacle, { kind, spawnMove: world.time.moves });
  addComponent(world, obstacle, Solid);
  return obstacle;
}

export function spawnPortals(world: World, pairIndex: number, a: CellId, b: CellId): void {
  const ends = [spawnEntity(world, a), spawnEntity(world, b)];
  ends.forEach((end, i) => addComponent(world, end, Portal, { otherEnd: ends[1 - i], pairIndex }));
  linkCells(world.grid, a, b);
}

export function spawnWalls(world: World): void {
  for (let side = 0; side < 4; side++) {
    const wall = addEntity(world);
    addComponent(world, wall, Wall, { side });
    addComponent(world, wall, Solid);
    // Border cells are not counted in `freeCountByBlock`, so this bypasses `occupyCell`.
    for (const cell of getBorderCells(world.grid, side)) world.grid.occupants[cell] = wall;
  }
}
