// Render state that persists between frames: per-world and per-entity stores, and the active
// effects. The state is held outside the `World`, which the renderer never mutates, and is keyed by
// `World`, so each run starts with empty state.
import { Heading } from '../../sim/components.ts';
import { DX, type Cell } from '../../sim/directions.ts';
import { getComponent, hasComponent, type Entity } from '../../sim/ecs.ts';
import { getCellCoordinates, type CellId } from '../../sim/grid.ts';
import type { World } from '../../sim/world.ts';
import type { RenderContext } from '../scene.ts';

/** A short animation started by a game event or a celebration. */
export interface EffectDefinition {
  readonly durationMs: number;
  /**
   * Adds the effect's sprites to `context`. `t` is the elapsed fraction of `durationMs`, 0 to 1.
   */
  readonly render?: (context: RenderContext, effect: ActiveEffect, t: number) => void;
  /** Fixed `t` used when `Scene.isMotionReduced` is set; if undefined, nothing is rendered then. */
  readonly reducedMotionProgress?: number;
  /** Whether the head of `ActiveEffect.entity` is displaced backward while the effect runs. */
  readonly hasRecoil?: boolean;
}

/** A running instance of `definition`, anchored at cell (`x`, `y`). */
export interface ActiveEffect extends Cell {
  readonly definition: EffectDefinition;
  readonly entity: Entity;
  readonly points: number;
  /** Whether `entity` was heading up or down when the effect started. */
  readonly isVertical: boolean;
  /** `nowMs` of the first frame that read the effect's progress; undefined until then. */
  startMs?: number;
}

/** Returns a getter for per-world state, initialized by `createState` on first access. */
export function createWorldStore<State>(createState: () => State): (world: World) => State {
  const states = new WeakMap<World, State>();
  return (world) => states.get(world) ?? states.set(world, createState()).get(world)!;
}

/** Returns a getter for per-entity state, initialized by `createState` on first access. */
export function createEntityStore<State>(
  createState: () => State,
): (world: World, entity: Entity) => State {
  const getEntityStates = createWorldStore((): State[] => []);
  return (world, entity) => (getEntityStates(world)[entity] ??= createState());
}

export const getActiveEffects = createWorldStore(() => new Set<ActiveEffect>());

export function startEffect(
  world: World,
  definition: EffectDefinition,
  entity: Entity,
  cell: CellId,
  points = 0,
): void {
  const isVertical =
    hasComponent(world, entity, Heading) && DX[getComponent(world, entity, Heading).current] === 0;
  getActiveEffects(world).add({
    definition,
    entity,
    points,
    isVertical,
    ...getCellCoordinates(world.grid, cell),
  });
}

/** Returns the elapsed fraction of `durationMs`, at most 1. The first call sets `startMs`. */
export const getEffectProgress = ({ nowMs }: RenderContext, effect: ActiveEffect): number =>
  Math.min((nowMs - (effect.startMs ??= nowMs)) / effect.definition.durationMs, 1);

/**
 * Returns the progress, 0 to 1, of the newest active effect on `entity` that satisfies
 * `matchesEffect`. Returns 1 if there is none or `Scene.isMotionReduced` is set.
 */
export function getEntityEffectProgress(
  context: RenderContext,
  entity: Entity,
  matchesEffect: (definition: EffectDefinition) => boolean | undefined,
): number {
  let progress = 1;
  if (context.scene.isMotionReduced) return progress;
  for (const effect of getActiveEffects(context.world)) {
    if (effect.entity === entity && matchesEffect(effect.definition))
      progress = getEffectProgress(context, effect);
  }
  return progress;
}
