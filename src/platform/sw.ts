// The service worker, built as sw.js. It serves the precached game files, and unregisters itself if
// the host no longer serves the game.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

// TypeScript's `WebWorker` and `DOM` libs conflict, so the required worker types are declared here.
interface WorkerEvent {
  request: Request;
  data?: { type?: string };
  waitUntil(promise: Promise<unknown>): void;
}
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  location: URL;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Present in every release of this script, to distinguish it from another site's sw.js. */
const SCRIPT_SIGNATURE = 'Garden Snake service worker';

/**
 * Unregisters this worker if the host no longer serves its script. Browsers do not unregister such
 * a worker, which would serve the cached game indefinitely.
 */
async function unregisterWorkerIfReplaced(): Promise<void> {
  const response = await fetch(self.location.href, { cache: 'no-cache', redirect: 'manual' });
  const isTransientError = response.status >= 500 || response.status === 429;
  if (isTransientError || (await response.text()).includes(SCRIPT_SIGNATURE)) return;
  await self.registration.unregister();
}

self.addEventListener('fetch', (event) => {
  // `fetch` rejects on a network error, such as when the device is offline. The rejection is
  // ignored, so the worker stays registered.
  if (event.request.mode === 'navigate')
    event.waitUntil(unregisterWorkerIfReplaced().catch(() => {}));
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

// Query parameters are parsed on the client, so all of them are ignored when matching the cache.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/], cleanURLs: false });
