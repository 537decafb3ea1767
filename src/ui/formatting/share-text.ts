import { parseDailySeed, formatShortDate } from '../../content/daily-dates.ts';
import { computeStarCount, formatStars } from '../../content/garden.ts';
import type { RunRecord } from '../../records/record-format.ts';
import type { Challenge } from '../../session/model/challenge.ts';
import { formatCount, formatGameLabel } from './common-formatters.ts';

export type ChallengeGarden = Challenge['garden'];

function formatShareSubject({ rules, seed }: RunRecord, garden: ChallengeGarden): string {
  if (garden?.kind === 'daily')
    return `Garden Snake daily, ${formatShortDate(parseDailySeed(seed)!)}`;
  if (garden?.kind === 'trail') return `Garden Snake Trail, ${garden.name}`;
  if (rules.players > 1) return 'Garden Snake versus';
  return `Garden Snake, ${garden?.name ?? formatGameLabel(rules)}`;
}

/**
 * Formats the record's result: the move count of a Versus round, the stars or goal and the move
 * count if `rules.goal` was reached, otherwise the score.
 */
function formatShareResult({ rules, end }: RunRecord, garden: ChallengeGarden): string {
  const movesText = formatCount(end.moves, 'move');
  if (rules.players > 1) return `a round of ${movesText}`;
  const isScoreAppleCount = rules['apple.points'] === 1 && !rules.twists.includes('beetle');
  const scoreText = formatCount(end.score, isScoreAppleCount ? 'apple' : 'point');
  if (end.status !== 'won') return scoreText;
  if (rules.goal === null) return `a full garden, ${scoreText}`;
  const starCount = computeStarCount(garden?.par ?? null, end);
  return `${starCount > 0 ? formatStars(starCount) : formatCount(rules.goal, 'apple')} in ${movesText}`;
}

/** Formats the text sent with a link, such as "Garden Snake daily, 4 Jan: ★★☆ in 212 moves". */
export const formatShareText = (record: RunRecord, garden: ChallengeGarden): string =>
  `${formatShareSubject(record, garden)}: ${formatShareResult(record, garden)}`;
