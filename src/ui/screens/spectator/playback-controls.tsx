// Playback controls shared by the replay and autopilot screens.
import type { JSX } from 'preact';
import { dispatchAction } from '../../../session/dispatch.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { IconButton } from '../../components/button.tsx';
import { SegmentedControl } from '../../components/form-controls.tsx';
import './playback-controls.css';

export const PlayPauseButton = ({
  session,
  isRunning,
}: SessionProps & { isRunning: boolean }): JSX.Element => (
  <IconButton
    icon={isRunning ? 'pause' : 'play'}
    label={isRunning ? 'Pause' : 'Play'}
    onClick={createActionHandler(session, { type: 'togglePause' })}
  />
);

export const StopSpectatingButton = ({ session }: SessionProps): JSX.Element => (
  <IconButton
    icon="close"
    label="Stop watching"
    onClick={createActionHandler(session, { type: 'back' })}
  />
);

export const PlaybackSpeedControl = (
  props: SessionProps & { speeds: number[]; speed: number },
): JSX.Element => (
  <SegmentedControl
    label="Speed"
    options={props.speeds}
    value={props.speed}
    formatOption={(speed) => (speed === Infinity ? 'Max' : `×${speed}`)}
    onSelect={(speed) => dispatchAction(props.session, { type: 'setSpeed', speed })}
  />
);
