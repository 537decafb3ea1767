// Implements `RunLock`: each tab holds a Web Lock on its open run. The browser releases the lock
// even if the tab crashes.
import type { RunLock } from '../profile/profile.ts';

// Release 1 uses the same prefix, so tabs of either release detect each other's open runs.
const RUN_LOCK_PREFIX = 'garden-snake:run:';

// `navigator.locks` is undefined outside secure contexts. Without locks, a run that two tabs
// advance is forked by `writeRun`.
const getLockManager = (): LockManager | undefined => navigator.locks;

export function createRunLock(): RunLock {
  let lockedRunId: string | null = null;
  let releaseLock = (): void => {};

  return {
    setRunLock(id) {
      if (id === lockedRunId) return;
      lockedRunId = id;
      releaseLock();
      if (id === null) return;
      const releasePromise = new Promise<void>((resolve) => (releaseLock = resolve));
      getLockManager()
        ?.request(RUN_LOCK_PREFIX + id, { mode: 'shared' }, () => releasePromise)
        .catch(() => {});
    },
    async listRunsLockedByOtherTabs() {
      const lockSnapshot = await getLockManager()
        ?.query()
        .catch(() => undefined);
      const names = lockSnapshot?.held?.map(({ name = '' }) => name) ?? [];
      const ids = names
        .filter((lockName) => lockName.startsWith(RUN_LOCK_PREFIX))
        .map((lockName) => lockName.slice(RUN_LOCK_PREFIX.length));
      return ids.filter((id) => id !== lockedRunId);
    },
  };
}
