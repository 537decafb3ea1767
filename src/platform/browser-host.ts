// Implements the session's `Host` interface with the browser's clocks and timers, and detects
// embedding in an iframe.
import { signal } from '@preact/signals';
import { formatIsoDate, DAY_MS } from '../content/daily-dates.ts';
import type { Host } from '../session/session.ts';

/** Returns a date getter that subscribes its caller to a signal, which changes at midnight UTC. */
function createReactiveDateGetter(): Host['getCurrentDate'] {
  const readCurrentDate = (): string => formatIsoDate(Date.now());
  const date = signal(readCurrentDate());
  let timerId = 0;
  function refreshDate(): void {
    date.value = readCurrentDate();
    clearTimeout(timerId);
    timerId = window.setTimeout(refreshDate, DAY_MS - (Date.now() % DAY_MS));
  }
  refreshDate();
  // `setTimeout` does not count time while the device sleeps, so reschedule on visibility changes.
  document.addEventListener('visibilitychange', refreshDate);
  return () => (date.valueOf(), readCurrentDate());
}

export const createBrowserHost = (): Host => ({
  getEpochTimeMs: () => Date.now(),
  getCurrentDate: createReactiveDateGetter(),
  getMonotonicTimeMs: () => performance.now(),
  yieldToBrowser: () => new Promise((resolve) => setTimeout(resolve)),
});

/** Returns true in an iframe, where the game must not take focus or push history entries. */
export const isPageEmbedded = (): boolean => window.self !== window.top;
