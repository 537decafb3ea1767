// Draws the static background: checkerboard, rocks, hedges and walls. `RasterCache` caches it.
import type { Cell } from '../../../sim/directions.ts';
import type { Theme } from '../../../theme/themes.ts';
import { concatWrappedCopies } from '../../display-list/display-list.ts';
import { convertCellCoordinateToPx, type BoardLayout } from '../../layout.ts';
import { drawWithTransform, type CanvasContext } from '../drawing-primitives.ts';
import { drawDotMatrixGround } from './dot-matrix-ground.ts';
import { drawHedgesAndWalls } from './hedge-and-wall-drawing.ts';
import { drawCheckerboard } from './checkerboard.ts';
import { drawRocks } from './rock-drawing.ts';

export interface GroundCells {
  readonly hedges: readonly Cell[];
  readonly rocks: readonly Cell[];
}

export function drawGround(
  context: CanvasContext,
  theme: Theme,
  layout: BoardLayout,
  { hedges, rocks }: GroundCells,
): void {
  const ground = {
    hedges: concatWrappedCopies({ layout }, [...hedges]),
    rocks: concatWrappedCopies({ layout }, [...rocks]),
  };
  if (theme.style === 'dots') return drawDotMatrixGround(context, theme, layout, ground);
  const originPx = convertCellCoordinateToPx(layout, 0);
  const drawGroundLayers = (): void => {
    drawCheckerboard(context, theme, layout);
    drawRocks(context, theme, ground.rocks);
    drawHedgesAndWalls(context, theme, layout, ground.hedges);
  };
  drawWithTransform(context, originPx, originPx, drawGroundLayers, layout.cellSizePx);
}
