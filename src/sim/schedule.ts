import { queryEntities, type Entity } from './ecs.ts';
import { advanceSystem } from './systems/advance.ts';
import { collisionSystem } from './systems/collision.ts';
import { comboSystem, isComboEnabled } from './systems/combo.ts';
import { eatingSystem } from './systems/eating.ts';
import { inputSystem } from './systems/input.ts';
import { movementSystem } from './systems/movement.ts';
import { outcomeSystem } from './systems/outcome.ts';
import { spawningSystem } from './systems/spawning.ts';
import { speedSystem } from './systems/speed.ts';
import { TWISTS, getActiveTwists } from './twists/index.ts';
import type { System, World } from './world.ts';

/** A system bound to one world; `entities` is the live result of its query. */
export type BoundSystem = System & { readonly entities: readonly Entity[] };
export type Schedule = readonly BoundSystem[];

/** The core systems, in execution order. */
const CORE_SYSTEMS = [
  comboSystem,
  inputSystem,
  movementSystem,
  collisionSystem,
  advanceSystem,
  eatingSystem,
  spawningSystem,
  speedSystem,
  outcomeSystem,
];

export const bindSystem = (world: World, { name, query, run }: System): BoundSystem => ({
  name,
  query,
  run,
  entities: queryEntities(world, query),
});

/**
 * Builds the schedule for `world.rules`. Disabled combos and twists add no systems, so they have no
 * per-move cost.
 */
export function createSchedule(world: World): Schedule {
  const twistSystems = getActiveTwists(world.rules).flatMap((name) => TWISTS[name].systems);
  const schedule: BoundSystem[] = [];
  for (const system of CORE_SYSTEMS) {
    if (system !== comboSystem || isComboEnabled(world.rules))
      schedule.push(bindSystem(world, system));
    for (const twistSystem of twistSystems)
      if (twistSystem.after === system) schedule.push(bindSystem(world, twistSystem));
  }
  return schedule;
}

/**
 * Clears `world.events`, advances `world.time` by one move and runs `schedule` in order. The
 * remaining systems are skipped once `outcome.status` is not `'playing'`.
 */
export function runMove(world: World, schedule: Schedule): void {
  if (world.events.length > 0) world.events = [];
  world.time.moves++;
  world.time.elapsedUs += world.time.intervalUs;
  world.time.intervalMultiplier = 1;
  for (let i = 0; i < schedule.length && world.outcome.status === 'playing'; i++) {
    schedule[i].run(world, schedule[i].entities);
  }
}
