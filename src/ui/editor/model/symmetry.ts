// Symmetry modes of the editor, each defined by the flips that are applied to a drawn cell.
import { getOppositeHeading, type Cell, type DirectionId } from '../../../sim/directions.ts';
import { isSameCell, getMapSize, type MapRows } from './map-rows.ts';

/** Whether each coordinate is mirrored about the center of the map. */
interface Flip {
  x: boolean;
  y: boolean;
}

const NO_FLIP = { x: false, y: false };
const HORIZONTAL_FLIP = { x: true, y: false };
const VERTICAL_FLIP = { x: false, y: true };
const BOTH_AXES_FLIP = { x: true, y: true };

// Portal ends are paired in order of placement, so 'bothAxes' lists opposite corners consecutively.
const FLIPS_BY_SYMMETRY = {
  none: [NO_FLIP],
  horizontal: [NO_FLIP, HORIZONTAL_FLIP],
  vertical: [NO_FLIP, VERTICAL_FLIP],
  bothAxes: [NO_FLIP, BOTH_AXES_FLIP, HORIZONTAL_FLIP, VERTICAL_FLIP],
  rotational: [NO_FLIP, BOTH_AXES_FLIP],
} satisfies Record<string, Flip[]>;

export type Symmetry = keyof typeof FLIPS_BY_SYMMETRY;
export const SYMMETRIES = Object.keys(FLIPS_BY_SYMMETRY) as Symmetry[];

/** Whether any flip of `symmetry` mirrors the `axis` coordinate. */
export const isAxisFlipped = (symmetry: Symmetry, axis: keyof Flip): boolean =>
  FLIPS_BY_SYMMETRY[symmetry].some((flip) => flip[axis]);

/**
 * Returns (`x`, `y`) followed by its distinct mirrored cells under `symmetry`. Each has `heading`
 * mirrored by the same flip.
 */
export function getSymmetricCells(
  map: MapRows,
  symmetry: Symmetry,
  { x, y }: Cell,
  heading: DirectionId = 0,
): (Cell & { heading: DirectionId })[] {
  const { width, height } = getMapSize(map);
  const isHorizontal = heading % 2 === 1;
  return FLIPS_BY_SYMMETRY[symmetry]
    .map((flip) => ({
      x: flip.x ? width - 1 - x : x,
      y: flip.y ? height - 1 - y : y,
      heading: (isHorizontal ? flip.x : flip.y) ? getOppositeHeading(heading) : heading,
    }))
    .filter((cell, i, cells) => cells.findIndex((other) => isSameCell(cell, other)) === i);
}
