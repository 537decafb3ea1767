// Tiles for the margin of a wrapping board, which shows the opposite side: a translucent shade and
// a mask that gives the canvas a scalloped edge.
//
// Each tile covers one cell just outside the board. (`normalX`, `normalY`) is that cell's outward
// direction; each component is -1, 0 or 1.
import type { TileInstance } from '../../display-list/display-list.ts';
import type { BoardLayout } from '../../layout.ts';
import { memoizeSprite } from '../sprite-definition.ts';
import { interpolateColor, strokePath, TAU } from '../drawing-primitives.ts';

const getBorderShadeSprite = memoizeSprite(
  (normalX: number, normalY: number, marginCells: number, hasArrow: boolean) => ({
    draw(context, { board, style }) {
      const color =
        style === 'soft' ? interpolateColor(board.lawnAlt, board.hedge, 0.3) : board.lawn;
      context.fillStyle = `${color}8c`;
      context.fillRect(-1, -1, 2, 2);
      if (!hasArrow) return;
      context.rotate(Math.atan2(normalY, normalX));
      const arrowColor = style === 'soft' ? board.flower : `${board.foreground}80`;
      strokePath(context, arrowColor, 0.07, `M${0.42 * marginCells - 0.57} -.14l.14 .14l-.14 .14`);
    },
  }),
);

/** Eraser tile that clears the cell outside a scalloped edge `marginCells` from the board. */
const getBorderMaskSprite = memoizeSprite(
  (normalX: number, normalY: number, marginCells: number) => ({
    isEraser: true,
    draw(context) {
      const radius = Math.min(1 / 6, marginCells / 2);
      context.fillRect(-1, -1, 2, 2);
      context.globalCompositeOperation = 'destination-out';
      context.beginPath();
      if (normalX && normalY)
        context.arc(-normalX / 2, -normalY / 2, marginCells - radius / 3, 0, TAU);
      else {
        context.rotate(Math.atan2(normalY, normalX));
        context.rect(-1, -1, 0.5 + marginCells - radius / 2, 2);
        for (const y of [-1 / 3, 0, 1 / 3]) {
          context.moveTo(marginCells - 0.5, y);
          context.arc(marginCells - 0.5 - 1.2 * radius, y, 1.2 * radius, 0, TAU);
        }
      }
      context.fill();
    },
  }),
);

export type WrapBorderTiles = Record<'shade' | 'mask', TileInstance[]>;

export function createWrapBorderTiles({
  board: { width, height },
  marginPx,
  cellSizePx,
}: BoardLayout): WrapBorderTiles {
  const marginCells = marginPx / cellSizePx;
  const getOutwardNormal = (coordinate: number, size: number): number =>
    coordinate < 0 ? -1 : Number(coordinate === size);
  const borderTiles: WrapBorderTiles = { shade: [], mask: [] };
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x += getOutwardNormal(y, height) ? 1 : width + 1) {
      const [normalX, normalY] = [getOutwardNormal(x, width), getOutwardNormal(y, height)];
      const hasArrow = !(normalX && normalY) && (normalX ? y : x) % 2 === 0;
      borderTiles.shade.push({
        definition: getBorderShadeSprite(normalX, normalY, marginCells, hasArrow),
        x,
        y,
      });
      borderTiles.mask.push({
        definition: getBorderMaskSprite(normalX, normalY, marginCells),
        x,
        y,
      });
    }
  }
  return borderTiles;
}
