// The Trail: built-in gardens in ascending difficulty. trail.json defines their order and pars.
import type { Level } from '../sim/level.ts';
import { createGardenRules } from './garden-rules.ts';
import { getTrailSeed, type Garden } from './garden.ts';
import { TRAIL_LEVELS } from './trail-levels.ts';
import PARS from './trail.json' with { type: 'json' };

export type TrailGarden = Garden & { par: number };

/** Number of subsequent gardens that a win unlocks; also the number unlocked initially. */
const GARDENS_UNLOCKED_PER_WIN = 2;

// The seed derives from the garden's id (its file name), so reordering preserves stored stars.
export const TRAIL: readonly TrailGarden[] = Object.entries(PARS).map(([id, par]) => {
  const level = TRAIL_LEVELS[id as keyof typeof PARS] as Level;
  return { name: level.name, rules: createGardenRules(level), seed: getTrailSeed(id), par };
});

/**
 * Whether the garden at `index` is unlocked. `starCounts` holds the stars earned, in Trail order.
 */
export const isGardenUnlocked = (starCounts: readonly number[], index: number): boolean =>
  index < GARDENS_UNLOCKED_PER_WIN ||
  starCounts.slice(index - GARDENS_UNLOCKED_PER_WIN, index + 1).some((count) => count > 0);

/**
 * Returns the index after the last garden with a star, or 0 if none has one. If that index is out
 * of range, returns the index of the first unlocked garden with the fewest stars.
 */
export function findNextGardenIndex(starCounts: readonly number[]): number {
  const indexAfterLastWin = starCounts.findLastIndex((count) => count > 0) + 1;
  if (indexAfterLastWin < starCounts.length) return indexAfterLastWin;
  const minStarCount = Math.min(
    ...starCounts.filter((_, index) => isGardenUnlocked(starCounts, index)),
  );
  return starCounts.findIndex(
    (count, index) => count === minStarCount && isGardenUnlocked(starCounts, index),
  );
}
