// Tests exceeded quotas, rejected IndexedDB writes, and corrupt or newer-version data.
import { describe, expect, it } from 'vitest';
import { deleteDraft, saveDraft } from '../../../src/profile/editor-drafts.ts';
import {
  clearSaveSlot,
  listRuns,
  loadRun,
  createSaveSlot,
  suspendRun,
  saveRun,
} from '../../../src/profile/runs/saved-runs.ts';
import { getHighScore, readReplay } from '../../../src/profile/scores/high-scores.ts';
import { patchSettings, getSettings } from '../../../src/profile/settings/settings.ts';
import {
  listScoreTables,
  readTableRules,
  computeTableId,
} from '../../../src/profile/scores/score-tables.ts';
import { eatNextApples } from '../../support/text-board.ts';
import { createMemoryStorage, waitForArchiveWrites } from '../../support/memory-storage.ts';
import {
  quitGameAndAddScore,
  createGameInProgress,
  playAndScoreRuns,
  readTopScoreValues,
  TEST_RULES,
  createSavedRun,
} from '../profile-helpers.ts';

describe('when localStorage is full', () => {
  it('EH-003: data is kept in memory and hasUnsavedData is true', async () => {
    const profile = createMemoryStorage({ quota: 0 }).createTabProfile();
    playAndScoreRuns(profile, [2, 3]);
    patchSettings(profile, { theme: 'night' });
    expect([readTopScoreValues(profile), getSettings(profile).theme]).toEqual([[3, 2], 'night']);
    expect(readTableRules(profile, listScoreTables(profile)[0])).toEqual(TEST_RULES);
    expect(profile.hasUnsavedData.value).toBe(true);
  });

  it('suspendRun resolves to false, but the same tab can load the run', async () => {
    const [profile, saveSlot] = [
      createMemoryStorage({ quota: 0 }).createTabProfile(),
      createSaveSlot(),
    ];
    const run = createSavedRun(createGameInProgress(2));
    expect(await suspendRun(profile, saveSlot, run)).toBe(false);
    expect(await loadRun(profile, saveSlot.id)).toMatchObject(run);
  });

  it('a run and its ghost are archived if 300 characters remain for the entry', async () => {
    const storage = createMemoryStorage({ quota: 300 });
    const [profile, saveSlot] = [storage.createTabProfile(), createSaveSlot()];
    const run = createSavedRun(createGameInProgress(2), {
      ghost: createGameInProgress(20).record(),
    });
    saveRun(profile, saveSlot, run);
    await waitForArchiveWrites(profile);
    expect(profile.hasUnsavedData.value).toBe(false);
    expect(await loadRun(storage.createTabProfile(), saveSlot.id)).toMatchObject(run);
  });

  it("a finished run's score fits in the quota freed by deleting its save", () => {
    const storage = createMemoryStorage();
    const [profile, saveSlot, game] = [
      storage.createTabProfile(),
      createSaveSlot(),
      createGameInProgress(5),
    ];
    saveRun(profile, saveSlot, createSavedRun(game));
    storage.quota = storage.getUsedSize();
    clearSaveSlot(profile, saveSlot);
    quitGameAndAddScore(profile, game, { saveSlot });
    expect(readTopScoreValues(storage.createTabProfile())).toEqual([5]);
  });

  it("deleting an entry retries pending updates and merges them with another tab's scores", () => {
    const storage = createMemoryStorage();
    const profile = storage.createTabProfile();
    saveDraft(profile, 'big', 'x'.repeat(5000));
    storage.quota = storage.getUsedSize();
    playAndScoreRuns(profile, [2]);
    storage.quota += 1000;
    playAndScoreRuns(storage.createTabProfile(), [3]);
    expect([readTopScoreValues(profile), readTopScoreValues(storage.createTabProfile())]).toEqual([
      [3, 2],
      [3],
    ]);
    deleteDraft(profile, 'big');
    expect([readTopScoreValues(storage.createTabProfile()), profile.hasUnsavedData.value]).toEqual([
      [3, 2],
      false,
    ]);
  });

  it("a failed table write does not delete the evicted score's replay", async () => {
    const storage = createMemoryStorage();
    const profile = storage.createTabProfile();
    playAndScoreRuns(profile, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
    storage.quota = storage.getUsedSize();
    playAndScoreRuns(profile, [26]);
    await waitForArchiveWrites(profile);
    const laterTab = storage.createTabProfile();
    for (const { id } of listScoreTables(laterTab)[0].scores)
      expect(await readReplay(laterTab, id)).not.toBeNull();
    expect(readTopScoreValues(laterTab)).toHaveLength(10);
  });
});

describe('when IndexedDB rejects writes', () => {
  it('a suspended run stays in localStorage and hasUnsavedData is false', async () => {
    const storage = Object.assign(createMemoryStorage(), { rejectsArchiveWrites: true });
    const [profile, saveSlot, run] = [
      storage.createTabProfile(),
      createSaveSlot(),
      createSavedRun(createGameInProgress(2)),
    ];
    expect([await suspendRun(profile, saveSlot, run), profile.hasUnsavedData.value]).toEqual([
      true,
      false,
    ]);
    expect(await loadRun(storage.createTabProfile(), saveSlot.id)).toMatchObject(run);
  });

  it('a score is stored, and its replay is kept in memory until a write succeeds', async () => {
    const storage = Object.assign(createMemoryStorage(), { rejectsArchiveWrites: true });
    const profile = storage.createTabProfile();
    playAndScoreRuns(profile, [2]);
    const { id } = getHighScore(storage.createTabProfile(), computeTableId(TEST_RULES, null))!;
    expect([(await readReplay(profile, id))?.end.score, profile.hasUnsavedData.value]).toEqual([
      2,
      true,
    ]);
    storage.rejectsArchiveWrites = false;
    playAndScoreRuns(profile, [1]);
    await waitForArchiveWrites(profile);
    expect([
      (await readReplay(storage.createTabProfile(), id))?.end.score,
      profile.hasUnsavedData.value,
    ]).toEqual([2, false]);
  });

  it('and localStorage is full, the last successful save is preserved', async () => {
    const storage = Object.assign(createMemoryStorage(), { rejectsArchiveWrites: true });
    const [profile, saveSlot, game] = [
      storage.createTabProfile(),
      createSaveSlot(),
      createGameInProgress(2),
    ];
    saveRun(profile, saveSlot, createSavedRun(game));
    storage.quota = storage.getUsedSize();
    eatNextApples(game, 9);
    expect(await suspendRun(profile, saveSlot, createSavedRun(game))).toBe(false);
    expect((await loadRun(storage.createTabProfile(), saveSlot.id))?.record.end.score).toBe(2);
  });
});

describe.each([
  ['truncated', (text) => text.slice(0, 20)],
  [
    'out of range',
    (text) => text.replace(/"(score|volume)":[\d.]+|,2,5,/, (match) => match.replace(/\d/, '-$&')),
  ],
])('an entry that is %s', (_, corruptText) => {
  it.each(['settings', 'table', 'run'])(
    'is preserved, and the other entries load: %s',
    async (kind) => {
      const storage = createMemoryStorage();
      const firstTab = storage.createTabProfile();
      patchSettings(firstTab, { volume: 0.3 });
      playAndScoreRuns(firstTab, [2]);
      saveRun(firstTab, createSaveSlot(), createSavedRun(createGameInProgress(1)));
      const [key] = storage.listKeysByKind(kind);
      const corruptedText = corruptText(storage.map.get(key));
      storage.map.set(key, corruptedText);

      const profile = storage.createTabProfile();
      expect([
        getSettings(profile).volume,
        readTopScoreValues(profile),
        listRuns(profile).length,
      ]).toEqual([
        kind === 'settings' ? 0.6 : 0.3,
        kind === 'table' ? [] : [2],
        kind === 'run' ? 0 : 1,
      ]);
      patchSettings(profile, { muted: true });
      playAndScoreRuns(profile, [1]);
      saveRun(profile, createSaveSlot(), createSavedRun(createGameInProgress(1)));
      expect([...storage.map.values()]).toContain(corruptedText);
      expect([
        getSettings(storage.createTabProfile()).muted,
        readTopScoreValues(storage.createTabProfile()),
      ]).toEqual([true, expect.arrayContaining([1])]);
    },
  );
});

it('a replay with a newer record version is preserved when its score is evicted', async () => {
  const storage = createMemoryStorage();
  const profile = storage.createTabProfile();
  playAndScoreRuns(profile, [1]);
  await waitForArchiveWrites(profile);
  const [[key, record]] = storage.records;
  const futureRecord = { ...(record as object), version: 99 };
  storage.records.set(key, futureRecord);
  playAndScoreRuns(profile, Array(10).fill(2));
  await waitForArchiveWrites(profile);
  expect([readTopScoreValues(profile).at(-1), storage.records.get(key)]).toEqual([2, futureRecord]);
});
