// The document being edited, and its validation against the engine's rules.
import { convertLevelToArena, countStartPositions } from '../../../content/arenas.ts';
import { createGardenRules } from '../../../content/garden-rules.ts';
import { applyOptions } from '../../../content/modes.ts';
import { InputError } from '../../../sim/validation.ts';
import type { Cell } from '../../../sim/directions.ts';
import { createGame } from '../../../sim/game.ts';
import { getCellId } from '../../../sim/grid.ts';
import { findSymbolCells, validateLevel, LevelError, type Level } from '../../../sim/level.ts';
import { formatInputErrorReason } from '../../formatting/input-error.ts';
import { APPLE_SYMBOL, FLOOR_SYMBOL } from './map-rows.ts';

/** A `Level` whose `map` is rectangular but which may otherwise be invalid. */
export type EditorDocument = Level;

export const BLANK_DOCUMENT: EditorDocument = {
  name: '',
  goal: 10,
  map: Array<string>(13).fill(FLOOR_SYMBOL.repeat(13)).with(6, '...>.........'),
};

/** Whether `level` has several starts and no `goal`. No par is computed for such a level. */
export const isLevelArenaOnly = (level: EditorDocument): boolean =>
  level.goal === undefined && countStartPositions(level) > 1;

export interface DocumentError {
  reason: string;
  cell: Cell | null;
}

/**
 * Returns the first validation error of `level`, or null. Validates `level` for one player and, if
 * it has several starts, for one player per start.
 */
export function findDocumentError(level: EditorDocument): DocumentError | null {
  try {
    createGardenRules(level);
    const arena = convertLevelToArena(validateLevel(level));
    const players = countStartPositions(arena);
    if (players > 1) applyOptions(createGardenRules(arena), { players });
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cell = error instanceof LevelError ? error.cell : null;
    return { reason: formatInputErrorReason(error), cell };
  }
}

/**
 * Returns the floor cells on which no item can spawn, or [] if `level` has an error other than the
 * position of an apple, such as an invalid start or portal.
 */
export function findSpawnBlockedCells(level: EditorDocument): Cell[] {
  // Remove the apples, so that an apple on a spawn-blocked cell does not fail validation.
  const levelWithoutApples = {
    ...level,
    map: level.map.map((row) => row.replaceAll(APPLE_SYMBOL, FLOOR_SYMBOL)),
  };
  if (findDocumentError(levelWithoutApples)) return [];
  const { grid } = createGame(createGardenRules(levelWithoutApples), { seed: 'any' }).world;
  return findSymbolCells(levelWithoutApples.map, FLOOR_SYMBOL).filter(
    ({ x, y }) => grid.spawnBlocked[getCellId(grid, x, y)],
  );
}
