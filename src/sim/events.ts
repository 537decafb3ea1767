// Simulation events. Systems append to `world.events`; recording, sound and effects read it after
// the move.
import type { Entity } from './ecs.ts';
import type { CellId } from './grid.ts';
import type { World } from './world.ts';

/** All event names, in the order in which `Game.step` returns them. */
const EVENT_NAMES = [
  'ate',
  'boosted',
  'took',
  'spedUp',
  'comboLost',
  'waited',
  'burrowed',
  'swapped',
  'unlocked',
  'flew',
  'planted',
  'appeared',
  'vanished',
  'crashed',
  'won',
  'drawn',
] as const;

export type GameEvent = (typeof EVENT_NAMES)[number];

export interface WorldEvent {
  readonly name: GameEvent;
  /**
   * The snake that caused the event, or else the affected item or obstacle; `NULL_ENTITY` for
   * `'drawn'`.
   */
  readonly entity: Entity;
  readonly cell: CellId;
  readonly points: number;
  /** The `Item.kind` for `'ate'`, `'took'`, `'appeared'` and `'vanished'`; otherwise null. */
  readonly itemKind: string | null;
}

export function emitEvent(
  world: World,
  name: GameEvent,
  entity: Entity,
  cell: CellId,
  { points = 0, itemKind = null }: Partial<Pick<WorldEvent, 'points' | 'itemKind'>> = {},
): void {
  world.events.push({ name, entity, cell, points, itemKind });
}

export const hasNoEvents = (world: World): boolean => world.events.length === 0;

const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

/** Returns the distinct names in `world.events`, in `EVENT_NAMES` order. */
export function getEventNames({ events }: World): readonly GameEvent[] {
  if (events.length === 0) return NO_EVENTS;
  return [...new Set(events.map(({ name }) => name))].sort(
    (a, b) => EVENT_NAMES.indexOf(a) - EVENT_NAMES.indexOf(b),
  );
}
