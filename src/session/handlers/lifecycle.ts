// Handlers that end, restore, restart and exit a run, and that handle `closeDialog` and `back`.
import { clearSaveSlot } from '../../profile/runs/saved-runs.ts';
import { tryCreateRecord } from '../../records/recorded-game.ts';
import {
  syncSelectionWithRules,
  cancelAsyncTransition,
  transitionToState,
} from '../transitions.ts';
import {
  createNewGameState,
  openGameFromSpec,
  openDailyGarden,
  openNextTrailGarden,
  getSelectedGameSpec,
} from './game-loading.ts';
import { getPrimaryAction } from '../selectors.ts';
import { finishRun } from '../persistence/results.ts';
import { isPlaytestRun, type Run } from '../model/run.ts';
import { getRunHighScore, createRun, restoreGameBeforeEnd } from '../persistence/saves.ts';
import type { Session } from '../session.ts';
import { isSpectatingState, getPlayerState, createReadyState, getPlayerRun } from '../state.ts';
import { startNextRound } from './versus.ts';
import { startRace, stopSpectating } from './spectator.ts';

/**
 * Ends the player's run and records its score, or abandons a match without a result. Sets
 * `undoableRun`, which is null if the game has no record.
 */
export function endRun(session: Session): void {
  const run = getPlayerRun(session.state.value);
  const record = tryCreateRecord(run.game);
  let revertScore: (() => void) | undefined;
  if (run.match) {
    clearSaveSlot(session.profile, run.saveSlot);
    // Switch to 'ready' first, so that the transition does not suspend the abandoned match.
    session.state.value = createReadyState(run);
    openGameFromSpec(session, getSelectedGameSpec(session));
  } else {
    run.game.quit();
    revertScore = finishRun(session, run).placement?.undo;
  }
  session.undoableRun.value = record && { run, record, revertScore };
}

export function undoEndRun(session: Session): void {
  const undoableRun = session.undoableRun.value;
  if (!undoableRun) return;
  session.undoableRun.value = null;
  undoableRun.revertScore?.();
  const run = createRun(session, restoreGameBeforeEnd(undoableRun.record), undoableRun.run);
  transitionToState(session, { screen: 'paused', dialog: null, run });
}

function retryRun(session: Session, { game, challenge, ranking }: Run): void {
  const { rules } = game;
  if (challenge)
    return transitionToState(session, createNewGameState(session, { rules, challenge }));
  syncSelectionWithRules(session, rules);
  // After a practice run, `openGameFromSpec` restores any unfinished ranked run of `selection`.
  if (ranking === 'practice') openGameFromSpec(session, getSelectedGameSpec(session));
  else transitionToState(session, createNewGameState(session, getSelectedGameSpec(session)));
}

/**
 * Ends the player's run if it is in progress, and opens a new game with the same challenge or
 * selection. A match is delegated to `executePrimaryAction`, which ignores a round in progress, so
 * that one player's key press cannot discard the match.
 */
export function restartRun(session: Session): void {
  const playerState = getPlayerState(session.state.value);
  if (playerState.run.match) return executePrimaryAction(session);
  if (playerState.screen === 'playing' || playerState.screen === 'paused') endRun(session);
  retryRun(session, playerState.run);
}

/**
 * Executes the result of `getPrimaryAction` on the 'over' or 'fault' screen, or starts the race on
 * the 'shared' screen. First exits a replay or autopilot whose `previousState` is 'over' or
 * 'shared'.
 */
export function executePrimaryAction(session: Session): void {
  const state = session.state.value;
  if (state.screen === 'shared') return startRace(session);
  if (isSpectatingState(state)) {
    if (state.previousState.screen !== 'over' && state.previousState.screen !== 'shared') return;
    stopSpectating(session);
    return executePrimaryAction(session);
  }
  const { run, screen } = state;
  if (screen !== 'over' && screen !== 'fault') return;
  const primaryAction = getPrimaryAction(session);
  if (primaryAction === 'retry') retryRun(session, run);
  else if (primaryAction === 'todaysDaily') openDailyGarden(session);
  else if (primaryAction === 'nextGarden') openNextTrailGarden(session, run.game.seed!);
  else startNextRound(session, run, run.match!);
}

/**
 * Stops spectating, or else opens the game of `selection`. An 'ordinary' run is itself the game of
 * `selection`, so that run is suspended and replaced by a new game.
 */
export function exitGame(session: Session): void {
  const state = session.state.value;
  if (isSpectatingState(state)) stopSpectating(session);
  else if (state.run.ranking === 'ordinary')
    transitionToState(session, createNewGameState(session, getSelectedGameSpec(session)));
  else openGameFromSpec(session, getSelectedGameSpec(session));
}

export function closeDialog(session: Session): void {
  const state = session.state.value;
  // Cancel the pending async transition, unless the dialog is 'customise', which already displays
  // the new selection as applied.
  if (state.dialog !== 'customise') cancelAsyncTransition(session);
  // The 'scores' dialog can restore a backup or delete a table, so refresh `highScore`.
  if (state.screen === 'ready' || state.screen === 'paused')
    state.run.highScore = getRunHighScore(session, state.run);
  session.state.value = { ...state, dialog: null };
}

/** Closes the open dialog, or else stops spectating, or else exits a playtest to the editor. */
export function handleBackAction(session: Session): void {
  const state = session.state.value;
  if (state.dialog) closeDialog(session);
  else if (isSpectatingState(state)) stopSpectating(session);
  else if (isPlaytestRun(state.run))
    openGameFromSpec(session, getSelectedGameSpec(session), 'editor');
}
