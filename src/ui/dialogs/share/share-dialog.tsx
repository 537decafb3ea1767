import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getActiveGameRecord } from '../../../session/selectors.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { ModalSheet } from '../../components/modal-sheet.tsx';
import { RunSharePanel } from './run-share-panel.tsx';

export default function ShareDialog({ session }: SessionProps): JSX.Element {
  const state = session.state.value;
  const [record] = useState(() => getActiveGameRecord(session));
  const challenge =
    'challenge' in state ? state.challenge : 'run' in state ? state.run.challenge : null;
  return (
    <ModalSheet
      title="Share this run"
      onClose={createActionHandler(session, { type: 'closeDialog' })}
    >
      {record ? (
        <RunSharePanel record={record} garden={challenge?.garden} />
      ) : (
        <p>This run wasn’t recorded, so it can’t be shared.</p>
      )}
    </ModalSheet>
  );
}
