// `Game`, the public facade for one run's world and schedule.
import * as v from 'valibot';
import { validateRules } from './rules-validation.ts';
import {
  createArgumentError,
  createObjectSchema,
  createStringSchema,
  InputError,
  validateInput,
} from './validation.ts';
import { Boosted, Target, TurnQueue } from './components.ts';
import { convertDirectionToHeading, type Direction } from './directions.ts';
import { getComponent, hasComponent, removeComponent, type Entity } from './ecs.ts';
import { getEventNames, type GameEvent } from './events.ts';
import { initializeWorld } from './setup/world-initialization.ts';
import { MAX_SEED_LENGTH } from './validation-limits.ts';
import { startPositionSchemas, type StartPosition } from './setup/start-position.ts';
import { getPlayerSnake } from './world-accessors.ts';
import { generateSeed, createRandomStream, type Random } from './random.ts';
import type { Rules } from './rules.ts';
import { runMove, createSchedule, type Schedule } from './schedule.ts';
import { createSnapshot, type Snapshot } from './snapshot.ts';
import { enqueueTurn } from './systems/input.ts';
import { recomputeSpeeds } from './systems/speed.ts';
import { createEmptyWorld, type Status, type World } from './world.ts';

export interface GameOptions extends StartPosition {
  /** The seed of all random streams. Generated if both `seed` and `random` are omitted. */
  seed?: string;
  /** A random source for all streams. Mutually exclusive with `seed`. */
  random?: Random;
}

const gameOptionsSchema = createObjectSchema({
  seed: v.optional(createStringSchema(MAX_SEED_LENGTH)),
  random: v.optional(
    v.custom<Random>((value) => typeof value === 'function', 'must be a function'),
  ),
  ...startPositionSchemas,
});

// A class, so that instances share their methods and the JIT compiler optimizes them once.
export class Game {
  readonly rules: Rules;
  /** The provided or generated seed; null if `options.random` was provided. */
  readonly seed: string | null;
  readonly world: World;
  /** Snake entities, indexed by player. */
  readonly snakes: readonly Entity[];
  /**
   * The systems that `step` runs. Mutable, so that the profiler can substitute instrumented
   * systems.
   */
  schedule: Schedule;

  constructor(rules: Rules, options: GameOptions = {}) {
    const { seed, random, ...position } = validateInput(gameOptionsSchema, options, 'options');
    if (random && seed !== undefined) {
      const reason = 'and options.random are mutually exclusive';
      throw new InputError('conflicting-options', 'seed', seed, reason, { subject: 'options' });
    }
    const resolvedSeed = seed ?? generateSeed();
    this.rules = validateRules(rules);
    this.seed = random ? null : resolvedSeed;
    this.world = createEmptyWorld(
      this.rules,
      (streamName) => random ?? createRandomStream(resolvedSeed, streamName),
    );
    initializeWorld(this.world, position);
    this.snakes = Array.from({ length: this.rules.players }, (_, i) =>
      getPlayerSnake(this.world, i),
    );
    this.schedule = createSchedule(this.world);
  }

  get status(): Status {
    return this.world.outcome.status;
  }

  private requireSnake(player: number): Entity {
    const snake = typeof player === 'number' ? this.snakes[player] : undefined;
    if (snake !== undefined) return snake;
    const allowedRange = `an integer from 0 to ${this.snakes.length - 1}`;
    throw createArgumentError('player', player, allowedRange);
  }

  /**
   * Enqueues `direction` for `player`. Returns false if the run has ended, `player` is eliminated
   * or `enqueueTurn` rejects the turn.
   */
  turn(direction: Direction, player = 0): boolean {
    const heading = convertDirectionToHeading(direction);
    const snake = this.requireSnake(player);
    const isEliminated = this.snakes.length > 1 && !hasComponent(this.world, snake, Target);
    return this.status === 'playing' && !isEliminated && enqueueTurn(this.world, snake, heading);
  }

  /**
   * Runs one move and returns the distinct names in `world.events`. Returns `[]`, without a move,
   * if the run has ended.
   */
  step(): readonly GameEvent[] {
    if (this.status === 'playing') runMove(this.world, this.schedule);
    else this.world.events = [];
    return getEventNames(this.world);
  }

  /** Empties the turn queue of `player`. */
  clearTurns(player = 0): void {
    getComponent(this.world, this.requireSnake(player), TurnQueue).count = 0;
  }

  /** Removes `Boosted` from every snake and recomputes speeds. Called when a saved run resumes. */
  dropBoost(): void {
    for (const snake of this.snakes) removeComponent(this.world, snake, Boosted);
    recomputeSpeeds(this.world);
  }

  /** Sets `status` to `'lost'` with cause `'quit'`. No-op unless `status` is `'playing'`. */
  quit(): void {
    if (this.status !== 'playing') return;
    this.world.outcome.status = 'lost';
    this.world.outcome.cause = 'quit';
  }

  snapshot(): Snapshot {
    return createSnapshot(this.world);
  }
}

export const createGame = (rules: Rules, options?: GameOptions): Game => new Game(rules, options);

export function validateGame(game: Game): Game {
  if (game instanceof Game) return game;
  throw createArgumentError('game', game, 'a Game from createGame');
}
