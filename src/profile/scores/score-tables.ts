// Reads and writes score tables. A table's entry stores its rules once, and one tuple per score.
// Ten years of dailies produce thousands of tables, so the tuning values that they share are stored
// in a separate entry.
import * as v from 'valibot';
import { createIntegerSchema } from '../../sim/validation.ts';
import { validateRules } from '../../sim/rules-validation.ts';
import { getNonDefaultRuleEntries, type Rules } from '../../sim/rules.ts';
import { nonNegativeIntegerSchema } from '../../records/record-format.ts';
import { listEntryIds, readEntry, updateEntry, tryWriteEntry } from '../storage/entry-store.ts';
import { hashText, markUnreadable, type Profile } from '../profile.ts';

export const TABLE_KEY_PREFIX = 'table:';
const TUNING_KEY_PREFIX = 'tuning:';
const MAX_EPOCH_TIME_MS = 8.64e15;

export interface ScoreEntry {
  id: string;
  date: number;
  score: number;
  length: number;
  moves: number;
  /** Run duration in microseconds; null for a release 1 score whose replay was evicted. */
  timeUs: number | null;
  won: boolean;
  splitsUs: number[];
  seed: string;
}

export const dateSchema = createIntegerSchema(0, MAX_EPOCH_TIME_MS);

/** The fields of `ScoreEntry` in declaration order. `seed` is omitted if it equals the table's. */
const rowSchema = v.tuple([
  v.string(),
  dateSchema,
  nonNegativeIntegerSchema,
  nonNegativeIntegerSchema,
  nonNegativeIntegerSchema,
  v.nullable(nonNegativeIntegerSchema),
  v.picklist([0, 1]),
  v.array(nonNegativeIntegerSchema),
  v.optional(v.string()),
]);
type ScoreRow = v.InferOutput<typeof rowSchema>;

const ruleValuesSchema = v.record(v.string(), v.unknown());
type RuleValues = v.InferOutput<typeof ruleValuesSchema>;

const tableSchema = v.object({
  /** The id of a `tuning:` entry, or the inline tuning values if writing that entry failed. */
  tuning: v.union([v.string(), ruleValuesSchema]),
  options: ruleValuesSchema,
  seed: v.nullable(v.string()),
  rows: v.array(rowSchema),
});

/** Identifies a table of runs under `rules`. `seed` is the challenge seed, or null for any seed. */
export interface ScoreTableKey {
  rules: Rules;
  seed: string | null;
}

export interface ScoreTable extends Omit<v.InferOutput<typeof tableSchema>, 'rows'> {
  id: string;
  /** Sorted by rank, highest first. */
  scores: ScoreEntry[];
}

/** Hashes `rules` and `challengeSeed`, so different tuning values select a different table. */
export const computeTableId = (rules: Rules, challengeSeed: string | null): string =>
  hashText(JSON.stringify([getNonDefaultRuleEntries(rules), challengeSeed]));

function encodeScoreRow(score: ScoreEntry, tableSeed: string | null): ScoreRow {
  const { id, date, length, moves, timeUs, won, splitsUs, seed } = score;
  const row: ScoreRow = [id, date, score.score, length, moves, timeUs, won ? 1 : 0, splitsUs, seed];
  if (seed === tableSeed) row.pop();
  return row;
}

function decodeScoreRow(row: ScoreRow, tableSeed: string | null): ScoreEntry {
  const [id, date, score, length, moves, timeUs, won, splitsUs, rowSeed] = row;
  const seed = rowSeed ?? tableSeed ?? '';
  return { id, date, score, length, moves, timeUs, won: won === 1, splitsUs, seed };
}

// Maps are mostly floor cells, so runs of `.` are run-length encoded as `A` (1) to `Z` (26).
const RUN_LENGTH_CHAR_OFFSET = 64;
const encodeLevelMap = (map: readonly string[]): string =>
  map
    .join('/')
    .replace(/\.{1,26}/g, (floorCells) =>
      String.fromCharCode(RUN_LENGTH_CHAR_OFFSET + floorCells.length),
    );
const decodeLevelMap = (encodedMap: string): string[] =>
  encodedMap
    .replace(/[A-Z]/g, (letter) => '.'.repeat(letter.charCodeAt(0) - RUN_LENGTH_CHAR_OFFSET))
    .split('/');

/**
 * Partitions the non-default `rules` into tuning keys, which contain a dot, and options, with
 * `level.map` run-length encoded.
 */
function encodeRuleGroups(rules: Rules): { tuning: RuleValues; options: RuleValues } {
  const entries = getNonDefaultRuleEntries(rules);
  const tuning = Object.fromEntries(entries.filter(([key]) => key.includes('.')));
  const options = Object.fromEntries(entries.filter(([key]) => !key.includes('.')));
  if (rules.level) options.level = { ...rules.level, map: encodeLevelMap(rules.level.map) };
  return { tuning, options };
}

export function readTableRules(
  profile: Profile,
  { id, tuning, options }: ScoreTable,
): Rules | null {
  const tuningValues =
    typeof tuning === 'string'
      ? readEntry(profile, TUNING_KEY_PREFIX + tuning, ruleValuesSchema)
      : tuning;
  const level = options.level as { map: string } | undefined;
  try {
    const levelOption = level && { level: { ...level, map: decodeLevelMap(level.map) } };
    return validateRules({ ...tuningValues, ...options, ...levelOption });
  } catch (error) {
    markUnreadable(profile, TABLE_KEY_PREFIX + id, error);
    return null;
  }
}

export function readScoreTable(profile: Profile, id: string): ScoreTable | null {
  const stored = readEntry(profile, TABLE_KEY_PREFIX + id, tableSchema);
  if (!stored) return null;
  const { rows, ...table } = stored;
  return { ...table, id, scores: rows.map((row) => decodeScoreRow(row, table.seed)) };
}

/** Returns the scores of table `id` in rank order; empty if the table is missing or unreadable. */
export const readScores = (profile: Profile, id: string): ScoreEntry[] =>
  readScoreTable(profile, id)?.scores ?? [];

export const listScoreTables = (profile: Profile): ScoreTable[] =>
  listEntryIds(profile, TABLE_KEY_PREFIX).flatMap((id) => readScoreTable(profile, id) ?? []);

/**
 * Replaces the table's scores with the result of `transformScores`, and removes the table if the
 * result is empty. Returns whether the write succeeded.
 */
export function updateScoreTable(
  profile: Profile,
  { rules, seed }: ScoreTableKey,
  transformScores: (scores: ScoreEntry[]) => ScoreEntry[],
): boolean {
  const ruleGroups = encodeRuleGroups(rules);
  const tuningId = hashText(JSON.stringify(ruleGroups.tuning));
  const tuning = tryWriteEntry(profile, TUNING_KEY_PREFIX + tuningId, ruleGroups.tuning)
    ? tuningId
    : ruleGroups.tuning;
  return updateEntry(
    profile,
    TABLE_KEY_PREFIX + computeTableId(rules, seed),
    tableSchema,
    (table) => {
      const scores = transformScores(table?.rows.map((row) => decodeScoreRow(row, seed)) ?? []);
      const rows = scores.map((score) => encodeScoreRow(score, seed));
      return rows.length > 0 ? { tuning, options: ruleGroups.options, seed, rows } : null;
    },
  );
}

/** Returns the tables for `seed` whose rules differ from `rules` only in tuning values. */
export function listTablesWithOtherTunings(
  profile: Profile,
  { rules, seed }: ScoreTableKey,
): ScoreTable[] {
  const options = Object.fromEntries(Object.entries(rules).filter(([key]) => !key.includes('.')));
  const currentTableId = computeTableId(rules, seed);
  return listEntryIds(profile, TUNING_KEY_PREFIX).flatMap((tuningId) => {
    try {
      const tuning = readEntry(profile, TUNING_KEY_PREFIX + tuningId, ruleValuesSchema);
      const id = computeTableId(validateRules({ ...tuning, ...options }), seed);
      return id === currentTableId ? [] : (readScoreTable(profile, id) ?? []);
    } catch {
      // `tuning` is invalid with `options` (for example, the snake does not fit the board), so no
      // table exists.
      return [];
    }
  });
}
