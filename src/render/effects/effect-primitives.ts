// Animation primitives shared by effects. The parameter `t` is the progress, from 0 to 1.
import type { Cell } from '../../sim/directions.ts';
import type { ActiveEffect } from './animation-state.ts';
import { clampNumber, applyEaseOutCubic, applyEaseOutBack } from '../geometry/easing.ts';
import { sampleNoise, TAU } from '../sprites/drawing-primitives.ts';
import {
  getLabelSprite,
  RIPPLE_SPRITE,
  SPEED_LINE_SPRITE,
} from '../sprites/effect-and-marker-sprites.ts';
import { addSprite, type DisplayList } from '../display-list/display-list.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import { offsetHeadTransform, type HeadTransform } from '../display-list/snake-head.ts';

/** Returns the factor (>= 1) applied to effect distances to keep them legible on small cells. */
const getLegibilityScale = ({ layout }: DisplayList): number =>
  layout.legibleCellSizePx / layout.cellSizePx;

/**
 * Renders `particleCount` shrinking sprites that move outward from (`x`, `y`), to at most
 * `0.4 + radius` cells times `getLegibilityScale`. Noise seeded with `x` and `y` jitters each angle
 * and distance.
 */
export function renderParticleBurst(
  list: DisplayList,
  { x, y }: Cell,
  t: number,
  particles: readonly SpriteDefinition[],
  particleCount: number,
  radius: number,
): void {
  for (let i = 0; i < particleCount; i++) {
    const angle = (TAU * (i + 0.7 * sampleNoise(x, y, i))) / particleCount;
    const distance =
      getLegibilityScale(list) *
      (0.4 + radius * (0.55 + 0.45 * sampleNoise(i, x, y)) * applyEaseOutCubic(t));
    addSprite(list, 'foreground', particles[i % particles.length], {
      x: x + distance * Math.cos(angle),
      y: y + distance * Math.sin(angle) + 0.3 * t * t,
      scale: (0.7 + 0.4 * sampleNoise(y, i)) * (1 - t ** 3),
      angle,
    });
  }
}

export function renderRipple(list: DisplayList, { x, y }: Cell, t: number, maxScale = 1): void {
  addSprite(list, 'foreground', RIPPLE_SPRITE, {
    x,
    y,
    scale: maxScale * (0.3 + 0.7 * applyEaseOutCubic(t)),
    opacity: 0.9 * (1 - t),
  });
}

/**
 * Renders `text` drifting vertically from the cell of `effect`, offset so that it does not cover
 * the snake's path and clamped to the board's width. `lineIndex` stacks simultaneous labels.
 */
export function renderFloatingLabel(
  list: DisplayList,
  effect: ActiveEffect,
  t: number,
  text: string,
  color = '#fff',
  lineIndex = 0,
): void {
  const { width } = list.layout.board;
  const definition = getLabelSprite(text, color);
  const effectScale = getLegibilityScale(list);
  const halfWidth = (definition.width! * effectScale) / 2 - 0.5;
  const offsetX = effect.isVertical ? (effect.x < width / 2 ? 1 : -1) * (halfWidth + 1.05) : 0;
  const offsetY = (effect.isVertical ? 0 : 0.95) + 0.75 * lineIndex;
  const signY = effect.y < 3 * effectScale ? 1 : -1;
  addSprite(list, 'foreground', definition, {
    x: clampNumber(effect.x + offsetX, halfWidth, width - 1 - halfWidth),
    y: effect.y + signY * effectScale * (offsetY + 0.4 * applyEaseOutCubic(t)),
    scale: applyEaseOutBack(Math.min(5 * t, 1)),
    opacity: Math.min(4 * (1 - t), 1),
  });
}

/** Renders one speed line on each side of `headTransform`, moving backward as `t` increases. */
export function renderSpeedLines(list: DisplayList, headTransform: HeadTransform, t: number): void {
  for (const side of [-1, 1]) {
    const phase = (t + 0.25 * (side + 1)) % 1;
    const transform = {
      ...offsetHeadTransform(headTransform, 0.1 - 1.4 * phase, 0.62 * side),
      opacity: Math.min(3 * (1 - phase), 1),
    };
    addSprite(list, 'floor', SPEED_LINE_SPRITE, transform);
  }
}

/** Renders `particleCount` sprites that move from the top to the bottom of the board. */
export function renderFallingParticles(
  list: DisplayList,
  t: number,
  particles: readonly SpriteDefinition[],
  particleCount: number,
): void {
  const { width, height } = list.layout.board;
  for (let i = 0; i < particleCount; i++) {
    const fallProgress = t * (1 + 0.6 * sampleNoise(i, 1)) - 0.55 * sampleNoise(i, 2);
    addSprite(list, 'foreground', particles[i % particles.length], {
      x: (width - 1) * (0.03 + (0.94 * i) / particleCount + 0.03 * Math.sin(9 * t + i)),
      y: (height - 1) * fallProgress,
      angle: i + 8 * t,
      scale:
        clampNumber(14 * fallProgress) *
        clampNumber(8 * (1 - fallProgress)) *
        clampNumber(6 * (1 - t)),
    });
  }
}
