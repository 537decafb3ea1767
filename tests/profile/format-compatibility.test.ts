// Tests that the fixtures written by releases 1 and 2 load. The fixtures are immutable, because
// every later release must read them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  levelFromLink,
  readLevelFile,
  readRecord,
  recordFromLink,
  verifyRecord,
} from '../../src/index.ts';
import { listDrafts } from '../../src/profile/editor-drafts.ts';
import { listRuns } from '../../src/profile/runs/saved-runs.ts';
import { readReplay } from '../../src/profile/scores/high-scores.ts';
import { getSettings } from '../../src/profile/settings/settings.ts';
import { getDailyStreak, listGardenWins } from '../../src/profile/scores/garden-wins.ts';
import {
  listScoreTables,
  readTableRules,
  computeTableId,
} from '../../src/profile/scores/score-tables.ts';
import { getMatchTotals } from '../../src/profile/scores/match-counts.ts';
import { countWinMoves } from '../../src/records/custom-garden.ts';
import {
  dispatchActionsAndWait,
  openTab,
  getSessionRun,
  getGameSnapshot,
} from '../support/headless-session.ts';
import { createMemoryStorage } from '../support/memory-storage.ts';
import { restoreBackupText } from './profile-helpers.ts';

// The release 1 profile fixture is tested in migration/migrate-profile.test.ts.
describe('release 1 fixtures', () => {
  const readRelease1Fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, 'utf8');
  const expectedSnapshots = JSON.parse(readRelease1Fixture('endings.json'));

  it.each(['garden', 'nokia', 'kata', 'shnaik'])(
    'a %s record replays to the expected snapshot',
    (mode) => {
      expect(verifyRecord(readRecord(readRelease1Fixture(`${mode}.json`)))).toMatchObject(
        expectedSnapshots[mode],
      );
    },
  );

  it('a run link decodes and replays to the expected snapshot', async () => {
    expect(verifyRecord(await recordFromLink(readRelease1Fixture('link.txt')))).toMatchObject(
      expectedSnapshots.nokia,
    );
  });
});

describe('release 2 fixtures', () => {
  const readRelease2Fixture = (name) => readFileSync(`tests/fixtures/v2/${name}`, 'utf8');
  const expectedSnapshots = JSON.parse(readRelease2Fixture('endings.json'));
  const getSnapshotWithHeadCells = (snapshot) => ({
    ...snapshot,
    heads: snapshot.snakes.map(({ cells }) => cells[0]),
  });

  it.each(['twists-swap', 'twists-mirror', 'garden', 'versus'])(
    '%s.json replays to the expected snapshot',
    (name) => {
      const finalSnapshot = verifyRecord(readRecord(readRelease2Fixture(`${name}.json`)));
      expect(getSnapshotWithHeadCells(finalSnapshot)).toMatchObject(expectedSnapshots[name]);
    },
  );

  it('a run link decodes to the same record as its file', async () => {
    expect(await recordFromLink(readRelease2Fixture('run-link.txt'))).toEqual(
      readRecord(readRelease2Fixture('twists-swap.json')),
    );
  });

  it('a level file and its link decode to the same design, whose win verifies', async () => {
    const design = readLevelFile(readRelease2Fixture('level.json'));
    expect(await levelFromLink(readRelease2Fixture('garden-link.txt'))).toEqual(design);
    expect(await countWinMoves(design, async () => {})).toBe(expectedSnapshots.garden.moves);
  });

  function loadProfileFixture() {
    const stores = JSON.parse(readRelease2Fixture('profile.json'));
    const storage = createMemoryStorage({ entries: stores.localStorage });
    for (const [key, value] of Object.entries(stores.indexedDB)) storage.records.set(key, value);
    return storage;
  }

  async function restoreBackupFixture() {
    const storage = createMemoryStorage();
    await restoreBackupText(storage.createTabProfile(), readRelease2Fixture('backup.json'));
    return storage;
  }

  it.each([
    ['a profile', loadProfileFixture],
    ['a backup', restoreBackupFixture],
  ])('%s loads with all of its data', async (_, createStorage) => {
    const session = await openTab('?mode=kata', { storage: await createStorage() });
    const { profile } = session;
    expect(getSettings(profile)).toMatchObject({
      theme: 'night',
      detailedHud: true,
      keys: { up: ['ArrowUp', 'KeyT'], up2: ['KeyU'] },
    });
    const tables = listScoreTables(profile);
    expect(tables.map(({ scores }) => scores.length)).toEqual([2, 1, 1, 1]);
    for (const table of tables) {
      expect(computeTableId(readTableRules(profile, table)!, table.seed)).toBe(table.id);
      for (const { id, score, moves } of table.scores) {
        expect(verifyRecord((await readReplay(profile, id))!)).toMatchObject({ score, moves });
      }
    }
    expect(listGardenWins(profile).map(([, { stars }]) => stars)).toEqual([3, 3, 3]);
    expect([getDailyStreak(profile, '2027-01-04'), getMatchTotals(profile, 'easy').wins]).toEqual([
      1, 1,
    ]);
    expect(listDrafts(profile)).toMatchObject([
      { data: readLevelFile(readRelease2Fixture('level.json')) },
    ]);

    const [matchRun, raceRun] = listRuns(profile);
    await dispatchActionsAndWait(session, { type: 'continueRun', id: matchRun.id });
    expect(getSnapshotWithHeadCells(getGameSnapshot(session))).toMatchObject(
      expectedSnapshots.match,
    );
    expect(getSessionRun(session).match).toMatchObject({ round: 2, wins: [0, 1] });
    await dispatchActionsAndWait(session, { type: 'continueRun', id: raceRun.id });
    expect(getSnapshotWithHeadCells(getGameSnapshot(session))).toMatchObject(
      expectedSnapshots.race,
    );
    expect(getSessionRun(session).ghost?.record.end.score).toBe(
      expectedSnapshots['twists-swap'].score,
    );
    expect([...profile.unreadableKeys]).toEqual([]);
  });
});
