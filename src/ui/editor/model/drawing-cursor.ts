// The drawing cursor, moved by pointer or keyboard. A stroke in progress is visible in
// `previewDocument`, and `commitStroke` records it as one undo step.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Cell } from '../../../sim/directions.ts';
import { rasterizeLine, isSameCell, getMapSize } from './map-rows.ts';
import type { EditorDocument } from './editor-document.ts';
import { applyStroke, type EditorTool } from './drawing-tools.ts';
import { editDocument, getCurrentDraftData, type EditorState } from './editor-state.ts';

export interface DrawingCursor {
  editorState: EditorState;
  position: Signal<Cell>;
  stroke: Signal<{ tool: EditorTool; cells: Cell[] } | null>;
  /** The current document with the uncommitted `stroke` applied. */
  previewDocument: ReadonlySignal<EditorDocument>;
}

export function createDrawingCursor(editorState: EditorState): DrawingCursor {
  const stroke: DrawingCursor['stroke'] = signal(null);
  const previewDocument = computed(() => {
    const { level } = getCurrentDraftData(editorState);
    if (!stroke.value) return level;
    const { tool, cells } = stroke.value;
    return { ...level, map: applyStroke(level.map, tool, cells, editorState.symmetry.value) };
  });
  return { editorState, position: signal({ x: 0, y: 0 }), stroke, previewDocument };
}

function clampCellToMap({ editorState }: DrawingCursor, { x, y }: Cell): Cell {
  const { width, height } = getMapSize(getCurrentDraftData(editorState).level.map);
  const clampCoordinate = (value: number, length: number): number =>
    Math.max(0, Math.min(value, length - 1));
  return { x: clampCoordinate(x, width), y: clampCoordinate(y, height) };
}

/**
 * Returns `cursor.position` clamped to the map, which may have shrunk since `moveCursor` set it.
 */
export const getCursorCell = (cursor: DrawingCursor): Cell =>
  clampCellToMap(cursor, cursor.position.value);

export function moveCursor(cursor: DrawingCursor, target: Cell): void {
  const [from, to] = [getCursorCell(cursor), clampCellToMap(cursor, target)];
  if (isSameCell(from, to)) return;
  const stroke = cursor.stroke.value;
  cursor.position.value = to;
  if (stroke)
    cursor.stroke.value = { ...stroke, cells: [...stroke.cells, ...rasterizeLine(from, to)] };
}

export function beginStroke(
  cursor: DrawingCursor,
  tool: EditorTool = cursor.editorState.tool.value,
): void {
  cursor.stroke.value ??= { tool, cells: [getCursorCell(cursor)] };
}

export function commitStroke(cursor: DrawingCursor): void {
  const { map } = cursor.previewDocument.value;
  cursor.stroke.value = null;
  editDocument(cursor.editorState, { map });
}
