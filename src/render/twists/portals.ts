// Visuals for portals: each end's mound sprite below the snakes and hole sprite above them, and the
// `burrowed` effect. A symbol on the mound identifies `Portal.pairIndex`.
import { Portal, Position } from '../../sim/components.ts';
import type { Cell } from '../../sim/directions.ts';
import { getComponent } from '../../sim/ecs.ts';
import { getCellCoordinates } from '../../sim/grid.ts';
import { getEntityCell } from '../../sim/world-accessors.ts';
import {
  createCirclePath,
  createRadialGradient,
  drawWithTransform,
  fillOutlinedPath,
  fillEllipse,
  sampleNoise,
  createStarPath,
  TAU,
} from '../sprites/drawing-primitives.ts';
import { parseDotRows } from '../sprites/dot-matrix.ts';
import { getParticleSprite } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { renderParticleBurst } from '../effects/effect-primitives.ts';
import { memoizeSprite, type SpriteDefinition } from '../sprites/sprite-definition.ts';
import type { StaticScene } from '../display-list/static-scene.ts';
import type { TwistVisuals } from './twist-visuals.ts';

const PAIR_SYMBOLS = [
  { color: '#ffd23e', path: createStarPath(5, 0.18, 0.095), dotPattern: '.#./###/.#.' },
  { color: '#5fe0ff', path: 'M0 -.16L.15 .11H-.15Z', dotPattern: '.../.#./###' },
  { color: '#ff8fc2', path: 'M-.11 -.11H.11V.11H-.11Z', dotPattern: '###/###/###' },
  { color: '#ffffff', path: createCirclePath(0.12), dotPattern: '.../.#./...' },
  { color: '#ff9a4d', path: 'M0 -.17L.13 0L0 .17L-.13 0Z', dotPattern: '#.#/.#./#.#' },
];
const HOLE_COLOR = '#1c1010';

const getPairSymbol = (pairIndex: number): (typeof PAIR_SYMBOLS)[number] =>
  PAIR_SYMBOLS[pairIndex % PAIR_SYMBOLS.length];
/** Pairs beyond the end of `PAIR_SYMBOLS` reuse its symbols in a hollow variant. */
const isSymbolHollow = (pairIndex: number): boolean => pairIndex >= PAIR_SYMBOLS.length;

function createMoundDotRows(pairIndex: number): string[] {
  const invertDot = (dot: string): string => (dot === '#' ? '.' : '#');
  const pattern = isSymbolHollow(pairIndex)
    ? getPairSymbol(pairIndex).dotPattern.replace(/[.#]/g, invertDot)
    : getPairSymbol(pairIndex).dotPattern;
  return [
    ' ##### ',
    '##...##',
    ...parseDotRows(pattern).map((row) => `#.${row}.#`),
    '##...##',
    ' ##### ',
  ];
}

const getMoundSprite = memoizeSprite((pairIndex: number) => ({
  width: 1.3,
  dotRows: createMoundDotRows(pairIndex),
  draw(context, { isNight, board }) {
    const [earthColor, highlightColor] = isNight ? ['#6b5560', '#978395'] : ['#9a6436', '#c9925a'];
    const rimPath = Array.from({ length: 11 }, (_, i) => {
      const angle = (i * TAU) / 11;
      return createCirclePath(
        0.1 + 0.04 * sampleNoise(i),
        0.36 * Math.cos(angle),
        0.35 * Math.sin(angle),
      );
    }).join('');
    fillEllipse(context, board.shadow, 0.03, 0.06, 0.5, 0.48);
    fillOutlinedPath(context, earthColor, '#43281a', rimPath, 0.028);
    fillEllipse(context, highlightColor, 0, 0, 0.41, 0.4);
    fillEllipse(context, '#4a2a18', 0, 0, 0.35, 0.34);
    fillEllipse(context, HOLE_COLOR, 0, 0.035, 0.32, 0.3);
    const { color, path } = getPairSymbol(pairIndex);
    const drawPairSymbol = (): void => {
      fillOutlinedPath(context, color, HOLE_COLOR, path, 0.035);
      if (isSymbolHollow(pairIndex)) fillEllipse(context, HOLE_COLOR, 0, 0, 0.055);
    };
    drawWithTransform(context, 0.35, -0.36, drawPairSymbol, 1.3);
  },
}));

const HOLE_SPRITE: SpriteDefinition = {
  width: 0.8,
  dotRows: [],
  draw(context) {
    const colorStops = ['ff', 'ff', 'e8', '80', '00'].map((alpha) => HOLE_COLOR + alpha);
    fillEllipse(context, createRadialGradient(context, 0, 0, 0.39, ...colorStops), 0, 0, 0.39);
  },
};

export const createPortalSprites = (
  cell: Cell,
  pairIndex: number,
): NonNullable<StaticScene['sprites']> => [
  [getMoundSprite(pairIndex), cell, 'floor'],
  [HOLE_SPRITE, cell, 'foreground'],
];

export const portalsVisuals: TwistVisuals = {
  systems: [
    {
      name: 'portals',
      query: [Portal, Position],
      run(context, portalEntities) {
        const { world } = context;
        for (const portal of portalEntities) {
          const cell = getCellCoordinates(world.grid, getEntityCell(world, portal));
          for (const [definition, transform, layer] of createPortalSprites(
            cell,
            getComponent(world, portal, Portal).pairIndex,
          ))
            addSprite(context, layer!, definition, transform);
        }
      },
    },
  ],
  effects: {
    burrowed: {
      durationMs: 450,
      render: (context, effect, t) =>
        renderParticleBurst(context, effect, t, [getParticleSprite('#8a5c32')], 7, 0.8),
    },
  },
  thumbnail: {
    snakes: [{ x: 4, y: 1, entryArrows: '>vvv', portalJump: { vertexIndex: 1, x: 1, y: 2 } }],
    sprites: [...createPortalSprites({ x: 3, y: 1 }, 0), ...createPortalSprites({ x: 2, y: 2 }, 0)],
  },
};
