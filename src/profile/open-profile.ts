// Opens a profile. Imports migrate-profile.ts only if localStorage has release 1 data to migrate.
import { listStoredKeys } from './storage/entry-store.ts';
import {
  createProfile,
  refreshLockedRunIds,
  type StorageBackend,
  type Profile,
} from './profile.ts';
import {
  isLegacyKey,
  readLegacySettingsText,
  readLegacySettingsSnapshot,
} from './migration/legacy-detection.ts';

/**
 * Migrates any release 1 data into `profile`. Idempotent, because an open release 1 tab may write
 * more data at any time.
 */
export async function migrateProfileIfNeeded(profile: Profile): Promise<void> {
  const legacySettingsText = readLegacySettingsText(profile);
  const hasNewSettings =
    legacySettingsText !== null && legacySettingsText !== readLegacySettingsSnapshot(profile);
  if (!hasNewSettings && !listStoredKeys(profile).some(isLegacyKey)) return;
  try {
    const { migrateLegacyProfile } = await import('./migration/migrate-profile.ts');
    await migrateLegacyProfile(profile);
  } catch (error) {
    console.warn('Release 1 migration failed; unmigrated entries are kept for a retry.', error);
  }
}

export async function openProfile(backend: StorageBackend): Promise<Profile> {
  const profile = createProfile(backend);
  await refreshLockedRunIds(profile);
  await migrateProfileIfNeeded(profile);
  return profile;
}
