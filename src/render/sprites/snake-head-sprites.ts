// Sprites for the snake's head, facial features and crown.
import type { SkinName } from '../../theme/skins.ts';
import { memoizeSprite, type SpriteDefinition } from './sprite-definition.ts';
import { getDotOpacity } from './snake-body-sprites.ts';
import {
  createCirclePath,
  fillPath,
  createRadialGradient,
  interpolateColor,
  drawWithReflection,
  fillOutlinedPath,
  fillEllipse,
  strokePath,
} from './drawing-primitives.ts';
import { parseDotRows, parseSymmetricDotRows } from './dot-matrix.ts';
import { OUTLINE_WIDTH } from './body-strip.ts';

export type FaceExpression = 'awake' | 'hungry' | 'happy' | 'hurt';

const EYE_GEOMETRY = { x: -0.03, y: 0.275, radius: 0.19 };
const HEAD_PATH =
  'M-.54 0C-.54 -.36 -.3 -.52 0 -.49C.36 -.45 .62 -.27 .62 0C.62 .27 .36 .45 0 .49C-.3 .52 -.54 .36 -.54 0Z';
const HEAD_OUTLINE_PATH =
  HEAD_PATH +
  [-EYE_GEOMETRY.y, EYE_GEOMETRY.y].map((y) => createCirclePath(0.25, EYE_GEOMETRY.x, y)).join('');
const PUPIL_COLOR = '#14202e';
const TONGUE_COLOR = '#f0486a';

const HEAD_DOT_PATTERNS: Record<FaceExpression, string> = {
  awake: '####   /#..##  /###### /#######',
  hungry: '#### ##/#..####/#####../###....',
  happy: '####   /#.#.#  /##.### /#######',
  hurt: '#.#    /.#.##  /#.#### /#######',
};

const CLOSED_EYE_PATHS: Partial<Record<FaceExpression, string>> = {
  happy: `M.03 ${EYE_GEOMETRY.y - 0.1}q-.19 .1 0 .2`,
  hurt: `M-.11 ${EYE_GEOMETRY.y - 0.08}l.16 .16m0 -.16l-.16 .16`,
};

export const getHeadSprite = memoizeSprite((skin: SkinName, expression: FaceExpression) => ({
  width: 1.28,
  height: 1.08,
  dotRows: parseSymmetricDotRows(HEAD_DOT_PATTERNS[expression]),
  dotOpacity: getDotOpacity(skin, 0),
  draw(context, { skins, style }) {
    const { head, tail, outline } = skins[skin];
    if (skin === 'ghost') {
      fillPath(context, head, HEAD_PATH);
      return drawWithReflection(context, () =>
        fillEllipse(context, outline, 0.08, 0.22, 0.11, 0.075),
      );
    }
    const highlightColor = interpolateColor(head, style === 'plain' ? '#ffffff' : tail, 0.5);
    const gradient = createRadialGradient(
      context,
      0.3,
      0,
      0.8,
      highlightColor,
      interpolateColor(head, highlightColor, 0.45),
      head,
      head,
    );
    fillPath(context, gradient, HEAD_OUTLINE_PATH);
    drawWithReflection(context, () => {
      fillEllipse(context, outline, 0.47, 0.1, 0.038, 0.026, -0.5);
      fillOutlinedPath(
        context,
        '#fff',
        outline,
        createCirclePath(EYE_GEOMETRY.radius, EYE_GEOMETRY.x, EYE_GEOMETRY.y),
        0.028,
      );
      strokePath(context, PUPIL_COLOR, 0.06, CLOSED_EYE_PATHS[expression] ?? '');
    });
  },
}));

/**
 * Returns the head's outline sprite. `renderSnakeHead` adds it to the `shadows` layer, below the
 * body, so head and body share one outline at any angle.
 */
export const getHeadOutlineSprite = memoizeSprite((skin: SkinName) => ({
  width: 1.44,
  height: 1.26,
  dotRows: [],
  draw(context, { board, skins, style }) {
    strokePath(context, board.shadow, 4.5 * OUTLINE_WIDTH, HEAD_OUTLINE_PATH);
    // The `plain` style uses a thicker white outline to make the head prominent.
    strokePath(
      context,
      style === 'plain' ? '#fff' : skins[skin].outline,
      (style === 'plain' ? 3.6 : 2.2) * OUTLINE_WIDTH,
      HEAD_OUTLINE_PATH,
    );
  },
}));

export const PUPILS_SPRITE: SpriteDefinition = {
  width: 0.36,
  height: 0.8,
  dotRows: [],
  draw(context) {
    for (const y of [-EYE_GEOMETRY.y, EYE_GEOMETRY.y]) {
      fillEllipse(context, PUPIL_COLOR, EYE_GEOMETRY.x, y, 0.108);
      fillEllipse(context, '#fff', EYE_GEOMETRY.x - 0.035, y - 0.04, 0.036);
    }
  },
};

export const getMouthSprite = memoizeSprite((skin: SkinName) => ({
  width: 0.76,
  height: 0.96,
  dotRows: [],
  draw(context, { skins }) {
    const openingPath = 'M-.14 -.33C.1 -.4 .24 -.2 .24 0C.24 .2 .1 .4 -.14 .33Q-.02 0 -.14 -.33Z';
    strokePath(
      context,
      skins[skin].outline,
      0.2,
      'M0 -.34C.16 -.3 .24 -.16 .24 0C.24 .16 .16 .3 0 .34',
    );
    fillOutlinedPath(context, '#5c1428', skins[skin].head, openingPath, 0.06);
    fillEllipse(context, '#ee6a80', 0.14, 0, 0.095, 0.16);
    drawWithReflection(context, () => fillPath(context, '#fff', 'M-.11 .24L.05 .19L-.09 .11Z'));
  },
}));

export const TONGUE_SPRITE: SpriteDefinition = {
  width: 0.7,
  height: 0.34,
  dotRows: [],
  draw: (context) => strokePath(context, TONGUE_COLOR, 0.07, 'M-.3 0H.13l.13 -.1M.13 0l.13 .1'),
};

/** At `angle` 0, the crown points up (-y) instead of +x. */
export const CROWN_SPRITE: SpriteDefinition = {
  width: 0.8,
  height: 0.7,
  dotRows: parseDotRows('  ###  /#######/#.#.#.#/#.....#/#.....#/#######/  ###  '),
  draw(context) {
    const path = 'M-.25 .19L-.31 -.15L-.14 -.02L0 -.23L.14 -.02L.31 -.15L.25 .19Q0 .26 -.25 .19Z';
    const tipsPath =
      createCirclePath(0.05, -0.3, -0.17) +
      createCirclePath(0.055, 0, -0.24) +
      createCirclePath(0.05, 0.3, -0.17);
    fillOutlinedPath(context, '#ffd23e', '#6b3d08', path + tipsPath, 0.035);
    strokePath(context, '#f0a018', 0.06, 'M-.21 .15Q0 .21 .21 .15');
    fillEllipse(context, '#e8322b', 0, 0.05, 0.05);
  },
};
