// Directional focus navigation and value stepping for native controls, for input without a Tab key.
import { isHorizontalDirection, type Direction } from '../sim/directions.ts';

export const CONTROL_SELECTOR = 'button, input, select, a[href], summary';
const UNFOCUSABLE_SELECTOR =
  ':disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *';

/** Returns the last open `<dialog>` in document order (the topmost, if nested), or null. */
export const getTopmostDialog = (): HTMLElement | null =>
  [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? null;

export function getFocusedControl(): HTMLElement | null {
  const element = document.activeElement;
  return element instanceof HTMLElement && element.matches(CONTROL_SELECTOR) ? element : null;
}

/**
 * Returns the element of `controls` nearest to `origin` in `direction`, or undefined. Up and down
 * consider only other rows; left and right consider only the same row.
 */
function findNearestControl(
  origin: HTMLElement,
  controls: HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const originRect = origin.getBoundingClientRect();
  function computeDistance(control: HTMLElement): number {
    const { top, bottom, left, right } = control.getBoundingClientRect();
    const gaps = {
      up: originRect.top - bottom,
      down: top - originRect.bottom,
      left: originRect.left - right,
      right: left - originRect.right,
    };
    // The 1 px tolerance allows for subpixel overlap between adjacent controls.
    if (gaps[direction] < -1) return Infinity;
    if (isHorizontalDirection(direction))
      return Math.max(gaps.up, gaps.down) < 0 ? gaps[direction] : Infinity;
    return (
      gaps[direction] + Math.max(gaps.left, gaps.right, 0) + Math.abs(left - originRect.left) / 100
    );
  }
  const distances = controls.map(computeDistance);
  const minDistance = Math.min(...distances);
  return minDistance < Infinity ? controls[distances.indexOf(minDistance)] : undefined;
}

/** Focuses the nearest control in `direction`, falling back to tab order if there is none. */
export function moveFocus(direction: Direction): void {
  const scope = getTopmostDialog() ?? document.querySelector('main')!;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROL_SELECTOR)].filter(
    (control) =>
      control.offsetWidth > 0 && control.tabIndex >= 0 && !control.matches(UNFOCUSABLE_SELECTOR),
  );
  const currentControl = getFocusedControl();
  const step = direction === 'down' || direction === 'right' ? 1 : -1;
  const nextControl = currentControl
    ? (findNearestControl(currentControl, controls, direction) ??
      controls.at((controls.indexOf(currentControl) + step) % controls.length))
    : (controls.find((control) => control.matches('[data-primary-action]')) ?? controls.at(0));
  nextControl?.focus({ focusVisible: true });
}

/**
 * Steps a focused select, range or number input by `step`. Returns false if no such control is
 * focused.
 */
export function stepFocusedControl(step: 1 | -1): boolean {
  const control = getFocusedControl();
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (
    control instanceof HTMLInputElement &&
    control.matches('[type=range], [type=number]')
  ) {
    control.stepUp(step);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
