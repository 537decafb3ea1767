// Converts keyboard events to session actions and arrow-key focus navigation.
import {
  findKeyAction,
  DEV_OVERLAY_KEY_CODE,
  findVersusBinding,
  type KeyAction,
} from '../profile/settings/key-bindings.ts';
import { getSettings } from '../profile/settings/settings.ts';
import { isActionAllowed, type Action } from '../session/actions.ts';
import { dispatchAction } from '../session/dispatch.ts';
import { getHumanPlayerIndices } from '../session/model/match.ts';
import { isBackActionAvailable } from '../session/selectors.ts';
import type { Session } from '../session/session.ts';
import { isSpectatingState, getActiveMatch } from '../session/state.ts';
import { DIRECTIONS } from '../sim/directions.ts';
import { getFocusedControl, moveFocus, getTopmostDialog } from './focus-navigation.ts';

/**
 * The key that starts a playtest in the editor. Outside the editor, it dispatches `back` if
 * `isBackActionAvailable` is true, which ends a playtest.
 */
const PLAYTEST_KEY = 'KeyT';
const BUTTON_ACTIVATION_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const SLIDER_KEY_PATTERN = /^(Arrow|Page|Home|End)/;

function isKeyHandledByControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range]')) return SLIDER_KEY_PATTERN.test(code);
  if (target.matches('button, a, summary, [type=checkbox]'))
    return BUTTON_ACTIVATION_KEYS.includes(code);
  return target.matches('input, select, textarea');
}

function convertBindingToAction(
  session: Session,
  binding: KeyAction,
  code: string,
): Action | undefined {
  switch (binding) {
    case 'pause': {
      // If `togglePause` is not allowed, a pause key other than Escape triggers the primary action.
      const isPrimaryAction =
        !isActionAllowed(session.state.value, 'togglePause') && code !== 'Escape';
      return { type: isPrimaryAction ? 'again' : 'togglePause' };
    }
    case 'again':
    case 'restart':
      return { type: binding };
    case 'ending':
      return { type: 'replayEnding' };
    case 'mute':
      return { type: 'toggleMute' };
    default: {
      // With more than one human player, only the Versus key sets steer.
      const match = getActiveMatch(session.state.value);
      const hasMultipleHumans = match && getHumanPlayerIndices(match.setup).length > 1;
      return hasMultipleHumans ? undefined : { type: 'pressDirection', direction: binding };
    }
  }
}

function convertKeyEventToAction(session: Session, event: KeyboardEvent): Action | undefined {
  const { code } = event;
  const state = session.state.value;
  const { keys } = getSettings(session.profile);
  if (event.altKey || isKeyHandledByControl(event)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const shouldUndo = event.key === 'z' && !state.dialog && session.undoableRun.value;
    return shouldUndo ? { type: 'undo' } : undefined;
  }
  // An open `<dialog>` handles Escape natively. A dialog whose module is still loading has no
  // element, so `back` is dispatched instead.
  const shouldGoBack = code === 'Escape' && isBackActionAvailable(session);
  if (shouldGoBack && !getTopmostDialog()) return { type: 'back' };
  if (code === DEV_OVERLAY_KEY_CODE) return { type: 'toggleDevOverlay' };

  const versusBinding = findVersusBinding(keys, code);
  const controller = versusBinding && { kind: 'keys' as const, index: versusBinding.keySetIndex };
  if (state.dialog)
    return controller && state.dialog === 'versus' ? { type: 'joinLobby', controller } : undefined;

  const binding = findKeyAction(keys, code);
  const boundAction = binding && convertBindingToAction(session, binding, code);
  if (boundAction) return boundAction;
  if (versusBinding && getActiveMatch(state))
    return { type: 'pressDirection', direction: versusBinding.direction, controller };
  return code === PLAYTEST_KEY && !isSpectatingState(state) && isBackActionAvailable(session)
    ? { type: 'back' }
    : undefined;
}

/**
 * Moves focus with the arrow keys inside `[data-arrow-navigation]`: the Trail map and the daily
 * calendar.
 */
function handleArrowNavigation(event: KeyboardEvent): void {
  const direction = DIRECTIONS.find(
    (candidate) => event.code.toLowerCase() === `arrow${candidate}`,
  );
  if (!direction || event.altKey || !getFocusedControl()?.closest('[data-arrow-navigation]'))
    return;
  event.preventDefault();
  moveFocus(direction);
}

export function installKeyboardInput(session: Session): void {
  addEventListener('keydown', (event) => {
    session.lastInputDevice.value = 'keys';
    handleArrowNavigation(event);
    // Skip events that another handler, such as the editor's, has consumed.
    const action = event.defaultPrevented ? undefined : convertKeyEventToAction(session, event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) dispatchAction(session, action);
  });
}
