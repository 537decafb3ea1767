import type { Cell } from '../../../sim/directions.ts';
import type { Theme } from '../../../theme/themes.ts';
import {
  fillPath,
  interpolateColor,
  drawWithTransform,
  fillOutlinedPath,
  fillEllipse,
  sampleNoise,
  strokePath,
  TAU,
  type CanvasContext,
} from '../drawing-primitives.ts';
import { partitionCellsIntoSquares } from '../../geometry/cell-geometry.ts';

/** Stone arrangements in the square [-1, 1]. Each stone is `[x, y, halfWidth, halfHeight]`. */
const STONE_LAYOUTS = [
  [[0, 0, 0.97, 0.95]],
  [
    [-0.04, -0.04, 0.94, 0.92],
    [0.66, 0.7, 0.31, 0.27],
  ],
  [
    [0.02, -0.42, 0.94, 0.54],
    [-0.03, 0.46, 0.94, 0.5],
  ],
  [
    [0.55, -0.4, 0.42, 0.56],
    [-0.3, -0.02, 0.68, 0.93],
    [0.52, 0.52, 0.45, 0.43],
  ],
  [
    [-0.45, -0.5, 0.52, 0.46],
    [0.46, -0.44, 0.5, 0.52],
    [0, 0.34, 0.96, 0.62],
  ],
];

const TUFT_PATHS = [-0.3, 0.35].map(
  (x) => `M${x} .97q0 -.14 -.1 -.2m.17 .2v-.28m.07 .28q0 -.14 .1 -.2`,
);

/** Returns SVG path data for a superellipse with rounded vertices, jittered by `seed`. */
function createStonePath(seed: number, halfWidth: number, halfHeight: number): string {
  const vertices = Array.from({ length: 10 }, (_, i) => {
    const angle = (TAU * (i + 0.5 * sampleNoise(seed, i))) / 10;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const radius = (0.94 + 0.08 * sampleNoise(i, seed)) / (cos ** 8 + sin ** 8) ** (1 / 8);
    return [radius * cos * halfWidth, radius * sin * halfHeight];
  });
  const formatInterpolatedPoint = (from: number[], to: number[]): string =>
    from.map((value, axis) => value + 0.28 * (to[axis] - value)).join(' ');
  const curves = vertices.map((vertex, i) => {
    const [previousVertex, nextVertex] = [vertices.at(i - 1)!, vertices[(i + 1) % vertices.length]];
    return `${formatInterpolatedPoint(vertex, previousVertex)}Q${vertex.join(' ')} ${formatInterpolatedPoint(vertex, nextVertex)}`;
  });
  return `M${curves.join('L')}Z`;
}

function drawStone(
  context: CanvasContext,
  theme: Theme,
  seed: number,
  halfWidth: number,
  halfHeight: number,
): void {
  const { board, style } = theme;
  const path = createStonePath(seed, halfWidth - 0.03, halfHeight - 0.03);
  if (style === 'plain') return fillOutlinedPath(context, board.rock, board.rockDark, path, 0.06);
  drawWithTransform(context, 0.04, 0.12, () => fillPath(context, board.shadow, path));
  fillOutlinedPath(
    context,
    interpolateColor(board.rock, board.rockDark, 0.5),
    board.rockDark,
    path,
    0.035,
  );
  context.clip(new Path2D(path));
  drawWithTransform(context, -0.05, -0.2, () => fillPath(context, board.rock, path));
  drawWithTransform(context, -0.18 * halfWidth, -0.36 * halfHeight, () =>
    fillPath(
      context,
      board.rockLight,
      createStonePath(seed + 1, 0.58 * halfWidth, 0.4 * halfHeight),
    ),
  );
  const crackPath = `M${0.9 * halfWidth} ${0.1 * halfHeight}l-.22 .03l-.1 .13l-.16 .02`;
  if (sampleNoise(seed, 5) < 0.6)
    strokePath(context, interpolateColor(board.rock, board.rockDark, 0.6), 0.04, crackPath);
  if (halfWidth < 0.5 || sampleNoise(seed, 6) < 0.55) return;
  for (let i = 0; i < 5; i++) {
    const [x, y] = [
      -halfWidth + 0.14 * i + 0.1,
      halfHeight - 0.42 + 0.07 * i + 0.16 * sampleNoise(seed, i, 7),
    ];
    fillEllipse(context, interpolateColor(board.hedgeLight, board.hedge, 0.3), x, y, 0.17);
  }
}

export function drawRocks(context: CanvasContext, theme: Theme, cells: readonly Cell[]): void {
  partitionCellsIntoSquares(cells).forEach(({ x, y, sideLength }, index) => {
    const stoneLayout =
      STONE_LAYOUTS[
        sideLength === 1
          ? 0
          : (index + cells[0].x + (cells[0].y >> 1) + STONE_LAYOUTS.length) % STONE_LAYOUTS.length
      ];
    const drawStones = (): void => {
      stoneLayout.forEach(([stoneX, stoneY, halfWidth, halfHeight], i) =>
        drawWithTransform(context, stoneX, stoneY, () =>
          drawStone(context, theme, x + 31 * y + 7 * i, halfWidth, halfHeight),
        ),
      );
      if (theme.style === 'soft')
        strokePath(context, theme.board.hedge, 0.05, TUFT_PATHS[index % 2]);
    };
    drawWithTransform(
      context,
      x + (sideLength - 1) / 2,
      y + (sideLength - 1) / 2,
      drawStones,
      sideLength / 2,
    );
  });
}
