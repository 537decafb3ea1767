import { Heading, TurnQueue } from '../components.ts';
import { isQuarterTurn, type DirectionId } from '../directions.ts';
import { getComponent, type Entity } from '../ecs.ts';
import { getLastQueuedHeading } from '../world-accessors.ts';
import type { System, World } from '../world.ts';

/**
 * Enqueues `heading` and returns true, unless the queue is full or `heading` equals or reverses the
 * last queued heading.
 */
export function enqueueTurn(world: World, snake: Entity, heading: DirectionId): boolean {
  const queue = getComponent(world, snake, TurnQueue);
  const isAccepted =
    isQuarterTurn(getLastQueuedHeading(world, snake), heading) && queue.count < queue.turns.length;
  if (isAccepted) queue.turns[queue.count++] = heading;
  return isAccepted;
}

/** Removes and returns the oldest turn. `queue` must not be empty. */
export function dequeueTurn(queue: { turns: DirectionId[]; count: number }): DirectionId {
  const turn = queue.turns[0];
  queue.count--;
  for (let i = 0; i < queue.count; i++) queue.turns[i] = queue.turns[i + 1];
  return turn;
}

/** Dequeues at most one turn per snake into `Heading.current`. */
function runInputSystem(world: World, snakes: readonly Entity[]): void {
  for (let i = 0; i < snakes.length; i++) {
    const snake = snakes[i];
    const queue = getComponent(world, snake, TurnQueue);
    const heading = getComponent(world, snake, Heading);
    heading.previous = heading.current;
    if (queue.count > 0) heading.current = dequeueTurn(queue);
  }
}

export const inputSystem: System = {
  name: 'input',
  query: [TurnQueue, Heading],
  run: runInputSystem,
};
