import type { JSX } from 'preact';
import { getSettings } from '../../profile/settings/settings.ts';
import { getActiveGame } from '../../session/state.ts';
import { DIRECTIONS, type Direction } from '../../sim/directions.ts';
import { createActionHandler, type SessionProps } from '../components/session-bindings.ts';
import { Button } from '../components/button.tsx';
import './direction-pad.css';

const STEERABLE_SCREENS = new Set(['ready', 'countdown', 'playing', 'paused']);

/** On-screen direction buttons. They dispatch on `pointerdown`, without waiting for `click`. */
export default function DirectionPad({ session }: SessionProps): JSX.Element | null {
  const state = session.state.value;
  const { steering } = getSettings(session.profile);
  if (!STEERABLE_SCREENS.has(state.screen)) return null;
  const forwardDirections: Direction[] = getActiveGame(state).rules.pace === 'step' ? ['up'] : [];
  const buttonDirections =
    steering === 'absolute' ? DIRECTIONS : (['left', ...forwardDirections, 'right'] as const);
  return (
    <div class={`direction-pad ${steering}`} role="group" aria-label="Direction pad">
      {buttonDirections.map((direction) => {
        const handlePress = createActionHandler(session, { type: 'pressDirection', direction });
        return (
          <Button
            key={direction}
            class={direction}
            icon={direction}
            aria-label={`Steer ${direction}`}
            onPointerDown={handlePress}
            // A click with `detail` 0 (keyboard or screen reader) has no preceding `pointerdown`.
            onClick={({ detail }) => detail === 0 && handlePress()}
          />
        );
      })}
    </div>
  );
}
