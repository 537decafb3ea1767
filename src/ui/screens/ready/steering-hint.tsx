import type { JSX } from 'preact';
import { getSettings } from '../../../profile/settings/settings.ts';
import { DIRECTIONS } from '../../../sim/directions.ts';
import { Icon } from '../../components/icon.tsx';
import { formatKeyHint } from '../../formatting/key-hint.ts';
import type { SessionProps } from '../../components/session-bindings.ts';
import './steering-hint.css';

const HAND_ICON_PATH =
  'M9 14V5.5a1.75 1.75 0 0 1 3.5 0V11l5.5 1.2a2 2 0 0 1 1.5 2.3L18.5 21h-8.5l-4.7-6a1.6 1.6 0 0 1 2.4-2z';

/** Graphical steering hint for `lastInputDevice`: the bound keys, a D-pad or a swipe animation. */
export function SteeringHint({ session }: SessionProps): JSX.Element {
  const { keys, steering } = getSettings(session.profile);
  const inputDevice = session.lastInputDevice.value;
  if (inputDevice === 'touch') {
    return (
      <div class="steering-hint swipe" aria-hidden="true">
        {DIRECTIONS.map((direction) => (
          <div key={direction} class={direction}>
            <Icon name={direction} />
          </div>
        ))}
        <div class="hand">
          <Icon path={HAND_ICON_PATH} />
        </div>
      </div>
    );
  }
  const directions = steering === 'relative' ? (['left', 'right'] as const) : DIRECTIONS;
  return (
    <div class={`steering-hint ${inputDevice}`} aria-hidden="true">
      {directions.map((direction) => (
        <span key={direction} class={direction}>
          {inputDevice === 'gamepad' || keys[direction].some((code) => code.startsWith('Arrow')) ? (
            <Icon name={direction} />
          ) : (
            formatKeyHint(session, direction)
          )}
        </span>
      ))}
    </div>
  );
}
