// Schemas and validation for `StartPosition`, which overrides the mode's initial layout, and the
// conversion of its `snake` cells to a `Pose`.
import * as v from 'valibot';
import {
  createObjectSchema,
  InputError,
  createEnumSchema,
  createIntegerSchema,
} from '../validation.ts';
import { APPLE_KINDS, type AppleKind } from '../components.ts';
import { DIRECTIONS, convertDirectionToHeading, getOppositeHeading } from '../directions.ts';
import type { Cell, Direction, DirectionId } from '../directions.ts';
import { NULL_ENTITY } from '../ecs.ts';
import type { InputErrorCode } from '../input-error-types.ts';
import { getCellId, getNextCell, getOccupant, type CellId } from '../grid.ts';
import { MAX_CELLS, MAX_BOARD_SIDE } from '../validation-limits.ts';
import type { Pose } from '../entity-factories.ts';
import type { World } from '../world.ts';

export interface StartPosition {
  /** Player 0's cells, head first. */
  snake?: Cell[];
  direction?: Direction;
  apple?: Cell & { kind?: AppleKind };
  obstacles?: Cell[];
  /** The initial `Score.apples` of player 0. */
  apples?: number;
}

const coordinateSchemas = {
  x: createIntegerSchema(0, MAX_BOARD_SIDE - 1),
  y: createIntegerSchema(0, MAX_BOARD_SIDE - 1),
};
const cellListSchema = v.array(createObjectSchema(coordinateSchemas), 'must be an array of cells');

export const startPositionSchemas = {
  snake: v.optional(v.pipe(cellListSchema, v.minLength(1, 'has 0 cells; expected at least 1'))),
  direction: v.optional(createEnumSchema(DIRECTIONS)),
  apple: v.optional(
    createObjectSchema({ ...coordinateSchemas, kind: v.optional(createEnumSchema(APPLE_KINDS)) }),
  ),
  obstacles: v.optional(cellListSchema),
  apples: v.optional(createIntegerSchema(0, MAX_CELLS)),
};

export function throwOptionsError(
  code: InputErrorCode,
  field: keyof StartPosition,
  value: unknown,
  reason: string,
): never {
  throw new InputError(code, field, value, reason, { subject: 'options' });
}

const throwCellOccupiedError = (field: keyof StartPosition, { x, y }: Cell): never =>
  throwOptionsError('cell-occupied', field, { x, y }, `cell (${x}, ${y}) is already occupied`);

/**
 * Returns the id of cell (`x`, `y`). Throws an `InputError` for `field` if the cell is out of
 * bounds or occupied.
 */
export function requireFreeCell(
  { grid }: World,
  field: keyof StartPosition,
  { x, y }: Cell,
): CellId {
  if (x >= grid.width || y >= grid.height) {
    const reason = `cell (${x}, ${y}) is outside the ${grid.width}×${grid.height} board`;
    throwOptionsError('cell-out-of-bounds', field, { x, y }, reason);
  }
  const cell = getCellId(grid, x, y);
  if (getOccupant(grid, cell) !== NULL_ENTITY) throwCellOccupiedError(field, { x, y });
  return cell;
}

/**
 * Returns the heading from `from` to `to`, or throws an `InputError` if the cells are not adjacent.
 * On a wrapping side of length 2, two headings connect the cells, and `preferredHeading` takes
 * precedence.
 */
function findHeadingBetweenCells(
  { grid }: World,
  from: Cell,
  to: Cell,
  preferredHeading: DirectionId,
): DirectionId {
  const doesHeadingConnectCells = (heading: DirectionId): boolean =>
    getNextCell(grid, getCellId(grid, from.x, from.y), heading) === getCellId(grid, to.x, to.y);
  return (
    [preferredHeading, 0, 1, 2, 3].find(doesHeadingConnectCells) ??
    throwOptionsError(
      'snake-not-contiguous',
      'snake',
      from,
      `cells (${to.x}, ${to.y}) and (${from.x}, ${from.y}) are not adjacent`,
    )
  );
}

/**
 * Creates a pose from `body`, head first. If `direction` is omitted, the heading is from `body[1]`
 * to `body[0]`, or `defaultHeading` for a one-segment snake.
 */
export function createPoseFromCells(
  world: World,
  body: Cell[],
  defaultHeading: DirectionId,
  direction?: Direction,
): Pose {
  const requestedHeading = direction ? convertDirectionToHeading(direction) : defaultHeading;
  const cellIds = body.map((cell) => requireFreeCell(world, 'snake', cell));
  const visitedCells = new Set<CellId>();
  let heading = requestedHeading;
  const segments = cellIds.map((cell, i) => {
    if (visitedCells.has(cell)) throwCellOccupiedError('snake', body[i]);
    visitedCells.add(cell);
    if (i + 1 < body.length)
      heading = findHeadingBetweenCells(world, body[i + 1], body[i], heading);
    return { cell, heading };
  });
  if (!direction) return { segments, heading: segments[0].heading };
  if (requestedHeading === getOppositeHeading(segments[0].heading)) {
    const reason = `'${direction}' reverses the heading '${DIRECTIONS[segments[0].heading]}' implied by options.snake`;
    throwOptionsError('direction-reversed', 'direction', direction, reason);
  }
  return { segments, heading: requestedHeading };
}
