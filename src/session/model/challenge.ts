// A `Challenge` is a game on a fixed seed. Its `seed`, `ghost`, `garden` and `link` form one value,
// so that a retry, a reload or a change of pace preserves all four.
import * as v from 'valibot';
import { parseDailySeed } from '../../content/daily-dates.ts';
import type { Garden } from '../../content/garden.ts';
import { recordSchema, type RunRecord } from '../../records/record-format.ts';

/** The source of a garden; 'draft' is the editor's garden during a playtest. */
const GARDEN_KINDS = ['daily', 'trail', 'custom', 'draft'] as const;
export type GardenKind = (typeof GARDEN_KINDS)[number];

export interface GardenMetadata {
  readonly kind: GardenKind;
  readonly name: string;
  /** Par in moves; null awards no stars. `loadCustomGardenPar` sets it for a custom garden. */
  par: number | null;
}

export interface Challenge {
  readonly seed: string;
  /** The record that the player selected to race, or null. Retries and reloads preserve it. */
  readonly ghost: RunRecord | null;
  readonly garden: GardenMetadata | null;
  /** The URL fragment that the challenge was opened from, or '' if there was none. */
  readonly link: string;
}

export const challengeSchema: v.GenericSchema<unknown, Challenge> = v.object({
  seed: v.string(),
  ghost: v.nullable(recordSchema),
  garden: v.nullable(
    v.object({ kind: v.picklist(GARDEN_KINDS), name: v.string(), par: v.nullable(v.number()) }),
  ),
  link: v.string(),
});

export const createSeedChallenge = (seed: string): Challenge => ({
  seed,
  ghost: null,
  garden: null,
  link: '',
});

export const createGardenChallenge = (
  { seed, name, par }: Garden,
  kind: GardenKind,
  link = '',
): Challenge => ({ seed, ghost: null, garden: { kind, name, par }, link });

/** Returns the date (YYYY-MM-DD) of `challenge` if it is a daily, otherwise undefined. */
export const getChallengeDailyDate = (challenge: Challenge | null): string | undefined =>
  challenge?.garden?.kind === 'daily' ? parseDailySeed(challenge.seed) : undefined;

/**
 * Returns the payload type of URL fragment `hash`: 'run', 'garden' or undefined. Does not decode
 * the payload, because the decoders are not in the initial bundle.
 */
export const getLinkKind = (hash: string): string | undefined =>
  /[#&](run|garden)(?:=|%3D)/i.exec(hash)?.[1].toLowerCase();
