import { effect } from '@preact/signals';
import { describe, expect, it } from 'vitest';
import { rulesFor } from '../../../src/content/modes.ts';
import { createSaveSlot } from '../../../src/profile/runs/saved-runs.ts';
import {
  getHighScore,
  deleteScoreTable,
  findFastestTimes,
  readReplay,
} from '../../../src/profile/scores/high-scores.ts';
import {
  listScoreTables,
  listTablesWithOtherTunings,
  readScoreTable,
  readTableRules,
  readScores,
  computeTableId,
} from '../../../src/profile/scores/score-tables.ts';
import { verifyRecord } from '../../../src/records/playback.ts';
import { createRecordedGame } from '../../../src/records/recorded-game.ts';
import { validateRules } from '../../../src/sim/rules-validation.ts';
import { stepGame, eatNextApples } from '../../support/text-board.ts';
import { createMemoryStorage, waitForArchiveWrites } from '../../support/memory-storage.ts';
import {
  readProfileContents,
  quitGameAndAddScore,
  createGameInProgress,
  playAndScoreRuns,
  readTopScoreValues,
  TEST_RULES,
  readTopScores,
} from '../profile-helpers.ts';

const TABLE_ID = computeTableId(TEST_RULES, null);

describe('a score table', () => {
  it('S-003, P-002, kata bonus: persists the top ten in descending order, with replays', async () => {
    const storage = createMemoryStorage();
    const firstTab = storage.createTabProfile();
    playAndScoreRuns(firstTab, [3, 1, 12, 5, 2, 9, 4, 11, 7, 6, 8, 1]);
    await waitForArchiveWrites(firstTab);
    const laterTab = storage.createTabProfile();
    expect(readTopScoreValues(laterTab)).toEqual([12, 11, 9, 8, 7, 6, 5, 4, 3, 2]);
    for (const { id, score, length, date, timeUs } of readTopScores(laterTab, TABLE_ID)) {
      const finalSnapshot = verifyRecord((await readReplay(laterTab, id))!);
      expect(finalSnapshot).toMatchObject({ score, snake: { length }, timeMs: timeUs! / 1000 });
      expect(new Date(date).getUTCFullYear()).toBe(2027);
    }
    expect(storage.records.size).toBe(10);
  });

  it('returns the rank of each run and the previous high score', () => {
    const placements = playAndScoreRuns(createMemoryStorage().createTabProfile(), [2, 5, 2, 0]);
    expect(
      placements.map(({ rank, previousHighScore }) => [rank, previousHighScore?.score]),
    ).toEqual([
      [1, undefined],
      [1, 2],
      [3, 5],
      [null, 5],
    ]);
  });

  it('is separate for each pace and for each challenge seed', () => {
    const profile = createMemoryStorage().createTabProfile();
    const fastRules = validateRules({ ...TEST_RULES, pace: 2 });
    playAndScoreRuns(profile, [3]);
    playAndScoreRuns(profile, [1], fastRules);
    for (const appleCount of [2, 2, 4]) {
      quitGameAndAddScore(profile, createGameInProgress(appleCount, { seed: 'mine' }), {
        isChallenge: true,
      });
    }
    expect([
      readTopScoreValues(profile),
      readTopScoreValues(profile, fastRules),
      readTopScoreValues(profile, TEST_RULES, 'mine'),
    ]).toEqual([[3], [1], [4, 2, 2]]);
  });

  it('deduplicates a run that ends identically in two tabs, and ranks a fork as a challenge', () => {
    const storage = createMemoryStorage();
    const saveSlot = createSaveSlot();
    const placements = [2, 2, 3].map((appleCount) =>
      quitGameAndAddScore(
        storage.createTabProfile(),
        createGameInProgress(appleCount, { seed: 'twice' }),
        {
          saveSlot,
        },
      ),
    );
    expect(placements.map(({ rank, isChallenge }) => [rank, isChallenge])).toEqual([
      [1, false],
      [1, false],
      [1, true],
    ]);
    expect([
      readTopScoreValues(storage.createTabProfile()),
      readTopScoreValues(storage.createTabProfile(), TEST_RULES, 'twice'),
    ]).toEqual([[2], [3]]);
  });

  it('sorts wins first, by ascending move count, if the rules have a goal', () => {
    const rules = rulesFor('garden', { wrap: true, goal: 3 });
    const profile = createMemoryStorage().createTabProfile();
    const slowGame = createRecordedGame(rules, { seed: 'goal' });
    stepGame(slowGame, 26);
    eatNextApples(slowGame, 3);
    const games = [
      createGameInProgress(2, { rules, seed: 'goal' }),
      slowGame,
      createGameInProgress(3, { rules, seed: 'goal' }),
    ];
    for (const game of games) quitGameAndAddScore(profile, game, { isChallenge: true });
    expect(readTopScores(profile, computeTableId(rules, 'goal')).map(({ moves }) => moves)).toEqual(
      games.map((game) => game.snapshot().moves).reverse(),
    );
    expect(findFastestTimes(readScores(profile, computeTableId(rules, 'goal')))[3]).toBe(
      games[2].record().end.timeUs,
    );
  });

  it('round-trips its rules, including the level', () => {
    const level = {
      name: 'Beds',
      goal: 2,
      map: ['1' + '.'.repeat(29), '....>...@' + '.'.repeat(21), '.'.repeat(27) + '#.1'],
    };
    const rules = rulesFor('garden', { level });
    const storage = createMemoryStorage();
    const game = createRecordedGame(rules, { seed: 'beds' });
    stepGame(game, 4);
    quitGameAndAddScore(storage.createTabProfile(), game, { isChallenge: true });
    const laterTab = storage.createTabProfile();
    expect(readTableRules(laterTab, listScoreTables(laterTab)[0])).toEqual(rules);
  });

  it('has the same id for rules that omit keys with default values', () => {
    const { 'apple.minimum_distance': _, twists: __, ...legacyRules } = TEST_RULES;
    expect(computeTableId(validateRules(legacyRules), null)).toBe(TABLE_ID);
  });

  it('lists the tables that differ only in tuning', () => {
    const profile = createMemoryStorage().createTabProfile();
    const slowRules = validateRules({ ...TEST_RULES, 'snake.tick_seconds': 0.4 });
    playAndScoreRuns(profile, [1], slowRules);
    playAndScoreRuns(profile, [2], validateRules({ ...slowRules, width: 20 }));
    playAndScoreRuns(profile, [3]);
    const tables = listTablesWithOtherTunings(profile, { rules: TEST_RULES, seed: null });
    expect(tables.map((table) => readTableRules(profile, table))).toEqual([slowRules]);
  });

  it('notifies subscribers in every tab', () => {
    const storage = createMemoryStorage();
    const [observingTab, otherTab] = [storage.createTabProfile(), storage.createTabProfile()];
    const observedScores: unknown[] = [];
    const disposeEffect = effect(
      () => void observedScores.push(getHighScore(observingTab, TABLE_ID)?.score),
    );
    playAndScoreRuns(otherTab, [2]);
    playAndScoreRuns(observingTab, [3]);
    disposeEffect();
    expect(observedScores).toEqual([undefined, 2, 3]);
  });

  it('requests persistent storage when the first score is stored', () => {
    const storage = createMemoryStorage();
    playAndScoreRuns(storage.createTabProfile(), [0]);
    expect(storage.hasRequestedPersistence).toBe(false);
    playAndScoreRuns(storage.createTabProfile(), [1]);
    expect(storage.hasRequestedPersistence).toBe(true);
  });
});

describe('fastest split times', () => {
  /**
   * Crosses the wrapping board `lapCount` times to delay the splits, then eats `appleCount` apples.
   */
  function createDelayedGame(appleCount, lapCount) {
    const game = createRecordedGame(TEST_RULES, { seed: 'splits' });
    stepGame(game, 24 * lapCount);
    eatNextApples(game, appleCount);
    return game;
  }
  const tableId = computeTableId(TEST_RULES, 'splits');

  it("are the minimum over all runs, not the top score's", () => {
    const profile = createMemoryStorage().createTabProfile();
    const games = [createDelayedGame(27, 2), createDelayedGame(25, 0), createDelayedGame(26, 1)];
    const placements = games.map((game) =>
      quitGameAndAddScore(profile, game, { isChallenge: true }),
    );
    expect(games[1].splitsUs[0]).toBeLessThan(games[0].splitsUs[0]);
    expect(placements[2].previousFastestTimes).toEqual([
      games[1].splitsUs[0],
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('prevent eviction of their score and replay from outside the top ten', async () => {
    const profile = createMemoryStorage().createTabProfile();
    const fastestGame = createDelayedGame(25, 0);
    for (const game of [
      fastestGame,
      ...Array.from({ length: 11 }, () => createDelayedGame(26, 1)),
    ]) {
      quitGameAndAddScore(profile, game, { isChallenge: true });
    }
    const { scores } = readScoreTable(profile, tableId)!;
    expect([scores.length, findFastestTimes(readScores(profile, tableId))[0]]).toEqual([
      11,
      fastestGame.splitsUs[0],
    ]);
    expect(await readReplay(profile, scores[10].id)).toEqual(fastestGame.record());
  });
});

describe('undo', () => {
  it('of a score restores the evicted score and its replay', async () => {
    const profile = createMemoryStorage().createTabProfile();
    playAndScoreRuns(profile, [1, 2, 2, 2, 2, 2, 2, 2, 2, 2]);
    const initialContents = await readProfileContents(profile);
    const [placement] = playAndScoreRuns(profile, [3]);
    expect(readTopScoreValues(profile)).not.toContain(1);
    placement.undo();
    expect(await readProfileContents(profile)).toEqual(initialContents);
  });

  it('of the only score removes the table and the replay', async () => {
    const storage = createMemoryStorage();
    const profile = storage.createTabProfile();
    const [placement] = playAndScoreRuns(profile, [1]);
    await waitForArchiveWrites(profile);
    expect([storage.listKeysByKind('table').length, storage.records.size]).toEqual([1, 1]);
    placement.undo();
    await waitForArchiveWrites(profile);
    expect([storage.listKeysByKind('table'), storage.records.size]).toEqual([[], 0]);
  });

  it('of a table deletion restores its replays and keeps scores added by another tab', async () => {
    const storage = createMemoryStorage();
    const profile = storage.createTabProfile();
    playAndScoreRuns(profile, [1, 3]);
    const undo = deleteScoreTable(profile, { rules: TEST_RULES, seed: null });
    await waitForArchiveWrites(profile);
    expect([readTopScoreValues(profile), storage.records.size]).toEqual([[], 0]);
    playAndScoreRuns(storage.createTabProfile(), [2]);
    undo();
    await waitForArchiveWrites(profile);
    expect([readTopScoreValues(profile), storage.records.size]).toEqual([[3, 2, 1], 3]);
  });
});
