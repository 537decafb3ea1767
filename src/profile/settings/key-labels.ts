// Display labels for key codes, and the detected keyboard state. A code identifies a physical
// position: `KeyW` is Z on AZERTY.
import { signal } from '@preact/signals';

/** True after the first physical key press. Used to hide key settings on touch-only devices. */
export const isKeyboardDetected = signal(false);

/**
 * The character typed by each `KeyboardEvent.code`, for the codes that keyboard-layout.ts has
 * detected.
 */
export const keyboardLayout = signal<Record<string, string>>({});

const KEY_LABELS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  ContextMenu: 'Menu',
};

export function formatKeyLabel(code: string): string {
  const character = keyboardLayout.value[code];
  // Keep `character` if its uppercase form is longer: ß would become SS, which labels no key.
  if (character) return character.toUpperCase().length === 1 ? character.toUpperCase() : character;
  return (
    KEY_LABELS[code] ??
    code
      .replace(/^(Key|Digit)/, '')
      .replace(/^Numpad/, 'Num')
      .replace(/^(\w+)(Left|Right)$/, '$2$1')
      .replace(/([a-z])([A-Z\d])/g, '$1 $2')
  );
}
