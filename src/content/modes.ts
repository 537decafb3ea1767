import * as v from 'valibot';
import tuning from '../../tuning.json' with { type: 'json' };
import { validateRules } from '../sim/rules-validation.ts';
import {
  createEnumSchema,
  createObjectSchema,
  isJsonEqual,
  validateInput,
} from '../sim/validation.ts';
import { getNonDefaultRuleEntries, optionSchemas, type Options, type Rules } from '../sim/rules.ts';
import { parseTuningSections, type Mode } from './tuning-schema.ts';

const { modes, shared } = parseTuningSections(tuning);

export const MODES: ReadonlyMap<string, Mode> = modes;
/** Mode names in tuning.json order. Index 0 is the default mode. */
export const MODE_NAMES: readonly string[] = [...MODES.keys()];

/** Default match settings. `largeSize` is the board side for three or four players. */
export const VERSUS_DEFAULTS = {
  size: shared['versus.size'],
  largeSize: shared['versus.large_size'],
  appleCount: shared['versus.apple_count'],
  wins: shared['versus.wins'],
};
/** Maximum ratios of moves to par that earn two and three stars. */
export const STAR_PAR_FACTORS = { two: shared['stars.two'], three: shared['stars.three'] };
export const DAILY_GOAL = shared['daily.goal'];

export const optionsSchema = v.partial(createObjectSchema(optionSchemas));

/** Returns the options implied by `level`, with its twists appended to `twists`. */
function getLevelOptions({ level, twists = [] }: Partial<Options>): Partial<Options> {
  if (!level) return {};
  const { map, name: _, ...levelOptions } = level;
  return {
    ...levelOptions,
    width: map[0].length,
    height: map.length,
    twists: [...twists, ...(levelOptions.twists ?? [])],
  };
}

/**
 * Returns validated rules. `options` override the level's options, which override `baseRules`.
 * Twists from `options` and the level are merged.
 */
export function applyOptions(baseRules: Rules, options: Partial<Options>): Rules {
  const entries = Object.entries(validateInput(optionsSchema, options, 'options'));
  const providedOptions: Partial<Options> = Object.fromEntries(
    entries.filter(([, value]) => value !== undefined),
  );
  const { twists = providedOptions.twists ?? baseRules.twists, ...levelOptions } =
    getLevelOptions(providedOptions);
  return validateRules({ ...baseRules, ...levelOptions, ...providedOptions, twists });
}

/** Returns the validated rules of `mode`, overridden by `options`. */
export const rulesFor = (mode: string = MODE_NAMES[0], options: Partial<Options> = {}): Rules =>
  applyOptions(
    MODES.get(validateInput(createEnumSchema(MODE_NAMES), mode, 'mode'))!.rules,
    options,
  );

/**
 * Returns the options of `rules` that differ from the defaults of `rules.mode` and `rules.level`.
 */
export function getNonDefaultOptions(rules: Rules): Partial<Options> {
  const baseRules = { ...MODES.get(rules.mode)?.rules, ...getLevelOptions({ level: rules.level }) };
  const names = Object.keys(optionSchemas) as (keyof Options)[];
  const changedNames = names.filter((name) => !isJsonEqual(rules[name], baseRules[name]));
  return Object.fromEntries(changedNames.map((name) => [name, rules[name]]));
}

/**
 * Whether `a` and `b` have the same active, non-default entries. The JSON comparison relies on the
 * canonical key order from `validateRules`.
 */
export const areRulesEqual = (a: Rules, b: Rules): boolean =>
  a === b || isJsonEqual(getNonDefaultRuleEntries(a), getNonDefaultRuleEntries(b));

/** Whether `rules` equal those that the current tuning.json produces for their mode and options. */
export function matchesCurrentTuning(rules: Rules): boolean {
  const baseRules = MODES.get(rules.mode)?.rules;
  const options = Object.keys(optionSchemas).map((name) => [name, rules[name as keyof Options]]);
  return (
    baseRules !== undefined &&
    areRulesEqual(rules, { ...baseRules, ...Object.fromEntries(options) })
  );
}
