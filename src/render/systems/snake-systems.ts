import { Body, Boosted, Crashed, Heading, Player } from '../../sim/components.ts';
import { DX, DY } from '../../sim/directions.ts';
import { getComponent } from '../../sim/ecs.ts';
import { getCellCoordinates } from '../../sim/grid.ts';
import { getEntityEffectProgress } from '../effects/animation-state.ts';
import { applyEaseOutBack } from '../geometry/easing.ts';
import { CROWN_SPRITE } from '../sprites/snake-head-sprites.ts';
import {
  getLengthBadgeSprite,
  IMPACT_SPRITE,
  COLLISION_RING_SPRITE,
} from '../sprites/effect-and-marker-sprites.ts';
import { addSprite, QUARTER_TURN_RADIANS } from '../display-list/display-list.ts';
import { CELEBRATION_EFFECTS } from '../effects/celebration-effects.ts';
import { renderSpeedLines } from '../effects/effect-primitives.ts';
import type { RenderSystem } from '../scene.ts';
import { renderSnakeBody } from '../display-list/snake-body.ts';
import { renderSnakeHead, offsetHeadTransform } from '../display-list/snake-head.ts';
import { getHeadPolylineDistance, computeCrossSection } from '../geometry/snake-geometry.ts';
import {
  isSnakeDespawning,
  getVisibleSnakeRenderData,
  SNAKE_RENDER_QUERY,
} from './snake-render-data.ts';

export const bodyRenderSystem: RenderSystem = {
  name: 'bodies',
  query: SNAKE_RENDER_QUERY,
  includesGhosts: true,
  run(context, snakes) {
    for (const { geometry } of getVisibleSnakeRenderData(context, snakes))
      renderSnakeBody(context, geometry);
  },
};

export const headRenderSystem: RenderSystem = {
  name: 'heads',
  query: SNAKE_RENDER_QUERY,
  includesGhosts: true,
  run(context, snakes) {
    for (const { geometry, face } of getVisibleSnakeRenderData(context, snakes))
      renderSnakeHead(context, geometry, face);
  },
};

export const boostRenderSystem: RenderSystem = {
  name: 'boosts',
  query: [Body, Boosted],
  run(context, snakes) {
    for (const { headTransform } of getVisibleSnakeRenderData(context, snakes))
      renderSpeedLines(context, headTransform, (3 * context.animationTimeSeconds + 0.3) % 1);
  },
};

export const crownRenderSystem: RenderSystem = {
  name: 'crown',
  query: [Body, Player],
  run(context, snakes) {
    if (!context.scene.hasCrown) return;
    for (const { snake, headTransform } of getVisibleSnakeRenderData(context, snakes)) {
      if (getComponent(context.world, snake, Player).index > 0) continue;
      const effectProgress = getEntityEffectProgress(
        context,
        snake,
        (definition) => definition === CELEBRATION_EFFECTS.newHighScore,
      );
      // The crown's top points toward the neck, so it is upright when the heading is down.
      const { x, y, angle, scale } = offsetHeadTransform(headTransform, -0.56);
      const crownScale = scale * applyEaseOutBack(Math.min(3 * effectProgress, 1));
      addSprite(context, 'foreground', CROWN_SPRITE, {
        x,
        y,
        angle: angle - QUARTER_TURN_RADIANS,
        scale: crownScale,
      });
    }
  },
};

/**
 * In a multiplayer game, adds a length badge to each snake that is not despawning, because length
 * decides head-on collisions. The badge is gold only for a strictly longest snake.
 */
export const lengthBadgeRenderSystem: RenderSystem = {
  name: 'lengths',
  query: [Body, Player],
  run(context, snakes) {
    if (snakes.length < 2) return;
    const visibleSnakes = getVisibleSnakeRenderData(context, snakes).filter(
      ({ snake }) => !isSnakeDespawning(context.world, snake),
    );
    for (const { geometry } of visibleSnakes) {
      const { length } = geometry.polyline;
      const isLongest = visibleSnakes.every(
        (other) => other.geometry === geometry || other.geometry.polyline.length < length,
      );
      const { x, y } = computeCrossSection(geometry, getHeadPolylineDistance(geometry) + 1);
      addSprite(context, 'heads', getLengthBadgeSprite(geometry.skin, length, isLongest), { x, y });
    }
  },
};

export const crashRenderSystem: RenderSystem = {
  name: 'crashes',
  query: [Crashed, Heading],
  run(context, snakes) {
    const { world } = context;
    for (const { snake, geometry, face } of getVisibleSnakeRenderData(context, snakes)) {
      const { cause, cell } = getComponent(world, snake, Crashed);
      const { x, y } = geometry.polyline.vertices[0];
      const { scale } = geometry;
      if (cause !== 'wall')
        addSprite(context, 'foreground', COLLISION_RING_SPRITE, {
          ...getCellCoordinates(world.grid, cell),
          scale,
        });
      const impactPoint = { x: x + 0.62 * DX[face.heading], y: y + 0.62 * DY[face.heading] };
      addSprite(context, 'foreground', IMPACT_SPRITE, { ...impactPoint, scale });
    }
  },
};
