// The browser entry point: creates the session and connects input, UI, renderer and audio to it.
import { effect } from '@preact/signals';
import { installAudioAndHaptics } from './platform/audio-and-haptics.ts';
import { installFocusManagement } from './platform/focus-management.ts';
import { installGamepadInput } from './platform/gamepad-input.ts';
import { installHistorySync } from './platform/history-sync.ts';
import { createBrowserHost } from './platform/browser-host.ts';
import { watchKeyboardLayout } from './platform/keyboard-layout.ts';
import { installKeyboardInput } from './platform/keyboard-input.ts';
import { createGameLoop } from './platform/game-loop.ts';
import { enableOfflineSupport, applyPendingUpdate } from './platform/service-worker-client.ts';
import {
  watchSystemPreferences,
  installWakeLock,
  installAutoPause,
} from './platform/page-environment.ts';
import { openBrowserProfile } from './platform/browser-storage.ts';
import { installTapGuard } from './platform/tap-guard.ts';
import { installSwipeInput } from './platform/swipe-input.ts';
import { createRenderer, type Renderer } from './render/renderer.ts';
import { dispatchAction } from './session/dispatch.ts';
import { enterErrorState, loadLazyModule } from './session/error-handling.ts';
import { showNotice } from './session/notices.ts';
import { createSession, incrementRevision, type Session } from './session/session.ts';
import { getActiveGame, isSessionRunning, type SessionState } from './session/state.ts';
import { mountApp } from './ui/app.tsx';
import { buildScene, bindSessionToRenderer } from './ui/scene-builder.ts';

/**
 * Returns `screen` for `window.snake.snapshot()`: the open dialog's name, or else the screen's.
 * That public API reports 'customise' as 'board' and 'shared' as 'replay'.
 */
function getSnapshotScreenName({ screen, dialog }: SessionState): string {
  if (dialog) return dialog === 'customise' ? 'board' : dialog;
  return screen === 'shared' ? 'replay' : screen;
}

function scheduleUpdateNotice(session: Session): void {
  effect(function () {
    if (isSessionRunning(session.state.value)) return;
    this.dispose();
    showNotice(session, 'A new version is ready. Close any other tabs of the game, then reload.');
  });
}

function tryCreateRenderer(session: Session, board: HTMLElement): Renderer | null {
  try {
    return createRenderer(board, {
      onInvalidate: () => incrementRevision(session),
      onContextLost: (isLost) => void dispatchAction(session, { type: 'setContextLost', isLost }),
    });
  } catch (error) {
    enterErrorState(session, 'start-up', error);
    // Without a renderer the session cannot recover, so leaving the error state reloads the page.
    session.state.subscribe(({ screen }) => screen === 'fault' || location.reload());
    return null;
  }
}

async function startApp(): Promise<void> {
  await applyPendingUpdate();
  const session = createSession(createBrowserHost(), await openBrowserProfile());
  watchSystemPreferences(session);
  await installHistorySync(session);

  const board = mountApp(session, document.querySelector('#app')!);
  const renderer = tryCreateRenderer(session, board);
  if (!renderer) return;
  const loop = createGameLoop(session, (nowMs, remainderUs) =>
    renderer.draw(buildScene(session, remainderUs), nowMs),
  );
  bindSessionToRenderer(session, renderer, loop.requestFrame);

  installTapGuard();
  installFocusManagement(session, board);
  watchKeyboardLayout();
  installKeyboardInput(session);
  installSwipeInput(session, board);
  installGamepadInput(session, board);
  installAutoPause(session);
  installWakeLock(session);
  installAudioAndHaptics(session);
  if (import.meta.env.PROD) void enableOfflineSupport(() => scheduleUpdateNotice(session));

  // The dev overlay is imported on first open, which keeps it out of the initial bundle.
  effect(() => {
    if (!session.isDevOverlayOpen.value) return undefined;
    const overlayPromise = loadLazyModule(session, import('./devtools/overlay.tsx')).then(
      (overlay) => overlay?.openOverlay(session, { board, renderer, loop }),
    );
    return () => void overlayPromise.then((closeOverlay) => closeOverlay?.());
  });

  const getPublicSnapshot = (): object => ({
    ...getActiveGame(session.state.value).snapshot(),
    screen: getSnapshotScreenName(session.state.value),
  });
  Object.defineProperty(window, 'snake', { value: Object.freeze({ snapshot: getPublicSnapshot }) });
}

void startApp();
