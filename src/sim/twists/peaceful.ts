import { Heading, MOVING_SNAKE_QUERY, Target, TurnQueue } from '../components.ts';
import { rotateHeading } from '../directions.ts';
import {
  addComponent,
  defineComponent,
  queryEntities,
  getComponent,
  hasComponent,
  NULL_ENTITY,
  type Entity,
} from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { NULL_CELL } from '../grid.ts';
import { collisionSystem } from '../systems/collision.ts';
import { dequeueTurn } from '../systems/input.ts';
import { movementSystem } from '../systems/movement.ts';
import type { World } from '../world.ts';
import type { Twist } from './twist-api.ts';

/** Tags a snake whose crashing move is canceled, provided that a safe move exists. */
export const Peaceful = defineComponent('Peaceful');

function hasPendingCrash(world: World, snakes: readonly Entity[]): boolean {
  for (const snake of snakes) if (getComponent(world, snake, Target).crashCause) return true;
  return false;
}

/**
 * Reruns `movementSystem` and `collisionSystem` with each heading `quarterTurns` from
 * `Heading.previous`, and returns whether no snake crashes. Overwrites `Heading.current` and
 * `Target`.
 */
function tryTurn(world: World, snakes: readonly Entity[], quarterTurns: number): boolean {
  for (const snake of snakes) {
    const heading = getComponent(world, snake, Heading);
    heading.current = rotateHeading(heading.previous, quarterTurns);
  }
  movementSystem.run(world, snakes);
  collisionSystem.run(world, snakes);
  return !hasPendingCrash(world, snakes);
}

function cancelMove(world: World, snake: Entity, hasTurned: boolean): void {
  const heading = getComponent(world, snake, Heading);
  const target = getComponent(world, snake, Target);
  if (target.crashCause) emitEvent(world, 'waited', snake, target.cell);
  Object.assign(target, { cell: NULL_CELL, occupant: NULL_ENTITY, hazard: null, crashCause: null });
  heading.current = heading.previous;
  // After a canceled turn, the next queued turn would repeat or reverse the restored heading, so
  // that turn is discarded.
  const queue = hasComponent(world, snake, TurnQueue) && getComponent(world, snake, TurnQueue);
  if (hasTurned && queue && queue.count > 0) dequeueTurn(queue);
}

function trySafeTurns(world: World, snakes: readonly Entity[]): boolean {
  return [-1, 0, 1].some((quarterTurns) => tryTurn(world, snakes, quarterTurns));
}

function runCrashPreventionSystem(world: World, snakes: readonly Entity[]): void {
  if (!hasPendingCrash(world, snakes)) return;
  const { current, previous } = getComponent(world, snakes[0], Heading);
  const shouldWait = trySafeTurns(world, snakes);
  // Restore the requested move, which is then either canceled or ends the run.
  tryTurn(world, snakes, current - previous);
  if (shouldWait) for (const snake of snakes) cancelMove(world, snake, current !== previous);
}

export const peacefulTwist: Twist = {
  title: 'Peaceful',
  summary: 'You wait at walls instead of crashing.',
  isSinglePlayerOnly: true,
  initializeComponents(world) {
    for (const snake of queryEntities(world, MOVING_SNAKE_QUERY))
      addComponent(world, snake, Peaceful);
  },
  systems: [
    {
      name: 'crashPrevention',
      after: collisionSystem,
      query: [Peaceful, Target],
      run: runCrashPreventionSystem,
    },
  ],
};
