import type { Rules } from '../rules.ts';
import { beetleTwist } from './beetle.ts';
import { keyTwist } from './key.ts';
import { mirrorTwist } from './mirror.ts';
import { peacefulTwist } from './peaceful.ts';
import { portalsTwist } from './portals.ts';
import { shrubsTwist } from './shrubs.ts';
import { swapTwist } from './swap.ts';
import { wingedTwist } from './winged.ts';

/**
 * The twist registry. Systems with the same `after` run in this key order. Stored records depend on
 * the order, so append new twists at the end.
 */
export const TWISTS = {
  peaceful: peacefulTwist,
  shrubs: shrubsTwist,
  portals: portalsTwist,
  key: keyTwist,
  swap: swapTwist,
  winged: wingedTwist,
  mirror: mirrorTwist,
  beetle: beetleTwist,
};

export type TwistName = keyof typeof TWISTS;
export const TWIST_NAMES = Object.keys(TWISTS) as TwistName[];

/** Returns `rules.twists`, plus `portals` if `rules.level` contains portals. */
export function getActiveTwists({ twists, level }: Rules): readonly TwistName[] {
  if (!level?.map.some((row) => /\d/.test(row))) return twists;
  return TWIST_NAMES.filter((name) => name === 'portals' || twists.includes(name));
}
