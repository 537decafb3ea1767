import { describe, expect, it } from 'vitest';
import { listRuns } from '../../../src/profile/runs/saved-runs.ts';
import { listScoreTables } from '../../../src/profile/scores/score-tables.ts';
import { DIRECTIONS } from '../../../src/sim/directions.ts';
import {
  dispatchActionsAndWait,
  eatApples,
  endRunAtAppleCount,
  advanceToNextMove,
  openTab,
  reloadTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../../support/headless-session.ts';

const listScores = ({ profile }) =>
  listScoreTables(profile).flatMap((table) => table.scores.map(({ score }) => score));

it('GO-001, GO-002: `endRun` ends only a paused run, and steering does not start another', async () => {
  const session = await openTab('?mode=nokia');
  eatApples(session, 2);
  await dispatchActionsAndWait(session, 'endRun');
  expect(getCurrentScreen(session)).toBe('playing');
  await dispatchActionsAndWait(session, 'pause', 'endRun', 'resume');
  dispatchTurns(session, ...DIRECTIONS);
  expect(getGameSnapshot(session).cause).toBe('quit');
  expect(session.state.value).toMatchObject({ screen: 'over', result: { placement: { rank: 1 } } });
  const { seed } = getSessionRun(session).game;
  await dispatchActionsAndWait(session, 'again');
  expect(getGameSnapshot(session)).toMatchObject({
    score: 0,
    combo: 0,
    moves: 0,
    boosted: false,
    intervalMs: 86.957,
  });
  expect(getSessionRun(session).game.seed).not.toBe(seed);
});

it('`restart` during a run records the score and opens a new game', async () => {
  const session = await openTab();
  eatApples(session, 3);
  await dispatchActionsAndWait(session, 'restart');
  expect([getCurrentScreen(session), listScores(session), listRuns(session.profile)]).toEqual([
    'ready',
    [3],
    [],
  ]);
  expect(getSessionRun(session).highScore?.score).toBe(3);
});

describe.each([
  [['restart']],
  [['restart', 'restart']],
  [['pause', 'endRun']],
  [['pause', 'endRun', 'again']],
  [['pause', 'endRun', 'startReplay', 'back']],
  [['restart', { type: 'selectGame', mode: 'kata' }]],
] as const)('after %j', (actions) => {
  async function playAndEndRun() {
    const session = await openTab('?mode=nokia');
    eatApples(session, 3);
    const snapshotBeforeEnd = getGameSnapshot(session);
    await dispatchActionsAndWait(session, ...actions);
    return { session, snapshotBeforeEnd };
  }

  it('`undo` restores the run and removes its score', async () => {
    const { session, snapshotBeforeEnd } = await playAndEndRun();
    await dispatchActionsAndWait(session, 'undo');
    expect([getCurrentScreen(session), getGameSnapshot(session), listScores(session)]).toEqual([
      'paused',
      snapshotBeforeEnd,
      [],
    ]);
    const reloadedSession = await reloadTab(session);
    await endRunAtAppleCount(reloadedSession, 4);
    expect([listScores(reloadedSession), getSessionRun(reloadedSession).ranking]).toEqual([
      [getGameSnapshot(reloadedSession).score],
      'ordinary',
    ]);
  });

  it('starting the next run disables `undo`', async () => {
    const { session, snapshotBeforeEnd } = await playAndEndRun();
    await dispatchActionsAndWait(session, 'again');
    dispatchTurns(session, 'down');
    advanceToNextMove(session);
    await dispatchActionsAndWait(session, 'pause', 'undo');
    expect([getGameSnapshot(session).moves, listScores(session)]).toEqual([
      1,
      [snapshotBeforeEnd.score],
    ]);
  });
});

it('a crash cannot be undone', async () => {
  const session = await openTab();
  dispatchTurns(session, 'up');
  while (getCurrentScreen(session) === 'playing') advanceToNextMove(session);
  await dispatchActionsAndWait(session, 'restart', 'undo');
  expect([getCurrentScreen(session), session.undoableRun.value]).toEqual(['ready', null]);
});

it('`exitGame` suspends an ordinary run and shows a notice', async () => {
  const session = await openTab();
  eatApples(session, 2);
  await dispatchActionsAndWait(session, 'pause', 'exitGame');
  expect([getCurrentScreen(session), listRuns(session.profile)]).toMatchObject([
    'ready',
    [{ score: 2 }],
  ]);
  expect(session.notices.value).toEqual([expect.stringContaining('is kept')]);
});
