// Pixi textures for the images of a `RasterCache`. Each texture source is a 2D canvas.
import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { drawWithTransform } from '../../sprites/drawing-primitives.ts';
import type { RasterCache } from '../raster-cache.ts';
import {
  createCanvasContext,
  getAlignedSizePx,
  type SpriteDefinition,
} from '../../sprites/sprite-definition.ts';

export interface TextureCache {
  readonly rasterCache: RasterCache;
  readonly getTexture: (definition: SpriteDefinition) => Texture;
  /** Rasterizes a frame's `isDynamic` sprites into one atlas, which requires one GPU upload. */
  readonly rasterizeDynamicSprites: (definitions: ReadonlySet<SpriteDefinition>) => void;
  readonly destroy: () => void;
}

/** Maximum width and height of an `isDynamic` sprite; determines the atlas slot size. */
const MAX_DYNAMIC_SPRITE_SIZE_CELLS = 1.4;

/** Wraps `resource` as a texture source, with region textures pooled by `index` across frames. */
export function createTextureAtlas(resource: HTMLCanvasElement): {
  source: CanvasSource;
  updateRegionTexture: (
    index: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ) => Texture;
} {
  const source = new CanvasSource({ resource });
  const regionTextures: Texture[] = [];
  function updateRegionTexture(
    index: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): Texture {
    regionTextures[index] ??= new Texture({ source, frame: new Rectangle(), dynamic: true });
    regionTextures[index].frame.set(x, y, width, height);
    regionTextures[index].update();
    return regionTextures[index];
  }
  return { source, updateRegionTexture };
}

export function createTextureCache(rasterCache: RasterCache): TextureCache {
  const { theme, layout } = rasterCache;
  const staticTextures = new Map<SpriteDefinition, Texture>();
  const dynamicTextures = new Map<SpriteDefinition, Texture>();
  const slotSizePx = getAlignedSizePx(layout, MAX_DYNAMIC_SPRITE_SIZE_CELLS * layout.cellSizePx);
  let columnCount = 3;
  let atlas = createTextureAtlas(
    createCanvasContext(columnCount * slotSizePx, columnCount * slotSizePx).canvas,
  );

  function rasterizeDynamicSprites(definitions: ReadonlySet<SpriteDefinition>): void {
    dynamicTextures.clear();
    if (definitions.size === 0) return;
    if (definitions.size > columnCount ** 2) {
      columnCount = Math.ceil(Math.sqrt(definitions.size));
      atlas.source.unload();
      atlas = createTextureAtlas(
        createCanvasContext(columnCount * slotSizePx, columnCount * slotSizePx).canvas,
      );
    }
    const context = atlas.source.context2D;
    context.clearRect(0, 0, columnCount * slotSizePx, columnCount * slotSizePx);
    for (const definition of definitions) {
      const index = dynamicTextures.size;
      const [x, y] = [
        (index % columnCount) * slotSizePx,
        Math.floor(index / columnCount) * slotSizePx,
      ];
      drawWithTransform(
        context,
        x + slotSizePx / 2,
        y + slotSizePx / 2,
        () => definition.draw(context, theme),
        layout.cellSizePx,
      );
      dynamicTextures.set(
        definition,
        atlas.updateRegionTexture(index, x, y, slotSizePx, slotSizePx),
      );
    }
    atlas.source.update();
  }

  function getTexture(definition: SpriteDefinition): Texture {
    if (definition.isDynamic) return dynamicTextures.get(definition)!;
    if (!staticTextures.has(definition))
      staticTextures.set(
        definition,
        new Texture({
          source: new CanvasSource({ resource: rasterCache.getSpriteImage(definition) }),
        }),
      );
    return staticTextures.get(definition)!;
  }

  function destroyTextures(): void {
    for (const texture of staticTextures.values()) texture.destroy(true);
    atlas.source.destroy();
  }

  return { rasterCache, getTexture, rasterizeDynamicSprites, destroy: destroyTextures };
}
