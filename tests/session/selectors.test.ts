import { expect, it } from 'vitest';
import { patchSettings } from '../../src/profile/settings/settings.ts';
import { getThemeName } from '../../src/session/selectors.ts';
import { openTab } from '../support/headless-session.ts';

it.each([
  ['', {}, 'auto', 'day'],
  ['', { dark: true }, 'auto', 'night'],
  ['?mode=nokia', { dark: true }, 'auto', 'lcd'],
  ['?mode=nokia', {}, 'day', 'day'],
  ['?mode=nokia', { contrast: true }, 'auto', 'contrast'],
] as const)(
  'for URL %j, system preferences %j and setting %s, the theme is %s',
  async (search, preferences, theme, expected) => {
    const session = await openTab(search);
    session.systemPreferences.value = { ...session.systemPreferences.value, ...preferences };
    patchSettings(session.profile, { theme });
    expect(getThemeName(session)).toBe(expected);
  },
);
