// Dirty-region tracking at cell granularity. A cell is dirty if its tile changed, if a changed
// sprite overlaps it in this frame or the previous one, or if a sprite that must be redrawn
// overlaps it.
import {
  LAYER_NAMES,
  type DisplayList,
  type SpriteInstance,
  type TileInstance,
} from '../../display-list/display-list.ts';
import type { BoardLayout } from '../../layout.ts';
import type { SpriteDefinition } from '../../sprites/sprite-definition.ts';

/** A sprite and the indices of the cells that its bounding box overlaps. */
interface TrackedSprite {
  readonly sprite: SpriteInstance;
  readonly cells: readonly number[];
  isDirty: boolean;
}

/** The contents of one layer in the latest frame. */
export interface TrackedLayer {
  tileBatches: (readonly TileInstance[])[];
  /** Tile definitions by cell index; undefined if the cell has no tile. */
  tilesByCell: (SpriteDefinition | undefined)[];
  trackedSprites: TrackedSprite[];
}

/** Cell indices are row-major over the board plus a one-cell border that contains the margin. */
export interface DirtyRegionTracker {
  readonly layout: BoardLayout;
  readonly columnCount: number;
  readonly rowCount: number;
  readonly dirtyFlags: Uint8Array;
  readonly layers: TrackedLayer[];
}

/** Returns the size of the rasterized `definition` in pixels. */
export type SpriteMeasurer = (definition: SpriteDefinition) => { width: number; height: number };

/** Creates a tracker with every cell dirty, so the first frame is drawn in full. */
export function createDirtyRegionTracker(layout: BoardLayout): DirtyRegionTracker {
  const [columnCount, rowCount] = [layout.board.width + 2, layout.board.height + 2];
  const layers = LAYER_NAMES.map(() => ({ tileBatches: [], tilesByCell: [], trackedSprites: [] }));
  return {
    layout,
    columnCount,
    rowCount,
    dirtyFlags: new Uint8Array(columnCount * rowCount).fill(1),
    layers,
  };
}

function markChangedTiles(
  { columnCount, dirtyFlags }: DirtyRegionTracker,
  trackedLayer: TrackedLayer,
  tileBatches: TrackedLayer['tileBatches'],
): void {
  if (
    tileBatches.length === trackedLayer.tileBatches.length &&
    tileBatches.every((batch, i) => batch === trackedLayer.tileBatches[i])
  )
    return;
  const tilesByCell = Array<SpriteDefinition | undefined>(dirtyFlags.length);
  for (const batch of tileBatches) {
    for (const { definition, x, y } of batch)
      tilesByCell[(y + 1) * columnCount + x + 1] = definition;
  }
  for (let cell = 0; cell < dirtyFlags.length; cell++)
    if (tilesByCell[cell] !== trackedLayer.tilesByCell[cell]) dirtyFlags[cell] = 1;
  Object.assign(trackedLayer, { tileBatches, tilesByCell });
}

/** Tolerance in cells, so that a bounding box ending on a cell boundary excludes the next cell. */
const OVERLAP_EPSILON = 1e-6;

function getOverlappedCells(
  { columnCount, rowCount, layout }: DirtyRegionTracker,
  sprite: SpriteInstance,
  measureSprite: SpriteMeasurer,
): number[] {
  const { x, y, scale, angle } = sprite;
  const { width, height } = measureSprite(sprite.definition);
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const halfExtentX =
    (scale * (cos * width + sin * height)) / 2 / layout.cellSizePx - OVERLAP_EPSILON;
  const halfExtentY =
    (scale * (sin * width + cos * height)) / 2 / layout.cellSizePx - OVERLAP_EPSILON;
  const left = Math.max(Math.round(x - halfExtentX) + 1, 0);
  const right = Math.min(Math.round(x + halfExtentX) + 1, columnCount - 1);
  const bottom = Math.min(Math.round(y + halfExtentY) + 1, rowCount - 1);
  const cells: number[] = [];
  for (let row = Math.max(Math.round(y - halfExtentY) + 1, 0); row <= bottom; row++) {
    for (let column = left; column <= right; column++) cells.push(row * columnCount + column);
  }
  return cells;
}

const isSameSprite = (a: SpriteInstance, b?: SpriteInstance): boolean =>
  a.definition === b?.definition &&
  a.x === b.x &&
  a.y === b.y &&
  a.scale === b.scale &&
  a.angle === b.angle &&
  a.opacity === b.opacity;

function markSpriteDirty(
  { dirtyFlags }: DirtyRegionTracker,
  trackedSprite: TrackedSprite,
): TrackedSprite {
  for (const cell of trackedSprite.cells) dirtyFlags[cell] = 1;
  trackedSprite.isDirty = true;
  return trackedSprite;
}

function markChangedSprites(
  tracker: DirtyRegionTracker,
  trackedLayer: TrackedLayer,
  sprites: SpriteInstance[],
  measureSprite: SpriteMeasurer,
): void {
  const previousSprites = trackedLayer.trackedSprites;
  for (const [i, trackedSprite] of previousSprites.entries()) {
    if (isSameSprite(trackedSprite.sprite, sprites[i])) trackedSprite.isDirty = false;
    else markSpriteDirty(tracker, trackedSprite);
  }
  trackedLayer.trackedSprites = sprites.map((sprite, i) =>
    previousSprites[i]?.isDirty === false
      ? previousSprites[i]
      : markSpriteDirty(tracker, {
          sprite,
          cells: getOverlappedCells(tracker, sprite, measureSprite),
          isDirty: true,
        }),
  );
}

/**
 * Marks each of `cleanSprites` that overlaps a dirty cell, and all of its cells, as dirty, until a
 * fixed point is reached. Sprites are redrawn without clipping.
 */
function propagateDirtyCells(tracker: DirtyRegionTracker, cleanSprites: TrackedSprite[]): void {
  const overlappingSprites = cleanSprites.filter(({ cells }) =>
    cells.some((cell) => tracker.dirtyFlags[cell]),
  );
  for (const trackedSprite of overlappingSprites) markSpriteDirty(tracker, trackedSprite);
  if (overlappingSprites.length > 0)
    propagateDirtyCells(
      tracker,
      cleanSprites.filter(({ isDirty }) => !isDirty),
    );
}

/**
 * Diffs `list` against the previous frame and returns the dirty cell indices in ascending order.
 * Also sets `isDirty` on each tracked sprite that must be redrawn.
 */
export function collectDirtyCells(
  tracker: DirtyRegionTracker,
  list: DisplayList,
  measureSprite: SpriteMeasurer,
): number[] {
  const { layers, dirtyFlags } = tracker;
  LAYER_NAMES.forEach((name, index) => {
    markChangedTiles(tracker, layers[index], list.layers[name].tileBatches);
    markChangedSprites(tracker, layers[index], list.layers[name].sprites, measureSprite);
  });
  propagateDirtyCells(
    tracker,
    layers.flatMap(({ trackedSprites }) => trackedSprites.filter(({ isDirty }) => !isDirty)),
  );
  const cells: number[] = [];
  for (let cell = dirtyFlags.indexOf(1); cell >= 0; cell = dirtyFlags.indexOf(1, cell + 1))
    cells.push(cell);
  dirtyFlags.fill(0);
  return cells;
}
