// Serializes a whole profile as one JSON backup file.
import { getActiveRules } from '../../sim/rules.ts';
import type { RunRecord } from '../../records/record-format.ts';
import { readArchivedRecords } from '../storage/record-archive.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, splitTablesIntoBatches } from './backup-format.ts';
import { listDrafts } from '../editor-drafts.ts';
import { encodeKeys } from '../storage/stored-key-map.ts';
import type { ImportedRun } from '../runs/merge-runs.ts';
import type { Profile } from '../profile.ts';
import { RUN_KEY_MAP } from '../runs/run-entries.ts';
import { listRuns, loadRun } from '../runs/saved-runs.ts';
import { getReplayKey } from '../scores/high-scores.ts';
import { readSettingsOverrides, encodeSettings } from '../settings/settings.ts';
import { listGardenWins } from '../scores/garden-wins.ts';
import { listScoreTables, readTableRules, type ScoreTable } from '../scores/score-tables.ts';
import { listMatchCounts } from '../scores/match-counts.ts';

/**
 * Omits the record's `format` and `version`, and its `rules` and `seed`, which the backup stores on
 * the table and the score respectively.
 */
function serializeReplay({ turns, others, boostDrops, queued, end }: RunRecord): object {
  return { turns, others, boostDrops, queued, end };
}

async function serializeTableBatch(profile: Profile, tables: ScoreTable[]): Promise<object[]> {
  const scoreIds = tables.flatMap(({ scores }) => scores.map(({ id }) => id));
  const records = await readArchivedRecords(profile, scoreIds.map(getReplayKey));
  const replays = new Map(
    records.map((record, i) => [scoreIds[i], record && serializeReplay(record)]),
  );
  return tables.flatMap((table) => {
    const rules = readTableRules(profile, table);
    const scores = table.scores.map((score) => ({ ...score, replay: replays.get(score.id) }));
    return rules ? { rules: getActiveRules(rules), seed: table.seed, scores } : [];
  });
}

async function serializeTables(profile: Profile): Promise<object[]> {
  const tables: object[] = [];
  for (const tableBatch of splitTablesIntoBatches(listScoreTables(profile)))
    tables.push(...(await serializeTableBatch(profile, tableBatch)));
  return tables;
}

async function serializeRuns(profile: Profile): Promise<object[]> {
  const runs: object[] = [];
  for (const { id, date } of listRuns(profile)) {
    const run = await loadRun(profile, id);
    if (!run) continue;
    const { ranking, runContext, record, ghost } = run;
    const fields: Partial<ImportedRun> = { id, date, ranking, runContext, record, ghost };
    runs.push(encodeKeys(fields, RUN_KEY_MAP));
  }
  return runs;
}

export async function serializeBackup(profile: Profile): Promise<string> {
  return JSON.stringify({
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    settings: encodeSettings(readSettingsOverrides(profile)),
    wins: listGardenWins(profile).map(([seed, win]) => ({ seed, ...win })),
    versus: listMatchCounts(profile),
    drafts: listDrafts(profile),
    runs: await serializeRuns(profile),
    tables: await serializeTables(profile),
  });
}
