// Generates a daily's map from `topHalf`, a layout's rows up to and including the middle row. The
// remaining rows are their 180° rotation, so the mirror snake has the same traversable cells as the
// player.
import { DX, DY } from '../sim/directions.ts';
import { HEAD_SYMBOLS } from '../sim/level.ts';
import { convertRandomToIndex, type Random } from '../sim/random.ts';

type CellMatrix = string[][];

const FREE_CELLS_BEHIND_START = 2;
const FREE_CELLS_AHEAD_OF_START = 5;

const flipMatrixHorizontally = (cells: CellMatrix): CellMatrix =>
  cells.map((row) => row.toReversed());
const transposeMatrix = (cells: CellMatrix): CellMatrix =>
  cells[0].map((_, x) => cells.map((row) => row[x]));
const expandSymmetricHalf = (topHalf: CellMatrix): CellMatrix => [
  ...topHalf,
  ...flipMatrixHorizontally(topHalf.slice(0, -1)).toReversed(),
];

/** With probability 1/2, duplicates a random row and its mirror row. Preserves connectivity. */
function duplicateRandomRowPair(cells: CellMatrix, random: Random): CellMatrix {
  const lastRowIndex = cells.length - 1;
  const selectedRowIndex = convertRandomToIndex(random(), lastRowIndex);
  if (selectedRowIndex >= lastRowIndex / 2) return cells;
  return cells.flatMap((row, y) =>
    y === selectedRowIndex || y === lastRowIndex - selectedRowIndex ? [row, row] : [row],
  );
}

/**
 * Whether a head at (`x`, `y`) has `FREE_CELLS_BEHIND_START` and `FREE_CELLS_AHEAD_OF_START` free
 * cells along `heading`. False on an edge line, and on the center line, where the snake would
 * collide with its mirror.
 */
function isValidStartPosition(cells: CellMatrix, x: number, y: number, heading: number): boolean {
  const [lineIndex, lineCount] = DX[heading] === 0 ? [x, cells[0].length] : [y, cells.length];
  if (lineIndex === 0 || lineIndex === lineCount - 1 || lineIndex === (lineCount - 1) / 2)
    return false;
  for (let i = -FREE_CELLS_BEHIND_START; i <= FREE_CELLS_AHEAD_OF_START; i++) {
    if (cells[y + i * DY[heading]]?.[x + i * DX[heading]] !== '.') return false;
  }
  return true;
}

export function generateDailyMap(topHalf: string[], random: Random): string[] {
  let cells = expandSymmetricHalf(topHalf.map((row) => row.split('')));
  cells = duplicateRandomRowPair(transposeMatrix(duplicateRandomRowPair(cells, random)), random);
  if (random() < 0.5) cells = transposeMatrix(cells);
  if (random() < 0.5) cells = flipMatrixHorizontally(cells);

  const starts = cells.flatMap((row, y) =>
    row.flatMap((_, x) => [0, 1, 2, 3].map((heading) => ({ x, y, heading }))),
  );
  const validStarts = starts.filter(({ x, y, heading }) =>
    isValidStartPosition(cells, x, y, heading),
  );
  const { x, y, heading } = validStarts[convertRandomToIndex(random(), validStarts.length)];
  return cells.with(y, cells[y].with(x, HEAD_SYMBOLS[heading])).map((row) => row.join(''));
}
