// Computes the pixel geometry of a board on a canvas.
import type { Board } from '../sim/grid.ts';

/** All sizes are integer device pixels, so adjacent tiles have no seams. */
export interface BoardLayout {
  readonly board: Board;
  readonly cellSizePx: number;
  /** Width of the wall or wrap border around the cells; at most `cellSizePx`. */
  readonly marginPx: number;
  /** Pixels per unit for sprites with `hasMinimumSize`; at least `cellSizePx`. */
  readonly legibleCellSizePx: number;
  readonly width: number;
  readonly height: number;
}

type BoardSize = Omit<Board, 'wrap'>;

/**
 * Maximum canvas width and height. The ground is a single texture of the canvas's size, and some
 * GPUs support no larger texture.
 */
const MAX_TEXTURE_SIZE_PX = 4096;

/** Returns the nominal margin width in cells; it increases with the board size, up to 1. */
export const getMarginWidthInCells = ({ width, height }: BoardSize): number =>
  Math.min(0.34 + Math.max(width, height) / 50, 1);

export const getBoardAspectRatio = (board: BoardSize): number =>
  (board.width + 2 * getMarginWidthInCells(board)) /
  (board.height + 2 * getMarginWidthInCells(board));

export function computeBoardLayout(
  { width, height, wrap }: Board,
  availableWidthPx: number,
  availableHeightPx: number,
  marginCells = getMarginWidthInCells({ width, height }),
): BoardLayout {
  const [maxWidthPx, maxHeightPx] = [
    Math.min(availableWidthPx, MAX_TEXTURE_SIZE_PX),
    Math.min(availableHeightPx, MAX_TEXTURE_SIZE_PX),
  ];
  const exactCellSizePx = Math.min(
    maxWidthPx / (width + 2 * marginCells),
    maxHeightPx / (height + 2 * marginCells),
  );
  const cellSizePx = Math.max(Math.floor(exactCellSizePx), 1);
  // The margin absorbs the remainder from rounding `cellSizePx` down.
  const remainderPx =
    Math.min(maxWidthPx - width * cellSizePx, maxHeightPx - height * cellSizePx) / 2;
  const marginPx = marginCells && Math.max(Math.min(Math.floor(remainderPx), cellSizePx), 1);
  const shorterSidePx = Math.min(maxWidthPx, maxHeightPx);
  return {
    board: { width, height, wrap },
    cellSizePx,
    marginPx,
    legibleCellSizePx: Math.max(cellSizePx, Math.ceil(shorterSidePx / 18)),
    width: width * cellSizePx + 2 * marginPx,
    height: height * cellSizePx + 2 * marginPx,
  };
}

/** Converts a cell `coordinate` to canvas pixels. Integer coordinates are cell centers. */
export const convertCellCoordinateToPx = (
  { marginPx, cellSizePx }: BoardLayout,
  coordinate: number,
): number => marginPx + (coordinate + 0.5) * cellSizePx;
