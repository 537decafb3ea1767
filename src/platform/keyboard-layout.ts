// Populates `keyboardLayout` from `navigator.keyboard` (Chromium only) and from `keydown` events.
import { isKeyboardDetected, keyboardLayout } from '../profile/settings/key-labels.ts';

interface NavigatorWithKeyboard {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

// Digit keys are excluded: they are labeled with the digit even in layouts where it requires Shift.
const LAYOUT_DEPENDENT_CODE_PATTERN = /^(?!Digit|Numpad|Space)\w/;

function updateKeyboardLayout(entries: [code: string, character: string][]): void {
  const currentLayout = keyboardLayout.peek();
  const changedEntries = entries.filter(
    ([code, key]) => LAYOUT_DEPENDENT_CODE_PATTERN.test(code) && currentLayout[code] !== key,
  );
  if (changedEntries.length > 0)
    keyboardLayout.value = { ...currentLayout, ...Object.fromEntries(changedEntries) };
}

export function watchKeyboardLayout(): void {
  (navigator as NavigatorWithKeyboard).keyboard
    ?.getLayoutMap()
    .then((layout) => updateKeyboardLayout([...layout]))
    // `getLayoutMap` rejects in an iframe.
    .catch(() => {});

  function detectKeyboardFromEvent({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    // `code` is empty for events from an on-screen keyboard.
    if (code) isKeyboardDetected.value = true;
    if (key?.length === 1 && !shiftKey && !altKey)
      updateKeyboardLayout([[code, key.toLowerCase()]]);
  }
  addEventListener('keydown', detectKeyboardFromEvent, { capture: true });
}
