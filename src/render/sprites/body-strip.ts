// Draws a section of snake body as stacked strips: shadow, outline, sides, back and highlight.
import type { SkinName } from '../../theme/skins.ts';
import type { Theme } from '../../theme/themes.ts';
import { interpolateColor, fillEllipse, type CanvasContext } from './drawing-primitives.ts';

/** A sample of the body: centerline position in cells, direction in radians and width. */
export interface CrossSection {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  /** Width as a multiple of the full body width, `2 * BODY_RADIUS`. */
  readonly widthScale: number;
}

/** Half the full body width, in cells. */
const BODY_RADIUS = 0.35;
export const OUTLINE_WIDTH = 0.04;
/** Drop shadow offset, in cells. */
const SHADOW_OFFSET = { x: 0.05, y: 0.1 };
/** Shade index of the skin's `tail` color; index 0 is its `head` color. */
export const MAX_SHADE_INDEX = 31;

export const getShadeColor = ({ skins }: Theme, skin: SkinName, shadeIndex: number): string =>
  interpolateColor(skins[skin].head, skins[skin].tail, shadeIndex / MAX_SHADE_INDEX);

/**
 * `widthFraction` scales the body width, `padding` is added on each side in cells, and
 * `shadowFactor` scales `SHADOW_OFFSET`.
 */
type StripLayer = [color: string, widthFraction: number, padding: number, shadowFactor: number];

function createStripLayers(theme: Theme, skin: SkinName, shadeIndex: number): StripLayer[] {
  const color = getShadeColor(theme, skin, shadeIndex);
  const { outline } = theme.skins[skin];
  if (skin === 'ghost' || theme.style !== 'soft') return [[color, 1, 0, 0]];
  return [
    [theme.board.shadow, 1, OUTLINE_WIDTH, 1],
    [outline, 1, OUTLINE_WIDTH, 0],
    [interpolateColor(color, outline, 0.26), 1, 0, 0],
    [color, 0.74, 0, -0.6],
    [interpolateColor(color, '#ffffff', 0.24), 0.2, 0, -1.45],
  ];
}

/** `crossSections` are ordered tail to head. The tail end is rounded if `hasRoundCap` is set. */
export function drawBodyStrip(
  context: CanvasContext,
  theme: Theme,
  skin: SkinName,
  shadeIndex: number,
  crossSections: readonly CrossSection[],
  hasRoundCap = false,
): void {
  const normals = crossSections.map(({ angle }) => ({ x: -Math.sin(angle), y: Math.cos(angle) }));
  for (const [color, widthFraction, padding, shadowFactor] of createStripLayers(
    theme,
    skin,
    shadeIndex,
  )) {
    const addEdgeVertex = (i: number, side: number): void => {
      const [{ x, y, widthScale }, normal] = [crossSections[i], normals[i]];
      // Project the offset onto the normal, so that adjacent sections join without gaps.
      const shadowOffset = shadowFactor * (normal.x * SHADOW_OFFSET.x + normal.y * SHADOW_OFFSET.y);
      const normalOffset =
        widthScale * (shadowOffset + side * widthFraction * BODY_RADIUS) + side * padding;
      context.lineTo(x + normalOffset * normal.x, y + normalOffset * normal.y);
    };
    context.fillStyle = color;
    context.beginPath();
    for (let i = 0; i < crossSections.length; i++) addEdgeVertex(i, 1);
    for (let i = crossSections.length - 1; i >= 0; i--) addEdgeVertex(i, -1);
    context.fill();
    const [{ x, y, widthScale }] = crossSections;
    if (hasRoundCap && shadowFactor === 0)
      fillEllipse(context, color, x, y, widthScale * BODY_RADIUS + padding);
  }
}
