import { InputError } from '../sim/validation.ts';
import { Boosted, Heading, Score } from '../sim/components.ts';
import { DIRECTIONS } from '../sim/directions.ts';
import { getComponent, hasComponent } from '../sim/ecs.ts';
import type { GameEvent } from '../sim/events.ts';
import { Game } from '../sim/game.ts';
import { getNextHeading, getSimulationTime, getQueuedTurns } from '../sim/world-accessors.ts';
import type { Rules } from '../sim/rules.ts';
import {
  RECORD_FORMAT,
  MAX_RECORD_MOVES,
  createRecordSummary,
  RECORD_VERSION,
  type RunRecord,
  type PlayerInputLog,
} from './record-format.ts';
import { encodeTurns, packTurn, type PackedTurn } from './turn-encoding.ts';

/** Apple counts at which split times are recorded. */
export const SPLIT_APPLE_COUNTS: readonly number[] = [25, 50, 100];

/** A `Game` that logs every applied turn, from any input source, and can produce a `RunRecord`. */
export class RecordedGame extends Game {
  declare readonly seed: string;
  /** Applied turns, indexed by player. */
  readonly turns: PackedTurn[][] = this.snakes.map(() => []);
  readonly boostDrops: number[] = [];
  /** Elapsed simulation time in µs at which player 0 reached each of `SPLIT_APPLE_COUNTS`. */
  readonly splitsUs: number[] = [];
  /** Set when the system schedule is altered, after which `turns` do not reproduce the run. */
  isModified = false;
  // Per player: the encoding of the first `count` turns, so that each save encodes only new turns.
  private readonly encodedTurnCaches = this.snakes.map(() => ({ text: '', count: 0 }));

  override step(): readonly GameEvent[] {
    const { world, snakes, splitsUs } = this;
    if (this.status === 'playing' && getSimulationTime(world).moves < MAX_RECORD_MOVES)
      this.recordTurns();
    const events = super.step();
    if (
      events.length > 0 &&
      getComponent(world, snakes[0], Score).apples >= SPLIT_APPLE_COUNTS[splitsUs.length]
    ) {
      splitsUs.push(getSimulationTime(world).elapsedUs);
    }
    return events;
  }

  /**
   * Appends each player's pending turn to `turns`. Must run before `super.step`, because a twist
   * can overwrite `Heading` during the move.
   */
  private recordTurns(): void {
    const { world, snakes } = this;
    for (let player = 0; player < snakes.length; player++) {
      const heading = getNextHeading(world, snakes[player]);
      if (heading === getComponent(world, snakes[player], Heading).current) continue;
      this.turns[player].push(packTurn(getSimulationTime(world).moves + 1, heading));
    }
  }

  override dropBoost(): void {
    const { world, snakes } = this;
    if (snakes.some((snake) => hasComponent(world, snake, Boosted)))
      this.boostDrops.push(getSimulationTime(world).moves);
    super.dropBoost();
  }

  private createInputLog(player: number): PlayerInputLog {
    const cache = this.encodedTurnCaches[player];
    cache.text += encodeTurns(this.turns[player], cache.count);
    cache.count = this.turns[player].length;
    const queuedTurns =
      this.status === 'playing' ? getQueuedTurns(this.world, this.snakes[player]) : [];
    return { turns: cache.text, queued: queuedTurns.map((heading) => DIRECTIONS[heading]) };
  }

  record(): RunRecord {
    const { moves } = getSimulationTime(this.world);
    if (moves > MAX_RECORD_MOVES) {
      const reason = `(${moves}) must be <= ${MAX_RECORD_MOVES} to create a record`;
      throw new InputError('too-many-moves', 'moves', moves, reason, { limit: MAX_RECORD_MOVES });
    }
    const [firstInputLog, ...others] = this.snakes.map((_, player) => this.createInputLog(player));
    return {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      rules: this.rules,
      seed: this.seed,
      ...firstInputLog,
      others,
      boostDrops: [...this.boostDrops],
      end: createRecordSummary(this.world),
    };
  }
}

/** Throws an `InputError` for any option except `seed`, because a record stores no other option. */
export function createRecordedGame(rules: Rules, options: { seed?: string } = {}): RecordedGame {
  const unsupportedOption = Object.keys(options ?? {}).find((name) => name !== 'seed');
  if (unsupportedOption) {
    const reason = 'is not supported by createRecordedGame; expected only seed';
    throw new InputError(
      'unknown-field',
      unsupportedOption,
      Reflect.get(Object(options), unsupportedOption),
      reason,
      {
        subject: 'options',
        allowed: 'seed',
      },
    );
  }
  return new RecordedGame(rules, options);
}

/** Returns null if `game` is not a `RecordedGame`, is modified, or exceeds `MAX_RECORD_MOVES`. */
export const tryCreateRecord = (game: Game): RunRecord | null =>
  game instanceof RecordedGame &&
  !game.isModified &&
  getSimulationTime(game.world).moves <= MAX_RECORD_MOVES
    ? game.record()
    : null;
