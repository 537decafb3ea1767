// Parses and formats the URL parameters: the game, the routed dialog (`open`) and the dev overlay
// (`dev`).
import * as v from 'valibot';
import { getNonDefaultOptions, MODE_NAMES, rulesFor } from '../../content/modes.ts';
import { formatReceivedValue, InputError } from '../../sim/validation.ts';
import { MAX_APPLES, MAX_SEED_LENGTH, MAX_BOARD_SIDE } from '../../sim/validation-limits.ts';
import { PACES, TAIL_RULES, type Options, type Rules } from '../../sim/rules.ts';
import { TWIST_NAMES } from '../../sim/twists/index.ts';
import type { GameSelection } from '../model/game-selection.ts';
import type { Notice } from '../notices.ts';
import type { Run } from '../model/run.ts';
import { ROUTED_DIALOGS, getPlayerRun, findSharedRunState, type SessionState } from '../state.ts';

export interface UrlState {
  /** Null when the URL has no `mode`, `seed` or option parameter. */
  selection: GameSelection | null;
  seed: string | null;
  /** The `garden` parameter, which is the seed of a daily or a Trail garden; null if absent. */
  gardenSeed: string | null;
  routedDialog: (typeof ROUTED_DIALOGS)[number] | null;
  isDevOverlayOpen: boolean;
  /** One `InputError` for each invalid parameter, which is replaced by its default. */
  errorNotices: Notice[];
}

type ParameterSchema<T> = v.GenericSchema<string, T>;

const normalizedTextSchema = v.pipe(v.string(), v.trim(), v.toLowerCase());
const createKeywordSchema = <const T extends string | number>(
  allowedValues: readonly T[],
): ParameterSchema<T> =>
  v.pipe(
    normalizedTextSchema,
    v.transform((text) => allowedValues.find((value) => String(value) === text) as T),
    v.picklist(allowedValues),
  );

const TRUE_VALUES = ['1', 'true', 'on', 'yes', ''];
const booleanParameterSchema = v.pipe(
  createKeywordSchema([...TRUE_VALUES, '0', 'false', 'off', 'no']),
  v.transform((text) => TRUE_VALUES.includes(text)),
);
const countParameterSchema = v.pipe(normalizedTextSchema, v.digits(), v.transform(Number));
const twistsParameterSchema = v.pipe(
  normalizedTextSchema,
  v.transform((text) => text.split(/[ ,]+/).filter(Boolean)),
  v.array(v.picklist(TWIST_NAMES)),
);
const sizeParameterSchema = v.pipe(
  normalizedTextSchema,
  v.regex(/^\d+( ?[x×*] ?\d+)?$/),
  v.transform((text) => {
    const [width, height = width] = text.split(/[x×*]/).map(Number);
    return { width, height };
  }),
);

const createOptionSchema = <T>(
  name: keyof Options,
  schema: ParameterSchema<T>,
): ParameterSchema<Partial<Options>> =>
  v.pipe(
    schema,
    v.transform((value) => ({ [name]: value })),
  );

/** The schema and the description of valid values for each URL parameter that sets options. */
const OPTION_PARAMETERS: Record<string, [ParameterSchema<Partial<Options>>, string]> = {
  size: [sizeParameterSchema, `WxH, up to ${MAX_BOARD_SIDE} a side, with room for the snake`],
  wrap: [createOptionSchema('wrap', booleanParameterSchema), '1 or 0'],
  obstacles: [createOptionSchema('obstacles', booleanParameterSchema), '1 or 0'],
  tail: [createOptionSchema('tail', createKeywordSchema(TAIL_RULES)), TAIL_RULES.join(' or ')],
  pace: [createOptionSchema('pace', createKeywordSchema(PACES)), PACES.join(', ')],
  apples: [createOptionSchema('appleCount', countParameterSchema), `1 to ${MAX_APPLES}`],
  twists: [createOptionSchema('twists', twistsParameterSchema), `any of ${TWIST_NAMES.join(', ')}`],
  goal: [createOptionSchema('goal', countParameterSchema), 'a number of apples'],
};

/** Parses the query string `search`. Unknown parameters, such as `utm_source`, are ignored. */
export function parseUrlState(search: string): UrlState {
  const parameters = new URLSearchParams(search);
  const errorNotices: Notice[] = [];
  function rejectParameter(
    name: string,
    reason: string,
    details: InputError['details'],
  ): undefined {
    const value = parameters.get(name);
    const technicalReason = `URL parameter ${formatReceivedValue(value)} was ignored: ${reason}`;
    errorNotices.push(
      new InputError('invalid-url-parameter', name, value, technicalReason, details),
    );
  }
  function readParameter<T>(
    name: string,
    schema: ParameterSchema<T>,
    expectedText: string,
  ): T | undefined {
    if (!parameters.has(name)) return undefined;
    const result = v.safeParse(schema, parameters.get(name), { abortEarly: true });
    return result.success
      ? result.output
      : rejectParameter(name, `expected ${expectedText}`, { allowed: expectedText });
  }

  const mode =
    readParameter('mode', createKeywordSchema(MODE_NAMES), MODE_NAMES.join(', ')) ?? MODE_NAMES[0];
  const options: Partial<Options> = {};
  for (const [name, [schema, expectedText]] of Object.entries(OPTION_PARAMETERS)) {
    const providedOptions = readParameter(name, schema, expectedText);
    try {
      if (providedOptions) rulesFor(mode, { ...options, ...providedOptions });
      Object.assign(options, providedOptions);
    } catch (error) {
      rejectParameter(name, (error as Error).message, { cause: error });
    }
  }
  const hasGameParameters = ['mode', 'seed', ...Object.keys(OPTION_PARAMETERS)].some((name) =>
    parameters.has(name),
  );
  const seedSchema = v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH));
  return {
    selection: hasGameParameters ? { mode, options } : null,
    seed: readParameter('seed', seedSchema, `at most ${MAX_SEED_LENGTH} characters`) || null,
    gardenSeed: parameters.get('garden'),
    routedDialog:
      readParameter('open', createKeywordSchema(ROUTED_DIALOGS), ROUTED_DIALOGS.join(', ')) ?? null,
    isDevOverlayOpen: readParameter('dev', booleanParameterSchema, '1 or 0') ?? false,
    errorNotices,
  };
}

type UrlParameters = Record<
  string,
  string | number | boolean | readonly string[] | null | undefined
>;

export function getGameUrlParameters(rules: Rules, seed: string | null): UrlParameters {
  const { width, height, wrap, obstacles, tail, pace, appleCount, twists, goal } =
    getNonDefaultOptions(rules);
  const mode = rules.mode === MODE_NAMES[0] ? null : rules.mode;
  const size = (width ?? height) ? `${rules.width}x${rules.height}` : null;
  return { mode, size, wrap, obstacles, tail, pace, apples: appleCount, twists, goal, seed };
}

function getRunUrlParameters({ game: { rules }, challenge, match }: Run): UrlParameters {
  if (match) return { open: 'versus' };
  const kind = challenge?.garden?.kind;
  const pace = rules.pace === 1 ? null : rules.pace;
  if (kind === 'draft') return { open: 'editor' };
  if (kind === 'daily' || kind === 'trail') return { garden: challenge?.seed, pace };
  // `rules.level` is too long for the query string; a non-empty `challenge.link` encodes it
  // instead.
  return rules.level ? { pace } : getGameUrlParameters(rules, challenge?.seed ?? null);
}

export function formatQueryString(parameters: UrlParameters): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null || value === undefined) continue;
    query.set(name, String(typeof value === 'boolean' ? Number(value) : value));
  }
  const text = String(query).replaceAll('%2C', ',');
  return text && `?${text}`;
}

/**
 * Returns the query string and fragment that reopen the player's run or the shared run of `state`.
 * Omits default options; adds `open` for a routed dialog and `dev` if `isDevOverlayOpen`.
 */
export function formatStateUrl(state: SessionState, isDevOverlayOpen: boolean): string {
  const run = getPlayerRun(state);
  const sharedLink = findSharedRunState(state)?.challenge.link;
  const parameters = sharedLink ? {} : getRunUrlParameters(run);
  const open =
    ROUTED_DIALOGS.find((routedDialog) => routedDialog === state.dialog) ?? parameters.open;
  const link = sharedLink || (run.challenge?.link ?? '');
  return formatQueryString({ ...parameters, open, dev: isDevOverlayOpen || null }) + link;
}
