import { afterEach, describe, expect, it } from 'vitest';
import { formatKeyLabel, keyboardLayout } from '../../../src/profile/settings/key-labels.ts';
import {
  findKeyAction,
  DEFAULT_KEY_BINDINGS,
  findVersusBinding,
  getVersusKeyCodes,
} from '../../../src/profile/settings/key-bindings.ts';
import {
  clearSecondaryKey,
  rebindKey,
  resetKeyBindings,
} from '../../../src/profile/settings/key-rebinding.ts';
import {
  patchSettings,
  isTwistIntroduced,
  markTwistIntroduced,
  getSettings,
  type SettingsOverrides,
} from '../../../src/profile/settings/settings.ts';
import { createMemoryStorage } from '../../support/memory-storage.ts';

const getKeyBindings = (profile) => getSettings(profile).keys;

it('P-003: settings persist, and changes from two tabs are merged', () => {
  const storage = createMemoryStorage();
  const [firstTab, secondTab] = [storage.createTabProfile(), storage.createTabProfile()];
  const lastSelection = { mode: 'kata', options: { wrap: true, pace: 2 as const } };
  patchSettings(firstTab, { volume: 0.2, motion: 'reduced' });
  rebindKey(firstTab, 'up', 1, 'KeyI');
  markTwistIntroduced(firstTab, 'portals');
  patchSettings(secondTab, { theme: 'lcd', lastSelection });
  rebindKey(secondTab, 'mute', 0, 'KeyN');
  markTwistIntroduced(secondTab, 'swap');
  const laterTab = storage.createTabProfile();
  expect(getSettings(laterTab)).toMatchObject({
    keys: { up: ['ArrowUp', 'KeyI'], mute: ['KeyN'] },
    volume: 0.2,
    motion: 'reduced',
    theme: 'lcd',
    lastSelection,
  } satisfies SettingsOverrides);
  expect(['portals', 'swap', 'key'].map((twist) => isTwistIntroduced(laterTab, twist))).toEqual([
    true,
    true,
    false,
  ]);
});

describe('key bindings', () => {
  it.each([
    ['up', 'KeyS', /S is already used for “Down”/],
    ['up', 'ArrowUp', /already used for “Up”/],
    ['pause', 'KeyJ', /already used for “Player 3 left”/],
    ['up2', 'KeyW', /already used for “Player 2 up”/],
    ['up2', 'KeyR', /already used for “Restart”/],
    ['up', 'Tab', /Tab can't be used/],
    ['up', 'F5', /F5 can't be used/],
    ['up', 'ShiftLeft', /^Left Shift can't be used/],
    ['up', 'Backquote', /can't be used/],
  ] as const)('reject rebinding %s to %s', (bindingName, code, expectedMessage) => {
    const profile = createMemoryStorage().createTabProfile();
    expect(rebindKey(profile, bindingName, 1, code)).toMatch(expectedMessage);
    expect(getKeyBindings(profile)).toEqual(DEFAULT_KEY_BINDINGS);
  });

  it('allow one key for both solo and Versus steering', () => {
    const profile = createMemoryStorage().createTabProfile();
    expect([rebindKey(profile, 'up', 1, 'KeyK'), rebindKey(profile, 'left2', 0, 'KeyH')]).toEqual([
      null,
      null,
    ]);
    const keys = getKeyBindings(profile);
    expect([findKeyAction(keys, 'KeyK'), findVersusBinding(keys, 'KeyK')]).toEqual([
      'up',
      { keySetIndex: 2, direction: 'down' },
    ]);
    expect(getVersusKeyCodes(keys, 2)).toEqual(['KeyI', 'KeyH', 'KeyK', 'KeyL']);
  });

  it('support clearing and rebinding the secondary key, and resetting to the defaults', () => {
    const profile = createMemoryStorage().createTabProfile();
    clearSecondaryKey(profile, 'pause');
    expect(findKeyAction(getKeyBindings(profile), 'Escape')).toBeUndefined();
    rebindKey(profile, 'pause', 1, 'Escape');
    expect(findKeyAction(getKeyBindings(profile), 'Escape')).toBe('pause');
    rebindKey(profile, 'up', 0, 'KeyT');
    resetKeyBindings(profile);
    expect(getKeyBindings(profile)).toEqual(DEFAULT_KEY_BINDINGS);
  });

  it('omit a default key that conflicts with an override', () => {
    const profile = createMemoryStorage().createTabProfile();
    patchSettings(profile, { keys: { mute: ['KeyR'] } });
    expect([
      findKeyAction(getKeyBindings(profile), 'KeyR'),
      getKeyBindings(profile).restart,
    ]).toEqual(['mute', []]);
  });
});

describe('formatKeyLabel', () => {
  afterEach(() => void (keyboardLayout.value = {}));

  it.each([
    ['KeyW', 'W'],
    ['Digit7', '7'],
    ['ArrowLeft', '←'],
    ['Escape', 'Esc'],
    ['NumpadEnter', 'Num Enter'],
    ['Numpad8', 'Num 8'],
    ['ControlRight', 'Right Control'],
    ['BracketLeft', '['],
    ['PageDown', 'Page Down'],
  ])('formats %s as %s', (code, label) => expect(formatKeyLabel(code)).toBe(label));

  it('uses the detected keyboard layout', () => {
    keyboardLayout.value = { KeyW: 'z', KeyA: 'q', Minus: 'ß' };
    expect(['KeyW', 'KeyA', 'KeyS', 'Minus'].map(formatKeyLabel).join('')).toBe('ZQSß');
  });
});
