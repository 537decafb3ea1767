// Player settings. Only overrides of the defaults are stored, so a write in one tab does not reset
// a field that another tab has set.
import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { createNumberSchema, createStringSchema } from '../../sim/validation.ts';
import { optionsSchema } from '../../content/modes.ts';
import { THEME_NAMES } from '../../theme/themes.ts';
import { readEntry, updateEntry } from '../storage/entry-store.ts';
import { decodeKeys, encodeKeys, type KeyMap } from '../storage/stored-key-map.ts';
import { BINDING_NAMES, applyDefaultBindings, type KeyBindingMap } from './key-bindings.ts';
import type { Profile } from '../profile.ts';

const SETTINGS_KEY = 'settings';

const storedFieldsSchema = v.object({
  keys: v.record(
    v.picklist(BINDING_NAMES),
    v.pipe(v.array(createStringSchema(40)), v.maxLength(2)),
  ),
  steering: v.picklist(['absolute', 'relative']),
  pad: v.boolean(),
  volume: createNumberSchema(0, 1),
  muted: v.boolean(),
  vibration: v.boolean(),
  theme: v.picklist(['auto', ...THEME_NAMES]),
  motion: v.picklist(['auto', 'full', 'reduced']),
  /** Whether the HUD shows length, speed, fill and the timer during play. */
  detailedHud: v.boolean(),
  last: v.nullable(v.object({ mode: v.string(), options: optionsSchema })),
  lastVersus: v.unknown(),
  met: v.array(createStringSchema(40)),
});

type StoredFields = v.InferOutput<typeof storedFieldsSchema>;

interface SettingsFields extends Omit<StoredFields, 'pad' | 'last' | 'lastVersus' | 'met'> {
  showDirectionPad: boolean;
  /** The most recently selected mode and options. */
  lastSelection: StoredFields['last'];
  /** The most recent `MatchSetup`. Stored unvalidated; the session validates it on reading. */
  lastMatchSetup: unknown;
  /** The names of the twists whose introduction has been shown. */
  introducedTwists: string[];
}

export type SettingsOverrides = Partial<SettingsFields>;
export type Settings = SettingsFields & { keys: KeyBindingMap };

const SETTINGS_KEY_MAP = {
  showDirectionPad: 'pad',
  lastSelection: 'last',
  lastMatchSetup: 'lastVersus',
  introducedTwists: 'met',
} as const satisfies KeyMap<SettingsFields, StoredFields>;

/** Validates stored settings and decodes their keys. */
export const settingsOverridesSchema: v.GenericSchema<unknown, SettingsOverrides> = v.pipe(
  v.partial(storedFieldsSchema),
  v.transform((stored) => decodeKeys(stored, SETTINGS_KEY_MAP)),
);

export const encodeSettings = (settings: SettingsOverrides): Partial<StoredFields> =>
  encodeKeys(settings, SETTINGS_KEY_MAP);

export const DEFAULT_SETTINGS: Settings = {
  keys: applyDefaultBindings({}),
  steering: 'absolute',
  showDirectionPad: false,
  volume: 0.6,
  muted: false,
  vibration: true,
  theme: 'auto',
  motion: 'auto',
  detailedHud: false,
  lastSelection: null,
  lastMatchSetup: null,
  introducedTwists: [],
};

export const readSettingsOverrides = (profile: Profile): SettingsOverrides =>
  readEntry(profile, SETTINGS_KEY, settingsOverridesSchema) ?? {};

export const updateSettings = (
  profile: Profile,
  updateOverrides: (overrides: SettingsOverrides) => SettingsOverrides,
): boolean =>
  updateEntry<SettingsOverrides, Partial<StoredFields>>(
    profile,
    SETTINGS_KEY,
    settingsOverridesSchema,
    (overrides) => encodeSettings(updateOverrides(overrides ?? {})),
  );

// Cached because `getSettings` is called on every frame and key press.
const settingsCache = new WeakMap<Profile, ReadonlySignal<Settings>>();

export function getSettings(profile: Profile): Settings {
  if (!settingsCache.has(profile)) {
    const settings = computed(() => {
      const overrides = readSettingsOverrides(profile);
      return {
        ...DEFAULT_SETTINGS,
        ...overrides,
        keys: applyDefaultBindings(overrides.keys ?? {}),
      };
    });
    settingsCache.set(profile, settings);
  }
  return settingsCache.get(profile)!.value;
}

/**
 * Merges `patch` into the stored overrides; `patch.keys` needs only the changed bindings. Returns
 * whether the write succeeded.
 */
export const patchSettings = (profile: Profile, patch: SettingsOverrides): boolean =>
  updateSettings(profile, (overrides) => ({
    ...overrides,
    ...patch,
    keys: { ...overrides.keys, ...patch.keys },
  }));

export const isTwistIntroduced = (profile: Profile, twist: string): boolean =>
  getSettings(profile).introducedTwists.includes(twist);

export function markTwistIntroduced(profile: Profile, twist: string): void {
  updateSettings(profile, (overrides) => ({
    ...overrides,
    introducedTwists: [...new Set([...(overrides.introducedTwists ?? []), twist])],
  }));
}
