import { Body, Heading, LastMove, PLAYER_QUERY, Segment, TurnQueue } from '../components.ts';
import { getOppositeHeading } from '../directions.ts';
import { addComponent, defineComponent, queryEntities, getComponent, type Entity } from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { getHeadCell, getSegments } from '../world-accessors.ts';
import { eatingSystem } from '../systems/eating.ts';
import { scaleNextInterval } from '../systems/speed.ts';
import type { World } from '../world.ts';
import type { Twist } from './twist-api.ts';

/** Tags a snake whose segment order is reversed after each apple eaten. */
export const SwapsEnds = defineComponent('SwapsEnds');

function reverseSnake(world: World, snake: Entity): void {
  const body = getComponent(world, snake, Body);
  const heading = getComponent(world, snake, Heading);
  // Each segment's new entry heading is the opposite of its old exit heading.
  let exitHeading = heading.current;
  for (const entity of getSegments(world, snake)) {
    const segment = getComponent(world, entity, Segment);
    [segment.heading, exitHeading] = [getOppositeHeading(exitHeading), segment.heading];
    [segment.previous, segment.next] = [segment.next, segment.previous];
  }
  [body.head, body.tail] = [body.tail, body.head];
  heading.current = getComponent(world, body.head, Segment).heading;
}

function runSwapSystem(world: World, snakes: readonly Entity[]): void {
  for (const snake of snakes) {
    const lastMove = getComponent(world, snake, LastMove);
    if (!lastMove.hasGrown) continue;
    reverseSnake(world, snake);
    scaleNextInterval(world, world.rules['swap.slow_factor']);
    // The new head did not move into its cell, so it must not be interpolated.
    lastMove.hasMoved = false;
    getComponent(world, snake, TurnQueue).count = 0;
    emitEvent(world, 'swapped', snake, getHeadCell(world, snake));
  }
}

export const swapTwist: Twist = {
  title: 'Swap',
  summary: 'Each apple swaps your head and tail.',
  isSinglePlayerOnly: true,
  initializeComponents(world) {
    for (const snake of queryEntities(world, PLAYER_QUERY)) addComponent(world, snake, SwapsEnds);
  },
  systems: [{ name: 'swap', after: eatingSystem, query: [SwapsEnds, Body], run: runSwapSystem }],
};
