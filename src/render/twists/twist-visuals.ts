// The `TwistVisuals` interface. Each twist exports one implementation from a module in this
// directory, registered in `TWIST_VISUALS`.
import type { GameEvent } from '../../sim/events.ts';
import type { EffectDefinition } from '../effects/animation-state.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import type { RenderSystem } from '../scene.ts';
import type { StaticScene } from '../display-list/static-scene.ts';

export interface TwistVisuals {
  /** Sprites keyed by `Item.kind`. `itemRenderSystem` draws them; no extra system is required. */
  readonly itemSprites?: Record<string, SpriteDefinition>;
  /** Additional render systems for the twist's components. */
  readonly systems?: readonly RenderSystem[];
  /** Effects keyed by the `GameEvent` that starts them. */
  readonly effects?: Partial<Record<GameEvent, EffectDefinition>>;
  /**
   * A 5×3-cell scene that illustrates the twist. Defaults to a snake facing the first entry of
   * `itemSprites`, or an apple.
   */
  readonly thumbnail?: StaticScene;
}
