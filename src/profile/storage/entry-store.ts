// Reads and writes entries: JSON values in localStorage, under keys such as `table:<id>`.
// `updateEntry` is a read-modify-write of the stored value, which preserves other tabs' changes.
// Every read subscribes to the revision signal of its entry kind.
import { batch, signal, untracked, type Signal } from '@preact/signals';
import * as v from 'valibot';
import {
  hashText,
  logStorageError,
  markUnreadable,
  updateUnsavedDataFlag,
  type EntryUpdate,
  type Profile,
} from '../profile.ts';

export const ENTRY_KEY_PREFIX = 'garden-snake:2:';
export const QUARANTINE_KEY_PREFIX = 'aside:';

type Schema<T> = v.GenericSchema<unknown, T>;

/**
 * Returns the result of `operation`. If `operation` throws, logs the error and returns undefined.
 */
export function tryStorageOperation<T>(profile: Profile, operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    logStorageError(profile, error);
    return undefined;
  }
}

function getRevisionSignal({ revisions }: Profile, key: string): Signal<number> {
  const [kind] = key.split(':');
  if (!revisions.has(kind)) revisions.set(kind, signal(0));
  return revisions.get(kind)!;
}

const subscribeToRevision = (profile: Profile, key: string): number =>
  getRevisionSignal(profile, key).value;

/** Increments the revision of `key`'s entry kind, which invalidates all readers of that kind. */
export function notifyEntryChanged(profile: Profile, key: string): void {
  const revision = getRevisionSignal(profile, key);
  revision.value = revision.peek() + 1;
}

const readStoredText = (profile: Profile, key: string): string | null =>
  tryStorageOperation(profile, () => profile.backend.entryStore.get(ENTRY_KEY_PREFIX + key)) ??
  null;

const applyUpdates = (updates: EntryUpdate[], storedText: string | null): string | null =>
  updates.reduce((text, applyUpdate) => applyUpdate(text), storedText);

function parseEntry<T>(
  profile: Profile,
  key: string,
  text: string | null,
  schema: Schema<T>,
): T | null {
  if (text === null) return null;
  try {
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch (error) {
    markUnreadable(profile, key, error);
    return null;
  }
}

export function readEntry<T>(profile: Profile, key: string, schema: Schema<T>): T | null {
  subscribeToRevision(profile, key);
  const text = applyUpdates(profile.pendingUpdates.get(key) ?? [], readStoredText(profile, key));
  return parseEntry(profile, key, text, schema);
}

export const listStoredKeys = (profile: Profile): string[] =>
  tryStorageOperation(profile, () => profile.backend.entryStore.keys()) ?? [];

/** Returns the suffix after `kindPrefix` of each stored or pending key that has that prefix. */
export function listEntryIds(profile: Profile, kindPrefix: string): string[] {
  subscribeToRevision(profile, kindPrefix);
  const keyPrefix = ENTRY_KEY_PREFIX + kindPrefix;
  const keys = [
    ...listStoredKeys(profile),
    ...[...profile.pendingUpdates.keys()].map((key) => ENTRY_KEY_PREFIX + key),
  ];
  const ids = keys
    .filter((key) => key.startsWith(keyPrefix))
    .map((key) => key.slice(keyPrefix.length));
  return [...new Set(ids)];
}

function tryWriteUpdates(profile: Profile, key: string, updates: EntryUpdate[]): boolean {
  const { entryStore } = profile.backend;
  const storedText = readStoredText(profile, key);
  const text = applyUpdates(updates, storedText);
  const isSaved =
    text === storedText ||
    tryStorageOperation(profile, () => {
      if (storedText !== null && profile.unreadableKeys.has(key)) {
        entryStore.set(
          `${ENTRY_KEY_PREFIX}${QUARANTINE_KEY_PREFIX}${key}:${hashText(storedText)}`,
          storedText,
        );
      }
      if (text === null) entryStore.remove(ENTRY_KEY_PREFIX + key);
      else entryStore.set(ENTRY_KEY_PREFIX + key, text);
      profile.unreadableKeys.delete(key);
      return true;
    });
  if (isSaved) profile.pendingUpdates.delete(key);
  return isSaved ?? false;
}

function commitUpdates(
  profile: Profile,
  key: string,
  updates: EntryUpdate[],
  shouldDeferOnFailure = true,
): boolean {
  const isSaved = untracked(() => tryWriteUpdates(profile, key, updates));
  if (!isSaved && shouldDeferOnFailure) profile.pendingUpdates.set(key, updates);
  batch(() => {
    notifyEntryChanged(profile, key);
    updateUnsavedDataFlag(profile);
  });
  return isSaved;
}

/** Writes `value` to `key`. On failure, returns false and queues the write in `pendingUpdates`. */
export const writeEntry = (profile: Profile, key: string, value: unknown): boolean =>
  commitUpdates(profile, key, [() => JSON.stringify(value)]);

/** Writes `value` to `key`. On failure, returns false and queues no retry. */
export const tryWriteEntry = (profile: Profile, key: string, value: unknown): boolean =>
  commitUpdates(profile, key, [() => JSON.stringify(value)], false);

/**
 * Applies `updateValue` to the entry at `key` and returns whether the write succeeded.
 * `updateValue` receives null for a missing or unreadable entry, and returns null to remove the
 * entry. It must be pure, because a failed write is retried on the latest stored value.
 */
export function updateEntry<T, Stored = T>(
  profile: Profile,
  key: string,
  schema: Schema<T>,
  updateValue: (value: T | null) => NoInfer<Stored> | null,
): boolean {
  const applyUpdate: EntryUpdate = (text) => {
    const value = updateValue(parseEntry(profile, key, text, schema));
    return value === null ? null : JSON.stringify(value);
  };
  return commitUpdates(profile, key, [...(profile.pendingUpdates.get(key) ?? []), applyUpdate]);
}

export function retryPendingUpdates(profile: Profile): void {
  batch(() =>
    profile.pendingUpdates.forEach((updates, key) => commitUpdates(profile, key, updates)),
  );
}

export function removeEntry(profile: Profile, key: string): void {
  commitUpdates(profile, key, [() => null]);
  retryPendingUpdates(profile);
}
