import { Apple, APPLE_QUERY, Position, Solid } from '../components.ts';
import { rotateHeading, type DirectionId } from '../directions.ts';
import {
  addComponent,
  defineComponent,
  queryEntities,
  getComponent,
  hasComponent,
  removeComponent,
  type Entity,
  type Query,
} from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { getNextCell, type CellId } from '../grid.ts';
import { canSpawnOnCell, createSolidPlacementPredicate } from '../placement.ts';
import { getEntityCell, sortItemsBySpawnOrder } from '../world-accessors.ts';
import { convertRandomToIndex } from '../random.ts';
import { setPosition } from '../entity-factories.ts';
import { eatingSystem } from '../systems/eating.ts';
import { speedSystem } from '../systems/speed.ts';
import type { World } from '../world.ts';
import type { Twist } from './twist-api.ts';

/** An apple that moves one cell along `heading` every `winged.every_moves` moves. */
export const Winged = defineComponent<{ heading: DirectionId }>('Winged');

const WINGED_APPLE_QUERY: Query = [Winged, Apple, Position];

/** Quarter turns to try, in priority order: straight, right, left, reverse. */
export const FLIGHT_TURN_ORDER = [0, 1, -1, 2];

/**
 * Returns whether `apple` can move to `cell`. A `Solid` (locked) apple must also satisfy the
 * placement predicate that applied when it was locked.
 */
function canMoveApple(world: World, apple: Entity, cell: CellId): boolean {
  if (!canSpawnOnCell(world, cell)) return false;
  if (!hasComponent(world, apple, Solid)) return true;
  // Remove `Solid` temporarily, so that the predicate treats the apple's current cell as free.
  removeComponent(world, apple, Solid);
  const isValidPlacement = createSolidPlacementPredicate(
    world,
    world.rules['key.head_distance'],
  )(cell);
  addComponent(world, apple, Solid);
  return isValidPlacement;
}

/**
 * Sets `Winged.heading` to the first valid heading in `FLIGHT_TURN_ORDER`. Returns false, with the
 * heading unchanged, if there is none.
 */
function updateAppleHeading(world: World, apple: Entity): boolean {
  const wingedState = getComponent(world, apple, Winged);
  for (const quarterTurns of FLIGHT_TURN_ORDER) {
    const heading = rotateHeading(wingedState.heading, quarterTurns);
    if (!canMoveApple(world, apple, getNextCell(world.grid, getEntityCell(world, apple), heading)))
      continue;
    wingedState.heading = heading;
    return true;
  }
  return false;
}

function runAppleMovementSystem(world: World, apples: readonly Entity[]): void {
  if (world.time.moves % world.rules['winged.every_moves'] !== 0) return;
  for (const apple of sortItemsBySpawnOrder(world, apples)) {
    if (getComponent(world, apple, Apple).needsRespawn || !updateAppleHeading(world, apple))
      continue;
    const cell = getNextCell(
      world.grid,
      getEntityCell(world, apple),
      getComponent(world, apple, Winged).heading,
    );
    setPosition(world, apple, cell);
    emitEvent(world, 'flew', apple, cell);
  }
}

function runAppleHeadingSystem(world: World, apples: readonly Entity[]): void {
  for (const apple of apples) updateAppleHeading(world, apple);
}

export const wingedTwist: Twist = {
  title: 'Wings',
  summary: 'Apples fly the way they face.',
  initializeComponents(world) {
    for (const apple of queryEntities(world, APPLE_QUERY)) {
      addComponent(world, apple, Winged, {
        heading: convertRandomToIndex(world.getRandomStream('winged')(), 4),
      });
    }
    runAppleHeadingSystem(world, queryEntities(world, WINGED_APPLE_QUERY));
  },
  systems: [
    {
      name: 'appleMovement',
      after: eatingSystem,
      query: WINGED_APPLE_QUERY,
      run: runAppleMovementSystem,
    },
    {
      name: 'appleHeading',
      after: speedSystem,
      query: WINGED_APPLE_QUERY,
      run: runAppleHeadingSystem,
    },
  ],
};
