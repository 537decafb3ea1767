// The session clock: converts wall-clock time into moves with an accumulator. The remainder carries
// over, so move times do not drift.
import {
  isPlaybackFinished,
  seekPlayback,
  stepPlayback,
  type Playback,
} from '../../records/playback.ts';
import { getSimulationTime } from '../../sim/world-accessors.ts';
import { createMoveDriver } from './move-drivers.ts';
import { emitSessionEvent } from '../events.ts';
import { savePlayerRun } from '../persistence/saves.ts';
import { incrementRevision, resetClock, type Session } from '../session.ts';
import {
  getActiveGame,
  isSessionRunning,
  isSpectatingState,
  getPlayerRun,
  type CountdownState,
  type ReplayState,
} from '../state.ts';

const AUTOSAVE_INTERVAL_US = 1_500_000;
/** Duration in µs of a full move's interpolation when the clock rate is 0, as after a pause. */
const SETTLE_DURATION_US = 90_000;
const COUNTDOWN_STEP_US = 650_000;
/**
 * The maximum fraction of wall-clock time spent on replay and autopilot steps, since their `speed`
 * can exceed the CPU's throughput.
 */
const SPECTATOR_CPU_FRACTION = 0.5;
/** The maximum moves per synchronous slice of a seek or verification; a slice takes a few ms. */
export const MAX_MOVES_PER_SEEK_SLICE = 20_000;

const getActiveIntervalUs = ({ state }: Session): number =>
  getSimulationTime(getActiveGame(state.value).world).intervalUs;

/** Returns simulation time per unit of wall-clock time; 0 when no move is scheduled. */
function getClockRate({ state: { value: state }, timeScale }: Session): number {
  if (!isSessionRunning(state) || state.screen === 'countdown') return 0;
  return createMoveDriver(state)!.rate * timeScale.value;
}

function stepMoveDriver(session: Session): void {
  const state = session.state.value;
  createMoveDriver(state)?.step(session);
  // A single-player crash leaves the snake in its cells, so there is no move to interpolate.
  const { status, rules } = getActiveGame(state);
  session.clock.isIdle = status === 'lost' && rules.players === 1;
}

/**
 * Executes one move immediately and zeroes `accumulatorUs`. Unless spectating, saves the player's
 * run, because the autosave timer advances only in `executeDueMoves`.
 */
export function executeImmediateMove(session: Session): void {
  session.clock.accumulatorUs = 0;
  stepMoveDriver(session);
  if (!isSpectatingState(session.state.value)) savePlayerRun(session);
  incrementRevision(session);
}

function executeDueMoves(session: Session, deltaUs: number, rate: number): void {
  const { clock, host, state } = session;
  const isSpectator = isSpectatingState(state.value);
  clock.cpuBudgetMs = Math.min(clock.cpuBudgetMs, 0) + (SPECTATOR_CPU_FRACTION * deltaUs) / 1000;
  clock.accumulatorUs += deltaUs * rate;
  let hasMoved = false;
  while (isSessionRunning(state.value) && clock.accumulatorUs >= getActiveIntervalUs(session)) {
    if (isSpectator && clock.cpuBudgetMs <= 0) break;
    clock.accumulatorUs -= getActiveIntervalUs(session);
    const startMs = host.getMonotonicTimeMs();
    stepMoveDriver(session);
    clock.cpuBudgetMs -= host.getMonotonicTimeMs() - startMs;
    hasMoved = true;
  }
  clock.accumulatorUs = Math.min(clock.accumulatorUs, getActiveIntervalUs(session));
  if (hasMoved) incrementRevision(session);
  if (!isSpectator && (clock.timeSinceSaveUs += deltaUs) >= AUTOSAVE_INTERVAL_US)
    savePlayerRun(session);
}

/**
 * Steps `replay` at most `MAX_MOVES_PER_SEEK_SLICE` moves towards `targetMove`, from move 0 if
 * seeking backwards. Unless it reaches `targetMove` or the end, sets `seekTarget` so that
 * `advanceClock` continues the seek.
 */
export function advanceSeek(session: Session, replay: ReplayState, targetMove: number): void {
  const { playback } = replay;
  const seekTarget = seekPlayback(playback, targetMove, MAX_MOVES_PER_SEEK_SLICE)
    ? null
    : targetMove;
  resetClock(session);
  session.state.value = {
    ...replay,
    seekTarget,
    isRunning: replay.isRunning && !isPlaybackFinished(playback),
  };
  incrementRevision(session);
}

function advanceCountdown(session: Session, { run, count }: CountdownState, deltaUs: number): void {
  if ((session.clock.accumulatorUs += deltaUs) < COUNTDOWN_STEP_US) return;
  resetClock(session);
  session.state.value =
    count > 1
      ? { screen: 'countdown', dialog: null, run, count: count - 1 }
      : { screen: 'playing', dialog: null, run };
  emitSessionEvent(session, { name: 'countdown', count: count - 1 });
}

/** Returns the simulation time in µs of the player's run, including the partial move interval. */
function getPlayerRunElapsedUs(session: Session): number {
  const { elapsedUs } = getSimulationTime(getPlayerRun(session.state.value).game.world);
  return getClockRate(session) > 0 ? elapsedUs + session.clock.accumulatorUs : elapsedUs;
}

function syncGhostPlayback(session: Session, ghost: Playback): void {
  const targetTimeUs = getPlayerRunElapsedUs(session);
  while (!isPlaybackFinished(ghost)) {
    const { elapsedUs, intervalUs } = getSimulationTime(ghost.game.world);
    if (elapsedUs + intervalUs > targetTimeUs) return;
    stepPlayback(ghost);
  }
}

/** Advances the session by one fixed timestep of `deltaUs` µs of wall-clock time. */
export function advanceClock(session: Session, deltaUs: number): void {
  const { clock } = session;
  const state = session.state.value;
  const rate = getClockRate(session);
  if (state.screen === 'replay' && state.seekTarget !== null) {
    advanceSeek(session, state, state.seekTarget);
  } else if (state.screen === 'countdown') {
    advanceCountdown(session, state, deltaUs);
  } else if (rate > 0) {
    executeDueMoves(session, deltaUs, rate);
  } else if (!clock.isIdle) {
    clock.accumulatorUs += (getActiveIntervalUs(session) * deltaUs) / SETTLE_DURATION_US;
    clock.isIdle = clock.accumulatorUs >= getActiveIntervalUs(session);
  }
  if (!isSpectatingState(state) && state.run.ghost) syncGhostPlayback(session, state.run.ghost);
}

/** Returns whether `advanceClock` has pending work: a seek, countdown, move or interpolation. */
export function isClockActive(session: Session): boolean {
  const state = session.state.value;
  if (state.screen === 'fault') return false;
  const isSeeking = state.screen === 'replay' && state.seekTarget !== null;
  return (
    isSeeking || state.screen === 'countdown' || getClockRate(session) > 0 || !session.clock.isIdle
  );
}

/**
 * Returns the interpolation factor of the latest move, from 0 to 1. `remainderUs` is the wall-clock
 * time since the last `advanceClock` step.
 */
export function getInterpolationAlpha(session: Session, remainderUs: number): number {
  const { clock } = session;
  const rate = getClockRate(session);
  if (clock.isIdle || rate === Infinity) return 1;
  return Math.min((clock.accumulatorUs + remainderUs * rate) / getActiveIntervalUs(session), 1);
}

export function getGhostInterpolationAlpha(
  session: Session,
  ghost: Playback,
  remainderUs: number,
): number {
  const { elapsedUs, intervalUs } = getSimulationTime(ghost.game.world);
  const rate = getClockRate(session);
  if (session.clock.isIdle || rate === 0) return 1;
  const alpha = (getPlayerRunElapsedUs(session) + remainderUs * rate - elapsedUs) / intervalUs;
  return Math.min(Math.max(alpha, 0), 1);
}
