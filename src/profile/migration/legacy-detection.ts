// Identifies release 1's localStorage keys and reads its settings text. Separate from
// legacy-format.ts, so that open-profile.ts can detect release 1 data without importing the
// migration code.
import * as v from 'valibot';
import { tryStorageOperation, readEntry } from '../storage/entry-store.ts';
import type { Profile } from '../profile.ts';

export const LEGACY_KEY_PREFIX = 'garden-snake:';
/** Key of the entry that stores release 1's settings text as of the last migration. */
export const LEGACY_SETTINGS_SNAPSHOT_KEY = 'seen:settings';

export const isLegacyKey = (key: string): boolean => /^garden-snake:(save|score|replay):/.test(key);

export const readLegacySettingsText = (profile: Profile): string | null =>
  tryStorageOperation(profile, () =>
    profile.backend.entryStore.get(`${LEGACY_KEY_PREFIX}settings`),
  ) ?? null;

export const readLegacySettingsSnapshot = (profile: Profile): string | null =>
  readEntry(profile, LEGACY_SETTINGS_SNAPSHOT_KEY, v.string());
