import { Edible } from '../components.ts';
import {
  addComponent,
  defineComponent,
  removeEntity,
  getComponent,
  addEntity,
  type Entity,
} from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { NULL_CELL } from '../grid.ts';
import { sampleSpawnCell } from '../placement.ts';
import { getEntityCell } from '../world-accessors.ts';
import { addItemComponent, spawnEntity } from '../entity-factories.ts';
import { eatingSystem } from '../systems/eating.ts';
import { spawningSystem } from '../systems/spawning.ts';
import type { World } from '../world.ts';
import { countCompletedAppleIntervals, type Twist } from './twist-api.ts';

/** Spawns a beetle each time another `appleInterval` apples have been eaten. */
const BeetleSpawner = defineComponent<{ appleInterval: number }>('BeetleSpawner');
/** An item that expires after `lifetimeMoves`. Its points are proportional to `remainingMoves`. */
export const Beetle = defineComponent<{ remainingMoves: number; lifetimeMoves: number }>('Beetle');

const computeBeetlePoints = (
  { rules }: World,
  remainingMoves: number,
  lifetimeMoves: number,
): number =>
  Math.ceil(
    (rules['beetle.worth_apples'] * rules['apple.points'] * remainingMoves) / lifetimeMoves,
  );

function runBeetleSpawnSystem(world: World, spawners: readonly Entity[]): void {
  const { rules } = world;
  for (const spawner of spawners) {
    for (
      let pendingCount = countCompletedAppleIntervals(
        world,
        getComponent(world, spawner, BeetleSpawner).appleInterval,
      );
      pendingCount > 0;
      pendingCount--
    ) {
      const cell = sampleSpawnCell(world, world.getRandomStream('beetle')());
      if (cell === NULL_CELL) return;
      const lifetimeMoves = Math.ceil((rules.width + rules.height) * rules['beetle.stay_factor']);
      const beetle = spawnEntity(world, cell);
      addItemComponent(world, beetle, 'beetle');
      addComponent(world, beetle, Beetle, { remainingMoves: lifetimeMoves, lifetimeMoves });
      addComponent(world, beetle, Edible, {
        points: computeBeetlePoints(world, 1, 1),
        causesGrowth: false,
        grantsBoost: false,
      });
      emitEvent(world, 'appeared', beetle, cell, { itemKind: 'beetle' });
    }
  }
}

function runBeetleExpirySystem(world: World, beetles: readonly Entity[]): void {
  // Iterate in reverse: `removeEntity` swap-removes from the live `beetles` array.
  for (let i = beetles.length - 1; i >= 0; i--) {
    const beetle = beetles[i];
    const lifetime = getComponent(world, beetle, Beetle);
    getComponent(world, beetle, Edible).points = computeBeetlePoints(
      world,
      --lifetime.remainingMoves,
      lifetime.lifetimeMoves,
    );
    if (lifetime.remainingMoves > 0) continue;
    emitEvent(world, 'vanished', beetle, getEntityCell(world, beetle), {
      itemKind: 'beetle',
    });
    removeEntity(world, beetle);
  }
}

export const beetleTwist: Twist = {
  title: 'Beetle',
  summary: 'Catch the beetle soon for extra points.',
  initializeComponents(world) {
    addComponent(world, addEntity(world), BeetleSpawner, {
      appleInterval: world.rules['beetle.every_apples'],
    });
  },
  systems: [
    {
      name: 'beetleExpiry',
      after: eatingSystem,
      query: [Beetle, Edible],
      run: runBeetleExpirySystem,
    },
    {
      name: 'beetleSpawn',
      after: spawningSystem,
      query: [BeetleSpawner],
      run: runBeetleSpawnSystem,
    },
  ],
};
