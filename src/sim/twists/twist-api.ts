import { PLAYER_QUERY, Score } from '../components.ts';
import { queryEntities, getComponent } from '../ecs.ts';
import { hasNoEvents } from '../events.ts';
import type { System, World } from '../world.ts';

export interface Twist {
  /** Player-facing text: the display name (`title`) and a one-line description (`summary`). */
  readonly title: string;
  readonly summary: string;
  /** If true, `validateRules` rejects this twist when `rules.players > 1`. */
  readonly isSinglePlayerOnly?: boolean;
  /** The names of the twists that cannot be enabled together with this one. */
  readonly incompatibleTwists?: readonly string[];
  /** The number of snakes that the twist adds. The default start poses reserve space for them. */
  readonly extraSnakeCount?: number;
  /** Runs after the players' snakes spawn and before rock generation. May throw an `InputError`. */
  readonly initializeBoard?: (world: World) => void;
  /** Adds the twist's components. Runs after the initial apples spawn. */
  readonly initializeComponents?: (world: World) => void;
  /** Each system is scheduled directly after the core system in its `after` field. */
  readonly systems: readonly (System & { readonly after: System })[];
}

/**
 * Counts the multiples of `appleInterval` that the total of all players' `Score.apples` reached in
 * this move.
 */
export function countCompletedAppleIntervals(world: World, appleInterval: number): number {
  if (hasNoEvents(world)) return 0;
  let total = 0;
  for (const snake of queryEntities(world, PLAYER_QUERY))
    total += getComponent(world, snake, Score).apples;
  let previousTotal = total;
  for (const { name } of world.events) if (name === 'ate') previousTotal--;
  return Math.floor(total / appleInterval) - Math.floor(previousTotal / appleInterval);
}
