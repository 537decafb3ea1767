// Tests the migration of release 1's localStorage entries.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { migrateProfileIfNeeded } from '../../../src/profile/open-profile.ts';
import { isLegacyKey } from '../../../src/profile/migration/legacy-detection.ts';
import { listRuns, loadRun, type RunSummary } from '../../../src/profile/runs/saved-runs.ts';
import { readReplay } from '../../../src/profile/scores/high-scores.ts';
import { patchSettings, getSettings } from '../../../src/profile/settings/settings.ts';
import {
  listScoreTables,
  readTableRules,
  computeTableId,
} from '../../../src/profile/scores/score-tables.ts';
import { resumeRecord, verifyRecord } from '../../../src/records/playback.ts';
import { eatNextApples } from '../../support/text-board.ts';
import { createMemoryStorage } from '../../support/memory-storage.ts';
import { readProfileContents } from '../profile-helpers.ts';

const parseRelease1Fixture = (name) =>
  JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8'));
const LEGACY_ENTRIES: Record<string, string> = parseRelease1Fixture('profile');
const expectedSnapshots = parseRelease1Fixture('endings');
const DAILY_RUN_ID = '0mydnnshk-2to6bzrculikh';

const filterLegacyEntries = (shouldKeepKey) =>
  Object.fromEntries(Object.entries(LEGACY_ENTRIES).filter(([key]) => shouldKeepKey(key)));
const listLegacyKeys = (storage) => [...storage.map.keys()].filter(isLegacyKey);
const readLegacyFixtureData = (key) => JSON.parse(LEGACY_ENTRIES[`garden-snake:${key}`]).data;
const writeLegacyEntry = (storage, key, data) =>
  storage.map.set(`garden-snake:${key}`, JSON.stringify({ version: 1, data }));
const migrateAndReadContents = async (entries) =>
  readProfileContents(await createMemoryStorage({ entries }).openTabProfile());

it('migrates all settings, scores, replays and saves of a release 1 profile', async () => {
  const storage = createMemoryStorage({ entries: LEGACY_ENTRIES });
  await storage.openTabProfile();
  expect(listLegacyKeys(storage)).toEqual([]);
  const profile = await storage.openTabProfile();
  expect(getSettings(profile)).toMatchObject({
    theme: 'night',
    volume: 0.3,
    keys: { up: ['ArrowUp', 'KeyI'], again: ['Enter', 'NumpadEnter'], restart: ['KeyR'] },
  });
  expect(getSettings(profile).lastSelection).toMatchObject({ mode: 'kata' });

  const appleCountsByTable: string[] = [];
  for (const table of listScoreTables(profile)) {
    // `table.id` equals release 1's id, so new scores under the same rules go to the same table.
    expect(computeTableId(readTableRules(profile, table)!, table.seed)).toBe(table.id);
    const appleCounts: number[] = [];
    for (const { won: _, timeUs, ...score } of table.scores) {
      expect(readLegacyFixtureData(`score:${table.id}:${score.id}`)).toMatchObject(score);
      const finalSnapshot = verifyRecord((await readReplay(profile, score.id))!);
      expect(finalSnapshot.timeMs).toBe(timeUs! / 1000);
      appleCounts.push(finalSnapshot.apples);
    }
    appleCountsByTable.push(appleCounts.join(' '));
  }
  expect(appleCountsByTable.sort()).toEqual(['30 4', '6', '7']);

  const [daily, suspendedRun] = await Promise.all(
    listRuns(profile).map(({ id }) => loadRun(profile, id)),
  );
  expect(listRuns(profile).map((run) => run.isSuspended)).toEqual([false, true]);
  expect(resumeRecord(daily!.record).snapshot()).toMatchObject(expectedSnapshots.daily);
  expect(daily).toMatchObject({
    ranking: 'challenge',
    ghost: { end: { length: expectedSnapshots.ghostLength } },
  });
  expect(resumeRecord(suspendedRun!.record).snapshot()).toMatchObject(expectedSnapshots.parked);
  expect([[...profile.unreadableKeys], profile.hasUnsavedData.value]).toEqual([[], false]);
});

const ENTRIES_WITHOUT_REPLAYS = filterLegacyEntries((key) => !key.includes(':replay:'));

describe.each([
  ['with free quota', LEGACY_ENTRIES, false],
  ['with localStorage full', LEGACY_ENTRIES, true],
  ['with localStorage full and replays evicted', ENTRIES_WITHOUT_REPLAYS, true],
])('%s', (_, entries, isFull) => {
  function createLegacyStorage() {
    const storage = createMemoryStorage({ entries });
    if (isFull) storage.quota = storage.getUsedSize();
    return storage;
  }

  it('persists all data on the first page load', async () => {
    const storage = createLegacyStorage();
    expect([
      (await storage.openTabProfile()).hasUnsavedData.value,
      listLegacyKeys(storage),
    ]).toEqual([false, []]);
    const contents = await readProfileContents(storage.createTabProfile());
    expect(contents).toEqual(await migrateAndReadContents(entries));
    const scoreCount = contents.tables.flatMap(({ scores }) => scores).length;
    expect([scoreCount, contents.runs.length]).toEqual([4, 2]);
  });

  it('loses no data if interrupted before any write', async () => {
    const expectedContents = await migrateAndReadContents(entries);
    const storage = createLegacyStorage();
    const storageSnapshots: ReturnType<typeof createMemoryStorage>[] = [];
    storage.beforeWrite = () => {
      const storageSnapshot = createMemoryStorage({
        entries: Object.fromEntries(storage.map),
        quota: storage.quota,
      });
      storage.records.forEach((value, key) => storageSnapshot.records.set(key, value));
      storageSnapshots.push(storageSnapshot);
    };
    await storage.openTabProfile();
    expect(storageSnapshots.length).toBeGreaterThan(15);
    for (const storageSnapshot of storageSnapshots) {
      await storageSnapshot.openTabProfile();
      expect([
        await readProfileContents(storageSnapshot.createTabProfile()),
        listLegacyKeys(storageSnapshot),
      ]).toEqual([expectedContents, []]);
    }
  });

  it('gives the same result if two tabs migrate concurrently', async () => {
    const storage = createLegacyStorage();
    await Promise.all([storage.openTabProfile(), storage.openTabProfile()]);
    expect(await readProfileContents(await storage.openTabProfile())).toEqual(
      await migrateAndReadContents(entries),
    );
  });

  it('makes all data available on every page load if IndexedDB rejects writes', async () => {
    const storage = Object.assign(createLegacyStorage(), { rejectsArchiveWrites: true });
    await storage.openTabProfile();
    expect(await readProfileContents(await storage.openTabProfile())).toEqual(
      await migrateAndReadContents(entries),
    );
  });
});

it('preserves entries that are corrupt or have a newer version', async () => {
  const unreadableEntries = {
    'garden-snake:save:zz': '{"version":1,"da',
    'garden-snake:score:a:b': '{"version":9,"data":{}}',
  };
  const storage = createMemoryStorage({
    entries: { ...LEGACY_ENTRIES, ...unreadableEntries, other: 'unrelated' },
  });
  const profile = await storage.openTabProfile();
  expect(await readProfileContents(profile)).toEqual(await migrateAndReadContents(LEGACY_ENTRIES));
  expect(Object.fromEntries(storage.map)).toMatchObject({
    ...unreadableEntries,
    other: 'unrelated',
  });
  expect(profile.unreadableKeys.size).toBe(2);
});

describe('with a release 1 tab open', () => {
  it('keeps a locked legacy save, and migrates its updates until the run ends', async () => {
    const storage = createMemoryStorage({ entries: LEGACY_ENTRIES });
    storage.createTabProfile().backend.setRunLock(DAILY_RUN_ID);
    const profile = await storage.openTabProfile();
    const key = `garden-snake:save:${DAILY_RUN_ID}`;
    expect(storage.map.get(key)).toBe(LEGACY_ENTRIES[key]);

    const save = readLegacyFixtureData(`save:${DAILY_RUN_ID}`);
    const game = resumeRecord(save.record);
    eatNextApples(game, 2);
    const { score, length, moves } = game.record().end;
    writeLegacyEntry(storage, `save:${DAILY_RUN_ID}`, { ...save, record: game.record() });
    await migrateProfileIfNeeded(profile);
    expect(listRuns(profile)).toMatchObject([
      { id: DAILY_RUN_ID, score, isOpenInOtherTab: true } satisfies Partial<RunSummary>,
      {},
    ]);

    game.quit();
    const [id, { rules, seed }] = ['0mydnnzzz-0mydnnshk', save.record];
    storage.map.delete(key);
    writeLegacyEntry(storage, `score:t:${id}`, {
      id,
      rules,
      seed,
      challenge: true,
      score,
      length,
      moves,
      date: 1,
      splitsUs: [],
    });
    await migrateProfileIfNeeded(profile);
    writeLegacyEntry(storage, `replay:${id}`, game.record());
    await migrateProfileIfNeeded(profile);
    const dailyTable = listScoreTables(profile).find((table) => table.seed === seed)!;
    expect(dailyTable.scores.find((entry) => entry.id === id)).toMatchObject({
      score,
      timeUs: game.record().end.timeUs,
    });
    expect([listRuns(profile).length, listLegacyKeys(storage)]).toEqual([1, []]);
  });

  it('keeps a legacy save that is rewritten during the migration', async () => {
    const storage = createMemoryStorage({ entries: LEGACY_ENTRIES });
    const save = readLegacyFixtureData(`save:${DAILY_RUN_ID}`);
    const game = resumeRecord(save.record);
    eatNextApples(game, 3);
    storage.beforeWrite = () => {
      storage.beforeWrite = () => {};
      writeLegacyEntry(storage, `save:${DAILY_RUN_ID}`, { ...save, record: game.record() });
    };
    await storage.openTabProfile();
    expect(listRuns(await storage.openTabProfile())).toMatchObject([
      { score: game.record().end.score },
      {},
    ]);
  });

  it('migrates changed legacy settings without reverting other overrides', async () => {
    const storage = createMemoryStorage({ entries: LEGACY_ENTRIES });
    const profile = await storage.openTabProfile();
    patchSettings(profile, { theme: 'lcd', keys: { up: ['KeyT'] } });
    const legacySettings = readLegacyFixtureData('settings');
    writeLegacyEntry(storage, 'settings', {
      ...legacySettings,
      volume: 0.6,
      keys: { ...legacySettings.keys, restart: ['KeyN'] },
    });
    expect(getSettings(await storage.openTabProfile())).toMatchObject({
      theme: 'lcd',
      volume: 0.6,
      keys: { up: ['KeyT'], again: ['KeyN'] },
    });
  });
});
