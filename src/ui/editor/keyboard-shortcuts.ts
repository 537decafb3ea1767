// Keyboard shortcuts that apply throughout the editor dialog.
import { redoChange, undoChange } from './model/undo-history.ts';
import { commitStroke, type DrawingCursor } from './model/drawing-cursor.ts';
import { EDITOR_TOOLS } from './model/drawing-tools.ts';
import { SYMMETRIES } from './model/symmetry.ts';
import { updateUndoHistory, type EditorState } from './model/editor-state.ts';

export function cycleSymmetry({ symmetry }: EditorState): void {
  symmetry.value = SYMMETRIES[(SYMMETRIES.indexOf(symmetry.value) + 1) % SYMMETRIES.length];
}

function findShortcutCommand(
  editorState: EditorState,
  event: KeyboardEvent,
  onPlaytest: () => void,
): (() => void) | undefined {
  // Letters match by `event.key`, falling back to `event.code` on non-Latin layouts. Digits always
  // match by `event.code`.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace('Key', '');
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const transformHistory = { Z: event.shiftKey ? redoChange : undoChange, Y: redoChange }[letter];
    return transformHistory && (() => updateUndoHistory(editorState, transformHistory));
  }
  if (event.target instanceof HTMLInputElement || event.repeat) return undefined;
  const tool = EDITOR_TOOLS.find((_, i) => event.code === `Digit${i + 1}`);
  if (tool) return () => (editorState.tool.value = tool);
  return { T: onPlaytest, S: () => cycleSymmetry(editorState) }[letter];
}

export function handleEditorShortcut(
  cursor: DrawingCursor,
  event: KeyboardEvent,
  onPlaytest: () => void,
): void {
  const command = findShortcutCommand(cursor.editorState, event, onPlaytest);
  if (!command) return;
  event.preventDefault();
  // Keep `event` from the game's key listener, which binds some of the same keys and would receive
  // it after `command` has started a playtest.
  event.stopPropagation();
  commitStroke(cursor);
  command();
}
