import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { serializeBackup } from '../../../src/profile/backup/serialize-backup.ts';
import { validateBackupSize } from '../../../src/profile/backup/backup-format.ts';
import { listDrafts, saveDraft } from '../../../src/profile/editor-drafts.ts';
import { rebindKey } from '../../../src/profile/settings/key-rebinding.ts';
import {
  clearSaveSlot,
  listRuns,
  createSaveSlot,
  suspendRun,
} from '../../../src/profile/runs/saved-runs.ts';
import {
  patchSettings,
  markTwistIntroduced,
  getSettings,
  type SettingsOverrides,
} from '../../../src/profile/settings/settings.ts';
import { recordGardenWin, getGardenWin } from '../../../src/profile/scores/garden-wins.ts';
import { listScoreTables } from '../../../src/profile/scores/score-tables.ts';
import { recordMatchResult, getMatchTotals } from '../../../src/profile/scores/match-counts.ts';
import { writeRecord } from '../../../src/records/record-format.ts';
import { InputError } from '../../../src/sim/validation.ts';
import { stepGame, eatNextApples } from '../../support/text-board.ts';
import { createMemoryStorage, waitForArchiveWrites } from '../../support/memory-storage.ts';
import {
  readProfileContents,
  quitGameAndAddScore,
  createGameInProgress,
  playAndScoreRuns,
  readTopScoreValues,
  restoreBackupText,
  createSavedRun,
} from '../profile-helpers.ts';
import { assertProperty } from '../../support/property-runner.ts';

const ZERO_COUNTS = { scores: 0, replays: 0, runs: 0, wins: 0, matches: 0, drafts: 0, settings: 0 };

async function createPopulatedProfile(storage = createMemoryStorage()) {
  const profile = storage.createTabProfile();
  playAndScoreRuns(profile, [2, 4]);
  await suspendRun(
    profile,
    createSaveSlot(),
    createSavedRun(createGameInProgress(1), {
      ghost: createGameInProgress(3).record(),
      runContext: { day: 1 },
    }),
  );
  recordGardenWin(profile, 'daily-2027-01-04', { stars: 2, moves: 212, onTime: true });
  recordMatchResult(profile, 'hard', true);
  saveDraft(profile, 'pond', { map: ['..>'] });
  patchSettings(profile, { theme: 'night' });
  rebindKey(profile, 'up', 1, 'KeyT');
  markTwistIntroduced(profile, 'swap');
  return profile;
}

describe('restoreBackup', () => {
  it('restores all data to an empty profile, returns the counts, and is idempotent', async () => {
    const sourceProfile = await createPopulatedProfile();
    const text = await serializeBackup(sourceProfile);
    const storage = createMemoryStorage();
    const addedCounts = await restoreBackupText(storage.createTabProfile(), text);
    expect(addedCounts).toEqual({
      scores: 2,
      replays: 0,
      runs: 1,
      wins: 1,
      matches: 1,
      drafts: 1,
      settings: 3,
    });
    expect(await readProfileContents(storage.createTabProfile())).toEqual(
      await readProfileContents(sourceProfile),
    );

    const storedData = structuredClone([storage.map, storage.records]);
    expect(await restoreBackupText(storage.createTabProfile(), text)).toEqual(ZERO_COUNTS);
    expect([storage.map, storage.records]).toEqual(storedData);
    expect(await restoreBackupText(sourceProfile, text)).toEqual(ZERO_COUNTS);
  });

  it('keeps the data of both the profile and the backup', async () => {
    const localProfile = createMemoryStorage().createTabProfile();
    playAndScoreRuns(localProfile, Array(10).fill(3));
    recordGardenWin(localProfile, 'daily-2027-01-04', { stars: 3, moves: 230 });
    recordMatchResult(localProfile, 'hard', true);
    saveDraft(localProfile, 'pond', { map: ['.#>'] });
    patchSettings(localProfile, { theme: 'lcd' });
    rebindKey(localProfile, 'mute', 0, 'KeyT');
    const text = await serializeBackup(await createPopulatedProfile());
    await restoreBackupText(localProfile, text);

    expect(listScoreTables(localProfile)[0].scores.map(({ score }) => score)).toEqual([
      4,
      ...Array(10).fill(3),
      2,
    ]);
    expect(getGardenWin(localProfile, 'daily-2027-01-04')).toEqual({
      stars: 3,
      moves: 212,
      onTime: true,
    });
    expect([getMatchTotals(localProfile, 'hard').wins, listDrafts(localProfile).length]).toEqual([
      2, 2,
    ]);
    expect(getSettings(localProfile)).toMatchObject({
      theme: 'lcd',
      introducedTwists: ['swap'],
      keys: { mute: ['KeyT'], up: ['ArrowUp', 'KeyW'] },
    } satisfies SettingsOverrides);
    expect(await restoreBackupText(localProfile, text)).toEqual(ZERO_COUNTS);
  });

  it('adds missing replays to existing scores', async () => {
    const storage = createMemoryStorage();
    const profile = storage.createTabProfile();
    playAndScoreRuns(profile, [1, 2]);
    const text = await serializeBackup(profile);
    storage.records.clear();
    expect(await restoreBackupText(profile, text)).toEqual({ ...ZERO_COUNTS, replays: 2 });
    expect(await serializeBackup(profile)).toBe(text);
  });

  it('keeps the latest save of a run and its divergent branches, and removes finished runs', async () => {
    const [sourceProfile, saveSlot, game] = [
      createMemoryStorage().createTabProfile(),
      createSaveSlot(),
      createGameInProgress(1, { seed: 'line' }),
    ];
    const eatApplesAndBackUp = async (appleCount) => {
      eatNextApples(game, appleCount);
      await suspendRun(sourceProfile, saveSlot, createSavedRun(game));
      return serializeBackup(sourceProfile);
    };
    const [earlyBackup, lateBackup] = [await eatApplesAndBackUp(0), await eatApplesAndBackUp(2)];
    const targetProfile = createMemoryStorage().createTabProfile();
    const restoreBackupAndListRunScores = async (text) => {
      await restoreBackupText(targetProfile, text);
      return listRuns(targetProfile)
        .map(({ score }) => score)
        .sort((a, b) => a - b);
    };
    expect([
      await restoreBackupAndListRunScores(earlyBackup),
      await restoreBackupAndListRunScores(lateBackup),
      await restoreBackupAndListRunScores(earlyBackup),
    ]).toEqual([[1], [3], [3]]);

    const [branchProfile, branchGame] = [
      createMemoryStorage().createTabProfile(),
      createGameInProgress(1, { seed: 'line' }),
    ];
    stepGame(branchGame, 24);
    eatNextApples(branchGame, 4);
    await suspendRun(
      branchProfile,
      { ...createSaveSlot(), id: saveSlot.id },
      createSavedRun(branchGame),
    );
    expect(await restoreBackupAndListRunScores(await serializeBackup(branchProfile))).toEqual([
      3, 5,
    ]);

    clearSaveSlot(sourceProfile, saveSlot);
    quitGameAndAddScore(sourceProfile, game, { saveSlot });
    expect([
      await restoreBackupAndListRunScores(await serializeBackup(sourceProfile)),
      await restoreBackupAndListRunScores(lateBackup),
    ]).toEqual([[5], [5]]);
  });

  it('sets hasUnsavedData if storage is full, and a new backup includes the unsaved data', async () => {
    const sourceProfile = await createPopulatedProfile();
    const fullProfile = createMemoryStorage({ quota: 0 }).createTabProfile();
    await restoreBackupText(fullProfile, await serializeBackup(sourceProfile));
    expect(fullProfile.hasUnsavedData.value).toBe(true);
    expect(await readProfileContents(fullProfile)).toEqual(
      await readProfileContents(sourceProfile),
    );
  });
});

describe('a backup file', async () => {
  const text = await serializeBackup(await createPopulatedProfile());
  const createEditedBackupText = (mutateData) => {
    const data = JSON.parse(text);
    mutateData(data);
    return JSON.stringify(data);
  };

  it('parses with a byte-order mark, indentation and CRLF line endings', async () => {
    const profile = createMemoryStorage().createTabProfile();
    const reformattedText = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    await restoreBackupText(profile, reformattedText);
    expect(readTopScoreValues(profile)).toEqual([4, 2]);
  });

  it.each([
    ['empty', '', /backup is not valid JSON/],
    ['CSV', 'name,score', /backup is not valid JSON/],
    [
      'in another format',
      '{"format":"other","version":1}',
      /must be an object with format 'garden-snake-backup'/,
    ],
    [
      'a run record',
      writeRecord(createGameInProgress(1).record()),
      /has the record format 'garden-snake'/,
    ],
    ['truncated', text.slice(0, -20), /backup is not valid JSON/],
    [
      'from a newer version',
      createEditedBackupText((data) => (data.version = 2)),
      /version \(2\) must be <= 1/,
    ],
    [
      'versioned with a string',
      createEditedBackupText((data) => (data.version = '1')),
      /backup is invalid.*version must be 1/,
    ],
    [
      'missing tables',
      createEditedBackupText((data) => delete data.tables),
      /backup is invalid.*tables is missing/,
    ],
    [
      'out of range in stars',
      createEditedBackupText((data) => (data.wins[0].stars = 4)),
      /backup is invalid.*wins.0.stars/,
    ],
    [
      'inconsistent in score and replay',
      createEditedBackupText((data) => (data.tables[0].scores[1].score = 99)),
      /score \(99\) .* must equal replay.end.score/,
    ],
    [
      'invalid in rules.width',
      createEditedBackupText((data) => (data.tables[0].rules.width = 0)),
      /backup is invalid.*width/,
    ],
  ])(
    'that is %s is rejected with a specific message and writes nothing',
    async (_, source, expectedMessage) => {
      const storage = createMemoryStorage();
      const profile = storage.createTabProfile();
      await expect(restoreBackupText(profile, source)).rejects.toThrow(expectedMessage);
      await waitForArchiveWrites(profile);
      expect([storage.map.size, storage.records.size]).toEqual([0, 0]);
    },
  );

  it('is rejected if it exceeds 200 MB', () => {
    expect(() => validateBackupSize(200_000_000)).not.toThrow();
    expect(() => validateBackupSize(200_000_001)).toThrow(
      /size \(200000001\) must be <= 200000000 bytes/,
    );
  });

  it('with any one value replaced is either rejected or restored to a readable profile', async () => {
    const listPropertyPaths = (value): string[][] =>
      value && typeof value === 'object'
        ? Object.entries(value).flatMap(([key, child]) => [
            [key],
            ...listPropertyPaths(child).map((path) => [key, ...path]),
          ])
        : [];
    const pathArbitrary = fc.constantFrom(...listPropertyPaths(JSON.parse(text)));
    const outcomes = new Set<string>();
    const property = fc.property(
      pathArbitrary,
      fc.jsonValue({ maxDepth: 1 }),
      async (path, value) => {
        const source = createEditedBackupText(
          (data) =>
            (path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)!] = value),
        );
        const storage = createMemoryStorage();
        await restoreBackupText(storage.createTabProfile(), source).then(
          () => outcomes.add('restored'),
          (error) => {
            expect([error, storage.map.size]).toEqual([expect.any(InputError), 0]);
            outcomes.add('rejected');
          },
        );
        const laterTab = storage.createTabProfile();
        await serializeBackup(laterTab);
        expect([...laterTab.unreadableKeys]).toEqual([]);
      },
    );
    // One valid and one invalid replacement, so that both outcomes occur for any seed.
    const examples = [
      [['wins', '0', 'stars'], 3],
      [['wins', '0', 'stars'], 4],
    ];
    await assertProperty(property, 300 + examples.length, { examples });
    expect(outcomes).toEqual(new Set(['restored', 'rejected']));
  });
});
