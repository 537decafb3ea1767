// Handlers of the dev overlay's actions. None of them executes a move in a ranked run.
import { tryCreateRecord } from '../../records/recorded-game.ts';
import type { Game } from '../../sim/game.ts';
import { transitionToState, pauseSession } from '../transitions.ts';
import { createSeedChallenge } from '../model/challenge.ts';
import { mergeSelection, findValidSelection, omitBoardSize } from '../model/game-selection.ts';
import { executeImmediateMove } from '../loop/clock.ts';
import { openGameFromSpec, getSelectedGameSpec } from './game-loading.ts';
import { createRun, restoreGameBeforeEnd, isRunResumable } from '../persistence/saves.ts';
import type { Session } from '../session.ts';
import { getActiveGame, isSpectatingState, getPlayerState, createReadyState } from '../state.ts';
import { stepReplay } from './spectator.ts';

/**
 * Makes `game` the player's run with ranking 'practice'. A run in progress keeps its screen;
 * otherwise the new run starts on 'ready'.
 */
export function startPracticeRun(session: Session, game: Game): void {
  const state = session.state.value;
  const playerState = getPlayerState(state);
  const { ranking, challenge, match, saveSlot } = playerState.run;
  const isCopy = game.seed === playerState.run.game.seed;
  if (isCopy && ranking === 'ordinary' && isRunResumable(playerState)) {
    // The practice copy reveals future apple cells, so the original run is re-ranked as a challenge
    // on `game.seed`.
    const challenge = createSeedChallenge(game.seed!);
    session.state.value = {
      ...playerState,
      run: { ...playerState.run, ranking: 'challenge', challenge },
    };
  }
  const run = createRun(session, game, {
    ranking: 'practice',
    challenge: isCopy ? challenge : null,
    ...(match &&
      game.rules.players > 1 && { saveSlot, match: { ...match, isEligibleForStats: false } }),
  });
  const isInProgress = ['countdown', 'playing', 'paused'].includes(state.screen);
  transitionToState(session, isInProgress ? { ...playerState, run } : createReadyState(run));
}

/**
 * Suspends a ranked run and continues in a practice copy of it. A match continues with
 * `isEligibleForStats` false.
 */
export function forkUnrankedRun(session: Session): void {
  const state = session.state.value;
  if (isSpectatingState(state) || state.screen === 'fault') return;
  const { ranking, match, game } = state.run;
  const record = ranking !== 'practice' || match?.isEligibleForStats ? tryCreateRecord(game) : null;
  if (record?.end.status === 'playing') startPracticeRun(session, restoreGameBeforeEnd(record));
}

export function stepSingleMove(session: Session): void {
  if (session.state.value.screen === 'replay') return stepReplay(session, 1);
  if (getActiveGame(session.state.value).status !== 'playing') return;
  pauseSession(session);
  forkUnrankedRun(session);
  const state = session.state.value;
  if (state.screen === 'ready') session.state.value = { ...state, screen: 'paused' };
  session.undoableRun.value = null;
  executeImmediateMove(session);
}

export function setTimeScale(session: Session, scale: number): void {
  session.timeScale.value = scale;
  if (scale !== 1 && session.state.value.screen !== 'ready') forkUnrankedRun(session);
}

/** Opens a new game with `source` as the text of tuning.json; null restores the built-in tuning. */
export function setTuning(session: Session, source: string | null): void {
  const { tuning, selection, modes } = session;
  tuning.value = source;
  // Clear the `width`, `height` and `tail` options, so that the tuning's values take effect.
  const baseSelection = omitBoardSize(
    mergeSelection(selection.value, { options: { tail: undefined } }),
  );
  selection.value = findValidSelection(modes.value, baseSelection);
  openGameFromSpec(session, getSelectedGameSpec(session));
}
