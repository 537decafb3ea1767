// Handles page load, Back and Forward: restores the state from `history.state`, or else from the
// URL.
import { rulesFor } from '../../content/modes.ts';
import type { Rules } from '../../sim/rules.ts';
import type { ActionByType } from '../actions.ts';
import {
  getGameUrlParameters,
  formatQueryString,
  parseUrlState,
  type UrlState,
} from './url-state.ts';
import { syncSelectionWithRules, runAsyncTransition } from '../transitions.ts';
import { parseHistoryState, type HistoryState } from './history-state.ts';
import { createGardenChallenge, getLinkKind } from '../model/challenge.ts';
import { showErrorNotice } from '../error-handling.ts';
import {
  resolveChallenge,
  loadOrCreateGameState,
  createNewGameState,
  createGardenSpec,
  loadGardenSpecBySeed,
  findUnfinishedRun,
  getSelectedGameSpec,
  listResumableRuns,
} from '../handlers/game-loading.ts';
import { showNotice } from '../notices.ts';
import { createRun, isRunResumable, restoreRun } from '../persistence/saves.ts';
import type { Session } from '../session.ts';
import { getPlayerState, type PlayerState, type SessionState } from '../state.ts';
import { loadSharedRunState } from '../handlers/spectator.ts';

async function loadPlayerStateFromHistory(
  session: Session,
  historyState: HistoryState,
): Promise<PlayerState> {
  const { runId, rules, challenge } = historyState;
  const playerState = getPlayerState(session.state.value);
  if (playerState.run.saveSlot.id === runId && playerState.screen !== 'fault') return playerState;
  const restoredState = await restoreRun(session, runId);
  if (!restoredState && challenge) return createNewGameState(session, { rules, challenge });
  if (!restoredState) {
    syncSelectionWithRules(session, rules);
    return createNewGameState(session, getSelectedGameSpec(session));
  }
  // Prefer `historyState.challenge`, which includes the ghost even if archiving the ghost failed.
  if (!challenge) return restoredState;
  return {
    ...restoredState,
    run: createRun(session, restoredState.run.game, { ...restoredState.run, challenge }),
  };
}

async function loadStateFromHistory(
  session: Session,
  historyState: HistoryState,
): Promise<SessionState> {
  const { rules, sharedChallenge, routedDialog, selection, tuning } = historyState;
  session.tuning.value = tuning;
  session.selection.value = selection;
  const playerState = {
    ...(await loadPlayerStateFromHistory(session, historyState)),
    dialog: null,
  };
  const state = sharedChallenge?.ghost
    ? await loadSharedRunState(session, playerState, sharedChallenge.ghost, sharedChallenge.link)
    : playerState;
  // A finished match has no save, so open the 'versus' dialog, matching the URL `?open=versus`.
  const wasMatch = rules.players > 1 && !playerState.run.match && !sharedChallenge;
  return { ...state, dialog: routedDialog ?? (wasMatch ? 'versus' : null) };
}

/**
 * Loads the state for a URL without game parameters, in order of precedence: the player's current
 * unfinished run; an interrupted (saved but not suspended) ranked run; an unfinished run of
 * `selection`; an interrupted practice run; a new game of `selection`.
 */
async function loadDefaultPlayerState(session: Session): Promise<PlayerState> {
  const playerState = getPlayerState(session.state.value);
  if (isRunResumable(playerState)) return playerState;
  const selectedSpec = getSelectedGameSpec(session);
  const interruptedRuns = listResumableRuns(session).filter(({ isSuspended }) => !isSuspended);
  const runToRestore =
    interruptedRuns.find(({ ranking }) => ranking !== 'practice') ??
    (findUnfinishedRun(session, selectedSpec) ? undefined : interruptedRuns.at(0));
  return (
    (runToRestore && (await restoreRun(session, runToRestore.id))) ??
    loadOrCreateGameState(session, selectedSpec)
  );
}

/**
 * Restores the newest interrupted ordinary run if its rules and `rules` format to the same query
 * string, otherwise returns null. Comparing query strings also matches a run saved under an earlier
 * tuning of its mode.
 */
async function restoreInterruptedRun(session: Session, rules: Rules): Promise<PlayerState | null> {
  const newestRun = listResumableRuns(session).find(
    (run) => !run.isSuspended && run.ranking === 'ordinary',
  );
  const restoredState = newestRun ? await restoreRun(session, newestRun.id) : null;
  const formatRulesQuery = (gameRules: Rules): string =>
    formatQueryString(getGameUrlParameters(gameRules, null));
  return restoredState && formatRulesQuery(restoredState.run.game.rules) === formatRulesQuery(rules)
    ? restoredState
    : null;
}

async function loadPlayerStateFromUrl(session: Session, urlState: UrlState): Promise<PlayerState> {
  const { selection, seed, gardenSeed, errorNotices } = urlState;
  if (selection) session.selection.value = selection;
  const gardenSpec =
    gardenSeed === null ? undefined : await loadGardenSpecBySeed(session, gardenSeed);
  if (gardenSpec) return loadOrCreateGameState(session, gardenSpec);
  if (gardenSeed !== null)
    errorNotices.push('The garden in the address is not one that can be played.');
  if (!selection) return loadDefaultPlayerState(session);
  const rules = rulesFor(selection.mode, selection.options);
  const challenge = seed === null ? null : await resolveChallenge(session, rules, seed);
  const spec = { rules, challenge };
  const isNew = challenge === null && !findUnfinishedRun(session, spec);
  return (
    (isNew && (await restoreInterruptedRun(session, rules))) || loadOrCreateGameState(session, spec)
  );
}

async function loadStateFromLink(
  session: Session,
  previousState: PlayerState,
  link: string,
): Promise<SessionState> {
  if (getLinkKind(link) === 'garden') {
    const garden = await (await import('../model/custom-gardens.ts')).readGardenLink(link);
    return loadOrCreateGameState(
      session,
      createGardenSpec(session, garden, createGardenChallenge(garden, 'custom', link)),
    );
  }
  const { recordFromLink } = await import('../../records/record-link.ts');
  return loadSharedRunState(session, previousState, await recordFromLink(link), link);
}

export function handleNavigation(session: Session, action: ActionByType<'navigate'>): void {
  const urlState = parseUrlState(action.search);
  const historyState = parseHistoryState(action.historyState);
  session.isDevOverlayOpen.value = urlState.isDevOverlayOpen;
  if (historyState)
    return runAsyncTransition(session, () => loadStateFromHistory(session, historyState));

  // If the URL or its fragment fails to load, open a fallback game and then show `loadError`.
  let loadError: unknown;
  async function loadStateFromUrl(): Promise<SessionState> {
    const loadedState = await loadPlayerStateFromUrl(session, urlState).catch((error: unknown) => {
      loadError = error;
      return loadDefaultPlayerState(session);
    });
    const playerState = { ...loadedState, dialog: null };
    if (!getLinkKind(action.hash)) return { ...playerState, dialog: urlState.routedDialog };
    return loadStateFromLink(session, playerState, action.hash).catch((error: unknown) => {
      loadError = error;
      return playerState;
    });
  }
  runAsyncTransition(session, loadStateFromUrl, () => {
    for (const message of urlState.errorNotices) showNotice(session, message);
    if (loadError) showErrorNotice(session, loadError);
  });
}
