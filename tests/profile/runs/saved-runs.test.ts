import { describe, expect, it } from 'vitest';
import {
  deleteRun,
  clearSaveSlot,
  listRuns,
  loadRun,
  createSaveSlot,
  suspendRun,
  saveRun,
  type RunSummary,
} from '../../../src/profile/runs/saved-runs.ts';
import { readReplay } from '../../../src/profile/scores/high-scores.ts';
import { computeTableId } from '../../../src/profile/scores/score-tables.ts';
import { eatNextApples, playDirections } from '../../support/text-board.ts';
import { createMemoryStorage, waitForArchiveWrites } from '../../support/memory-storage.ts';
import {
  createGameInProgress,
  playAndScoreRuns,
  TEST_RULES,
  createSavedRun,
  readTopScores,
} from '../profile-helpers.ts';

const listRunScores = (profile) =>
  listRuns(profile)
    .map(({ score }) => score)
    .sort((a, b) => a - b);

/** Circles a 2×2 block for `moveCount` moves, turning on every move to maximize record size. */
function createCirclingGame(moveCount) {
  const game = createGameInProgress(0, { seed: 'circles' });
  playDirections(game, 'down left up right '.repeat(moveCount / 4).trim());
  return game;
}

describe('a saved run', () => {
  it('is stored synchronously, and loads with its ghost and runContext', async () => {
    const storage = createMemoryStorage();
    const [profile, saveSlot] = [storage.createTabProfile(), createSaveSlot()];
    const run = createSavedRun(createGameInProgress(2), {
      ranking: 'challenge',
      ghost: createGameInProgress(5).record(),
      runContext: { from: 'a friend' },
    });
    saveRun(profile, saveSlot, run);
    expect(listRuns(storage.createTabProfile())).toMatchObject([
      {
        id: saveSlot.id,
        score: 2,
        isSuspended: false,
        tableId: computeTableId(TEST_RULES, run.record.seed),
      },
    ] satisfies Partial<RunSummary>[]);
    await waitForArchiveWrites(profile);
    expect(await loadRun(storage.createTabProfile(), saveSlot.id)).toMatchObject(run);
  });

  it('uses under 250 characters of localStorage when suspended', async () => {
    const storage = createMemoryStorage();
    const [saveSlot, run] = [createSaveSlot(), createSavedRun(createGameInProgress(20))];
    expect(await suspendRun(storage.createTabProfile(), saveSlot, run)).toBe(true);
    expect(storage.getUsedSize()).toBeLessThan(250);
    expect(await loadRun(storage.createTabProfile(), saveSlot.id)).toMatchObject(run);
  });

  it('with score 0 survives a reload, is not listed, and is deleted when another run is saved', async () => {
    const storage = createMemoryStorage();
    const [firstTab, saveSlot] = [storage.createTabProfile(), createSaveSlot()];
    saveRun(firstTab, saveSlot, createSavedRun(createGameInProgress(0)));
    saveRun(storage.createTabProfile(), createSaveSlot(), createSavedRun(createGameInProgress(1)));
    storage.closeTabProfile(firstTab);
    const reloadedTab = storage.createTabProfile();
    expect([
      listRunScores(reloadedTab),
      (await loadRun(reloadedTab, saveSlot.id))?.saveSlot.id,
    ]).toEqual([[1], saveSlot.id]);

    const nextSlot = createSaveSlot();
    saveRun(reloadedTab, nextSlot, createSavedRun(createGameInProgress(0)));
    expect(await suspendRun(reloadedTab, nextSlot, createSavedRun(createGameInProgress(0)))).toBe(
      false,
    );
    expect(storage.listKeysByKind('run')).toHaveLength(1);
  });

  it('is kept with score 0 if it is a match', async () => {
    const profile = createMemoryStorage().createTabProfile();
    const run = createSavedRun(createGameInProgress(0), {
      ranking: 'practice',
      runContext: { match: { round: 2 } },
    });
    expect([await suspendRun(profile, createSaveSlot(), run), listRuns(profile).length]).toEqual([
      true,
      1,
    ]);
  });

  it('is fully deleted by clearSaveSlot, and can be saved again in the same slot', async () => {
    const storage = createMemoryStorage();
    const [profile, saveSlot] = [storage.createTabProfile(), createSaveSlot()];
    const run = createSavedRun(createGameInProgress(2), {
      ghost: createGameInProgress(3).record(),
    });
    void suspendRun(profile, saveSlot, run);
    clearSaveSlot(profile, saveSlot);
    await waitForArchiveWrites(profile);
    expect([storage.map.size, storage.records.size]).toEqual([0, 0]);
    saveRun(profile, saveSlot, run);
    expect(await loadRun(profile, saveSlot.id)).toMatchObject(run);
  });

  it('is restored by undoing deleteRun', async () => {
    const storage = createMemoryStorage();
    const [profile, saveSlot] = [storage.createTabProfile(), createSaveSlot()];
    const run = createSavedRun(createGameInProgress(2), {
      ghost: createGameInProgress(3).record(),
    });
    await suspendRun(profile, saveSlot, run);
    const undo = deleteRun(profile, saveSlot.id);
    await waitForArchiveWrites(profile);
    expect([listRuns(profile), storage.records.size]).toEqual([[], 0]);
    undo();
    expect(await loadRun(profile, saveSlot.id)).toMatchObject(run);
  });

  it('with a long practice record is archived, and displaces no scores or replays', async () => {
    const storage = createMemoryStorage({ quota: 60_000 });
    const [profile, saveSlot] = [storage.createTabProfile(), createSaveSlot()];
    playAndScoreRuns(profile, [1, 2, 3]);
    const run = createSavedRun(createCirclingGame(58_000), { ranking: 'practice' });
    saveRun(profile, saveSlot, run);
    await waitForArchiveWrites(profile);
    expect([storage.getUsedSize() < 2000, profile.hasUnsavedData.value]).toEqual([true, false]);
    const laterTab = storage.createTabProfile();
    expect((await loadRun(laterTab, saveSlot.id))?.record).toEqual(run.record);
    const scores = readTopScores(laterTab, computeTableId(TEST_RULES, null));
    expect(scores.map(({ score }) => score)).toEqual([3, 2, 1]);
    for (const { id, score } of scores) {
      expect((await readReplay(laterTab, id))?.end.score).toBe(score);
    }
  });
});

describe('a run that is open in two tabs', () => {
  async function openRunInTwoTabs() {
    const storage = createMemoryStorage();
    const firstTab = {
      profile: storage.createTabProfile(),
      saveSlot: createSaveSlot(),
      game: createGameInProgress(1, { seed: 'two' }),
    };
    saveRun(firstTab.profile, firstTab.saveSlot, createSavedRun(firstTab.game));
    const profile = storage.createTabProfile();
    const { saveSlot } = (await loadRun(profile, firstTab.saveSlot.id))!;
    return {
      storage,
      firstTab,
      secondTab: { profile, saveSlot, game: createGameInProgress(1, { seed: 'two' }) },
    };
  }
  function eatApplesAndSave({ profile, saveSlot, game }, appleCount) {
    eatNextApples(game, appleCount);
    saveRun(profile, saveSlot, createSavedRun(game));
  }

  it('has isOpenInOtherTab set until the locking tab closes', async () => {
    const { storage, firstTab, secondTab } = await openRunInTwoTabs();
    const getOpenInOtherTabFlags = () =>
      [firstTab, secondTab].map(({ profile }) => listRuns(profile)[0].isOpenInOtherTab);
    expect(getOpenInOtherTabFlags()).toEqual([false, true]);
    storage.closeTabProfile(firstTab.profile);
    expect(getOpenInOtherTabFlags()).toEqual([false, false]);
  });

  it('forks when both tabs advance it', async () => {
    const { storage, firstTab, secondTab } = await openRunInTwoTabs();
    eatApplesAndSave(firstTab, 1);
    eatApplesAndSave(secondTab, 3);
    eatApplesAndSave(firstTab, 1);
    expect(listRunScores(storage.createTabProfile())).toEqual([3, 4]);
  });

  it('is not reverted, duplicated or deleted by a tab that has not advanced it', async () => {
    const { storage, firstTab, secondTab } = await openRunInTwoTabs();
    eatApplesAndSave(firstTab, 2);
    expect(
      await suspendRun(secondTab.profile, secondTab.saveSlot, createSavedRun(secondTab.game)),
    ).toBe(true);
    clearSaveSlot(secondTab.profile, secondTab.saveSlot);
    expect(listRunScores(storage.createTabProfile())).toEqual([3]);
  });

  it('is saved again if one tab deletes it and the other advances it', async () => {
    const { storage, firstTab, secondTab } = await openRunInTwoTabs();
    deleteRun(secondTab.profile, firstTab.saveSlot.id);
    eatApplesAndSave(firstTab, 1);
    expect(listRunScores(storage.createTabProfile())).toEqual([2]);
  });

  it('is not recreated by an idle tab after the other tab finishes it', async () => {
    const { storage, firstTab, secondTab } = await openRunInTwoTabs();
    clearSaveSlot(firstTab.profile, firstTab.saveSlot);
    expect(
      await suspendRun(secondTab.profile, secondTab.saveSlot, createSavedRun(secondTab.game)),
    ).toBe(false);
    expect(listRuns(storage.createTabProfile())).toEqual([]);
  });
});
