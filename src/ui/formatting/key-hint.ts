import { formatKeyLabel } from '../../profile/settings/key-labels.ts';
import type { KeyBindingMap } from '../../profile/settings/key-bindings.ts';
import { getSettings } from '../../profile/settings/settings.ts';
import type { Session } from '../../session/session.ts';

/** Returns the label of the first key bound to `action`, or undefined if none is bound. */
export function formatKeyHint(
  { profile }: Session,
  action: keyof KeyBindingMap,
): string | undefined {
  const code = getSettings(profile).keys[action].at(0);
  return code && formatKeyLabel(code);
}
