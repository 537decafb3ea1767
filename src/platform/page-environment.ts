// Connects the session to page visibility, focus, orientation, system preferences and the screen
// wake lock.
import { computed, effect } from '@preact/signals';
import { dispatchAction } from '../session/dispatch.ts';
import type { Session } from '../session/session.ts';
import { isSessionRunning, isSpectatingState } from '../session/state.ts';

/**
 * Dispatches `pause` when the page loses focus or is hidden, and on an orientation change, which
 * moves the board relative to the player's finger.
 */
export function installAutoPause(session: Session): void {
  const dispatchPause = (): void => void dispatchAction(session, { type: 'pause' });
  addEventListener('blur', dispatchPause);
  addEventListener('pagehide', dispatchPause);
  document.addEventListener('visibilitychange', () => document.hidden && dispatchPause());
  matchMedia('(orientation: portrait)').addEventListener('change', dispatchPause);
}

const PREFERENCE_MEDIA_QUERIES = {
  dark: '(prefers-color-scheme: dark)',
  contrast: '(prefers-contrast: more)',
  reducedMotion: '(prefers-reduced-motion: reduce)',
};

export function watchSystemPreferences({ systemPreferences, lastInputDevice }: Session): void {
  if (matchMedia('(pointer: coarse)').matches) lastInputDevice.value = 'touch';
  for (const [name, query] of Object.entries(PREFERENCE_MEDIA_QUERIES)) {
    const mediaQuery = matchMedia(query);
    const updatePreference = (): void =>
      void (systemPreferences.value = { ...systemPreferences.value, [name]: mediaQuery.matches });
    mediaQuery.addEventListener('change', updatePreference);
    updatePreference();
  }
}

/**
 * Holds a screen wake lock while spectating or playing by gamepad, because there is then no touch
 * or keyboard input to reset the device's idle timeout.
 */
export function installWakeLock({ state, lastInputDevice }: Session): void {
  const needsWakeLock = computed(
    () =>
      isSessionRunning(state.value) &&
      (isSpectatingState(state.value) || lastInputDevice.value === 'gamepad'),
  );
  effect(() => {
    if (!needsWakeLock.value) return undefined;
    // `wakeLock` is undefined on plain HTTP, and `request` may reject in an iframe or on low
    // battery.
    const lockRequest = navigator.wakeLock?.request('screen').catch(() => null);
    return () => void lockRequest?.then((sentinel) => sentinel?.release());
  });
}
