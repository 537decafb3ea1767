// The renderer's input (`Scene`) and the render system interface.
import type { Cell } from '../sim/directions.ts';
import type { Entity, Query } from '../sim/ecs.ts';
import type { World } from '../sim/world.ts';
import type { SkinName } from '../theme/skins.ts';
import type { Theme } from '../theme/themes.ts';
import type { DisplayList } from './display-list/display-list.ts';

export interface SceneWorld {
  readonly world: World;
  /** Interpolation factor from the previous move's state (0) to the latest move's state (1). */
  readonly alpha: number;
  /** Overrides the per-player skin of every snake in `world`. */
  readonly skin?: SkinName;
}

export interface Scene {
  /** The game's world first, then any ghost worlds, of which only the snakes are drawn. */
  readonly worlds: readonly SceneWorld[];
  readonly theme: Theme;
  readonly isMotionReduced?: boolean;
  readonly hasGoldenApple?: boolean;
  /** Whether to draw a crown on player 0's snake. */
  readonly hasCrown?: boolean;
  /** Cells of the autopilot's planned path, in order; drawn as arrows. */
  readonly plannedPath?: readonly Cell[];
}

export interface RenderContext extends DisplayList, SceneWorld {
  readonly scene: Scene;
  readonly nowMs: number;
  /**
   * Interpolated simulation time, for looping animations. Constant while the game is paused, and 0
   * when `Scene.isMotionReduced` is set.
   */
  readonly animationTimeSeconds: number;
}

export interface RenderSystem {
  readonly name: string;
  /** Components required of each entity passed to `run`. If empty, `run` receives no entities. */
  readonly query: Query;
  /** If true, `run` is also called once per ghost world. */
  readonly includesGhosts?: boolean;
  /** Adds sprites and tiles to `context`. `entities` are the matches of `query`. */
  readonly run: (context: RenderContext, entities: readonly Entity[]) => void;
}
