// Effects for each `CelebrationName`. A `SessionEvent` starts them; `world.events` does not.
import { getHeadCell, getOutcome, getPlayerSnake } from '../../sim/world-accessors.ts';
import type { World } from '../../sim/world.ts';
import { startEffect, type EffectDefinition } from './animation-state.ts';
import { clampNumber, applyEaseOutBack } from '../geometry/easing.ts';
import {
  getBlossomSprite,
  GOLD_COLOR,
  getParticleSprite,
  STAR_SPRITE,
} from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { getVisibleSnakeRenderData, getSnakeSkin } from '../systems/snake-render-data.ts';
import {
  renderParticleBurst,
  renderFloatingLabel,
  renderFallingParticles,
  renderRipple,
} from './effect-primitives.ts';

const PETAL_COLORS = ['#ffffff', '#ff9ec4', GOLD_COLOR, '#c9a4fa', '#ff7a59'];
const MAX_BLOSSOM_COUNT = 170;

const NEW_HIGH_SCORE_EFFECT: EffectDefinition = {
  durationMs: 1500,
  reducedMotionProgress: 0.35,
  render(context, effect, t) {
    renderRipple(context, effect, Math.min(2 * t, 1), 2.4);
    renderParticleBurst(
      context,
      effect,
      t,
      [STAR_SPRITE, getParticleSprite(GOLD_COLOR), getParticleSprite('#fff')],
      21,
      3,
    );
    renderFloatingLabel(context, effect, t, 'New best!', GOLD_COLOR, 2);
  },
};

const STARS_EFFECT: EffectDefinition = {
  durationMs: 1800,
  reducedMotionProgress: 0.45,
  render(context, effect, t) {
    renderParticleBurst(context, effect, Math.min(1.6 * t, 1), [STAR_SPRITE], 10, 2.6);
    renderFallingParticles(
      context,
      t,
      [STAR_SPRITE, getParticleSprite(GOLD_COLOR), getParticleSprite('#fff')],
      45,
    );
  },
};

const ROUND_WON_EFFECT: EffectDefinition = {
  durationMs: 1800,
  reducedMotionProgress: 0.45,
  render(context, effect, t) {
    const { head, tail } = context.theme.skins[getSnakeSkin(context, effect.entity)];
    const confetti = [head, tail, '#fff'].map((color) => getParticleSprite(color));
    for (const rippleProgress of [2 * t, 2 * t - 0.5])
      if (rippleProgress > 0) renderRipple(context, effect, rippleProgress, 2.4);
    renderParticleBurst(context, effect, t, [...confetti, STAR_SPRITE], 24, 3.2);
    renderFallingParticles(context, t, confetti, 60);
  },
};

/** Scales in blossoms from head to tail, with a ripple and falling star and petal particles. */
const FULL_BOARD_EFFECT: EffectDefinition = {
  durationMs: 3600,
  reducedMotionProgress: 0.6,
  render(context, effect, t) {
    for (const { geometry } of getVisibleSnakeRenderData(context, [effect.entity])) {
      const { vertices, length } = geometry.polyline;
      const stride = Math.ceil(length / MAX_BLOSSOM_COUNT);
      for (let i = stride; i < length; i += stride) {
        const scale =
          applyEaseOutBack(clampNumber(8 * (t - (0.45 * i) / length))) * clampNumber(8 * (1 - t));
        const definition = getBlossomSprite(PETAL_COLORS[(i / stride) % PETAL_COLORS.length]);
        addSprite(context, 'foreground', definition, { ...vertices[i], scale, angle: i + 2 * t });
      }
    }
    renderRipple(context, effect, Math.min(4 * t, 1), 3);
    renderFallingParticles(
      context,
      t,
      [STAR_SPRITE, ...PETAL_COLORS.map((color) => getParticleSprite(color))],
      110,
    );
  },
};

export const CELEBRATION_EFFECTS = {
  newHighScore: NEW_HIGH_SCORE_EFFECT,
  stars: STARS_EFFECT,
  roundWon: ROUND_WON_EFFECT,
  boardFull: FULL_BOARD_EFFECT,
};
export type CelebrationName = keyof typeof CELEBRATION_EFFECTS;

/** Starts `celebration` at the head cell of `world.outcome.winner`, or of player 0 if null. */
export function startCelebrationEffect(world: World, celebration: CelebrationName): void {
  const entity = getPlayerSnake(world, getOutcome(world).winner ?? 0);
  startEffect(world, CELEBRATION_EFFECTS[celebration], entity, getHeadCell(world, entity));
}
