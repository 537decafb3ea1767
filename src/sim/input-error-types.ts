// Types of the structured fields of `InputError`, documented in docs/api.md.
import type { ObjectEntries } from 'valibot';

export type InputErrorCode =
  // Generic argument and schema errors
  | 'invalid-value'
  | 'missing-field'
  | 'unknown-field'
  | 'conflicting-options'
  // Rules validation errors
  | 'single-player-twist'
  | 'incompatible-twists'
  | 'level-size-mismatch'
  | 'side-too-short'
  | 'board-too-small'
  | 'players-do-not-fit'
  | 'twists-do-not-fit'
  | 'no-apple-cell'
  | 'mirror-start-occupied'
  | 'asymmetric-portals'
  | 'portals-do-not-fit'
  // Start position errors
  | 'cell-out-of-bounds'
  | 'cell-occupied'
  | 'snake-not-contiguous'
  | 'snake-fills-board'
  | 'direction-reversed'
  | 'snake-does-not-fit'
  // `level.map` errors
  | 'row-too-long'
  | 'row-empty'
  | 'row-length-mismatch'
  | 'invalid-map-character'
  | 'unpaired-portal'
  | 'too-many-portal-ends'
  | 'no-start'
  | 'too-many-starts'
  | 'too-few-starts'
  | 'start-blocked'
  | 'unreachable-apple'
  | 'no-level-apple-cell'
  // JSON errors in a level file or tuning.json
  | 'json-empty'
  | 'json-too-deep'
  | 'json-duplicate-key'
  | 'json-syntax'
  | 'level-too-large'
  // Link and URL parameter errors
  | 'link-output-too-long'
  | 'link-too-long'
  | 'link-payload-missing'
  | 'link-corrupt'
  | 'level-link-unsupported'
  | 'invalid-url-parameter'
  // Record errors
  | 'record-too-large'
  | 'record-truncated'
  | 'record-not-json'
  | 'record-wrong-format'
  | 'record-version-unsupported'
  | 'record-invalid'
  | 'record-result-mismatch'
  | 'too-many-moves'
  // Backup errors
  | 'backup-too-large'
  | 'backup-truncated'
  | 'backup-not-json'
  | 'backup-is-record'
  | 'backup-wrong-format'
  | 'backup-version-unsupported'
  | 'backup-invalid'
  | 'score-replay-mismatch'
  // Match setup errors
  | 'too-few-seats'
  | 'step-pace-unsupported';

/** A schema's constraint on a value. */
export type Constraint =
  | { type: 'integer' | 'number'; min: number; max: number }
  | { type: 'enum'; choices: readonly (string | number)[] }
  | { type: 'literal'; value: number }
  | { type: 'string' | 'array' | 'map'; maxLength?: number }
  | { type: 'object'; entries?: ObjectEntries }
  | { type: 'boolean' | 'map-row' | 'twists' | 'turns' | 'turns-per-player' | 'tick-order' }
  /** For a schema with no attached constraint. `message` is the valibot issue's message. */
  | { type: 'other'; message: string };

/** The type of `InputError.details`. The fields that are set depend on `InputError.code`. */
export interface InputErrorDetails {
  /** The argument or document that contains `field`. Absent if `field` is the top-level input. */
  subject?: string;
  /** The bound that `value` violates, or the count that is required. */
  limit?: number;
  constraint?: Constraint;
  /** The accepted keys or values, as text. */
  allowed?: string;
  /** The board size, as `width×height`. */
  boardSize?: string;
  /** The twists that cause the error. */
  twists?: readonly string[];
  /** The link's fragment key: `run` or `garden`. */
  linkKey?: string;
  /** The name of jsonc-parser's error code. */
  syntaxError?: string;
  cause?: unknown;
}
