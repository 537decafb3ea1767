// Session events, which the renderer, the audio feedback and the screen reader announcer consume.
import type { Signal } from '@preact/signals';
import type { StarCount } from '../content/garden.ts';
import type { Direction } from '../sim/directions.ts';
import type { World } from '../sim/world.ts';

export type SessionEvent =
  /** `world.events` holds this move's game events until the next move overwrites them. */
  | { name: 'move'; world: World }
  | { name: 'turn'; player: number; direction: Direction; isAccepted: boolean }
  | { name: 'nearHighScore' }
  | { name: 'newHighScore' }
  | { name: 'stars'; count: StarCount }
  | { name: 'boardFull' }
  | { name: 'roundOver'; winner: number | null; isMatchOver: boolean }
  /** `count` is 3, 2, 1, then 0 when play starts. */
  | { name: 'countdown'; count: number }
  | { name: 'mute'; isMuted: boolean };

interface SessionEventSource {
  readonly lastEvent: Signal<SessionEvent | null>;
}

export function emitSessionEvent({ lastEvent }: SessionEventSource, event: SessionEvent): void {
  lastEvent.value = event;
}

/** Calls `onEvent` for each event emitted after this call. Returns an unsubscribe function. */
export function subscribeToSessionEvents(
  { lastEvent }: SessionEventSource,
  onEvent: (event: SessionEvent) => void,
): () => void {
  const initialEvent = lastEvent.peek();
  return lastEvent.subscribe((event) => event && event !== initialEvent && onEvent(event));
}
