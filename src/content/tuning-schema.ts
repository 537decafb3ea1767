// Schema and parser for the sections of tuning.json: `defaults`, and one section per mode.
import * as v from 'valibot';
import { validateRules } from '../sim/rules-validation.ts';
import {
  attachConstraint,
  createNumberSchema,
  validateInput,
  truncateText,
} from '../sim/validation.ts';
import {
  InputError,
  createEnumSchema,
  createStringSchema,
  createIntegerSchema,
} from '../sim/validation.ts';
import { MAX_APPLES, MAX_CELLS, MAX_BOARD_SIDE } from '../sim/validation-limits.ts';
import { TAIL_RULES, createTuningSchema, type Rules } from '../sim/rules.ts';

export interface Mode {
  /** Display name in the menu. */
  name: string;
  description: string;
  /** Default theme, used unless the player selects one. */
  theme: 'garden' | 'lcd';
  /** The mode's rules with default options. */
  rules: Rules;
}

const modeSectionSchema = createTuningSchema({
  'menu.name': v.optional(createStringSchema(24)),
  'menu.description': createStringSchema(80),
  'menu.theme': createEnumSchema(['garden', 'lcd']),
  'garden.size': createIntegerSchema(2, MAX_BOARD_SIDE),
  'snake.tail': createEnumSchema(TAIL_RULES),
});

/** Keys that are independent of mode and run, and are therefore valid only in `defaults`. */
const sharedEntries = {
  'versus.size': createIntegerSchema(7, MAX_BOARD_SIDE),
  'versus.large_size': createIntegerSchema(9, MAX_BOARD_SIDE),
  'versus.apple_count': createIntegerSchema(1, MAX_APPLES),
  'versus.wins': createIntegerSchema(1, 9),
  'stars.two': createNumberSchema(1, 10),
  'stars.three': createNumberSchema(1, 10),
  'daily.goal': createIntegerSchema(1, MAX_CELLS),
};
const sharedTuningSchema = attachConstraint(v.object(sharedEntries), {
  type: 'object',
  entries: sharedEntries,
});

export type SharedTuning = v.InferOutput<typeof sharedTuningSchema>;

const plainObjectSchema = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be a JSON object',
);

function parseMode(mode: string, input: unknown, defaults: object): Mode {
  const errorPrefix = `tuning.json, mode ${truncateText(mode)}`;
  if (!/^[a-z][a-z\d_-]{0,39}$/.test(mode)) {
    const reason = 'must be 1 to 40 characters of a-z, 0-9, - and _, starting with a letter';
    throw new InputError('invalid-value', 'name', mode, reason, { subject: errorPrefix });
  }
  if (['constructor', 'prototype'].includes(mode)) {
    const reason = `'${mode}' is a reserved JavaScript property name`;
    throw new InputError('invalid-value', 'name', mode, reason, { subject: errorPrefix });
  }
  const section = validateInput(plainObjectSchema, input, errorPrefix);
  const isInheritedKey = (key: string | null): boolean =>
    key !== null && key in defaults && !(key in section);
  const getErrorPrefix = (key: string | null): string =>
    isInheritedKey(key) ? `${errorPrefix} (from defaults)` : errorPrefix;
  const {
    'menu.name': name = mode[0].toUpperCase() + mode.slice(1),
    'menu.description': description,
    'menu.theme': theme,
    'garden.size': size,
    'snake.tail': tail,
    ...tuningValues
  } = validateInput(modeSectionSchema, { ...defaults, ...section }, getErrorPrefix);
  if (tuningValues['snake.start_length'] > size) {
    const length = tuningValues['snake.start_length'];
    const reason = `(${length}) must be <= garden.size (${size})`;
    throw new InputError('invalid-value', 'snake.start_length', length, reason, {
      subject: errorPrefix,
      limit: size,
    });
  }
  const options = { width: size, height: size, wrap: false, obstacles: false, tail, pace: 1 };
  return { name, description, theme, rules: validateRules({ mode, ...options, ...tuningValues }) };
}

/**
 * Returns the modes, in file order, and the shared values. Throws an `InputError` that names the
 * mode, the key and the allowed values.
 */
export function parseTuningSections(json: unknown): {
  modes: Map<string, Mode>;
  shared: SharedTuning;
} {
  const { defaults: defaultsInput = {}, ...modeSections } = validateInput(
    plainObjectSchema,
    json,
    'tuning.json',
  );
  const defaults = validateInput(plainObjectSchema, defaultsInput, 'tuning.json, defaults');
  const modeDefaults = Object.fromEntries(
    Object.entries(defaults).filter(([key]) => !Object.hasOwn(sharedTuningSchema.entries, key)),
  );
  const modes = new Map(
    Object.entries(modeSections).map(([mode, section]) => [
      mode,
      parseMode(mode, section, modeDefaults),
    ]),
  );
  if (modes.size === 0) {
    throw new InputError('invalid-value', 'tuning.json', json, 'has 0 modes; expected at least 1');
  }
  return { modes, shared: validateInput(sharedTuningSchema, defaults, 'tuning.json, defaults') };
}
