// The editor's tools, as pure functions on a map. A stroke is the list of cells from press to
// release. Each preview reapplies the whole stroke to the map as it was at the press, so dragging a
// head does not overwrite the intermediate cells.
import {
  DIRECTIONS,
  getOppositeHeading,
  rotateHeading,
  type Cell,
  type DirectionId,
} from '../../../sim/directions.ts';
import { findSymbolCells, HEAD_SYMBOLS } from '../../../sim/level.ts';
import {
  APPLE_SYMBOL,
  PORTAL_SYMBOLS,
  offsetCell,
  HEDGE_SYMBOL,
  isPortalSymbol,
  isHeadSymbol,
  FLOOR_SYMBOL,
  getMapSymbol,
  isSameCell,
  replaceMapSymbol,
  type MapRows,
} from './map-rows.ts';
import { getSymmetricCells, type Symmetry } from './symmetry.ts';

export const EDITOR_TOOLS = ['hedge', 'erase', 'apple', 'portal', 'start', 'rival'] as const;
export type EditorTool = (typeof EDITOR_TOOLS)[number];

type StrokeHandler = (map: MapRows, cells: readonly Cell[], symmetry: Symmetry) => MapRows;

const HEADINGS: DirectionId[] = [...DIRECTIONS.keys()];
/** Number of segments behind the head of a garden's snake at its initial length of 3. */
const START_BODY_LENGTH = 2;

function fillSymmetricCells(
  map: MapRows,
  cells: readonly Cell[],
  symmetry: Symmetry,
  getNewSymbol: (oldSymbol: string) => string,
): MapRows {
  return cells
    .flatMap((cell) => getSymmetricCells(map, symmetry, cell))
    .reduce(
      (rows, cell) => replaceMapSymbol(rows, cell, getNewSymbol(getMapSymbol(map, cell))),
      map,
    );
}

/**
 * Creates a handler that erases `symbol` along the stroke if `cells[0]` contains it, and otherwise
 * writes `symbol` to every cell that is not a head.
 */
const createToggleHandler =
  (symbol: string): StrokeHandler =>
  (map, cells, symmetry) =>
    getMapSymbol(map, cells[0]) === symbol
      ? fillSymmetricCells(map, cells, symmetry, (oldSymbol) =>
          oldSymbol === symbol ? FLOOR_SYMBOL : oldSymbol,
        )
      : fillSymmetricCells(map, cells, symmetry, (oldSymbol) =>
          isHeadSymbol(oldSymbol) ? oldSymbol : symbol,
        );

/**
 * Writes the digit of an unpaired portal to `cell`, or else the first unused digit. No effect if
 * `cell` holds a head or a portal, or if all digits are paired.
 */
function placePortalEnd(map: MapRows, cell: Cell): MapRows {
  const oldSymbol = getMapSymbol(map, cell);
  if (isHeadSymbol(oldSymbol) || isPortalSymbol(oldSymbol)) return map;
  const findPortalSymbol = (endCount: number): string | undefined =>
    PORTAL_SYMBOLS.split('').find((digit) => findSymbolCells(map, digit).length === endCount);
  return replaceMapSymbol(map, cell, findPortalSymbol(1) ?? findPortalSymbol(0) ?? oldSymbol);
}

/**
 * Adds a portal end at the stroke's first and last cells; a tap adds one end. A stroke that starts
 * on a portal erases that end instead.
 */
const applyPortalStroke: StrokeHandler = (map, cells, symmetry) =>
  isPortalSymbol(getMapSymbol(map, cells[0]))
    ? fillSymmetricCells(map, [cells[0]], symmetry, (oldSymbol) =>
        isPortalSymbol(oldSymbol) ? FLOOR_SYMBOL : oldSymbol,
      )
    : [cells[0], cells.at(-1)!]
        .flatMap((cell) => getSymmetricCells(map, symmetry, cell))
        .reduce(placePortalEnd, map);

function countFreeCellsAhead(map: MapRows, cell: Cell, heading: DirectionId): number {
  let freeCellCount = 0;
  while (getMapSymbol(map, offsetCell(cell, heading, freeCellCount + 1)) === FLOOR_SYMBOL)
    freeCellCount++;
  return freeCellCount;
}

/**
 * Returns the heading with the most free cells ahead, among those with `START_BODY_LENGTH` free
 * cells behind `cell`; up if there is none.
 */
function selectDefaultHeading(map: MapRows, cell: Cell): DirectionId {
  const scoreHeading = (heading: DirectionId): number =>
    countFreeCellsAhead(map, cell, getOppositeHeading(heading)) >= START_BODY_LENGTH
      ? countFreeCellsAhead(map, cell, heading)
      : -1;
  return HEADINGS.reduce((best, heading) =>
    scoreHeading(heading) > scoreHeading(best) ? heading : best,
  );
}

/**
 * Returns the heading for a head placed by the stroke `cells`: the last direction of a drag, the
 * existing heading rotated clockwise for a tap on a head, or `selectDefaultHeading` for any other
 * tap.
 */
function getStrokeHeading(map: MapRows, clearedMap: MapRows, cells: readonly Cell[]): DirectionId {
  const [lastCell, previousCell] = [cells.at(-1)!, cells.at(-2)];
  if (previousCell)
    return HEADINGS.find((heading) => isSameCell(offsetCell(previousCell, heading), lastCell))!;
  const symbol = getMapSymbol(map, lastCell);
  return isHeadSymbol(symbol)
    ? rotateHeading(HEAD_SYMBOLS.indexOf(symbol), 1)
    : selectDefaultHeading(clearedMap, lastCell);
}

/**
 * Erases any heads at `sourceCells`, then writes a head at the last of `cells`. Both steps are
 * mirrored by `symmetry`.
 */
function placeHeadSymbol(
  map: MapRows,
  cells: readonly Cell[],
  symmetry: Symmetry,
  sourceCells: Cell[],
): MapRows {
  const clearedMap = fillSymmetricCells(map, sourceCells, symmetry, (oldSymbol) =>
    isHeadSymbol(oldSymbol) ? FLOOR_SYMBOL : oldSymbol,
  );
  return getSymmetricCells(
    map,
    symmetry,
    cells.at(-1)!,
    getStrokeHeading(map, clearedMap, cells),
  ).reduce(
    (rows, mirroredCell) =>
      replaceMapSymbol(rows, mirroredCell, HEAD_SYMBOLS[mirroredCell.heading]),
    clearedMap,
  );
}

/**
 * Moves the head nearest to `cells[0]` to the last of `cells`, or adds one if `map` has none.
 * `symmetry` is ignored unless `map` has several heads, so that a single start is not duplicated.
 */
const applyStartStroke: StrokeHandler = (map, cells, symmetry) => {
  const getDistanceToStrokeStart = ({ x, y }: Cell): number =>
    Math.hypot(x - cells[0].x, y - cells[0].y);
  const heads = findSymbolCells(map, HEAD_SYMBOLS).toSorted(
    (a, b) => getDistanceToStrokeStart(a) - getDistanceToStrokeStart(b),
  );
  return placeHeadSymbol(map, cells, heads.length > 1 ? symmetry : 'none', heads.slice(0, 1));
};

const applyRivalStroke: StrokeHandler = (map, cells, symmetry) =>
  placeHeadSymbol(map, cells, symmetry, [cells[0]]);

const STROKE_HANDLERS: Record<EditorTool, StrokeHandler> = {
  hedge: createToggleHandler(HEDGE_SYMBOL),
  erase: (map, cells, symmetry) => fillSymmetricCells(map, cells, symmetry, () => FLOOR_SYMBOL),
  apple: createToggleHandler(APPLE_SYMBOL),
  portal: applyPortalStroke,
  start: applyStartStroke,
  rival: applyRivalStroke,
};

/** Returns `map` after a stroke of `tool`. `cells` must be in bounds and consecutively adjacent. */
export const applyStroke = (
  map: MapRows,
  tool: EditorTool,
  cells: readonly Cell[],
  symmetry: Symmetry,
): MapRows => STROKE_HANDLERS[tool](map, cells, symmetry);
