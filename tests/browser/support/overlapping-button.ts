// The tap guard tests need a button at the position where another control later appears. The real
// Pause and End run buttons do not overlap, so these helpers inject one.
import { locateButton, getCenterWhenActionable } from './game-helpers.ts';

/**
 * Adds a 44 px button centered on (`x`, `y`). A click removes the button and dispatches a `keydown`
 * event whose `code` is `keyCode`.
 */
export const addOverlappingButton = (page, [x, y]: number[], keyCode) =>
  page.evaluate(
    ([x, y, code]) => {
      const element = Object.assign(document.createElement('button'), {
        textContent: 'Overlapping',
      });
      Object.assign(element.style, {
        position: 'fixed',
        left: `${x - 22}px`,
        top: `${y - 22}px`,
        width: '44px',
        height: '44px',
        zIndex: 99,
      });
      element.onclick = () => (
        element.remove(),
        dispatchEvent(new KeyboardEvent('keydown', { code }))
      );
      document.body.append(element);
    },
    [x, y, keyCode],
  );

/**
 * Adds a button that pauses the game, at the position where End run appears on the pause screen.
 * Returns the button's center. The screen must be `'playing'`, and is `'playing'` on return.
 */
export async function addPauseButtonOverEndRun(page) {
  await page.keyboard.press('Space');
  const point = await getCenterWhenActionable(locateButton(page, 'End run'));
  await page.keyboard.press('Space');
  await addOverlappingButton(page, point, 'Space');
  return getCenterWhenActionable(locateButton(page, 'Overlapping'));
}
