// Tests the overlay's instrumentation on a headless session, with a stub renderer and game loop.
import { expect, it } from 'vitest';
import { rulesFor } from '../../src/content/modes.ts';
import { installInstrumentation } from '../../src/devtools/instrumentation.ts';
import { createFilteredSchedule } from '../../src/devtools/system-toggles.ts';
import { listRuns } from '../../src/profile/runs/saved-runs.ts';
import { tryCreateRecord, createRecordedGame } from '../../src/records/recorded-game.ts';
import { DIRECTIONS } from '../../src/sim/directions.ts';
import { createGame } from '../../src/sim/game.ts';
import { createRandomStream } from '../../src/sim/random.ts';
import {
  dispatchActionsAndWait,
  eatApples,
  advanceToNextMove,
  openTab,
  reloadTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
} from '../support/headless-session.ts';

async function createSessionFixture(url) {
  const session = await openTab(url, {
    getMonotonicTimeMs: () => performance.now(),
    // Never resolves, which suspends the system benchmark; only the active game is under test.
    yieldToBrowser: () => new Promise(() => {}),
  });
  const targets: any = {
    renderer: { systems: [{ name: 'present', query: [], run() {} }] },
    loop: { frameListeners: new Set(), requestFrame() {} },
  };
  return { session, targets, instrumentSession: () => installInstrumentation(session, targets) };
}

it('times every move without changing the run, and uninstall removes every hook', async () => {
  const { session, targets, instrumentSession } = await createSessionFixture('?wrap=1');
  const { game } = getSessionRun(session);
  const [{ schedule }, { systems }] = [game, targets.renderer];
  const instrumentation = instrumentSession();
  eatApples(session, 2);
  expect(instrumentation.profiler.systemTimings.get('movement')!.callCount).toBe(
    getGameSnapshot(session).moves,
  );
  expect(instrumentation.tickLog.entries).toHaveLength(getGameSnapshot(session).moves);
  instrumentation.uninstall();
  expect(getSessionRun(session)).toMatchObject({ game, ranking: 'ordinary' });
  expect([game.schedule, targets.renderer.systems, targets.loop.frameListeners.size]).toEqual([
    schedule,
    systems,
    0,
  ]);
});

it('disables a system in an unranked sandbox game with no record, and suspends the original run', async () => {
  const { session, instrumentSession } = await createSessionFixture('?wrap=1');
  const instrumentation = instrumentSession();
  eatApples(session, 1);
  const before = getGameSnapshot(session);
  instrumentation.setSystemEnabled('advance', false);
  advanceToNextMove(session);
  expect(getGameSnapshot(session)).toMatchObject({ moves: before.moves + 1, snake: before.snake });
  expect([getSessionRun(session).ranking, tryCreateRecord(getSessionRun(session).game)]).toEqual([
    'practice',
    null,
  ]);

  instrumentation.setSystemEnabled('advance', true);
  advanceToNextMove(session);
  expect(getGameSnapshot(session).snake).not.toEqual(before.snake);
  instrumentation.uninstall();
  const reloadedSession = await reloadTab(session);
  expect(reloadedSession.notices.value).toEqual([]);
  expect(listRuns(reloadedSession.profile)).toContainEqual(
    expect.objectContaining({ ranking: 'challenge', moves: before.moves }),
  );
});

it('re-enables every system for a new run', async () => {
  const { session, instrumentSession } = await createSessionFixture('');
  const instrumentation = instrumentSession();
  instrumentation.setSystemEnabled('eating', false);
  expect([...instrumentation.disabledSystems]).toEqual(['eating']);
  await dispatchActionsAndWait(session, 'stepSingleMove', 'restart');
  eatApples(session, 1);
  expect([instrumentation.disabledSystems.size, getGameSnapshot(session).apples]).toEqual([0, 1]);
});

it('ends the sandbox game with a notice when the head is out of bounds with collision disabled', async () => {
  const { session, instrumentSession } = await createSessionFixture('?mode=kata');
  instrumentSession().setSystemEnabled('collision', false);
  await dispatchActionsAndWait(session, 'resume');
  while (getCurrentScreen(session) === 'playing') advanceToNextMove(session);
  expect(getCurrentScreen(session)).toBe('over');
  expect(session.notices.value).toEqual([expect.stringContaining('a head is out of bounds')]);
});

it.each([1, 2])(
  'starts a practice run when a system is disabled in a %i-player replay',
  async (players) => {
    const { session, instrumentSession } = await createSessionFixture('');
    const recordedGame = createRecordedGame(rulesFor('garden', { players }), { seed: 'replay' });
    while (recordedGame.status === 'playing') recordedGame.step();
    await dispatchActionsAndWait(session, {
      type: 'replayRecord',
      loadRecord: () => recordedGame.record(),
    });
    expect(getCurrentScreen(session)).toBe('replay');
    instrumentSession().setSystemEnabled('speed', false);
    expect([getCurrentScreen(session), getSessionRun(session).ranking]).toEqual([
      'ready',
      'practice',
    ]);
  },
);

it.each([
  { twists: ['shrubs', 'portals', 'key', 'winged', 'mirror', 'beetle'], appleCount: 3 },
  { twists: ['peaceful', 'swap'], wrap: true, appleCount: 10 },
  { players: 4, width: 15, height: 15, appleCount: 10 },
])('disabling random systems never hangs or throws with options %j', (options: any) => {
  const random = createRandomStream('switches', 'test');
  const pickRandomElement = (values) => values[Math.floor(random() * values.length)];
  let moveCount = 0;
  for (let seed = 0; seed < 150; seed++) {
    const game = createGame(rulesFor('garden', options), { seed: `${seed}` });
    const fullSchedule = game.schedule;
    for (let i = 0; i < 200 && game.status === 'playing'; i++, moveCount++) {
      if (i % 20 === 0)
        game.schedule = createFilteredSchedule(
          game,
          fullSchedule,
          new Set([pickRandomElement(fullSchedule).name, pickRandomElement(fullSchedule).name]),
          () => {},
        );
      game.snakes.forEach((_, player) => game.turn(pickRandomElement(DIRECTIONS), player));
      game.step();
      expect(game.snapshot().snake.length).toBeGreaterThan(0);
    }
  }
  expect(moveCount).toBeGreaterThan(1000);
});
