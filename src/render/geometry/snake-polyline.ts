// The centerline of a snake. `distance` is measured in cells from the center of the head cell (0)
// through the center of each body cell (1, 2, …) to the cell that the tail last vacated.
//
// Rendering lags the simulation by one move: the head is interpolated into its current cell and
// reaches the center when the next move is due. The next turn therefore starts from the cell that
// contains the front of the drawn head.
import { DX, DY, type Cell, type DirectionId } from '../../sim/directions.ts';
import type { Board } from '../../sim/grid.ts';
import { clampNumber } from './easing.ts';
import { QUARTER_TURN_RADIANS } from '../display-list/display-list.ts';

/** A body cell and the heading with which the snake entered it. */
export interface PolylineVertex extends Cell {
  readonly entryDirection: DirectionId;
}

export interface Polyline {
  /** Ordered head to tail, plus one final vertex for the cell that the tail vacated. */
  readonly vertices: readonly PolylineVertex[];
  /** Number of body cells: `vertices.length - 1`. */
  readonly length: number;
  /** Each index `i` such that a portal connects `vertices[i]` and `vertices[i + 1]`. */
  readonly portalIndices: readonly number[];
}

export interface PolylinePoint extends Cell {
  angle: number;
  /** 0 outside a portal cell, increasing to 1 at the portal's center. */
  portalDepth: number;
}

/**
 * Fraction of a move spent in each of the two portal cells. A move through a portal covers more
 * distance in the same time.
 */
export const PORTAL_TRANSIT_FRACTION = 0.2;

export const getHeadingAngle = (heading: DirectionId): number =>
  (heading - 1) * QUARTER_TURN_RADIANS;

/** Returns -1 for a left turn, 1 for a right turn and 0 for none. `to` must not reverse `from`. */
export const getTurnSign = (from: DirectionId, to: DirectionId): number =>
  ((to - from + 5) & 3) - 1;

export const getExitDirection = ({ vertices }: Polyline, index: number): DirectionId =>
  vertices[Math.max(index - 1, 0)].entryDirection;

/** If `vacatedVertex` is undefined, the last vertex is extrapolated straight behind the tail. */
export function createPolyline(
  { width, height }: Board,
  bodyVertices: PolylineVertex[],
  vacatedVertex?: PolylineVertex,
): Polyline {
  const { x, y, entryDirection } = bodyVertices[bodyVertices.length - 1];
  const vertices = bodyVertices.concat(
    vacatedVertex ?? { x: x - DX[entryDirection], y: y - DY[entryDirection], entryDirection },
  );
  const portalIndices: number[] = [];
  for (let i = 0; i < bodyVertices.length; i++) {
    const { x, y, entryDirection } = vertices[i];
    const previousVertex = vertices[i + 1];
    if (
      (previousVertex.x + DX[entryDirection] - x) % width ||
      (previousVertex.y + DY[entryDirection] - y) % height
    )
      portalIndices.push(i);
  }
  return { vertices, length: bodyVertices.length, portalIndices };
}

/**
 * Returns the point at fraction `t` of the path from a cell's entry edge to its exit edge, relative
 * to the cell's center. A corner is a right angle at `roundness` 0 and a quarter circle at 1.
 */
export function interpolatePointInCell(
  entryDirection: DirectionId,
  exitDirection: DirectionId,
  t: number,
  roundness = 1,
): PolylinePoint {
  const arcAngle = clampNumber(t) * QUARTER_TURN_RADIANS;
  let entryOffset = Math.min(t - 0.5, 0);
  let exitOffset = Math.max(t - 0.5, 0);
  if (entryDirection !== exitDirection && t > 0 && t < 1) {
    entryOffset += (0.5 * Math.sin(arcAngle) - 0.5 - entryOffset) * roundness;
    exitOffset += (0.5 - 0.5 * Math.cos(arcAngle) - exitOffset) * roundness;
  }
  return {
    x: DX[entryDirection] * entryOffset + DX[exitDirection] * exitOffset,
    y: DY[entryDirection] * entryOffset + DY[exitDirection] * exitOffset,
    angle: getHeadingAngle(entryDirection) + getTurnSign(entryDirection, exitDirection) * arcAngle,
    portalDepth: 0,
  };
}

/** Returns the point at `distance`. On a boundary between two cells, `index` selects the vertex. */
export function samplePolyline(
  polyline: Polyline,
  distance: number,
  index = clampNumber(Math.round(distance), 0, polyline.length),
  roundness = 1,
): PolylinePoint {
  const vertex = polyline.vertices[index];
  const sign = distance < index ? 1 : -1;
  let centerDistance = Math.abs(distance - index);
  let portalDepth = 0;
  if (polyline.portalIndices.includes(sign > 0 ? index - 1 : index)) {
    const floorFraction = 0.5 - PORTAL_TRANSIT_FRACTION;
    portalDepth = Math.max(centerDistance - floorFraction, 0) / PORTAL_TRANSIT_FRACTION;
    centerDistance = (Math.min(centerDistance / floorFraction, 1) + portalDepth) / 2;
  }
  const point = interpolatePointInCell(
    vertex.entryDirection,
    getExitDirection(polyline, index),
    0.5 + sign * centerDistance,
    roundness,
  );
  return { x: vertex.x + point.x, y: vertex.y + point.y, angle: point.angle, portalDepth };
}
