import type { Board } from '../../../sim/grid.ts';
import type { Theme } from '../../../theme/themes.ts';
import type { BoardLayout } from '../../layout.ts';
import {
  drawWithTransform,
  fillEllipse,
  sampleNoise,
  strokePath,
  TAU,
  type CanvasContext,
} from '../drawing-primitives.ts';

/** Below this `cellSizePx`, tufts and daisies are too small to recognize and are omitted. */
const MIN_DECORATED_CELL_SIZE_PX = 16;

export function drawDaisy(context: CanvasContext, petalColor: string, centerColor: string): void {
  for (let angle = 0; angle < TAU - 0.1; angle += TAU / 5)
    fillEllipse(context, petalColor, 0.055 * Math.sin(angle), -0.055 * Math.cos(angle), 0.04);
  fillEllipse(context, centerColor, 0, 0, 0.028);
}

/**
 * Draws a tuft or a daisy in cell (`x`, `y`) if its noise value is at most 0.24. Decorations are
 * small, low-contrast and off-center so that they are not mistaken for items.
 */
function drawCellDecoration(context: CanvasContext, theme: Theme, x: number, y: number): void {
  const noise = sampleNoise(x, y);
  if (noise > 0.24) return;
  const getDecorationOffset = (salt: number): number =>
    sampleNoise(x, y, salt) < 0.5 ? -0.23 : 0.23;
  const tuftPath = 'M-.07 .07Q-.08 0 -.13 -.04M0 .07V-.1M.07 .07Q.08 0 .13 -.05';
  drawWithTransform(context, x + getDecorationOffset(1), y + getDecorationOffset(2), () =>
    noise < 0.06
      ? drawDaisy(context, theme.board.flower, theme.board.grass)
      : strokePath(context, theme.board.grass, 0.04, tuftPath),
  );
}

function drawGridLines(context: CanvasContext, { board }: Theme, { width, height }: Board): void {
  context.fillStyle = board.grass;
  for (let x = 0; x <= width; x++) context.fillRect(x - 0.52, -2, 0.04, height + 3);
  for (let y = 0; y <= height; y++) context.fillRect(-2, y - 0.52, width + 3, 0.04);
}

export function drawCheckerboard(
  context: CanvasContext,
  theme: Theme,
  { board, cellSizePx, marginPx }: BoardLayout,
): void {
  const { width, height, wrap } = board;
  // `extent` covers the whole margin if `wrap` is set; otherwise 30% of it, ending under the wall.
  const extent = 0.5 + (marginPx / cellSizePx) * (wrap ? 1 : 0.3);
  context.save();
  context.beginPath();
  context.rect(-extent, -extent, width - 1 + 2 * extent, height - 1 + 2 * extent);
  context.clip();
  context.fillStyle = theme.board.lawn;
  context.fillRect(-2, -2, width + 3, height + 3);
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      context.fillStyle = theme.board.lawnAlt;
      if ((x + y) & 1) context.fillRect(x - 0.5, y - 0.5, 1, 1);
      if (theme.style === 'soft' && cellSizePx >= MIN_DECORATED_CELL_SIZE_PX)
        drawCellDecoration(context, theme, x, y);
    }
  }
  if (theme.style === 'plain') drawGridLines(context, theme, board);

  context.restore();
}
