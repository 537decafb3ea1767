import { expect, it } from 'vitest';
import { compareToHighScore } from '../../src/session/model/run.ts';
import {
  dispatchActionsAndWait,
  getMemoryStorage,
  eatApples,
  endRunAtAppleCount,
  collectSessionEvents,
  openTab,
  reloadTab,
  getSessionRun,
  getGameSnapshot,
} from '../support/headless-session.ts';

it('emits nearHighScore and newHighScore once each', async () => {
  const session = await openTab();
  const events = collectSessionEvents(session);
  await endRunAtAppleCount(session, 3);
  await dispatchActionsAndWait(session, 'again');
  const comparisons = [1, 2, 3, 4, 5].map(
    (appleCount) => (eatApples(session, appleCount), compareToHighScore(getSessionRun(session))),
  );
  expect(comparisons).toEqual(['below', 'below', 'withinOneApple', 'exceeded', 'exceeded']);
  expect(events).toEqual([{ name: 'nearHighScore' }, { name: 'newHighScore' }]);
});

it.each([
  ['?size=4', [{ name: 'boardFull' }]],
  ['?size=4&goal=2', []],
])(
  'emits boardFull for a full board, but not for a smaller goal (%s)',
  async (search, expected) => {
    const session = await openTab(search);
    const events = collectSessionEvents(session);
    eatApples(session);
    expect([getGameSnapshot(session).status, events]).toEqual(['won', expected]);
  },
);

it('compares against a high score that another tab set before the run started', async () => {
  const session = await openTab();
  await endRunAtAppleCount(await openTab('', { storage: getMemoryStorage(session) }), 2);
  eatApples(session, 2);
  expect(compareToHighScore(getSessionRun(session))).toBe('withinOneApple');
});

it('toggleMute emits a mute event and persists across a reload', async () => {
  const session = await openTab();
  await dispatchActionsAndWait(session, 'toggleMute');
  const reloadedSession = await reloadTab(session);
  const events = collectSessionEvents(reloadedSession);
  await dispatchActionsAndWait(reloadedSession, 'toggleMute');
  expect(events).toEqual([{ name: 'mute', isMuted: false }]);
});
