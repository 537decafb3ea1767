// Handlers that configure the Versus lobby, start a match and advance its rounds.
import { patchSettings } from '../../profile/settings/settings.ts';
import { createRecordedGame } from '../../records/recorded-game.ts';
import { transitionToState, runAsyncTransition } from '../transitions.ts';
import {
  getMatchWinner,
  createMatch,
  createRoundRules,
  type Match,
  type MatchSetup,
} from '../model/match.ts';
import { markRunTwistsIntroduced, resumeSession } from './run-control.ts';
import type { Run } from '../model/run.ts';
import { createRun, loadRivalFactory } from '../persistence/saves.ts';
import type { Session } from '../session.ts';
import { createReadyState, type ReadyState } from '../state.ts';

function createRoundState(session: Session, match: Match, saveSlot?: Run['saveSlot']): ReadyState {
  const game = createRecordedGame(createRoundRules(match.setup, match.round));
  return createReadyState(createRun(session, game, { match, saveSlot }));
}

export function updateLobbySetup({ lobby, profile }: Session, setup: MatchSetup): void {
  lobby.value = setup;
  patchSettings(profile, { lastMatchSetup: setup });
}

export function startMatch(session: Session): void {
  const setup = session.lobby.value;
  async function loadFirstRound(): Promise<ReadyState> {
    await loadRivalFactory(session, setup);
    return createRoundState(session, createMatch(setup));
  }
  runAsyncTransition(session, loadFirstRound, () => resumeSession(session));
}

/** Starts the next round of `match`, or a rematch if `match` has a winner. */
export function startNextRound(session: Session, { saveSlot }: Run, match: Match): void {
  const nextMatch =
    getMatchWinner(match) === null
      ? { ...match, round: match.round + 1 }
      : createMatch(match.setup);
  markRunTwistsIntroduced(session);
  transitionToState(session, createRoundState(session, nextMatch, saveSlot));
  resumeSession(session);
}
