// Builds one frame's `DisplayList` by running render systems over a `Scene`.
import { queryEntitiesOrEmpty } from '../../sim/ecs.ts';
import { getSimulationTime } from '../../sim/world-accessors.ts';
import { createDisplayList, type DisplayList } from './display-list.ts';
import type { BoardLayout } from '../layout.ts';
import type { RenderContext, RenderSystem, Scene } from '../scene.ts';

export function buildDisplayList(
  systems: readonly RenderSystem[],
  scene: Scene,
  layout: BoardLayout,
  nowMs: number,
): DisplayList {
  const list = createDisplayList(scene.theme, layout);
  const contexts = scene.worlds.map(({ world, alpha, skin }): RenderContext => {
    const { elapsedUs, intervalUs } = getSimulationTime(world);
    const animationTimeSeconds = scene.isMotionReduced ? 0 : (elapsedUs + alpha * intervalUs) / 1e6;
    // The dot-matrix style has no sub-cell positions, so interpolation is disabled.
    if (scene.theme.style === 'dots') alpha = 1;
    return { ...list, scene, world, alpha, skin, nowMs, animationTimeSeconds };
  });
  for (const { query, includesGhosts, run } of systems) {
    for (const context of includesGhosts ? contexts : [contexts[0]])
      run(context, queryEntitiesOrEmpty(context.world, query));
  }
  return list;
}
