// Item sprites. Each has a distinct silhouette, so items are not distinguished by color alone.
import type { Theme } from '../../theme/themes.ts';
import type { SpriteDefinition } from './sprite-definition.ts';
import {
  fillPath,
  createRadialGradient,
  interpolateColor,
  drawWithTransform,
  fillOutlinedPath,
  fillEllipse,
  createStarPath,
  strokePath,
  type CanvasContext,
} from './drawing-primitives.ts';
import { parseDotRows } from './dot-matrix.ts';

const APPLE_PATH =
  'M0 -.22C.14 -.34 .39 -.28 .39 .01C.39 .24 .23 .41 .1 .4Q0 .37 -.1 .4C-.23 .41 -.39 .24 -.39 .01C-.39 -.28 -.14 -.34 0 -.22Z';
const LEAF_PATH = 'M.04 -.33C.07 -.48 .21 -.52 .33 -.48C.3 -.35 .18 -.28 .04 -.33Z';
const BOLT_PATH = 'M.08 -.25L-.16 .05H-.02L-.08 .25L.16 -.05H.02Z';

/** Draws a drop shadow below an item, or a radial glow if the theme has `isNight` set. */
export function drawItemShadowOrGlow(context: CanvasContext, { board, isNight }: Theme): void {
  if (isNight)
    fillEllipse(
      context,
      createRadialGradient(context, 0, 0.03, 0.57, '#ffd9a0aa', '#ffd9a066', '#ffd9a000'),
      0,
      0.03,
      0.57,
    );
  else fillEllipse(context, board.shadow, 0.03, 0.36, 0.36, 0.14);
}

function drawApple(
  context: CanvasContext,
  theme: Theme,
  highlightColor: string,
  color: string,
  shadowColor: string,
): void {
  const { outline } = theme.board;
  drawItemShadowOrGlow(context, theme);
  strokePath(context, outline, 0.075, 'M0 -.2Q.01 -.34 -.06 -.43');
  fillOutlinedPath(
    context,
    createRadialGradient(context, -0.12, -0.1, 0.62, highlightColor, color, shadowColor),
    outline,
    APPLE_PATH,
  );
  fillOutlinedPath(context, '#5dc13f', outline, LEAF_PATH, 0.028);
  fillEllipse(context, '#fffc', -0.2, -0.06, 0.055, 0.105, 0.45);
}

export const APPLE_SPRITE: SpriteDefinition = {
  width: 1.2,
  dotRows: parseDotRows('    ## /   #   /  ###  / #.### / ##### / ##### /  ###  '),
  draw(context, theme) {
    const { apple } = theme.board;
    drawApple(
      context,
      theme,
      interpolateColor(apple, '#ffb080', 0.45),
      apple,
      interpolateColor(apple, '#500020', 0.4),
    );
  },
};

export const GOLDEN_APPLE_SPRITE: SpriteDefinition = {
  width: 1.3,
  dotRows: parseDotRows('#  #  #/   #   / ##.## /#.....#/#..#..#/ #...# /# ### #'),
  draw(context, theme) {
    drawApple(context, theme, '#fff6b0', '#ffc61f', '#d97a06');
    for (const [x, y, scale] of [
      [-0.42, -0.36, 1],
      [0.46, 0.3, 0.8],
      [0.1, 0.08, 0.7],
    ])
      drawWithTransform(
        context,
        x,
        y,
        () => fillOutlinedPath(context, '#fff', '#d98a06', createStarPath(4, 0.17, 0.05), 0.02),
        scale,
      );
  },
};

export const BOOST_SPRITE: SpriteDefinition = {
  width: 1.2,
  dotRows: parseDotRows('    ## /   ##  /  ##   / ##### /   ##  /  ##   / ##    '),
  draw(context, theme) {
    drawItemShadowOrGlow(context, theme);
    const gradient = createRadialGradient(
      context,
      -0.1,
      -0.12,
      0.6,
      '#c77dff',
      '#8b35d6',
      '#55209a',
    );
    fillOutlinedPath(context, gradient, theme.board.outline, createStarPath(8, 0.45, 0.34));
    fillPath(context, '#ffe45c', BOLT_PATH);
    strokePath(context, '#ffe45c', 0.04, BOLT_PATH);
  },
};
