// Schemas and parser for release 1's localStorage values: one key per score, replay and save, and
// one for settings.
import * as v from 'valibot';
import {
  nonNegativeIntegerSchema,
  validatedRecordSchema,
  validatedRulesSchema,
} from '../../records/record-format.ts';
import { decodeKeys } from '../storage/stored-key-map.ts';
import { markUnreadable, type Profile } from '../profile.ts';
import { rankingSchema, RUN_KEY_MAP } from '../runs/run-entries.ts';
import { settingsOverridesSchema, type SettingsOverrides } from '../settings/settings.ts';
import { dateSchema } from '../scores/score-tables.ts';

export const legacyScoreSchema = v.object({
  id: v.string(),
  rules: validatedRulesSchema,
  seed: v.string(),
  challenge: v.boolean(),
  score: nonNegativeIntegerSchema,
  length: nonNegativeIntegerSchema,
  moves: nonNegativeIntegerSchema,
  date: dateSchema,
  splitsUs: v.array(nonNegativeIntegerSchema),
});

export const legacySaveSchema = v.pipe(
  v.object({ ranking: rankingSchema, parked: v.boolean(), record: validatedRecordSchema }),
  v.transform((stored) => decodeKeys(stored, RUN_KEY_MAP)),
);

/**
 * Parses release 1's settings. Renames its `restart` binding to `again`; the other fields are
 * unchanged.
 */
export const legacySettingsSchema: v.GenericSchema<unknown, SettingsOverrides> = v.pipe(
  settingsOverridesSchema,
  v.transform(({ keys: { restart, ...keys } = {}, ...settings }) => ({
    ...settings,
    keys: restart ? { ...keys, again: restart } : keys,
  })),
);

/**
 * Parses `text` as a release 1 entry and returns its `data`. If `text` is not valid JSON or fails
 * `schema`, marks `key` unreadable and returns null.
 */
export function parseLegacyEntry<T>(
  profile: Profile,
  [key, text]: [string, string],
  schema: v.GenericSchema<unknown, T>,
): T | null {
  try {
    const envelopeSchema = v.object({ version: v.literal(1), data: schema });
    return v.parse(envelopeSchema, JSON.parse(text), { abortEarly: true }).data as T;
  } catch (error) {
    markUnreadable(profile, key, error);
    return null;
  }
}
