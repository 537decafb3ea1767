// Handlers that spectate shared runs, replays and the autopilot, start a race against a record, or
// convert the spectated game to a practice run.
import type { Autopilot } from '../../bots/autopilot.ts';
import type { RunRecord } from '../../records/record-format.ts';
import {
  isPlaybackFinished,
  assertPlaybackMatchesRecord,
  getPlayedMoveCount,
  seekPlayback,
  startPlayback,
} from '../../records/playback.ts';
import type { Playback } from '../../records/playback.ts';
import { createRecordedGame, tryCreateRecord } from '../../records/recorded-game.ts';
import type { Game } from '../../sim/game.ts';
import { getSimulationTime } from '../../sim/world-accessors.ts';
import type { RecordLoader } from '../actions.ts';
import { transitionToState, pauseSession, runAsyncTransition } from '../transitions.ts';
import { createSeedChallenge, type Challenge } from '../model/challenge.ts';
import { executeImmediateMove, MAX_MOVES_PER_SEEK_SLICE, advanceSeek } from '../loop/clock.ts';
import { resolveChallenge, createNewGameState, getSelectedGameSpec } from './game-loading.ts';
import { createRun, restoreGameBeforeEnd } from '../persistence/saves.ts';
import type { Session } from '../session.ts';
import {
  getActiveGame,
  isSpectatingState,
  getPlayerState,
  createReadyState,
  getPlayerRun,
  findSharedRunState,
} from '../state.ts';
import type { AutopilotState, PlayerState, ReplayState, SharedRunState } from '../state.ts';

const ENDING_REPLAY = { durationUs: 3_000_000, speed: 0.5 };
const DEFAULT_AUTOPILOT_SPEED = 4;

/**
 * Returns the `previousState` for a new replay or autopilot state. These states do not nest: if the
 * current state is one of them, returns its `previousState`.
 */
function getStateAfterSpectating({
  state: { value: state },
}: Session): PlayerState | SharedRunState {
  return { ...('isRunning' in state ? state.previousState : state), dialog: null };
}

export function stopSpectating(session: Session): void {
  const state = session.state.value;
  if (isSpectatingState(state)) transitionToState(session, state.previousState);
}

/**
 * Plays `record` to its end, yielding every `MAX_MOVES_PER_SEEK_SLICE` moves. Throws an
 * `InputError` if the result differs from `record.end`.
 */
async function verifyRecordInSlices({ host }: Session, record: RunRecord): Promise<Playback> {
  const playback = startPlayback(record);
  while (!seekPlayback(playback, Infinity, MAX_MOVES_PER_SEEK_SLICE)) await host.yieldToBrowser();
  assertPlaybackMatchesRecord(playback);
  return playback;
}

/**
 * Verifies the record `ghost`. Returns its finished playback and a challenge with `ghost` and
 * `link`.
 */
async function loadPlaybackAndChallenge(
  session: Session,
  ghost: RunRecord,
  link = '',
): Promise<Pick<SharedRunState, 'playback' | 'challenge'>> {
  const playback = await verifyRecordInSlices(session, ghost);
  const challenge = await resolveChallenge(session, ghost.rules, ghost.seed);
  return { playback, challenge: { ...challenge, ghost, link } };
}

export const loadSharedRunState = async (
  session: Session,
  previousState: PlayerState,
  record: RunRecord,
  link?: string,
): Promise<SharedRunState> => ({
  screen: 'shared',
  dialog: null,
  previousState,
  ...(await loadPlaybackAndChallenge(session, record, link)),
});

const loadGhostChallenge = async (session: Session, loadRecord: RecordLoader): Promise<Challenge> =>
  (await loadPlaybackAndChallenge(session, await loadRecord())).challenge;

export function openSharedRun(session: Session, loadRecord: RecordLoader): void {
  runAsyncTransition(session, async () => {
    const record = await loadRecord();
    return loadSharedRunState(
      session,
      { ...getPlayerState(session.state.value), dialog: null },
      record,
    );
  });
}

const createReplayState = (
  session: Session,
  challenge: Challenge,
  startMove = 0,
  speed = 1,
): ReplayState => ({
  screen: 'replay',
  dialog: null,
  previousState: getStateAfterSpectating(session),
  playback: startPlayback(challenge.ghost!),
  challenge,
  isRunning: !session.isContextLost,
  isScrubbing: false,
  seekTarget: startMove,
  speed,
});

export function loadAndStartReplay(session: Session, loadRecord: RecordLoader): void {
  runAsyncTransition(session, async () =>
    createReplayState(session, await loadGhostChallenge(session, loadRecord)),
  );
}

/**
 * Returns a challenge whose `ghost` is the active game's record; null if the game has no record.
 */
function getGhostChallenge({ state: { value: state } }: Session): Challenge | null {
  if (state.screen === 'shared' || state.screen === 'replay') return state.challenge;
  const ghost = tryCreateRecord(getActiveGame(state));
  const currentChallenge = isSpectatingState(state) ? null : state.run.challenge;
  return (
    ghost && { ...createSeedChallenge(ghost.seed), garden: currentChallenge?.garden ?? null, ghost }
  );
}

export function startReplay(session: Session): void {
  const challenge = getGhostChallenge(session);
  if (challenge) transitionToState(session, createReplayState(session, challenge));
}

/** Replays the last `ENDING_REPLAY.durationUs` of a finished run at `ENDING_REPLAY.speed`. */
export function startEndingReplay(session: Session): void {
  const challenge = getGhostChallenge(session);
  const { moves, intervalUs } = getSimulationTime(getActiveGame(session.state.value).world);
  const startMove = Math.max(moves - Math.ceil(ENDING_REPLAY.durationUs / intervalUs), 0);
  if (challenge)
    transitionToState(
      session,
      createReplayState(session, challenge, startMove, ENDING_REPLAY.speed),
    );
}

/**
 * Returns a new game against `challenge.ghost`, or a replay if the ghost is a multiplayer round,
 * which cannot be raced.
 */
function createRaceState(session: Session, challenge: Challenge): PlayerState | ReplayState {
  const { rules } = challenge.ghost!;
  if (rules.players > 1) return createReplayState(session, challenge);
  return createNewGameState(session, { rules, challenge });
}

export function startRace(session: Session, loadRecord?: RecordLoader): void {
  if (loadRecord) {
    return runAsyncTransition(session, async () =>
      createRaceState(session, await loadGhostChallenge(session, loadRecord)),
    );
  }
  const challenge = getGhostChallenge(session);
  if (challenge) transitionToState(session, createRaceState(session, challenge));
}

export function seekReplay(session: Session, move: number): void {
  const state = session.state.value;
  if (state.screen !== 'replay') return;
  advanceSeek(session, state, Math.min(Math.max(move, 0), state.playback.record.end.moves));
}

export function stepReplay(session: Session, delta: 1 | -1): void {
  pauseSession(session);
  const state = session.state.value;
  if (state.screen !== 'replay') return;
  const { playback, seekTarget } = state;
  if (delta === 1 && seekTarget === null && !isPlaybackFinished(playback))
    executeImmediateMove(session);
  else seekReplay(session, (seekTarget ?? getPlayedMoveCount(playback)) + delta);
}

export const createAutopilotState = (
  session: Session,
  game: Game,
  autopilot: Autopilot,
): AutopilotState => ({
  screen: 'autopilot',
  dialog: null,
  previousState: getStateAfterSpectating(session),
  game,
  autopilot,
  isRunning: !session.isContextLost,
  speed: DEFAULT_AUTOPILOT_SPEED,
  isPlanVisible: true,
});

/**
 * Starts the autopilot with the rules of the player's run or the shared run, or with the selected
 * rules if `rules.players` > 1. The game has a new seed, so that it does not reveal the player's
 * future apple cells.
 */
export function startAutopilot(session: Session): void {
  runAsyncTransition(session, async () => {
    const { createAutopilot } = await import('../../bots/autopilot.ts');
    const { rules } = getActiveGame(getStateAfterSpectating(session));
    const game = createRecordedGame(rules.players > 1 ? getSelectedGameSpec(session).rules : rules);
    return createAutopilotState(session, game, createAutopilot(game));
  });
}

/**
 * Converts the spectated game, at its current move, into a practice run. A finished game is rewound
 * with `restoreGameBeforeEnd`. Does nothing if `rules.players` > 1.
 */
export function convertToPracticeRun(session: Session): void {
  const spectatedGame = getActiveGame(session.state.value);
  const finishedRecord = spectatedGame.status === 'playing' ? null : tryCreateRecord(spectatedGame);
  const game = finishedRecord ? restoreGameBeforeEnd(finishedRecord) : spectatedGame;
  if (game.status !== 'playing' || game.rules.players > 1) return;
  game.clearTurns();
  // Keep `previousChallenge`, so that a retry after the practice run reopens that challenge.
  const state = session.state.value;
  const { challenge: previousChallenge } = findSharedRunState(state) ?? getPlayerRun(state);
  const challenge =
    state.screen === 'autopilot' || previousChallenge?.seed === game.seed
      ? previousChallenge
      : null;
  const run = createRun(session, game, { ranking: 'practice', challenge });
  transitionToState(session, createReadyState({ ...run, ghost: null }));
}
