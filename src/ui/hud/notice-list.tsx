import type { JSX } from 'preact';
import type { Notice } from '../../session/notices.ts';
import { formatInputError } from '../formatting/input-error.ts';
import { createActionHandler, type SessionProps } from '../components/session-bindings.ts';
import { Button, IconButton } from '../components/button.tsx';
import './notice-list.css';

const formatNotice = (notice: Notice): string =>
  typeof notice === 'string' ? notice : formatInputError(notice);

export function NoticeList({ session }: SessionProps): JSX.Element {
  return (
    <div class="notice-list" role="alert">
      {session.undoableRun.value && session.state.value.screen === 'ready' && (
        <div class="notice">
          <p>Your last run has ended.</p>
          <Button kind="quiet" icon="undo" onClick={createActionHandler(session, { type: 'undo' })}>
            Undo
          </Button>
        </div>
      )}
      {session.notices.value.map((notice) => (
        <div class="notice" key={formatNotice(notice)}>
          <p>{formatNotice(notice)}</p>
          <IconButton
            kind="quiet"
            icon="close"
            label="Dismiss"
            onClick={createActionHandler(session, { type: 'dismissNotice', notice })}
          />
        </div>
      ))}
    </div>
  );
}
