import {
  Body,
  Crashed,
  Heading,
  LastMove,
  MOVING_SNAKE_QUERY,
  Segment,
  Solid,
  Target,
  TurnQueue,
} from '../components.ts';
import { addComponent, getComponent, removeComponent, type Entity } from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { NULL_CELL } from '../grid.ts';
import {
  getEntityCell,
  sortSnakesByPlayer,
  getPlayerIndex,
  getSegments,
} from '../world-accessors.ts';
import { setPosition } from '../entity-factories.ts';
import type { System, World } from '../world.ts';

/** Reuses the tail segment as the new head, so a move is O(1) in the snake's length. */
function moveSnake(world: World, snake: Entity): void {
  const { cell } = getComponent(world, snake, Target);
  const lastMove = getComponent(world, snake, LastMove);
  lastMove.hasMoved = cell !== NULL_CELL;
  lastMove.hasGrown = false;
  if (!lastMove.hasMoved) return;
  const body = getComponent(world, snake, Body);
  const segment = getComponent(world, body.tail, Segment);
  lastMove.vacatedCell = getEntityCell(world, body.tail);
  lastMove.vacatedHeading = segment.heading;
  setPosition(world, body.tail, cell);
  segment.heading = getComponent(world, snake, Heading).current;
  body.head = body.tail;
  body.tail = segment.previous;
}

/**
 * Adds `Crashed` to each of `snakes` that has a `Target.crashCause`. In single-player, the run ends
 * with all positions unchanged. In multiplayer, `Target` is removed from a crashed snake, and
 * `Solid` from its segments.
 */
function resolveCrashes(world: World, snakes: readonly Entity[]): void {
  for (const snake of sortSnakesByPlayer(world, snakes)) {
    const { crashCause: cause, cell } = getComponent(world, snake, Target);
    Object.assign(getComponent(world, snake, LastMove), { hasMoved: false, hasGrown: false });
    if (!cause) continue;
    addComponent(world, snake, Crashed, { cause, cell });
    emitEvent(world, 'crashed', snake, cell);
    if (getPlayerIndex(world, snake) === 0) world.outcome.cause ??= cause;
    if (world.rules.players === 1) {
      world.outcome.status = 'lost';
    } else {
      removeComponent(world, snake, Target);
      getComponent(world, snake, TurnQueue).count = 0;
      for (const segment of getSegments(world, snake)) removeComponent(world, segment, Solid);
    }
  }
}

/** Commit phase: resolves crashes, then moves the remaining snakes. Moves are never rolled back. */
function runAdvanceSystem(world: World, snakes: readonly Entity[]): void {
  let hasCrash = false;
  for (let i = 0; i < snakes.length; i++)
    hasCrash ||= getComponent(world, snakes[i], Target).crashCause !== null;
  if (hasCrash) resolveCrashes(world, snakes);
  if (world.outcome.status === 'playing')
    for (let i = 0; i < snakes.length; i++) moveSnake(world, snakes[i]);
}

export const advanceSystem: System = {
  name: 'advance',
  query: MOVING_SNAKE_QUERY,
  run: runAdvanceSystem,
};
