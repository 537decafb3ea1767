import { expect, it } from 'vitest';
import { deleteDraft, listDrafts, saveDraft } from '../../src/profile/editor-drafts.ts';
import {
  getDailyStreak,
  recordGardenWin,
  getGardenWin,
} from '../../src/profile/scores/garden-wins.ts';
import { recordMatchResult, getMatchTotals } from '../../src/profile/scores/match-counts.ts';
import { createMemoryStorage } from '../support/memory-storage.ts';

it('a garden win keeps the maximum stars and minimum moves across tabs', () => {
  const storage = createMemoryStorage();
  const [firstTab, secondTab] = [storage.createTabProfile(), storage.createTabProfile()];
  expect(recordGardenWin(firstTab, 'trail-pond', { stars: 3, moves: 90 })).toBeUndefined();
  expect(recordGardenWin(secondTab, 'trail-pond', { stars: 1, moves: 80 })).toMatchObject({
    moves: 90,
  });
  recordGardenWin(firstTab, 'trail-pond', { stars: 2, moves: 200 });
  expect(getGardenWin(storage.createTabProfile(), 'trail-pond')).toEqual({
    stars: 3,
    moves: 80,
    onTime: false,
  });
});

it('a streak spans a year boundary, does not require a win today, and ignores late wins', () => {
  const profile = createMemoryStorage().createTabProfile();
  const recordDailyWin = (date, onTime) =>
    recordGardenWin(profile, `daily-${date}`, { stars: 1, moves: 300, onTime });
  for (const date of ['2026-12-29', '2026-12-31', '2027-01-01']) recordDailyWin(date, true);
  recordDailyWin('2026-12-30', false);
  recordDailyWin('2027-01-01', false);
  const streaks = ['01', '02', '03'].map((day) => getDailyStreak(profile, `2027-01-${day}`));
  expect([streaks, getGardenWin(profile, 'daily-2026-12-30')?.stars]).toEqual([[2, 2, 0], 1]);
});

it('match results are counted per bot strength across tabs', () => {
  const storage = createMemoryStorage();
  for (const isWin of [true, false, true])
    recordMatchResult(storage.createTabProfile(), 'hard', isWin);
  expect(
    ['hard', 'easy'].map((strength) => getMatchTotals(storage.createTabProfile(), strength)),
  ).toEqual([
    { wins: 2, losses: 1 },
    { wins: 0, losses: 0 },
  ]);
});

it('drafts are listed newest first, and deleting one can be undone', () => {
  let timeMs = 0;
  const profile = createMemoryStorage().createTabProfile({ getEpochTimeMs: () => ++timeMs });
  for (const id of ['a', 'b', 'a']) saveDraft(profile, id, { map: ['?'] });
  const initialDrafts = listDrafts(profile);
  expect(initialDrafts.map(({ id }) => id)).toEqual(['a', 'b']);
  const undo = deleteDraft(profile, 'b');
  expect(listDrafts(profile)).toHaveLength(1);
  undo();
  expect(listDrafts(profile)).toEqual(initialDrafts);
});
