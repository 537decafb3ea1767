// State of the level editor. It outlives the dialog, so that the undo history persists across a
// playtest. Every change is saved to the profile as a draft.
import { signal, type Signal } from '@preact/signals';
import { isRunOfGarden } from '../../../content/garden.ts';
import type { YieldToBrowser } from '../../../content/garden-par.ts';
import { deleteDraft, readDraft, saveDraft } from '../../../profile/editor-drafts.ts';
import type { Profile, UndoAction } from '../../../profile/profile.ts';
import type { RunRecord } from '../../../records/record-format.ts';
import { createCustomGarden, countWinMoves } from '../../../records/custom-garden.ts';
import type { Session } from '../../../session/session.ts';
import { generateSeed } from '../../../sim/random.ts';
import { isJsonEqual } from '../../../sim/validation.ts';
import { listEditorDrafts, type DraftData } from './draft-data.ts';
import { recordChange, createUndoHistory, type UndoHistory } from './undo-history.ts';
import { BLANK_DOCUMENT, findDocumentError, type EditorDocument } from './editor-document.ts';
import type { EditorTool } from './drawing-tools.ts';
import type { Symmetry } from './symmetry.ts';

interface OpenDraft {
  id: string;
  history: UndoHistory<EditorDocument>;
  win: string | null;
}

export interface EditorState {
  profile: Profile;
  draft: Signal<OpenDraft>;
  /** False if the latest draft write to storage failed. */
  isSaved: Signal<boolean>;
  tool: Signal<EditorTool>;
  symmetry: Signal<Symmetry>;
}

const createOpenDraft = ({ id, level, win }: DraftData & { id: string }): OpenDraft => ({
  id,
  history: createUndoHistory(level),
  win,
});

const loadLatestDraft = (profile: Profile): OpenDraft =>
  createOpenDraft(
    listEditorDrafts(profile).at(0) ?? { id: generateSeed(), level: BLANK_DOCUMENT, win: null },
  );

const editorStatesByProfile = new WeakMap<Profile, EditorState>();

/**
 * Returns the `EditorState` of `profile`. The first call creates it from the latest draft and
 * subscribes to `playtestWin` to save winning playtests.
 */
export function getEditorState({ profile, playtestWin, host }: Session): EditorState {
  if (editorStatesByProfile.has(profile)) return editorStatesByProfile.get(profile)!;
  const editorState = {
    profile,
    draft: signal(loadLatestDraft(profile)),
    isSaved: signal(true),
    tool: signal<EditorTool>('hedge'),
    symmetry: signal<Symmetry>('none'),
  };
  editorStatesByProfile.set(profile, editorState);
  playtestWin.subscribe(
    (win) => win && void saveWinIfShortest(editorState, win, host.yieldToBrowser),
  );
  return editorState;
}

const getDraftData = ({ history, win }: OpenDraft): DraftData => ({ level: history.present, win });

export const getCurrentDraftData = (editorState: EditorState): DraftData =>
  getDraftData(editorState.draft.value);

function setAndSaveDraft(editorState: EditorState, draft: OpenDraft): void {
  editorState.draft.value = draft;
  editorState.isSaved.value = saveDraft(editorState.profile, draft.id, getDraftData(draft));
}

/**
 * Merges `change` into the open draft and saves it, under a new `id` if another tab has modified
 * the stored copy.
 */
function updateDraft(editorState: EditorState, change: Partial<OpenDraft>): void {
  const previousDraft = editorState.draft.value;
  const storedDraft = readDraft(editorState.profile, previousDraft.id);
  const hasDiverged =
    storedDraft !== null && !isJsonEqual(storedDraft.data, getDraftData(previousDraft));
  setAndSaveDraft(editorState, {
    ...previousDraft,
    ...change,
    id: hasDiverged ? generateSeed() : previousDraft.id,
  });
}

/** Applies `transformHistory`, such as `undoChange`, and saves the draft if the history changed. */
export function updateUndoHistory(
  editorState: EditorState,
  transformHistory: (history: UndoHistory<EditorDocument>) => UndoHistory<EditorDocument>,
): void {
  const history = transformHistory(editorState.draft.value.history);
  if (history !== editorState.draft.value.history) updateDraft(editorState, { history });
}

export function editDocument(
  editorState: EditorState,
  change: Partial<EditorDocument>,
  mergeKey?: string,
): void {
  updateUndoHistory(editorState, (history) =>
    recordChange(history, { ...history.present, ...change }, mergeKey),
  );
}

/**
 * Opens and saves `level` as a draft. If a stored draft has an equal `level`, reuses its `id`, and
 * its `win` if `win` is null.
 */
export function openDraft(editorState: EditorState, { level, win }: DraftData): void {
  const existingDraft = listEditorDrafts(editorState.profile).find((draft) =>
    isJsonEqual(draft.level, level),
  );
  setAndSaveDraft(
    editorState,
    createOpenDraft({
      id: existingDraft?.id ?? generateSeed(),
      level,
      win: win ?? existingDraft?.win ?? null,
    }),
  );
}

export function deleteEditorDraft(editorState: EditorState, id: string): UndoAction {
  const undo = deleteDraft(editorState.profile, id);
  if (id === editorState.draft.value.id)
    editorState.draft.value = loadLatestDraft(editorState.profile);
  return undo;
}

/**
 * Saves `record.turns` as the draft's `win` if `record` is a run of the current level and has fewer
 * moves than any valid stored `win`.
 */
export async function saveWinIfShortest(
  editorState: EditorState,
  record: RunRecord,
  yieldToBrowser: YieldToBrowser,
): Promise<void> {
  const draft = editorState.draft.value;
  const draftData = getDraftData(draft);
  if (findDocumentError(draftData.level) || !isRunOfGarden(createCustomGarden(draftData), record))
    return;
  const isShortest =
    record.end.moves < ((await countWinMoves(draftData, yieldToBrowser)) ?? Infinity);
  if (isShortest && editorState.draft.value.id === draft.id)
    updateDraft(editorState, { win: record.turns });
}

/**
 * Saves the draft unchanged to make it the newest, so that `loadLatestDraft` returns it after a
 * reload even if other tabs saved drafts earlier.
 */
export const markDraftAsLatest = (editorState: EditorState): void => updateDraft(editorState, {});
