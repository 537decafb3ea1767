import {
  Body,
  Edible,
  MOVING_SNAKE_QUERY,
  Segment,
  Solid,
  Target,
  Wall,
  type Hazard,
} from '../components.ts';
import { getComponent, hasComponent, NULL_ENTITY, type Entity } from '../ecs.ts';
import type { System, World } from '../world.ts';

/** Returns the hazard type of `entity` for `snake`, or null if `entity` is not `Solid`. */
export function getHazard(world: World, snake: Entity, entity: Entity): Hazard | null {
  if (entity === NULL_ENTITY || !hasComponent(world, entity, Solid)) return null;
  if (!hasComponent(world, entity, Segment))
    return hasComponent(world, entity, Wall) ? 'wall' : 'obstacle';
  return getComponent(world, entity, Segment).snake === snake ? 'body' : 'snake';
}

/**
 * Returns whether `segment` is a tail that vacates its cell in this move, so that `snake` can enter
 * the cell. Always false if `rules.tail` is `'solid'`.
 */
function willSegmentVacateCell(world: World, segment: Entity, snake: Entity): boolean {
  const owner = getComponent(world, segment, Segment).snake;
  if (world.rules.tail === 'solid' || getComponent(world, owner, Body).tail !== segment)
    return false;
  const { occupant } = getComponent(world, owner, Target);
  const willOwnerGrow =
    hasComponent(world, occupant, Edible) && getComponent(world, occupant, Edible).causesGrowth;
  // The head of a one-segment snake is also its tail, but two heads cannot swap cells.
  const isHeadOn =
    owner !== snake &&
    getComponent(world, owner, Body).head === segment &&
    occupant === getComponent(world, snake, Body).head;
  return !willOwnerGrow && !isHeadOn;
}

function getTargetHazard(world: World, snake: Entity, occupant: Entity): Hazard | null {
  const hazard = getHazard(world, snake, occupant);
  return hazard &&
    hasComponent(world, occupant, Segment) &&
    willSegmentVacateCell(world, occupant, snake)
    ? null
    : hazard;
}

/**
 * Returns whether `snake` crashes because another snake targets the same cell. Only the strictly
 * longest survives; in single-player, a snake and its twin both crash.
 */
function losesContestedCell(world: World, snake: Entity, snakes: readonly Entity[]): boolean {
  const { cell } = getComponent(world, snake, Target);
  for (const other of snakes) {
    const otherTarget = getComponent(world, other, Target);
    if (other === snake || otherTarget.cell !== cell || otherTarget.hazard) continue;
    if (world.rules.players === 1) return true;
    if (getComponent(world, other, Body).length >= getComponent(world, snake, Body).length)
      return true;
  }
  return false;
}

/**
 * Validation phase: sets `Target.hazard` for every snake before resolving contested cells, so the
 * result is independent of the order of `snakes`.
 */
function runCollisionSystem(world: World, snakes: readonly Entity[]): void {
  for (let i = 0; i < snakes.length; i++) {
    const snake = snakes[i];
    const target = getComponent(world, snake, Target);
    target.hazard =
      target.occupant === NULL_ENTITY ? null : getTargetHazard(world, snake, target.occupant);
    target.crashCause = target.hazard;
  }
  if (snakes.length < 2) return;
  for (const snake of snakes) {
    const target = getComponent(world, snake, Target);
    if (!target.hazard && losesContestedCell(world, snake, snakes)) target.crashCause = 'snake';
  }
}

export const collisionSystem: System = {
  name: 'collision',
  query: MOVING_SNAKE_QUERY,
  run: runCollisionSystem,
};
