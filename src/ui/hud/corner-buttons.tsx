// Corner icon buttons: `UnmuteButton`, then Pause during play and the countdown, or Scores and
// Settings on other screens.
import type { JSX } from 'preact';
import { getSettings } from '../../profile/settings/settings.ts';
import './corner-buttons.css';
import { createActionHandler, type SessionProps } from '../components/session-bindings.ts';
import { IconButton } from '../components/button.tsx';

/** Rendered only while sound is muted or blocked by the browser's autoplay policy. */
function UnmuteButton({ session }: SessionProps): JSX.Element | null {
  const { muted } = getSettings(session.profile);
  if (!muted && !session.isSoundBlocked.value) return null;
  // Any click resumes audio blocked by the autoplay policy, so a handler is needed only if `muted`.
  const handleUnmute = muted ? createActionHandler(session, { type: 'toggleMute' }) : undefined;
  return (
    <IconButton class="unmute-button" icon="muted" label="Turn sound on" onClick={handleUnmute} />
  );
}

export function CornerButtons({ session }: SessionProps): JSX.Element {
  const { screen } = session.state.value;
  const renderDialogButton = (dialog: 'scores' | 'settings', label: string): JSX.Element => (
    <IconButton
      key={dialog}
      icon={dialog}
      label={label}
      onClick={createActionHandler(session, { type: 'openDialog', dialog })}
    />
  );
  return (
    <div class="corner-buttons">
      <UnmuteButton session={session} />
      {screen === 'playing' || screen === 'countdown' ? (
        <IconButton
          icon="pause"
          label="Pause"
          onClick={createActionHandler(session, { type: 'pause' })}
        />
      ) : (
        [renderDialogButton('scores', 'Scores'), renderDialogButton('settings', 'Settings')]
      )}
    </div>
  );
}
