// Defines the effect for each `GameEvent` that has one, and starts the effects for `world.events`.
import type { GameEvent } from '../../sim/events.ts';
import type { World } from '../../sim/world.ts';
import { startEffect, type EffectDefinition } from './animation-state.ts';
import {
  GOLD_COLOR,
  SMOKE_SPRITE,
  getParticleSprite,
  STAR_SPRITE,
} from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { isSnakeDespawning, getVisibleSnakeRenderData } from '../systems/snake-render-data.ts';
import { mergeTwistVisualEntries } from '../twists/index.ts';
import {
  renderParticleBurst,
  renderFloatingLabel,
  renderRipple,
  renderSpeedLines,
} from './effect-primitives.ts';

const JUICE_PARTICLES = ['#e8322b', '#fff6d6', '#ff7a59'].map((color) => getParticleSprite(color));
const SPARK_PARTICLES = [getParticleSprite(GOLD_COLOR), getParticleSprite('#fff')];

const createPickupEffect = (particles: typeof JUICE_PARTICLES): EffectDefinition => ({
  durationMs: 750,
  reducedMotionProgress: 0.6,
  render(context, effect, t) {
    if (t < 0.6) renderParticleBurst(context, effect, t / 0.6, particles, 9, 1.05);
    if (effect.points > 0) renderFloatingLabel(context, effect, t, `+${effect.points}`);
  },
});

const EVENT_EFFECTS: Partial<Record<GameEvent, EffectDefinition>> = {
  ate: createPickupEffect(JUICE_PARTICLES),
  took: createPickupEffect(SPARK_PARTICLES),
  boosted: {
    durationMs: 600,
    render: (context, effect, t) =>
      renderParticleBurst(
        context,
        effect,
        t,
        [getParticleSprite('#a64df0'), getParticleSprite(GOLD_COLOR)],
        12,
        2,
      ),
  },
  spedUp: {
    durationMs: 1000,
    reducedMotionProgress: 0.4,
    render(context, effect, t) {
      const { rules } = context.world;
      for (const { headTransform } of getVisibleSnakeRenderData(context, [effect.entity]))
        renderSpeedLines(context, headTransform, (3 * t) % 1);
      // Omit the label unless the speed increases in steps more than 2 apples apart; otherwise the
      // label would be shown after every apple or every second one.
      const isSpeedUpInfrequent =
        rules['snake.speed_curve'] === 'steps' && rules['snake.speedup_every_apples'] > 2;
      if (isSpeedUpInfrequent) renderFloatingLabel(context, effect, t, 'Faster!', '#9df0ff', 1);
    },
  },
  comboLost: {
    durationMs: 400,
    reducedMotionProgress: 0.5,
    render: (context, effect, t) => renderRipple(context, effect, 1 - t, 0.8),
  },
  crashed: {
    durationMs: 520,
    hasRecoil: true,
    render(context, effect, t) {
      for (const { headTransform, geometry } of getVisibleSnakeRenderData(context, [
        effect.entity,
      ])) {
        renderParticleBurst(context, headTransform, t, [STAR_SPRITE], 5, 1.1);
        if (!isSnakeDespawning(context.world, effect.entity)) continue;
        for (const { x, y } of geometry.polyline.vertices.slice(0, -1))
          addSprite(context, 'foreground', SMOKE_SPRITE, {
            x,
            y: y - 0.3 * t,
            scale: 1.3 * Math.sin(Math.PI * t * t),
          });
      }
    },
  },
  ...mergeTwistVisualEntries((visuals) => visuals.effects),
};

export function startEventEffects(world: World): void {
  for (const { name, entity, cell, points } of world.events) {
    const definition = EVENT_EFFECTS[name];
    if (definition) startEffect(world, definition, entity, cell, points);
  }
}
