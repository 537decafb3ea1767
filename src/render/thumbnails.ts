// Draws static thumbnails on a 2D canvas with the in-game sprites and without Pixi. Each thumbnail
// is scaled to fit the canvas and centered.
import type { Board } from '../sim/grid.ts';
import { findPortalEnds, findSymbolCells, HEAD_SYMBOLS, type Level } from '../sim/level.ts';
import type { World } from '../sim/world.ts';
import { PLAYER_SKINS, type SkinName } from '../theme/skins.ts';
import type { Theme } from '../theme/themes.ts';
import { drawWithTransform } from './sprites/drawing-primitives.ts';
import { APPLE_SPRITE } from './sprites/item-sprites.ts';
import { createDisplayList, addSprite, type DisplayList } from './display-list/display-list.ts';
import { buildDisplayList } from './display-list/display-list-builder.ts';
import { createRasterCache } from './backends/raster-cache.ts';
import { computeBoardLayout, type BoardLayout } from './layout.ts';
import { RENDER_SYSTEMS } from './systems/index.ts';
import {
  renderStaticScene,
  renderStaticSnake,
  type StaticScene,
} from './display-list/static-scene.ts';
import { drawDisplayList } from './backends/render-backend.ts';
import { TWIST_VISUALS } from './twists/index.ts';
import { createPortalSprites } from './twists/portals.ts';

/**
 * A layout with its canvas offset in pixels. The left edge of column `x` is at
 * `left + marginPx + x * cellSizePx`, and the top edge of row `y` at
 * `top + marginPx + y * cellSizePx`.
 */
export type ThumbnailLayout = BoardLayout & { left: number; top: number };

function drawCenteredDisplayList(canvas: HTMLCanvasElement, list: DisplayList): ThumbnailLayout {
  const { theme, layout } = list;
  const context = canvas.getContext('2d')!;
  const [left, top] = [(canvas.width - layout.width) >> 1, (canvas.height - layout.height) >> 1];
  context.clearRect(0, 0, canvas.width, canvas.height);
  drawWithTransform(context, left, top, () => {
    context.beginPath();
    context.rect(0, 0, layout.width, layout.height);
    context.clip();
    drawDisplayList(context, list, createRasterCache(theme, layout));
  });
  return { ...layout, left, top };
}

function drawThumbnail(
  canvas: HTMLCanvasElement,
  theme: Theme,
  board: Board,
  marginCells: number | undefined,
  populateList: (list: DisplayList) => void,
): ThumbnailLayout {
  const list = createDisplayList(
    theme,
    computeBoardLayout(board, canvas.width, canvas.height, marginCells),
  );
  populateList(list);
  return drawCenteredDisplayList(canvas, list);
}

export function drawWorldThumbnail(
  canvas: HTMLCanvasElement,
  world: World,
  theme: Theme,
): ThumbnailLayout {
  const scene = { worlds: [{ world, alpha: 1 }], theme, isMotionReduced: true };
  const layout = computeBoardLayout(world.grid, canvas.width, canvas.height);
  return drawCenteredDisplayList(
    canvas,
    buildDisplayList(
      RENDER_SYSTEMS.filter(({ name }) => name !== 'effects'),
      scene,
      layout,
      0,
    ),
  );
}

/** Draws `map` without creating a world, so the level does not need to be valid. */
export function drawLevelThumbnail(
  canvas: HTMLCanvasElement,
  { map, wrap = false }: Pick<Level, 'map' | 'wrap'>,
  theme: Theme,
): ThumbnailLayout {
  const staticScene: StaticScene = {
    hedges: findSymbolCells(map, '#'),
    snakes: findSymbolCells(map, HEAD_SYMBOLS).map(({ x, y }, i) => ({
      x,
      y,
      entryArrows: map[y][x].repeat(3),
      skin: PLAYER_SKINS[i % PLAYER_SKINS.length],
    })),
    sprites: [
      ...findSymbolCells(map, '@').map((cell) => [APPLE_SPRITE, cell] as const),
      ...findPortalEnds(map).flatMap((ends, pairIndex) =>
        ends.flatMap((cell) => createPortalSprites(cell, pairIndex)),
      ),
    ],
  };
  const board = { width: map[0].length, height: map.length, wrap };
  return drawThumbnail(canvas, theme, board, undefined, (list) =>
    renderStaticScene(list, staticScene),
  );
}

/**
 * Draws the `thumbnail` scene of `twistName` on a 5×3 board. The default scene is a snake facing
 * the twist's first item sprite, or `APPLE_SPRITE` if the twist has none.
 */
export function drawTwistThumbnail(
  canvas: HTMLCanvasElement,
  twistName: string,
  theme: Theme,
): ThumbnailLayout {
  const [itemSprite = APPLE_SPRITE] = Object.values(TWIST_VISUALS[twistName]?.itemSprites ?? {});
  const staticScene = TWIST_VISUALS[twistName]?.thumbnail ?? {
    snakes: [{ x: 1, y: 1, entryArrows: '>>^' }],
    sprites: [[itemSprite, { x: 3, y: 1 }]],
  };
  const board = { width: 5, height: 3, wrap: false };
  return drawThumbnail(canvas, theme, board, 0, (list) => renderStaticScene(list, staticScene));
}

/** Draws a snake of length 3 in `skin` on a transparent background. */
export function drawSnakeThumbnail(
  canvas: HTMLCanvasElement,
  skin: SkinName,
  theme: Theme,
): ThumbnailLayout {
  return drawThumbnail(canvas, theme, { width: 3, height: 1, wrap: false }, 0.14, (list) =>
    renderStaticSnake(list, { x: 2, y: 0, entryArrows: '>>>', skin }),
  );
}

/** Draws `APPLE_SPRITE` on a transparent background. */
export function drawAppleThumbnail(canvas: HTMLCanvasElement, theme: Theme): ThumbnailLayout {
  return drawThumbnail(canvas, theme, { width: 1, height: 1, wrap: false }, 0.08, (list) =>
    addSprite(list, 'items', APPLE_SPRITE, { x: 0, y: 0 }),
  );
}
