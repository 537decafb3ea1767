// Visuals for the `peaceful` twist: a flower on each `Peaceful` snake's head, and a heart at the
// blocked cell on a `waited` event.
import { Body } from '../../sim/components.ts';
import { Peaceful } from '../../sim/twists/peaceful.ts';
import { applyEaseOutBack } from '../geometry/easing.ts';
import { fillOutlinedPath } from '../sprites/drawing-primitives.ts';
import { parseDotRows, parseSymmetricDotRows } from '../sprites/dot-matrix.ts';
import { getBlossomSprite } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import { offsetHeadTransform } from '../display-list/snake-head.ts';
import { getVisibleSnakeRenderData } from '../systems/snake-render-data.ts';
import type { TwistVisuals } from './twist-visuals.ts';

const FLOWER_SPRITE: SpriteDefinition = {
  ...getBlossomSprite('#fff'),
  hasMinimumSize: false,
  dotRows: parseSymmetricDotRows('  ###  / ##.## /##.#.##/#.###.#'),
};

const HEART_SPRITE: SpriteDefinition = {
  width: 0.8,
  dotRows: parseDotRows('......./.##.##./.#####./.#####./..###../...#.../.......'),
  draw: (context) =>
    fillOutlinedPath(
      context,
      '#ff7fae',
      '#7c1748',
      'M0 .28C-.5 -.06 -.22 -.42 0 -.14C.22 -.42 .5 -.06 0 .28Z',
    ),
};

export const peacefulVisuals: TwistVisuals = {
  systems: [
    {
      name: 'flowers',
      query: [Peaceful, Body],
      run(context, snakes) {
        for (const { headTransform } of getVisibleSnakeRenderData(context, snakes)) {
          const transform = {
            ...offsetHeadTransform(headTransform, -0.55, -0.25),
            scale: 0.8 * headTransform.scale,
          };
          addSprite(context, 'heads', FLOWER_SPRITE, transform);
        }
      },
    },
  ],
  effects: {
    waited: {
      durationMs: 300,
      reducedMotionProgress: 0.6,
      hasRecoil: true,
      render(context, { entity, x, y }, t) {
        for (const { headTransform } of getVisibleSnakeRenderData(context, [entity])) {
          const headWeight = Math.hypot(x - headTransform.x, y - headTransform.y) < 1.5 ? 0.25 : 0;
          const position = {
            x: x + headWeight * (headTransform.x - x),
            y: y + headWeight * (headTransform.y - y),
          };
          addSprite(context, 'foreground', HEART_SPRITE, {
            ...position,
            scale: 0.6 + 0.4 * applyEaseOutBack(t),
          });
        }
      },
    },
  },
  thumbnail: {
    hedges: [0, 1, 2].map((y) => ({ x: 4, y })),
    snakes: [{ x: 3, y: 1, entryArrows: '>>>^', expression: 'happy' }],
    sprites: [
      [FLOWER_SPRITE, { x: 2.48, y: 0.78, scale: 0.8 }, 'foreground'],
      [HEART_SPRITE, { x: 3.8, y: 0.6, scale: 1.2 }, 'foreground'],
    ],
  },
};
