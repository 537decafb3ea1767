// Straight start poses, the default poses for rules without a level, and the cells reserved ahead
// of each snake.
import { InputError } from '../validation.ts';
import { Heading, MOVING_SNAKE_QUERY } from '../components.ts';
import { DIRECTIONS, DX, DY, getOppositeHeading, type DirectionId } from '../directions.ts';
import { queryEntities, getComponent } from '../ecs.ts';
import { getCellId, isCellOnBoard, getNextCell, type CellId, type Grid } from '../grid.ts';
import { getHeadCell } from '../world-accessors.ts';
import type { Pose } from '../entity-factories.ts';
import type { World } from '../world.ts';

/** Returns up to `maxCount` cells along `heading`, excluding `from` and stopping at a wall. */
function getCellsInLine(
  grid: Grid,
  from: CellId,
  heading: DirectionId,
  maxCount: number,
): CellId[] {
  const cells: CellId[] = [];
  let cell = getNextCell(grid, from, heading);
  for (
    ;
    cells.length < maxCount && isCellOnBoard(grid, cell);
    cell = getNextCell(grid, cell, heading)
  ) {
    cells.push(cell);
  }
  return cells;
}

const getReservedCellsAhead = (
  { grid, rules }: World,
  head: CellId,
  heading: DirectionId,
): CellId[] => getCellsInLine(grid, head, heading, rules['obstacles.clear_ahead']);

/**
 * Returns the `obstacles.clear_ahead` cells ahead of each snake, which rock and portal generation
 * must leave free.
 */
export const getAllReservedCellsAhead = (world: World): CellId[] =>
  queryEntities(world, MOVING_SNAKE_QUERY).flatMap((snake) =>
    getReservedCellsAhead(
      world,
      getHeadCell(world, snake),
      getComponent(world, snake, Heading).current,
    ),
  );

/**
 * Creates a pose of `snake.start_length` cells from `head`, opposite to `heading`. The pose is
 * truncated at a wall.
 */
export function createStraightPose(
  { grid, rules }: World,
  head: CellId,
  heading: DirectionId,
): Pose {
  const body = getCellsInLine(
    grid,
    head,
    getOppositeHeading(heading),
    rules['snake.start_length'] - 1,
  );
  return { heading, segments: [head, ...body].map((cell) => ({ cell, heading })) };
}

/**
 * Creates the pose for `snake.start_at`, with the head shifted inward if the body would be out of
 * bounds.
 */
export function createSinglePlayerPose(world: World, heading: DirectionId): Pose {
  const { rules } = world;
  const headOffset = rules['snake.start_length'] - 1;
  const getHeadCoordinate = (sideLength: number, step: number): number => {
    if (step !== 0 && sideLength <= headOffset) {
      const direction = DIRECTIONS[heading];
      const reason = `'${direction}' requires a board side >= snake.start_length (${headOffset + 1}); the side is ${sideLength}`;
      throw new InputError('snake-does-not-fit', 'direction', direction, reason, {
        subject: 'options',
      });
    }
    const preferredCoordinate = rules['snake.start_at'] === 'centre' ? (sideLength - 1) >> 1 : 0;
    return step > 0
      ? Math.max(preferredCoordinate, headOffset)
      : Math.min(preferredCoordinate, sideLength - 1 + step * headOffset);
  };
  const head = getCellId(
    rules,
    getHeadCoordinate(rules.width, DX[heading]),
    getHeadCoordinate(rules.height, DY[heading]),
  );
  return createStraightPose(world, head, heading);
}

/**
 * Creates a pose with its tail `inset` cells from the corner at which `heading` runs clockwise
 * along the edge. Returns null if the head is out of bounds.
 */
function createCornerPose(world: World, heading: DirectionId, inset: number): Pose | null {
  const { grid, rules } = world;
  const headOffset = rules['snake.start_length'] - 1;
  const x =
    (heading === 0 || heading === 1 ? inset : grid.width - 1 - inset) + DX[heading] * headOffset;
  const y =
    (heading === 1 || heading === 2 ? inset : grid.height - 1 - inset) + DY[heading] * headOffset;
  const isHeadOnBoard = x >= 0 && y >= 0 && x < grid.width && y < grid.height;
  return isHeadOnBoard ? createStraightPose(world, getCellId(grid, x, y), heading) : null;
}

function arePosesValid(world: World, poses: (Pose | null)[]): poses is Pose[] {
  const { rules } = world;
  if (!poses.every((pose) => pose?.segments.length === rules['snake.start_length'])) return false;
  const cells = poses.flatMap((pose) => pose!.segments.map(({ cell }) => cell));
  const occupiedCells = new Set(cells);
  const isPathClear = (cellsAhead: CellId[]): boolean =>
    cellsAhead.length === rules['obstacles.clear_ahead'] &&
    !cellsAhead.some((cell) => occupiedCells.has(cell));
  return (
    occupiedCells.size === cells.length &&
    poses.every((pose) =>
      isPathClear(getReservedCellsAhead(world, pose!.segments[0].cell, pose!.heading)),
    )
  );
}

/**
 * Start headings by snake index, opposite corners first. The second order is the fallback for a
 * board that is too narrow for horizontal starts.
 */
const CORNER_HEADING_ORDERS = [
  [1, 3, 2, 0],
  [2, 0, 1, 3],
];

/**
 * Returns `snakeCount` start poses, or null if they do not fit. The first two are point reflections
 * of each other.
 */
export function findCornerPoses(world: World, snakeCount: number): Pose[] | null {
  const { width, height, wrap } = world.grid;
  // With `wrap`, the corners are adjacent; an inset of a quarter side maximizes the separation.
  for (let inset = wrap ? Math.min(width, height) >> 2 : 1; inset >= 0; inset--) {
    for (const headings of CORNER_HEADING_ORDERS) {
      const poses = headings
        .slice(0, snakeCount)
        .map((heading) => createCornerPose(world, heading, inset));
      if (arePosesValid(world, poses)) return poses;
    }
  }
  return null;
}
