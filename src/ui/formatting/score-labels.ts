// Display text for the Scores dialog: dates, times, table names and the restore summary.
import { dailyFor } from '../../content/daily.ts';
import { isLegacyDaily } from '../../content/legacy-daily.ts';
import { parseDailySeed, formatShortDate } from '../../content/daily-dates.ts';
import { isRunOfGarden } from '../../content/garden.ts';
import type { RestoreCounts } from '../../profile/backup/restore-backup.ts';
import type { ScoreTableKey } from '../../profile/scores/score-tables.ts';
import type { Rules } from '../../sim/rules.ts';
import {
  formatClockTime,
  formatCount,
  formatGameLabel,
  convertToPlayTimeUs,
} from './common-formatters.ts';

const DATE_FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export const formatScoreDate = (epochMs: number): string => DATE_FORMAT.format(epochMs);

export const formatDateWithYear = (date: string): string =>
  `${formatShortDate(date)} ${date.slice(0, 4)}`;

export const formatTimeAtPace = (timeUs: number, rules: Rules): string =>
  formatClockTime(convertToPlayTimeUs(timeUs, rules), true);

/**
 * Returns the title of a daily or challenge table, otherwise null. Any record can contain a daily's
 * `seed`, so a daily title also requires that daily's `rules`.
 */
function formatSeededTableTitle({ rules, seed }: ScoreTableKey): string | null {
  const date = parseDailySeed(seed);
  if (date && isLegacyDaily({ rules, seed })) return `Classic daily, ${formatDateWithYear(date)}`;
  if (date && isRunOfGarden(dailyFor(date), { rules, seed }))
    return `Daily, ${formatDateWithYear(date)}`;
  return seed === null || rules.level ? null : `Challenge “${seed}”`;
}

export function formatTableName(tableKey: ScoreTableKey): { title: string; detail: string } {
  const [title, ...detailParts] = [
    formatSeededTableTitle(tableKey) ?? [],
    formatGameLabel(tableKey.rules).split(' · '),
  ].flat();
  return { title, detail: detailParts.join(' · ') };
}

const RESTORED_ITEM_NOUNS: Record<keyof RestoreCounts, string> = {
  scores: 'score',
  replays: 'replay',
  runs: 'unfinished run',
  wins: 'garden win',
  matches: 'versus result',
  drafts: 'draft',
  settings: 'setting',
};

export function formatRestoreSummary(addedCounts: RestoreCounts): string {
  const parts = (Object.keys(RESTORED_ITEM_NOUNS) as (keyof RestoreCounts)[])
    .filter((kind) => addedCounts[kind] > 0)
    .map((kind) => formatCount(addedCounts[kind], RESTORED_ITEM_NOUNS[kind]));
  if (parts.length === 0) return 'Nothing to add: all of that backup is here already.';
  return `Added ${new Intl.ListFormat('en-GB').format(parts)}.`;
}
