// SVG overlay on the map, in cell units: spawn-blocked cells, symmetry axes, cursor and error.
import type { JSX } from 'preact';
import type { Cell } from '../../../sim/directions.ts';
import { getMapSize } from '../model/map-rows.ts';
import { getCursorCell, type DrawingCursor } from '../model/drawing-cursor.ts';
import type { DocumentError } from '../model/editor-document.ts';
import { getSymmetricCells, type Symmetry } from '../model/symmetry.ts';

export interface MapGuidesProps {
  cursor: DrawingCursor;
  documentError: DocumentError | null;
  spawnBlockedCells: readonly Cell[];
}

const buildCellsPath = (cells: readonly Cell[], shapePath: string): string =>
  cells.map(({ x, y }) => `M${x} ${y}${shapePath}`).join('');

const SQUARE_PATH = 'h1v1h-1z';
const CROSS_PATH = 'm.35 .35l.3 .3m0-.3l-.3 .3';

function buildSymmetryAxesPath(symmetry: Symmetry, width: number, height: number): string {
  const [verticalAxis, horizontalAxis] = [`M${width / 2} 0V${height}`, `M0 ${height / 2}H${width}`];
  const pivot = `M${width / 2 - 0.3} ${height / 2}a.3 .3 0 1 0 0-.001`;
  return {
    none: '',
    horizontal: verticalAxis,
    vertical: horizontalAxis,
    bothAxes: verticalAxis + horizontalAxis,
    rotational: pivot,
  }[symmetry];
}

export function MapGuides({
  cursor,
  documentError,
  spawnBlockedCells,
}: MapGuidesProps): JSX.Element {
  const { map } = cursor.previewDocument.value;
  const symmetry = cursor.editorState.symmetry.value;
  const { width, height } = getMapSize(map);
  const [cursorCell, ...mirroredCells] = getSymmetricCells(map, symmetry, getCursorCell(cursor));
  const renderOutlinedPath = (className: string, pathData: string): JSX.Element => (
    <g class={className}>
      <path class="path-outline" d={pathData} />
      <path d={pathData} />
    </g>
  );
  return (
    <svg class="map-guides" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="spawn-blocked" d={buildCellsPath(spawnBlockedCells, SQUARE_PATH)} />
      <path class="spawn-blocked-cross" d={buildCellsPath(spawnBlockedCells, CROSS_PATH)} />
      <path class="axes" d={buildSymmetryAxesPath(symmetry, width, height)} />
      {renderOutlinedPath('cursor mirrored', buildCellsPath(mirroredCells, SQUARE_PATH))}
      {renderOutlinedPath('cursor', buildCellsPath([cursorCell], SQUARE_PATH))}
      {documentError?.cell &&
        renderOutlinedPath(
          'error-marker',
          buildCellsPath([documentError.cell], 'm-.3 .5a.8 .8 0 1 0 0-.001'),
        )}
    </svg>
  );
}
