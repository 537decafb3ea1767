// The Pixi `RenderBackend`. The canvas is never cleared: each frame redraws only the dirty cells,
// first the ground, then each layer's tiles and sprites.
import { Container, Sprite, Texture, Ticker, type Renderer } from 'pixi.js';
import { LAYER_NAMES, type DisplayList, type Transform } from '../../display-list/display-list.ts';
import type { RasterCache } from '../raster-cache.ts';
import { convertCellCoordinateToPx } from '../../layout.ts';
import type { SpriteDefinition } from '../../sprites/sprite-definition.ts';
import type { RenderBackend } from '../render-backend.ts';
import {
  createDirtyRegionTracker,
  collectDirtyCells,
  type DirtyRegionTracker,
} from './dirty-regions.ts';
import { createTextureAtlas, createTextureCache, type TextureCache } from './texture-cache.ts';

const ERASER_SPRITE: SpriteDefinition = {
  isEraser: true,
  draw: (context) => context.fillRect(-1, -1, 2, 2),
};

function collectDynamicSprites({ layers }: DisplayList): Set<SpriteDefinition> {
  const definitions = new Set<SpriteDefinition>();
  for (const name of LAYER_NAMES) {
    for (const { definition } of layers[name].sprites)
      if (definition.isDynamic) definitions.add(definition);
  }
  return definitions;
}

export async function createPixiBackend(
  renderer: Renderer,
  kind: RenderBackend['kind'],
): Promise<RenderBackend> {
  // With `autoStart`, Pixi's system ticker requests animation frames even when the game is idle.
  Ticker.system.autoStart = false;
  await renderer.init({
    skipExtensionImports: true,
    backgroundAlpha: 0,
    clearBeforeRender: false,
    preserveDrawingBuffer: true,
    width: 1,
    height: 1,
  });
  const root = new Container();
  const spritePool: Sprite[] = [];
  let spriteCount = 0;
  let textureCache: TextureCache;
  let groundAtlas: ReturnType<typeof createTextureAtlas>;
  let tracker: DirtyRegionTracker;

  /** Appends a sprite from `spritePool` to `root`, centered at (`x`, `y`) in pixels. */
  function addPooledSprite(
    texture: Texture,
    x: number,
    y: number,
    transform?: Transform,
    isEraser?: boolean,
  ): void {
    const sprite = (spritePool[spriteCount] ??= new Sprite({ anchor: 0.5 }));
    if (spriteCount++ === root.children.length) root.addChild(sprite);
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.scale.set(transform?.scale ?? 1);
    sprite.rotation = transform?.angle ?? 0;
    sprite.alpha = transform?.opacity ?? 1;
    sprite.blendMode = isEraser ? 'erase' : 'normal';
  }

  function addSpriteFromDefinition(definition: SpriteDefinition, transform: Transform): void {
    const { layout } = textureCache.rasterCache;
    const [x, y] = [
      convertCellCoordinateToPx(layout, transform.x),
      convertCellCoordinateToPx(layout, transform.y),
    ];
    addPooledSprite(textureCache.getTexture(definition), x, y, transform, definition.isEraser);
  }

  function addTileSprite(definition: SpriteDefinition | undefined, cell: number): void {
    const { columnCount } = tracker;
    if (definition)
      addSpriteFromDefinition(definition, {
        x: (cell % columnCount) - 1,
        y: Math.floor(cell / columnCount) - 1,
      });
  }

  /** Adds one ground sprite per horizontal run of consecutive indices in `cells`. */
  function addGroundSpans(cells: number[]): void {
    const { layout } = textureCache.rasterCache;
    const { columnCount, rowCount } = tracker;
    // Erase margin cells first: the ground is partly transparent there and would not overwrite the
    // previous frame.
    for (const cell of cells) {
      const isInMargin =
        cell < columnCount || cell >= columnCount * (rowCount - 1) || (cell + 1) % columnCount < 2;
      if (isInMargin) addTileSprite(ERASER_SPRITE, cell);
    }
    const getCellEdgePx = (gridLineIndex: number, maxPx: number): number =>
      Math.min(Math.max(convertCellCoordinateToPx(layout, gridLineIndex - 1.5), 0), maxPx);
    for (let i = 0, regionIndex = 0; i < cells.length; i++) {
      const row = Math.floor(cells[i] / columnCount);
      const left = getCellEdgePx(cells[i] % columnCount, layout.width);
      while (cells[i + 1] === cells[i] + 1 && cells[i + 1] % columnCount > 0) i++;
      const width = getCellEdgePx((cells[i] % columnCount) + 1, layout.width) - left;
      const top = getCellEdgePx(row, layout.height);
      const height = getCellEdgePx(row + 1, layout.height) - top;
      addPooledSprite(
        groundAtlas.updateRegionTexture(regionIndex++, left, top, width, height),
        left + width / 2,
        top + height / 2,
      );
    }
  }

  /** Recreates the textures for a new `rasterCache` or `groundImage` and marks every cell dirty. */
  function resetTexturesAndTracker(rasterCache: RasterCache, groundImage: HTMLCanvasElement): void {
    for (const sprite of spritePool) sprite.texture = Texture.EMPTY;
    if (textureCache?.rasterCache !== rasterCache) {
      textureCache?.destroy();
      textureCache = createTextureCache(rasterCache);
      renderer.resize(rasterCache.layout.width, rasterCache.layout.height);
    }
    groundAtlas?.source.destroy();
    groundAtlas = createTextureAtlas(groundImage);
    tracker = createDirtyRegionTracker(rasterCache.layout);
  }

  function redrawDirtyCells(list: DisplayList, rasterCache: RasterCache, nowMs: number): number {
    const groundImage = rasterCache.getGroundImage(
      list.background.ground ?? { hedges: [], rocks: [] },
    );
    if (groundAtlas?.source.resource !== groundImage)
      resetTexturesAndTracker(rasterCache, groundImage);
    textureCache.rasterizeDynamicSprites(collectDynamicSprites(list));
    const cells = collectDirtyCells(tracker, list, textureCache.getTexture);
    spriteCount = 0;
    addGroundSpans(cells);
    for (const { tileBatches, tilesByCell, trackedSprites } of tracker.layers) {
      if (tileBatches.length > 0) for (const cell of cells) addTileSprite(tilesByCell[cell], cell);
      for (const { sprite, isDirty } of trackedSprites)
        if (isDirty) addSpriteFromDefinition(sprite.definition, sprite);
    }
    if (root.children.length > spriteCount) root.removeChildren(spriteCount);
    // Updating the ticker runs Pixi's garbage collection of unused GPU resources.
    Ticker.system.update(nowMs);
    renderer.render(root);
    return spriteCount;
  }

  return { kind, canvas: renderer.canvas, present: redrawDirtyCells };
}
