// The board as an adjacency table that encodes wrap, portals and the mirror twist, so the searches
// need no special cases for them.
import { getOppositeHeading, type DirectionId } from '../../sim/directions.ts';
import {
  isCellOnBoard,
  getNextCell,
  NULL_CELL,
  getReflectedCell,
  type CellId,
  type Grid,
} from '../../sim/grid.ts';
import type { World } from '../../sim/world.ts';

export const NULL_INDEX = -1;
/** Sentinel for an impassable neighbor. Cell 0 is in the grid's border, so it is never free. */
export const WALL_CELL: CellId = 0;

/** Canonical cells for the head to enter, in order, excluding the head's current cell. */
export type Route = CellId[];

/** Board topology, constant for a run. */
export interface BoardGraph {
  readonly grid: Grid;
  /**
   * Maps each cell to itself, or to `WALL_CELL` for a border cell, a portal or the mirror's center.
   * With the mirror twist, two reflected cells are entered and vacated together, so both map to the
   * lower id and the two snakes are modeled as one.
   */
  readonly canonicalCells: Int32Array;
  /** Canonical neighbor at index `4 * cell + heading`, or `WALL_CELL`. */
  readonly neighbors: Int32Array;
  /** 1 if entering the tail's cell on the move that vacates it can be fatal, otherwise 0. */
  readonly tailDelay: number;
}

export function buildBoardGraph({ grid, rules }: World): BoardGraph {
  const canonicalCells = new Int32Array(grid.occupants.length).map((_, cell) => {
    // A head never occupies a portal cell, and `getNextCell` has no valid result from a portal that
    // faces its other endpoint.
    if (!isCellOnBoard(grid, cell) || grid.links[cell] !== NULL_CELL) return WALL_CELL;
    if (!grid.isMirrored) return cell;
    const mirroredCell = getReflectedCell(grid, cell);
    // The two snakes would collide on the center cell.
    return mirroredCell === cell ? WALL_CELL : Math.min(cell, mirroredCell);
  });
  const neighbors = new Int32Array(4 * canonicalCells.length).map((_, neighborIndex) => {
    const from = neighborIndex >> 2;
    if (canonicalCells[from] === WALL_CELL) return WALL_CELL;
    const to = getNextCell(grid, from, neighborIndex & 3);
    const collidesWithMirror = to !== from && canonicalCells[to] === canonicalCells[from];
    return collidesWithMirror ? WALL_CELL : canonicalCells[to];
  });
  // With the mirror twist, the longer snake's tail does not advance when that snake eats, and a
  // canonical apple cell does not identify which snake eats.
  const tailDelay = Number(rules.tail === 'solid' || grid.isMirrored);
  return { grid, canonicalCells, neighbors, tailDelay };
}

/** Returns the non-reversing heading from `from` to `to`, or `currentHeading` if there is none. */
export function findHeadingToCell(
  graph: BoardGraph,
  from: CellId,
  to: CellId,
  currentHeading: DirectionId,
): DirectionId {
  const isHeadingToTarget = (heading: DirectionId): boolean =>
    heading !== getOppositeHeading(currentHeading) && graph.neighbors[4 * from + heading] === to;
  return [currentHeading, 0, 1, 2, 3].find(isHeadingToTarget) ?? currentHeading;
}
