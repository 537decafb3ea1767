// The `SpriteDefinition` interface, and functions that memoize and rasterize definitions.
// `RasterCache` rasterizes a definition on first use and caches it per theme and layout.
import type { Theme } from '../../theme/themes.ts';
import type { CanvasContext } from './drawing-primitives.ts';
import { DOTS_PER_CELL, drawDotRows } from './dot-matrix.ts';
import type { BoardLayout } from '../layout.ts';

export interface SpriteDefinition {
  /** Width in cells, 1 by default. Drawing outside `width` × `height` is clipped. */
  readonly width?: number;
  /** Height in cells; defaults to `width`. */
  readonly height?: number;
  /** Draws the sprite centered on (0, 0), in cell units. Directional sprites face +x. */
  draw(context: CanvasContext, theme: Theme): void;
  /**
   * Replaces `draw` in the dot-matrix style; see `drawDotRows`. An empty array hides the sprite.
   */
  readonly dotRows?: readonly string[];
  /** Opacity of the on dots in `dotRows`, from 0 to 1; 1 by default. */
  readonly dotOpacity?: number;
  /** If true, the sprite is rasterized at `legibleCellSizePx` per unit instead of `cellSizePx`. */
  readonly hasMinimumSize?: boolean;
  /**
   * If true, the sprite is rasterized for one frame and not cached. Its drawing may extend 0.2
   * cells beyond each edge of its cell.
   */
  readonly isDynamic?: boolean;
  /** If true, the sprite's opaque pixels erase the canvas instead of drawing on it. */
  readonly isEraser?: boolean;
}

/**
 * Memoizes `createDefinition` by its arguments, because images and textures are cached by the
 * identity of the `SpriteDefinition`.
 */
export function memoizeSprite<Keys extends unknown[]>(
  createDefinition: (...keys: Keys) => SpriteDefinition,
): (...keys: Keys) => SpriteDefinition {
  type TrieNode = Map<unknown, TrieNode> & { definition?: SpriteDefinition };
  const root: TrieNode = new Map();
  return (...keys) => {
    let node = root;
    for (const key of keys) node = node.get(key) ?? node.set(key, new Map()).get(key)!;
    return (node.definition ??= createDefinition(...keys));
  };
}

export function createCanvasContext(width: number, height: number): CanvasContext {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

/**
 * Returns the smallest size >= `minSizePx` with the same parity as `cellSizePx` (at least 1), so
 * that an image centered on a cell is aligned to integer pixels.
 */
export const getAlignedSizePx = ({ cellSizePx }: BoardLayout, minSizePx: number): number =>
  Math.max(cellSizePx + 2 * Math.ceil((minSizePx - cellSizePx) / 2 - 1e-6), 1);

export function rasterizeSprite(
  definition: SpriteDefinition,
  theme: Theme,
  layout: BoardLayout,
): HTMLCanvasElement {
  const dotRows = theme.style === 'dots' ? definition.dotRows : undefined;
  const pixelsPerUnit =
    definition.hasMinimumSize && !dotRows ? layout.legibleCellSizePx : layout.cellSizePx;
  const { width = 1, height = width } = dotRows
    ? { width: dotRows[0].length / DOTS_PER_CELL, height: dotRows.length / DOTS_PER_CELL }
    : definition;
  const context = createCanvasContext(
    getAlignedSizePx(layout, width * pixelsPerUnit),
    getAlignedSizePx(layout, height * pixelsPerUnit),
  );
  if (dotRows) drawDotRows(context, theme, pixelsPerUnit, dotRows, definition.dotOpacity);
  else {
    context.setTransform(
      pixelsPerUnit,
      0,
      0,
      pixelsPerUnit,
      context.canvas.width / 2,
      context.canvas.height / 2,
    );
    definition.draw(context, theme);
  }
  return context.canvas;
}
