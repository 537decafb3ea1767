// Formats player-facing text from an `InputError`'s `code`, `field`, `value` and `details`.
// `InputError.message` is for programmers.
import type { JsonSyntaxError } from '../../content/strict-json.ts';
import { formatReceivedValue, truncateText, InputError } from '../../sim/validation.ts';
import type { Constraint } from '../../sim/input-error-types.ts';
import { LevelError } from '../../sim/level.ts';

/** Player-facing text for JSON syntax errors, keyed by the name of jsonc-parser's error code. */
const JSON_SYNTAX_TEXTS: Partial<Record<string, string>> = {
  InvalidSymbol: 'is not JSON: put words in double quotes, and a digit before a decimal point',
  InvalidNumberFormat: 'is not a number',
  UnexpectedEndOfNumber: 'is not a whole number or a decimal',
  InvalidCommentToken: 'is a comment, which JSON does not allow',
  UnexpectedEndOfString: 'has no closing quote',
  PropertyNameExpected: 'stands where a key in double quotes should; is there a comma too many?',
  ValueExpected: 'stands where a value should; is there a comma too many?',
  ColonExpected: 'needs a colon before it',
  CommaExpected: 'needs a comma before it',
  CloseBraceExpected: 'comes before a closing }',
  CloseBracketExpected: 'comes before a closing ]',
  EndOfFileExpected: 'comes after the end',
};

function formatConstraint(constraint: Constraint): string {
  switch (constraint.type) {
    case 'integer':
      return `must be a whole number from ${constraint.min} to ${constraint.max}`;
    case 'number':
      return `must be a number from ${constraint.min} to ${constraint.max}`;
    case 'enum':
      return `must be one of ${constraint.choices.join(', ')}`;
    case 'literal':
      return `must be ${constraint.value}`;
    case 'string':
      return `must be text${constraint.maxLength ? ` of at most ${constraint.maxLength} characters` : ''}`;
    case 'array':
      return constraint.maxLength
        ? `must list at most ${constraint.maxLength} items`
        : 'must be a list';
    case 'map':
      return `must be a list of 1 to ${constraint.maxLength} rows`;
    case 'map-row':
      return 'must be a row of text';
    case 'object':
      return 'must be an object';
    case 'boolean':
      return 'must be true or false';
    case 'twists':
      return 'must be a list of twists';
    case 'turns':
      return 'is not a list of turns';
    case 'turns-per-player':
      return 'needs turns for each player';
    case 'tick-order':
      return 'has a snake.minimum_tick_seconds above its snake.tick_seconds; it may be equal at most';
    case 'other':
      return constraint.message;
  }
}

/**
 * Whether `constraint` relates several fields, in which case the player-facing text names
 * `details.subject` instead of `field`.
 */
const isCrossFieldError = ({ details: { constraint } }: InputError): boolean =>
  constraint?.type === 'tick-order' || constraint?.type === 'turns-per-player';

/**
 * Formats the player-facing text of `error` without the location prefix. Returns null for errors
 * that are reported only to programmers.
 */
function formatPlayerFacingReason(error: InputError): string | null {
  const { code, details, cause } = error;
  const { limit = 0, constraint, allowed, boardSize, twists = [], linkKey } = details;
  const field = truncateText(error.field);
  // `error.value` is a string or a number for every `code` that interpolates it directly.
  const value = error.value as string | number;
  switch (code) {
    case 'invalid-value': {
      if (!constraint) return null;
      const text = formatConstraint(constraint);
      if (isCrossFieldError(error)) return `${details.subject} ${text}`;
      return `${field} ${text}${text.startsWith('must') ? `, not ${formatReceivedValue(value)}` : ''}`;
    }
    case 'missing-field':
      return `${field} is missing${constraint ? `; it ${formatConstraint(constraint)}` : ''}`;
    case 'unknown-field':
      return `${field} is unknown; allowed: ${allowed}`;

    case 'single-player-twist':
      return `${twists[0]} is for one player, not ${value}`;
    case 'incompatible-twists':
      return `${twists[0]} doesn't mix with ${twists[1]}`;
    case 'level-size-mismatch':
      return `width and height must be the level's, ${boardSize}`;
    case 'side-too-short':
      return `${field} must be at least snake.start_length (${limit}), not ${value}`;
    case 'board-too-small':
      return `width × height must leave room for an apple beside a snake of ${limit}`;
    case 'players-do-not-fit':
    case 'twists-do-not-fit': {
      const clause = twists.length > 0 ? `${twists.join(', ')} doesn't` : `${value} players don't`;
      return `${clause} fit on ${boardSize}: each snake needs a clear start`;
    }
    case 'no-apple-cell':
      return `${twists.join(', ')} leaves no room for an apple`;
    case 'mirror-start-occupied':
      return "mirror doesn't fit: the lawn opposite the start is taken";
    case 'asymmetric-portals':
      return "mirror doesn't fit: each pair of burrows needs one opposite";
    case 'portals-do-not-fit':
      return `portals don't fit: ${limit} burrows need open lawn all round`;
    case 'snake-fills-board':
      return 'snake leaves no free cell for an apple';

    case 'row-too-long':
      return `a row may have ${limit} cells at most`;
    case 'row-empty':
      return 'this row is empty';
    case 'row-length-mismatch':
      return `this row has ${value} cells, and the first has ${limit}`;
    case 'invalid-map-character':
      return `${formatReceivedValue(value)} means nothing here; use . # @ ^ > v < or a digit`;
    case 'unpaired-portal':
      return `burrow ${value} needs a second end`;
    case 'too-many-portal-ends':
      return `burrow ${value} already has two ends`;
    case 'no-start':
      return 'the map needs a start: one of ^ > v <';
    case 'too-many-starts':
      return `there may be ${limit} starts at most`;
    case 'too-few-starts':
      return `${limit} players need a start each; it has ${value}`;
    case 'start-blocked':
      return `this snake needs ${limit} cells of lawn behind its head`;
    case 'unreachable-apple':
      return 'the snake could not get to this apple and away again';
    case 'no-level-apple-cell':
      return 'an apple needs lawn with a way in and a way out';

    case 'json-empty':
      return 'the file is empty';
    case 'json-too-deep':
      return 'this is nested too deeply';
    case 'json-duplicate-key':
      return `"${truncateText(String(value))}" is there twice; rename or remove one`;
    case 'json-syntax':
      return `${value || 'the end of the text'} ${JSON_SYNTAX_TEXTS[details.syntaxError!] ?? 'is not valid JSON'}`;
    case 'level-too-large':
      return `This is too large for a garden: the limit is ${limit / 1000} kB.`;

    case 'link-output-too-long':
      return `This ${linkKey} is too long for a link. Share it as a file.`;
    case 'link-too-long':
      return `This link is too long: the limit is ${limit} characters.`;
    case 'link-payload-missing':
      return `This link holds no Garden Snake ${linkKey}.`;
    case 'link-corrupt':
      return 'This link is cut short or has been altered. Ask for the whole link.';
    case 'level-link-unsupported':
      return 'This link holds no garden that this version of the game can read.';
    case 'invalid-url-parameter': {
      const reason = cause ? formatInputErrorReason(cause) : `use ${allowed}`;
      return `Ignored ${field}=${truncateText(String(value))} in the address: ${reason}.`;
    }

    case 'record-too-large':
      return `This record is too large: the limit is ${limit / 1e6} MB.`;
    case 'record-truncated':
      return 'This record is cut short or damaged: it is not complete JSON.';
    case 'record-not-json':
      return 'This is not a Garden Snake record: it is not JSON in UTF-8.';
    case 'record-wrong-format':
      return 'This is not a Garden Snake record.';
    case 'record-version-unsupported':
      return 'This record comes from a newer version of Garden Snake.';
    case 'record-invalid':
      return `This record can't be used (${formatInputError(cause)}).`;
    case 'record-result-mismatch':
      return 'This record has been edited: its moves do not lead to its result.';
    case 'too-many-moves':
      return `A run of more than ${limit} moves can't be recorded.`;

    case 'backup-too-large':
      return `This file is too large to be a backup: the limit is ${limit / 1e6} MB.`;
    case 'backup-truncated':
      return 'This backup is cut short or damaged: it is not valid JSON.';
    case 'backup-not-json':
      return 'This is not a Garden Snake backup: it is not JSON in UTF-8.';
    case 'backup-is-record':
      return 'This is one run, not a backup. Use “Open a run” to watch it.';
    case 'backup-wrong-format':
      return 'This is not a Garden Snake backup.';
    case 'backup-version-unsupported':
      return 'This backup comes from a newer version of Garden Snake.';
    case 'backup-invalid':
      return `This backup is damaged (${formatInputError(cause)}).`;
    case 'score-replay-mismatch':
      return `a score of ${value} disagrees with its replay`;

    case 'too-few-seats':
      return 'A match needs at least two snakes.';
    case 'step-pace-unsupported':
      return 'The Step pace is for one person against the computer.';

    // These codes are listed explicitly, without a `default`, so that an unhandled code fails to
    // compile.
    case 'conflicting-options':
    case 'cell-out-of-bounds':
    case 'cell-occupied':
    case 'snake-not-contiguous':
    case 'direction-reversed':
    case 'snake-does-not-fit':
      return null;
  }
}

/**
 * Formats the prefix that locates `error`: its JSON line, or its `subject` and any map cell. Lines,
 * rows and columns are 1-based. Returns '' if there is no location.
 */
function formatLocationPrefix(error: InputError): string {
  const { subject } = error.details;
  // `instanceof JsonSyntaxError` would add jsonc-parser to the first-screen bundle.
  if (error.code.startsWith('json-'))
    return `${error.field}, line ${(error as JsonSyntaxError).line}: `;
  if (error instanceof LevelError && error.cell) {
    return `${subject}: row ${error.cell.y + 1}, column ${error.cell.x + 1}: `;
  }
  return subject && !isCrossFieldError(error) ? `${subject}: ` : '';
}

/**
 * Returns the player-facing text of `error` without the location prefix, or else `error.message`.
 */
export const formatInputErrorReason = (error: unknown): string =>
  (error instanceof InputError && formatPlayerFacingReason(error)) || (error as Error).message;

/** Returns the player-facing text of `error` with its location prefix, or else `error.message`. */
export function formatInputError(error: unknown): string {
  const reason = error instanceof InputError && formatPlayerFacingReason(error);
  return reason ? formatLocationPrefix(error) + reason : (error as Error).message;
}
