import type { RenderSystem } from '../scene.ts';
import { TWIST_VISUALS } from '../twists/index.ts';
import { groundRenderSystem } from './ground-system.ts';
import { itemRenderSystem } from './item-system.ts';
import {
  effectRenderSystem,
  fireflyRenderSystem,
  plannedPathRenderSystem,
} from './queryless-systems.ts';
import {
  bodyRenderSystem,
  boostRenderSystem,
  crashRenderSystem,
  crownRenderSystem,
  headRenderSystem,
  lengthBadgeRenderSystem,
} from './snake-systems.ts';

/** Render systems in execution order. Within a layer, a later system's sprites are on top. */
export const RENDER_SYSTEMS: readonly RenderSystem[] = [
  groundRenderSystem,
  plannedPathRenderSystem,
  fireflyRenderSystem,
  itemRenderSystem,
  boostRenderSystem,
  bodyRenderSystem,
  lengthBadgeRenderSystem,
  headRenderSystem,
  ...Object.values(TWIST_VISUALS).flatMap((visuals) => visuals.systems ?? []),
  crownRenderSystem,
  crashRenderSystem,
  effectRenderSystem,
];
