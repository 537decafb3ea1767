// Built-in Versus levels. Each is symmetric, so its four start positions are equivalent.
import { findSymbolCells, validateLevel, HEAD_SYMBOLS, type Level } from '../sim/level.ts';
import { TWISTS } from '../sim/twists/index.ts';
import courtyard from './arenas/courtyard.json' with { type: 'json' };
import fountain from './arenas/fountain.json' with { type: 'json' };
import fourBeds from './arenas/four-beds.json' with { type: 'json' };
import openGates from './arenas/open-gates.json' with { type: 'json' };
import warren from './arenas/warren.json' with { type: 'json' };

export const ARENAS: readonly Level[] = [fourBeds, fountain, warren, openGates, courtyard].map(
  validateLevel,
);

export const countStartPositions = ({ map }: Pick<Level, 'map'>): number =>
  findSymbolCells(map, HEAD_SYMBOLS).length;

/** Returns `level` without its `goal` and its single-player twists. */
export const convertLevelToArena = (level: Level): Level =>
  validateLevel({
    ...level,
    goal: null,
    twists: level.twists?.filter((name) => !TWISTS[name].isSinglePlayerOnly),
  });
