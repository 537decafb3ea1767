// Spawn cell selection, and the connectivity constraints on placing solid entities.
import { Item, Segment, Solid, Wall } from './components.ts';
import { hasComponent, NULL_ENTITY } from './ecs.ts';
import {
  getCellId,
  getManhattanDistance,
  findFreeCells,
  getNextCell,
  NULL_CELL,
  getOccupant,
  getReflectedCell,
  getNeighborhoodCells,
  type CellId,
  type Grid,
} from './grid.ts';
import { findPortalAhead, getHeadCells } from './world-accessors.ts';
import { hashToUnitFloat, convertRandomToIndex } from './random.ts';
import type { World } from './world.ts';

type CellPredicate = (cell: CellId) => boolean;

/** The number of rejection sampling attempts before `sampleSpawnCell` falls back to enumeration. */
const MAX_SAMPLE_ATTEMPTS = 64;

function isCellBlocked(world: World, cell: CellId): boolean {
  const occupant = getOccupant(world.grid, cell);
  return (
    occupant !== NULL_ENTITY &&
    hasComponent(world, occupant, Solid) &&
    !hasComponent(world, occupant, Segment)
  );
}

/**
 * Returns whether a head can enter `cell`, ignoring snake segments. If `grid.isMirrored`, the
 * reflected cell must also be unblocked and distinct from `cell`.
 */
export function isTraversable(world: World, cell: CellId): boolean {
  if (isCellBlocked(world, cell)) return false;
  if (!world.grid.isMirrored) return true;
  const reflection = getReflectedCell(world.grid, cell);
  return reflection !== cell && !isCellBlocked(world, reflection);
}

export function canSpawnOnCell(world: World, cell: CellId): boolean {
  const { grid } = world;
  return (
    getOccupant(grid, cell) === NULL_ENTITY &&
    !grid.spawnBlocked[cell] &&
    isTraversable(world, cell)
  );
}

export const hasSpawnableCell = (world: World): boolean =>
  findFreeCells(world.grid, (cell) => isTraversable(world, cell), 1).length > 0;

/**
 * Enumerates the spawn cells that satisfy `isCellEligible` and returns the one that `randomValue`
 * selects uniformly, or `NULL_CELL` if there is none.
 */
export function sampleCellByEnumeration(
  world: World,
  randomValue: number,
  isCellEligible: CellPredicate,
): CellId {
  const cells = findFreeCells(
    world.grid,
    (cell) => isTraversable(world, cell) && isCellEligible(cell),
  );
  return cells.length > 0
    ? cells[convertRandomToIndex(hashToUnitFloat(randomValue, MAX_SAMPLE_ATTEMPTS), cells.length)]
    : NULL_CELL;
}

/**
 * Returns a uniformly sampled spawn cell that satisfies `isCellEligible`, or `NULL_CELL` if there
 * is none. Uses rejection sampling, then enumeration. The sampled candidates depend only on
 * `randomValue` and the board size, so runs with the same seed test the same cells.
 */
export function sampleSpawnCell(
  world: World,
  randomValue: number,
  isCellEligible: CellPredicate = () => true,
): CellId {
  const { grid } = world;
  for (let i = 0; i < MAX_SAMPLE_ATTEMPTS; i++) {
    const index = convertRandomToIndex(
      i === 0 ? randomValue : hashToUnitFloat(randomValue, i),
      grid.width * grid.height,
    );
    const cell = getCellId(grid, index % grid.width, Math.floor(index / grid.width));
    if (canSpawnOnCell(world, cell) && isCellEligible(cell)) return cell;
  }
  return sampleCellByEnumeration(world, randomValue, isCellEligible);
}

/** Returns the distinct cells one move from `cell` that satisfy `isCellPassable`. */
function getPassableNeighbors(grid: Grid, cell: CellId, isCellPassable: CellPredicate): CellId[] {
  const neighbors: CellId[] = [];
  for (let heading = 0; heading < 4; heading++) {
    const next = getNextCell(grid, cell, heading);
    if (next !== cell && !neighbors.includes(next) && isCellPassable(next)) neighbors.push(next);
  }
  return neighbors;
}

/**
 * Sets `grid.spawnBlocked` for cells that are unreachable from every head, and for dead ends, which
 * a snake could not exit.
 */
export function markSpawnBlockedCells(world: World): void {
  const { grid } = world;
  const isCellPassable: CellPredicate = (cell) => !grid.spawnBlocked[cell];
  const isUnvisitedTraversableCell: CellPredicate = (cell) =>
    !isCellPassable(cell) && isTraversable(world, cell);
  grid.spawnBlocked.fill(1);
  const worklist = getHeadCells(world);
  for (const cell of worklist) {
    if (isCellPassable(cell)) continue;
    grid.spawnBlocked[cell] = 0;
    worklist.push(...getPassableNeighbors(grid, cell, isUnvisitedTraversableCell));
  }
  // Blocking `cell` can make its neighbor a dead end, so `neighbors` is enqueued again.
  for (const cell of worklist) {
    const neighbors = getPassableNeighbors(grid, cell, isCellPassable);
    if (neighbors.length >= 2 || !isCellPassable(cell)) continue;
    grid.spawnBlocked[cell] = 1;
    worklist.push(...neighbors);
  }
}

/**
 * Returns the cells on the breadth-first paths from `cells[0]` to the rest of `cells`, or null if
 * any is unreachable.
 */
function findConnectingCells(
  grid: Grid,
  cells: readonly CellId[],
  isCellPassable: CellPredicate,
): Set<CellId> | null {
  const predecessors = new Map([[cells[0], NULL_CELL]]);
  for (const cell of predecessors.keys()) {
    if (cells.every((targetCell) => predecessors.has(targetCell))) break;
    for (const next of getPassableNeighbors(grid, cell, isCellPassable))
      if (!predecessors.has(next)) predecessors.set(next, cell);
  }
  if (!cells.every((targetCell) => predecessors.has(targetCell))) return null;
  const pathCells = new Set(cells);
  for (const cell of pathCells) pathCells.add(predecessors.get(cell) || cell);
  return pathCells;
}

/**
 * Returns whether `cells` remain connected through passable cells after the removal of any one
 * cell, so that no cut vertex separates them. A snake that passes through a cut vertex blocks its
 * own exit.
 */
function areCellsBiconnected(
  grid: Grid,
  cells: readonly CellId[],
  isCellPassable: CellPredicate,
): boolean {
  const pathCells = findConnectingCells(grid, cells, isCellPassable);
  const hasAlternatePath = (removedCell: CellId): boolean => {
    const remainingCells = cells.filter((cell) => cell !== removedCell);
    return (
      findConnectingCells(
        grid,
        remainingCells,
        (cell) => cell !== removedCell && isCellPassable(cell),
      ) !== null
    );
  };
  return pathCells !== null && [...pathCells].every(hasAlternatePath);
}

/**
 * Returns whether blocking `cell` would disconnect the floor, create a dead end or cut vertex,
 * obstruct a portal, or make an item unreachable.
 */
function wouldBreakConnectivity(world: World, cell: CellId): boolean {
  const { grid } = world;
  const reflection = grid.isMirrored ? getReflectedCell(grid, cell) : cell;
  if (reflection !== cell && hasComponent(world, getOccupant(grid, reflection), Item)) return true;
  if (
    grid.neighborOffsets.some((_, heading) => findPortalAhead(world, cell, heading) !== NULL_ENTITY)
  )
    return true;

  const isCellPassable: CellPredicate = (otherCell) =>
    otherCell !== cell && otherCell !== reflection && isTraversable(world, otherCell);
  const isOpenFloorCell: CellPredicate = (otherCell) =>
    isCellPassable(otherCell) &&
    !grid.spawnBlocked[otherCell] &&
    grid.links[otherCell] === NULL_CELL;
  if (
    getNeighborhoodCells(grid, cell).every(
      (otherCell) => otherCell === cell || isOpenFloorCell(otherCell),
    )
  )
    return false;
  // A solid item becomes edible when unlocked, so it also needs two open neighbors: an entry and an
  // exit. Limitation: a solid item adjacent to `reflection`, rather than to `cell`, is not checked.
  // Checking it would change where locked apples spawn, and so invalidate stored records.
  const neighbors = getPassableNeighbors(
    grid,
    cell,
    (otherCell) =>
      isCellPassable(otherCell) || hasComponent(world, getOccupant(grid, otherCell), Item),
  );
  return (
    neighbors.some(
      (otherCell) => getPassableNeighbors(grid, otherCell, isOpenFloorCell).length < 2,
    ) || !areCellsBiconnected(grid, neighbors.filter(isCellPassable), isCellPassable)
  );
}

/** Returns the cells within `moveCount` moves of any head, ignoring all occupants except walls. */
function findCellsNearHeads(world: World, moveCount: number): Set<CellId> {
  const { grid } = world;
  let reachableCells = new Set(getHeadCells(world));
  const isNonWallCell: CellPredicate = (cell) =>
    !hasComponent(world, getOccupant(grid, cell), Wall);
  for (let i = 0; i < moveCount; i++) {
    reachableCells = new Set(
      [...reachableCells].flatMap((cell) => [
        cell,
        ...getPassableNeighbors(grid, cell, isNonWallCell),
      ]),
    );
  }
  return reachableCells;
}

/**
 * Creates a predicate for the cells where a solid entity may spawn: more than `headDistance` from
 * every head, and not required for connectivity.
 */
export function createSolidPlacementPredicate(world: World, headDistance: number): CellPredicate {
  const heads = getHeadCells(world);
  // With wrap or portals, the path distance can be less than the Manhattan distance.
  const cellsNearHeads = findCellsNearHeads(world, headDistance);
  return (cell) =>
    !cellsNearHeads.has(cell) &&
    heads.every((head) => getManhattanDistance(world.grid, head, cell) > headDistance) &&
    !wouldBreakConnectivity(world, cell);
}
