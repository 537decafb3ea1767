// Stores the editor's drafts. A draft may not be a valid level yet, so `data` is not validated
// here.
import * as v from 'valibot';
import { listEntryIds, readEntry, removeEntry, writeEntry } from './storage/entry-store.ts';
import type { Profile, UndoAction } from './profile.ts';
import { dateSchema } from './scores/score-tables.ts';

const DRAFT_KEY_PREFIX = 'draft:';

const draftSchema = v.object({ date: dateSchema, data: v.unknown() });

export type Draft = v.InferOutput<typeof draftSchema> & { id: string };

export function readDraft(profile: Profile, id: string): Draft | null {
  const draft = readEntry(profile, DRAFT_KEY_PREFIX + id, draftSchema);
  return draft && { id, ...draft };
}

/** Returns all readable drafts, sorted by descending `date`. */
export const listDrafts = (profile: Profile): Draft[] =>
  listEntryIds(profile, DRAFT_KEY_PREFIX)
    .flatMap((id) => readDraft(profile, id) ?? [])
    .sort((a, b) => b.date - a.date);

/**
 * Writes `data` as draft `id`. Returns false if the write failed and the draft is only in memory.
 */
export function saveDraft(
  profile: Profile,
  id: string,
  data: unknown,
  date = profile.backend.getEpochTimeMs(),
): boolean {
  profile.backend.requestPersistence();
  return writeEntry(profile, DRAFT_KEY_PREFIX + id, { date, data });
}

export function deleteDraft(profile: Profile, id: string): UndoAction {
  const draft = readDraft(profile, id);
  removeEntry(profile, DRAFT_KEY_PREFIX + id);
  return () => draft && saveDraft(profile, id, draft.data, draft.date);
}
