// Display text for a challenge and for the target set by a recorded run.
import { isLegacyDaily } from '../../content/legacy-daily.ts';
import { parseDailySeed, formatShortDate } from '../../content/daily-dates.ts';
import type { RunRecord } from '../../records/record-format.ts';
import type { Challenge } from '../../session/model/challenge.ts';
import type { Rules } from '../../sim/rules.ts';
import { formatCount, formatGameLabel } from './common-formatters.ts';

/**
 * Formats the title of a challenge. A garden's name is used only if `garden` is set, because any
 * record can contain a daily's or Trail garden's `seed`.
 */
export function formatChallengeTitle({ garden, seed, ghost }: Challenge, rules: Rules): string {
  if (garden?.kind === 'daily') return `${formatShortDate(parseDailySeed(seed)!)}: ${garden.name}`;
  if (garden) return garden.name;
  if (isLegacyDaily({ rules, seed }))
    return `Classic daily, ${formatShortDate(parseDailySeed(seed)!)}`;
  return ghost ? formatGameLabel(rules) : `Seed “${seed}”`;
}

/**
 * Whether the record is ranked by `end.moves` instead of `end.score`: a win with `rules.goal` set.
 */
export const isRecordRankedByMoves = ({ rules, end }: RunRecord): boolean =>
  rules.goal !== null && end.status === 'won';

export const formatTargetToBeat = (record: RunRecord): string =>
  `Beat ${isRecordRankedByMoves(record) ? formatCount(record.end.moves, 'move') : record.end.score}`;
