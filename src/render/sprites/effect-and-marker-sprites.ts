// Sprites for text labels, markers and effect particles.
import type { SkinName } from '../../theme/skins.ts';
import { memoizeSprite, type SpriteDefinition } from './sprite-definition.ts';
import {
  createCirclePath,
  createRadialGradient,
  fillOutlinedPath,
  fillEllipse,
  createStarPath,
  strokePath,
  TAU,
  type CanvasContext,
} from './drawing-primitives.ts';
import { parseDotRows, parseSymmetricDotRows, convertTextToDotRows } from './dot-matrix.ts';

export const GOLD_COLOR = '#ffd23e';
const DARK_OUTLINE_COLOR = '#3a2410';

function drawText(
  context: CanvasContext,
  text: string,
  fontSize: number,
  color: string,
  outlineColor?: string,
): void {
  // `fontSize` is in cells and below 1, and browsers do not reliably render fonts under 1px, so use
  // a 100px font and scale `context` down.
  context.scale(fontSize / 100, fontSize / 100);
  context.font = '600 100px Fredoka, ui-rounded, sans-serif';
  Object.assign(context, { textAlign: 'center', lineJoin: 'round', lineWidth: 24 });
  Object.assign(context, { strokeStyle: outlineColor, fillStyle: color });
  if (outlineColor) context.strokeText(text, 0, 35);
  context.fillText(text, 0, 35);
}

export const getLabelSprite = memoizeSprite((text: string, color: string) => ({
  width: 0.42 * text.length + 0.3,
  hasMinimumSize: true,
  dotRows: convertTextToDotRows(text),
  height: 0.9,
  draw: (context) => drawText(context, text, 0.7, color, DARK_OUTLINE_COLOR),
}));

/** Badge that shows `snakeLength`: a gold star if `isLongest`, otherwise a white disc. */
export const getLengthBadgeSprite = memoizeSprite(
  (skin: SkinName, snakeLength: number, isLongest: boolean) => ({
    dotRows: convertTextToDotRows(`${snakeLength}`),
    draw(context, { skins }) {
      const path = isLongest ? createStarPath(10, 0.45, 0.37) : createCirclePath(0.32);
      fillOutlinedPath(context, isLongest ? GOLD_COLOR : '#fff', skins[skin].outline, path, 0.035);
      drawText(context, `${snakeLength}`, snakeLength < 100 ? 0.46 : 0.33, '#14202e');
    },
  }),
);

export const RIPPLE_SPRITE: SpriteDefinition = {
  width: 2,
  hasMinimumSize: true,
  dotRows: [],
  draw: (context) => strokePath(context, '#fff', 0.1, createCirclePath(0.92)),
};

export const LOCATOR_RING_SPRITE: SpriteDefinition = {
  width: 1.1,
  hasMinimumSize: true,
  draw: (context, { board }) => strokePath(context, board.foreground, 0.06, createCirclePath(0.48)),
};

export const ARROW_SPRITE: SpriteDefinition = {
  width: 0.4,
  dotRows: parseSymmetricDotRows('       /       /   #   /    #  '),
  draw: (context, { board }) =>
    strokePath(context, board.foreground, 0.08, 'M-.06 -.13L.07 0L-.06 .13'),
};

export const SPEED_LINE_SPRITE: SpriteDefinition = {
  width: 0.9,
  height: 0.14,
  dotRows: parseSymmetricDotRows('       /       /       / ## ## '),
  draw: (context) => strokePath(context, '#fff', 0.08, 'M-.38 0H-.3M-.14 0H.38'),
};

/** Marks the point of a collision. `COLLISION_RING_SPRITE` marks the cell that was hit. */
export const IMPACT_SPRITE: SpriteDefinition = {
  width: 0.8,
  dotRows: parseSymmetricDotRows('#..#..#/.#.#.#./......./##...##'),
  draw: (context) =>
    fillOutlinedPath(context, GOLD_COLOR, DARK_OUTLINE_COLOR, createStarPath(7, 0.29, 0.16), 0.045),
};

export const COLLISION_RING_SPRITE: SpriteDefinition = {
  width: 1.3,
  dotRows: [],
  draw(context) {
    strokePath(context, DARK_OUTLINE_COLOR, 0.16, createCirclePath(0.52));
    strokePath(context, GOLD_COLOR, 0.08, createCirclePath(0.52));
  },
};

export const STAR_SPRITE: SpriteDefinition = {
  width: 0.7,
  hasMinimumSize: true,
  dotRows: parseSymmetricDotRows('       /   #   /   #   / ##.## '),
  draw: (context) =>
    fillOutlinedPath(context, GOLD_COLOR, '#8a520a', createStarPath(5, 0.28, 0.14), 0.03),
};

export const getParticleSprite = memoizeSprite((color: string) => ({
  width: 0.42,
  height: 0.3,
  hasMinimumSize: true,
  dotRows: parseDotRows('       /       /  #    /       /    #  /       /       '),
  draw: (context) => fillEllipse(context, color, 0, 0, 0.19, 0.13),
}));

export const SMOKE_SPRITE: SpriteDefinition = {
  width: 0.6,
  dotRows: parseSymmetricDotRows('       /   #   /       / #   # '),
  draw: (context) => fillEllipse(context, '#fffdf2', 0, 0, 0.27),
};

export const getBlossomSprite = memoizeSprite((color: string) => ({
  width: 0.8,
  hasMinimumSize: true,
  dotRows: parseSymmetricDotRows('  ...  / .###. /.##.##./.#.#.#.'),
  draw(context) {
    const petalPaths = [0, 1, 2, 3, 4].map((i) =>
      createCirclePath(0.135, 0.19 * Math.sin((i * TAU) / 5), -0.19 * Math.cos((i * TAU) / 5)),
    );
    fillOutlinedPath(context, color, '#0005', petalPaths.join(''), 0.022);
    fillEllipse(context, '#ffb81f', 0, 0, 0.11);
  },
}));

export const FIREFLY_SPRITE: SpriteDefinition = {
  width: 0.5,
  hasMinimumSize: true,
  draw(context) {
    fillEllipse(
      context,
      createRadialGradient(context, 0, 0, 0.24, '#eaff8099', '#eaff8026', '#eaff8000'),
      0,
      0,
      0.24,
    );
    fillEllipse(context, '#faffc8', 0, 0, 0.035);
  },
};
