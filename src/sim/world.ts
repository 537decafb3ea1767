// The state of one run: its entities and shared resources.
import { observe, onAdd, onRemove, Or } from 'bitecs';
import { Edible, HAZARDS, Portal, Position, Solid } from './components.ts';
import { createEcs, getComponent, type Ecs, type Entity, type Query } from './ecs.ts';
import type { WorldEvent } from './events.ts';
import { createGrid, occupyCell, vacateCell, type Grid } from './grid.ts';
import type { Random } from './random.ts';
import type { Rules } from './rules.ts';

export const STATUSES = ['playing', 'won', 'lost'] as const;
export const CAUSES = [...HAZARDS, 'quit'] as const;
export type Status = (typeof STATUSES)[number];
export type Cause = (typeof CAUSES)[number];

export interface SimulationTime {
  moves: number;
  elapsedUs: number;
  /** The duration of the next move, which `runMove` adds to `elapsedUs`. */
  intervalUs: number;
  /** The factor applied to the base interval in `intervalUs`. Reset to 1 as each move starts. */
  intervalMultiplier: number;
}

export interface Outcome {
  status: Status;
  /** Player 0's crash cause, `'quit'` after `Game.quit`, or otherwise null. */
  cause: Cause | null;
  winner: number | null;
}

export interface World extends Ecs {
  readonly rules: Rules;
  readonly grid: Grid;
  /**
   * Returns the random stream `streamName`, which is created on first use. With a seed, streams are
   * independent: consuming one does not advance another.
   */
  readonly getRandomStream: (streamName: string) => Random;
  readonly time: SimulationTime;
  readonly outcome: Outcome;
  /** The events emitted during the latest move. */
  events: WorldEvent[];
  /** The number of items spawned so far, used as the next `Item.spawnOrder`. */
  itemCount: number;
}

export interface System {
  readonly name: string;
  readonly query: Query;
  /** `entities` is the live result of `query`. */
  readonly run: (world: World, entities: readonly Entity[]) => void;
}

/** Entities that occupy a cell. Observers of this query keep `grid.occupants` in sync. */
const OCCUPANT_QUERY = [Position, Or(Solid, Edible, Portal)];

export function createEmptyWorld(rules: Rules, createStream: World['getRandomStream']): World {
  const streams: Partial<Record<string, Random>> = {};
  const grid = createGrid(rules);
  const world = createEcs<Omit<World, keyof Ecs>>({
    rules,
    grid,
    getRandomStream: (streamName) => (streams[streamName] ??= createStream(streamName)),
    time: { moves: 0, elapsedUs: 0, intervalUs: 0, intervalMultiplier: 1 },
    outcome: { status: 'playing', cause: null, winner: null },
    events: [],
    itemCount: 0,
  });
  observe(world, onAdd(...OCCUPANT_QUERY), (entity) =>
    occupyCell(grid, getComponent(world, entity, Position).cell, entity),
  );
  observe(world, onRemove(...OCCUPANT_QUERY), (entity) =>
    vacateCell(grid, getComponent(world, entity, Position).cell, entity),
  );
  return world;
}

/** Time is stored as integer microseconds, so sums are identical in every JavaScript engine. */
export const convertSecondsToUs = (seconds: number): number => Math.round(seconds * 1e6);
