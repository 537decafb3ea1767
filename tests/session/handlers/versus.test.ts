import { describe, expect, it } from 'vitest';
import { listRuns } from '../../../src/profile/runs/saved-runs.ts';
import { listScoreTables } from '../../../src/profile/scores/score-tables.ts';
import { getMatchTotals } from '../../../src/profile/scores/match-counts.ts';
import { recordToLink } from '../../../src/records/record-link.ts';
import { dispatchAction } from '../../../src/session/dispatch.ts';
import { isMatchSetupValid, DEFAULT_MATCH_SETUP } from '../../../src/session/model/match.ts';
import { getPrimaryAction } from '../../../src/session/selectors.ts';
import {
  dispatchActionsAndWait,
  getSessionUrl,
  collectSessionEvents,
  advanceToNextMove,
  openTab,
  advanceTime,
  reloadTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../../support/headless-session.ts';

const createKeyController = (index) => ({ kind: 'keys', index }) as const;
const createHumanSeat = (controller) => ({ kind: 'person', controller }) as const;
const createBotSeat = (strength) => ({ kind: 'computer', strength }) as const;
const COUNTDOWN_MS = 2000;

async function openTabWithMatch(
  change: any = { seats: [createHumanSeat(createKeyController(0)), createBotSeat('medium')] },
) {
  const session = await openTab('?open=versus');
  await dispatchActionsAndWait(session, { type: 'setLobby', change }, 'startMatch');
  return session;
}

/** Advances without input until the round ends, so each human player crashes into the wall. */
function advanceToRoundEnd(session) {
  while (getCurrentScreen(session) !== 'over') advanceTime(session, 100);
}

const getSnakeDirections = (session) =>
  getGameSnapshot(session).snakes.map(({ direction }) => direction);
const getPerpendicularDirection = (direction) =>
  direction === 'up' || direction === 'down' ? 'left' : 'up';

describe('the lobby', () => {
  it('seats each new controller once, replacing the bot first, up to four seats', async () => {
    const session = await openTab('?open=versus');
    const gamepads = [0, 1].map((index) => ({ kind: 'gamepad', index }) as const);
    for (const controller of [
      createKeyController(0),
      createKeyController(1),
      createKeyController(1),
      gamepads[0],
      createKeyController(2),
      gamepads[1],
    ]) {
      await dispatchActionsAndWait(session, { type: 'joinLobby', controller });
    }
    const { lobby } = await reloadTab(session);
    expect(lobby.value.seats).toEqual(
      [createKeyController(0), createKeyController(1), gamepads[0], createKeyController(2)].map(
        createHumanSeat,
      ),
    );
  });

  it.each([
    { twists: ['mirror'] },
    { seats: [createHumanSeat(createKeyController(0))] },
    {
      pace: 'step',
      seats: [createHumanSeat(createKeyController(0)), createHumanSeat(createKeyController(1))],
    },
  ])('rejects the setup %j', async (change: any) => {
    const session = await openTabWithMatch(change);
    expect([
      isMatchSetupValid({ ...DEFAULT_MATCH_SETUP, ...change }),
      getSessionRun(session).match,
    ]).toEqual([false, null]);
    expect(session.notices.value).toHaveLength(1);
  });
});

it('counts down, queues a turn given during the countdown, and counts down again after a pause', async () => {
  const session = await openTabWithMatch();
  const events = collectSessionEvents(session);
  const turn = getPerpendicularDirection(getSnakeDirections(session)[0]);
  dispatchTurns(session, turn);
  advanceTime(session, COUNTDOWN_MS);
  expect([getCurrentScreen(session), getGameSnapshot(session).moves]).toEqual(['playing', 0]);
  advanceToNextMove(session);
  expect(getSnakeDirections(session)[0]).toBe(turn);
  await dispatchActionsAndWait(session, 'togglePause', 'togglePause');
  expect(events.map(({ count }) => count)).toEqual([2, 1, 0, 3]);
});

it.each([
  [createKeyController(1), [1]],
  [createKeyController(2), []],
  [{ kind: 'touch', index: 0 }, [0]],
  [{ kind: 'touch', index: 1 }, [1]],
] as const)(
  'with two human players, controller %j steers players %j',
  async (controller, expectedPlayers) => {
    const session = await openTabWithMatch({
      seats: [createHumanSeat(createKeyController(0)), createHumanSeat(createKeyController(1))],
    });
    const initialHeadings = getSnakeDirections(session);
    dispatchAction(session, {
      type: 'steer',
      direction: getPerpendicularDirection(initialHeadings[0]),
      controller,
    });
    advanceToNextMove(session);
    expect(
      [0, 1].filter((player) => getSnakeDirections(session)[player] !== initialHeadings[player]),
    ).toEqual(expectedPlayers);
  },
);

it('a match ends at three wins, alternates start positions, is counted once and adds no score', async () => {
  const session = await openTabWithMatch();
  const events = collectSessionEvents(session);
  const startCells: any[] = [];
  for (let round = 1; round <= 3; round++) {
    startCells.push(getGameSnapshot(session).snakes.map(({ cells }) => cells[0]));
    advanceToRoundEnd(session);
    if (round < 3) await dispatchActionsAndWait(session, 'again');
  }
  expect([startCells[1], startCells[2]]).toEqual([startCells[0].toReversed(), startCells[0]]);
  expect(
    events.filter(({ name }) => name === 'roundOver').map(({ isMatchOver }) => isMatchOver),
  ).toEqual([false, false, true]);
  expect([getSessionRun(session).match?.wins, getPrimaryAction(session)]).toEqual([
    [0, 3],
    'rematch',
  ]);
  expect([listScoreTables(session.profile), listRuns(session.profile)]).toEqual([[], []]);
  expect((await reloadTab(session)).state.value.dialog).toBe('versus');
  await dispatchActionsAndWait(session, 'again');
  expect([getCurrentScreen(session), getSessionRun(session).match?.wins]).toEqual([
    'countdown',
    [0, 0],
  ]);
  expect(getMatchTotals(session.profile, 'medium')).toMatchObject({ wins: 0, losses: 1 });
});

it('a match is restored after a reload between rounds and during a round', async () => {
  const session = await openTabWithMatch();
  advanceToRoundEnd(session);
  const betweenRoundsSession = await reloadTab(session);
  expect([
    getCurrentScreen(betweenRoundsSession),
    getGameSnapshot(betweenRoundsSession),
    getSessionUrl(betweenRoundsSession),
  ]).toEqual(['over', getGameSnapshot(session), '?open=versus']);
  await dispatchActionsAndWait(betweenRoundsSession, 'again');
  advanceToNextMove(betweenRoundsSession);
  const midRoundSession = await reloadTab(betweenRoundsSession);
  expect([
    getCurrentScreen(midRoundSession),
    getGameSnapshot(midRoundSession),
    midRoundSession.state.value.dialog,
  ]).toEqual(['paused', getGameSnapshot(betweenRoundsSession), null]);
  await dispatchActionsAndWait(midRoundSession, 'resume');
  advanceToRoundEnd(midRoundSession);
  expect(getSessionRun(midRoundSession).match).toMatchObject({ round: 2, wins: [0, 2] });
});

it('a match ignores `restart`, and abandoning it can be undone', async () => {
  const session = await openTabWithMatch();
  advanceToNextMove(session);
  const initialSnapshot = getGameSnapshot(session);
  await dispatchActionsAndWait(session, 'restart', 'pause', 'endRun');
  expect([getSessionRun(session).match, listRuns(session.profile)]).toEqual([null, []]);
  await dispatchActionsAndWait(session, 'undo');
  expect([
    getCurrentScreen(session),
    getGameSnapshot(session),
    getSessionRun(session).rivals.size,
  ]).toEqual(['paused', initialSnapshot, 1]);
});

it("at pace 'step', a round advances on human input, then automatically after the human crashes", async () => {
  const seats = [
    createHumanSeat(createKeyController(0)),
    createBotSeat('easy'),
    createBotSeat('easy'),
  ];
  const session = await openTabWithMatch({ seats, pace: 'step' });
  const [initialHeading] = getSnakeDirections(session);
  dispatchTurns(session, getPerpendicularDirection(initialHeading));
  advanceTime(session, COUNTDOWN_MS + 1000);
  expect(getGameSnapshot(session).moves).toBe(0);
  dispatchTurns(session, initialHeading);
  expect([getGameSnapshot(session).moves, getSnakeDirections(session)[0]]).toEqual([
    1,
    initialHeading,
  ]);
  while (!getGameSnapshot(session).snakes[0].cause)
    dispatchTurns(session, getSnakeDirections(session)[0]);
  const { moves } = getGameSnapshot(session);
  advanceTime(session, 1000);
  expect(getGameSnapshot(session).moves).toBeGreaterThanOrEqual(moves + 20);
});

it('a shared round can be replayed, but not raced or converted to practice', async () => {
  const session = await openTabWithMatch();
  advanceToRoundEnd(session);
  const recipientSession = await openTab(
    await recordToLink(getSessionRun(session).match!.rounds[0]),
  );
  await dispatchActionsAndWait(recipientSession, 'again', 'takeControl');
  advanceTime(recipientSession, 10_000);
  expect([getCurrentScreen(recipientSession), getGameSnapshot(recipientSession)]).toEqual([
    'replay',
    getGameSnapshot(session),
  ]);
});
