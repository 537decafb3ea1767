// Computes the head's transform and adds the head, eye, mouth and tongue sprites to the display
// list, plus the curled body of a snake of length 1.
import { DX, DY, type Cell, type DirectionId } from '../../sim/directions.ts';
import { clampNumber } from '../geometry/easing.ts';
import { getSingleCellBodySprite } from '../sprites/snake-body-sprites.ts';
import { TAU } from '../sprites/drawing-primitives.ts';
import {
  TONGUE_SPRITE,
  getHeadSprite,
  getHeadOutlineSprite,
  getMouthSprite,
  PUPILS_SPRITE,
  type FaceExpression,
} from '../sprites/snake-head-sprites.ts';
import {
  addSprite,
  QUARTER_TURN_RADIANS,
  type DisplayList,
  type Transform,
} from './display-list.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import { getSnakeLayer } from './snake-body.ts';
import {
  getHeadPolylineDistance,
  getHeadScale,
  type SnakeGeometry,
} from '../geometry/snake-geometry.ts';
import {
  getHeadingAngle,
  getExitDirection,
  samplePolyline,
  getTurnSign,
} from '../geometry/snake-polyline.ts';

/** Fraction of a quarter turn by which the head rotates as soon as a turn is queued. */
const TURN_PREVIEW_FRACTION = 0.36;

export interface FaceState {
  readonly heading: DirectionId;
  /** Heading of the next move; differs from `heading` if a turn is queued. */
  readonly nextHeading?: DirectionId;
  readonly expression?: FaceExpression;
  /** Cell of the nearest `Edible` entity, if any. Controls the gaze and the mouth opening. */
  readonly nearestFood?: Cell;
  readonly isBiting?: boolean;
  /** Backward displacement of the head after a collision, in cells. */
  readonly recoilDistance?: number;
  /** Tongue extension, at most 1; values <= 0 hide the tongue. Ignored while a turn is queued. */
  readonly tongueExtension?: number;
}

export type HeadTransform = Required<Omit<Transform, 'opacity'>>;

export function computeHeadTransform(
  geometry: SnakeGeometry,
  { heading, nextHeading = heading, recoilDistance = 0 }: FaceState,
): HeadTransform {
  const { polyline, alpha } = geometry;
  // `alpha` is passed as `roundness`: at a corner, the head is at the exact cell center at `alpha`
  // 0 and on the body's quarter-circle arc at `alpha` 1.
  const { x, y, portalDepth } = samplePolyline(
    polyline,
    getHeadPolylineDistance(geometry),
    undefined,
    alpha,
  );
  const headScale = getHeadScale(geometry);
  const remainingTurn =
    getTurnSign(polyline.vertices[1].entryDirection, getExitDirection(polyline, 1)) *
    (1 - TURN_PREVIEW_FRACTION) *
    (1 - alpha) ** 2;
  // Shift a scaled-down head forward in its cell to leave space for the body.
  const forwardOffset =
    1.1 * Math.max(0.9 - headScale / (geometry.scale ?? 1), 0) - 0.05 - recoilDistance;
  return {
    x: x + DX[heading] * forwardOffset,
    y: y + DY[heading] * forwardOffset,
    angle:
      getHeadingAngle(heading) +
      (getTurnSign(heading, nextHeading) * TURN_PREVIEW_FRACTION - remainingTurn) *
        QUARTER_TURN_RADIANS,
    scale: headScale * (1 - 0.45 * portalDepth * portalDepth),
  };
}

/**
 * Translates a head transform in its local space, in cells at `scale` 1: `forwardOffset` along
 * `angle`, and `rightOffset` perpendicular to it, clockwise.
 */
export function offsetHeadTransform(
  { x, y, angle, scale }: HeadTransform,
  forwardOffset: number,
  rightOffset = 0,
): HeadTransform {
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return {
    x: x + forwardOffset * cos - rightOffset * sin,
    y: y + forwardOffset * sin + rightOffset * cos,
    angle,
    scale,
  };
}

/** Returns `[mouthOpening, gazeAngle]`: the opening from 0 to 1, and the angle in radians. */
function computeMouthOpeningAndGazeAngle(
  transform: HeadTransform,
  alpha: number,
  { nearestFood, isBiting }: FaceState,
): [number, number] {
  if (isBiting) return [1 - alpha * alpha, transform.angle];
  if (!nearestFood) return [0, transform.angle];
  const [dx, dy] = [nearestFood.x - transform.x, nearestFood.y - transform.y];
  const foodAngle = Math.atan2(dy, dx);
  const alignment = clampNumber(2 * Math.cos(foodAngle - transform.angle));
  const mouthOpening = clampNumber((2.8 - Math.hypot(dx, dy)) / 1.6) * alignment;
  return [mouthOpening, alignment > 0 ? foodAngle : transform.angle];
}

export function renderSnakeHead(list: DisplayList, geometry: SnakeGeometry, face: FaceState): void {
  const { skin, alpha } = geometry;
  const { heading, nextHeading = heading, expression = 'awake', tongueExtension = 0 } = face;
  const transform = computeHeadTransform(geometry, face);
  const isTurning = nextHeading !== heading;
  const [mouthOpening, foodAngle] =
    expression === 'awake' ? computeMouthOpeningAndGazeAngle(transform, alpha, face) : [0, 0];
  const gazeAngle = isTurning ? getHeadingAngle(nextHeading) : foodAngle;
  const addHeadPartSprite = (definition: SpriteDefinition, partTransform: Transform): void =>
    addSprite(list, getSnakeLayer(geometry, 'heads'), definition, partTransform);
  const offsetTransformAlongGaze = (
    partTransform: HeadTransform,
    distance: number,
  ): HeadTransform => ({
    ...partTransform,
    x: partTransform.x + distance * partTransform.scale * Math.cos(gazeAngle),
    y: partTransform.y + distance * partTransform.scale * Math.sin(gazeAngle),
  });

  const isSingleCell = geometry.polyline.length === 1;
  if (list.theme.style === 'dots') {
    const definition = isSingleCell
      ? getSingleCellBodySprite(skin)
      : getHeadSprite(skin, mouthOpening > 0.9 ? 'hungry' : expression);
    return addHeadPartSprite(definition, { ...transform, angle: getHeadingAngle(nextHeading) });
  }
  const tailAngleOffset = 0.2 * Math.sin(TAU * (geometry.swayPhase ?? 0));
  if (isSingleCell)
    addSprite(list, getSnakeLayer(geometry, 'bodies'), getSingleCellBodySprite(skin), {
      ...transform,
      angle: transform.angle + tailAngleOffset,
    });
  if (skin === 'ghost') return addHeadPartSprite(getHeadSprite(skin, 'awake'), transform);
  // The tongue rotates fully to `nextHeading`, so the queued turn is immediately visible.
  if (isTurning)
    addHeadPartSprite(TONGUE_SPRITE, {
      ...offsetTransformAlongGaze(offsetHeadTransform(transform, 0.4), 0.38),
      angle: gazeAngle,
    });
  else if (tongueExtension > 0 && mouthOpening === 0)
    addHeadPartSprite(TONGUE_SPRITE, offsetHeadTransform(transform, 0.34 + 0.38 * tongueExtension));
  addSprite(list, 'shadows', getHeadOutlineSprite(skin), transform);
  addHeadPartSprite(getHeadSprite(skin, expression), transform);
  if (mouthOpening > 0.25)
    addHeadPartSprite(getMouthSprite(skin), {
      ...offsetHeadTransform(transform, 0.5 - 0.07 * mouthOpening),
      scale: mouthOpening * transform.scale,
    });
  if (expression === 'awake')
    addHeadPartSprite(PUPILS_SPRITE, offsetTransformAlongGaze(transform, 0.06));
}
