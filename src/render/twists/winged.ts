// Visuals for the `winged` twist: animated wings and an arrow, both rotated to `Winged.heading`.
import { Item, Position } from '../../sim/components.ts';
import { DX, DY } from '../../sim/directions.ts';
import { getComponent } from '../../sim/ecs.ts';
import { Winged } from '../../sim/twists/winged.ts';
import { drawWithReflection, fillOutlinedPath, strokePath } from '../sprites/drawing-primitives.ts';
import { parseSymmetricDotRows } from '../sprites/dot-matrix.ts';
import { APPLE_SPRITE } from '../sprites/item-sprites.ts';
import { ARROW_SPRITE } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { computeItemTransform } from '../geometry/item-transform.ts';
import { memoizeSprite, type SpriteDefinition } from '../sprites/sprite-definition.ts';
import { getHeadingAngle } from '../geometry/snake-polyline.ts';
import type { TwistVisuals } from './twist-visuals.ts';

const WING_PATH =
  'M.1 .33C.2 .55 .04 .76 -.28 .78Q-.4 .76 -.31 .66Q-.47 .61 -.34 .52Q-.4 .43 -.24 .39Q-.08 .3 .1 .33Z';
const WING_OUTLINE_COLOR = '#33415c';
const WING_FRAME_COUNT = 4;

/** `frameIndex` ranges from 0 (wings spread) to `WING_FRAME_COUNT` (wings folded). */
const getWingsSprite = memoizeSprite((frameIndex: number) => ({
  width: 1.2,
  height: 1.7,
  dotRows: parseSymmetricDotRows(
    frameIndex < WING_FRAME_COUNT / 2
      ? '###..../.#####./..#####/..#####'
      : '......./######./..#####/..#####',
  ),
  draw(context) {
    drawWithReflection(context, () => {
      context.save();
      context.transform(
        1,
        0,
        -0.07 * frameIndex,
        1 - 0.075 * frameIndex,
        0.02 * frameIndex,
        0.02 * frameIndex,
      );
      fillOutlinedPath(context, '#fff', WING_OUTLINE_COLOR, WING_PATH, 0.032);
      strokePath(context, '#b5c6e0', 0.03, 'M-.28 .65L-.04 .57M-.3 .52L-.07 .47');
      context.restore();
    });
  },
}));

const DIRECTION_ARROW_SPRITE: SpriteDefinition = {
  width: 0.5,
  dotRows: ARROW_SPRITE.dotRows,
  draw: (context) =>
    fillOutlinedPath(
      context,
      '#fff',
      WING_OUTLINE_COLOR,
      'M-.09 -.16L.12 0L-.09 .16Q-.04 0 -.09 -.16Z',
      0.032,
    ),
};

export const wingedVisuals: TwistVisuals = {
  systems: [
    {
      name: 'wings',
      query: [Winged, Item, Position],
      run(context, apples) {
        const frameIndex = Math.floor(
          WING_FRAME_COUNT * Math.sin(7 * context.animationTimeSeconds) ** 2,
        );
        for (const apple of apples) {
          const { heading } = getComponent(context.world, apple, Winged);
          const transform = {
            ...computeItemTransform(context, apple),
            angle: getHeadingAngle(heading),
          };
          const arrowPosition = {
            x: transform.x + 0.66 * DX[heading],
            y: transform.y + 0.66 * DY[heading],
          };
          addSprite(context, 'items', getWingsSprite(frameIndex), transform);
          addSprite(context, 'floor', DIRECTION_ARROW_SPRITE, { ...transform, ...arrowPosition });
        }
      },
    },
  ],
  thumbnail: {
    snakes: [{ x: 1, y: 1, entryArrows: '>>^' }],
    sprites: [
      [APPLE_SPRITE, { x: 3, y: 1, scale: 1.15 }],
      [getWingsSprite(0), { x: 3, y: 1, scale: 1.15 }],
      [DIRECTION_ARROW_SPRITE, { x: 3.9, y: 1, scale: 1.4 }],
    ],
  },
};
