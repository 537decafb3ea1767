// Match win and loss counts per bot strength. Each device has its own counters, merged by maximum
// (a grow-only counter), so counts from several devices are summed and restoring a backup is
// idempotent.
import * as v from 'valibot';
import { generateSeed } from '../../sim/random.ts';
import { nonNegativeIntegerSchema } from '../../records/record-format.ts';
import { readEntry, updateEntry } from '../storage/entry-store.ts';
import type { Profile } from '../profile.ts';

const MATCH_COUNTS_KEY = 'versus';

export const matchCountSchema = v.object({
  device: v.string(),
  strength: v.string(),
  wins: nonNegativeIntegerSchema,
  losses: nonNegativeIntegerSchema,
});
export type MatchCount = v.InferOutput<typeof matchCountSchema>;

const storedMatchCountsSchema = v.object({ device: v.string(), counts: v.array(matchCountSchema) });
type StoredMatchCounts = v.InferOutput<typeof storedMatchCountsSchema>;

export const listMatchCounts = (profile: Profile): MatchCount[] =>
  readEntry(profile, MATCH_COUNTS_KEY, storedMatchCountsSchema)?.counts ?? [];

export function getMatchTotals(
  profile: Profile,
  strength: string,
): { wins: number; losses: number } {
  const counts = listMatchCounts(profile).filter((count) => count.strength === strength);
  const sumOutcomeCounts = (outcome: 'wins' | 'losses'): number =>
    counts.reduce((sum, count) => sum + count[outcome], 0);
  return { wins: sumOutcomeCounts('wins'), losses: sumOutcomeCounts('losses') };
}

function getOrCreateMatchCount(
  { counts }: StoredMatchCounts,
  deviceId: string,
  strength: string,
): MatchCount {
  const existingCount = counts.find(
    (count) => count.device === deviceId && count.strength === strength,
  );
  return (
    existingCount ?? counts[counts.push({ device: deviceId, strength, wins: 0, losses: 0 }) - 1]
  );
}

function updateMatchCounts(
  profile: Profile,
  mutateCounts: (stored: StoredMatchCounts) => void,
): void {
  const deviceId = generateSeed();
  updateEntry(profile, MATCH_COUNTS_KEY, storedMatchCountsSchema, (existing) => {
    const stored = existing ?? { device: deviceId, counts: [] };
    mutateCounts(stored);
    return stored;
  });
}

export function recordMatchResult(profile: Profile, strength: string, isWin: boolean): void {
  updateMatchCounts(
    profile,
    (stored) => getOrCreateMatchCount(stored, stored.device, strength)[isWin ? 'wins' : 'losses']++,
  );
  profile.backend.requestPersistence();
}

export function mergeMatchCounts(profile: Profile, counts: MatchCount[]): void {
  if (counts.length === 0) return;
  updateMatchCounts(profile, (stored) => {
    for (const { device: deviceId, strength, wins, losses } of counts) {
      const count = getOrCreateMatchCount(stored, deviceId, strength);
      count.wins = Math.max(count.wins, wins);
      count.losses = Math.max(count.losses, losses);
    }
  });
}
