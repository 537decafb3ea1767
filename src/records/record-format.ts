// The record format, shared by saves, replays, ghosts and shared runs.
import * as v from 'valibot';
import { parseJson } from '../content/json-parsing.ts';
import { validateRules } from '../sim/rules-validation.ts';
import { attachConstraint, validateInput, createArgumentError } from '../sim/validation.ts';
import {
  createCrossFieldValidation,
  createObjectSchema,
  InputError,
  createEnumSchema,
  createStringSchema,
  createIntegerSchema,
} from '../sim/validation.ts';
import { DIRECTIONS, type Direction } from '../sim/directions.ts';
import {
  MAX_CELLS,
  MAX_PLAYERS,
  MAX_SEED_LENGTH,
  MAX_TURN_QUEUE_LENGTH,
} from '../sim/validation-limits.ts';
import { getOutcome, getSimulationTime, getPlayerStats } from '../sim/world-accessors.ts';
import { getActiveRules, type Rules } from '../sim/rules.ts';
import { CAUSES, STATUSES, type Cause, type Status, type World } from '../sim/world.ts';
import { isEncodedTurns } from './turn-encoding.ts';

export const RECORD_FORMAT = 'garden-snake';
export const RECORD_VERSION = 2;
export const MAX_RECORD_MOVES = 5_000_000;
/** Size limit of a serialized record. Fits `MAX_RECORD_MOVES` turns at one character per move. */
export const MAX_RECORD_BYTES = 6_000_000;

/** Final state of a run. `score` and `length` are those of player 0. */
export interface RecordSummary {
  status: Status;
  cause: Cause | null;
  moves: number;
  score: number;
  length: number;
  timeUs: number;
  /** Winning player's index, or null if there is none. Present only in multiplayer records. */
  winner?: number | null;
}

/** One player's recorded input. */
export interface PlayerInputLog {
  /** Applied turns, in the format of turn-encoding.ts. */
  turns: string;
  /** Contents of the turn queue when an unfinished run was recorded. */
  queued: Direction[];
}

/** The inherited `turns` and `queued` are those of player 0. */
export interface RunRecord extends PlayerInputLog {
  format: typeof RECORD_FORMAT;
  version: typeof RECORD_VERSION;
  rules: Rules;
  seed: string;
  /** Input logs of players 1 and above. */
  others: PlayerInputLog[];
  /** Move counts at which resuming from a save removed an active boost. */
  boostDrops: number[];
  /** Expected result of simulating the record. */
  end: RecordSummary;
}

export const nonNegativeIntegerSchema = createIntegerSchema(0, Number.MAX_SAFE_INTEGER);

/** Schema for nested rules. Invalid rules throw the `InputError` of `validateRules`. */
export const validatedRulesSchema = v.pipe(v.unknown(), v.transform(validateRules));

const createBoundedArraySchema = <T>(
  itemSchema: v.GenericSchema<unknown, T>,
  maxLength: number,
): v.GenericSchema<unknown, T[]> =>
  v.pipe(
    attachConstraint(
      v.custom<unknown[]>(
        (value) => Array.isArray(value) && value.length <= maxLength,
        `must be an array of at most ${maxLength} items`,
      ),
      { type: 'array', maxLength },
    ),
    v.array(itemSchema),
  );

const inputLogEntries = {
  turns: v.pipe(
    createStringSchema(MAX_RECORD_MOVES),
    attachConstraint(
      v.custom<string>((turns) => isEncodedTurns(turns as string), 'must be a valid turn encoding'),
      { type: 'turns' },
    ),
  ),
  queued: createBoundedArraySchema(createEnumSchema(DIRECTIONS), MAX_TURN_QUEUE_LENGTH),
};

export const recordSchema: v.GenericSchema<unknown, RunRecord> = v.pipe(
  createObjectSchema({
    format: v.literal(RECORD_FORMAT),
    // Version 2 only adds fields, and their defaults are correct for every version 1 record.
    version: v.pipe(
      createEnumSchema<number[]>([1, RECORD_VERSION]),
      v.transform((): typeof RECORD_VERSION => RECORD_VERSION),
    ),
    rules: validatedRulesSchema,
    seed: createStringSchema(MAX_SEED_LENGTH),
    ...inputLogEntries,
    others: v.optional(
      createBoundedArraySchema(createObjectSchema(inputLogEntries), MAX_PLAYERS - 1),
      () => [],
    ),
    boostDrops: createBoundedArraySchema(createIntegerSchema(0, MAX_RECORD_MOVES), MAX_CELLS),
    end: createObjectSchema({
      status: createEnumSchema(STATUSES),
      cause: v.nullable(createEnumSchema(CAUSES)),
      moves: createIntegerSchema(0, MAX_RECORD_MOVES),
      score: nonNegativeIntegerSchema,
      length: createIntegerSchema(1, MAX_CELLS),
      timeUs: nonNegativeIntegerSchema,
      winner: v.optional(v.nullable(createIntegerSchema(0, MAX_PLAYERS - 1))),
    }),
  }),
  createCrossFieldValidation<RunRecord>(
    'others',
    { type: 'turns-per-player' },
    ({ rules, others }) => others.length === rules.players - 1,
    ({ rules, others }) =>
      `has ${others.length} entries; expected rules.players - 1 (${rules.players - 1})`,
  ),
);

export function createRecordSummary(world: World): RecordSummary {
  const { status, cause, winner } = getOutcome(world);
  const { score, length } = getPlayerStats(world);
  const { moves, elapsedUs: timeUs } = getSimulationTime(world);
  const summary = { status, cause, moves, score, length, timeUs };
  return world.rules.players > 1 ? { ...summary, winner } : summary;
}

export function validateRecordSize(byteCount: number): void {
  if (byteCount > MAX_RECORD_BYTES) {
    const reason = `size (${byteCount}) must be <= ${MAX_RECORD_BYTES} bytes`;
    throw new InputError('record-too-large', 'record', byteCount, reason, {
      limit: MAX_RECORD_BYTES,
    });
  }
}

/** Validates the structure of `data`. Only `verifyRecord` checks `end` against a simulation. */
export function validateRecord(data: unknown): RunRecord {
  if (!v.is(v.object({ format: v.literal(RECORD_FORMAT), version: v.number() }), data)) {
    const reason = `must be an object with format '${RECORD_FORMAT}' and a numeric version`;
    throw new InputError('record-wrong-format', 'record', data, reason);
  }
  if (data.version > RECORD_VERSION) {
    const reason = `version (${data.version}) must be <= ${RECORD_VERSION}`;
    throw new InputError('record-version-unsupported', 'record', data.version, reason, {
      limit: RECORD_VERSION,
    });
  }
  try {
    return validateInput(recordSchema, data, 'record');
  } catch (error) {
    const reason = `is invalid: ${(error as Error).message}`;
    throw new InputError('record-invalid', 'record', data, reason, { cause: error });
  }
}

/** Schema for a nested record. An invalid record throws the `InputError` of `validateRecord`. */
export const validatedRecordSchema = v.pipe(v.unknown(), v.transform(validateRecord));

export function writeRecord(record: RunRecord): string {
  const validated = validateRecord(record);
  return JSON.stringify({ ...validated, rules: getActiveRules(validated.rules) });
}

export function readRecord(source: string): RunRecord {
  if (typeof source !== 'string') throw createArgumentError('source', source, 'a string');
  validateRecordSize(source.length);
  return validateRecord(
    parseJson(source, 'record', () =>
      source.includes(`"${RECORD_FORMAT}"`) ? 'record-truncated' : 'record-not-json',
    ),
  );
}
