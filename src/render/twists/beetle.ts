// Visuals for the `beetle` twist: the beetle, a timer ring that shows `Beetle.remainingMoves`, and
// a smoke effect for the `appeared` and `vanished` events.
import { Item, Position } from '../../sim/components.ts';
import { getComponent } from '../../sim/ecs.ts';
import { Beetle } from '../../sim/twists/beetle.ts';
import type { EffectDefinition } from '../effects/animation-state.ts';
import {
  createCirclePath,
  createRadialGradient,
  drawWithReflection,
  fillOutlinedPath,
  fillEllipse,
  strokePath,
  TAU,
} from '../sprites/drawing-primitives.ts';
import { parseDotRows } from '../sprites/dot-matrix.ts';
import { GOLD_COLOR, SMOKE_SPRITE } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { renderParticleBurst } from '../effects/effect-primitives.ts';
import { computeItemTransform } from '../geometry/item-transform.ts';
import { memoizeSprite, type SpriteDefinition } from '../sprites/sprite-definition.ts';
import type { TwistVisuals } from './twist-visuals.ts';

const TIMER_STEP_COUNT = 28;
const SHELL_COLOR = '#16122b';

const BEETLE_SPRITE: SpriteDefinition = {
  dotRows: parseDotRows(' #   # /  ###  /# ### #/ ##.## /# #.# #/ ##.## /       '),
  draw(context, { style, isNight }) {
    const legColor = style === 'plain' || isNight ? '#e6ecf5' : SHELL_COLOR;
    context.rotate(-TAU / 4);
    drawWithReflection(context, () =>
      strokePath(
        context,
        legColor,
        0.045,
        'M.08 .18l.1 .13M-.06 .2v.15M-.17 .17l-.11 .13M.27 .05l.1 .09',
      ),
    );
    fillOutlinedPath(context, SHELL_COLOR, legColor, createCirclePath(0.12, 0.19), 0.02);
    fillEllipse(context, legColor, -0.06, 0, 0.285, 0.255);
    fillEllipse(
      context,
      createRadialGradient(context, 0.02, -0.1, 0.42, '#7ff5dc', '#17a8b8', '#3446b8'),
      -0.06,
      0,
      0.255,
      0.225,
    );
    strokePath(context, SHELL_COLOR, 0.035, 'M-.31 0H.1M.1 -.17Q.05 0 .1 .17');
    drawWithReflection(context, () => fillEllipse(context, '#fff', 0.245, 0.055, 0.028));
  },
};

/**
 * Returns a ring filled to `remainingStepCount / TIMER_STEP_COUNT`. Its `dotRows` show the same
 * fraction as a bar in the bottom row.
 */
const getTimerSprite = memoizeSprite((remainingStepCount: number) => ({
  width: 1.2,
  dotRows: [
    ...Array<string>(6).fill('       '),
    '#'.repeat(Math.ceil((7 * remainingStepCount) / TIMER_STEP_COUNT)).padEnd(7),
  ],
  draw(context, { board }) {
    fillEllipse(context, `${board.background}99`, 0, 0, 0.47);
    strokePath(context, '#2a2340', 0.14, createCirclePath(0.48));
    context.beginPath();
    context.arc(0, 0, 0.48, -TAU / 4, TAU * (remainingStepCount / TIMER_STEP_COUNT - 0.25));
    context.lineWidth = 0.085;
    context.strokeStyle = remainingStepCount > TIMER_STEP_COUNT / 4 ? GOLD_COLOR : '#ff5a47';
    context.stroke();
  },
}));

const SMOKE_EFFECT: EffectDefinition = {
  durationMs: 450,
  render: (context, effect, t) => renderParticleBurst(context, effect, t, [SMOKE_SPRITE], 6, 0.6),
};

export const beetleVisuals: TwistVisuals = {
  itemSprites: { beetle: BEETLE_SPRITE },
  systems: [
    {
      name: 'beetle timers',
      query: [Beetle, Item, Position],
      run(context, beetles) {
        for (const entity of beetles) {
          const { remainingMoves, lifetimeMoves } = getComponent(context.world, entity, Beetle);
          addSprite(
            context,
            'floor',
            getTimerSprite(Math.ceil((TIMER_STEP_COUNT * remainingMoves) / lifetimeMoves)),
            computeItemTransform(context, entity),
          );
        }
      },
    },
  ],
  effects: { appeared: SMOKE_EFFECT, vanished: SMOKE_EFFECT },
  thumbnail: {
    snakes: [{ x: 1, y: 1, entryArrows: '>>^' }],
    sprites: [
      [getTimerSprite(19), { x: 3.2, y: 1, scale: 1.5 }],
      [BEETLE_SPRITE, { x: 3.2, y: 1, scale: 1.5 }],
    ],
  },
};
