// Buttons for `ResultCard`'s `actions`, each of which dispatches one `Action`.
import type { JSX } from 'preact';
import type { Action } from '../../session/actions.ts';
import { createActionHandler, type SessionProps } from './session-bindings.ts';
import { Button } from './button.tsx';
import type { IconName } from './icon.tsx';
import { formatKeyHint } from '../formatting/key-hint.ts';

interface ActionButtonProps extends SessionProps {
  action: Action;
  label: string;
  icon?: IconName;
}

/** The screen's primary button. If `keyBinding` is set, its first key is shown as a key hint. */
export function PrimaryActionButton(
  props: ActionButtonProps & { keyBinding?: 'again' | 'pause' },
): JSX.Element {
  const { session, action, label, icon, keyBinding } = props;
  return (
    <Button
      big
      data-primary-action
      kind="primary"
      icon={icon}
      keyHint={keyBinding && formatKeyHint(session, keyBinding)}
      onClick={createActionHandler(session, action)}
    >
      {label}
    </Button>
  );
}

export const SecondaryActionButton = ({
  session,
  action,
  label,
  icon,
}: ActionButtonProps): JSX.Element => (
  <Button class="stacked" icon={icon} onClick={createActionHandler(session, action)}>
    {label}
  </Button>
);

export const ShareButton = ({ session }: SessionProps): JSX.Element => (
  <SecondaryActionButton
    session={session}
    action={{ type: 'openDialog', dialog: 'share' }}
    icon="share"
    label="Share"
  />
);

export const UndoButton = ({ session }: SessionProps): JSX.Element => (
  <SecondaryActionButton session={session} action={{ type: 'undo' }} icon="undo" label="Undo" />
);

export const SlowMotionButton = ({ session }: SessionProps): JSX.Element => (
  <SecondaryActionButton
    session={session}
    action={{ type: 'replayEnding' }}
    icon="eye"
    label="Slow-mo"
  />
);

export const ReplayButton = ({ session }: SessionProps): JSX.Element => (
  <SecondaryActionButton
    session={session}
    action={{ type: 'startReplay' }}
    icon="replay"
    label="Replay"
  />
);

export const MenuButton = ({ session }: SessionProps): JSX.Element => (
  <SecondaryActionButton session={session} action={{ type: 'exitGame' }} icon="home" label="Menu" />
);

export const LeaveButton = ({ session }: SessionProps): JSX.Element => (
  <SecondaryActionButton
    session={session}
    action={{ type: 'exitGame' }}
    icon="close"
    label="Leave"
  />
);
