// Tests the data that a session writes to its profile.
import { describe, expect, it } from 'vitest';
import { rulesFor } from '../../src/content/modes.ts';
import { listRuns } from '../../src/profile/runs/saved-runs.ts';
import { createCustomGarden } from '../../src/records/custom-garden.ts';
import {
  dispatchActionsAndWait,
  getMemoryStorage,
  eatApples,
  openTab,
  advanceTime,
  getGameSnapshot,
  dispatchTurns,
} from '../support/headless-session.ts';

describe('a run in a session', () => {
  const readSavedMoveCount = (session) =>
    listRuns(getMemoryStorage(session).createTabProfile())[0].moves;

  it('is saved on each apple, and at least every two seconds of play', async () => {
    const session = await openTab('?wrap=1&size=64');
    eatApples(session, 1);
    expect(readSavedMoveCount(session)).toBe(getGameSnapshot(session).moves);
    advanceTime(session, 6000);
    const { moves, intervalMs } = getGameSnapshot(session);
    expect((moves - readSavedMoveCount(session)) * intervalMs).toBeLessThanOrEqual(2000);
  });

  it('stays saved when a link opens another game on the ready screen', async () => {
    const session = await openTab();
    eatApples(session, 2);
    getMemoryStorage(session).closeTabProfile(session.profile);
    const linkedTab = await openTab('?mode=shnaik', { storage: getMemoryStorage(session) });
    expect([linkedTab.state.value.screen, getGameSnapshot(linkedTab).width]).toEqual([
      'ready',
      rulesFor('shnaik').width,
    ]);
    expect(listRuns(linkedTab.profile).map(({ score }) => score)).toEqual([2]);
  });

  it('is reloaded from storage by continueRun, even if it advanced after being listed', async () => {
    const playingTab = await openTab();
    eatApples(playingTab, 2);
    const listingTab = await openTab('?mode=kata', { storage: getMemoryStorage(playingTab) });
    const [{ id }] = listRuns(listingTab.profile);
    eatApples(playingTab, 9);
    getMemoryStorage(playingTab).closeTabProfile(playingTab.profile);
    await dispatchActionsAndWait(listingTab, { type: 'continueRun', id });
    expect(getGameSnapshot(listingTab).score).toBe(9);
  });
});

it('each custom garden has a separate best win', async () => {
  const session = await openTab();
  async function winGardenAndGetPreviousMoveCount(row) {
    const level = { name: 'Path', goal: 1, map: ['........', row, '........'] };
    await dispatchActionsAndWait(session, {
      type: 'playGarden',
      garden: { ...createCustomGarden({ level }), par: 9 },
      kind: 'custom',
    });
    dispatchTurns(session, 'right');
    advanceTime(session, 2000);
    return (session.state.value as any).result.previousWin?.moves;
  }
  const previousMoveCounts: unknown[] = [];
  for (const row of ['..>.@...', '..>..@..', '..>.@...'])
    previousMoveCounts.push(await winGardenAndGetPreviousMoveCount(row));
  expect(previousMoveCounts).toEqual([undefined, undefined, 2]);
});
