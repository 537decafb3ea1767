// Storage format of an unfinished run: a metadata entry and a record. The record is inline in the
// entry during play, and moves to the archive when the run is suspended or the record exceeds
// `MAX_INLINE_RECORD_LENGTH` or the localStorage quota.
import * as v from 'valibot';
import { nonNegativeIntegerSchema, type RunRecord } from '../../records/record-format.ts';
import { listEntryIds, readEntry, writeEntry } from '../storage/entry-store.ts';
import { decodeKeys, encodeKeys, type KeyMap } from '../storage/stored-key-map.ts';
import { hashText, type Profile } from '../profile.ts';
import { dateSchema, computeTableId } from '../scores/score-tables.ts';

export const RUN_KEY_PREFIX = 'run:';

export const getRunRecordKey = (runId: string): string => `run:${runId}`;
export const getGhostKey = (runId: string): string => `ghost:${runId}`;

/** Selects a run's score table: by rules (`ordinary`), by rules and seed (`challenge`), or none. */
export const rankingSchema = v.picklist(['ordinary', 'challenge', 'practice']);
export type Ranking = v.InferOutput<typeof rankingSchema>;

interface RunInfo {
  ranking: Ranking;
  /** The session's `{challenge, match, day}`, in stored form; null in a save from release 1. */
  runContext: unknown;
}

export interface SavedRun extends RunInfo {
  record: RunRecord;
  ghost: RunRecord | null;
}

export interface SaveInfo {
  date: number;
  /** True if the player switched from this run to another game. */
  isSuspended: boolean;
}

export interface RunHeader extends RunInfo, SaveInfo {
  tableId: string;
  score: number;
  moves: number;
}

export interface RunEntry extends RunHeader {
  hasGhost: boolean;
  /** The result of `hashRecord`, which changes whenever the run advances. */
  recordHash: string;
  record?: unknown;
}

const runEntrySchema = v.object({
  table: v.string(),
  ranking: rankingSchema,
  challenge: v.unknown(),
  hasGhost: v.boolean(),
  score: nonNegativeIntegerSchema,
  moves: nonNegativeIntegerSchema,
  date: dateSchema,
  parked: v.boolean(),
  stamp: v.string(),
  record: v.optional(v.unknown()),
});

type StoredRunEntry = v.InferOutput<typeof runEntrySchema>;

/**
 * The stored keys of a run's renamed fields, used in a run entry, in a backup and in release 1's
 * profile.
 */
export const RUN_KEY_MAP = {
  tableId: 'table',
  runContext: 'challenge',
  isSuspended: 'parked',
  recordHash: 'stamp',
} as const satisfies KeyMap<RunEntry, StoredRunEntry>;

export const encodeRunEntry = (entry: RunEntry): StoredRunEntry => encodeKeys(entry, RUN_KEY_MAP);

/**
 * Hashes a record to distinguish saves of the same run. Only the last 1000 characters of `turns`
 * are hashed, which bounds the cost for a long run.
 */
export const hashRecord = ({ turns, others, queued, end }: RunRecord): string =>
  hashText(JSON.stringify([end, queued, others, turns.slice(-1000)]));

export function createRunEntry(
  { record, ranking, ghost, runContext = null }: SavedRun,
  { date, isSuspended }: SaveInfo,
): RunEntry {
  const tableId = computeTableId(record.rules, ranking === 'challenge' ? record.seed : null);
  const { score, moves } = record.end;
  const recordHash = hashRecord(record);
  return {
    tableId,
    ranking,
    runContext,
    hasGhost: !!ghost,
    score,
    moves,
    date,
    isSuspended,
    recordHash,
  };
}

export function readRunEntry(profile: Profile, id: string): RunEntry | null {
  const stored = readEntry(profile, RUN_KEY_PREFIX + id, runEntrySchema);
  return stored && decodeKeys(stored, RUN_KEY_MAP);
}

export const writeRunEntry = (profile: Profile, id: string, entry: RunEntry): boolean =>
  writeEntry(profile, RUN_KEY_PREFIX + id, encodeRunEntry(entry));

export const listRunEntries = (profile: Profile): (RunEntry & { id: string })[] =>
  listEntryIds(profile, RUN_KEY_PREFIX).flatMap((id) => {
    const entry = readRunEntry(profile, id);
    return entry && !profile.unreadableKeys.has(RUN_KEY_PREFIX + id) ? { ...entry, id } : [];
  });

export const isSavedMatch = ({ runContext }: RunInfo): boolean =>
  Boolean((runContext as { match?: unknown } | null)?.match);

/** Returns false for a solo run with `score` 0, which is saved only to survive a reload. */
export const shouldKeepRun = (run: RunInfo & { score: number }): boolean =>
  run.score > 0 || isSavedMatch(run);
