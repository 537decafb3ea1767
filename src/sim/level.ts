// The `Level` format and its structural validation.
import * as v from 'valibot';
import {
  attachConstraint,
  validateInput,
  formatReceivedValue,
  createObjectSchema,
  booleanSchema,
  stringSchema,
  createStringSchema,
  createIntegerSchema,
  InputError,
} from './validation.ts';
import type { Cell } from './directions.ts';
import type { InputErrorCode } from './input-error-types.ts';
import { MAX_APPLES, MAX_CELLS, MAX_PLAYERS, MAX_BOARD_SIDE } from './validation-limits.ts';
import { twistListSchema } from './twist-list-schema.ts';
import type { TwistName } from './twists/index.ts';

export interface Level {
  readonly name: string;
  readonly goal?: number;
  readonly twists?: readonly TwistName[];
  readonly wrap?: boolean;
  readonly appleCount?: number;
  /**
   * Rows of symbols: `.` floor, `#` hedge, `@` initial apple, a digit for a portal endpoint, or one
   * of `HEAD_SYMBOLS` for a start position.
   */
  readonly map: readonly string[];
}

export const MAX_LEVEL_NAME_LENGTH = 60;

/** Start position symbols, indexed by `DirectionId`. */
export const HEAD_SYMBOLS = '^>v<';

/** An error in `level.map`. The row and column in `message` are 1-based; `cell` is 0-based. */
export class LevelError extends InputError {
  readonly cell: Cell | null;

  constructor(
    code: InputErrorCode,
    cell: Cell | null,
    value: unknown,
    reason: string,
    limit?: number,
  ) {
    const location = cell ? `row ${cell.y + 1}, column ${cell.x + 1}: ` : '';
    super(code, 'map', value, location + reason, { subject: 'level', limit });
    this.cell = cell;
  }
}

const levelSchema = createObjectSchema({
  name: v.optional(createStringSchema(MAX_LEVEL_NAME_LENGTH), ''),
  goal: v.nullish(createIntegerSchema(1, MAX_CELLS)),
  twists: v.optional(twistListSchema),
  wrap: v.optional(booleanSchema),
  appleCount: v.optional(createIntegerSchema(1, MAX_APPLES)),
  /** The encoded turns of the author's winning run. `validateLevel` omits `win` from its result. */
  win: v.optional(stringSchema),
  map: v.pipe(
    attachConstraint(
      v.custom<unknown[]>(
        (rows) => Array.isArray(rows) && rows.length > 0 && rows.length <= MAX_BOARD_SIDE,
        ({ input }) =>
          Array.isArray(input)
            ? `has ${input.length} rows; expected 1 to ${MAX_BOARD_SIDE}`
            : 'must be an array of strings',
      ),
      { type: 'map', maxLength: MAX_BOARD_SIDE },
    ),
    v.array(v.pipe(attachConstraint(v.string('must be a string'), { type: 'map-row' }), v.trim())),
  ),
});

/** Returns the cells of `map` that contain any character of `symbols`, in row-major order. */
export function findSymbolCells(map: readonly string[], symbols: string): Cell[] {
  const cells: Cell[] = [];
  for (const [y, row] of map.entries()) {
    for (let x = 0; x < row.length; x++) if (symbols.includes(row[x])) cells.push({ x, y });
  }
  return cells;
}

/** Returns the portal endpoints in `map`, grouped by digit in the order 1 to 9, then 0. */
export const findPortalEnds = (map: readonly string[]): Cell[][] =>
  Array.from('1234567890', (digit) => findSymbolCells(map, digit)).filter(
    (ends) => ends.length > 0,
  );

function validateMapRow(row: string, y: number, width: number): void {
  if (row.length > MAX_BOARD_SIDE) {
    const reason = `row length ${row.length} must be <= ${MAX_BOARD_SIDE}`;
    throw new LevelError(
      'row-too-long',
      { x: MAX_BOARD_SIDE, y },
      row.length,
      reason,
      MAX_BOARD_SIDE,
    );
  }
  const invalidSymbolMatch = /[^.#@\d^>v<]/u.exec(row);
  if (invalidSymbolMatch) {
    const reason = `invalid character ${formatReceivedValue(invalidSymbolMatch[0])}; expected . # @ ^ > v < or a digit`;
    throw new LevelError(
      'invalid-map-character',
      { x: invalidSymbolMatch.index, y },
      invalidSymbolMatch[0],
      reason,
    );
  }
  if (row.length === 0) throw new LevelError('row-empty', { x: 0, y }, 0, 'row length must be > 0');
  if (row.length !== width) {
    const reason = `row length ${row.length} must equal the first row's (${width})`;
    const cell = { x: Math.min(row.length, width), y };
    throw new LevelError('row-length-mismatch', cell, row.length, reason, width);
  }
}

function validateMap(map: readonly string[]): void {
  map.forEach((row, y) => validateMapRow(row, y, map[0].length));
  for (const ends of findPortalEnds(map)) {
    const digit = map[ends[0].y][ends[0].x];
    const reason = `portal ${digit} has endpoint count ${ends.length}; expected 2`;
    if (ends.length === 1) throw new LevelError('unpaired-portal', ends[0], digit, reason);
    if (ends.length > 2) throw new LevelError('too-many-portal-ends', ends[2], digit, reason);
  }
  const heads = findSymbolCells(map, HEAD_SYMBOLS);
  const reason = `has ${heads.length} start markers (^ > v <); expected 1 to ${MAX_PLAYERS}`;
  if (heads.length === 0) throw new LevelError('no-start', null, 0, reason);
  if (heads.length > MAX_PLAYERS) {
    throw new LevelError(
      'too-many-starts',
      heads[MAX_PLAYERS],
      heads.length,
      `map ${reason}`,
      MAX_PLAYERS,
    );
  }
}

/**
 * Returns `data` as a frozen level in canonical form, or throws an `InputError`. The start poses
 * depend on `snake.start_length` and `players`, so `validateRules` validates them.
 */
export function validateLevel(data: unknown): Level {
  const { name, goal, twists, wrap, appleCount, map } = validateInput(levelSchema, data, 'level');
  validateMap(map);
  return Object.freeze({
    name,
    ...(goal && { goal }),
    ...(twists?.length && { twists }),
    ...(wrap && { wrap }),
    ...(appleCount && { appleCount }),
    map: Object.freeze(map),
  });
}
