import { Item, Position } from '../../sim/components.ts';
import { getComponent } from '../../sim/ecs.ts';
import { getCellCoordinates } from '../../sim/grid.ts';
import { APPLE_SPRITE, BOOST_SPRITE, GOLDEN_APPLE_SPRITE } from '../sprites/item-sprites.ts';
import { LOCATOR_RING_SPRITE } from '../sprites/effect-and-marker-sprites.ts';
import { addSprite } from '../display-list/display-list.ts';
import { computeItemTransform } from '../geometry/item-transform.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import type { RenderSystem, Scene } from '../scene.ts';
import { mergeTwistVisualEntries } from '../twists/index.ts';

/** Sprites keyed by `Item.kind`, including those that twists define. */
export const ITEM_SPRITES: Record<string, SpriteDefinition> = {
  plain: APPLE_SPRITE,
  boost: BOOST_SPRITE,
  ...mergeTwistVisualEntries((visuals) => visuals.itemSprites),
};

/** Items get a locator ring when `cellSizePx / legibleCellSizePx` is below this ratio. */
const LOCATOR_RING_THRESHOLD = 0.3;

const getItemSprite = ({ hasGoldenApple }: Scene, kind: string): SpriteDefinition =>
  hasGoldenApple && kind === 'plain' ? GOLDEN_APPLE_SPRITE : (ITEM_SPRITES[kind] ?? APPLE_SPRITE);

export const itemRenderSystem: RenderSystem = {
  name: 'items',
  query: [Item, Position],
  run(context, entities) {
    const { world, scene, alpha, layout, animationTimeSeconds } = context;
    for (const item of entities) {
      const { x, y, scale } = computeItemTransform(context, item);
      // `pulseScale` is quantized in steps of 0.015, so the sprite is not dirty in most frames.
      const pulseScale = 1 + 0.015 * Math.round(4 * Math.sin(2.5 * animationTimeSeconds) ** 2);
      if (layout.cellSizePx < LOCATOR_RING_THRESHOLD * layout.legibleCellSizePx)
        addSprite(context, 'items', LOCATOR_RING_SPRITE, { x, y });
      const definition = getItemSprite(scene, getComponent(world, item, Item).kind);
      addSprite(context, 'items', definition, { x, y, scale: scale * pulseScale });
    }
    // Items consumed in the latest move are no longer at `cell` in the world. Draw them from
    // `world.events`, shrinking to 0 as the interpolated head reaches the cell.
    for (const { name, itemKind, cell } of alpha < 1 ? world.events : []) {
      if (itemKind === null || (name !== 'ate' && name !== 'took')) continue;
      const transform = { ...getCellCoordinates(world.grid, cell), scale: 1 - alpha * alpha };
      addSprite(context, 'items', ITEM_SPRITES[itemKind] ?? APPLE_SPRITE, transform);
    }
  },
};
