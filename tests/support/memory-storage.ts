import { notifyEntryChanged, ENTRY_KEY_PREFIX } from '../../src/profile/storage/entry-store.ts';
import { openProfile } from '../../src/profile/open-profile.ts';
import { createProfile, type StorageBackend, type Profile } from '../../src/profile/profile.ts';

/** Waits until `profile.archiveQueue` is drained, including operations queued while waiting. */
export async function waitForArchiveWrites(profile: Profile) {
  let awaitedQueue;
  while (awaitedQueue !== profile.archiveQueue) {
    await (awaitedQueue = profile.archiveQueue);
    for (let i = 0; i < 10; i++) await Promise.resolve();
  }
}

/**
 * Creates an in-memory localStorage and archive, shared by any number of tabs. `entries` is the
 * initial content. `quota` is in characters, keys included. To inject failures, set
 * `rejectsArchiveWrites`, or `beforeWrite`, which is called before every write and may throw.
 */
export function createMemoryStorage({ entries = {}, quota = Infinity } = {}) {
  const map = new Map<string, string>(Object.entries(entries));
  const records = new Map<string, unknown>();
  const tabs = new Map<object, { lockedRunId: string | null; profile?: Profile }>();
  const getOtherTabStates = (tab) =>
    [...tabs].filter(([otherTab]) => otherTab !== tab).map(([, state]) => state);
  const getLockedRunIds = (states) => states.flatMap(({ lockedRunId }) => lockedRunId ?? []);

  function broadcastRunLocks() {
    for (const [tab, { profile }] of tabs) {
      if (profile) profile.lockedRunIds.value = getLockedRunIds(getOtherTabStates(tab));
    }
  }

  function createBackend(getEpochTimeMs = () => Date.UTC(2027, 0, 4, 12)) {
    function broadcastEntryChange(key) {
      for (const { profile } of getOtherTabStates(tab)) {
        if (profile && key.startsWith(ENTRY_KEY_PREFIX))
          notifyEntryChanged(profile, key.slice(ENTRY_KEY_PREFIX.length));
      }
    }
    const tab: StorageBackend = {
      entryStore: {
        get: (key) => map.get(key) ?? null,
        set(key, text) {
          storage.beforeWrite();
          const sizeDelta = text.length - (map.get(key)?.length ?? -key.length);
          if (
            storage.quota < Infinity &&
            sizeDelta > 0 &&
            storage.getUsedSize() + sizeDelta > storage.quota
          ) {
            throw new Error(`writing ${key} exceeds quota (${storage.quota})`);
          }
          map.set(key, text);
          broadcastEntryChange(key);
        },
        remove(key) {
          storage.beforeWrite();
          map.delete(key);
          broadcastEntryChange(key);
        },
        keys: () => [...map.keys()],
      },
      archive: {
        get: async (keys) => keys.map((key) => structuredClone(records.get(key))),
        async put(changes) {
          storage.beforeWrite();
          if (storage.rejectsArchiveWrites) throw new Error('rejectsArchiveWrites is true');
          for (const [key, value] of changes) {
            if (value === undefined) records.delete(key);
            else records.set(key, structuredClone(value));
          }
        },
      },
      getEpochTimeMs,
      setRunLock(id) {
        const state = tabs.get(tab);
        if (!state || state.lockedRunId === id) return;
        state.lockedRunId = id;
        broadcastRunLocks();
      },
      listRunsLockedByOtherTabs: async () => getLockedRunIds(getOtherTabStates(tab)),
      requestPersistence: () => void (storage.hasRequestedPersistence = true),
    };
    tabs.set(tab, { lockedRunId: null });
    return tab;
  }

  function registerProfile(profile: Profile) {
    tabs.get(profile.backend)!.profile = profile;
    broadcastRunLocks();
    return profile;
  }

  const storage = {
    map,
    records,
    quota,
    rejectsArchiveWrites: false,
    hasRequestedPersistence: false,
    beforeWrite: () => {},
    getUsedSize: () => [...map].reduce((sum, [key, text]) => sum + key.length + text.length, 0),
    /** Returns the sorted storage keys of the entries of `kind`, such as `run` or `table`. */
    listKeysByKind: (kind) =>
      [...map.keys()].filter((key) => key.startsWith(ENTRY_KEY_PREFIX + kind)).sort(),
    /** Creates a new tab's profile without migrating release 1's entries. */
    createTabProfile: ({ getEpochTimeMs }: { getEpochTimeMs?: () => number } = {}) =>
      registerProfile(createProfile(createBackend(getEpochTimeMs))),
    /** Creates a new tab's profile with `openProfile`, as the page does, including migration. */
    openTabProfile: async ({ getEpochTimeMs }: { getEpochTimeMs?: () => number } = {}) =>
      registerProfile(await openProfile(createBackend(getEpochTimeMs))),
    closeTabProfile(profile: Profile) {
      tabs.delete(profile.backend);
      broadcastRunLocks();
    },
  };
  return storage;
}
