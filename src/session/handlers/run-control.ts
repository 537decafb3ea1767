// Handlers that start, resume and steer a run, for keyboard, swipe, D-pad and gamepad input alike.
import { markTwistIntroduced, getSettings } from '../../profile/settings/settings.ts';
import { isPlaybackFinished } from '../../records/playback.ts';
import {
  DIRECTIONS,
  convertDirectionToHeading,
  isHorizontalDirection,
  getOppositeHeading,
  rotateHeading,
  type Direction,
  type DirectionId,
} from '../../sim/directions.ts';
import type { Game } from '../../sim/game.ts';
import {
  getLastQueuedHeading,
  getNextHeading,
  getSimulationTime,
  getPlayerSnake,
  getPlayerStats,
  wouldMoveCrash,
} from '../../sim/world-accessors.ts';
import type { ActionByType } from '../actions.ts';
import { executeImmediateMove, advanceSeek } from '../loop/clock.ts';
import { saveSelection } from './game-loading.ts';
import { findControlledPlayer, type Controller } from '../model/match.ts';
import { emitSessionEvent } from '../events.ts';
import { showTransientNotice } from '../notices.ts';
import { getTwistsToIntroduce } from '../selectors.ts';
import { forkUnrankedRun } from './debug.ts';
import { getRunHighScore } from '../persistence/saves.ts';
import { resetClock, type Session } from '../session.ts';
import {
  getActiveGame,
  isSpectatingState,
  getActiveMatch,
  getPlayerRun,
  type PausedState,
  type ReadyState,
} from '../state.ts';
import { stepReplay, convertToPracticeRun } from './spectator.ts';

const COUNTDOWN_START = 3;

function startOrResumeRun(session: Session, { screen, run }: ReadyState | PausedState): void {
  const { game, match, ranking } = run;
  // Since `run` was created, the UTC date may have changed or another tab may have set a high
  // score.
  if (screen === 'ready') run.day = session.host.getCurrentDate();
  run.highScore = getRunHighScore(session, run);
  if (screen === 'ready' && ranking === 'ordinary') saveSelection(session);
  // A match skips the 'ready' screen and displays the twist introductions during its first
  // countdown, so `startNextRound` marks the twists as introduced instead.
  if (!match) markRunTwistsIntroduced(session);
  session.undoableRun.value = null;
  showTransientNotice(session, null);
  resetClock(session);
  if (match && (screen === 'ready' || game.rules.pace !== 'step')) {
    session.state.value = { screen: 'countdown', dialog: null, run, count: COUNTDOWN_START };
    emitSessionEvent(session, { name: 'countdown', count: COUNTDOWN_START });
  } else {
    session.state.value = { screen: 'playing', dialog: null, run };
  }
  if (session.timeScale.value !== 1) forkUnrankedRun(session);
}

export function markRunTwistsIntroduced(session: Session): void {
  for (const twist of getTwistsToIntroduce(session)) markTwistIntroduced(session.profile, twist);
}

/**
 * Starts or resumes the active game; a finished replay restarts. The first move is delayed by a
 * full interval to give the player time to react.
 */
export function resumeSession(session: Session): void {
  const state = session.state.value;
  if (session.isContextLost || state.dialog) return;
  if (state.screen === 'ready' || state.screen === 'paused') {
    startOrResumeRun(session, state);
  } else if (state.screen === 'replay' && isPlaybackFinished(state.playback)) {
    advanceSeek(session, { ...state, isRunning: true }, 0);
  } else if (
    'isRunning' in state &&
    !state.isRunning &&
    getActiveGame(state).status === 'playing'
  ) {
    resetClock(session);
    session.state.value = { ...state, isRunning: true };
  }
}

function findSteeredPlayer(session: Session, controller?: Controller): number | undefined {
  const match = getActiveMatch(session.state.value);
  return match ? findControlledPlayer(match.setup, controller) : 0;
}

/**
 * Returns whether a turn to `heading` should replace the queued turns of `player` instead of being
 * appended. False if `heading` reverses the snake, since `game.turn` would reject that turn.
 */
function shouldReplaceQueuedTurns(
  session: Session,
  game: Game,
  player: number,
  heading: DirectionId,
): boolean {
  const { world } = game;
  if (heading === getOppositeHeading(getPlayerStats(world, player).heading)) return false;
  if (session.state.value.screen !== 'playing' || game.rules.pace === 'step') return true;
  // Before the first move after a start or resume, a turn that would crash can be replaced.
  const firstHeading = getNextHeading(world, getPlayerSnake(world, player));
  return session.clock.isIdle && wouldMoveCrash(world, firstHeading, player);
}

function submitTurn(session: Session, game: Game, player: number, direction: Direction): void {
  const changesHeading =
    getLastQueuedHeading(game.world, getPlayerSnake(game.world, player)) !==
    convertDirectionToHeading(direction);
  const isAccepted = game.turn(direction, player);
  if (changesHeading) emitSessionEvent(session, { name: 'turn', player, direction, isAccepted });
}

/** Queues a turn to the absolute `direction`, first starting or resuming the run if necessary. */
export function steerSnake(
  session: Session,
  { direction, controller }: Omit<ActionByType<'steer'>, 'type'>,
): void {
  if (session.isContextLost) return;
  const initialState = session.state.value;
  if (initialState.screen === 'autopilot') convertToPracticeRun(session);
  const player = findSteeredPlayer(session, controller);
  if (player === undefined || isSpectatingState(session.state.value)) return;
  const heading = convertDirectionToHeading(direction);
  const { game: gameBeforeResume } = getPlayerRun(session.state.value);
  if (shouldReplaceQueuedTurns(session, gameBeforeResume, player, heading))
    gameBeforeResume.clearTurns(player);
  resumeSession(session);

  const state = session.state.value;
  const { game } = getPlayerRun(state);
  const { world, rules } = game;
  if (getPlayerStats(world, player).crashCause) return;
  submitTurn(session, game, player, direction);
  if (
    state.screen !== 'playing' ||
    getNextHeading(world, getPlayerSnake(world, player)) !== heading
  )
    return;
  if (rules.pace === 'step') {
    executeImmediateMove(session);
  } else if (initialState.screen !== 'playing' && !wouldMoveCrash(world, heading, player)) {
    // The run was started or resumed with a safe direction, so make the first move due immediately.
    session.clock.accumulatorUs = getSimulationTime(world).intervalUs;
  }
}

/**
 * Handles a press of the `direction` button. In a replay, 'left' and 'right' step by one move. With
 * 'absolute' steering, steers to `direction`; with 'relative' steering, 'left' and 'right' rotate
 * the heading and 'up' leaves it unchanged.
 */
export function handleDirectionPress(
  session: Session,
  { direction, controller }: ActionByType<'pressDirection'>,
): void {
  const state = session.state.value;
  const player = findSteeredPlayer(session, controller);
  if (state.screen === 'replay') {
    if (isHorizontalDirection(direction)) stepReplay(session, direction === 'left' ? -1 : 1);
  } else if (getSettings(session.profile).steering === 'absolute') {
    steerSnake(session, { direction, controller });
  } else if (player !== undefined) {
    const game = getActiveGame(state);
    const { world } = game;
    const { heading } = getPlayerStats(world, player);
    const replacesQueue = shouldReplaceQueuedTurns(session, game, player, heading);
    const baseHeading = replacesQueue
      ? heading
      : getLastQueuedHeading(world, getPlayerSnake(world, player));
    steerSnake(session, {
      direction: DIRECTIONS[rotateHeading(baseHeading, convertDirectionToHeading(direction))],
      controller,
    });
  }
}
