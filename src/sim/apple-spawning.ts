// Apple placement. Each apple consumes two values of the `'apples'` stream: one selects its kind,
// and the other is hashed into a sequence of candidate cells. The candidates therefore depend only
// on the seed and the apple's index, not on the snakes' moves.
import { Apple, Edible, Position, type AppleKind } from './components.ts';
import {
  addComponent,
  getComponent,
  hasComponent,
  removeComponent,
  addEntity,
  type Entity,
} from './ecs.ts';
import { getManhattanDistance, NULL_CELL, type CellId } from './grid.ts';
import { hasSpawnableCell, sampleSpawnCell, sampleCellByEnumeration } from './placement.ts';
import { getHeadCells } from './world-accessors.ts';
import { addItemComponent, setPosition } from './entity-factories.ts';
import type { World } from './world.ts';

const RANDOM_VALUES_PER_APPLE = 2;

/** Creates an `Apple` entity with no `Position`. `placeApple` sets its cell and kind. */
export function createAppleEntity(world: World): Entity {
  const apple = addEntity(world);
  addComponent(world, apple, Apple, { needsRespawn: true });
  return apple;
}

export function placeApple(world: World, apple: Entity, cell: CellId, kind: AppleKind): void {
  const grantsBoost = kind === 'boost';
  const points = world.rules[grantsBoost ? 'boost.points' : 'apple.points'];
  getComponent(world, apple, Apple).needsRespawn = false;
  addItemComponent(world, apple, kind);
  addComponent(world, apple, Edible, { points, causesGrowth: true, grantsBoost });
  if (hasComponent(world, apple, Position)) setPosition(world, apple, cell);
  else addComponent(world, apple, Position, { cell });
}

function selectAppleCell(world: World, randomValue: number): CellId {
  const minDistance = world.rules['apple.minimum_distance'];
  if (minDistance <= 1) return sampleSpawnCell(world, randomValue);
  const heads = getHeadCells(world);
  const distantCell = sampleSpawnCell(world, randomValue, (cell) =>
    heads.every((head) => getManhattanDistance(world.grid, head, cell) >= minDistance),
  );
  return distantCell === NULL_CELL
    ? sampleCellByEnumeration(world, randomValue, () => true)
    : distantCell;
}

/**
 * Places `apple` on a uniformly sampled spawn cell, at least `apple.minimum_distance` from every
 * head if possible. If there is no spawn cell, removes its `Position`.
 */
export function placeAppleRandomly(world: World, apple: Entity): void {
  if (!hasSpawnableCell(world)) return removeComponent(world, apple, Position);
  const random = world.getRandomStream('apples');
  const kind = random() < world.rules['boost.chance'] ? 'boost' : 'plain';
  placeApple(world, apple, selectAppleCell(world, random()), kind);
}

/**
 * Discards the `'apples'` stream values of `appleCount` apples: those that the start position or
 * the level defines as already eaten or placed.
 */
export function advanceAppleStream(world: World, appleCount: number): void {
  for (let i = 0; i < appleCount * RANDOM_VALUES_PER_APPLE; i++) world.getRandomStream('apples')();
}
