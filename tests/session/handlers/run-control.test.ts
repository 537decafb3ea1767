import { describe, expect, it } from 'vitest';
import { patchSettings } from '../../../src/profile/settings/settings.ts';
import { getInterpolationAlpha, isClockActive } from '../../../src/session/loop/clock.ts';
import { dispatchAction } from '../../../src/session/dispatch.ts';
import { subscribeToSessionEvents } from '../../../src/session/events.ts';
import { getTwistsToIntroduce } from '../../../src/session/selectors.ts';
import {
  dispatchActionsAndWait,
  eatApples,
  endRunAtAppleCount,
  advanceToNextMove,
  openTab,
  advanceTime,
  reloadTab,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../../support/headless-session.ts';

const getHeadCoordinates = (session) => getGameSnapshot(session).snake[0];

describe('starting a run', () => {
  it('stays ready with an inactive clock until a direction is given', async () => {
    const session = await openTab();
    advanceTime(session, 1000);
    await dispatchActionsAndWait(session, 'togglePause', 'again', 'restart');
    expect([
      getCurrentScreen(session),
      getGameSnapshot(session).moves,
      isClockActive(session),
    ]).toEqual(['ready', 0, false]);
  });

  it('makes the first move immediately in the given direction', async () => {
    const session = await openTab();
    dispatchTurns(session, 'up');
    advanceTime(session, 4);
    expect(getHeadCoordinates(session)).toEqual({ x: 6, y: 5 });
  });

  it.each([
    ['a reversal', '', 'left', 'up', { x: 6, y: 5 }],
    ['a collision', '?mode=kata', 'up', 'right', { x: 1, y: 0 }],
  ])(
    'delays the first move by a full interval when the first direction is %s',
    async (_, search, firstDirection, secondDirection, expectedHead) => {
      const session = await openTab(search);
      dispatchTurns(session, firstDirection);
      advanceTime(session, 190);
      expect([getCurrentScreen(session), getGameSnapshot(session).moves]).toEqual(['playing', 0]);
      dispatchTurns(session, secondDirection);
      advanceToNextMove(session);
      expect(getHeadCoordinates(session)).toEqual(expectedHead);
    },
  );

  it('reports a twist as unseen until a run with it has started', async () => {
    const session = await openTab('?twists=portals');
    expect(getTwistsToIntroduce(session)).toEqual(['portals']);
    await endRunAtAppleCount(session, 1);
    await dispatchActionsAndWait(session, {
      type: 'selectGame',
      options: { twists: ['portals', 'key'] },
    });
    expect(getTwistsToIntroduce(await reloadTab(session))).toEqual(['key']);
  });
});

describe('pausing', () => {
  async function openTabPausedAtWall(...queuedTurns) {
    const session = await openTab('?seed=wall');
    dispatchTurns(session, 'right');
    while (getHeadCoordinates(session).x < 12) advanceToNextMove(session);
    advanceTime(session, 192);
    dispatchTurns(session, ...queuedTurns);
    await dispatchActionsAndWait(session, 'pause');
    return session;
  }

  it.each([
    ['no queued turn', [], 'down', 7],
    ['the opposite turn queued', ['up'], 'down', 7],
    ['a queued turn and a reversal as input', ['up'], 'left', 5],
  ])(
    'resuming by steering while facing a wall avoids the crash, with %s',
    async (_, queuedTurns, direction, y) => {
      const session = await openTabPausedAtWall(...queuedTurns);
      dispatchTurns(session, direction);
      advanceToNextMove(session);
      expect([getGameSnapshot(session).status, getHeadCoordinates(session)]).toEqual([
        'playing',
        { x: 12, y },
      ]);
    },
  );

  it('`resume` keeps the queued turn and delays the move by a full interval', async () => {
    const session = await openTabPausedAtWall('up');
    await dispatchActionsAndWait(session, 'resume');
    advanceTime(session, 196);
    expect(getHeadCoordinates(session)).toEqual({ x: 12, y: 6 });
    advanceTime(session, 4);
    expect(getHeadCoordinates(session)).toEqual({ x: 12, y: 5 });
  });

  async function openTabMovingAlongWall() {
    const session = await openTabPausedAtWall('up');
    await dispatchActionsAndWait(session, 'resume');
    advanceToNextMove(session);
    return session;
  }

  it('a second direction replaces a colliding first direction before the first move', async () => {
    const session = await openTabMovingAlongWall();
    await dispatchActionsAndWait(session, 'pause');
    dispatchTurns(session, 'right');
    advanceTime(session, 60);
    dispatchTurns(session, 'left');
    advanceToNextMove(session);
    expect([getGameSnapshot(session).status, getHeadCoordinates(session)]).toEqual([
      'playing',
      { x: 11, y: 5 },
    ]);
  });

  it('a colliding direction is not replaced once the snake is moving', async () => {
    const session = await openTabMovingAlongWall();
    dispatchTurns(session, 'right', 'left');
    advanceToNextMove(session);
    expect(getGameSnapshot(session).cause).toBe('wall');
  });

  it('leaves the simulation time and the combo unchanged for 30 seconds', async () => {
    const session = await openTab('?mode=nokia&seed=combo');
    eatApples(session, 2);
    await dispatchActionsAndWait(session, 'pause');
    const initialSnapshot = getGameSnapshot(session);
    advanceTime(session, 30_000);
    expect(initialSnapshot.combo).toBe(2);
    expect(getGameSnapshot(session)).toEqual(initialSnapshot);
    expect([isClockActive(session), getInterpolationAlpha(session, 0)]).toEqual([false, 1]);
  });

  it.each([
    ['IV-002: a dialog', { type: 'openDialog', dialog: 'settings' }, 'closeDialog'],
    [
      'a lost rendering context',
      { type: 'setContextLost', isLost: true },
      { type: 'setContextLost', isLost: false },
    ],
  ] as const)(
    '%s pauses the run and blocks `steer` and `resume`',
    async (_, blockAction, unblockAction) => {
      const session = await openTab();
      dispatchTurns(session, 'right');
      await dispatchActionsAndWait(
        session,
        blockAction,
        { type: 'steer', direction: 'up' },
        'resume',
      );
      expect(getCurrentScreen(session)).toBe('paused');
      await dispatchActionsAndWait(session, unblockAction, 'resume');
      advanceToNextMove(session);
      expect([getGameSnapshot(session).direction, session.notices.value]).toEqual(['right', []]);
    },
  );
});

describe('pace', () => {
  it.each([0.5, 1, 1.5, 2])(
    '×%d scales the move rate but not the simulation time per move',
    async (pace) => {
      const session = await openTab(`?wrap=1&seed=pace&pace=${pace}`);
      dispatchTurns(session, 'right');
      advanceTime(session, 8004);
      expect(getGameSnapshot(session)).toMatchObject({
        moves: 1 + 40 * pace,
        timeMs: (1 + 40 * pace) * 200,
      });
    },
  );

  it("'step' makes one move per direction, and reports a reversal as rejected without moving", async () => {
    const session = await openTab('?pace=step');
    const turns: any[] = [];
    subscribeToSessionEvents(
      session,
      (event) => event.name === 'turn' && turns.push([event.direction, event.isAccepted]),
    );
    dispatchTurns(session, 'right', 'right', 'left', 'up');
    advanceTime(session, 5000);
    expect([getHeadCoordinates(session), isClockActive(session)]).toEqual([{ x: 8, y: 5 }, false]);
    expect(turns).toEqual([
      ['left', false],
      ['up', true],
    ]);
  });
});

it('relative steering rotates the last queued heading', async () => {
  const session = await openTab('?seed=turns');
  patchSettings(session.profile, { steering: 'relative' });
  for (const direction of ['left', 'left', 'right'] as const)
    dispatchAction(session, { type: 'pressDirection', direction });
  const headings = [1, 2, 3].map(
    () => (advanceToNextMove(session), getGameSnapshot(session).direction),
  );
  expect(headings).toEqual(['up', 'left', 'up']);
});

it('introduces at most three twists per run and defers the rest to the next run', async () => {
  const session = await openTab('?twists=shrubs,key,winged,beetle');
  expect(getTwistsToIntroduce(session)).toEqual(['shrubs', 'key', 'winged']);
  await dispatchActionsAndWait(session, 'resume', 'restart');
  expect(getTwistsToIntroduce(session)).toEqual(['beetle']);
});
