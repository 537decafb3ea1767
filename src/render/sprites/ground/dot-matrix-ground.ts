// The ground in the dot-matrix (LCD) style: a grid of off dots, with walls and obstacles as on
// dots.
import type { Cell } from '../../../sim/directions.ts';
import type { Theme } from '../../../theme/themes.ts';
import type { BoardLayout } from '../../layout.ts';
import { createCanvasContext } from '../sprite-definition.ts';
import { drawWithTransform, type CanvasContext } from '../drawing-primitives.ts';
import { parseDotRows, DOTS_PER_CELL, fillDot, drawDotRows, rotateDotRows } from '../dot-matrix.ts';
import type { GroundCells } from './ground-drawing.ts';
import {
  createCellMembershipPredicate,
  partitionCellsIntoSquares,
} from '../../geometry/cell-geometry.ts';

const LARGE_ROCK_DOT_ROWS = parseDotRows(
  '              /   ########   /  ##....####  / ##..######## / #..######### / #.########## / ############ / #########.## / ########.### / #######.#### / ############ / ############ /  ##########  /              ',
);
const SMALL_ROCK_DOT_ROWS = parseDotRows('       /  ###  / #..## / #.### / ##### / ##### /       ');

/** Creates a repeating 2×2-cell pattern of off dots, in two colors so that cells are distinct. */
function createOffDotPattern(
  context: CanvasContext,
  { board }: Theme,
  cellSizePx: number,
): CanvasPattern {
  const patternContext = createCanvasContext(2 * cellSizePx, 2 * cellSizePx);
  patternContext.fillStyle = board.background;
  patternContext.fillRect(0, 0, 2 * cellSizePx, 2 * cellSizePx);
  for (let row = 0; row < 2 * DOTS_PER_CELL; row++) {
    for (let column = 0; column < 2 * DOTS_PER_CELL; column++) {
      patternContext.fillStyle =
        row < DOTS_PER_CELL === column < DOTS_PER_CELL ? board.lawn : board.lawnAlt;
      fillDot(patternContext, cellSizePx, column, row);
    }
  }
  return context.createPattern(patternContext.canvas, 'repeat')!;
}

/** Draws the wall in the margin, with a one-dot gap from the cells if `marginPx` allows it. */
function drawDotMatrixWall(
  context: CanvasContext,
  { board, cellSizePx, marginPx }: BoardLayout,
): void {
  const [right, bottom] = [board.width * DOTS_PER_CELL - 1, board.height * DOTS_PER_CELL - 1];
  const maxOffset = Math.min(Math.floor((marginPx * DOTS_PER_CELL) / cellSizePx), 3);
  for (let offset = Math.min(maxOffset, 2); offset <= maxOffset; offset++) {
    for (let x = -offset; x <= right + offset; x++)
      for (const y of [-offset, bottom + offset]) fillDot(context, cellSizePx, x, y);
    for (let y = -offset; y <= bottom + offset; y++)
      for (const x of [-offset, right + offset]) fillDot(context, cellSizePx, x, y);
  }
}

/** Draws `hedges` as a solid outline with a dithered fill, inset one dot from non-hedge cells. */
function drawDotMatrixHedges(
  context: CanvasContext,
  cellSizePx: number,
  hedges: readonly Cell[],
): void {
  const isHedgeCell = createCellMembershipPredicate(hedges);
  for (const { x, y } of hedges) {
    for (let i = 0; i < DOTS_PER_CELL * DOTS_PER_CELL; i++) {
      const [column, row] = [i % DOTS_PER_CELL, Math.floor(i / DOTS_PER_CELL)];
      const isInteriorDot = (inset: number): boolean => {
        const [dx, dy] = [column, row].map(
          (dotIndex) => Number(dotIndex >= DOTS_PER_CELL - inset) - Number(dotIndex < inset),
        );
        return isHedgeCell(x + dx, y) && isHedgeCell(x, y + dy) && isHedgeCell(x + dx, y + dy);
      };
      if (isInteriorDot(1) && (!isInteriorDot(2) || (x + y + i) % 2 === 0))
        fillDot(context, cellSizePx, x * DOTS_PER_CELL + column, y * DOTS_PER_CELL + row);
    }
  }
}

export function drawDotMatrixGround(
  context: CanvasContext,
  theme: Theme,
  layout: BoardLayout,
  ground: GroundCells,
): void {
  const { cellSizePx, marginPx, width, height, board } = layout;
  drawWithTransform(context, marginPx, marginPx, () => {
    context.fillStyle = createOffDotPattern(context, theme, cellSizePx);
    context.fillRect(-marginPx, -marginPx, width, height);
    context.fillStyle = theme.board.foreground;
    if (!board.wrap && marginPx > 0) drawDotMatrixWall(context, layout);
    drawDotMatrixHedges(context, cellSizePx, ground.hedges);
    partitionCellsIntoSquares(ground.rocks).forEach(({ x, y, sideLength }, i) => {
      const rows = rotateDotRows(
        sideLength === 2 ? LARGE_ROCK_DOT_ROWS : SMALL_ROCK_DOT_ROWS,
        i % 2,
      );
      drawWithTransform(context, x * cellSizePx, y * cellSizePx, () =>
        drawDotRows(context, theme, cellSizePx, rows),
      );
    });
  });
}
