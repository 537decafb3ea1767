// Blocks taps on a control for `GUARD_DURATION_MS` after it appears, moves or changes its label,
// because such taps target the previous content. A `MutationObserver` detects the changes, so the
// guard applies to every screen.
import { CONTROL_SELECTOR, getTopmostDialog } from './focus-navigation.ts';

/**
 * Time for which a changed control ignores taps. Exceeds the double-tap interval, and approximates
 * the reaction time to a new screen.
 */
const GUARD_DURATION_MS = 350;
/**
 * Minimum displacement that counts as a layout shift. After a smaller shift, a tap still hits the
 * same control.
 */
const LAYOUT_SHIFT_THRESHOLD_PX = 16;
/** Includes `dialog[open]`, the event target of a backdrop tap, which closes the dialog. */
const GUARDED_SELECTOR = `${CONTROL_SELECTOR}, label, dialog[open]`;

interface ControlSnapshot {
  x: number;
  y: number;
  name: string;
}

/**
 * Returns `control`'s position and button label. The position sums layout offsets, so scrolling and
 * CSS transforms do not affect it.
 */
function captureControlSnapshot(control: HTMLElement): ControlSnapshot {
  // A dialog resizes with its content but its backdrop does not move, so its snapshot is constant.
  if (control instanceof HTMLDialogElement) return { x: 0, y: 0, name: '' };
  let [x, y] = [0, 0];
  for (
    let element: Element | null = control;
    element instanceof HTMLElement;
    element = element.offsetParent
  ) {
    x += element.offsetLeft;
    y += element.offsetTop;
  }
  const name = control instanceof HTMLButtonElement && (control.ariaLabel ?? control.textContent);
  return { x, y, name: name || '' };
}

const isSameSnapshot = (previous: ControlSnapshot | undefined, current: ControlSnapshot): boolean =>
  previous?.name === current.name &&
  Math.hypot(current.x - previous.x, current.y - previous.y) < LAYOUT_SHIFT_THRESHOLD_PX;

/**
 * Captures each visible guarded control, except those outside the topmost dialog, which therefore
 * count as new when the dialog closes.
 */
function captureControlSnapshots(): Map<HTMLElement, ControlSnapshot> {
  const scope = getTopmostDialog() ?? document.body;
  const controls = [...document.querySelectorAll<HTMLElement>(GUARDED_SELECTOR)].filter(
    (control) =>
      scope.contains(control) && !control.closest('.dev-overlay') && control.offsetWidth > 0,
  );
  return new Map(controls.map((control) => [control, captureControlSnapshot(control)]));
}

export function installTapGuard(): void {
  let snapshots = captureControlSnapshots();
  /** The `performance.now()` time of each control's last change. */
  const changeTimesMs = new WeakMap<Element, number>();
  let [lastPressMs, previousPressMs] = [0, 0];

  function detectControlChanges(): void {
    const previous = snapshots;
    snapshots = captureControlSnapshots();
    const nowMs = performance.now();
    const changedControls = [...snapshots.keys()].filter(
      (control) => !isSameSnapshot(previous.get(control), snapshots.get(control)!),
    );
    if (changedControls.length === 0) return;
    for (const control of changedControls) {
      changeTimesMs.set(control, nowMs);
      control.style.pointerEvents = 'none';
    }
    setTimeout(() => {
      for (const control of changedControls) {
        if (changeTimesMs.get(control) === nowMs) control.style.pointerEvents = '';
      }
    }, GUARD_DURATION_MS);
  }

  /**
   * Cancels a click whose press began before its control's guard period ended. Cancels the second
   * click of a mouse double click if the control changed after the first press.
   */
  function rejectStaleClick(event: MouseEvent): void {
    const control = event.detail > 0 && (event.target as Element).closest(GUARDED_SELECTOR);
    const isDoubleClick = event.detail > 1 && (event as PointerEvent).pointerType === 'mouse';
    const cutoffMs = isDoubleClick ? previousPressMs : lastPressMs - GUARD_DURATION_MS + 1;
    if (!control || (changeTimesMs.get(control) ?? -Infinity) <= cutoffMs) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  new MutationObserver(detectControlChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'hidden', 'aria-label', 'data-screen'],
  });
  addEventListener('resize', detectControlChanges);
  // Uses `timeStamp`, the time of the press itself, because a busy main thread delays the handler.
  function recordPressTime({ timeStamp }: PointerEvent): void {
    [previousPressMs, lastPressMs] = [lastPressMs, timeStamp];
  }
  addEventListener('pointerdown', recordPressTime, { capture: true });
  addEventListener('click', rejectStaleClick, { capture: true });
}
