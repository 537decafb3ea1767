// The selected mode and options. `options` holds only explicitly selected values, so that the other
// options follow the defaults of `mode` when the mode changes.
import { MODE_NAMES, MODES, applyOptions } from '../../content/modes.ts';
import type { Options, Rules } from '../../sim/rules.ts';

export interface GameSelection {
  readonly mode: string;
  readonly options: Partial<Options>;
}

export const DEFAULT_SELECTION: GameSelection = { mode: MODE_NAMES[0], options: {} };

/**
 * Returns the rules for `mode` and `options`; null if `modes` lacks `mode` or `options` is invalid.
 */
export function getSelectionRules(
  modes: typeof MODES,
  { mode, options }: GameSelection,
): Rules | null {
  try {
    return applyOptions(modes.get(mode)!.rules, options);
  } catch {
    return null;
  }
}

/** Returns `selection` merged with `change`. An undefined option reverts to the mode's default. */
export function mergeSelection(
  selection: GameSelection,
  change: Partial<GameSelection>,
): GameSelection {
  const optionEntries = Object.entries({ ...selection.options, ...change.options });
  return {
    mode: change.mode ?? selection.mode,
    options: Object.fromEntries(optionEntries.filter(([, value]) => value !== undefined)),
  };
}

export const omitBoardSize = (selection: GameSelection): GameSelection =>
  mergeSelection(selection, { options: { width: undefined, height: undefined } });

/**
 * Returns the first valid candidate of: `selection`, `selection` without its board size, its mode
 * without options, and the first of `modes`.
 */
export function findValidSelection(modes: typeof MODES, selection: GameSelection): GameSelection {
  const candidates = [selection, omitBoardSize(selection), { ...selection, options: {} }];
  const [firstMode] = modes.keys();
  return (
    candidates.find((candidate) => getSelectionRules(modes, candidate)) ?? {
      mode: firstMode,
      options: {},
    }
  );
}
