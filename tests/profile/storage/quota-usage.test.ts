import { expect, it } from 'vitest';
import { listRuns } from '../../../src/profile/runs/saved-runs.ts';
import { getReplayKey } from '../../../src/profile/scores/high-scores.ts';
import { getDailyStreak } from '../../../src/profile/scores/garden-wins.ts';
import { listScoreTables } from '../../../src/profile/scores/score-tables.ts';
import { createMemoryStorage } from '../../support/memory-storage.ts';
import { restoreBackupText } from '../profile-helpers.ts';
import {
  DAY_COUNT,
  SCORE_COUNT,
  generateTenYearBackup,
  UNFINISHED_RUN_COUNT,
} from '../large-backup.ts';

it('a ten-year profile uses under 60% of the localStorage quota and keeps every score and replay', async () => {
  const storage = createMemoryStorage();
  await restoreBackupText(storage.createTabProfile(), generateTenYearBackup());
  expect(storage.getUsedSize()).toBeLessThan(3_000_000);

  const laterTab = storage.createTabProfile();
  const scores = listScoreTables(laterTab).flatMap((table) => table.scores);
  expect(scores.filter(({ id }) => storage.records.has(getReplayKey(id)))).toHaveLength(
    SCORE_COUNT,
  );
  expect([listRuns(laterTab).length, getDailyStreak(laterTab, '2027-01-04')]).toEqual([
    UNFINISHED_RUN_COUNT,
    DAY_COUNT,
  ]);
}, 60_000);
