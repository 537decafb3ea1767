// Test helpers that create and drive a session in Node, with in-memory storage and a manually
// advanced clock.
import { createAutopilot } from '../../src/bots/autopilot.ts';
import { encodeKeys } from '../../src/profile/storage/stored-key-map.ts';
import type { Action } from '../../src/session/actions.ts';
import { formatStateUrl } from '../../src/session/navigation/url-state.ts';
import {
  createHistoryState,
  HISTORY_STATE_KEY_MAP,
} from '../../src/session/navigation/history-state.ts';
import { advanceClock, isClockActive } from '../../src/session/loop/clock.ts';
import { dispatchAction } from '../../src/session/dispatch.ts';
import { subscribeToSessionEvents } from '../../src/session/events.ts';
import { createSession, type Session } from '../../src/session/session.ts';
import { getActiveGame, getPlayerRun } from '../../src/session/state.ts';
import { createMemoryStorage, waitForArchiveWrites } from './memory-storage.ts';

// Replace `crypto.getRandomValues` with a counter, so that generated seeds are deterministic.
let seedCounter = 0n;
crypto.getRandomValues = (array: any) => array.fill(++seedCounter);

let epochTimeMs = Date.UTC(2027, 0, 2);
const optionsBySession = new WeakMap();

/** Waits for the pending async transition, then for the profile's archive writes. */
export async function waitUntilSessionIdle(session: Session) {
  await session.pendingTransition;
  await waitForArchiveWrites(session.profile);
}

/**
 * Dispatches each of `actions` (an action or its `type`), awaiting `waitUntilSessionIdle` after
 * each.
 */
export async function dispatchActionsAndWait(
  session: Session,
  ...actions: (Action | Action['type'])[]
) {
  for (const action of actions) {
    dispatchAction(session, typeof action === 'string' ? ({ type: action } as Action) : action);
    await waitUntilSessionIdle(session);
  }
}

/**
 * Creates a session at `url` (a query string, a fragment or both). Tabs with the same
 * `options.storage` share storage. `options.historyState` is the initial `history.state`; all other
 * options override members of `Host`.
 */
export async function openTab(url = '', options: any = {}): Promise<Session> {
  const { storage = createMemoryStorage(), historyState = null, ...hostOverrides } = options;
  const host = {
    getEpochTimeMs: () => (epochTimeMs += 1000),
    getCurrentDate: () => '2027-01-02',
    getMonotonicTimeMs: () => 0,
    yieldToBrowser: async () => {},
    ...hostOverrides,
  };
  const session = createSession(host, await storage.openTabProfile(host));
  optionsBySession.set(session, { ...options, storage });
  const { search, hash } = new URL(url, 'https://localhost');
  await dispatchActionsAndWait(session, { type: 'navigate', search, hash, historyState });
  return session;
}

export const getMemoryStorage = (session) => optionsBySession.get(session).storage;

export async function closeTab(session: Session) {
  await dispatchActionsAndWait(session, 'pause');
  getMemoryStorage(session).closeTabProfile(session.profile);
}

/** Returns the session's history state as the browser stores it in `history.state`. */
export const getStoredHistoryState = (session: Session) =>
  structuredClone(encodeKeys(createHistoryState(session), HISTORY_STATE_KEY_MAP));

/** Simulates a reload: closes `session` and returns a new one with its URL and history state. */
export async function reloadTab(session: Session) {
  await closeTab(session);
  const historyState = getStoredHistoryState(session);
  return openTab(getSessionUrl(session), { ...optionsBySession.get(session), historyState });
}

export const getSessionUrl = (session) =>
  formatStateUrl(session.state.value, session.isDevOverlayOpen.value);
export const getCurrentScreen = (session) => session.state.value.screen;
export const getSessionRun = (session) => getPlayerRun(session.state.value);
export const getGameSnapshot = (session) => getActiveGame(session.state.value).snapshot();

/** Returns an array to which later session events are appended, except `move` and `turn`. */
export function collectSessionEvents(session) {
  const events: any[] = [];
  subscribeToSessionEvents(
    session,
    (event) => event.name === 'move' || event.name === 'turn' || events.push(event),
  );
  return events;
}

export function dispatchTurns(session, ...directions) {
  for (const direction of directions) dispatchAction(session, { type: 'steer', direction });
}

export function advanceTime(session, durationMs) {
  for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += 4) advanceClock(session, 4000);
}

export function advanceToNextMove(session) {
  const { time } = getActiveGame(session.state.value).world;
  const initialMoveCount = time.moves;
  while (time.moves === initialMoveCount && isClockActive(session)) advanceClock(session, 4000);
}

const autopilotsByGame = new WeakMap();

/**
 * Dispatches the autopilot's directions as `steer` actions until the run's total of apples eaten
 * reaches `appleCount` or the run ends.
 */
export function eatApples(session, appleCount = Infinity) {
  while (
    getGameSnapshot(session).status === 'playing' &&
    getGameSnapshot(session).apples < appleCount
  ) {
    const { game } = getSessionRun(session);
    if (!autopilotsByGame.has(game)) autopilotsByGame.set(game, createAutopilot(game));
    const direction = autopilotsByGame.get(game).next();
    if (!dispatchAction(session, { type: 'steer', direction }))
      throw new Error(`steer '${direction}' was rejected on screen '${getCurrentScreen(session)}'`);
    if (game.rules.pace !== 'step') advanceToNextMove(session);
  }
}

export async function endRunAtAppleCount(session, appleCount) {
  eatApples(session, appleCount);
  await dispatchActionsAndWait(session, 'pause', 'endRun');
}
