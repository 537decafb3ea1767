// Draws hedges and the board's walls as overlapping bushes, with flower beds inside thick hedges.
// Each color layer is drawn for all bushes before the next, so the bushes merge into one shape.
import { DX, DY, type Cell } from '../../../sim/directions.ts';
import type { Theme } from '../../../theme/themes.ts';
import type { BoardLayout } from '../../layout.ts';
import {
  interpolateColor,
  drawWithTransform,
  fillEllipse,
  sampleNoise,
  TAU,
  type CanvasContext,
} from '../drawing-primitives.ts';
import { drawDaisy } from './checkerboard.ts';
import {
  createCellMembershipPredicate,
  isCellInBoardBounds,
} from '../../geometry/cell-geometry.ts';

interface Bush extends Cell {
  readonly radius: number;
}

/** Below this `cellSizePx`, bushes are drawn as plain discs, which is much faster. */
const MIN_DETAILED_CELL_SIZE_PX = 13;
/** Above this bush count, bushes are also drawn as plain discs. */
const MAX_DETAILED_BUSH_COUNT = 3000;
const FLOWER_BED_COLORS = ['#ff9ec4', '#fff3c4', '#c9a4fa', '#ffffff'];

function createWallBushes({ board: { width, height }, marginPx, cellSizePx }: BoardLayout): Bush[] {
  const radius = marginPx / cellSizePx / 2;
  const [minCoordinate, maxX, maxY] = [-0.5 - radius, width - 0.5 + radius, height - 0.5 + radius];
  const createEvenlySpacedCoordinates = (maxCoordinate: number): number[] => {
    const intervalCount = Math.ceil((maxCoordinate - minCoordinate) / (1.05 * radius));
    return Array.from(
      { length: intervalCount + 1 },
      (_, i) => minCoordinate + ((maxCoordinate - minCoordinate) * i) / intervalCount,
    );
  };
  return [
    ...createEvenlySpacedCoordinates(maxX).flatMap((x) =>
      [minCoordinate, maxY].map((y) => ({ x, y, radius })),
    ),
    ...createEvenlySpacedCoordinates(maxY).flatMap((y) =>
      [minCoordinate, maxX].map((x) => ({ x, y, radius })),
    ),
  ];
}

/** Creates one bush per cell, plus one at each junction with another hedge cell or the wall. */
function createCellBushes({ board, marginPx }: BoardLayout, cells: readonly Cell[]): Bush[] {
  const isHedgeCell = createCellMembershipPredicate(cells);
  const isWallCell = (x: number, y: number): boolean =>
    marginPx > 0 && !board.wrap && !isCellInBoardBounds(board, x, y);
  return cells.flatMap(({ x, y }) => {
    const bushes = [{ x, y, radius: 0.49 }];
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      if (isWallCell(x + dx, y + dy))
        bushes.push({ x: x + 0.3 * dx, y: y + 0.3 * dy, radius: 0.49 });
      else if (dx + dy > 0 && isHedgeCell(x + dx, y + dy))
        bushes.push({ x: x + dx / 2, y: y + dy / 2, radius: 0.49 });
    }
    if (isHedgeCell(x + 1, y) && isHedgeCell(x, y + 1) && isHedgeCell(x + 1, y + 1))
      bushes.push({ x: x + 0.5, y: y + 0.5, radius: 0.49 });
    return bushes;
  });
}

/** Fills a disc with 7 lobes around its edge; `radius` includes the lobes. */
function fillScallopedDisc(
  context: CanvasContext,
  color: string,
  { x, y }: Cell,
  radius: number,
): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, 0.7 * radius, 0, TAU);
  for (let i = 0; i < 7; i++) {
    const angle = TAU * (i / 7 + sampleNoise(x));
    const [lobeX, lobeY] = [
      x + 0.62 * radius * Math.cos(angle),
      y + 0.62 * radius * Math.sin(angle),
    ];
    context.moveTo(lobeX, lobeY);
    context.arc(lobeX, lobeY, 0.38 * radius, 0, TAU);
  }
  context.fill();
}

function drawLeavesAndFlower(
  context: CanvasContext,
  { board, isNight }: Theme,
  { x, y, radius }: Bush,
): void {
  for (let i = 0; i < 5; i++) {
    const angle = TAU * (i / 5 + sampleNoise(x, y));
    const distance = radius * (0.25 + 0.4 * sampleNoise(x, y, i));
    const [dx, dy] = [distance * Math.cos(angle), distance * Math.sin(angle)];
    // `brightness` increases toward the top of the bush (negative `dy`).
    const brightness = Math.min(Math.max(0.5 - (0.9 * dy) / radius, 0.12), 1);
    const color = interpolateColor(board.hedge, board.hedgeLight, brightness);
    fillEllipse(
      context,
      color,
      x + dx,
      y + dy - 0.12 * radius,
      0.24 * radius,
      0.13 * radius,
      angle + 0.6,
    );
  }
  if (!isNight && sampleNoise(y, x, 9) < 0.07)
    fillEllipse(context, board.flower, x, y, 0.11 * radius);
}

const fillDisc: typeof fillScallopedDisc = (context, color, { x, y }, radius) =>
  fillEllipse(context, color, x, y, radius);

export function drawBushes(
  context: CanvasContext,
  theme: Theme,
  bushes: Bush[],
  isDetailed = true,
): void {
  const { board, style } = theme;
  const fillShape = isDetailed ? fillScallopedDisc : fillDisc;
  if (style === 'plain') {
    for (const bush of bushes) fillShape(context, board.hedgeDark, bush, bush.radius);
    for (const bush of bushes) fillShape(context, board.hedge, bush, 0.84 * bush.radius);
    return;
  }
  for (const bush of bushes) fillShape(context, board.hedgeDark, bush, 1.02 * bush.radius);
  for (const { x, y, radius } of theme.isNight ? bushes : [])
    fillShape(context, board.hedgeLight, { x, y: y - 0.16 * radius }, 0.86 * radius);
  for (const { x, y, radius } of bushes)
    fillShape(
      context,
      board.hedge,
      { x, y: y - (theme.isNight ? 0.02 : 0.13) * radius },
      0.8 * radius,
    );
  if (isDetailed) for (const bush of bushes) drawLeavesAndFlower(context, theme, bush);
}

/** Draws three daisies on each of `cells` whose in-bounds orthogonal neighbors are all hedges. */
function drawFlowerBeds(
  context: CanvasContext,
  theme: Theme,
  { board }: BoardLayout,
  cells: readonly Cell[],
): void {
  const isHedgeCell = createCellMembershipPredicate(cells);
  const isFloorCell = (x: number, y: number): boolean =>
    !isHedgeCell(x, y) && isCellInBoardBounds(board, x, y);
  for (const { x, y } of cells) {
    if (DX.some((dx, direction) => isFloorCell(x + dx, y + DY[direction]))) continue;
    const color =
      FLOWER_BED_COLORS[Math.floor(FLOWER_BED_COLORS.length * sampleNoise(x >> 1, y >> 1))];
    const petalColor = theme.isNight ? interpolateColor(color, theme.board.lawn, 0.5) : color;
    for (let i = 0; i < 3; i++) {
      const angle = TAU * (i / 3 + sampleNoise(x, y));
      const [flowerX, flowerY] = [x + 0.28 * Math.cos(angle), y + 0.28 * Math.sin(angle)];
      drawWithTransform(
        context,
        flowerX,
        flowerY,
        () => drawDaisy(context, petalColor, '#f0a018'),
        1.1 + 0.6 * sampleNoise(y, x, i),
      );
    }
  }
}

export function drawHedgesAndWalls(
  context: CanvasContext,
  theme: Theme,
  layout: BoardLayout,
  cells: readonly Cell[],
): void {
  const hasWalls = !layout.board.wrap && layout.marginPx > 0;
  const bushes = [
    ...(hasWalls ? createWallBushes(layout) : []),
    ...createCellBushes(layout, cells),
  ];
  // A single path keeps overlapping shadows at uniform opacity; `source-atop` restricts them to
  // pixels that are already drawn.
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = theme.board.shadow;
  context.beginPath();
  for (const { x, y, radius } of bushes) {
    context.moveTo(x, y);
    context.arc(x + 0.04, y + 0.13, radius, 0, TAU);
  }
  context.fill();
  context.globalCompositeOperation = 'source-over';
  const isDetailed =
    layout.cellSizePx >= MIN_DETAILED_CELL_SIZE_PX && bushes.length <= MAX_DETAILED_BUSH_COUNT;
  drawBushes(context, theme, bushes, isDetailed);
  if (theme.style === 'soft') drawFlowerBeds(context, theme, layout, cells);
}
