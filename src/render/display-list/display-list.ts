// The display list: one frame as a background plus ordered layers of tiles and sprites. Render
// systems populate it and a `RenderBackend` draws it.
import type { Cell } from '../../sim/directions.ts';
import type { Theme } from '../../theme/themes.ts';
import { rotateDotRows } from '../sprites/dot-matrix.ts';
import type { GroundCells } from '../sprites/ground/ground-drawing.ts';
import type { BoardLayout } from '../layout.ts';
import { memoizeSprite, type SpriteDefinition } from '../sprites/sprite-definition.ts';

/** Layers in draw order, bottom first. */
export const LAYER_NAMES = [
  'ghosts',
  'floor',
  'items',
  'shadows',
  'bodies',
  'heads',
  'foreground',
  'borderMask',
] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

/** `x` and `y` are in cells, with integers at cell centers. `angle` is in radians, clockwise. */
export interface Transform {
  readonly x: number;
  readonly y: number;
  readonly scale?: number;
  readonly angle?: number;
  readonly opacity?: number;
}

export interface TileInstance {
  readonly definition: SpriteDefinition;
  readonly x: number;
  readonly y: number;
}

export type SpriteInstance = TileInstance & Required<Transform>;

export interface DisplayLayer {
  /**
   * Each tile fills one cell. If every batch is the same array as in the previous frame,
   * `markChangedTiles` skips the layer.
   */
  readonly tileBatches: (readonly TileInstance[])[];
  /** Freely positioned sprites, drawn in order over this layer's tiles. */
  readonly sprites: SpriteInstance[];
}

export interface DisplayList {
  readonly theme: Theme;
  readonly layout: BoardLayout;
  /** Drawn below all layers. `renderGround` sets `ground`; `drawDisplayList` skips it if unset. */
  readonly background: { ground?: GroundCells };
  readonly layers: Record<LayerName, DisplayLayer>;
}

export function createDisplayList(theme: Theme, layout: BoardLayout): DisplayList {
  const layers = {} as DisplayList['layers'];
  for (const name of LAYER_NAMES) layers[name] = { tileBatches: [], sprites: [] };
  return { theme, layout, background: {}, layers };
}

export const QUARTER_TURN_RADIANS = Math.PI / 2;

const getRotatedSprite = memoizeSprite(
  (definition: SpriteDefinition, quarterTurnCount: number): SpriteDefinition => {
    const { width = 1, height = width, dotRows } = definition;
    return {
      ...definition,
      ...(quarterTurnCount % 2 === 1 && { width: height, height: width }),
      dotRows: dotRows && rotateDotRows(dotRows, quarterTurnCount),
      draw(context, theme) {
        context.rotate(quarterTurnCount * QUARTER_TURN_RADIANS);
        definition.draw(context, theme);
      },
    };
  },
);

/**
 * On a wrapping board, returns `originals` plus a copy beyond the opposite edge for each one less
 * than `edgeDistance` cells from an edge row or column, because the margin shows the opposite side.
 * Otherwise returns `originals`.
 */
export function concatWrappedCopies<Positioned extends Cell>(
  { layout }: Pick<DisplayList, 'layout'>,
  originals: Positioned[],
  edgeDistance = 0.5,
): Positioned[] {
  const { wrap, width, height } = layout.board;
  if (!wrap) return originals;
  const getWrapOffset = (coordinate: number, size: number): number =>
    coordinate < edgeDistance ? size : coordinate > size - 1 - edgeDistance ? -size : 0;
  const instances = [...originals];
  for (const instance of originals)
    if (getWrapOffset(instance.x, width))
      instances.push({ ...instance, x: instance.x + getWrapOffset(instance.x, width) });
  for (const instance of instances.slice())
    if (getWrapOffset(instance.y, height))
      instances.push({ ...instance, y: instance.y + getWrapOffset(instance.y, height) });
  return instances;
}

function createSpriteInstance(
  { theme, layout }: DisplayList,
  definition: SpriteDefinition,
  transform: Transform,
): SpriteInstance | null {
  const { x, y, scale = 1, angle = 0, opacity = 1 } = transform;
  const quarterTurnCount = Math.round(angle / QUARTER_TURN_RADIANS);
  // A dot-matrix sprite is drawn at full scale and opacity on a whole cell, or omitted if
  // `scale * opacity` is at most 0.3.
  const dotRows = theme.style === 'dots' ? definition.dotRows : undefined;
  if (dotRows?.length === 0 || scale * opacity <= (dotRows ? 0.3 : 0)) return null;
  const isAxisAligned =
    dotRows || (scale === 1 && Math.abs(angle - quarterTurnCount * QUARTER_TURN_RADIANS) < 1e-6);
  if (!isAxisAligned) return { definition, x, y, scale, angle, opacity };
  // Snap to integer pixels and use a pre-rotated sprite: without a GPU, an aligned copy is several
  // times faster than a rotated or subpixel one.
  const snapStepsPerCell = dotRows ? 1 : layout.cellSizePx;
  return {
    definition:
      quarterTurnCount & 3 ? getRotatedSprite(definition, quarterTurnCount & 3) : definition,
    x: Math.round(x * snapStepsPerCell) / snapStepsPerCell,
    y: Math.round(y * snapStepsPerCell) / snapStepsPerCell,
    scale: 1,
    angle: 0,
    opacity: dotRows ? 1 : opacity,
  };
}

export function addSprite(
  list: DisplayList,
  layer: LayerName,
  definition: SpriteDefinition,
  transform: Transform,
): void {
  const sprite = createSpriteInstance(list, definition, transform);
  if (!sprite) return;
  const { sprites } = list.layers[layer];
  // `hasMinimumSize` sprites (labels, particles) are overlays, so they get no wrapped copies.
  if (definition.hasMinimumSize) sprites.push(sprite);
  else sprites.push(...concatWrappedCopies(list, [sprite], 0.9));
}

export function addTileBatch(
  { layers }: DisplayList,
  layer: LayerName,
  tiles: readonly TileInstance[],
): void {
  layers[layer].tileBatches.push(tiles);
}
