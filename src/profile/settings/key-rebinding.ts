// Edits key bindings. `rebindKey` checks for conflicts in the stored bindings, which any tab may
// change.
import { formatKeyLabel } from './key-labels.ts';
import { findConflictingBinding, type KeyAction, type BindingName } from './key-bindings.ts';
import type { Profile } from '../profile.ts';
import { patchSettings, getSettings, updateSettings } from './settings.ts';

const RESERVED_KEY_PATTERN =
  /^(Tab|Backquote|F\d+|(Shift|Control|Alt|Meta|OS)(Left|Right)|ContextMenu|Unidentified|)$/;

const ACTION_LABELS: Record<KeyAction, string> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  pause: 'Pause',
  again: 'Play again',
  restart: 'Restart',
  ending: 'See the ending',
  mute: 'Mute',
};

export function formatBindingLabel(bindingName: BindingName): string {
  const [, action, keySetIndex] = /^(\D+)(\d?)$/.exec(bindingName)!;
  return keySetIndex
    ? `Player ${Number(keySetIndex) + 1} ${action}`
    : ACTION_LABELS[action as KeyAction];
}

/**
 * Assigns `code` to `bindingName` at `keyIndex` (0 is primary, 1 is secondary). Returns null on
 * success, or a message for the player if `code` is reserved or already bound.
 */
export function rebindKey(
  profile: Profile,
  bindingName: BindingName,
  keyIndex: number,
  code: string,
): string | null {
  const { keys } = getSettings(profile);
  const codes = keys[bindingName];
  if (codes[keyIndex] === code) return null;
  const label = formatKeyLabel(code) || 'That key';
  if (RESERVED_KEY_PATTERN.test(code)) return `${label} can't be used here. Try another key.`;
  const conflictingBinding = codes.includes(code)
    ? bindingName
    : findConflictingBinding(keys, bindingName, code);
  if (conflictingBinding)
    return `${label} is already used for “${formatBindingLabel(conflictingBinding)}”. Try another key.`;
  patchSettings(profile, { keys: { [bindingName]: codes.toSpliced(keyIndex, 1, code) } });
  return null;
}

export function clearSecondaryKey(profile: Profile, bindingName: BindingName): void {
  patchSettings(profile, {
    keys: { [bindingName]: getSettings(profile).keys[bindingName].slice(0, 1) },
  });
}

export function resetKeyBindings(profile: Profile): void {
  updateSettings(profile, (overrides) => ({ ...overrides, keys: {} }));
}
