// Runs the real mainloop.js with a fake `requestAnimationFrame`, driven by `advanceFrame`.
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { tryCreateRecord } from '../../src/records/recorded-game.ts';
import {
  dispatchActionsAndWait,
  endRunAtAppleCount,
  openTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../support/headless-session.ts';
import { assertProperty } from '../support/property-runner.ts';

/** The move interval of the `nokia` mode before any apple is eaten. */
const MOVE_INTERVAL_MS = 86.957;

const display = { timeMs: 0, callback: null as any };
const requestAnimationFrame = (callback) => void (display.callback = callback);
const cancelAnimationFrame = () => void (display.callback = null);
vi.stubGlobal('window', { requestAnimationFrame, cancelAnimationFrame });
vi.stubGlobal('document', { timeline: { currentTime: 0 } });
const { createGameLoop } = await import('../../src/platform/game-loop.ts');
const { default: MainLoop } = await import('mainloop.js');

function advanceFrame(gapMs) {
  const { callback } = display;
  display.callback = null;
  display.timeMs += gapMs;
  callback?.(display.timeMs);
}

async function openTabWithLoop(search, drawFrame = () => false) {
  MainLoop.stop().resetFrameDelta();
  const session = await openTab(search);
  session.state.subscribe(createGameLoop(session, drawFrame).requestFrame);
  return session;
}

async function startRunWithLoop(search = '?mode=nokia&wrap=1&seed=loop', drawFrame?) {
  const session = await openTabWithLoop(search, drawFrame);
  dispatchTurns(session, 'right');
  advanceFrame(16);
  return session;
}

it.each([60, 120, 144])(
  'M-002: move times do not drift over ten minutes at %d Hz',
  async (refreshRateHz) => {
    const session = await startRunWithLoop();
    for (let i = 0; i < 600 * refreshRateHz; i++) advanceFrame(1000 / refreshRateHz);
    expect(getGameSnapshot(session)).toMatchObject({
      apples: 0,
      moves: 1 + Math.floor(600_000 / MOVE_INTERVAL_MS),
    });
  },
);

it('simulates at most 100 ms per frame and discards the excess', async () => {
  const session = await startRunWithLoop();
  for (let i = 0; i < 10; i++) advanceFrame(990);
  for (let i = 0; i < 10; i++) advanceFrame(1);
  expect([getCurrentScreen(session), getGameSnapshot(session).moves]).toEqual([
    'playing',
    1 + Math.floor(1000 / MOVE_INTERVAL_MS),
  ]);
});

it('pauses without moving after a stall, then stops requesting frames', async () => {
  const session = await startRunWithLoop();
  advanceFrame(50);
  const snapshotBeforeStall = getGameSnapshot(session);
  advanceFrame(2000);
  for (let i = 0; i < 10; i++) advanceFrame(16);
  expect([getCurrentScreen(session), getGameSnapshot(session), display.callback]).toEqual([
    'paused',
    snapshotBeforeStall,
    null,
  ]);
});

it('PER-001: warns once when frames stay over budget', async () => {
  const warnSpy = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await startRunWithLoop();
  for (let i = 0; i < 200; i++) advanceFrame(i % 20 === 0 ? 40 : 16.7);
  expect(warnSpy).not.toHaveBeenCalled();
  for (let i = 0; i < 200; i++) advanceFrame(40);
  expect(warnSpy.mock.calls).toEqual([[expect.stringContaining('budget')]]);
});

it('stops after an exception in the first draw, and logs it once', async () => {
  const errorSpy = vi.spyOn(console, 'error').mockImplementation(() => {});
  const session = await startRunWithLoop('', () => {
    throw new Error('drawFrame failed');
  });
  for (let i = 0; i < 5; i++) advanceFrame(16);
  expect([getCurrentScreen(session), display.callback, errorSpy.mock.calls.length]).toEqual([
    'fault',
    null,
    1,
  ]);
});

it('replays a record to the same final snapshot at any frame rate', async () => {
  const originalSession = await openTab('?mode=nokia&obstacles=1&seed=rates');
  await endRunAtAppleCount(originalSession, 10);
  await assertProperty(
    fc.property(
      fc.array(fc.double({ min: 2, max: 400, noNaN: true }), { minLength: 1 }),
      async (frameGapsMs) => {
        const session = await openTabWithLoop('');
        await dispatchActionsAndWait(session, {
          type: 'replayRecord',
          loadRecord: () => tryCreateRecord(getSessionRun(originalSession).game)!,
        });
        for (let i = 0; display.callback; i++) advanceFrame(frameGapsMs[i % frameGapsMs.length]);
        expect(getGameSnapshot(session)).toEqual(getGameSnapshot(originalSession));
      },
    ),
    25,
  );
});
