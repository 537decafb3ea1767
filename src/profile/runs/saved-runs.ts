// Saves, suspends, lists, loads and deletes unfinished runs.
import { generateSeed } from '../../sim/random.ts';
import { validateRecord, type RunRecord } from '../../records/record-format.ts';
import {
  tryWriteArchive,
  readArchivedRecord,
  removeArchivedRecords,
  writeArchive,
} from '../storage/record-archive.ts';
import {
  notifyEntryChanged,
  removeEntry,
  retryPendingUpdates,
  tryWriteEntry,
} from '../storage/entry-store.ts';
import { markUnreadable, type Profile, type UndoAction } from '../profile.ts';
import {
  encodeRunEntry,
  createRunEntry,
  getGhostKey,
  shouldKeepRun,
  listRunEntries,
  readRunEntry,
  getRunRecordKey,
  RUN_KEY_PREFIX,
  hashRecord,
  writeRunEntry,
  type RunEntry,
  type RunHeader,
  type SavedRun,
} from './run-entries.ts';

/**
 * Size limit in characters for a record inside its entry. A longer record is written to the archive
 * on every save, so that one run cannot exhaust the localStorage quota needed for scores.
 */
const MAX_INLINE_RECORD_LENGTH = 50_000;

/** One tab's save state for one run. `storedHash` detects concurrent writes by other tabs. */
export interface SaveSlot {
  id: string;
  /** The entry's `recordHash` as this tab last read or wrote it; null if there is no entry. */
  storedHash: string | null;
  /**
   * The `recordHash` last loaded or submitted for saving (the write may be in flight); null if the
   * slot is empty.
   */
  requestedHash: string | null;
  /** The ghost last written to the archive for this slot, or null. */
  ghost: RunRecord | null;
}

export type RunSummary = RunHeader & {
  id: string;
  isOpenInOtherTab: boolean;
};

export const createSaveSlot = (): SaveSlot => ({
  id: generateSeed(),
  storedHash: null,
  requestedHash: null,
  ghost: null,
});

/** Returns the prefix of `id` that all forks of a run share. */
export const getRootRunId = (id: string): string => id.split('-')[0];

export function setLockedRun({ backend, lockedRunIds }: Profile, id: string | null): void {
  backend.setRunLock(id);
  // After a reload, `lockedRunIds` may include `id` because the previous page still held the lock.
  const runIds = lockedRunIds.peek();
  if (runIds.includes(id!)) lockedRunIds.value = runIds.filter((runId) => runId !== id);
}

const isSaveSlotCurrent = (profile: Profile, { id, storedHash }: SaveSlot): boolean =>
  (readRunEntry(profile, id)?.recordHash ?? null) === storedHash;

export function deleteRun(profile: Profile, id: string): UndoAction {
  const entry = readRunEntry(profile, id);
  removeEntry(profile, RUN_KEY_PREFIX + id);
  const restoreRecords = removeArchivedRecords(profile, [getRunRecordKey(id), getGhostKey(id)]);
  return () => {
    restoreRecords();
    if (entry) writeRunEntry(profile, id, entry);
  };
}

/**
 * Deletes the run saved in `saveSlot`, unless another tab has advanced that run, and resets
 * `saveSlot` for reuse.
 */
export function clearSaveSlot(profile: Profile, saveSlot: SaveSlot): void {
  if (saveSlot.requestedHash === null) return;
  if (isSaveSlotCurrent(profile, saveSlot)) deleteRun(profile, saveSlot.id);
  saveSlot.storedHash = saveSlot.requestedHash = saveSlot.ghost = null;
}

function deleteAbandonedRuns(profile: Profile): void {
  for (const run of listRunEntries(profile)) {
    const isOpenInOtherTab = profile.lockedRunIds.peek().includes(run.id);
    if (!shouldKeepRun(run) && !isOpenInOtherTab) deleteRun(profile, run.id);
  }
}

/**
 * Archives `record` before removing it from the entry, so that a valid save always exists. Resolves
 * to whether `entry` was written.
 */
async function moveRecordToArchive(
  profile: Profile,
  saveSlot: SaveSlot,
  entry: RunEntry,
  record: RunRecord,
): Promise<boolean> {
  const isArchived = await tryWriteArchive(profile, [[getRunRecordKey(saveSlot.id), record]]);
  if (saveSlot.requestedHash !== entry.recordHash || !isSaveSlotCurrent(profile, saveSlot))
    return false;
  const isLongPractice = entry.ranking === 'practice' && isRecordOverInlineLimit(record);
  if (!isArchived && isLongPractice) return false;
  saveSlot.storedHash = entry.recordHash;
  const isSaved = writeRunEntry(profile, saveSlot.id, isArchived ? entry : { ...entry, record });
  if (isSaved) retryPendingUpdates(profile);
  return isSaved;
}

const isRecordOverInlineLimit = ({ turns, others, rules }: RunRecord): boolean =>
  turns.length + JSON.stringify([others, rules]).length > MAX_INLINE_RECORD_LENGTH;

function writeRun(
  profile: Profile,
  saveSlot: SaveSlot,
  run: SavedRun,
  isSuspended: boolean,
): Promise<boolean> {
  // Throws on an invalid record, so that an unreadable save never replaces a valid one.
  const record = validateRecord(run.record);
  const entry = createRunEntry(run, { date: profile.backend.getEpochTimeMs(), isSuspended });
  if (saveSlot.requestedHash === null) deleteAbandonedRuns(profile);
  if (!isSaveSlotCurrent(profile, saveSlot)) {
    // Another tab has advanced or deleted this save. If this tab has advanced the run too, fork the
    // save under a new id.
    if (entry.recordHash === saveSlot.requestedHash)
      return Promise.resolve(!!readRunEntry(profile, saveSlot.id));
    Object.assign(saveSlot, createSaveSlot(), {
      id: `${getRootRunId(saveSlot.id)}-${generateSeed()}`,
    });
  }
  if (run.ghost !== saveSlot.ghost)
    void writeArchive(profile, [[getGhostKey(saveSlot.id), run.ghost ?? undefined]]);
  saveSlot.ghost = run.ghost;
  saveSlot.requestedHash = entry.recordHash;
  const isStoredInline =
    !isRecordOverInlineLimit(record) &&
    tryWriteEntry(profile, RUN_KEY_PREFIX + saveSlot.id, encodeRunEntry({ ...entry, record }));
  if (isStoredInline) saveSlot.storedHash = entry.recordHash;
  if (isStoredInline && !isSuspended) return Promise.resolve(true);
  return moveRecordToArchive(profile, saveSlot, entry, record).then(
    (isMoved) => isMoved || isStoredInline,
  );
}

/**
 * Saves `run` and acquires the run lock for `saveSlot.id`. The write is synchronous if the record
 * is within `MAX_INLINE_RECORD_LENGTH` and the localStorage quota, so `saveRun` can be called
 * during `pagehide`.
 */
export function saveRun(profile: Profile, saveSlot: SaveSlot, run: SavedRun): void {
  void writeRun(profile, saveSlot, run, false);
  setLockedRun(profile, saveSlot.id);
}

/**
 * Saves `run` as suspended, or clears `saveSlot` if `shouldKeepRun` is false. Resolves to whether
 * the run was persisted.
 */
export function suspendRun(profile: Profile, saveSlot: SaveSlot, run: SavedRun): Promise<boolean> {
  if (shouldKeepRun({ ...run, score: run.record.end.score })) {
    profile.backend.requestPersistence();
    return writeRun(profile, saveSlot, run, true);
  }
  clearSaveSlot(profile, saveSlot);
  return Promise.resolve(false);
}

/** Returns the saved runs that satisfy `shouldKeepRun`, sorted by descending `date`. */
export const listRuns = (profile: Profile): RunSummary[] =>
  listRunEntries(profile)
    .filter(shouldKeepRun)
    .map((run): RunSummary => ({
      ...run,
      isOpenInOtherTab: profile.lockedRunIds.value.includes(run.id),
    }))
    .sort((a, b) => b.date - a.date);

/** Excludes run `id` from `listRuns` without deleting its stored data. */
export function markRunUnreadable(profile: Profile, id: string, reason: unknown): void {
  markUnreadable(profile, RUN_KEY_PREFIX + id, reason);
  notifyEntryChanged(profile, RUN_KEY_PREFIX);
}

/**
 * Loads run `id` and creates its `SaveSlot`. Resolves to null if the run is missing or unreadable.
 */
export async function loadRun(
  profile: Profile,
  id: string,
): Promise<(SavedRun & { saveSlot: SaveSlot }) | null> {
  const entry = readRunEntry(profile, id);
  if (!entry) return null;
  try {
    const record = validateRecord(
      entry.record ?? (await readArchivedRecord(profile, getRunRecordKey(id))),
    );
    const ghost = entry.hasGhost ? await readArchivedRecord(profile, getGhostKey(id)) : null;
    const saveSlot: SaveSlot = {
      id,
      storedHash: entry.recordHash,
      requestedHash: hashRecord(record),
      ghost,
    };
    return { record, ranking: entry.ranking, runContext: entry.runContext, ghost, saveSlot };
  } catch (error) {
    markRunUnreadable(profile, id, error);
    return null;
  }
}
