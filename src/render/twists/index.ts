import { beetleVisuals } from './beetle.ts';
import { keyVisuals } from './key.ts';
import { mirrorVisuals } from './mirror.ts';
import { peacefulVisuals } from './peaceful.ts';
import { portalsVisuals } from './portals.ts';
import { shrubsVisuals } from './shrubs.ts';
import { swapVisuals } from './swap.ts';
import type { TwistVisuals } from './twist-visuals.ts';
import { wingedVisuals } from './winged.ts';

/** Visuals by twist name. Key order is the draw order within a layer: later entries are on top. */
export const TWIST_VISUALS: Record<string, TwistVisuals> = {
  beetle: beetleVisuals,
  key: keyVisuals,
  mirror: mirrorVisuals,
  peaceful: peacefulVisuals,
  portals: portalsVisuals,
  shrubs: shrubsVisuals,
  swap: swapVisuals,
  winged: wingedVisuals,
};

/** Merges into one object the entries that `selectEntries` returns for each `TwistVisuals`. */
export const mergeTwistVisualEntries = <Entry>(
  selectEntries: (visuals: TwistVisuals) => Record<string, Entry> | undefined,
): Record<string, Entry> => Object.assign({}, ...Object.values(TWIST_VISUALS).map(selectEntries));
