// Records the result of a finished run (score, stars, race outcome) or of a match round.
import { computeStarCount } from '../../content/garden.ts';
import { clearSaveSlot } from '../../profile/runs/saved-runs.ts';
import { addScore, compareRunOutcomes } from '../../profile/scores/high-scores.ts';
import { recordGardenWin } from '../../profile/scores/garden-wins.ts';
import { recordMatchResult } from '../../profile/scores/match-counts.ts';
import { createRecordSummary, type RecordSummary } from '../../records/record-format.ts';
import { RecordedGame, tryCreateRecord } from '../../records/recorded-game.ts';
import { getOutcome } from '../../sim/world-accessors.ts';
import type { Rules } from '../../sim/rules.ts';
import { getChallengeDailyDate, createSeedChallenge } from '../model/challenge.ts';
import { getMatchWinner, getHumanPlayerIndices, type Match } from '../model/match.ts';
import { emitSessionEvent } from '../events.ts';
import { isPlaytestRun, type Run } from '../model/run.ts';
import { savePlayerRun } from './saves.ts';
import type { Session } from '../session.ts';
import { EMPTY_RESULT, type RunResult } from '../state.ts';

function getRaceOutcome(
  rules: Rules,
  ...summaries: [player: RecordSummary, ghost: RecordSummary]
): RunResult['race'] {
  const [player, ghost] = summaries.map((summary) => ({
    ...summary,
    won: summary.status === 'won',
  }));
  const comparison = compareRunOutcomes(rules, ghost, player);
  if (comparison === 0) return 'tied';
  return comparison > 0 ? 'won' : 'lost';
}

function recordRunResult({ profile }: Session, run: Run): RunResult {
  const { game, saveSlot, ranking, challenge, ghost } = run;
  const summary = createRecordSummary(game.world);
  const race = ghost && getRaceOutcome(game.rules, summary, ghost.record.end);
  const stars = computeStarCount(challenge?.garden?.par ?? null, summary);
  if (ranking === 'practice' || !(game instanceof RecordedGame)) {
    return { ...EMPTY_RESULT, race, stars: isPlaytestRun(run) ? stars : 0 };
  }
  const placement = addScore(profile, game, { saveSlot, isChallenge: ranking === 'challenge' });
  const isOnTime = getChallengeDailyDate(challenge) === run.day;
  const previousWin =
    challenge?.garden && summary.status === 'won'
      ? recordGardenWin(profile, challenge.seed, { stars, moves: summary.moves, onTime: isOnTime })
      : undefined;
  return { placement, stars, previousWin, race };
}

function updatePlaytestWin({ playtestWin }: Session, { game, challenge }: Run): void {
  const win = game.status === 'won' && game.seed === challenge?.seed && tryCreateRecord(game);
  if (win && win.end.moves < (playtestWin.value?.end.moves ?? Infinity)) playtestWin.value = win;
}

/** Records the result of the single-player `endedRun` and enters the 'over' screen. */
export function finishRun(session: Session, endedRun: Run): RunResult {
  // Delete the save first, to free space for the score when storage is full.
  clearSaveSlot(session.profile, endedRun.saveSlot);
  const result = recordRunResult(session, endedRun);
  const { game } = endedRun;
  // `addScore` ranks an ordinary run as a challenge if another tab has already finished its seed.
  const run: Run = result.placement?.isChallenge
    ? {
        ...endedRun,
        ranking: 'challenge',
        challenge: endedRun.challenge ?? createSeedChallenge(game.seed!),
      }
    : endedRun;
  if (isPlaytestRun(run)) updatePlaytestWin(session, run);
  session.state.value = { screen: 'over', dialog: null, run, result };
  if (result.stars > 0) emitSessionEvent(session, { name: 'stars', count: result.stars });
  return result;
}

/**
 * Records a win or a loss against each distinct bot `strength` in `setup`. Does nothing unless
 * `isEligibleForStats` is true and `setup` has exactly one human seat.
 */
function recordMatchIfEligible(
  { profile }: Session,
  { setup, isEligibleForStats }: Match,
  matchWinner: number,
): void {
  const humanPlayers = getHumanPlayerIndices(setup);
  if (!isEligibleForStats || humanPlayers.length !== 1) return;
  const strengths = setup.seats.flatMap((seat) => (seat.kind === 'computer' ? seat.strength : []));
  for (const strength of new Set(strengths))
    recordMatchResult(profile, strength, matchWinner === humanPlayers[0]);
}

export function finishRound(session: Session, endedRun: Run, previousMatch: Match): void {
  const { winner } = getOutcome(endedRun.game.world);
  const record = tryCreateRecord(endedRun.game);
  const match: Match = {
    ...previousMatch,
    wins: previousMatch.wins.map((winCount, player) =>
      player === winner ? winCount + 1 : winCount,
    ),
    rounds: record ? [...previousMatch.rounds, record] : previousMatch.rounds,
  };
  const matchWinner = getMatchWinner(match);
  const run = { ...endedRun, match };
  session.state.value = { screen: 'over', dialog: null, run, result: EMPTY_RESULT };
  if (matchWinner === null) {
    savePlayerRun(session);
  } else {
    clearSaveSlot(session.profile, run.saveSlot);
    recordMatchIfEligible(session, match, matchWinner);
  }
  emitSessionEvent(session, { name: 'roundOver', winner, isMatchOver: matchWinner !== null });
}
