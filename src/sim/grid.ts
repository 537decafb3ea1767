// The board topology and the spatial index from cells to entities. The board is padded with a
// one-cell border. A border cell is occupied by a wall or, with `wrap`, linked to the opposite
// border.
import type { Cell, DirectionId } from './directions.ts';
import { NULL_ENTITY, type Entity } from './ecs.ts';

/** A cell's row-major index in the padded grid. */
export type CellId = number;

/** Sentinel for "no cell": the top-left border corner, which no move can reach. */
export const NULL_CELL: CellId = 0;

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
}

export interface Grid extends Board {
  /** The `CellId` offset to the adjacent cell, indexed by `DirectionId`. */
  readonly neighborOffsets: readonly number[];
  readonly occupants: Uint16Array;
  /** For a portal or a wrapping border cell, its paired cell; otherwise `NULL_CELL`. */
  readonly links: Uint16Array;
  /** 1 where nothing may spawn: the border, and cells set by `markSpawnBlockedCells`. */
  readonly spawnBlocked: Uint8Array;
  /** Unoccupied board cells per `BLOCK_SIZE` cell ids, so `findFreeCells` can skip full blocks. */
  readonly freeCountByBlock: number[];
  /** Whether a twin snake repeats every move, reflected through the board's center. */
  isMirrored: boolean;
}

const BLOCK_BITS = 6;
const BLOCK_SIZE = 1 << BLOCK_BITS;

export const getCellId = ({ width }: Board, x: number, y: number): CellId =>
  (y + 1) * (width + 2) + x + 1;

export const getCellX = ({ width }: Board, cell: CellId): number => (cell % (width + 2)) - 1;
export const getCellY = ({ width }: Board, cell: CellId): number => ((cell / (width + 2)) | 0) - 1;

export const getCellCoordinates = (board: Board, cell: CellId): Cell => ({
  x: getCellX(board, cell),
  y: getCellY(board, cell),
});

export function isCellOnBoard(board: Board, cell: CellId): boolean {
  const x = getCellX(board, cell);
  const y = getCellY(board, cell);
  return x >= 0 && y >= 0 && x < board.width && y < board.height;
}

/** Returns |dx| + |dy| between `a` and `b`, ignoring wrap and portals. */
export const getManhattanDistance = (board: Board, a: CellId, b: CellId): number =>
  Math.abs(getCellX(board, a) - getCellX(board, b)) +
  Math.abs(getCellY(board, a) - getCellY(board, b));

/** Returns the point reflection of `cell` through the board's center. */
export const getReflectedCell = (grid: Grid, cell: CellId): CellId =>
  grid.occupants.length - 1 - cell;

/** Returns the 3×3 block centered on `cell`. Ignores links, so it can include border cells. */
export function getNeighborhoodCells({ width }: Board, cell: CellId): CellId[] {
  const above = cell - width - 2;
  const below = cell + width + 2;
  return [above - 1, above, above + 1, cell - 1, cell, cell + 1, below - 1, below, below + 1];
}

/** Returns the border cells on `side`, excluding corners, in ascending order. */
export function getBorderCells(board: Board, side: DirectionId): CellId[] {
  const { width, height } = board;
  const cells: CellId[] = [];
  if (side % 2 === 0)
    for (let x = 0; x < width; x++) cells.push(getCellId(board, x, side ? height : -1));
  else for (let y = 0; y < height; y++) cells.push(getCellId(board, side === 1 ? width : -1, y));
  return cells;
}

/** Links `a` and `b`: a move into either continues to the cell after the other. */
export function linkCells({ links }: Grid, a: CellId, b: CellId): void {
  links[a] = b;
  links[b] = a;
}

export function createGrid({ width, height, wrap }: Board): Grid {
  const cellCount = (width + 2) * (height + 2);
  const grid: Grid = {
    width,
    height,
    wrap,
    neighborOffsets: [-(width + 2), 1, width + 2, -1],
    occupants: new Uint16Array(cellCount),
    links: new Uint16Array(cellCount),
    spawnBlocked: new Uint8Array(cellCount).fill(1),
    freeCountByBlock: Array<number>(Math.ceil(cellCount / BLOCK_SIZE)).fill(0),
    isMirrored: false,
  };
  for (let y = 0; y < height; y++) {
    for (let cell = getCellId(grid, 0, y); cell < getCellId(grid, width, y); cell++) {
      grid.spawnBlocked[cell] = 0;
      grid.freeCountByBlock[cell >> BLOCK_BITS]++;
    }
  }
  for (const side of wrap ? [0, 1] : []) {
    const oppositeBorderCells = getBorderCells(grid, side + 2);
    getBorderCells(grid, side).forEach((cell, i) => linkCells(grid, cell, oppositeBorderCells[i]));
  }
  return grid;
}

/**
 * Returns the cell one move from `cell` along `heading`, following wrap and portal links. The
 * result can be a wall cell.
 */
export function getNextCell(
  { neighborOffsets, links }: Grid,
  cell: CellId,
  heading: DirectionId,
): CellId {
  const offset = neighborOffsets[heading];
  let next = cell + offset;
  // Stop at a link back to `cell`: a portal that faces its other endpoint would loop forever.
  while (links[next] !== NULL_CELL && links[next] !== cell) next = links[next] + offset;
  return next;
}

export const getOccupant = (grid: Grid, cell: CellId): Entity => grid.occupants[cell];

export function occupyCell(
  { occupants, freeCountByBlock }: Grid,
  cell: CellId,
  entity: Entity,
): void {
  if (occupants[cell] === NULL_ENTITY) freeCountByBlock[cell >> BLOCK_BITS]--;
  occupants[cell] = entity;
}

/**
 * Clears `cell` only if `entity` is still its occupant: another entity may already have entered
 * `cell` in the same move.
 */
export function vacateCell(
  { occupants, freeCountByBlock }: Grid,
  cell: CellId,
  entity: Entity,
): void {
  if (occupants[cell] !== entity) return;
  occupants[cell] = NULL_ENTITY;
  freeCountByBlock[cell >> BLOCK_BITS]++;
}

/**
 * Returns up to `maxCount` cells, in row-major order, that are unoccupied, are not `spawnBlocked`
 * and satisfy `isCellEligible`.
 */
export function findFreeCells(
  grid: Grid,
  isCellEligible: (cell: CellId) => boolean,
  maxCount = Infinity,
): CellId[] {
  const { occupants, spawnBlocked, freeCountByBlock } = grid;
  const cells: CellId[] = [];
  for (let cell = 0; cell < occupants.length && cells.length < maxCount; cell++) {
    if (freeCountByBlock[cell >> BLOCK_BITS] === 0) cell += BLOCK_SIZE - 1;
    else if (occupants[cell] === NULL_ENTITY && !spawnBlocked[cell] && isCellEligible(cell))
      cells.push(cell);
  }
  return cells;
}
