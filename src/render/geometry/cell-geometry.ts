// Bounds, membership and partitioning functions for sets of cells.
import type { Cell } from '../../sim/directions.ts';
import type { Board } from '../../sim/grid.ts';

export const isCellInBoardBounds = ({ width, height }: Board, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** Returns a constant-time membership test for `cells`. */
export function createCellMembershipPredicate(
  cells: readonly Cell[],
): (x: number, y: number) => boolean {
  const keys = new Set(cells.map(({ x, y }) => `${x},${y}`));
  return (x, y) => keys.has(`${x},${y}`);
}

/** Partitions `cells` into 2×2 squares at even coordinates, and 1×1 squares for the remainder. */
export function partitionCellsIntoSquares(
  cells: readonly Cell[],
): (Cell & { sideLength: number })[] {
  const hasCell = createCellMembershipPredicate(cells);
  return cells.flatMap(({ x, y }) => {
    const isInSquare = hasCell(x ^ 1, y) && hasCell(x, y ^ 1) && hasCell(x ^ 1, y ^ 1);
    if (!isInSquare) return [{ x, y, sideLength: 1 }];
    return x % 2 === 0 && y % 2 === 0 ? [{ x, y, sideLength: 2 }] : [];
  });
}
