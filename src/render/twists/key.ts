// Visuals for the `key` twist: the key, a padlock on each `Locked` apple and the unlock effect.
import { Item, Position } from '../../sim/components.ts';
import { Locked } from '../../sim/twists/key.ts';
import {
  createCirclePath,
  drawWithTransform,
  fillOutlinedPath,
  fillEllipse,
  strokePath,
} from '../sprites/drawing-primitives.ts';
import { parseDotRows } from '../sprites/dot-matrix.ts';
import { APPLE_SPRITE, drawItemShadowOrGlow } from '../sprites/item-sprites.ts';
import { GOLD_COLOR, getParticleSprite } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { renderParticleBurst, renderRipple } from '../effects/effect-primitives.ts';
import { computeItemTransform } from '../geometry/item-transform.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import type { TwistVisuals } from './twist-visuals.ts';

const KEY_SPRITE: SpriteDefinition = {
  width: 1.2,
  dotRows: parseDotRows('       /###    /# #####/###  # /     # /       /       '),
  draw(context, theme) {
    drawItemShadowOrGlow(context, theme);
    context.rotate(0.7);
    const path = `${createCirclePath(0.16, -0.26)}M-.1 0H.44M.4 0V.17M.22 0V.14`;
    strokePath(context, theme.board.outline, 0.21, path);
    strokePath(context, GOLD_COLOR, 0.125, path);
    strokePath(context, '#fff6c0', 0.04, 'M-.41 -.04Q-.38 -.15 -.27 -.16M0 -.02H.3');
  },
};

const LOCK_SPRITE: SpriteDefinition = {
  width: 1.1,
  dotRows: parseDotRows('..###../.#...#./.#...#./#######/###.###/###.###/#######'),
  draw(context) {
    for (let i = -3; i <= 3; i++) {
      const linkPath = createCirclePath(0.058, 0.135 * i, 0.08 - 0.013 * i * i);
      strokePath(context, '#2b3140', 0.095, linkPath);
      strokePath(context, '#e4eaf2', 0.04, linkPath);
    }
    drawWithTransform(context, 0, 0.29, () => {
      const shacklePath = 'M-.11 -.1V-.17a.11 .11 0 0 1 .22 0V-.1';
      strokePath(context, '#2b3140', 0.12, shacklePath);
      strokePath(context, '#e4eaf2', 0.055, shacklePath);
      fillOutlinedPath(context, GOLD_COLOR, '#4d2e08', 'M-.19 -.11H.19V.18H-.19Z', 0.04);
      fillEllipse(context, '#4d2e08', 0, 0, 0.052);
      strokePath(context, '#4d2e08', 0.05, 'M0 0V.1');
    });
  },
};

export const keyVisuals: TwistVisuals = {
  itemSprites: { key: KEY_SPRITE },
  systems: [
    {
      name: 'locks',
      query: [Locked, Item, Position],
      run(context, apples) {
        // `shadows` is above `items`, so wing sprites cannot hide the lock, which marks a solid
        // cell.
        for (const apple of apples)
          addSprite(context, 'shadows', LOCK_SPRITE, computeItemTransform(context, apple));
      },
    },
  ],
  effects: {
    unlocked: {
      durationMs: 550,
      reducedMotionProgress: 0.4,
      render(context, effect, t) {
        renderRipple(context, effect, t);
        renderParticleBurst(
          context,
          effect,
          t,
          [getParticleSprite('#d5dde8'), getParticleSprite(GOLD_COLOR)],
          8,
          1.1,
        );
      },
    },
  },
  thumbnail: {
    snakes: [{ x: 1, y: 1, entryArrows: '>>^' }],
    sprites: [
      [KEY_SPRITE, { x: 2.4, y: 1, scale: 1.15 }],
      [APPLE_SPRITE, { x: 3.8, y: 1, scale: 1.15 }],
      [LOCK_SPRITE, { x: 3.8, y: 1, scale: 1.15 }],
    ],
  },
};
