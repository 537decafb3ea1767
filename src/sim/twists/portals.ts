import { InputError } from '../validation.ts';
import { Heading, LastMove, MOVING_SNAKE_QUERY } from '../components.ts';
import { getOppositeHeading } from '../directions.ts';
import { queryEntities, getComponent, NULL_ENTITY, type Entity } from '../ecs.ts';
import { emitEvent } from '../events.ts';
import {
  getManhattanDistance,
  findFreeCells,
  isCellOnBoard,
  getOccupant,
  getReflectedCell,
  getNeighborhoodCells,
  getCellX,
  getCellY,
  type CellId,
  type Grid,
} from '../grid.ts';
import { findPortalAhead, getPortals, getEntityCell, getHeadCell } from '../world-accessors.ts';
import { shuffleArray } from '../random.ts';
import { spawnPortals } from '../entity-factories.ts';
import { getAllReservedCellsAhead } from '../setup/snake-poses.ts';
import { advanceSystem } from '../systems/advance.ts';
import type { World } from '../world.ts';
import type { Twist } from './twist-api.ts';

/** The minimum Chebyshev distance that keeps a portal out of another's 3×3 neighborhood. */
const MIN_PORTAL_DISTANCE = 2;

const getChebyshevDistance = (grid: Grid, a: CellId, b: CellId): number =>
  Math.max(
    Math.abs(getCellX(grid, a) - getCellX(grid, b)),
    Math.abs(getCellY(grid, a) - getCellY(grid, b)),
  );

/**
 * Returns the candidate portal positions. Each is one cell or, with several snakes, a
 * point-symmetric pair of cells, so that no snake has an advantage.
 */
function findPortalCandidates(world: World): CellId[][] {
  const { grid } = world;
  const clearAheadCells = new Set(getAllReservedCellsAhead(world));
  const isCellFree = (cell: CellId): boolean =>
    isCellOnBoard(grid, cell) && getOccupant(grid, cell) === NULL_ENTITY;
  const isCellEligible = (cell: CellId): boolean =>
    !clearAheadCells.has(cell) && getNeighborhoodCells(grid, cell).every(isCellFree);
  const cells = findFreeCells(grid, isCellEligible);
  if (queryEntities(world, MOVING_SNAKE_QUERY).length === 1) return cells.map((cell) => [cell]);
  return cells
    .map((cell) => [cell, getReflectedCell(grid, cell)])
    .filter(([a, b]) => a < b && isCellEligible(b));
}

/**
 * Returns the first selection of `count` cells from `candidates` whose pairwise Chebyshev distances
 * are >= `minDistance`, or null. The backtracking is exhaustive, so success does not depend on the
 * order of `candidates`.
 */
function selectSpacedCells(
  grid: Grid,
  candidates: CellId[][],
  count: number,
  minDistance: number,
): CellId[] | null {
  if (count === 0) return [];
  for (const [i, candidate] of candidates.entries()) {
    if (
      candidate.length > 1 &&
      getChebyshevDistance(grid, candidate[0], candidate[1]) < minDistance
    )
      continue;
    const hasMinDistanceToCandidate = (cell: CellId): boolean =>
      candidate.every(
        (candidateCell) => getChebyshevDistance(grid, candidateCell, cell) >= minDistance,
      );
    const remainingCandidates = candidates
      .slice(i + 1)
      .filter((other) => other.every(hasMinDistanceToCandidate));
    const remainingCells = selectSpacedCells(
      grid,
      remainingCandidates,
      count - candidate.length,
      minDistance,
    );
    if (remainingCells) return [...candidate, ...remainingCells];
  }
  return null;
}

function spawnRandomPortals(world: World): void {
  const { grid, rules } = world;
  if (getPortals(world).length > 0) return;
  const candidates = shuffleArray(findPortalCandidates(world), world.getRandomStream('portals'));
  const portalCount = 2 * rules['portals.pairs'];
  const preferredDistance = Math.max(Math.min(grid.width, grid.height) >> 2, MIN_PORTAL_DISTANCE);
  const cells =
    selectSpacedCells(grid, candidates, portalCount, preferredDistance) ??
    selectSpacedCells(grid, candidates, portalCount, MIN_PORTAL_DISTANCE);
  if (!cells) {
    const reason = `contains 'portals', but ${portalCount} portals with free neighboring cells do not fit a ${grid.width}×${grid.height} board`;
    throw new InputError('portals-do-not-fit', 'twists', rules.twists, reason, {
      subject: 'rules',
      limit: portalCount,
    });
  }
  for (let pairIndex = 0; cells.length > 0; pairIndex++) {
    const a = cells.shift()!;
    const compareCellsByDistanceDescending = (b: CellId, c: CellId): number =>
      getManhattanDistance(grid, a, c) - getManhattanDistance(grid, a, b);
    if (candidates[0].length === 1) cells.sort(compareCellsByDistanceDescending);
    spawnPortals(world, pairIndex, a, cells.shift()!);
  }
}

/**
 * Emits `'burrowed'` with the exit portal's cell. `getNextCell` implements the traversal itself.
 */
function runPortalEventSystem(world: World, snakes: readonly Entity[]): void {
  for (const snake of snakes) {
    if (!getComponent(world, snake, LastMove).hasMoved) continue;
    const reverseHeading = getOppositeHeading(getComponent(world, snake, Heading).current);
    const portal = findPortalAhead(world, getHeadCell(world, snake), reverseHeading);
    if (portal !== NULL_ENTITY) emitEvent(world, 'burrowed', snake, getEntityCell(world, portal));
  }
}

export const portalsTwist: Twist = {
  title: 'Burrows',
  summary: 'Dive into one burrow, pop out of its pair.',
  initializeBoard: spawnRandomPortals,
  systems: [
    {
      name: 'portalEvent',
      after: advanceSystem,
      query: MOVING_SNAKE_QUERY,
      run: runPortalEventSystem,
    },
  ],
};
