import { describe, expect, it, vi } from 'vitest';
import { rulesFor } from '../../../src/content/modes.ts';
import { listRuns } from '../../../src/profile/runs/saved-runs.ts';
import { listScoreTables } from '../../../src/profile/scores/score-tables.ts';
import { readRecord } from '../../../src/records/record-format.ts';
import { recordToLink } from '../../../src/records/record-link.ts';
import { gameAt } from '../../../src/records/playback.ts';
import { createRecordedGame, tryCreateRecord } from '../../../src/records/recorded-game.ts';
import { isClockActive, MAX_MOVES_PER_SEEK_SLICE } from '../../../src/session/loop/clock.ts';
import { isSessionRunning } from '../../../src/session/state.ts';
import { formatInputError } from '../../../src/ui/formatting/input-error.ts';
import {
  dispatchActionsAndWait,
  getSessionUrl,
  closeTab,
  getMemoryStorage,
  eatApples,
  endRunAtAppleCount,
  advanceToNextMove,
  openTab,
  advanceTime,
  reloadTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../../support/headless-session.ts';

async function playAndRecordRun(search = '?mode=nokia&seed=show') {
  const session = await openTab(search);
  await endRunAtAppleCount(session, 8);
  return {
    session,
    record: tryCreateRecord(getSessionRun(session).game)!,
    finalSnapshot: getGameSnapshot(session),
  };
}

async function openTabWithReplay(record, host = {}) {
  const session = await openTab('', host);
  await dispatchActionsAndWait(session, { type: 'replayRecord', loadRecord: () => record });
  return session;
}

const createSeekAction = (move) => ({ type: 'seek', move }) as const;
const createSetSpeedAction = (speed) => ({ type: 'setSpeed', speed }) as const;

describe('a replay', () => {
  it.each([
    [0.25, 1],
    [1, 1],
    [16, 1],
    [1, 2],
  ])(
    'at speed %d and pace %d lasts timeMs / speed / pace, and records no score',
    async (speed, pace) => {
      const { record, finalSnapshot } = await playAndRecordRun(
        `?mode=nokia&seed=show&pace=${pace}`,
      );
      const session = await openTabWithReplay(record);
      await dispatchActionsAndWait(session, createSetSpeedAction(speed));
      advanceTime(session, finalSnapshot.timeMs / speed / pace - 50);
      expect(isSessionRunning(session.state.value)).toBe(true);
      advanceTime(session, 100);
      expect([
        getGameSnapshot(session),
        isSessionRunning(session.state.value),
        listScoreTables(session.profile),
      ]).toEqual([finalSnapshot, false, []]);
    },
  );

  it('seeks and steps forwards and backwards', async () => {
    const { record } = await playAndRecordRun();
    const session = await openTabWithReplay(record);
    for (const move of [40, 7, 0, 41]) {
      await dispatchActionsAndWait(session, createSeekAction(move));
      expect(getGameSnapshot(session)).toEqual(gameAt(record, move).snapshot());
    }
    for (const delta of [1, -1, -1] as const)
      await dispatchActionsAndWait(session, { type: 'stepReplay', delta });
    expect([getGameSnapshot(session), isSessionRunning(session.state.value)]).toEqual([
      gameAt(record, 40).snapshot(),
      false,
    ]);
  });

  it('does not advance while scrubbing', async () => {
    const session = await openTabWithReplay((await playAndRecordRun()).record);
    await dispatchActionsAndWait(
      session,
      { type: 'setScrubbing', isScrubbing: true },
      createSeekAction(7),
    );
    advanceTime(session, 1000);
    expect([getGameSnapshot(session).moves, isClockActive(session)]).toEqual([7, false]);
    await dispatchActionsAndWait(session, { type: 'setScrubbing', isScrubbing: false });
    advanceTime(session, 100);
    expect(getGameSnapshot(session).moves).toBe(8);
  });

  it('of a long record yields during verification and seeks in slices', async () => {
    const game = createRecordedGame(rulesFor('kata', { wrap: true }), { seed: 'long' });
    for (let i = 0; i < 3.5 * MAX_MOVES_PER_SEEK_SLICE; i++) game.step();
    const yieldToBrowser = vi.fn(async () => {});
    const session = await openTabWithReplay(game.record(), { yieldToBrowser });
    expect(yieldToBrowser).toHaveBeenCalled();
    await dispatchActionsAndWait(session, 'pause', createSeekAction(Infinity));
    expect(getGameSnapshot(session).moves).toBeLessThan(game.snapshot().moves);
    advanceTime(session, 100);
    expect(getGameSnapshot(session)).toEqual(game.snapshot());
  });

  it('of the ending covers the last three seconds, and `back` restores the result', async () => {
    const { session, finalSnapshot } = await playAndRecordRun('?seed=ending');
    await dispatchActionsAndWait(session, 'replayEnding');
    advanceTime(session, 4);
    expect(finalSnapshot.timeMs - getGameSnapshot(session).timeMs).toBeGreaterThanOrEqual(3000);
    expect(finalSnapshot.timeMs - getGameSnapshot(session).timeMs).toBeLessThan(3600);
    await dispatchActionsAndWait(session, 'back');
    expect(session.state.value).toMatchObject({
      screen: 'over',
      result: { placement: { rank: 1 } },
    });
  });

  it('of a quit run converts to an unranked practice run at its final position', async () => {
    const { record, finalSnapshot } = await playAndRecordRun();
    const session = await openTabWithReplay(record);
    await dispatchActionsAndWait(session, createSeekAction(Infinity), 'takeControl');
    expect([getCurrentScreen(session), listRuns(session.profile)]).toEqual(['ready', []]);
    expect(getGameSnapshot(session)).toEqual({ ...finalSnapshot, status: 'playing', cause: null });
    await endRunAtAppleCount(session, 9);
    expect([getCurrentScreen(session), listScoreTables(session.profile)]).toEqual(['over', []]);
  });

  it('of a crash converts to a practice run one move before the crash', async () => {
    const session = await openTab();
    dispatchTurns(session, 'up');
    while (getCurrentScreen(session) === 'playing') advanceToNextMove(session);
    await dispatchActionsAndWait(session, 'startReplay', createSeekAction(Infinity), 'takeControl');
    expect(getGameSnapshot(session)).toMatchObject({ status: 'playing', moves: 6 });
  });
});

describe('a shared run', () => {
  it('opens at its final position with an inactive clock, and persists through a replay and a reload', async () => {
    const { record, finalSnapshot } = await playAndRecordRun();
    const link = await recordToLink(record);
    const session = await openTab(link);
    expect([getCurrentScreen(session), getGameSnapshot(session), isClockActive(session)]).toEqual([
      'shared',
      finalSnapshot,
      false,
    ]);
    await dispatchActionsAndWait(session, 'startReplay', 'back', 'back');
    const reloadedSession = await reloadTab(session);
    expect([
      getCurrentScreen(reloadedSession),
      getGameSnapshot(reloadedSession),
      getSessionUrl(reloadedSession),
    ]).toEqual(['shared', finalSnapshot, link]);
    await dispatchActionsAndWait(reloadedSession, 'exitGame');
    expect([getCurrentScreen(reloadedSession), getSessionUrl(reloadedSession)]).toEqual([
      'ready',
      '',
    ]);
  });

  it('that is invalid shows a notice until a valid one is opened', async () => {
    const { record } = await playAndRecordRun();
    const session = await openTab();
    const editedRecord = { ...record, end: { ...record.end, score: 999 } };
    await dispatchActionsAndWait(session, {
      type: 'openSharedRun',
      loadRecord: () => readRecord('{}'),
    });
    await dispatchActionsAndWait(session, {
      type: 'openSharedRun',
      loadRecord: () => editedRecord,
    });
    expect([getCurrentScreen(session), session.notices.value.map(formatInputError)]).toEqual([
      'ready',
      [expect.stringContaining('edited')],
    ]);
    await dispatchActionsAndWait(session, { type: 'openSharedRun', loadRecord: () => record });
    expect([getCurrentScreen(session), session.notices.value]).toEqual(['shared', []]);
  });
});

describe('a ghost', () => {
  async function startGhostRace(search?) {
    const { record } = await playAndRecordRun(search);
    const session = await openTab(await recordToLink(record));
    await dispatchActionsAndWait(session, 'again');
    return { session, record };
  }

  it('is stepped in sync with the run, and is restored in a new tab', async () => {
    const { session } = await startGhostRace();
    eatApples(session, 4);
    await closeTab(session);
    expect(getSessionRun(session).ghost!.game.snapshot()).toEqual(getGameSnapshot(session));
    const laterSession = await openTab('', { storage: getMemoryStorage(session) });
    advanceTime(laterSession, 4);
    expect([
      getSessionRun(laterSession).ranking,
      getSessionRun(laterSession).ghost!.game.snapshot().moves,
    ]).toEqual(['challenge', getGameSnapshot(session).moves]);
  });

  it('persists through retries, pace changes, replays and reloads until `exitGame`', async () => {
    const { record, session: initialSession } = await startGhostRace();
    let session = initialSession;
    const steps = [
      () => endRunAtAppleCount(session, 9),
      () => dispatchActionsAndWait(session, 'startReplay', 'back'),
      () => dispatchActionsAndWait(session, 'again'),
      async () => (session = await reloadTab(session)),
      () => dispatchActionsAndWait(session, { type: 'selectGame', options: { pace: 'step' } }),
      async () => eatApples(session, 1),
      () => dispatchActionsAndWait(session, 'restart'),
      () => dispatchActionsAndWait(session, 'undo'),
      async () => (session = await reloadTab(session)),
    ];
    for (const step of steps) {
      await step();
      expect([getSessionRun(session).game.seed, getSessionRun(session).ghost?.record]).toEqual([
        'show',
        record,
      ]);
    }
    await dispatchActionsAndWait(session, 'exitGame');
    expect([getSessionRun(session).ghost, getSessionUrl(session)]).toEqual([null, '?pace=step']);
  });

  it('is restored on restart after a practice run from its replay', async () => {
    const { record } = await playAndRecordRun();
    const session = await openTab(await recordToLink(record));
    await dispatchActionsAndWait(
      session,
      'startReplay',
      createSeekAction(9),
      'takeControl',
      'resume',
      'restart',
    );
    expect([getSessionRun(session).ranking, getSessionRun(session).ghost?.record]).toEqual([
      'challenge',
      record,
    ]);
  });

  it('is restored after a reload when archive writes fail', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { session, record } = await startGhostRace();
    getMemoryStorage(session).rejectsArchiveWrites = true;
    eatApples(session, 1);
    const reloadedSession = await reloadTab(session);
    expect([
      getCurrentScreen(reloadedSession),
      getSessionRun(reloadedSession).ghost?.record,
    ]).toEqual(['paused', record]);
  });

  it.each([
    [5, 'lost'],
    [8, 'tied'],
    [9, 'won'],
  ])('with 8 apples against a run with %d gives the race result %s', async (appleCount, race) => {
    const { session } = await startGhostRace('?seed=show');
    await endRunAtAppleCount(session, appleCount);
    expect(session.state.value).toMatchObject({ result: { race } });
  });
});

describe('the autopilot', () => {
  async function startAutopilotOverSavedRun(host = {}) {
    const session = await openTab('?size=6', host);
    eatApples(session, 2);
    const playerSnapshot = getGameSnapshot(session);
    await dispatchActionsAndWait(session, 'pause', 'startAutopilot');
    return { session, playerSnapshot };
  }

  it("wins without recording a score, and `back` restores the player's run", async () => {
    const { session, playerSnapshot } = await startAutopilotOverSavedRun();
    await dispatchActionsAndWait(session, createSetSpeedAction(Infinity));
    advanceTime(session, 8);
    expect([
      getCurrentScreen(session),
      getGameSnapshot(session).status,
      listScoreTables(session.profile),
    ]).toEqual(['autopilot', 'won', []]);
    await dispatchActionsAndWait(session, 'back');
    expect([getCurrentScreen(session), getGameSnapshot(session)]).toEqual([
      'paused',
      playerSnapshot,
    ]);
  });

  it('converts to a practice run on `steer` and preserves the saved run', async () => {
    const { session, playerSnapshot } = await startAutopilotOverSavedRun();
    advanceTime(session, 400);
    dispatchTurns(session, getGameSnapshot(session).direction);
    expect([getCurrentScreen(session), getSessionRun(session).ranking]).toEqual([
      'playing',
      'practice',
    ]);
    await closeTab(session);
    expect(getGameSnapshot(await openTab('', { storage: getMemoryStorage(session) }))).toEqual(
      playerSnapshot,
    );
  });

  it('uses at most half of the wall-clock time when moves are slow', async () => {
    let clockReadCount = 0;
    // `getMonotonicTimeMs` is called before and after each move, so each move measures 20 ms.
    const { session } = await startAutopilotOverSavedRun({
      getMonotonicTimeMs: () => 20 * clockReadCount++,
    });
    await dispatchActionsAndWait(session, createSetSpeedAction(Infinity));
    advanceTime(session, 1000);
    expect(getGameSnapshot(session).moves).toBeGreaterThan(20);
    expect(getGameSnapshot(session).moves).toBeLessThanOrEqual(26);
  });
});
