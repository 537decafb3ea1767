// Per-frame snake geometry: head and tail positions along the polyline, head scale, shade index and
// body cross-sections.
import type { SkinName } from '../../theme/skins.ts';
import { clampNumber } from './easing.ts';
import { TAU } from '../sprites/drawing-primitives.ts';
import { MAX_SHADE_INDEX, type CrossSection } from '../sprites/body-strip.ts';
import { samplePolyline, type Polyline } from './snake-polyline.ts';

export interface SnakeGeometry {
  readonly polyline: Polyline;
  readonly skin: SkinName;
  /** Interpolation factor from the previous move's state (0) to the latest move's state (1). */
  readonly alpha: number;
  /** Whether the snake grew in the latest move, in which case the tail is not interpolated. */
  readonly hasGrown?: boolean;
  /** Indices of the `polyline` vertices at which an apple was eaten; the body is wider there. */
  readonly bulgeIndices?: readonly number[];
  /** Phase of the tail's lateral oscillation, in cycles. */
  readonly swayPhase?: number;
  /** Size multiplier, 1 by default; less than 1 while the snake is despawning. */
  readonly scale?: number;
}

/** Maximum length in cells over which the tail tapers. */
const MAX_TAPER_LENGTH = 1.85;
/** Distance in cells from the center of the last body cell to the tail tip. */
const TIP_OFFSET = 0.38;
/** Number of trailing body cells that the taper can overlap. */
export const TAIL_CELL_COUNT = 2;
const TIP_WIDTH_SCALE = 0.16;
/** Relative width increase of a bulge at the head; it decays to 0 over `BULGE_CELL_COUNT` cells. */
const BULGE_AMPLITUDE = 0.42;
/** Distance from the head, in cells, at which a bulge has decayed to 0. */
export const BULGE_CELL_COUNT = 8;

export const getHeadPolylineDistance = ({ alpha }: SnakeGeometry): number => 1 - alpha;

export const getTailTipPolylineDistance = ({
  polyline: { length },
  hasGrown,
  alpha,
}: SnakeGeometry): number => length - 1 + TIP_OFFSET + (hasGrown ? 0 : 1 - alpha);

/** Returns the head sprite's scale: `geometry.scale`, reduced for a snake of 4 cells or fewer. */
export const getHeadScale = (geometry: SnakeGeometry): number =>
  Math.min(
    0.6 + 0.11 * (getTailTipPolylineDistance(geometry) - getHeadPolylineDistance(geometry)),
    1,
  ) * (geometry.scale ?? 1);

/**
 * Returns the shade index at `distance`, 0 to `MAX_SHADE_INDEX`. The index increases by at most 1
 * per cell to avoid visible banding.
 */
export const getShadeIndex = ({ length }: Polyline, distance: number): number =>
  clampNumber(
    Math.round(((distance - 1) * MAX_SHADE_INDEX) / Math.max(length - 2, MAX_SHADE_INDEX)),
    0,
    MAX_SHADE_INDEX,
  );

export function computeCrossSection(
  geometry: SnakeGeometry,
  distance: number,
  index?: number,
): CrossSection {
  const { polyline, bulgeIndices = [], swayPhase = 0 } = geometry;
  const [headDistance, tipDistance] = [
    getHeadPolylineDistance(geometry),
    getTailTipPolylineDistance(geometry),
  ];
  const { x, y, angle, portalDepth } = samplePolyline(polyline, distance, index);
  const taperProgress = clampNumber(
    1 - (tipDistance - distance) / Math.min(MAX_TAPER_LENGTH, 0.36 * (tipDistance - headDistance)),
  );
  // On a short snake, `bodyScale` exceeds `getHeadScale` so that the head does not look oversized.
  const bodyScale = Math.min(0.7 + 0.11 * (tipDistance - headDistance), 1) * (geometry.scale ?? 1);
  let widthScale =
    bodyScale * (1 - (1 - TIP_WIDTH_SCALE) * taperProgress ** 1.9) * (1 - 0.4 * portalDepth ** 2);
  for (const bulgeIndex of bulgeIndices) {
    const bulgeWeight = Math.max(1 - 4 * (distance - bulgeIndex) ** 2, 0) ** 1.4;
    widthScale *=
      1 +
      BULGE_AMPLITUDE * bulgeWeight * (1 - ((bulgeIndex - headDistance) / BULGE_CELL_COUNT) ** 2);
  }
  // `shortBodyWeight` is positive below 4 cells and adds lateral sway, so that a short, straight
  // body is recognizable as a snake.
  const shortBodyWeight = clampNumber((3.38 - (tipDistance - headDistance)) / 1.1);
  const swayAmplitude =
    0.06 * taperProgress +
    0.06 * shortBodyWeight * clampNumber(2 * (distance - headDistance) - 0.7);
  const lateralOffset = swayAmplitude * Math.cos(TAU * swayPhase + 3.6 * (tipDistance - distance));
  return {
    x: x + lateralOffset * Math.sin(angle),
    y: y - lateralOffset * Math.cos(angle),
    angle,
    widthScale,
  };
}
