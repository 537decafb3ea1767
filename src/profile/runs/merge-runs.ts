// Merges unfinished runs from a backup or from release 1. An imported run may be an ancestor of a
// local save, a continuation of it, or a divergent branch.
import type { RunRecord } from '../../records/record-format.ts';
import { decodeTurns, getTurnMove } from '../../records/turn-encoding.ts';
import { tryWriteArchive, writeArchive } from '../storage/record-archive.ts';
import type { Profile } from '../profile.ts';
import {
  createRunEntry,
  getGhostKey,
  listRunEntries,
  getRunRecordKey,
  writeRunEntry,
  type SavedRun,
  type SaveInfo,
} from './run-entries.ts';
import { deleteRun, loadRun, getRootRunId } from './saved-runs.ts';
import { readReplay } from '../scores/high-scores.ts';
import { readScores } from '../scores/score-tables.ts';

export type ImportedRun = SavedRun & SaveInfo & { id: string };

/**
 * Returns whether `earlierRecord` is a prefix of `laterRecord`. Always false for a multiplayer
 * record.
 */
function isRecordContinuation(laterRecord: RunRecord, earlierRecord: RunRecord): boolean {
  if (laterRecord.seed !== earlierRecord.seed || laterRecord.end.moves < earlierRecord.end.moves)
    return false;
  if (laterRecord.others.length > 0 || !laterRecord.turns.startsWith(earlierRecord.turns))
    return false;
  const nextTurn = decodeTurns(laterRecord.turns).at(decodeTurns(earlierRecord.turns).length);
  return nextTurn === undefined || getTurnMove(nextTurn) > earlierRecord.end.moves;
}

async function hasRunFinished(
  profile: Profile,
  run: ImportedRun,
  tableId: string,
): Promise<boolean> {
  const scores = readScores(profile, tableId);
  for (const { id } of scores.filter((score) => score.id.includes(getRootRunId(run.id)))) {
    const replay = await readReplay(profile, id);
    if (replay && isRecordContinuation(replay, run.record)) return true;
  }
  return false;
}

async function storeImportedRun(profile: Profile, id: string, run: ImportedRun): Promise<void> {
  const { record, ghost } = run;
  const entry = createRunEntry(run, run);
  if (ghost) await writeArchive(profile, [[getGhostKey(id), ghost]]);
  const isArchived = await tryWriteArchive(profile, [[getRunRecordKey(id), record]]);
  writeRunEntry(profile, id, isArchived ? entry : { ...entry, record });
}

/**
 * Merges `runs` into `profile`. Returns the number of runs that were new or extended a local save.
 */
export async function mergeRuns(profile: Profile, runs: ImportedRun[]): Promise<number> {
  const localEntries = listRunEntries(profile);
  let addedCount = 0;
  for (const run of runs) {
    const { recordHash, tableId } = createRunEntry(run, run);
    const branchEntries = localEntries.filter(
      ({ id }) => getRootRunId(id) === getRootRunId(run.id),
    );
    if (branchEntries.some((branch) => branch.recordHash === recordHash)) continue;
    const branches = await Promise.all(branchEntries.map(({ id }) => loadRun(profile, id)));
    if (branches.some((branch) => branch && isRecordContinuation(branch.record, run.record)))
      continue;
    if (await hasRunFinished(profile, run, tableId)) continue;

    const ancestor = branches.find(
      (branch) => branch && isRecordContinuation(run.record, branch.record),
    );
    const isIdInUse = branchEntries.some(({ id }) => id === run.id);
    const unusedId = isIdInUse ? `${getRootRunId(run.id)}-${recordHash}` : run.id;
    await storeImportedRun(profile, ancestor?.saveSlot.id ?? unusedId, run);
    addedCount++;
  }
  return addedCount;
}

/** Deletes each saved run that has a finished continuation among `scoreIds`. */
export async function deleteFinishedRuns(profile: Profile, scoreIds: string[]): Promise<void> {
  for (const entry of listRunEntries(profile)) {
    if (!scoreIds.some((id) => id.includes(getRootRunId(entry.id)))) continue;
    const run = await loadRun(profile, entry.id);
    if (run && (await hasRunFinished(profile, { ...entry, ...run }, entry.tableId))) {
      deleteRun(profile, entry.id);
    }
  }
}
