import { Combo, Target } from '../components.ts';
import { getComponent, hasComponent, type Entity } from '../ecs.ts';
import { emitEvent } from '../events.ts';
import { getHeadCell } from '../world-accessors.ts';
import type { Rules } from '../rules.ts';
import { convertSecondsToUs, type System, type World } from '../world.ts';

export const isComboEnabled = (rules: Rules): boolean => rules['combo.step_percent'] > 0;

/** Returns the score multiplier, in percent, for an apple eaten at `comboCount`. */
export const getComboPercent = (rules: Rules, comboCount: number): number =>
  Math.min(100 + rules['combo.step_percent'] * comboCount, rules['combo.maximum_percent']);

/** Returns `points` scaled by the multiplier at `comboCount`, rounded down. */
export const applyComboMultiplier = (rules: Rules, comboCount: number, points: number): number =>
  Math.floor((points * getComboPercent(rules, comboCount)) / 100);

/**
 * Returns the simulation time in µs until the `Combo` of `snake` expires; negative after expiry.
 */
export const getComboRemainingUs = (world: World, snake: Entity): number =>
  getComponent(world, snake, Combo).lastAppleUs +
  convertSecondsToUs(world.rules['combo.window_seconds']) -
  world.time.elapsedUs;

/**
 * Increments `Combo.count` and returns `points` scaled by the multiplier before the increment.
 * Returns `points` unchanged if `snake` has no `Combo`.
 */
export function incrementComboAndScalePoints(world: World, snake: Entity, points: number): number {
  if (!hasComponent(world, snake, Combo)) return points;
  const comboState = getComponent(world, snake, Combo);
  comboState.lastAppleUs = world.time.elapsedUs;
  return applyComboMultiplier(world.rules, comboState.count++, points);
}

function runComboSystem(world: World, snakes: readonly Entity[]): void {
  for (const snake of snakes) {
    const comboState = getComponent(world, snake, Combo);
    if (comboState.count === 0 || getComboRemainingUs(world, snake) >= 0) continue;
    comboState.count = 0;
    emitEvent(world, 'comboLost', snake, getHeadCell(world, snake));
  }
}

export const comboSystem: System = { name: 'combo', query: [Combo, Target], run: runComboSystem };
