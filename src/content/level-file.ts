// The level file format: a level as JSON, with an optional winning solution by its author.
import * as v from 'valibot';
import {
  validateInput,
  createArgumentError,
  createObjectSchema,
  InputError,
  stringSchema,
} from '../sim/validation.ts';
import { validateLevel, type Level } from '../sim/level.ts';
import { createGardenRules } from './garden-rules.ts';
import { parseStrictJson } from './strict-json.ts';

export interface LevelDesign {
  level: Level;
  /** The author's winning turns in `encodeTurns` format, or null. Untrusted until replayed. */
  win: string | null;
}

/**
 * Size limit, in bytes for files and in characters for strings. A 128×128 level is under 20% of the
 * limit.
 */
export const MAX_LEVEL_FILE_SIZE = 100_000;

export function validateLevelFileSize(size: number): void {
  if (size > MAX_LEVEL_FILE_SIZE) {
    const reason = `size (${size}) must be <= ${MAX_LEVEL_FILE_SIZE} bytes`;
    throw new InputError('level-too-large', 'level', size, reason, { limit: MAX_LEVEL_FILE_SIZE });
  }
}

/** Returns the design in `data`. Throws an `InputError` if its level is malformed or unplayable. */
export function validateLevelDesign(data: unknown): LevelDesign {
  const level = validateLevel(data);
  createGardenRules(level);
  return { level, win: (data as { win?: string }).win ?? null };
}

export function readLevelFile(text: string): LevelDesign {
  if (typeof text !== 'string') {
    throw createArgumentError('text', text, 'a string');
  }
  validateLevelFileSize(text.length);
  return validateLevelDesign(parseStrictJson(text, 'level'));
}

const designSchema = createObjectSchema({ level: v.unknown(), win: v.nullish(stringSchema) });

/** Returns `design.level` with `win` as an extra key, the shape used by files and links. */
export function flattenLevelDesign(design: LevelDesign): Level & { win?: string } {
  const { level, win } = validateInput(designSchema, design, 'design');
  return { ...validateLevel(level), win: win ?? undefined };
}

export const writeLevelFile = (design: LevelDesign): string =>
  `${JSON.stringify(flattenLevelDesign(design), null, 2)}\n`;
