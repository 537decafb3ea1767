// Schemas and types for `Rules`, the complete configuration of a run. Dotted keys have the same
// names as in tuning.json.
import * as v from 'valibot';
import {
  attachConstraint,
  booleanSchema,
  createCrossFieldValidation,
  createEnumSchema,
  createIntegerSchema,
  createNumberSchema,
  createObjectSchema,
  createStringSchema,
  formatReceivedValue,
  isJsonEqual,
} from './validation.ts';
import { DIRECTIONS } from './directions.ts';
import { validateLevel, type Level } from './level.ts';
import {
  MAX_APPLES,
  MAX_CELLS,
  MAX_PLAYERS,
  MAX_BOARD_SIDE,
  MAX_TURN_QUEUE_LENGTH,
} from './validation-limits.ts';
import { twistListSchema } from './twist-list-schema.ts';
import { TWIST_NAMES } from './twists/index.ts';

export const TAIL_RULES = ['vacates', 'solid'] as const;
export const PACES = [0.5, 1, 1.5, 2, 'step'] as const;

/** Schemas of `Options`, the rules that a caller can set per run. */
export const optionSchemas = {
  width: createIntegerSchema(1, MAX_BOARD_SIDE),
  height: createIntegerSchema(1, MAX_BOARD_SIDE),
  wrap: booleanSchema,
  obstacles: booleanSchema,
  tail: createEnumSchema(TAIL_RULES),
  pace: createEnumSchema(PACES),
  appleCount: createIntegerSchema(1, MAX_APPLES),
  twists: twistListSchema,
  goal: v.nullable(createIntegerSchema(1, MAX_CELLS)),
  level: v.nullable(v.pipe(v.unknown(), v.transform<unknown, Level>(validateLevel))),
  players: createIntegerSchema(1, MAX_PLAYERS),
  /** Rotates the start positions: player `i` uses start `(i + startShift) % players`. */
  startShift: createIntegerSchema(0, MAX_PLAYERS - 1),
};

/**
 * Schemas of the options that `Rules` input may omit. The defaults are one player and one apple,
 * with no twists, goal or level.
 */
const optionalOptionSchemas = {
  appleCount: v.optional(optionSchemas.appleCount, 1),
  twists: v.optional(optionSchemas.twists, []),
  goal: v.optional(optionSchemas.goal, null),
  level: v.optional(optionSchemas.level, null),
  players: v.optional(optionSchemas.players, 1),
  startShift: v.optional(optionSchemas.startShift, 0),
};

// A new key needs a default that never changes, so that records and scores stored without it still
// load. A key prefixed with a twist's name applies only while that twist is enabled, and one
// prefixed with `versus` only if `players > 1`.
const tuningSchemas = {
  'snake.start_at': createEnumSchema(['centre', 'corner']),
  'snake.start_direction': createEnumSchema(DIRECTIONS),
  'snake.start_length': createIntegerSchema(1, MAX_BOARD_SIDE),
  'snake.turn_queue': createIntegerSchema(1, MAX_TURN_QUEUE_LENGTH),
  'apple.points': createIntegerSchema(1, 1000),
  'apple.minimum_distance': v.optional(createIntegerSchema(0, 2 * MAX_BOARD_SIDE), 0),
  'boost.chance': v.optional(createNumberSchema(0, 1), 0),
  'boost.points': v.optional(createIntegerSchema(1, 1000), 1),
  'boost.speed_factor': v.optional(createNumberSchema(1, 4), 1),
  'combo.step_percent': v.optional(createIntegerSchema(0, 1000), 0),
  'combo.maximum_percent': v.optional(createIntegerSchema(100, 1000), 100),
  'combo.window_seconds': v.optional(createNumberSchema(0, 600), 0),
  'obstacles.share': createNumberSchema(0, 0.3),
  'obstacles.clear_ahead': createIntegerSchema(0, MAX_BOARD_SIDE),
  'shrubs.every_apples': v.optional(createIntegerSchema(1, 100), 2),
  'shrubs.head_distance': v.optional(createIntegerSchema(1, 8), 3),
  'portals.pairs': v.optional(createIntegerSchema(1, 2), 2),
  'key.head_distance': v.optional(createIntegerSchema(1, 8), 3),
  'winged.every_moves': v.optional(createIntegerSchema(2, 100), 3),
  'swap.slow_factor': v.optional(createIntegerSchema(1, 10), 2),
  'beetle.every_apples': v.optional(createIntegerSchema(1, 100), 5),
  'beetle.worth_apples': v.optional(createIntegerSchema(1, 100), 5),
  'beetle.stay_factor': v.optional(createNumberSchema(0.1, 10), 1),
  'versus.apples': v.optional(createIntegerSchema(1, MAX_CELLS), 20),
  'versus.move_limit': v.optional(createIntegerSchema(1, 100_000), 600),
};

const stepsCurveSchemas = {
  'snake.speed_curve': v.literal('steps'),
  'snake.tick_seconds': createNumberSchema(0.01, 10),
  'snake.speedup_every_apples': createIntegerSchema(1, MAX_CELLS),
  'snake.speedup_step_seconds': createNumberSchema(0, 10),
  'snake.minimum_tick_seconds': createNumberSchema(0.01, 10),
};

const lengthCurveSchemas = {
  'snake.speed_curve': v.literal('length'),
  'snake.base_cells_per_second': createNumberSchema(0.1, 100),
  'snake.cells_per_second_per_segment': createNumberSchema(0, 100),
  'snake.maximum_cells_per_second': createNumberSchema(0.1, 100),
};

type InferEntries<T extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<T, undefined>>;

export type TuningValues = InferEntries<typeof tuningSchemas> &
  (InferEntries<typeof stepsCurveSchemas> | InferEntries<typeof lengthCurveSchemas>);
export type Options = InferEntries<typeof optionSchemas>;
export type Rules = { mode: string } & Options & TuningValues;
export type Pace = Options['pace'];

/** Creates a schema for `extraEntries`, the tuning keys and the keys of either speed curve. */
export function createTuningSchema<T extends v.ObjectEntries>(
  extraEntries: T,
): v.GenericSchema<unknown, InferEntries<T> & TuningValues> {
  const speedCurveSchema = v.variant(
    'snake.speed_curve',
    [
      createObjectSchema({ ...(extraEntries as object), ...tuningSchemas, ...stepsCurveSchemas }),
      createObjectSchema({ ...(extraEntries as object), ...tuningSchemas, ...lengthCurveSchemas }),
    ],
    ({ path }) => (path ? 'must be one of steps, length' : 'must be an object'),
  );
  attachConstraint(speedCurveSchema, { type: 'enum', choices: ['steps', 'length'] });
  const minimumTickValidation = createCrossFieldValidation<TuningValues>(
    'snake.minimum_tick_seconds',
    { type: 'tick-order' },
    (values) =>
      values['snake.speed_curve'] === 'length' ||
      values['snake.minimum_tick_seconds'] <= values['snake.tick_seconds'],
    (values: Record<string, unknown>) =>
      `(${formatReceivedValue(values['snake.minimum_tick_seconds'])}) must be <= snake.tick_seconds (${formatReceivedValue(values['snake.tick_seconds'])})`,
  );
  return v.pipe(speedCurveSchema, minimumTickValidation) as v.GenericSchema<
    unknown,
    InferEntries<T> & TuningValues
  >;
}

export const rulesSchema: v.GenericSchema<unknown, Rules> = createTuningSchema({
  mode: createStringSchema(40),
  ...optionSchemas,
  ...optionalOptionSchemas,
});

const DEFAULT_RULE_VALUES: Record<string, unknown> = v.getDefaults(
  v.object({ ...optionalOptionSchemas, ...tuningSchemas }),
);

function isRuleActive({ twists, players }: Rules, key: string): boolean {
  const feature = key.split('.')[0];
  if (feature === 'versus') return players > 1;
  return TWIST_NAMES.every((name) => name !== feature || twists.includes(name));
}

/**
 * Returns `rules` without the keys of disabled features (see `isRuleActive`). Validating the result
 * gives equivalent rules.
 */
export const getActiveRules = (rules: Rules): Partial<Rules> =>
  Object.fromEntries(Object.entries(rules).filter(([key]) => isRuleActive(rules, key)));

/**
 * Returns the `[key, value]` entries of `getActiveRules(rules)` that differ from
 * `DEFAULT_RULE_VALUES`. These entries identify a rule set.
 */
export const getNonDefaultRuleEntries = (rules: Rules): [string, unknown][] =>
  Object.entries(getActiveRules(rules)).filter(
    ([key, value]) => !isJsonEqual(value, DEFAULT_RULE_VALUES[key]),
  );
