import {
  Apple,
  Boosted,
  Edible,
  Item,
  LastMove,
  MOVING_SNAKE_QUERY,
  Score,
  Target,
} from '../components.ts';
import {
  addComponent,
  removeEntity,
  getComponent,
  hasComponent,
  NULL_ENTITY,
  removeComponent,
  type Entity,
} from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { sortSnakesByPlayer, getScoringSnake } from '../world-accessors.ts';
import { appendSegment } from '../entity-factories.ts';
import type { System, World } from '../world.ts';
import { incrementComboAndScalePoints } from './combo.ts';

function hasReachedFood(world: World, snake: Entity): boolean {
  const { occupant } = getComponent(world, snake, Target);
  return occupant !== NULL_ENTITY && hasComponent(world, occupant, Edible);
}

function growSnake(world: World, snake: Entity): void {
  const lastMove = getComponent(world, snake, LastMove);
  appendSegment(world, snake, lastMove.vacatedCell, lastMove.vacatedHeading);
  lastMove.hasGrown = true;
}

function eatFood(world: World, snake: Entity): void {
  const { occupant: food, cell } = getComponent(world, snake, Target);
  const { points: basePoints, causesGrowth, grantsBoost } = getComponent(world, food, Edible);
  const scoringSnake = getScoringSnake(world, snake);
  const score = getComponent(world, scoringSnake, Score);
  const points = causesGrowth
    ? incrementComboAndScalePoints(world, scoringSnake, basePoints)
    : basePoints;
  const itemKind = hasComponent(world, food, Item) ? getComponent(world, food, Item).kind : null;
  score.points += points;
  emitEvent(world, causesGrowth ? 'ate' : 'took', snake, cell, { points, itemKind });
  if (causesGrowth) {
    growSnake(world, snake);
    score.apples++;
  }
  if (grantsBoost) {
    addComponent(world, scoringSnake, Boosted);
    emitEvent(world, 'boosted', snake, cell);
  } else if (causesGrowth && hasComponent(world, scoringSnake, Boosted)) {
    removeComponent(world, scoringSnake, Boosted);
  }
  if (hasComponent(world, food, Apple)) getComponent(world, food, Apple).needsRespawn = true;
  else removeEntity(world, food);
}

function runEatingSystem(world: World, snakes: readonly Entity[]): void {
  let hasAnyReachedFood = false;
  for (let i = 0; i < snakes.length; i++) hasAnyReachedFood ||= hasReachedFood(world, snakes[i]);
  if (!hasAnyReachedFood) return;
  // A snake and its twin share `Combo` and `Boosted`, so they must eat in a deterministic order.
  for (const snake of sortSnakesByPlayer(world, snakes))
    if (hasReachedFood(world, snake)) eatFood(world, snake);
}

export const eatingSystem: System = {
  name: 'eating',
  query: MOVING_SNAKE_QUERY,
  run: runEatingSystem,
};
