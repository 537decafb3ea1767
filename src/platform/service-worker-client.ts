// Registers the service worker that provides offline support. An update downloads in the
// background, and `applyPendingUpdate` requests its activation at page load, before any run starts.

/** Each tab holds this lock in shared mode, so an exclusive grant means no other tab is open. */
const TAB_LOCK_NAME = 'garden-snake:tab';
/**
 * Timeout for acquiring `TAB_LOCK_NAME` exclusively. After a reload, the previous page may hold its
 * shared lock until after this page starts.
 */
const LOCK_TIMEOUT_MS = 500;
/**
 * Timeout for the waiting worker's activation, during which the page is blank. On timeout, the
 * current version starts.
 */
const ACTIVATION_TIMEOUT_MS = 3000;

const activateWorkerAndReload = (worker: ServiceWorker): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(
      () => resolve(void (worker.onstatechange = null)),
      ACTIVATION_TIMEOUT_MS,
    );
    worker.onstatechange = () => {
      clearTimeout(timer);
      if (worker.state !== 'activating') location.reload();
    };
    worker.postMessage({ type: 'SKIP_WAITING' });
  });

async function findScopedRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  // `getRegistration` may return the host site's own worker, registered for a parent scope.
  return registration?.scope === new URL('.', location.href).href ? registration : undefined;
}

/** Activates a waiting service worker and reloads the page, unless another tab is open. */
export async function applyPendingUpdate(): Promise<void> {
  try {
    const waitingWorker = (await findScopedRegistration())?.waiting;
    if (!waitingWorker) return;
    const signal = AbortSignal.timeout(LOCK_TIMEOUT_MS);
    await navigator.locks.request(TAB_LOCK_NAME, { signal }, () =>
      activateWorkerAndReload(waitingWorker),
    );
  } catch {
    // Another tab holds the lock, or service workers are unavailable. Start the current version.
  }
}

async function registerServiceWorker(onUpdateReady: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  const scriptUrl = new URL('sw.js', location.href).href;
  // Calling `register` again would restore a worker that has just unregistered itself (see sw.ts).
  const registration = await (serviceWorker.controller?.scriptURL === scriptUrl
    ? findScopedRegistration()
    : serviceWorker.register(scriptUrl));
  if (!registration) return;

  const watchForWaitingWorker = (): void => {
    if (registration.waiting && registration.active) onUpdateReady();
    registration.installing?.addEventListener('statechange', watchForWaitingWorker);
  };
  registration.addEventListener('updatefound', watchForWaitingWorker);
  watchForWaitingWorker();
}

export async function enableOfflineSupport(onUpdateReady: () => void): Promise<void> {
  // WebKit releases a page's Web Locks when the page enters the back/forward cache. Another tab may
  // then open the same run, or an update may replace the precached files, so reload if `persisted`
  // is true.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  try {
    const holdLockUntilUnload = (): Promise<never> => new Promise(() => {});
    await Promise.all([
      navigator.locks.request(TAB_LOCK_NAME, { mode: 'shared' }, holdLockUntilUnload),
      registerServiceWorker(onUpdateReady),
    ]);
  } catch (error) {
    console.info('Service worker setup failed; offline support is disabled.', error);
  }
}
