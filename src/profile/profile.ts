// Defines `Profile`, the player's stored data on one device, and its error tracking. Small values
// are entries, which are read synchronously (storage/entry-store.ts); run records are large and are
// stored in the archive (storage/record-archive.ts).
import { signal, type Signal } from '@preact/signals';
import { createRandomStream } from '../sim/random.ts';

export interface RunLock {
  /**
   * Marks run `id` as open in this tab and releases the previous lock. A null `id` only releases
   * the lock.
   */
  setRunLock(id: string | null): void;
  listRunsLockedByOtherTabs(): Promise<string[]>;
}

/**
 * The browser APIs that a profile uses. `entryStore` throws, and `archive` rejects, if the quota is
 * exceeded or access is denied.
 */
export interface StorageBackend extends RunLock {
  readonly entryStore: {
    get(key: string): string | null;
    set(key: string, text: string): void;
    remove(key: string): void;
    keys(): string[];
  };
  readonly archive: {
    get(keys: string[]): Promise<unknown[]>;
    /** Applies `changes` atomically. A value of `undefined` deletes its key. */
    put(changes: Map<string, unknown>): Promise<void>;
  };
  getEpochTimeMs(): number;
  /** Requests persistent storage, which the browser does not evict automatically. */
  requestPersistence(): void;
}

/** Maps an entry's current text to its new text. Null means that the entry is absent. */
export type EntryUpdate = (text: string | null) => string | null;

export type UndoAction = () => void;

export interface Profile {
  readonly backend: StorageBackend;
  /**
   * Updates whose write failed, by entry key. Functions are queued instead of their results, so
   * that a retry does not overwrite a later write from another tab.
   */
  readonly pendingUpdates: Map<string, EntryUpdate[]>;
  /** Values whose archive write failed, by key. */
  readonly pendingArchiveWrites: Map<string, unknown>;
  /** True while `pendingUpdates` or `pendingArchiveWrites` has data, which is lost on unload. */
  readonly hasUnsavedData: Signal<boolean>;
  /** Keys whose values are corrupt or from a later release. These values are preserved. */
  readonly unreadableKeys: Set<string>;
  /** A counter per entry kind (the key up to its first colon), incremented on each change. */
  readonly revisions: Map<string, Signal<number>>;
  /** The ids of the runs that are open in other tabs. */
  readonly lockedRunIds: Signal<string[]>;
  /** The `name` of each storage error logged so far, so that each is logged once. */
  readonly loggedErrorNames: Set<string>;
  /** Tail of the promise chain that runs archive jobs sequentially. */
  archiveQueue: Promise<unknown>;
}

export const createProfile = (backend: StorageBackend): Profile => ({
  backend,
  pendingUpdates: new Map(),
  pendingArchiveWrites: new Map(),
  hasUnsavedData: signal(false),
  unreadableKeys: new Set(),
  revisions: new Map(),
  lockedRunIds: signal([]),
  loggedErrorNames: new Set(),
  archiveQueue: Promise.resolve(),
});

export function updateUnsavedDataFlag({
  hasUnsavedData,
  pendingUpdates,
  pendingArchiveWrites,
}: Profile): void {
  hasUnsavedData.value = pendingUpdates.size + pendingArchiveWrites.size > 0;
}

export function logStorageError({ loggedErrorNames }: Profile, error: unknown): void {
  const { name } = error as Error;
  if (!loggedErrorNames.has(name)) console.warn(`Storage operation failed with ${name}.`, error);
  loggedErrorNames.add(name);
}

export function markUnreadable({ unreadableKeys }: Profile, key: string, reason: unknown): void {
  if (!unreadableKeys.has(key)) console.warn(`Skipped unreadable entry ${key}:`, reason);
  unreadableKeys.add(key);
}

export async function refreshLockedRunIds({ backend, lockedRunIds }: Profile): Promise<void> {
  const ids = await backend.listRunsLockedByOtherTabs();
  if (ids.join() !== lockedRunIds.peek().join()) lockedRunIds.value = ids;
}

/**
 * Returns a 64-bit hash of `text` in base 36. The algorithm must not change, because stored table
 * ids are derived from it.
 */
export function hashText(text: string): string {
  const nextRandom = createRandomStream(text, 'table');
  return [nextRandom(), nextRandom()]
    .map((fraction) => (fraction * 2 ** 32).toString(36))
    .join('-');
}
