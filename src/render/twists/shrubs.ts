// Visuals for the `shrubs` twist. A shrub is a scaled sprite during `SHRUB_SPAWN_EFFECT` and a
// static tile afterward.
import { Obstacle, Position } from '../../sim/components.ts';
import { getComponent } from '../../sim/ecs.ts';
import { getCellCoordinates } from '../../sim/grid.ts';
import { getEntityCell } from '../../sim/world-accessors.ts';
import { getEntityEffectProgress, type EffectDefinition } from '../effects/animation-state.ts';
import { applyEaseOutBack } from '../geometry/easing.ts';
import { fillEllipse } from '../sprites/drawing-primitives.ts';
import { parseDotRows } from '../sprites/dot-matrix.ts';
import { drawBushes } from '../sprites/ground/hedge-and-wall-drawing.ts';
import { APPLE_SPRITE } from '../sprites/item-sprites.ts';
import { getParticleSprite } from '../sprites/effect-and-marker-sprites.ts';
import {
  concatWrappedCopies,
  addTileBatch,
  addSprite,
  type TileInstance,
} from '../display-list/display-list.ts';
import { renderParticleBurst } from '../effects/effect-primitives.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import type { TwistVisuals } from './twist-visuals.ts';

const SHRUB_SPRITE: SpriteDefinition = {
  dotRows: parseDotRows('  ###  / ##.## /##.#.##/ ##.## /  ###  /   #   / ##### '),
  draw(context, theme) {
    fillEllipse(context, theme.board.shadow, 0.02, 0.2, 0.47, 0.29);
    drawBushes(context, theme, [{ x: 0.001, y: -0.02, radius: 0.46 }]);
    for (const [x, y] of [
      [-0.17, -0.13],
      [0.16, -0.2],
      [0.05, 0.1],
    ])
      fillEllipse(context, theme.isNight ? theme.board.flower : '#fff0b8', x, y, 0.045);
  },
};

const SHRUB_SPAWN_EFFECT: EffectDefinition = {
  durationMs: 600,
  render: (context, effect, t) =>
    renderParticleBurst(
      context,
      effect,
      t,
      [getParticleSprite('#58ab4c'), getParticleSprite('#2e7d3e')],
      8,
      0.9,
    ),
};

export const shrubsVisuals: TwistVisuals = {
  systems: [
    {
      name: 'shrubs',
      query: [Obstacle, Position],
      run(context, obstacles) {
        const { world } = context;
        const staticTiles: TileInstance[] = [];
        for (const shrub of obstacles) {
          if (getComponent(world, shrub, Obstacle).kind !== 'shrub') continue;
          const position = getCellCoordinates(world.grid, getEntityCell(world, shrub));
          const t = getEntityEffectProgress(
            context,
            shrub,
            (definition) => definition === SHRUB_SPAWN_EFFECT,
          );
          if (t === 1) staticTiles.push({ definition: SHRUB_SPRITE, ...position });
          else
            addSprite(context, 'floor', SHRUB_SPRITE, {
              ...position,
              scale: 0.35 + 0.65 * applyEaseOutBack(t),
            });
        }
        if (staticTiles.length > 0)
          addTileBatch(context, 'floor', concatWrappedCopies(context, staticTiles));
      },
    },
  ],
  effects: { planted: SHRUB_SPAWN_EFFECT },
  thumbnail: {
    snakes: [{ x: 2, y: 2, entryArrows: '>>>' }],
    sprites: [
      [APPLE_SPRITE, { x: 4, y: 2 }],
      [SHRUB_SPRITE, { x: 1, y: 0.5, scale: 0.45 }],
      [SHRUB_SPRITE, { x: 2.1, y: 0.45, scale: 0.75 }],
      [SHRUB_SPRITE, { x: 3.4, y: 0.4, scale: 1.1 }],
    ],
  },
};
