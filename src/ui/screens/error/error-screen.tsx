import type { JSX } from 'preact';
import { PrimaryActionButton } from '../../components/action-buttons.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { ResultCard } from '../../components/screen-layout.tsx';

export const ErrorScreen = ({ session }: SessionProps): JSX.Element => (
  <ResultCard
    accessibleName="Fault"
    visibleCell={null}
    rowCount={1}
    title="Something went wrong"
    detail={<p class="hint">The game has stopped. Its last save is safe, under Scores.</p>}
    actions={
      <PrimaryActionButton
        session={session}
        action={{ type: 'again' }}
        keyBinding="again"
        label="Start a fresh run"
      />
    }
  />
);
