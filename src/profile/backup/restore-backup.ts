// Merges a backup into a profile. The merge is idempotent; docs/formats.md lists the conflict
// resolution for each kind of data.
import { batch } from '@preact/signals';
import { isJsonEqual } from '../../sim/validation.ts';
import { readArchiveValues, writeArchive } from '../storage/record-archive.ts';
import { splitTablesIntoBatches, type BackupTable, type Backup } from './backup-format.ts';
import { listDrafts, saveDraft, type Draft } from '../editor-drafts.ts';
import {
  findConflictingBinding,
  BINDING_NAMES,
  type KeyBindingMap,
} from '../settings/key-bindings.ts';
import { deleteFinishedRuns, mergeRuns } from '../runs/merge-runs.ts';
import { hashText, type Profile } from '../profile.ts';
import { applyScoreChanges, getReplayKey } from '../scores/high-scores.ts';
import {
  readSettingsOverrides,
  updateSettings,
  type SettingsOverrides,
} from '../settings/settings.ts';
import { listGardenWins, mergeGardenWins, type GardenWin } from '../scores/garden-wins.ts';
import { readScores, computeTableId } from '../scores/score-tables.ts';
import { listMatchCounts, mergeMatchCounts } from '../scores/match-counts.ts';

/** The number of items of each kind that a restore added. */
export interface RestoreCounts {
  scores: number;
  /** Replays added to existing scores that had none. */
  replays: number;
  runs: number;
  /** Gardens whose best win was added or improved. */
  wins: number;
  matches: number;
  drafts: number;
  settings: number;
}

/**
 * Merges the scores and replays of `tables` into `profile`. Returns the ids of the added scores and
 * the number of replays added to existing scores.
 */
async function mergeTables(
  profile: Profile,
  tables: BackupTable[],
): Promise<{ scoreIds: string[]; replayCount: number }> {
  const scoresWithReplays = tables.flatMap(({ scores }) => scores).filter(({ replay }) => replay);
  const storedReplays = await readArchiveValues(
    profile,
    scoresWithReplays.map(({ id }) => getReplayKey(id)),
  );
  const scoresMissingReplays = scoresWithReplays.filter((_, i) => storedReplays[i] === undefined);
  await writeArchive(
    profile,
    scoresMissingReplays.map(({ id, replay }) => [getReplayKey(id), replay]),
  );

  const scoreIds = batch(() =>
    tables.flatMap((table) => {
      const localScores = readScores(profile, computeTableId(table.rules, table.seed));
      const localScoresById = new Map(localScores.map((score) => [score.id, score]));
      const newScores = table.scores.filter(({ id }) => !localScoresById.has(id));
      const newlyTimedScores = table.scores.filter(
        ({ id, replay }) => replay && localScoresById.get(id)?.timeUs === null,
      );
      if (newScores.length + newlyTimedScores.length > 0)
        applyScoreChanges(profile, table, [...newScores, ...newlyTimedScores]);
      return newScores.map(({ id }) => id);
    }),
  );
  return {
    scoreIds,
    replayCount: scoresMissingReplays.filter(({ id }) => !scoreIds.includes(id)).length,
  };
}

function restoreWins(profile: Profile, wins: Backup['wins']): number {
  const previousWins = new Map(listGardenWins(profile));
  mergeGardenWins(
    profile,
    wins.map(({ seed, ...win }): [string, GardenWin] => [seed, win]),
  );
  return listGardenWins(profile).filter(([seed, win]) => !isJsonEqual(win, previousWins.get(seed)))
    .length;
}

function restoreMatchCounts(profile: Profile, counts: Backup['versus']): number {
  const countMatches = (): number =>
    listMatchCounts(profile).reduce((sum, { wins, losses }) => sum + wins + losses, 0);
  const previousMatchCount = countMatches();
  mergeMatchCounts(profile, counts);
  return countMatches() - previousMatchCount;
}

/**
 * Adds `drafts` and returns the number added. A draft whose `id` exists locally with different
 * `data` is saved under a derived id, so both versions are kept.
 */
function restoreDrafts(profile: Profile, drafts: Draft[]): number {
  const localDataById = new Map(listDrafts(profile).map(({ id, data }) => [id, data]));
  let addedCount = 0;
  for (const { id, date, data } of drafts) {
    const hasConflict = localDataById.has(id) && !isJsonEqual(localDataById.get(id), data);
    const targetId = hasConflict ? hashText(id + JSON.stringify(data)) : id;
    if (localDataById.has(targetId)) continue;
    saveDraft(profile, targetId, data, date);
    addedCount++;
  }
  return addedCount;
}

/**
 * Merges `backupSettings` into a copy of `localSettings`, which takes precedence.
 * `introducedTwists` is the union of both, and a backup binding that has a conflicting key code is
 * skipped.
 */
function mergeSettings(
  localSettings: SettingsOverrides,
  backupSettings: SettingsOverrides,
): SettingsOverrides {
  const keys: Partial<KeyBindingMap> = { ...localSettings.keys };
  for (const bindingName of BINDING_NAMES) {
    const codes = backupSettings.keys?.[bindingName];
    if (codes && !codes.some((code) => findConflictingBinding(keys, bindingName, code)))
      keys[bindingName] ??= codes;
  }
  const introducedTwists = [
    ...new Set([
      ...(localSettings.introducedTwists ?? []),
      ...(backupSettings.introducedTwists ?? []),
    ]),
  ];
  return { ...backupSettings, ...localSettings, keys, introducedTwists };
}

function restoreSettings(profile: Profile, settings: SettingsOverrides): number {
  const countSettings = ({
    keys = {},
    introducedTwists = [],
    ...otherSettings
  }: SettingsOverrides): number =>
    Object.keys(keys).length + introducedTwists.length + Object.keys(otherSettings).length;
  const localSettings = readSettingsOverrides(profile);
  const addedCount =
    countSettings(mergeSettings(localSettings, settings)) - countSettings(localSettings);
  if (addedCount > 0) updateSettings(profile, (overrides) => mergeSettings(overrides, settings));
  return addedCount;
}

/**
 * Merges `backup` into `profile`. If a write fails, its data is kept in memory and
 * `profile.hasUnsavedData` becomes true.
 */
export async function restoreBackup(profile: Profile, backup: Backup): Promise<RestoreCounts> {
  const scoreIds: string[] = [];
  let replayCount = 0;
  for (const tableBatch of splitTablesIntoBatches(backup.tables)) {
    const mergeResult = await mergeTables(profile, tableBatch);
    scoreIds.push(...mergeResult.scoreIds);
    replayCount += mergeResult.replayCount;
  }
  await deleteFinishedRuns(profile, scoreIds);
  profile.backend.requestPersistence();
  return {
    scores: scoreIds.length,
    replays: replayCount,
    runs: await mergeRuns(profile, backup.runs),
    wins: restoreWins(profile, backup.wins),
    matches: restoreMatchCounts(profile, backup.versus),
    drafts: restoreDrafts(profile, backup.drafts),
    settings: restoreSettings(profile, backup.settings),
  };
}
