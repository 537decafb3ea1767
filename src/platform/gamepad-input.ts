// Converts gamepad input to session actions and focus navigation. The Gamepad API has no button
// events, so gamepad state is polled on every animation frame while a gamepad is connected.
import { isActionAllowed } from '../session/actions.ts';
import { dispatchAction } from '../session/dispatch.ts';
import {
  isControllerAssigned,
  getHumanPlayerIndices,
  type Controller,
} from '../session/model/match.ts';
import type { Session } from '../session/session.ts';
import { isSessionRunning } from '../session/state.ts';
import { DIRECTIONS, isHorizontalDirection, type Direction } from '../sim/directions.ts';
import { stepFocusedControl, getFocusedControl, moveFocus } from './focus-navigation.ts';
import { focusBoard } from './focus-management.ts';
import { isPageEmbedded } from './browser-host.ts';

type GamepadInput = Direction | 'confirm' | 'back' | 'menu' | 'start';

/** Buttons 0 and 1 are face buttons on any gamepad. Other indices require the standard mapping. */
const COMMON_BUTTON_MAP: Record<number, GamepadInput> = { 0: 'confirm', 1: 'back' };
const STANDARD_BUTTON_MAP: Record<number, GamepadInput> = {
  ...COMMON_BUTTON_MAP,
  3: 'menu',
  8: 'menu',
  9: 'start',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** Stick deflection thresholds (0 to 1). The hysteresis prevents repeated presses near `engage`. */
const STICK_THRESHOLDS = { engage: 0.6, release: 0.4 };

function getStickDirections(
  [x = 0, y = 0]: readonly number[],
  heldInputs: readonly GamepadInput[],
): Direction[] {
  const deflection = { up: -y, right: x, down: y, left: -x };
  const getThresholdMargin = (direction: Direction): number =>
    deflection[direction] -
    (heldInputs.includes(direction) ? STICK_THRESHOLDS.release : STICK_THRESHOLDS.engage);
  return DIRECTIONS.filter((direction) => getThresholdMargin(direction) > 0)
    .sort((a, b) => getThresholdMargin(b) - getThresholdMargin(a))
    .slice(0, 1);
}

function getActiveInputs(
  { mapping, buttons, axes }: Gamepad,
  heldInputs: readonly GamepadInput[],
): GamepadInput[] {
  const buttonMap = mapping === '' ? COMMON_BUTTON_MAP : STANDARD_BUTTON_MAP;
  const pressedInputs = buttons.flatMap(({ pressed }, i) =>
    pressed && i in buttonMap ? buttonMap[i] : [],
  );
  return [...new Set([...pressedInputs, ...getStickDirections(axes, heldInputs)])];
}

/**
 * Clicks `control`. If the click opens the Versus lobby and `controller` has no seat, assigns it
 * the first human seat, or seat 0 if there is none.
 */
function activateControl(session: Session, control: HTMLElement, controller: Controller): void {
  const wasInLobby = session.state.value.dialog === 'versus';
  control.click();
  const setup = session.lobby.value;
  if (
    wasInLobby ||
    session.state.value.dialog !== 'versus' ||
    isControllerAssigned(setup, controller)
  )
    return;
  const seats = setup.seats.with(getHumanPlayerIndices(setup).at(0) ?? 0, {
    kind: 'person',
    controller,
  });
  dispatchAction(session, { type: 'setLobby', change: { seats } });
}

function handleGamepadInput(
  session: Session,
  board: HTMLElement,
  input: GamepadInput,
  controller: Controller,
): void {
  const control = getFocusedControl();
  const state = session.state.value;
  if (
    state.dialog === 'versus' &&
    input !== 'back' &&
    !isControllerAssigned(session.lobby.value, controller)
  ) {
    const previousLobby = session.lobby.value;
    dispatchAction(session, { type: 'joinLobby', controller });
    if (session.lobby.value !== previousLobby) return;
  }
  switch (input) {
    case 'start':
    case 'confirm':
      if (input === 'confirm' && control) activateControl(session, control, controller);
      else if (state.dialog) dispatchAction(session, { type: 'closeDialog' });
      else if (state.screen === 'ready') dispatchAction(session, { type: 'resume' });
      else
        dispatchAction(session, {
          type: isActionAllowed(state, 'togglePause') ? 'togglePause' : 'again',
        });
      break;
    case 'back':
      if (control && !state.dialog) focusBoard(board);
      else dispatchAction(session, { type: 'back' });
      break;
    case 'menu':
      dispatchAction(session, { type: 'pause' });
      // Deferred until the paused screen's controls have rendered.
      queueMicrotask(() => moveFocus('right'));
      break;
    default: {
      const shouldSteer =
        isActionAllowed(state, 'pressDirection') && (!control || isSessionRunning(state));

      if (shouldSteer)
        dispatchAction(session, { type: 'pressDirection', direction: input, controller });
      else if (!isHorizontalDirection(input) || !stepFocusedControl(input === 'right' ? 1 : -1))
        moveFocus(input);
    }
  }
}

export function installGamepadInput(session: Session, board: HTMLElement): void {
  const heldInputs: GamepadInput[][] = [];
  let isPolling = false;

  function pollGamepads(): void {
    const gamepads = [...navigator.getGamepads().entries()].filter(([, gamepad]) => gamepad);
    isPolling = gamepads.length > 0;
    if (isPolling) requestAnimationFrame(pollGamepads);
    if (isPageEmbedded() && !document.hasFocus()) return;
    for (const [index, gamepad] of gamepads) {
      const previousInputs = heldInputs[index] ?? [];
      heldInputs[index] = getActiveInputs(gamepad!, previousInputs);
      const newInputs = heldInputs[index].filter((input) => !previousInputs.includes(input));
      for (const input of newInputs) {
        session.lastInputDevice.value = 'gamepad';
        handleGamepadInput(session, board, input, { kind: 'gamepad', index });
      }
    }
  }

  addEventListener('gamepadconnected', () => isPolling || pollGamepads());
  addEventListener('gamepaddisconnected', () => dispatchAction(session, { type: 'pause' }));
}
