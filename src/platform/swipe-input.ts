// Converts pointer swipes to `steer` actions. A swipe is recognized when the pointer has moved
// `SWIPE_THRESHOLD_PX` along one axis, and that position becomes the origin of the next swipe.
import { computed } from '@preact/signals';
import { dispatchAction } from '../session/dispatch.ts';
import type { Session } from '../session/session.ts';
import type { SessionState } from '../session/state.ts';
import type { Direction } from '../sim/directions.ts';

const SWIPE_THRESHOLD_PX = 16;
/**
 * Minimum ratio of major to minor axis displacement, so that a diagonal drag does not alternate
 * between two directions.
 */
const MIN_AXIS_RATIO = 1.5;
const NO_SWIPE_SELECTOR = 'dialog, input, .direction-pad, .dev-overlay, [data-no-swipe]';

interface SwipeGesture {
  x: number;
  y: number;
  direction: Direction | null;
  /** The screen half in which the gesture started. It identifies the player in Versus. */
  screenHalfIndex: number;
}

function getSwipeDirection(dx: number, dy: number): Direction | null {
  if (Math.abs(dx) >= Math.max(SWIPE_THRESHOLD_PX, MIN_AXIS_RATIO * Math.abs(dy)))
    return dx > 0 ? 'right' : 'left';
  if (Math.abs(dy) >= Math.max(SWIPE_THRESHOLD_PX, MIN_AXIS_RATIO * Math.abs(dx)))
    return dy > 0 ? 'down' : 'up';
  return null;
}

/**
 * Returns the screen half that contains (`x`, `y`): 0 is left and 1 is right in landscape; 0 is
 * bottom and 1 is top in portrait.
 */
const getScreenHalfIndex = (x: number, y: number): number =>
  Number(innerWidth > innerHeight ? x > innerWidth / 2 : y < innerHeight / 2);

/**
 * Returns whether `event` may start a swipe, which requires `button` 0 and a target outside
 * `NO_SWIPE_SELECTOR`. The 'playing' and 'countdown' screens accept any such target. On 'ready' and
 * 'paused' a mouse must start on `board`, and on 'autopilot' every pointer must.
 */
function canStartSwipe({ screen }: SessionState, event: PointerEvent, board: HTMLElement): boolean {
  const { target, button, pointerType } = event;
  if (button !== 0 || !(target instanceof Element) || target.closest(NO_SWIPE_SELECTOR))
    return false;
  if (screen === 'playing' || screen === 'countdown') return true;
  const isReadyOrPaused = screen === 'ready' || screen === 'paused';
  if (board.contains(target)) return isReadyOrPaused || screen === 'autopilot';
  return isReadyOrPaused && pointerType !== 'mouse';
}

export function installSwipeInput(session: Session, board: HTMLElement): void {
  const gestures = new Map<number, SwipeGesture>();

  addEventListener('pointerdown', (event) => {
    const { pointerId, pointerType, clientX: x, clientY: y } = event;
    if (pointerType !== 'mouse') session.lastInputDevice.value = 'touch';
    if (canStartSwipe(session.state.value, event, board)) {
      gestures.set(pointerId, { x, y, direction: null, screenHalfIndex: getScreenHalfIndex(x, y) });
    }
  });

  addEventListener('pointermove', ({ pointerId, buttons, clientX: x, clientY: y }) => {
    // `pointerup` does not fire if a context menu opens, so detect the release from `buttons`.
    if (buttons === 0) gestures.delete(pointerId);
    const gesture = gestures.get(pointerId);
    const direction = gesture && getSwipeDirection(x - gesture.x, y - gesture.y);
    if (!direction) return;
    gestures.set(pointerId, { ...gesture, x, y, direction });
    if (direction === gesture.direction) return;
    dispatchAction(session, {
      type: 'steer',
      direction,
      controller: { kind: 'touch', index: gesture.screenHalfIndex },
    });
  });

  // Prevents a fast swipe from starting an invisible fling scroll, which would consume the next
  // tap.
  addEventListener(
    'touchmove',
    (event) => gestures.size > 0 && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  // Discard active gestures on pause or game over, so that further movement does not resume play.
  const hasStopped = computed(() => ['paused', 'over'].includes(session.state.value.screen));
  hasStopped.subscribe((isStopped) => isStopped && gestures.clear());
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => gestures.delete(pointerId));
  }
}
