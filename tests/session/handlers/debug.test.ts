import { describe, expect, it } from 'vitest';
import tuningSource from '../../../tuning.json?raw';
import { listRuns } from '../../../src/profile/runs/saved-runs.ts';
import { listScoreTables } from '../../../src/profile/scores/score-tables.ts';
import { getMatchTotals } from '../../../src/profile/scores/match-counts.ts';
import {
  dispatchActionsAndWait,
  eatApples,
  endRunAtAppleCount,
  openTab,
  advanceTime,
  reloadTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../../support/headless-session.ts';

it('`stepSingleMove` moves a practice copy, and the original is ranked as a challenge', async () => {
  const session = await openTab();
  eatApples(session, 1);
  const { moves } = getGameSnapshot(session);
  await dispatchActionsAndWait(session, 'stepSingleMove');
  const reloadedSession = await reloadTab(session);
  expect([
    getCurrentScreen(reloadedSession),
    getGameSnapshot(reloadedSession).moves,
    getSessionRun(reloadedSession).ranking,
  ]).toEqual(['paused', moves + 1, 'practice']);
  expect(listRuns(reloadedSession.profile)).toContainEqual(
    expect.objectContaining({ ranking: 'challenge', moves }),
  );
});

it('a run in slow motion records no score', async () => {
  const session = await openTab();
  await dispatchActionsAndWait(session, { type: 'setTimeScale', scale: 0.25 });
  dispatchTurns(session, 'up');
  advanceTime(session, 1604);
  expect(getGameSnapshot(session).moves).toBe(3);
  await dispatchActionsAndWait(session, 'restart');
  await endRunAtAppleCount(session, 1);
  expect([getCurrentScreen(session), listScoreTables(session.profile)]).toEqual(['over', []]);
});

it('a match in slow motion is not counted in the match totals', async () => {
  const session = await openTab();
  await dispatchActionsAndWait(session, 'startMatch', { type: 'setTimeScale', scale: 0.5 });
  for (let round = 1; round <= 3; round++) {
    await dispatchActionsAndWait(session, 'again');
    advanceTime(session, 20_000);
  }
  expect(getSessionRun(session).match?.wins).toEqual([0, 3]);
  expect(getMatchTotals(session.profile, 'easy')).toMatchObject({ wins: 0, losses: 0 });
});

describe('an edited tuning', () => {
  function createSetTuningAction(size) {
    const tuning = JSON.parse(tuningSource);
    tuning.garden['garden.size'] = size;
    tuning.extra = { ...tuning.kata, 'garden.size': 7 };
    return { type: 'setTuning', source: JSON.stringify(tuning) } as const;
  }

  it('applies through selection changes and a reload until it is reset', async () => {
    const session = await openTab('?size=11');
    await dispatchActionsAndWait(session, createSetTuningAction(20), createSetTuningAction(9), {
      type: 'selectGame',
      options: { wrap: true },
    });
    const reloadedSession = await reloadTab(session);
    expect(getSessionRun(reloadedSession).game.rules).toMatchObject({ width: 9, wrap: true });
    await dispatchActionsAndWait(reloadedSession, { type: 'selectGame', mode: 'extra' });
    expect(getGameSnapshot(reloadedSession).width).toBe(7);
    await dispatchActionsAndWait(reloadedSession, { type: 'setTuning', source: null });
    expect([
      getGameSnapshot(reloadedSession).width,
      getSessionRun(reloadedSession).ranking,
    ]).toEqual([13, 'ordinary']);
  });

  it('may start with a byte order mark', async () => {
    const session = await openTab();
    await dispatchActionsAndWait(session, {
      type: 'setTuning',
      source: `\uFEFF${createSetTuningAction(9).source}`,
    });
    expect([session.state.value.screen, getGameSnapshot(session).width]).toEqual(['ready', 9]);
  });

  it('records no score on any retry', async () => {
    const session = await openTab();
    await dispatchActionsAndWait(session, createSetTuningAction(9));
    for (const appleCount of [1, 2]) {
      await endRunAtAppleCount(session, appleCount);
      expect(getGameSnapshot(session)).toMatchObject({ cause: 'quit', apples: appleCount });
      await dispatchActionsAndWait(session, 'again');
    }
    expect([getGameSnapshot(session).width, listScoreTables(session.profile)]).toEqual([9, []]);
  });
});
