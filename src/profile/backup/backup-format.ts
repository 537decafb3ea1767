// The backup file's schema, limits and parser. The whole file is validated before any part is
// restored.
import * as v from 'valibot';
import type { YieldToBrowser } from '../../content/garden-par.ts';
import {
  attachConstraint,
  validateInput,
  createObjectSchema,
  booleanSchema,
  InputError,
  createStringSchema,
} from '../../sim/validation.ts';
import { validateRules } from '../../sim/rules-validation.ts';
import { MAX_SEED_LENGTH } from '../../sim/validation-limits.ts';
import { parseJson } from '../../content/json-parsing.ts';
import {
  nonNegativeIntegerSchema,
  validateRecord,
  RECORD_FORMAT,
  validatedRecordSchema,
  RECORD_VERSION,
  type RunRecord,
} from '../../records/record-format.ts';
import type { Draft } from '../editor-drafts.ts';
import { decodeKeys } from '../storage/stored-key-map.ts';
import type { ImportedRun } from '../runs/merge-runs.ts';
import { rankingSchema, RUN_KEY_MAP } from '../runs/run-entries.ts';
import { settingsOverridesSchema, type SettingsOverrides } from '../settings/settings.ts';
import { starsSchema, type GardenWin } from '../scores/garden-wins.ts';
import { dateSchema, type ScoreTableKey, type ScoreEntry } from '../scores/score-tables.ts';
import { matchCountSchema, type MatchCount } from '../scores/match-counts.ts';

export const BACKUP_FORMAT = 'garden-snake-backup';
export const BACKUP_VERSION = 1;
export const MAX_BACKUP_BYTES = 200_000_000;

const TABLE_BATCH_SIZE = 50;

/**
 * Splits `tables` into batches of `TABLE_BATCH_SIZE`. A ten-year profile has thousands of tables,
 * too many to process in one task without blocking the page.
 */
export const splitTablesIntoBatches = <T>(tables: T[]): T[][] =>
  Array.from({ length: Math.ceil(tables.length / TABLE_BATCH_SIZE) }, (_, i) =>
    tables.slice(i * TABLE_BATCH_SIZE, (i + 1) * TABLE_BATCH_SIZE),
  );

export interface BackupTable extends ScoreTableKey {
  scores: (ScoreEntry & { replay: RunRecord | null })[];
}

export interface Backup {
  settings: SettingsOverrides;
  wins: (GardenWin & { seed: string })[];
  versus: MatchCount[];
  drafts: Draft[];
  runs: ImportedRun[];
  tables: BackupTable[];
}

const idSchema = createStringSchema(100);
const seedSchema = createStringSchema(MAX_SEED_LENGTH);
const createListSchema = <T>(
  itemSchema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T[]> =>
  attachConstraint(v.array(itemSchema, 'must be an array'), { type: 'array' });

const scoreSchema = createObjectSchema({
  id: idSchema,
  date: dateSchema,
  score: nonNegativeIntegerSchema,
  length: nonNegativeIntegerSchema,
  moves: nonNegativeIntegerSchema,
  timeUs: v.nullable(nonNegativeIntegerSchema),
  won: booleanSchema,
  splitsUs: createListSchema(nonNegativeIntegerSchema),
  seed: seedSchema,
  replay: v.nullable(attachConstraint(v.looseObject({}, 'must be an object'), { type: 'object' })),
});

const tableSchema = createObjectSchema({
  rules: v.unknown(),
  seed: v.nullable(seedSchema),
  scores: createListSchema(scoreSchema),
});

const runSchema = createObjectSchema({
  id: idSchema,
  date: dateSchema,
  ranking: rankingSchema,
  challenge: v.unknown(),
  record: validatedRecordSchema,
  ghost: v.nullable(validatedRecordSchema),
});

const backupSchema = createObjectSchema({
  format: v.literal(BACKUP_FORMAT),
  version: attachConstraint(v.literal(BACKUP_VERSION, `must be ${BACKUP_VERSION}`), {
    type: 'literal',
    value: BACKUP_VERSION,
  }),
  settings: settingsOverridesSchema,
  wins: createListSchema(
    createObjectSchema({
      seed: seedSchema,
      stars: starsSchema,
      moves: nonNegativeIntegerSchema,
      onTime: booleanSchema,
    }),
  ),
  versus: createListSchema(matchCountSchema),
  drafts: createListSchema(
    createObjectSchema({ id: idSchema, date: dateSchema, data: v.unknown() }),
  ),
  runs: createListSchema(runSchema),
  tables: createListSchema(v.unknown()),
});

function validateBackupTable(data: unknown, tableLabel: string): BackupTable {
  const table = validateInput(tableSchema, data, tableLabel);
  const rules = validateRules(table.rules);
  const scores = table.scores.map((score) => {
    const recordHeader = {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      rules,
      seed: score.seed,
    };
    const replay = score.replay && validateRecord({ ...score.replay, ...recordHeader });
    if (replay && (replay.end.score !== score.score || replay.end.moves !== score.moves)) {
      const reason = `(${score.score}) and moves (${score.moves}) must equal replay.end.score (${replay.end.score}) and replay.end.moves (${replay.end.moves})`;
      throw new InputError('score-replay-mismatch', 'score', score.score, reason, {
        subject: tableLabel,
      });
    }
    return { ...score, replay };
  });
  return { rules, seed: table.seed, scores };
}

export function validateBackupSize(byteCount: number): void {
  if (byteCount > MAX_BACKUP_BYTES) {
    const reason = `size (${byteCount}) must be <= ${MAX_BACKUP_BYTES} bytes`;
    throw new InputError('backup-too-large', 'backup', byteCount, reason, {
      limit: MAX_BACKUP_BYTES,
    });
  }
}

function parseBackupJson(source: string): unknown {
  validateBackupSize(source.length);
  const data = parseJson(source, 'backup', () =>
    source.includes(`"${BACKUP_FORMAT}"`) ? 'backup-truncated' : 'backup-not-json',
  );
  if (v.is(v.object({ format: v.literal(RECORD_FORMAT) }), data)) {
    const reason = `has the record format '${RECORD_FORMAT}'; expected '${BACKUP_FORMAT}'`;
    throw new InputError('backup-is-record', 'backup', data, reason);
  }
  if (!v.is(v.object({ format: v.literal(BACKUP_FORMAT) }), data)) {
    const reason = `must be an object with format '${BACKUP_FORMAT}'`;
    throw new InputError('backup-wrong-format', 'backup', data, reason);
  }
  if ('version' in data && Number(data.version) > BACKUP_VERSION) {
    const reason = `version (${Number(data.version)}) must be <= ${BACKUP_VERSION}`;
    throw new InputError('backup-version-unsupported', 'backup', data.version, reason, {
      limit: BACKUP_VERSION,
    });
  }
  return data;
}

/** Parses `source`, yielding between table batches. Throws `InputError` if any part is invalid. */
export async function parseBackup(source: string, yieldToBrowser: YieldToBrowser): Promise<Backup> {
  const data = parseBackupJson(source);
  try {
    const backup = validateInput(backupSchema, data, 'backup');
    const tables: BackupTable[] = [];
    for (const tableBatch of splitTablesIntoBatches(backup.tables)) {
      await yieldToBrowser();
      for (const table of tableBatch)
        tables.push(validateBackupTable(table, `table ${tables.length + 1}`));
    }
    const runs = backup.runs.map((run): ImportedRun => ({
      ...decodeKeys(run, RUN_KEY_MAP),
      isSuspended: true,
    }));
    return { ...backup, tables, runs };
  } catch (error) {
    const reason = `is invalid: ${(error as Error).message}`;
    throw new InputError('backup-invalid', 'backup', data, reason, { cause: error });
  }
}
