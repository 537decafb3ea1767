import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { saveDraft } from '../../../../src/profile/editor-drafts.ts';
import { createCustomGarden } from '../../../../src/records/custom-garden.ts';
import { createRecordedGame } from '../../../../src/records/recorded-game.ts';
import { listEditorDrafts } from '../../../../src/ui/editor/model/draft-data.ts';
import { undoChange } from '../../../../src/ui/editor/model/undo-history.ts';
import {
  createDrawingCursor,
  commitStroke,
  moveCursor,
  beginStroke,
} from '../../../../src/ui/editor/model/drawing-cursor.ts';
import { BLANK_DOCUMENT } from '../../../../src/ui/editor/model/editor-document.ts';
import {
  deleteEditorDraft,
  editDocument,
  saveWinIfShortest,
  openDraft,
  updateUndoHistory,
  getEditorState,
  getCurrentDraftData,
} from '../../../../src/ui/editor/model/editor-state.ts';
import { playDirections } from '../../../support/text-board.ts';
import { createMemoryStorage } from '../../../support/memory-storage.ts';

const createEditorState = (profile) => getEditorState({ profile, playtestWin: signal(null) });
const level = { name: 'Small', goal: 1, map: ['..>...', '....@.', '......'] };
const listDraftNames = (profile) =>
  listEditorDrafts(profile)
    .map((draft) => draft.level.name)
    .toSorted((a, b) => a.localeCompare(b));

it('saves an invalid document as a draft and restores it after a reload', () => {
  const storage = createMemoryStorage();
  const editorState = createEditorState(storage.createTabProfile());
  expect(listEditorDrafts(editorState.profile)).toEqual([]);
  editDocument(editorState, { map: ['.1.'] });
  expect(getCurrentDraftData(createEditorState(storage.createTabProfile())).level).toEqual({
    ...BLANK_DOCUMENT,
    map: ['.1.'],
  });
});

it('commits a stroke as one undo step and clamps the cursor to the map', () => {
  const editorState = createEditorState(createMemoryStorage().createTabProfile());
  openDraft(editorState, { level, win: null });
  const cursor = createDrawingCursor(editorState);
  moveCursor(cursor, { x: 0, y: 2 });
  beginStroke(cursor);
  moveCursor(cursor, { x: 40, y: 9 });
  expect([
    cursor.previewDocument.value.map[2],
    getCurrentDraftData(editorState).level.map[2],
  ]).toEqual(['######', '......']);
  commitStroke(cursor);
  expect(getCurrentDraftData(editorState).level.map[2]).toBe('######');
  updateUndoHistory(editorState, undoChange);
  expect(getCurrentDraftData(editorState).level).toEqual(level);
});

it('forks the draft when two tabs edit it', () => {
  const storage = createMemoryStorage();
  const firstTabState = createEditorState(storage.createTabProfile());
  openDraft(firstTabState, { level, win: null });
  const secondTabState = createEditorState(storage.createTabProfile());
  editDocument(firstTabState, { name: 'First' });
  editDocument(secondTabState, { name: 'Second' });
  editDocument(secondTabState, { name: 'Second again' });
  expect(listDraftNames(storage.createTabProfile())).toEqual(['First', 'Second again']);
});

it('reuses the draft of a level opened twice, and can undo its deletion', () => {
  const editorState = createEditorState(createMemoryStorage().createTabProfile());
  openDraft(editorState, { level, win: null });
  openDraft(editorState, { level, win: null });
  const undoDelete = deleteEditorDraft(editorState, editorState.draft.value.id);
  expect([listDraftNames(editorState.profile), getCurrentDraftData(editorState).level]).toEqual([
    [],
    BLANK_DOCUMENT,
  ]);
  undoDelete();
  expect(listDraftNames(editorState.profile)).toEqual(['Small']);
});

it('sets isSaved to false and keeps the edit when a write exceeds the storage quota', () => {
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
  const storage = createMemoryStorage();
  const editorState = createEditorState(storage.createTabProfile());
  editDocument(editorState, { name: 'Fits' });
  expect(editorState.isSaved.value).toBe(true);
  storage.quota = storage.getUsedSize();
  editDocument(editorState, { name: 'Exceeds the quota' });
  expect([editorState.isSaved.value, getCurrentDraftData(editorState).level.name]).toEqual([
    false,
    'Exceeds the quota',
  ]);
});

it('skips a stored draft whose map is not rectangular', () => {
  const profile = createMemoryStorage().createTabProfile();
  saveDraft(profile, 'ragged', { level: { name: '', map: ['..', '.'] }, win: null });
  expect(getCurrentDraftData(createEditorState(profile)).level).toEqual(BLANK_DOCUMENT);
  saveDraft(profile, 'rectangular', { level, win: null });
  expect(listDraftNames(profile)).toEqual(['Small']);
});

it('saves the playtest win with the fewest moves and ignores wins of another level', async () => {
  const editorState = createEditorState(createMemoryStorage().createTabProfile());
  openDraft(editorState, { level, win: null });
  async function playGardenAndSaveWin(directions, garden = createCustomGarden({ level })) {
    const game = createRecordedGame(garden.rules, { seed: garden.seed });
    playDirections(game, directions);
    await saveWinIfShortest(editorState, game.record(), async () => {});
    return getCurrentDraftData(editorState).win;
  }
  expect(
    await playGardenAndSaveWin(
      'right right down',
      createCustomGarden({ level: { ...level, wrap: true } }),
    ),
  ).toBe(null);
  expect(await playGardenAndSaveWin('right right right down left')).toBe('4DL');
  expect(await playGardenAndSaveWin('right right down')).toBe('3D');
  expect(await playGardenAndSaveWin('right right right down left')).toBe('3D');
});
