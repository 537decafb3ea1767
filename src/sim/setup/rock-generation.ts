// Generates rocks that keep the board winnable: 2×2 blocks at even coordinates that leave the free
// blocks connected, so that a Hamiltonian cycle through the free blocks' cells exists.
import type { Cell } from '../directions.ts';
import { convertRandomToIndex, type Random } from '../random.ts';
import type { Rules } from '../rules.ts';

/** Offsets of the eight neighboring blocks, clockwise. Odd indices are the orthogonal neighbors. */
const NEIGHBOR_DX = [-1, 0, 1, 1, 1, 0, -1, -1];
const NEIGHBOR_DY = [-1, -1, -1, 0, 1, 1, 1, 0];

/**
 * Returns whether the free orthogonal neighbors of block (`x`, `y`) stay connected through its
 * eight neighbors, which preserves global connectivity. The test is O(1), so generation is linear
 * in the board area.
 */
function preservesLocalConnectivity(
  isBlockFree: (x: number, y: number) => boolean,
  x: number,
  y: number,
): boolean {
  const isNeighborFree = NEIGHBOR_DX.map((dx, i) => isBlockFree(x + dx, y + NEIGHBOR_DY[i]));
  const startsConnectedComponent = (neighborIndex: number): boolean =>
    isNeighborFree[neighborIndex] &&
    !(isNeighborFree[neighborIndex - 1] && isNeighborFree[(neighborIndex + 6) % 8]);
  return [1, 3, 5, 7].filter(startsConnectedComponent).length <= 1;
}

/** Returns the cells of the generated rocks. No rock overlaps `reservedCells`. */
export function generateRockCells(
  rules: Rules,
  reservedCells: readonly Cell[],
  random: Random,
): Cell[] {
  const columnCount = rules.width >> 1;
  const rowCount = rules.height >> 1;
  const reservedBlocks = new Set(
    reservedCells.map(({ x, y }) => (y >> 1) * rules.width + (x >> 1)),
  );
  const rockMask = new Uint8Array(columnCount * rowCount);
  const isBlockFree = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < columnCount && y < rowCount && rockMask[y * columnCount + x] === 0;

  // The last row and column of blocks stay free, so that the cycle can be extended to the extra row
  // or column of an odd-sized board.
  const candidates: number[] = [];
  for (let y = 0; y < rowCount - 1; y++) {
    for (let x = 0; x < columnCount - 1; x++) {
      const block = y * rules.width + x;
      if (!reservedBlocks.has(block)) candidates.push(block);
    }
  }

  const targetRockCount = Math.round((rules.width * rules.height * rules['obstacles.share']) / 4);
  const cells: Cell[] = [];
  for (
    let remainingCount = candidates.length;
    remainingCount > 0 && cells.length < targetRockCount * 4;
    remainingCount--
  ) {
    const index = convertRandomToIndex(random(), remainingCount);
    const x = candidates[index] % rules.width;
    const y = Math.floor(candidates[index] / rules.width);
    candidates[index] = candidates[remainingCount - 1];
    if (!preservesLocalConnectivity(isBlockFree, x, y)) continue;
    rockMask[y * columnCount + x] = 1;
    for (let i = 0; i < 4; i++) cells.push({ x: 2 * x + (i & 1), y: 2 * y + (i >> 1) });
  }
  return cells;
}
