// Computes an item's transform at `alpha`. After a move to an adjacent cell, the position is
// interpolated. After a spawn or a move to a non-adjacent cell, `scale` is eased from 0.4 to 1.
import { Item } from '../../sim/components.ts';
import { getComponent, type Entity } from '../../sim/ecs.ts';
import { NULL_CELL, getCellCoordinates } from '../../sim/grid.ts';
import { getEntityCell, getSimulationTime } from '../../sim/world-accessors.ts';
import { createEntityStore } from '../effects/animation-state.ts';
import { applyEaseOutCubic, applyEaseOutBack } from './easing.ts';
import type { Transform } from '../display-list/display-list.ts';
import type { RenderContext } from '../scene.ts';

const getItemMotion = createEntityStore(() => ({
  spawnOrder: -1,
  cell: NULL_CELL,
  previousCell: NULL_CELL,
  moveIndex: 0,
}));

export function computeItemTransform(
  context: RenderContext,
  item: Entity,
): Transform & { scale: number } {
  const { world, alpha, scene } = context;
  const { moves } = getSimulationTime(world);
  const { spawnOrder, spawnMove } = getComponent(world, item, Item);
  const cell = getEntityCell(world, item);
  const motion = getItemMotion(world, item);
  if (motion.spawnOrder !== spawnOrder)
    Object.assign(motion, { spawnOrder, cell, previousCell: cell });
  else if (motion.cell !== cell)
    Object.assign(motion, { cell, previousCell: motion.cell, moveIndex: moves });

  const [to, from] = [
    getCellCoordinates(world.grid, cell),
    getCellCoordinates(world.grid, motion.previousCell),
  ];
  const hasChangedCell = motion.moveIndex === moves && motion.previousCell !== cell;
  const isInterpolated = hasChangedCell && Math.hypot(to.x - from.x, to.y - from.y) === 1;
  const remainingFraction = isInterpolated ? 1 - applyEaseOutCubic(alpha) : 0;
  const isScalingIn =
    (spawnMove === moves || (hasChangedCell && !isInterpolated)) && !scene.isMotionReduced;
  return {
    x: to.x + remainingFraction * (from.x - to.x),
    y: to.y + remainingFraction * (from.y - to.y),
    scale: isScalingIn ? 0.4 + 0.6 * applyEaseOutBack(alpha) : 1,
  };
}
