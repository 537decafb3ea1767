// Visuals for the `swap` twist: a second head, with closed eyes, on a `SwapsEnds` snake's tail, and
// the `swapped` effect.
import { Body } from '../../sim/components.ts';
import { SwapsEnds } from '../../sim/twists/swap.ts';
import type { SkinName } from '../../theme/skins.ts';
import {
  createCirclePath,
  drawWithReflection,
  fillOutlinedPath,
  strokePath,
} from '../sprites/drawing-primitives.ts';
import { parseSymmetricDotRows } from '../sprites/dot-matrix.ts';
import { APPLE_SPRITE } from '../sprites/item-sprites.ts';
import { getShadeColor } from '../sprites/body-strip.ts';
import { getParticleSprite } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { renderParticleBurst, renderRipple } from '../effects/effect-primitives.ts';
import { memoizeSprite, type SpriteDefinition } from '../sprites/sprite-definition.ts';
import {
  getShadeIndex,
  computeCrossSection,
  getTailTipPolylineDistance,
} from '../geometry/snake-geometry.ts';
import { getVisibleSnakeRenderData } from '../systems/snake-render-data.ts';
import type { TwistVisuals } from './twist-visuals.ts';

/**
 * Returns the second head's sprite. At `angle` 0 it faces -x, away from the body, instead of +x.
 */
const getTailHeadSprite = memoizeSprite((skin: SkinName, shadeIndex: number) => ({
  dotRows: parseSymmetricDotRows('       /..###../.#.####/.######'),
  draw(context, theme) {
    const { outline } = theme.skins[skin];
    const browsPath = createCirclePath(0.17, 0.04, 0.17) + createCirclePath(0.17, 0.04, -0.17);
    fillOutlinedPath(
      context,
      getShadeColor(theme, skin, shadeIndex),
      outline,
      createCirclePath(0.29, -0.06) + browsPath,
      0.045,
    );
    drawWithReflection(context, () => {
      fillOutlinedPath(context, '#fff', outline, createCirclePath(0.115, 0.03, 0.17), 0.02);
      strokePath(context, '#14202e', 0.045, 'M.05 .09q-.11 .08 0 .16');
    });
  },
}));

const DOUBLE_ARROW_SPRITE: SpriteDefinition = {
  width: 1.8,
  height: 0.7,
  dotRows: parseSymmetricDotRows('       /       / #   # /#######'),
  draw(context, { board }) {
    const path = 'M-.7 0H.7M-.5 -.2L-.7 0L-.5 .2M.5 -.2L.7 0L.5 .2';
    strokePath(context, board.background, 0.22, path);
    strokePath(context, board.foreground, 0.11, path);
  },
};

export const swapVisuals: TwistVisuals = {
  systems: [
    {
      name: 'second heads',
      query: [SwapsEnds, Body],
      run(context, snakes) {
        for (const { geometry } of getVisibleSnakeRenderData(context, snakes)) {
          const { polyline, skin } = geometry;
          if (polyline.length === 1) continue;
          const distance = getTailTipPolylineDistance(geometry) - 0.3;
          const { x, y, angle, widthScale } = computeCrossSection(geometry, distance);
          const transform = { x, y, angle, scale: Math.min(0.5 + widthScale, 1.1) };
          addSprite(
            context,
            'heads',
            getTailHeadSprite(skin, getShadeIndex(polyline, distance)),
            transform,
          );
        }
      },
    },
  ],
  effects: {
    swapped: {
      durationMs: 600,
      reducedMotionProgress: 0.4,
      render(context, effect, t) {
        renderRipple(context, effect, 1 - t, 1.3);
        renderParticleBurst(context, effect, t, [getParticleSprite('#fff')], 8, 1);
      },
    },
  },
  thumbnail: {
    snakes: [{ x: 3, y: 1, entryArrows: '>>>>' }],
    sprites: [
      [getTailHeadSprite('blue', 2), { x: 0, y: 1 }, 'foreground'],
      [DOUBLE_ARROW_SPRITE, { x: 1.5, y: 0 }],
      [APPLE_SPRITE, { x: 4.05, y: 1, scale: 0.9 }],
    ],
  },
};
