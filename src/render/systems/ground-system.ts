import { Obstacle, Position } from '../../sim/components.ts';
import type { Cell } from '../../sim/directions.ts';
import { getComponent, type Entity } from '../../sim/ecs.ts';
import { getCellCoordinates } from '../../sim/grid.ts';
import { getEntityCell } from '../../sim/world-accessors.ts';
import type { World } from '../../sim/world.ts';
import { createWorldStore } from '../effects/animation-state.ts';
import type { GroundCells } from '../sprites/ground/ground-drawing.ts';
import { createWrapBorderTiles, type WrapBorderTiles } from '../sprites/ground/wrap-border.ts';
import { addTileBatch, type DisplayList } from '../display-list/display-list.ts';
import type { BoardLayout } from '../layout.ts';
import type { RenderSystem } from '../scene.ts';

const getGroundCache = createWorldStore(
  (): { obstacleCount?: number; ground?: GroundCells } => ({}),
);
const wrapBorderCache = new WeakMap<BoardLayout, WrapBorderTiles>();

function readGroundCells(world: World, obstacles: readonly Entity[]): GroundCells {
  const getObstacleCells = (kind: string): Cell[] =>
    obstacles
      .filter((obstacle) => getComponent(world, obstacle, Obstacle).kind === kind)
      .map((obstacle) => getCellCoordinates(world.grid, getEntityCell(world, obstacle)));
  return { hedges: getObstacleCells('hedge'), rocks: getObstacleCells('rock') };
}

export function renderGround(list: DisplayList, ground: GroundCells): void {
  const { layout } = list;
  list.background.ground = ground;
  if (!layout.board.wrap) return;
  if (!wrapBorderCache.has(layout)) wrapBorderCache.set(layout, createWrapBorderTiles(layout));
  addTileBatch(list, 'foreground', wrapBorderCache.get(layout)!.shade);
  addTileBatch(list, 'borderMask', wrapBorderCache.get(layout)!.mask);
}

export const groundRenderSystem: RenderSystem = {
  name: 'ground',
  query: [Obstacle, Position],
  run(context, obstacles) {
    const cache = getGroundCache(context.world);
    if (cache.obstacleCount !== obstacles.length)
      Object.assign(cache, {
        obstacleCount: obstacles.length,
        ground: readGroundCells(context.world, obstacles),
      });
    renderGround(context, cache.ground!);
  },
};
