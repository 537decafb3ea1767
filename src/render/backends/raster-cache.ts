// Rasterizes sprites and the ground to 2D canvases on first use, for one theme and layout.
import { isJsonEqual } from '../../sim/validation.ts';
import type { Theme } from '../../theme/themes.ts';
import { drawGround, type GroundCells } from '../sprites/ground/ground-drawing.ts';
import type { BoardLayout } from '../layout.ts';
import {
  createCanvasContext,
  rasterizeSprite,
  type SpriteDefinition,
} from '../sprites/sprite-definition.ts';

export interface RasterCache {
  readonly theme: Theme;
  readonly layout: BoardLayout;
  readonly getSpriteImage: (definition: SpriteDefinition) => HTMLCanvasElement;
  /** Returns a canvas of the size of `layout`; the same one until the cells of `ground` change. */
  readonly getGroundImage: (ground: GroundCells) => HTMLCanvasElement;
}

export function createRasterCache(theme: Theme, layout: BoardLayout): RasterCache {
  const spriteImages = new Map<SpriteDefinition, HTMLCanvasElement>();
  let cachedGround: { ground: GroundCells; image: HTMLCanvasElement } | undefined;

  function getSpriteImage(definition: SpriteDefinition): HTMLCanvasElement {
    if (!spriteImages.has(definition))
      spriteImages.set(definition, rasterizeSprite(definition, theme, layout));
    return spriteImages.get(definition)!;
  }

  function getGroundImage(ground: GroundCells): HTMLCanvasElement {
    // Compare by value too: a restart or a seek creates a new world, often with equal `ground`.
    if (
      cachedGround &&
      (ground === cachedGround.ground || isJsonEqual(ground, cachedGround.ground))
    ) {
      cachedGround.ground = ground;
      return cachedGround.image;
    }
    const context = createCanvasContext(layout.width, layout.height);
    drawGround(context, theme, layout, ground);
    cachedGround = { ground, image: context.canvas };
    return cachedGround.image;
  }

  return { theme, layout, getSpriteImage, getGroundImage };
}
