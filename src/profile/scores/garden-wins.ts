// Stores the best win for each garden that has a goal, keyed by the garden's seed, and derives the
// daily streak from those wins.
import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { createIntegerSchema } from '../../sim/validation.ts';
import { parseDailySeed, getDailySeed, computeDailyStreak } from '../../content/daily-dates.ts';
import { nonNegativeIntegerSchema } from '../../records/record-format.ts';
import { listEntryIds, readEntry, updateEntry } from '../storage/entry-store.ts';
import type { Profile } from '../profile.ts';

const WINS_KEY_PREFIX = 'wins:';

export interface GardenWin {
  stars: number;
  moves: number;
  /** True for a daily that was won on its own date. Only these wins count toward a streak. */
  onTime: boolean;
}

export const starsSchema = createIntegerSchema(0, 3);
const winGroupSchema = v.array(
  v.tuple([v.string(), starsSchema, nonNegativeIntegerSchema, v.picklist([0, 1])]),
);
type StoredWinGroup = v.InferOutput<typeof winGroupSchema>;

/** Returns the id of the entry that stores `seed`'s win: the year for a daily, else `gardens`. */
const getWinGroupId = (seed: string): string => parseDailySeed(seed)?.slice(0, 4) ?? 'gardens';

const decodeWinGroup = (group: StoredWinGroup | null): Map<string, GardenWin> =>
  new Map(group?.map(([seed, stars, moves, onTime]) => [seed, { stars, moves, onTime: !!onTime }]));

// `getDailyStreak` may look up thousands of dates, so each decoded group is cached until a `wins:`
// entry changes.
const winGroupCache = new WeakMap<
  Profile,
  Record<string, ReadonlySignal<Map<string, GardenWin>>>
>();

function readWinGroup(profile: Profile, groupId: string): Map<string, GardenWin> {
  if (!winGroupCache.has(profile)) winGroupCache.set(profile, {});
  const groups = winGroupCache.get(profile)!;
  groups[groupId] ??= computed(() =>
    decodeWinGroup(readEntry(profile, WINS_KEY_PREFIX + groupId, winGroupSchema)),
  );
  return groups[groupId].value;
}

export const getGardenWin = (profile: Profile, seed: string): GardenWin | undefined =>
  readWinGroup(profile, getWinGroupId(seed)).get(seed);

export const listGardenWins = (profile: Profile): [seed: string, GardenWin][] =>
  listEntryIds(profile, WINS_KEY_PREFIX).flatMap((groupId) => [...readWinGroup(profile, groupId)]);

const combineWins = (win: GardenWin, other: GardenWin = win): GardenWin => ({
  stars: Math.max(win.stars, other.stars),
  moves: Math.min(win.moves, other.moves),
  onTime: win.onTime || other.onTime,
});

/**
 * Merges `wins` into the stored wins, keeping per seed the maximum `stars`, the minimum `moves` and
 * the logical OR of `onTime`.
 */
export function mergeGardenWins(profile: Profile, wins: [seed: string, GardenWin][]): void {
  for (const groupId of new Set(wins.map(([seed]) => getWinGroupId(seed)))) {
    const groupWins = wins.filter(([seed]) => getWinGroupId(seed) === groupId);
    updateEntry(profile, WINS_KEY_PREFIX + groupId, winGroupSchema, (stored) => {
      const winsBySeed = decodeWinGroup(stored);
      for (const [seed, win] of groupWins)
        winsBySeed.set(seed, combineWins(win, winsBySeed.get(seed)));
      return [...winsBySeed].map(([seed, win]): StoredWinGroup[0] => [
        seed,
        win.stars,
        win.moves,
        win.onTime ? 1 : 0,
      ]);
    });
  }
}

/**
 * Merges a win into the stored best win for `seed`. Returns the previous best win, or undefined if
 * there was none.
 */
export function recordGardenWin(
  profile: Profile,
  seed: string,
  { stars, moves, onTime = false }: { stars: number; moves: number; onTime?: boolean },
): GardenWin | undefined {
  const previousWin = getGardenWin(profile, seed);
  mergeGardenWins(profile, [[seed, { stars, moves, onTime }]]);
  return previousWin;
}

export const getDailyStreak = (profile: Profile, today: string): number =>
  computeDailyStreak((date) => getGardenWin(profile, getDailySeed(date))?.onTime ?? false, today);
