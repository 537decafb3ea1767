// Schema and listing of the editor's drafts in the profile.
import * as v from 'valibot';
import { listDrafts } from '../../../profile/editor-drafts.ts';
import type { Profile } from '../../../profile/profile.ts';
import { MAX_BOARD_SIDE } from '../../../sim/validation-limits.ts';
import { TWIST_NAMES } from '../../../sim/twists/index.ts';
import type { EditorDocument } from './editor-document.ts';

export interface DraftData {
  level: EditorDocument;
  win: string | null;
}

const mapRowSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_BOARD_SIDE));

/** Validates the structure needed to display a draft. `findDocumentError` validates its rules. */
const draftDataSchema: v.GenericSchema<unknown, DraftData> = v.object({
  level: v.object({
    name: v.string(),
    goal: v.optional(v.number()),
    twists: v.optional(v.array(v.picklist(TWIST_NAMES))),
    wrap: v.optional(v.boolean()),
    appleCount: v.optional(v.number()),
    map: v.pipe(
      v.array(mapRowSchema),
      v.nonEmpty(),
      v.maxLength(MAX_BOARD_SIDE),
      v.check((rows) => rows.every(({ length }) => length === rows[0].length)),
    ),
  }),
  win: v.nullable(v.string()),
});

/** Lists the stored drafts that match `draftDataSchema`, newest first. */
export const listEditorDrafts = (profile: Profile): (DraftData & { id: string })[] =>
  listDrafts(profile).flatMap(({ id, data }) =>
    v.is(draftDataSchema, data) ? [{ id, ...(data as DraftData) }] : [],
  );
