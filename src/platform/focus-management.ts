// Restores focus to the board or the topmost dialog when focus is lost or the screen changes, so
// that the keys in the on-screen hints work.
import { computed } from '@preact/signals';
import type { Session } from '../session/session.ts';
import { getPlayerRun } from '../session/state.ts';
import { getTopmostDialog } from './focus-navigation.ts';
import { isPageEmbedded } from './browser-host.ts';

const FORM_FIELD_SELECTOR = 'input, select, textarea, label';

/**
 * Focuses `board`, unless the page is an unfocused iframe. `data-programmatic-focus` hides the
 * focus ring.
 */
export function focusBoard(board: HTMLElement): void {
  if (isPageEmbedded() && !document.hasFocus()) return;
  board.toggleAttribute('data-programmatic-focus', true);
  board.focus({ preventScroll: true });
}

export function installFocusManagement({ state }: Session, board: HTMLElement): void {
  let isNewScreen = false;

  function restoreFocus(): void {
    const focusedElement = document.activeElement ?? document.body;
    const isFocusLost = focusedElement === document.body;
    const dialog = getTopmostDialog();
    if (dialog && isFocusLost && document.hasFocus()) dialog.focus();
    if (dialog) return;
    // The dev overlay's form fields keep focus, because they are edited while the game runs.
    if (
      isFocusLost ||
      (isNewScreen && !focusedElement.matches(`.dev-overlay :is(${FORM_FIELD_SELECTOR})`))
    )
      focusBoard(board);
    isNewScreen = false;
  }

  function handleScreenChange(): void {
    isNewScreen = true;
    restoreFocus();
  }
  computed(() => state.value.screen).subscribe(handleScreenChange);
  computed(() => getPlayerRun(state.value).challenge).subscribe(handleScreenChange);

  new MutationObserver(restoreFocus).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['open'],
  });
  addEventListener('focusout', ({ target, relatedTarget }) => {
    if (target === board && document.hasFocus()) board.removeAttribute('data-programmatic-focus');
    if (!relatedTarget) setTimeout(() => document.hasFocus() && restoreFocus());
  });

  // Refocuses `board` after a pointer click; otherwise Space would activate the clicked button
  // again. The listener runs in the capture phase, so a dialog opened by the click restores focus
  // to `board`.
  function refocusBoardOnClick({ detail, target }: MouseEvent): void {
    if (detail > 0 && !(target as Element).closest(`dialog, ${FORM_FIELD_SELECTOR}`))
      focusBoard(board);
  }
  addEventListener('click', refocusBoardOnClick, { capture: true });
}
