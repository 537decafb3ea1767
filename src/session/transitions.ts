// Pauses the session and replaces the active game, synchronously or asynchronously. Replacing the
// player's unfinished run suspends that run.
import { parseDailySeed } from '../content/daily-dates.ts';
import { getNonDefaultOptions, areRulesEqual } from '../content/modes.ts';
import { clearSaveSlot, setLockedRun, suspendRun } from '../profile/runs/saved-runs.ts';
import { readReplay } from '../profile/scores/high-scores.ts';
import { startPlayback } from '../records/playback.ts';
import type { Rules } from '../sim/rules.ts';
import type { GardenMetadata } from './model/challenge.ts';
import { findValidSelection, getSelectionRules } from './model/game-selection.ts';
import { showErrorNotice, runWithErrorBoundary, loadLazyModule } from './error-handling.ts';
import { showTransientNotice } from './notices.ts';
import { getChallengeSeed, isPlaytestRun, type Run } from './model/run.ts';
import { isRunResumable, savePlayerRun, serializeRun } from './persistence/saves.ts';
import { incrementRevision, resetClock, type Session } from './session.ts';
import {
  getActiveGame,
  isSessionRunning,
  getPlayerState,
  getPlayerRun,
  type PlayerState,
  type SessionState,
} from './state.ts';

const RUN_SUSPENDED_NOTICE = 'Your unfinished run is kept. It is waiting under Scores.';
const SUSPEND_FAILED_NOTICE =
  'Storage is full or blocked, so your unfinished run lasts only until this page closes.';

/** Pauses the player's run and saves it, or pauses the running replay or autopilot. */
export function pauseSession(session: Session): void {
  const state = session.state.value;
  if (state.screen === 'playing' || state.screen === 'countdown') {
    session.state.value = { screen: 'paused', dialog: null, run: state.run };
    savePlayerRun(session);
  } else if ('isRunning' in state && state.isRunning) {
    session.state.value = { ...state, isRunning: false };
  }
}

function suspendPlayerRun(session: Session, playerState: PlayerState): void {
  // A playtest is discarded, not suspended, because the editor stores the draft separately.
  if (isPlaytestRun(playerState.run))
    return clearSaveSlot(session.profile, playerState.run.saveSlot);
  const savedRun = isRunResumable(playerState) && serializeRun(playerState.run);
  if (!savedRun) return;
  const suspendPromise = suspendRun(session.profile, playerState.run.saveSlot, savedRun);
  if (savedRun.record.end.score === 0 && !playerState.run.match) return;
  void suspendPromise.then((isPersisted) => {
    const isReady = getPlayerState(session.state.value).screen === 'ready';
    if (isReady || !isPersisted)
      showTransientNotice(session, isPersisted ? RUN_SUSPENDED_NOTICE : SUSPEND_FAILED_NOTICE);
  });
}

/**
 * Sets `selection` to the mode and options of `rules`, unless `selection` already yields equal
 * rules. Does nothing if `rules.level` or `tuning` is set, or if `rules.players` > 1.
 */
export function syncSelectionWithRules({ selection, modes, tuning }: Session, rules: Rules): void {
  const selectedRules = getSelectionRules(modes.value, selection.value);
  const isSelectable = tuning.value === null && !rules.level && rules.players === 1;
  if (!isSelectable || (selectedRules && areRulesEqual(selectedRules, rules))) return;
  selection.value = findValidSelection(modes.value, {
    mode: rules.mode,
    options: getNonDefaultOptions(rules),
  });
}

/** For a daily without a ghost, loads the replay of `run.highScore` into `run.ghost`. */
async function loadHighScoreGhost(session: Session, run: Run): Promise<void> {
  if (run.ghost || !run.highScore || !parseDailySeed(getChallengeSeed(run))) return;
  const record = await readReplay(session.profile, run.highScore.id);
  run.ghost = record && startPlayback(record);
  incrementRevision(session);
}

const gardensWithParRequest = new WeakSet<GardenMetadata>();

/** Computes a custom garden's `par` asynchronously, so that opening the garden is not delayed. */
async function loadCustomGardenPar(session: Session, { challenge, game }: Run): Promise<void> {
  const garden = challenge?.garden;
  const { level } = game.rules;
  if (
    !level ||
    garden?.kind !== 'custom' ||
    garden.par !== null ||
    gardensWithParRequest.has(garden)
  )
    return;
  gardensWithParRequest.add(garden);
  const customGardens = await loadLazyModule(session, import('./model/custom-gardens.ts'));
  garden.par =
    customGardens &&
    (await customGardens.computeLevelPar(level, challenge!.link, session.host.yieldToBrowser));
  // `garden` was mutated, so publish a new state object to re-render its star thresholds.
  session.state.value = { ...session.state.value };
}

/**
 * Sets `session.state` to `nextState` and resets the clock. If the save slot changes, suspends the
 * previous run. If the player's run changes, locks and saves the new run, and starts loading its
 * ghost and par.
 */
export function transitionToState(session: Session, nextState: SessionState): void {
  const playerState = getPlayerState(session.state.value);
  const run = getPlayerRun(nextState);
  showTransientNotice(session, null);
  if (run.saveSlot !== playerState.run.saveSlot)
    runWithErrorBoundary(session, 'saving', () => suspendPlayerRun(session, playerState));
  resetClock(session);
  if (run.ranking === 'ordinary') syncSelectionWithRules(session, run.game.rules);
  session.state.value = nextState;
  if (run === playerState.run) return;
  setLockedRun(session.profile, run.saveSlot.id);
  savePlayerRun(session);
  void loadHighScoreGhost(session, run);
  void loadCustomGardenPar(session, run);
}

/**
 * Pauses the session, awaits `loadNextState`, enters the resulting state unless it is null, and
 * calls `onComplete`. A rejection is shown as a notice. The outcome is discarded if a later async
 * transition has started, the active game has changed, or play has resumed.
 */
export function runAsyncTransition(
  session: Session,
  loadNextState: () => Promise<SessionState | null>,
  onComplete?: () => void,
): void {
  session.isLoading.value = true;
  pauseSession(session);
  const game = getActiveGame(session.state.value);
  function settleTransition(applyResult: () => void): void {
    if (session.pendingTransition !== transition) return;
    const state = session.state.value;
    if (getActiveGame(state) === game && !isSessionRunning(state))
      runWithErrorBoundary(session, 'opening a game', applyResult);
    session.isLoading.value = false;
  }
  const transition = loadNextState().then(
    (nextState) =>
      settleTransition(() => {
        if (nextState) transitionToState(session, nextState);
        onComplete?.();
      }),
    (error: unknown) => settleTransition(() => showErrorNotice(session, error)),
  );
  session.pendingTransition = transition;
}

/** Replaces `pendingTransition` with a no-op, so that the pending result is discarded. */
export function cancelAsyncTransition(session: Session): void {
  session.pendingTransition = session.pendingTransition.then(() => {});
  session.isLoading.value = false;
}
