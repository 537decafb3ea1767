// Reads and writes the archive: run records in IndexedDB, under keys such as `replay:<id>`.
// Operations run sequentially, in FIFO order.
import { validateRecord, type RunRecord } from '../../records/record-format.ts';
import {
  logStorageError,
  markUnreadable,
  updateUnsavedDataFlag,
  type Profile,
  type UndoAction,
} from '../profile.ts';

type ArchiveChanges = Iterable<readonly [key: string, value: unknown]>;

function enqueueArchiveJob<T>(profile: Profile, job: () => Promise<T>): Promise<T> {
  const result = profile.archiveQueue.then(job);
  profile.archiveQueue = result;
  return result;
}

function tryWriteChanges(profile: Profile, changes: Map<string, unknown>): Promise<boolean> {
  return profile.backend.archive.put(changes).then(
    () => true,
    (error: unknown) => (logStorageError(profile, error), false),
  );
}

async function writeOrDeferChanges(profile: Profile, changes: ArchiveChanges): Promise<boolean> {
  const { pendingArchiveWrites } = profile;
  const requestedChanges = new Map(changes);
  const isSaved = await tryWriteChanges(profile, requestedChanges);
  for (const [key, value] of requestedChanges) {
    if (isSaved || value === undefined) pendingArchiveWrites.delete(key);
    else pendingArchiveWrites.set(key, value);
  }
  if (
    isSaved &&
    pendingArchiveWrites.size > 0 &&
    (await tryWriteChanges(profile, pendingArchiveWrites))
  )
    pendingArchiveWrites.clear();
  updateUnsavedDataFlag(profile);
  return isSaved;
}

async function readArchivedOrPendingValues(profile: Profile, keys: string[]): Promise<unknown[]> {
  const values = await profile.backend.archive
    .get(keys)
    .catch((error: unknown) => (logStorageError(profile, error), []));
  return keys.map((key, i) => profile.pendingArchiveWrites.get(key) ?? values[i]);
}

/**
 * Writes `changes`; a value of `undefined` deletes its key. On failure, resolves to false and keeps
 * the values in `pendingArchiveWrites`, which the next successful call retries.
 */
export const writeArchive = (profile: Profile, changes: ArchiveChanges): Promise<boolean> =>
  enqueueArchiveJob(profile, () => writeOrDeferChanges(profile, changes));

/** Writes `changes` atomically. On failure, resolves to false and queues no retry. */
export const tryWriteArchive = (profile: Profile, changes: ArchiveChanges): Promise<boolean> =>
  enqueueArchiveJob(profile, () => tryWriteChanges(profile, new Map(changes)));

/** Returns the unvalidated value for each of `keys`, or undefined for a missing key. */
export const readArchiveValues = (profile: Profile, keys: string[]): Promise<unknown[]> =>
  enqueueArchiveJob(profile, () => readArchivedOrPendingValues(profile, keys));

function parseArchivedRecord(profile: Profile, key: string, value: unknown): RunRecord | null {
  try {
    return value === undefined ? null : validateRecord(value);
  } catch (error) {
    markUnreadable(profile, key, error);
    return null;
  }
}

export async function readArchivedRecords(
  profile: Profile,
  keys: string[],
): Promise<(RunRecord | null)[]> {
  const values = await readArchiveValues(profile, keys);
  return values.map((value, i) => parseArchivedRecord(profile, keys[i], value));
}

export const readArchivedRecord = async (
  profile: Profile,
  key: string,
): Promise<RunRecord | null> => (await readArchivedRecords(profile, [key]))[0];

/** Deletes the records at `keys`, except invalid ones, which may be from a later release. */
export function removeArchivedRecords(profile: Profile, keys: string[]): UndoAction {
  if (keys.length === 0) return () => {};
  const removedEntries = enqueueArchiveJob(profile, async () => {
    const values = await readArchivedOrPendingValues(profile, keys);
    const readableEntries = keys
      .map((key, i) => [key, values[i]] as const)
      .filter(([key, value]) => parseArchivedRecord(profile, key, value));
    await writeOrDeferChanges(
      profile,
      readableEntries.map(([key]) => [key, undefined]),
    );
    return readableEntries;
  });
  return () =>
    void enqueueArchiveJob(profile, async () => writeOrDeferChanges(profile, await removedEntries));
}
