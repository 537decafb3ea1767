// The `RenderBackend` interface and its Canvas 2D fallback, which redraws the whole display list
// without Pixi. The fallback draws thumbnails, and the game until Pixi has loaded.
import type { CanvasContext } from '../sprites/drawing-primitives.ts';
import { LAYER_NAMES, type DisplayList, type Transform } from '../display-list/display-list.ts';
import type { RasterCache } from './raster-cache.ts';
import { convertCellCoordinateToPx } from '../layout.ts';
import { createCanvasContext, type SpriteDefinition } from '../sprites/sprite-definition.ts';

export interface RenderBackend {
  readonly kind: 'plain' | 'canvas' | 'webgl';
  readonly canvas: HTMLCanvasElement;
  /** Draws `list` on `canvas` and returns the number of sprites drawn. */
  readonly present: (list: DisplayList, rasterCache: RasterCache, nowMs: number) => number;
}

/** Draws `list` with its top-left corner at the origin of `context`. Returns the sprite count. */
export function drawDisplayList(
  context: CanvasContext,
  list: DisplayList,
  rasterCache: RasterCache,
): number {
  const { theme, layout, background, layers } = list;

  function drawSprite(
    definition: SpriteDefinition,
    { x, y, scale = 1, angle = 0, opacity = 1 }: Transform,
  ): void {
    const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
    context.save();
    context.transform(
      cos,
      sin,
      -sin,
      cos,
      convertCellCoordinateToPx(layout, x),
      convertCellCoordinateToPx(layout, y),
    );
    context.globalAlpha = opacity;
    if (definition.isEraser) context.globalCompositeOperation = 'destination-out';
    // Draw as vectors if `isDynamic`, or if a `scale` above 1.1 would blur the cached image of an
    // opaque sprite without `hasMinimumSize`.
    if (definition.isDynamic || (scale > 1.1 && !definition.hasMinimumSize && opacity === 1)) {
      context.scale(layout.cellSizePx, layout.cellSizePx);
      definition.draw(context, theme);
    } else {
      const image = rasterCache.getSpriteImage(definition);
      context.drawImage(image, -image.width / 2, -image.height / 2);
    }
    context.restore();
  }

  if (background.ground) context.drawImage(rasterCache.getGroundImage(background.ground), 0, 0);
  const sprites = LAYER_NAMES.flatMap((name) => [
    ...layers[name].tileBatches.flat(),
    ...layers[name].sprites,
  ]);
  for (const sprite of sprites) drawSprite(sprite.definition, sprite);
  return sprites.length;
}

export function createFallbackBackend(): RenderBackend {
  const context = createCanvasContext(1, 1);
  const { canvas } = context;
  function redrawFullFrame(list: DisplayList, rasterCache: RasterCache): number {
    // Assigning `width` and `height` also clears the canvas.
    Object.assign(canvas, { width: list.layout.width, height: list.layout.height });
    return drawDisplayList(context, list, rasterCache);
  }
  return { kind: 'plain', canvas, present: redrawFullFrame };
}
