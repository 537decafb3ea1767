// Migrates release 1's entries. A legacy entry is removed only after its data is stored elsewhere,
// and every step is idempotent, so an interrupted migration loses no data.
import { batch } from '@preact/signals';
import * as v from 'valibot';
import { validatedRecordSchema, type RunRecord } from '../../records/record-format.ts';
import { isJsonEqual } from '../../sim/validation.ts';
import {
  tryWriteArchive,
  readArchiveValues,
  readArchivedRecords,
  writeArchive,
} from '../storage/record-archive.ts';
import {
  tryStorageOperation,
  retryPendingUpdates,
  listStoredKeys,
  writeEntry,
} from '../storage/entry-store.ts';
import { deleteFinishedRuns, mergeRuns, type ImportedRun } from '../runs/merge-runs.ts';
import type { Profile } from '../profile.ts';
import {
  isLegacyKey,
  LEGACY_KEY_PREFIX,
  readLegacySettingsText,
  LEGACY_SETTINGS_SNAPSHOT_KEY,
  readLegacySettingsSnapshot,
} from './legacy-detection.ts';
import {
  parseLegacyEntry,
  legacySaveSchema,
  legacyScoreSchema,
  legacySettingsSchema,
} from './legacy-format.ts';
import { getGhostKey } from '../runs/run-entries.ts';
import { getRootRunId } from '../runs/saved-runs.ts';
import { applyScoreChanges, getReplayKey } from '../scores/high-scores.ts';
import { patchSettings, DEFAULT_SETTINGS } from '../settings/settings.ts';
import {
  readScores,
  computeTableId,
  type ScoreTableKey,
  type ScoreEntry,
} from '../scores/score-tables.ts';

/**
 * Archive key that stages legacy entries when localStorage is too full to convert them in place.
 */
const STAGING_ARCHIVE_KEY = 'release-1';
/** Release 1 stores a ghost as a replay whose id is the run id plus this suffix. */
const GHOST_ID_SUFFIX = '-ghost';

const convertLegacyIdToArchiveKey = (id: string): string =>
  id.endsWith(GHOST_ID_SUFFIX)
    ? getGhostKey(id.slice(0, -GHOST_ID_SUFFIX.length))
    : getReplayKey(id);

type TextByKey = Map<string, string>;

interface LegacyEntry<T> {
  key: string;
  /** The part of `key` after `garden-snake:<kind>:`. */
  id: string;
  data: T;
}

function parseLegacyEntries<T>(
  profile: Profile,
  textByKey: TextByKey,
  kind: string,
  schema: v.GenericSchema<unknown, T>,
): LegacyEntry<T>[] {
  const keyPrefix = `${LEGACY_KEY_PREFIX}${kind}:`;
  return [...textByKey].flatMap(([key, text]) => {
    const data = key.startsWith(keyPrefix) ? parseLegacyEntry(profile, [key, text], schema) : null;
    return data ? { key, id: key.slice(keyPrefix.length), data } : [];
  });
}

/**
 * Removes `keys`, except any that a release 1 tab has rewritten since `textByKey` was read. Then
 * retries the pending updates, which may fit in the freed space.
 */
function removeLegacyEntries(profile: Profile, textByKey: TextByKey, keys: string[]): void {
  const { entryStore } = profile.backend;
  for (const key of keys) if (entryStore.get(key) === textByKey.get(key)) entryStore.remove(key);
  retryPendingUpdates(profile);
}

type LegacyScore = v.InferOutput<typeof legacyScoreSchema>;

/**
 * Returns the migrated scores that have the legacy replay's `id` and a null `timeUs`. A release 1
 * tab writes a score before its replay, so a migration can run between the two writes.
 */
function findUntimedScores(profile: Profile, { id, data }: LegacyEntry<RunRecord>): LegacyScore[] {
  return [null, data.seed].flatMap((seed) => {
    const score = readScores(profile, computeTableId(data.rules, seed)).find(
      (candidate) => candidate.id === id,
    );
    return score?.timeUs === null ? { ...score, rules: data.rules, challenge: seed !== null } : [];
  });
}

async function migrateScores(profile: Profile, legacyScores: LegacyScore[]): Promise<void> {
  // A legacy score has no `timeUs` or `won`; both are derived from its replay.
  const scoreIds = legacyScores.map(({ id }) => id);
  const replays = await readArchivedRecords(profile, scoreIds.map(getReplayKey));
  const tablesById = new Map<string, ScoreTableKey & { scores: Map<string, ScoreEntry> }>();
  for (const [i, { rules, challenge: isChallenge, ...score }] of legacyScores.entries()) {
    const seed = isChallenge ? score.seed : null;
    const id = computeTableId(rules, seed);
    const { timeUs = null, status } = replays[i]?.end ?? {};
    if (!tablesById.has(id)) tablesById.set(id, { rules, seed, scores: new Map() });
    tablesById.get(id)!.scores.set(score.id, { ...score, timeUs, won: status === 'won' });
  }
  batch(() =>
    tablesById.forEach((table) => applyScoreChanges(profile, table, [...table.scores.values()])),
  );
  await deleteFinishedRuns(profile, scoreIds);
}

async function migrateSaves(
  profile: Profile,
  legacySaves: LegacyEntry<v.InferOutput<typeof legacySaveSchema>>[],
): Promise<void> {
  const ghosts = await readArchivedRecords(
    profile,
    legacySaves.map(({ id }) => getGhostKey(id)),
  );
  const runs = legacySaves.map(({ id, data }, i): ImportedRun => {
    // A release 1 run id starts with its creation time in epoch ms, in base 36.
    const date = Math.min(parseInt(getRootRunId(id), 36) || 0, profile.backend.getEpochTimeMs());
    return { ...data, id, date, ghost: ghosts[i], runContext: null };
  });
  await mergeRuns(profile, runs);
}

const getChangedFields = <T extends object>(current: T, previous: object): T =>
  Object.fromEntries(
    Object.entries(current).filter(
      ([name, value]) => !isJsonEqual(value, Reflect.get(previous, name)),
    ),
  ) as T;

/**
 * Applies the legacy settings that changed since the last migration. The legacy entry is kept,
 * because an open release 1 tab may still update it.
 */
function migrateSettings(profile: Profile): void {
  const key = `${LEGACY_KEY_PREFIX}settings`;
  const [text, migratedText] = [
    readLegacySettingsText(profile),
    readLegacySettingsSnapshot(profile),
  ];
  const currentSettings =
    text === null || text === migratedText
      ? null
      : parseLegacyEntry(profile, [key, text], legacySettingsSchema);
  if (!currentSettings) return;
  const migratedSettings =
    migratedText === null
      ? null
      : parseLegacyEntry(profile, [key, migratedText], legacySettingsSchema);
  const previousSettings = migratedSettings ?? DEFAULT_SETTINGS;
  const patch = {
    ...getChangedFields(currentSettings, previousSettings),
    keys: getChangedFields(currentSettings.keys!, previousSettings.keys!),
  };
  if (patchSettings(profile, patch)) writeEntry(profile, LEGACY_SETTINGS_SNAPSHOT_KEY, text);
}

export async function migrateLegacyProfile(profile: Profile): Promise<void> {
  const [stagedEntries] = await readArchiveValues(profile, [STAGING_ARCHIVE_KEY]);
  const textByKey: TextByKey = new Map(stagedEntries as TextByKey | undefined);
  for (const key of listStoredKeys(profile).filter(isLegacyKey)) {
    const text = tryStorageOperation(profile, () => profile.backend.entryStore.get(key));
    if (text) textByKey.set(key, text);
  }
  const records = parseLegacyEntries(profile, textByKey, 'replay', validatedRecordSchema);
  const scores = parseLegacyEntries(profile, textByKey, 'score', legacyScoreSchema);
  const saves = parseLegacyEntries(profile, textByKey, 'save', legacySaveSchema);
  const getEntryKeys = (legacyEntries: LegacyEntry<unknown>[]): string[] =>
    legacyEntries.map(({ key }) => key);

  // Records are migrated first, because removing them frees the most localStorage quota.
  const isArchived = await writeArchive(
    profile,
    records.map(({ id, data }) => [convertLegacyIdToArchiveKey(id), data]),
  );
  if (isArchived) removeLegacyEntries(profile, textByKey, getEntryKeys(records));
  const untimedScores = records.flatMap((record) => findUntimedScores(profile, record));
  await migrateScores(profile, [...untimedScores, ...scores.map(({ data }) => data)]);
  await migrateSaves(profile, saves);

  // A save that is locked by a release 1 tab is kept, because that tab expects its entry to be
  // unchanged.
  const unlockedSaves = saves.filter(({ id }) => !profile.lockedRunIds.peek().includes(id));
  const migratedKeys = getEntryKeys([...scores, ...unlockedSaves]);
  if (profile.pendingUpdates.size > 0) {
    // `migratedKeys[0]` stays in localStorage, so that `migrateProfileIfNeeded` resumes after an
    // interruption.
    const entriesToStage = new Map(migratedKeys.map((key) => [key, textByKey.get(key)]));
    if (await tryWriteArchive(profile, [[STAGING_ARCHIVE_KEY, entriesToStage]]))
      removeLegacyEntries(profile, textByKey, migratedKeys.slice(1));
  }
  if (profile.pendingUpdates.size === 0) {
    await tryWriteArchive(profile, [[STAGING_ARCHIVE_KEY, undefined]]);
    removeLegacyEntries(profile, textByKey, migratedKeys);
  }
  migrateSettings(profile);
}
