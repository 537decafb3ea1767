import { addComponent, defineComponent, getComponent, addEntity, type Entity } from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { NULL_CELL } from '../grid.ts';
import { createSolidPlacementPredicate, sampleSpawnCell } from '../placement.ts';
import { spawnObstacle } from '../entity-factories.ts';
import { spawningSystem } from '../systems/spawning.ts';
import type { World } from '../world.ts';
import { countCompletedAppleIntervals, type Twist } from './twist-api.ts';

/** Spawns a shrub obstacle each time another `appleInterval` apples have been eaten. */
const ShrubSpawner = defineComponent<{ appleInterval: number }>('ShrubSpawner');

function runShrubSpawnSystem(world: World, spawners: readonly Entity[]): void {
  for (const spawner of spawners) {
    const { appleInterval } = getComponent(world, spawner, ShrubSpawner);
    for (
      let pendingCount = countCompletedAppleIntervals(world, appleInterval);
      pendingCount > 0;
      pendingCount--
    ) {
      const canPlaceSolid = createSolidPlacementPredicate(
        world,
        world.rules['shrubs.head_distance'],
      );
      const cell = sampleSpawnCell(world, world.getRandomStream('shrubs')(), canPlaceSolid);
      if (cell !== NULL_CELL)
        emitEvent(world, 'planted', spawnObstacle(world, cell, 'shrub'), cell);
    }
  }
}

export const shrubsTwist: Twist = {
  title: 'Shrubs',
  summary: 'Shrubs spring up as you eat.',
  initializeComponents(world) {
    addComponent(world, addEntity(world), ShrubSpawner, {
      appleInterval: world.rules['shrubs.every_apples'],
    });
  },
  systems: [
    { name: 'shrubSpawn', after: spawningSystem, query: [ShrubSpawner], run: runShrubSpawnSystem },
  ],
};
