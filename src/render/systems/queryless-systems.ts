// Render systems with an empty `query`: the planned path, fireflies and active effects.
import { getEffectProgress, getActiveEffects } from '../effects/animation-state.ts';
import { sampleNoise } from '../sprites/drawing-primitives.ts';
import { ARROW_SPRITE, FIREFLY_SPRITE } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import type { RenderSystem } from '../scene.ts';

export const plannedPathRenderSystem: RenderSystem = {
  name: 'plan',
  query: [],
  run(context) {
    const cells = context.scene.plannedPath ?? [];
    for (let i = 0; i + 1 < cells.length; i++) {
      const { x, y } = cells[i];
      const angle = Math.atan2(cells[i + 1].y - y, cells[i + 1].x - x);
      addSprite(context, 'floor', ARROW_SPRITE, { x, y, angle, opacity: 0.55 });
    }
  },
};

export const fireflyRenderSystem: RenderSystem = {
  name: 'fireflies',
  query: [],
  run(context) {
    const { theme, layout, animationTimeSeconds } = context;
    if (!theme.isNight) return;
    for (let i = 0; i < 9; i++) {
      const computeFireflyCoordinate = (size: number, axis: number): number =>
        (size - 1) *
        (0.5 +
          0.52 *
            Math.sin(
              (0.04 + 0.07 * sampleNoise(i, axis)) * animationTimeSeconds +
                40 * sampleNoise(axis, i),
            ));
      const [x, y] = [
        computeFireflyCoordinate(layout.board.width, 1),
        computeFireflyCoordinate(layout.board.height, 2),
      ];
      addSprite(context, 'floor', FIREFLY_SPRITE, {
        x,
        y,
        opacity: 0.65 + 0.35 * Math.sin(1.7 * animationTimeSeconds + 2 * i),
      });
    }
  },
};

export const effectRenderSystem: RenderSystem = {
  name: 'effects',
  query: [],
  run(context) {
    const activeEffects = getActiveEffects(context.world);
    for (const effect of activeEffects) {
      const progress = getEffectProgress(context, effect);
      const t = context.scene.isMotionReduced ? effect.definition.reducedMotionProgress : progress;
      if (progress === 1) activeEffects.delete(effect);
      else if (t !== undefined) effect.definition.render?.(context, effect, t);
    }
  },
};
