// Validates rules: schema, twist compatibility, board size and initial layout.
import { validateInput, InputError } from './validation.ts';
import type { InputErrorCode, InputErrorDetails } from './input-error-types.ts';
import { initializeWorld } from './setup/world-initialization.ts';
import { createRandomStream } from './random.ts';
import { rulesSchema, type Rules } from './rules.ts';
import { TWISTS } from './twists/index.ts';
import { createEmptyWorld } from './world.ts';

function throwRulesError(
  code: InputErrorCode,
  field: keyof Rules,
  value: unknown,
  reason: string,
  details: InputErrorDetails,
): never {
  throw new InputError(code, field, value, reason, { subject: 'rules', ...details });
}

function validateTwistCombination({ twists, players }: Rules): void {
  for (const name of twists) {
    const { isSinglePlayerOnly, incompatibleTwists } = TWISTS[name];
    if (isSinglePlayerOnly && players > 1) {
      const reason = `(${players}) must be 1 with twist '${name}'`;
      throwRulesError('single-player-twist', 'players', players, reason, { twists: [name] });
    }
    const conflictingTwist = twists.find((other) => incompatibleTwists?.includes(other));
    if (conflictingTwist) {
      const reason = `contains '${name}' and '${conflictingTwist}', which are mutually exclusive`;
      throwRulesError('incompatible-twists', 'twists', twists, reason, {
        twists: [name, conflictingTwist],
      });
    }
  }
}

function validateBoardSize(rules: Rules): void {
  const { level, width, height } = rules;
  const startLength = rules['snake.start_length'];
  if (level) {
    const size = `${level.map[0].length}×${level.map.length}`;
    if (size !== `${width}×${height}`) {
      const field = width === level.map[0].length ? 'height' : 'width';
      const reason = `(${rules[field]}) must match the size of level.map (${size})`;
      throwRulesError('level-size-mismatch', field, rules[field], reason, { boardSize: size });
    }
    return;
  }
  const dimension = ['up', 'down'].includes(rules['snake.start_direction']) ? 'height' : 'width';
  if (rules[dimension] < startLength) {
    const reason = `(${rules[dimension]}) must be >= snake.start_length (${startLength})`;
    throwRulesError('side-too-short', dimension, rules[dimension], reason, { limit: startLength });
  }
  if (width * height <= startLength) {
    const reason = `(${width}) × height (${height}) must be > snake.start_length (${startLength})`;
    throwRulesError('board-too-small', 'width', width, reason, { limit: startLength });
  }
}

/**
 * Initializes a temporary world for `rules`, and throws an `InputError` if the layout does not fit.
 * Rock generation cannot fail, so `obstacles` is disabled. The result does not depend on the seed.
 */
function validateInitialLayout(rules: Rules): void {
  if (!rules.level && rules.players === 1 && rules.twists.length === 0) return;
  const rulesWithoutObstacles = { ...rules, obstacles: false };
  initializeWorld(
    createEmptyWorld(rulesWithoutObstacles, (streamName) => createRandomStream('fit', streamName)),
    {},
  );
}

// Validation takes as much CPU time as a few hundred moves, so valid rules are frozen and cached by
// identity.
const validatedRules = new WeakSet<object>();
const areRulesValidated = (input: unknown): input is Rules => validatedRules.has(input as object);

/** Returns `input` as frozen rules with a canonical key order, or throws an `InputError`. */
export function validateRules(input: unknown): Rules {
  if (areRulesValidated(input)) return input;
  const rules = Object.freeze({ ...validateInput(rulesSchema, input, 'rules') });
  validateTwistCombination(rules);
  validateBoardSize(rules);
  validateInitialLayout(rules);
  validatedRules.add(rules);
  return rules;
}
