import type { JSX } from 'preact';
import { getPlayerRun } from '../../../session/state.ts';
import {
  MenuButton,
  PrimaryActionButton,
  SecondaryActionButton,
} from '../../components/action-buttons.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { ResultCard } from '../../components/screen-layout.tsx';
import { getHeadCoordinates } from '../card-placement.ts';

/**
 * The pause card, placed in the half of the board opposite player 0's head. board.css dims the
 * board.
 */
export function PauseCard({ session }: SessionProps): JSX.Element {
  const { game, match, ranking } = getPlayerRun(session.state.value);
  return (
    <ResultCard
      accessibleName="Paused"
      visibleCell={getHeadCoordinates(game.world)}
      rowCount={game.rules.height}
      title="Paused"
      detail={
        <p class="hint">
          {ranking === 'practice' && !match && 'Practice · '}
          {session.lastInputDevice.value === 'touch' ? 'Swipe' : 'Steer'} to carry on
        </p>
      }
      actions={
        <>
          <PrimaryActionButton
            session={session}
            action={{ type: 'resume' }}
            keyBinding="pause"
            label="Resume"
          />
          {!match && (
            <SecondaryActionButton
              session={session}
              action={{ type: 'restart' }}
              icon="restart"
              label="Restart"
            />
          )}
          <SecondaryActionButton
            session={session}
            action={{ type: 'endRun' }}
            icon="flag"
            label={match ? 'End match' : 'End run'}
          />
          <MenuButton session={session} />
        </>
      }
    />
  );
}
