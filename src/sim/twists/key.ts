import { APPLE_QUERY, Edible, Item, Position, Solid, type EdibleData } from '../components.ts';
import {
  addComponent,
  defineComponent,
  queryEntities,
  getComponent,
  removeComponent,
  type Entity,
  type Query,
} from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { NULL_CELL } from '../grid.ts';
import { createSolidPlacementPredicate, sampleSpawnCell } from '../placement.ts';
import { getEntityCell, sortItemsBySpawnOrder } from '../world-accessors.ts';
import { addItemComponent, setPosition, spawnEntity } from '../entity-factories.ts';
import { eatingSystem } from '../systems/eating.ts';
import { spawningSystem } from '../systems/spawning.ts';
import type { World } from '../world.ts';
import type { Twist } from './twist-api.ts';

/** Tags an apple that is locked each time it spawns. */
const Lockable = defineComponent('Lockable');
/** A locked apple, which is `Solid`. Stores the `Edible` data that unlocking restores. */
export const Locked = defineComponent<EdibleData>('Locked');
export const Key = defineComponent('Key');

const LOCKABLE_QUERY: Query = [Lockable, Item, Position];
const KEY_QUERY: Query = [Key];

function setAppleLocked(world: World, apple: Entity, isLocked: boolean): void {
  // Add before removing, so that the apple matches `OCCUPANT_QUERY` throughout and keeps its cell.
  if (isLocked) {
    addComponent(world, apple, Locked, getComponent(world, apple, Edible));
    addComponent(world, apple, Solid);
    removeComponent(world, apple, Edible);
  } else {
    addComponent(world, apple, Edible, getComponent(world, apple, Locked));
    removeComponent(world, apple, Locked, Solid);
  }
}

/**
 * Locks `apple` and spawns a key. Relocates `apple` first if its cell fails `canPlaceSolid`.
 * `apple` stays unlocked if there is no valid cell for the locked apple or for the key.
 */
function lockApple(world: World, apple: Entity): void {
  const random = world.getRandomStream('key');
  const [appleRandomValue, keyRandomValue] = [random(), random()];
  const spawnCell = getEntityCell(world, apple);
  const canPlaceSolid = createSolidPlacementPredicate(world, world.rules['key.head_distance']);
  const cell = canPlaceSolid(spawnCell)
    ? spawnCell
    : sampleSpawnCell(world, appleRandomValue, canPlaceSolid);
  if (cell === NULL_CELL) return;
  setPosition(world, apple, cell);
  setAppleLocked(world, apple, true);

  const keyCell = sampleSpawnCell(world, keyRandomValue);
  if (keyCell === NULL_CELL) return setAppleLocked(world, apple, false);
  const key = spawnEntity(world, keyCell);
  addItemComponent(world, key, 'key');
  addComponent(world, key, Key);
  addComponent(world, key, Edible, { points: 0, causesGrowth: false, grantsBoost: false });
}

function runAppleLockSystem(world: World, apples: readonly Entity[]): void {
  for (const apple of apples) {
    if (getComponent(world, apple, Item).spawnMove === world.time.moves) lockApple(world, apple);
  }
}

/**
 * Unlocks the oldest apple for each key eaten. There is one key per locked apple, so the excess of
 * `lockedApples` over keys is the number eaten.
 */
function runAppleUnlockSystem(world: World, lockedApples: readonly Entity[]): void {
  while (lockedApples.length > queryEntities(world, KEY_QUERY).length) {
    const [apple] = sortItemsBySpawnOrder(world, lockedApples);
    setAppleLocked(world, apple, false);
    emitEvent(world, 'unlocked', apple, getEntityCell(world, apple));
  }
}

export const keyTwist: Twist = {
  title: 'Keys',
  summary: 'Apples fall locked. Fetch a key first.',
  initializeComponents(world) {
    for (const apple of queryEntities(world, APPLE_QUERY)) addComponent(world, apple, Lockable);
    runAppleLockSystem(world, queryEntities(world, LOCKABLE_QUERY));
  },
  systems: [
    { name: 'appleUnlock', after: eatingSystem, query: [Locked], run: runAppleUnlockSystem },
    { name: 'appleLock', after: spawningSystem, query: LOCKABLE_QUERY, run: runAppleLockSystem },
  ],
};
