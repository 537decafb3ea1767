// The in-game renderer: draws each `Scene` on a canvas sized to fit a container element.
import type { Cell } from '../sim/directions.ts';
import type { Board } from '../sim/grid.ts';
import { isJsonEqual } from '../sim/validation.ts';
import type { World } from '../sim/world.ts';
import type { Theme } from '../theme/themes.ts';
import { getActiveEffects } from './effects/animation-state.ts';
import { startEventEffects } from './effects/event-effects.ts';
import { startCelebrationEffect, type CelebrationName } from './effects/celebration-effects.ts';
import { buildDisplayList } from './display-list/display-list-builder.ts';
import { createRasterCache, type RasterCache } from './backends/raster-cache.ts';
import { computeBoardLayout, type BoardLayout } from './layout.ts';
import { RENDER_SYSTEMS } from './systems/index.ts';
import { loadPixiBackend } from './backends/pixi/backend-loader.ts';
import type { RenderContext, RenderSystem, Scene } from './scene.ts';
import { createFallbackBackend, type RenderBackend } from './backends/render-backend.ts';
import {
  measureSurface,
  watchContextLoss,
  watchSurfaceSize,
  type SurfaceSize,
} from './backends/surface-observers.ts';

export interface RendererListeners {
  /** Called when a redraw is required although the scene is unchanged, such as after a resize. */
  onInvalidate: () => void;
  onContextLost: (isLost: boolean) => void;
}

export interface Renderer {
  /** `'plain'` until a Pixi backend has loaded. Mirrored in the canvas's `data-renderer`. */
  backendKind: RenderBackend['kind'];
  /** Render systems, run in order per frame. The profiler assigns instrumented copies here. */
  systems: readonly RenderSystem[];
  /** Draws `scene` at time `nowMs`. Returns true if active effects require another frame. */
  draw: (scene: Scene, nowMs: number) => boolean;
  /** Starts the effects for `world.events`, the events of the latest move. */
  startMoveEffects: (world: World) => void;
  /** Queues `celebration`; the next `draw` call starts it on the first of `Scene.worlds`. */
  queueCelebration: (celebration: CelebrationName) => void;
  /** Returns the bounds of the cell area, excluding the margin, in viewport CSS pixels. */
  getBoardRect: () => DOMRect;
  /** Returns the cell at viewport position (`clientX`, `clientY`), possibly out of bounds. */
  getCellAtPoint: (clientX: number, clientY: number) => Cell;
  /** Returns the number of sprites that the backend drew in the latest frame. */
  getSpriteCount: () => number;
}

const isSameBoard = (a: Board, b: Board): boolean =>
  a.width === b.width && a.height === b.height && a.wrap === b.wrap;

export function createRenderer(
  container: HTMLElement,
  { onInvalidate, onContextLost }: RendererListeners,
): Renderer {
  const pendingCelebrations: CelebrationName[] = [];
  let backend: RenderBackend;
  let surfaceSize: SurfaceSize = measureSurface(container);
  let layout: BoardLayout | undefined;
  let rasterCache: RasterCache | undefined;
  let isContextLost = false;
  let spriteCount = 0;

  /** Discards all rasterized images and requests a redraw. */
  function invalidateRasterCache(): void {
    rasterCache = undefined;
    onInvalidate();
  }

  function updateBoardCssSize(): void {
    if (!layout) return;
    const formatCssLength = (pixels: number): string => `${pixels / surfaceSize.pixelRatio}px`;
    Object.assign(backend.canvas.style, {
      width: formatCssLength(layout.width),
      height: formatCssLength(layout.height),
    });
    const { width, height, marginPx: margin, cellSizePx: cell } = layout;
    for (const [name, pixels] of Object.entries({ width, height, margin, cell }))
      container.style.setProperty(`--board-${name}`, formatCssLength(pixels));
  }

  function setBackend(nextBackend: RenderBackend): void {
    backend = nextBackend;
    backend.canvas.dataset.renderer = renderer.backendKind = backend.kind;
    updateBoardCssSize();
    watchContextLoss(backend.canvas, (isLost) => {
      onContextLost((isContextLost = isLost));
      if (!isLost) invalidateRasterCache();
    });
    onInvalidate();
  }

  function ensureLayoutAndRasterCache(theme: Theme, board: Board): RasterCache {
    if (rasterCache?.theme === theme && isSameBoard(rasterCache.layout.board, board))
      return rasterCache;
    // `layout` is undefined only on the first frame, which starts loading Pixi. The fallback
    // backend stays active until `loadPixiBackend` resolves, and permanently if loading fails.
    if (!layout) setTimeout(() => void loadPixiBackend().then(setBackend, console.warn));
    layout = computeBoardLayout(board, surfaceSize.width, surfaceSize.height);
    updateBoardCssSize();
    return (rasterCache = createRasterCache(theme, layout));
  }

  function runPresentSystem(context: RenderContext): void {
    spriteCount = backend.present(context, rasterCache!, context.nowMs);
    // Attach a backend's canvas only after its first frame, so a backend switch does not flicker.
    if (backend.canvas.isConnected) return;
    container.querySelector(':scope > [data-renderer]')?.remove();
    container.append(backend.canvas);
  }

  function drawScene(scene: Scene, nowMs: number): boolean {
    if (isContextLost) return false;
    const [{ world }] = scene.worlds;
    for (const celebration of pendingCelebrations.splice(0))
      startCelebrationEffect(world, celebration);
    buildDisplayList(
      renderer.systems,
      scene,
      ensureLayoutAndRasterCache(scene.theme, world.grid).layout,
      nowMs,
    );
    return getActiveEffects(world).size > 0;
  }

  function getBoardRect(): DOMRect {
    const { left, top, width, height } = backend.canvas.getBoundingClientRect();
    const marginCssPx = (layout?.marginPx ?? 0) / surfaceSize.pixelRatio;
    return new DOMRect(
      left + marginCssPx,
      top + marginCssPx,
      width - 2 * marginCssPx,
      height - 2 * marginCssPx,
    );
  }

  function getCellAtPoint(clientX: number, clientY: number): Cell {
    const { left, top } = getBoardRect();
    const convertOffsetToCellCoordinate = (offset: number): number =>
      Math.floor((offset * surfaceSize.pixelRatio) / (layout?.cellSizePx ?? 1));
    return {
      x: convertOffsetToCellCoordinate(clientX - left),
      y: convertOffsetToCellCoordinate(clientY - top),
    };
  }

  const renderer: Renderer = {
    backendKind: 'plain',
    systems: [...RENDER_SYSTEMS, { name: 'present', query: [], run: runPresentSystem }],
    draw: drawScene,
    startMoveEffects: startEventEffects,
    queueCelebration: (celebration) => void pendingCelebrations.push(celebration),
    getBoardRect,
    getCellAtPoint,
    getSpriteCount: () => spriteCount,
  };
  setBackend(createFallbackBackend());
  watchSurfaceSize(container, () => {
    if (isJsonEqual(measureSurface(container), surfaceSize)) return;
    surfaceSize = measureSurface(container);
    invalidateRasterCache();
  });
  // Text rasterized before the web font loads would otherwise stay cached in the fallback font.
  if (document.fonts.status === 'loading') void document.fonts.ready.then(invalidateRasterCache);
  return renderer;
}
