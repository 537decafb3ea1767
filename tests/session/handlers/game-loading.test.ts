import { describe, expect, it, vi } from 'vitest';
import { rulesFor } from '../../../src/content/modes.ts';
import { listRuns } from '../../../src/profile/runs/saved-runs.ts';
import { createRecordedGame } from '../../../src/records/recorded-game.ts';
import { dispatchAction } from '../../../src/session/dispatch.ts';
import { eatNextApples } from '../../support/text-board.ts';
import {
  dispatchActionsAndWait,
  getSessionUrl,
  closeTab,
  getMemoryStorage,
  eatApples,
  getStoredHistoryState,
  waitUntilSessionIdle,
  advanceToNextMove,
  openTab,
  reloadTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../../support/headless-session.ts';
import { createMemoryStorage } from '../../support/memory-storage.ts';

const createSelectGameAction = (mode, options = {}) =>
  ({ type: 'selectGame', mode, options }) as const;
const getRunRules = (session) => getSessionRun(session).game.rules;

it('an interrupted run of a retuned mode is restored at its own URL only', async () => {
  const game = createRecordedGame({
    ...rulesFor('garden', { wrap: true }),
    'snake.tick_seconds': 0.3,
  });
  eatNextApples(game);
  const data = { ranking: 'ordinary', parked: false, record: game.record() };
  const entries = { 'garden-snake:save:0-old': JSON.stringify({ version: 1, data }) };
  const openTabAtUrl = (url) => openTab(url, { storage: createMemoryStorage({ entries }) });
  expect(getGameSnapshot(await openTabAtUrl('?wrap=1'))).toEqual(game.snapshot());
  expect(getCurrentScreen(await openTabAtUrl('?obstacles=1'))).toBe('ready');
});

describe('selected options', () => {
  it('persist across mode changes, including a mode whose defaults equal them', async () => {
    const session = await openTab();
    const options = {
      width: 20,
      height: 20,
      wrap: true,
      appleCount: 3,
      twists: ['beetle'],
    } as const;
    await dispatchActionsAndWait(
      session,
      createSelectGameAction(undefined, options),
      createSelectGameAction('nokia'),
    );
    const reloadedSession = await reloadTab(session);
    await dispatchActionsAndWait(reloadedSession, createSelectGameAction('kata'));
    expect(getRunRules(reloadedSession)).toEqual(rulesFor('kata', options));
    expect(getSessionUrl(reloadedSession)).toBe(
      '?mode=kata&size=20x20&wrap=1&apples=3&twists=beetle',
    );
  });

  it('drop only the board size when it is too small for the new mode', async () => {
    const session = await openTab('?mode=kata&size=2x2&wrap=1');
    await dispatchActionsAndWait(session, createSelectGameAction('garden'));
    expect(getRunRules(session)).toEqual(rulesFor('garden', { wrap: true }));
  });

  it('that are incompatible are rejected with a notice and change nothing', async () => {
    const session = await openTab('?twists=swap');
    await dispatchActionsAndWait(
      session,
      createSelectGameAction(undefined, { twists: ['swap', 'mirror'] }),
    );
    expect([getRunRules(session).twists, session.notices.value.length]).toEqual([['swap'], 1]);
  });

  it("keep the 'customise' dialog open, and are restored on the next visit", async () => {
    const session = await openTab();
    await dispatchActionsAndWait(
      session,
      { type: 'openDialog', dialog: 'customise' },
      createSelectGameAction('kata', { wrap: true }),
    );
    expect(session.state.value.dialog).toBe('customise');
    const laterSession = await openTab('', { storage: getMemoryStorage(session) });
    expect(getRunRules(laterSession)).toEqual(rulesFor('kata', { wrap: true }));
  });
});

describe('an unfinished run', () => {
  async function openTabWithPausedRun(search = '', appleCount = 2) {
    const session = await openTab(search);
    eatApples(session, appleCount);
    await dispatchActionsAndWait(session, 'pause');
    return {
      session,
      pausedSnapshot: getGameSnapshot(session),
      storage: getMemoryStorage(session),
    };
  }

  it('is suspended when another game is selected, and restored with its options', async () => {
    const { session, pausedSnapshot } = await openTabWithPausedRun();
    await dispatchActionsAndWait(session, createSelectGameAction(undefined, { wrap: true }));
    expect([getCurrentScreen(session), session.notices.value]).toEqual([
      'ready',
      [expect.stringContaining('is kept')],
    ]);
    await dispatchActionsAndWait(session, createSelectGameAction(undefined, { wrap: false }));
    expect([getCurrentScreen(session), getGameSnapshot(session), session.notices.value]).toEqual([
      'paused',
      pausedSnapshot,
      [],
    ]);
  });

  it('is reported as unsaved when storage is full', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const session = await openTab();
    Object.assign(getMemoryStorage(session), { quota: 0, rejectsArchiveWrites: true });
    eatApples(session, 2);
    await dispatchActionsAndWait(session, 'pause', createSelectGameAction('kata'));
    expect(session.notices.value).toEqual([
      expect.stringContaining("can't be saved"),
      expect.stringContaining('only until this page closes'),
    ]);
  });

  it('is restored at the base URL after its tab closes, regardless of the saved selection', async () => {
    const { session, pausedSnapshot, storage } = await openTabWithPausedRun('?mode=kata&seed=mine');
    await closeTab(session);
    const laterSession = await openTab('', { storage });
    expect([
      getCurrentScreen(laterSession),
      getGameSnapshot(laterSession),
      getSessionUrl(laterSession),
    ]).toEqual(['paused', pausedSnapshot, '?mode=kata&seed=mine']);
  });

  it('is not opened by a second tab', async () => {
    const { storage } = await openTabWithPausedRun();
    expect(getCurrentScreen(await openTab('', { storage }))).toBe('ready');
  });

  it('with score 0 survives a reload, and is deleted without a notice on exit', async () => {
    const session = await openTab('?seed=none');
    dispatchTurns(session, 'up');
    advanceToNextMove(session);
    const reloadedSession = await reloadTab(session);
    expect([getCurrentScreen(reloadedSession), getGameSnapshot(reloadedSession)]).toEqual([
      'paused',
      getGameSnapshot(session),
    ]);
    expect(getMemoryStorage(session).listKeysByKind('run')).toHaveLength(1);
    await dispatchActionsAndWait(reloadedSession, createSelectGameAction('kata'));
    expect([
      reloadedSession.notices.value,
      getMemoryStorage(session).listKeysByKind('run'),
    ]).toEqual([[], []]);
  });

  it('is restored by Back, and the later run by Forward', async () => {
    const { session, pausedSnapshot } = await openTabWithPausedRun();
    const firstHistoryState = getStoredHistoryState(session);
    await dispatchActionsAndWait(session, {
      type: 'playGame',
      rules: rulesFor('kata'),
      seed: 'other',
    });
    eatApples(session, 1);
    const [secondHistoryState, secondSnapshot] = [
      getStoredHistoryState(session),
      getGameSnapshot(session),
    ];
    await dispatchActionsAndWait(session, {
      type: 'navigate',
      search: '',
      hash: '',
      historyState: firstHistoryState,
    });
    expect([getGameSnapshot(session), getSessionUrl(session)]).toEqual([pausedSnapshot, '']);
    await dispatchActionsAndWait(session, {
      type: 'navigate',
      search: '',
      hash: '',
      historyState: secondHistoryState,
    });
    expect([getGameSnapshot(session), getSessionUrl(session)]).toEqual([
      secondSnapshot,
      '?mode=kata&seed=other',
    ]);
    expect(listRuns(session.profile)).toHaveLength(2);
  });

  it('is restored from its URL when `history.state` has an unknown format', async () => {
    const { session, pausedSnapshot, storage } = await openTabWithPausedRun('?mode=kata');
    await closeTab(session);
    expect(
      getGameSnapshot(await openTab('?mode=kata', { storage, historyState: 'an-old-id' })),
    ).toEqual(pausedSnapshot);
  });
});

it('an async transition is discarded if the player starts a run during loading', async () => {
  const session = await openTab();
  dispatchAction(session, { type: 'playDaily' });
  expect(session.isLoading.value).toBe(true);
  dispatchTurns(session, 'up');
  await waitUntilSessionIdle(session);
  expect([
    getCurrentScreen(session),
    getSessionRun(session).challenge,
    session.isLoading.value,
  ]).toEqual(['playing', null, false]);
});

it('closing a dialog cancels its pending async transition', async () => {
  const session = await openTab();
  const { game } = getSessionRun(session);
  await dispatchActionsAndWait(session, { type: 'openDialog', dialog: 'daily' });
  dispatchAction(session, { type: 'playDaily' });
  expect(session.isLoading.value).toBe(true);
  dispatchAction(session, { type: 'closeDialog' });
  expect(session.isLoading.value).toBe(false);
  await waitUntilSessionIdle(session);
  expect(getSessionRun(session).game).toBe(game);
});

it("closing 'customise' does not cancel a pending selection, and the dialog stays closed", async () => {
  const session = await openTab();
  eatApples(session, 1);
  await dispatchActionsAndWait(
    session,
    { type: 'openDialog', dialog: 'customise' },
    { type: 'selectGame', mode: 'kata' },
  );
  dispatchAction(session, { type: 'selectGame', mode: 'garden' });
  expect(session.isLoading.value).toBe(true);
  await dispatchActionsAndWait(session, 'closeDialog');
  expect([session.state.value.dialog, getGameSnapshot(session).apples]).toEqual([null, 1]);
});
