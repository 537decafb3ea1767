// Text of a result card: the outcome, star target, split deltas and primary button label.
import { getStarThresholds } from '../../content/garden.ts';
import type { RunRecord } from '../../records/record-format.ts';
import type { Run } from '../../session/model/run.ts';
import { getPrimaryAction } from '../../session/selectors.ts';
import type { Session } from '../../session/session.ts';
import type { RunResult } from '../../session/state.ts';
import { getSimulationTime, getPlayerStats } from '../../sim/world-accessors.ts';
import { isRecordRankedByMoves } from './challenge-labels.ts';
import { formatCount } from './common-formatters.ts';

/** `title` states the main outcome, and `subtitle` the supporting figures. */
export interface ResultText {
  title: string;
  subtitle: string;
  /** Whether to show the crown icon: for a high score, a first win, a full board or a won race. */
  shouldShowCrown?: boolean;
}

const TITLES_BY_STAR_COUNT = ['Garden done!', 'Garden done!', 'Well done!', 'Perfect!'];

function formatRaceResult(
  { game }: Run,
  ghost: RunRecord,
  raceOutcome: NonNullable<RunResult['race']>,
): ResultText {
  const { score, apples } = getPlayerStats(game.world);
  const { moves } = getSimulationTime(game.world);
  const title = {
    won: 'You beat the ghost!',
    lost: 'The ghost wins',
    tied: 'A tie with the ghost',
  }[raceOutcome];
  const subtitle =
    game.rules.goal === null
      ? `You ${score}, ghost ${ghost.end.score}`
      : game.status === 'won' && isRecordRankedByMoves(ghost)
        ? `You ${formatCount(moves, 'move')}, ghost ${ghost.end.moves}`
        : `${apples} of ${formatCount(game.rules.goal, 'apple')}`;
  return { title, subtitle, shouldShowCrown: raceOutcome === 'won' };
}

function formatGoalResult(
  { game }: Run,
  { stars, previousWin, placement }: RunResult,
  goal: number,
): ResultText {
  const { apples } = getPlayerStats(game.world);
  if (game.status !== 'won') {
    return {
      title: `${formatCount(goal - apples, 'apple')} to go`,
      subtitle: `${apples} of ${goal}`,
    };
  }
  const { moves } = getSimulationTime(game.world);
  const previousBestMoves =
    previousWin?.moves ??
    (placement?.previousHighScore?.won ? placement.previousHighScore.moves : undefined);
  const movesText = formatCount(moves, 'move');
  if (previousBestMoves === undefined)
    return { title: TITLES_BY_STAR_COUNT[stars], subtitle: movesText, shouldShowCrown: true };
  if (moves < previousBestMoves)
    return {
      title: 'New best!',
      subtitle: `${movesText}, down from ${previousBestMoves}`,
      shouldShowCrown: true,
    };
  return {
    title: TITLES_BY_STAR_COUNT[stars],
    subtitle: `${movesText}. Your best is ${previousBestMoves}`,
  };
}

function formatScoreResult(score: number, highScore: number): ResultText {
  if (score > highScore) {
    const subtitle = highScore > 0 ? `Up from ${highScore}` : 'Your first score here';
    return { title: `New best! ${score}`, subtitle, shouldShowCrown: true };
  }
  if (score === 0)
    return { title: 'Not a bite', subtitle: highScore > 0 ? `Your best is ${highScore}` : '' };
  if (score === highScore)
    return { title: 'Level with your best', subtitle: `You scored ${score}` };
  // Show the deficit only if `score` is at least half of `highScore`, to avoid discouraging the
  // player.
  return score >= highScore / 2
    ? { title: `${highScore - score} short of your best`, subtitle: `You scored ${score}` }
    : { title: `You scored ${score}`, subtitle: `Your best is ${highScore}` };
}

export function formatResultText(run: Run, result: RunResult): ResultText {
  const { game, challenge, ranking } = run;
  const { score } = getPlayerStats(game.world);
  // A race against the player's own high score has no `challenge.ghost`, so it falls through to the
  // goal or score text.
  if (challenge?.ghost && result.race) return formatRaceResult(run, challenge.ghost, result.race);
  if (game.rules.goal !== null) return formatGoalResult(run, result, game.rules.goal);

  const scoreResult =
    ranking === 'practice'
      ? { title: `You scored ${score}`, subtitle: "Practice doesn't count towards your best" }
      : formatScoreResult(score, result.placement?.previousHighScore?.score ?? 0);
  if (game.status !== 'won') return scoreResult;
  const subtitle = ranking === 'practice' ? scoreResult.subtitle : scoreResult.title;
  return { title: 'You filled the garden!', subtitle, shouldShowCrown: true };
}

/** Formats the move threshold for `starCount + 1` stars at `par`; null if `starCount` is 0 or 3. */
export function formatNextStarTarget(par: number, starCount: number): string | null {
  if (starCount === 0 || starCount === 3) return null;
  const { two, three } = getStarThresholds(par);
  return `Next star: ${formatCount(starCount === 1 ? two : three, 'move')}`;
}

/**
 * Formats `deltaUs` as signed seconds with one decimal place. A value that rounds to 0 has no sign.
 */
export function formatSplitDelta(deltaUs: number): string {
  const tenths = Math.round(Math.abs(deltaUs) / 1e5);
  const sign = tenths === 0 ? '' : deltaUs < 0 ? '−' : '+';
  return `${sign}${(tenths / 10).toFixed(1)} s`;
}

const PRIMARY_ACTION_LABELS = {
  retry: 'Play again',
  nextGarden: 'Next garden',
  todaysDaily: "Today's daily",
  nextRound: 'Next round',
  rematch: 'Rematch',
};

/** Returns the label of a result card's primary button, which dispatches the 'again' action. */
export const getPrimaryActionLabel = (session: Session): string =>
  PRIMARY_ACTION_LABELS[getPrimaryAction(session)];
