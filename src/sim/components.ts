// Core components. Twist-specific components are defined in each twist's module.
import type { DirectionId } from './directions.ts';
import { defineComponent, type Entity, type Query } from './ecs.ts';
import type { CellId } from './grid.ts';

export const HAZARDS = ['wall', 'body', 'obstacle', 'snake'] as const;
export type Hazard = (typeof HAZARDS)[number];

export const APPLE_KINDS = ['plain', 'boost'] as const;
export type AppleKind = (typeof APPLE_KINDS)[number];

// Board entity components

export const Position = defineComponent<{ cell: CellId }>('Position');

/** A snake whose `Target.cell` is this entity's cell crashes. */
export const Solid = defineComponent('Solid');

/** The effects of eating an entity. `causesGrowth` adds a segment and increments `Score.apples`. */
export interface EdibleData {
  points: number;
  causesGrowth: boolean;
  grantsBoost: boolean;
}

/** An entity that is eaten when a snake's head enters its cell. */
export const Edible = defineComponent<EdibleData>('Edible');

/**
 * An entity that is rendered, announced and listed in snapshots by `kind`. `spawnOrder` and
 * `spawnMove` are the values of `world.itemCount` and `time.moves` when the item spawned.
 */
export const Item = defineComponent<{ kind: string; spawnOrder: number; spawnMove: number }>(
  'Item',
);

/**
 * `needsRespawn` is true from when the apple is created or eaten until it is placed. While no cell
 * is available, the apple has no `Position`.
 */
export const Apple = defineComponent<{ needsRespawn: boolean }>('Apple');

export type ObstacleKind = 'rock' | 'hedge' | 'shrub';
export const Obstacle = defineComponent<{ kind: ObstacleKind; spawnMove: number }>('Obstacle');

/** Occupies all border cells on one `side` of the board. */
export const Wall = defineComponent<{ side: DirectionId }>('Wall');

/** One endpoint of a portal pair. Both endpoints have the same `pairIndex`. */
export const Portal = defineComponent<{ otherEnd: Entity; pairIndex: number }>('Portal');

/**
 * A node in a snake's circular doubly linked list: `next` points towards the tail, and the head's
 * `previous` is the tail, so a move changes no links. `heading` is the direction in which the
 * segment entered its cell.
 */
export const Segment = defineComponent<{
  snake: Entity;
  previous: Entity;
  next: Entity;
  heading: DirectionId;
}>('Segment');

// Snake components

export const Player = defineComponent<{ index: number }>('Player');

/** A snake that mirrors the snake `owner` and adds to its `Score`. */
export const Twin = defineComponent<{ owner: Entity }>('Twin');

export const Body = defineComponent<{ head: Entity; tail: Entity; length: number }>('Body');

/** The snake's heading (`current`), and its heading before the latest move (`previous`). */
export const Heading = defineComponent<{ current: DirectionId; previous: DirectionId }>('Heading');

/** A fixed-capacity FIFO queue of turns. Only the first `count` elements of `turns` are valid. */
export const TurnQueue = defineComponent<{ turns: DirectionId[]; count: number }>('TurnQueue');

/** A snake's proposed move. If `cell` is `NULL_CELL`, the snake does not move. */
export const Target = defineComponent<{
  cell: CellId;
  /** The entity on `cell`, or `NULL_ENTITY`. */
  occupant: Entity;
  /** The hazard on `cell`, or null. Ignores other snakes that target the same cell. */
  hazard: Hazard | null;
  /** The final collision result, including contested cells; null if the move is safe. */
  crashCause: Hazard | null;
}>('Target');

/**
 * The result of the latest move. `vacatedCell` and `vacatedHeading` are the tail segment's cell and
 * heading before the snake last moved.
 */
export const LastMove = defineComponent<{
  hasMoved: boolean;
  hasGrown: boolean;
  vacatedCell: CellId;
  vacatedHeading: DirectionId;
}>('LastMove');

export const Speed = defineComponent<{ level: number; intervalUs: number }>('Speed');

export const Score = defineComponent<{ points: number; apples: number }>('Score');

export const Combo = defineComponent<{ count: number; lastAppleUs: number }>('Combo');

export const Boosted = defineComponent('Boosted');

/** The hazard that the snake hit (`cause`) and the `cell` that it targeted. */
export const Crashed = defineComponent<{ cause: Hazard; cell: CellId }>('Crashed');

// Shared queries

/** Snakes that have not been eliminated. Elimination removes `Target`. */
export const MOVING_SNAKE_QUERY: Query = [Body, Heading, Target];
export const PLAYER_QUERY: Query = [Player];
export const APPLE_QUERY: Query = [Apple];
