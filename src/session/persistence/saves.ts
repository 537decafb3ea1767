// Creates runs, saves them to the profile and restores them.
import * as v from 'valibot';
import type { SavedRun } from '../../profile/runs/run-entries.ts';
import {
  loadRun,
  createSaveSlot,
  saveRun,
  markRunUnreadable,
} from '../../profile/runs/saved-runs.ts';
import { getHighScore } from '../../profile/scores/high-scores.ts';
import type { RunRecord } from '../../records/record-format.ts';
import { resumeRecord, seekPlayback, startPlayback } from '../../records/playback.ts';
import { tryCreateRecord } from '../../records/recorded-game.ts';
import type { Game } from '../../sim/game.ts';
import { challengeSchema, createSeedChallenge } from '../model/challenge.ts';
import { runWithErrorBoundary } from '../error-handling.ts';
import { getMatchWinner, encodeMatch, matchSchema, type MatchSetup } from '../model/match.ts';
import { showNotice } from '../notices.ts';
import { getRunTableId, type Run } from '../model/run.ts';
import { incrementRevision, type Session } from '../session.ts';
import { EMPTY_RESULT, getPlayerState, type PlayerState } from '../state.ts';

type RunContext = Partial<Pick<Run, 'saveSlot' | 'ranking' | 'challenge' | 'match' | 'day'>>;

export const getRunHighScore = (
  { profile }: Session,
  run: Pick<Run, 'ranking' | 'game'>,
): Run['highScore'] =>
  run.ranking === 'practice' ? undefined : getHighScore(profile, getRunTableId(run));

/** Creates a run for `game`. If `runContext.match` has bots, await `loadRivalFactory` first. */
export function createRun(session: Session, game: Game, runContext: RunContext = {}): Run {
  const {
    saveSlot = createSaveSlot(),
    challenge = null,
    match = null,
    day = session.host.getCurrentDate(),
  } = runContext;
  const isPractice =
    match !== null || challenge?.garden?.kind === 'draft' || session.tuning.value !== null;
  const ranking =
    runContext.ranking ?? (isPractice ? 'practice' : challenge ? 'challenge' : 'ordinary');
  const rivals = new Map(
    match?.setup.seats.flatMap((seat, player) =>
      seat.kind === 'computer'
        ? [[player, session.createRival!(game, { player, strength: seat.strength })]]
        : [],
    ),
  );
  const highScore = getRunHighScore(session, { ranking, game });
  const ghost = challenge?.ghost?.seed === game.seed ? startPlayback(challenge.ghost) : null;
  return { game, saveSlot, ranking, challenge, match, rivals, highScore, day, ghost };
}

/** Replays `record` up to, but excluding, any move that ended it. The result keeps queued turns. */
export function restoreGameBeforeEnd(record: RunRecord): Game {
  const { end } = record;
  // Quitting consumes no move; a crash or a win does, so that move is excluded.
  const lastMove = end.status === 'playing' || end.cause === 'quit' ? end.moves : end.moves - 1;
  const playback = startPlayback({ ...record, end: { ...end, cause: null } });
  seekPlayback(playback, lastMove);
  return playback.game;
}

export async function loadRivalFactory(session: Session, { seats }: MatchSetup): Promise<void> {
  if (seats.every(({ kind }) => kind === 'person')) return;
  session.createRival = (await import('../../bots/rival.ts')).createRival;
}

/**
 * Returns whether `run` has started and can be resumed, which includes a match between rounds.
 * False on the 'fault' screen, where the in-memory game may be corrupt.
 */
export function isRunResumable({ screen, run }: PlayerState): boolean {
  if (screen === 'over') return run.match !== null && getMatchWinner(run.match) === null;
  return screen !== 'ready' && screen !== 'fault';
}

/** The schema of `SavedRun.runContext`: the fields besides `record`, `ranking` and `ghost`. */
const runContextSchema = v.object({
  challenge: v.nullable(challengeSchema),
  match: v.nullable(matchSchema),
  day: v.string(),
});

/** Converts a run to its saved form. Returns null if `game` has no record. */
export function serializeRun({ game, ranking, challenge, match, day }: Run): SavedRun | null {
  const record = tryCreateRecord(game);
  const ghost = challenge?.ghost ?? null;
  // The profile archives `ghost` separately to keep run entries small. With a ghost,
  // `challenge.link` encodes the same record, so `link` is cleared too.
  const compactChallenge = challenge && {
    ...challenge,
    ghost: null,
    link: ghost ? '' : challenge.link,
  };
  const runContext = { challenge: compactChallenge, match: match && encodeMatch(match), day };
  return record && { record, ranking, ghost, runContext };
}

export function savePlayerRun(session: Session): void {
  const playerState = getPlayerState(session.state.value);
  session.clock.timeSinceSaveUs = 0;
  if (!isRunResumable(playerState)) return;
  runWithErrorBoundary(session, 'saving', () => {
    const { saveSlot } = playerState.run;
    const { id } = saveSlot;
    const savedRun = serializeRun(playerState.run);
    if (savedRun) saveRun(session.profile, saveSlot, savedRun);
    // `saveRun` assigns a new `id` if another tab has continued the same run.
    if (saveSlot.id !== id) incrementRevision(session);
  });
}

function parseRunContext({ runContext: stored, ranking, record, ghost }: SavedRun): RunContext {
  // A save from release 1 has a `ranking` but no run context.
  if (stored === null) {
    const challenge =
      ranking === 'challenge' ? { ...createSeedChallenge(record.seed), ghost } : null;
    return { ranking, challenge };
  }
  const { challenge, match, day } = v.parse(runContextSchema, stored);
  return { ranking, challenge: challenge && { ...challenge, ghost }, match, day };
}

/**
 * Returns the 'paused' or 'over' state of saved run `id`, or null if there is no such save. If the
 * save fails verification, marks it unreadable, shows a notice and returns null.
 */
export async function restoreRun(session: Session, id: string): Promise<PlayerState | null> {
  const savedRun = await loadRun(session.profile, id);
  if (!savedRun) return null;
  let game: Game;
  let runContext: RunContext;
  try {
    game = resumeRecord(savedRun.record);
    runContext = parseRunContext(savedRun);
  } catch (error) {
    markRunUnreadable(session.profile, id, error);
    showNotice(session, "A saved run couldn't be read. It has been set aside.");
    return null;
  }
  if (runContext.match) await loadRivalFactory(session, runContext.match.setup);
  const run = createRun(session, game, { ...runContext, saveSlot: savedRun.saveSlot });
  return game.status === 'playing'
    ? { screen: 'paused', dialog: null, run }
    : { screen: 'over', dialog: null, run, result: EMPTY_RESULT };
}
