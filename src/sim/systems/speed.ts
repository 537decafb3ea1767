import { Body, Boosted, Score, Speed, Target } from '../components.ts';
import { queryEntities, getComponent, hasComponent, type Entity } from '../ecs.ts';
import { hasNoEvents, emitEvent } from '../events.ts';
import { getHeadCell, getScoringSnake } from '../world-accessors.ts';
import { convertSecondsToUs, type System, type World } from '../world.ts';

/** Returns the number of steps of `stepSize` that cover `distance`; 0 if either is <= 0. */
const countSteps = (distance: number, stepSize: number): number =>
  stepSize > 0 ? Math.max(Math.ceil(distance / stepSize), 0) : 0;

/** Derives the `Speed` of `snake` from `Score.apples` or `Body.length`, and from `Boosted`. */
function updateSnakeSpeed(world: World, snake: Entity): void {
  const { rules } = world;
  const scoringSnake = getScoringSnake(world, snake);
  let intervalUs: number;
  let speedUpCount: number;
  if (rules['snake.speed_curve'] === 'steps') {
    const initialIntervalUs = convertSecondsToUs(rules['snake.tick_seconds']);
    const stepUs = convertSecondsToUs(rules['snake.speedup_step_seconds']);
    const minIntervalUs = convertSecondsToUs(rules['snake.minimum_tick_seconds']);
    const earnedSpeedUpCount = Math.floor(
      getComponent(world, scoringSnake, Score).apples / rules['snake.speedup_every_apples'],
    );
    speedUpCount = Math.min(
      earnedSpeedUpCount,
      countSteps(initialIntervalUs - minIntervalUs, stepUs),
    );
    intervalUs = Math.max(initialIntervalUs - speedUpCount * stepUs, minIntervalUs);
  } else {
    const { length } = getComponent(world, snake, Body);
    const baseSpeed = rules['snake.base_cells_per_second'];
    const speedPerSegment = rules['snake.cells_per_second_per_segment'];
    const maxSpeed = rules['snake.maximum_cells_per_second'];
    const clampedLength = Math.min(length, countSteps(maxSpeed - baseSpeed, speedPerSegment));
    speedUpCount = Math.max(clampedLength - rules['snake.start_length'], 0);
    intervalUs = 1e6 / Math.min(baseSpeed + speedPerSegment * length, maxSpeed);
  }
  const boostFactor = hasComponent(world, scoringSnake, Boosted) ? rules['boost.speed_factor'] : 1;
  const snakeSpeed = getComponent(world, snake, Speed);
  snakeSpeed.level = 1 + speedUpCount;
  snakeSpeed.intervalUs = Math.round(intervalUs / boostFactor);
}

/**
 * Multiplies the next move's interval by the integer `factor`. The calling system must be scheduled
 * before `speedSystem`.
 */
export function scaleNextInterval({ time }: World, factor: number): void {
  time.intervalMultiplier *= factor;
}

/**
 * Sets `time.intervalUs` to the minimum `Speed.intervalUs` of `snakes` times
 * `time.intervalMultiplier`. All snakes move simultaneously, so they share one interval.
 */
function applyShortestInterval(world: World, snakes: readonly Entity[]): void {
  for (let i = 0; i < snakes.length; i++) {
    const snakeIntervalUs =
      getComponent(world, snakes[i], Speed).intervalUs * world.time.intervalMultiplier;
    if (i === 0 || snakeIntervalUs < world.time.intervalUs) world.time.intervalUs = snakeIntervalUs;
  }
}

function updateSpeedsAndEmitEvents(world: World, snakes: readonly Entity[]): void {
  for (const snake of snakes) {
    const snakeSpeed = getComponent(world, snake, Speed);
    const previousLevel = snakeSpeed.level;
    updateSnakeSpeed(world, snake);
    if (snakeSpeed.level > previousLevel)
      emitEvent(world, 'spedUp', snake, getHeadCell(world, snake));
  }
}

function runSpeedSystem(world: World, snakes: readonly Entity[]): void {
  // The inputs of `updateSnakeSpeed` change only in a move that emits an event.
  if (!hasNoEvents(world)) updateSpeedsAndEmitEvents(world, snakes);
  applyShortestInterval(world, snakes);
}

export const speedSystem: System = { name: 'speed', query: [Speed, Target], run: runSpeedSystem };

/** Recomputes each `Speed` and `time.intervalUs` between moves, without emitting events. */
export function recomputeSpeeds(world: World): void {
  const snakes = queryEntities(world, speedSystem.query);
  for (const snake of snakes) updateSnakeSpeed(world, snake);
  applyShortestInterval(world, snakes);
}
