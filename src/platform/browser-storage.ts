// Implements `StorageBackend` with localStorage and IndexedDB, and handles changes from other tabs.
import { openDB, type IDBPDatabase } from 'idb';
import { notifyEntryChanged, ENTRY_KEY_PREFIX } from '../profile/storage/entry-store.ts';
import { migrateProfileIfNeeded, openProfile } from '../profile/open-profile.ts';
import { refreshLockedRunIds, type StorageBackend, type Profile } from '../profile/profile.ts';
import { LEGACY_KEY_PREFIX } from '../profile/migration/legacy-detection.ts';
import { createRunLock } from './run-lock.ts';

const RECORD_STORE_NAME = 'records';

function createIndexedDbStore(): StorageBackend['archive'] {
  let connection: Promise<IDBPDatabase> | undefined;

  // The browser may close `connection` at any time, so after any error the next call reopens the
  // database.
  async function runWithDatabase<T>(
    runOperation: (database: IDBPDatabase) => Promise<T>,
  ): Promise<T> {
    const resetConnection = (): void => (connection = undefined);
    try {
      connection ??= openDB('garden-snake', 1, {
        upgrade: (database) => database.createObjectStore(RECORD_STORE_NAME),
        blocking: (_currentVersion, _requestedVersion, { target }) => (
          (target as IDBDatabase).close(),
          resetConnection()
        ),
        terminated: resetConnection,
      });
      return await runOperation(await connection);
    } catch (error) {
      resetConnection();
      throw error;
    }
  }

  return {
    get: (keys) =>
      runWithDatabase((database) => {
        const { store } = database.transaction(RECORD_STORE_NAME);
        return Promise.all(keys.map((key) => store.get(key)));
      }),
    put: (changes) =>
      runWithDatabase(async (database) => {
        const { store, done } = database.transaction(RECORD_STORE_NAME, 'readwrite');
        const requests = [...changes].map(([key, value]) =>
          value === undefined ? store.delete(key) : store.put(value, key),
        );
        await Promise.all([...requests, done]);
      }),
  };
}

function createBrowserStorageBackend(): StorageBackend {
  let hasRequestedPersistence = false;
  return {
    // Reading the `localStorage` global throws if access is denied, so it is read inside each call.
    entryStore: {
      get: (key) => localStorage.getItem(key),
      set: (key, text) => localStorage.setItem(key, text),
      remove: (key) => localStorage.removeItem(key),
      keys: () => Object.keys(localStorage),
    },
    archive: createIndexedDbStore(),
    getEpochTimeMs: () => Date.now(),
    ...createRunLock(),
    requestPersistence() {
      // `navigator.storage` is undefined outside secure contexts (plain HTTP, except on loopback).
      if (!hasRequestedPersistence) navigator.storage?.persist().catch(() => {});
      hasRequestedPersistence = true;
    },
  };
}

export async function openBrowserProfile(): Promise<Profile> {
  const profile = await openProfile(createBrowserStorageBackend());

  // A release 1 tab writes a score and then its replay, firing two `storage` events, so migrations
  // are queued to run sequentially.
  let migrationQueue = Promise.resolve();
  function scheduleMigration(): void {
    migrationQueue = migrationQueue
      .then(() => refreshLockedRunIds(profile))
      .then(() => migrateProfileIfNeeded(profile));
  }
  function invalidateAllEntries(): void {
    for (const kind of profile.revisions.keys()) notifyEntryChanged(profile, kind);
  }

  addEventListener('storage', ({ key, newValue }) => {
    if (key === null) invalidateAllEntries();
    else if (key.startsWith(ENTRY_KEY_PREFIX))
      notifyEntryChanged(profile, key.slice(ENTRY_KEY_PREFIX.length));
    else if (key.startsWith(LEGACY_KEY_PREFIX) && newValue !== null) scheduleMigration();
    void refreshLockedRunIds(profile);
  });
  addEventListener('focus', scheduleMigration);
  return profile;
}
