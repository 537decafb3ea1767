// The lane graph: a directed subgraph of the grid in which each cell has at most two outgoing
// edges.
//
// `BLOCK_EXIT` edges form a loop around the cell's 2×2 block. `GAP_EXIT` edges cross into an
// adjacent block and form a loop around a gap: a point where four blocks meet, a group of rocks, or
// the wall. Each cell is on one loop of each kind, and each edge stays on one and changes the
// other.
import { getCellId, getCellX, getCellY, type CellId, type Grid } from '../../sim/grid.ts';
import type { SearchState } from '../model/search-state.ts';
import { NULL_INDEX } from '../model/board-graph.ts';

export const BLOCK_EXIT = 0;
export const GAP_EXIT = 1;

/** Properties shared by both lane orientations. */
interface LaneGeometry {
  readonly grid: Grid;
  /**
   * Whether lanes wrap horizontally. They never wrap vertically, because the Hamiltonian cycle
   * construction requires a planar graph.
   */
  readonly wraps: boolean;
  readonly cellCount: number;
  /** Number of cells in the lane graph, which is the length of its Hamiltonian cycles. */
  readonly cycleLength: number;
  /** Neighbor at index `4 * cell + heading`, or `cell` itself if there is none in the graph. */
  readonly laneNeighbors: Int32Array;
  /** The corner excluded from the cycle on an odd × odd board, or `NULL_INDEX`. */
  readonly skippedCorner: CellId;
  /** The cell diagonal to `skippedCorner`, or `NULL_INDEX`. A route can visit either of the two. */
  readonly cornerDiagonal: CellId;
}

/** The arrays declared here are indexed by edge id, `2 * cell + exit`. */
export interface LaneGraph extends LaneGeometry {
  /** Target cell of the edge, or `NULL_INDEX` if the edge does not exist. */
  readonly edgeTargets: Int32Array;
  /** Id of the cell's block loop (`BLOCK_EXIT`) or gap loop (`GAP_EXIT`). */
  readonly loopIds: Int32Array;
  readonly loopCount: number;
  /** Id of the loop that the edge enters. */
  readonly targetLoopIds: Int32Array;
  /** Predecessor of the edge's target cell on the loop that the edge enters. */
  readonly targetPredecessors: Int32Array;
}

/**
 * Returns each block's cells, clockwise. If `width` or `height` is odd, the last column or row
 * joins the adjacent blocks. If both are, the bottom-right cell is in no block.
 */
function partitionGridIntoBlocks(grid: Grid): CellId[][] {
  const { width, height } = grid;
  const blocks: CellId[][] = [];
  for (let y = 0; y + 1 < height; y += 2) {
    for (let x = 0; x + 1 < width; x += 2) {
      const [topLeft, bottomLeft, extraRowLeft] = [y, y + 1, y + 2].map((row) =>
        getCellId(grid, x, row),
      );
      const extraColumnCells = x + 3 === width ? [topLeft + 2, bottomLeft + 2] : [];
      const extraRowCells = y + 3 === height ? [extraRowLeft + 1, extraRowLeft] : [];
      blocks.push([
        topLeft,
        topLeft + 1,
        ...extraColumnCells,
        bottomLeft + 1,
        ...extraRowCells,
        bottomLeft,
      ]);
    }
  }
  return blocks;
}

/**
 * Derives the `GAP_EXIT` successors from `blockSuccessors` by swapping the targets of the two
 * antiparallel edges along each border between blocks.
 */
function computeGapSuccessors(grid: Grid, blockSuccessors: Int32Array, wraps: boolean): Int32Array {
  const { width, height } = grid;
  const gapSuccessors = blockSuccessors.slice();
  const swapSuccessors = (a: CellId, b: CellId): void => {
    if (blockSuccessors[a] !== NULL_INDEX && blockSuccessors[b] !== NULL_INDEX)
      [gapSuccessors[a], gapSuccessors[b]] = [blockSuccessors[b], blockSuccessors[a]];
  };
  for (let y = 0; y + 1 < height; y += 2) {
    for (let x = 0; x + 1 < width; x += 2) {
      const leftX = (x + width - 1) % width;
      if (x > 0 || wraps) swapSuccessors(getCellId(grid, leftX, y), getCellId(grid, x, y + 1));
      if (y > 0) swapSuccessors(getCellId(grid, x + 1, y - 1), getCellId(grid, x, y));
    }
  }
  return gapSuccessors;
}

function invertPermutation(successors: Int32Array): Int32Array {
  const predecessors = new Int32Array(successors.length).fill(NULL_INDEX);
  for (const [cell, to] of successors.entries()) if (to !== NULL_INDEX) predecessors[to] = cell;
  return predecessors;
}

function isGraphConnected(blockSuccessors: Int32Array, gapSuccessors: Int32Array): boolean {
  const cells = blockSuccessors.filter((cell) => cell !== NULL_INDEX);
  const visited = new Set(cells.subarray(0, 1));
  for (const cell of visited) visited.add(blockSuccessors[cell]).add(gapSuccessors[cell]);
  return cells.length > 0 && visited.size === cells.length;
}

function createLaneGraph(successors: readonly Int32Array[], geometry: LaneGeometry): LaneGraph {
  const edgeCount = 2 * successors[BLOCK_EXIT].length;
  const [edgeTargets, loopIds, targetLoopIds, targetPredecessors] = [0, 0, 0, 0].map(() =>
    new Int32Array(edgeCount).fill(NULL_INDEX),
  );
  let loopCount = 0;
  for (let edge = 0; edge < edgeCount; edge++) {
    const exit = edge & 1;
    if (successors[exit][edge >> 1] === NULL_INDEX || loopIds[edge] !== NULL_INDEX) continue;
    for (
      let cell = edge >> 1;
      loopIds[2 * cell + exit] === NULL_INDEX;
      cell = successors[exit][cell]
    ) {
      loopIds[2 * cell + exit] = loopCount;
    }
    loopCount++;
  }
  const predecessors = successors.map(invertPermutation);
  for (let edge = 0; edge < edgeCount; edge++) {
    const exit = edge & 1;
    const to = successors[exit][edge >> 1];
    if (to === NULL_INDEX || (exit === GAP_EXIT && to === successors[BLOCK_EXIT][edge >> 1]))
      continue;
    edgeTargets[edge] = to;
    targetLoopIds[edge] = loopIds[2 * to + 1 - exit];
    targetPredecessors[edge] = predecessors[1 - exit][to];
  }
  return { ...geometry, edgeTargets, loopIds, loopCount, targetLoopIds, targetPredecessors };
}

/**
 * Returns the clockwise and counterclockwise lane graphs. Returns `[]` if there is no free block,
 * or if obstacles cover part of a block, disconnect the free blocks or cover `cornerDiagonal`.
 */
export function buildLaneGraphs({
  graph: { grid, neighbors },
  obstacles,
}: SearchState): LaneGraph[] {
  const { width, height } = grid;
  const blockSuccessors = new Int32Array(obstacles.length).fill(NULL_INDEX);
  for (const block of partitionGridIntoBlocks(grid)) {
    if (block.some((cell) => obstacles[cell] !== obstacles[block[0]])) return [];
    if (obstacles[block[0]]) continue;
    for (const [i, cell] of block.entries()) blockSuccessors[cell] = block[(i + 1) % block.length];
  }
  const wraps = grid.wrap && width >= 4;
  const gapSuccessors = computeGapSuccessors(grid, blockSuccessors, wraps);
  if (!isGraphConnected(blockSuccessors, gapSuccessors)) return [];

  const lastCell = getCellId(grid, width - 1, height - 1);
  const skippedCorner = (width * height) % 2 === 1 && !obstacles[lastCell] ? lastCell : NULL_INDEX;
  const cornerDiagonal =
    skippedCorner === NULL_INDEX ? NULL_INDEX : getCellId(grid, width - 2, height - 2);
  if (skippedCorner !== NULL_INDEX && obstacles[cornerDiagonal]) return [];
  const laneNeighbors = neighbors.map((to, neighborIndex) => {
    const isAdjacent =
      blockSuccessors[to] !== NULL_INDEX &&
      getLaneDistanceLowerBound({ grid, wraps }, neighborIndex >> 2, to) === 1;
    return isAdjacent ? to : neighborIndex >> 2;
  });
  const cycleLength = blockSuccessors.filter((cell) => cell !== NULL_INDEX).length;
  const geometry = {
    grid,
    wraps,
    cellCount: obstacles.length,
    cycleLength,
    laneNeighbors,
    skippedCorner,
    cornerDiagonal,
  };
  const clockwise = [blockSuccessors, gapSuccessors];
  return [clockwise, clockwise.map(invertPermutation)].map((successors) =>
    createLaneGraph(successors, geometry),
  );
}

/** Returns `cornerDiagonal` if `cell` is `skippedCorner`, which has no edges; otherwise `cell`. */
export const getLaneCell = ({ skippedCorner, cornerDiagonal }: LaneGraph, cell: CellId): CellId =>
  cell === skippedCorner ? cornerDiagonal : cell;

/** Returns the id of the edge from `from` to `to`, or `NULL_INDEX` if there is none. */
export function findLaneEdge({ edgeTargets }: LaneGraph, from: number, to: number): number {
  if (edgeTargets[2 * from + BLOCK_EXIT] === to) return 2 * from + BLOCK_EXIT;
  return edgeTargets[2 * from + GAP_EXIT] === to ? 2 * from + GAP_EXIT : NULL_INDEX;
}

/** Returns the Manhattan distance between cells `a` and `b`, wrapping horizontally if `wraps`. */
export function getLaneDistanceLowerBound(
  { grid, wraps }: Pick<LaneGeometry, 'grid' | 'wraps'>,
  a: number,
  b: number,
): number {
  const deltaX = Math.abs(getCellX(grid, a) - getCellX(grid, b));
  const deltaY = Math.abs(getCellY(grid, a) - getCellY(grid, b));
  return deltaY + (wraps ? Math.min(deltaX, grid.width - deltaX) : deltaX);
}
