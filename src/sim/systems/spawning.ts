import { placeAppleRandomly } from '../apple-spawning.ts';
import { Apple, APPLE_QUERY } from '../components.ts';
import { removeEntity, getComponent, type Entity } from '../ecs.ts';
import type { System, World } from '../world.ts';

/** Respawns eaten apples, but removes a level's initial apples in excess of `rules.appleCount`. */
function runSpawningSystem(world: World, apples: readonly Entity[]): void {
  // Iterate in reverse: `removeEntity` swap-removes from the live `apples` array.
  for (let i = apples.length - 1; i >= 0; i--) {
    if (!getComponent(world, apples[i], Apple).needsRespawn) continue;
    if (apples.length > world.rules.appleCount) removeEntity(world, apples[i]);
    else placeAppleRandomly(world, apples[i]);
  }
}

export const spawningSystem: System = {
  name: 'spawning',
  query: APPLE_QUERY,
  run: runSpawningSystem,
};
