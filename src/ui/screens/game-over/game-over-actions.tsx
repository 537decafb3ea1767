import type { JSX } from 'preact';
import { tryCreateRecord } from '../../../records/recorded-game.ts';
import { getPrimaryAction } from '../../../session/selectors.ts';
import type { Run } from '../../../session/model/run.ts';
import { getOutcome } from '../../../sim/world-accessors.ts';
import {
  LeaveButton,
  MenuButton,
  PrimaryActionButton,
  ReplayButton,
  SecondaryActionButton,
  ShareButton,
  SlowMotionButton,
  UndoButton,
} from '../../components/action-buttons.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { getPrimaryActionLabel } from '../../formatting/result-text.ts';

/** Buttons of the game-over card: the primary action and at most four secondary ones. */
export function GameOverActions({ session, run }: SessionProps & { run: Run }): JSX.Element {
  const primaryAction = getPrimaryAction(session);
  const gardenKind = run.challenge?.garden?.kind;
  const isRecorded = tryCreateRecord(run.game) !== null;
  const { cause } = getOutcome(run.game.world);
  return (
    <>
      <PrimaryActionButton
        session={session}
        action={{ type: 'again' }}
        keyBinding="again"
        label={getPrimaryActionLabel(session)}
      />
      {primaryAction !== 'retry' && (
        <SecondaryActionButton
          session={session}
          action={{ type: 'restart' }}
          icon="restart"
          label="Play again"
        />
      )}
      {session.undoableRun.value && <UndoButton session={session} />}
      {isRecorded && primaryAction === 'retry' && cause && cause !== 'quit' && (
        <SlowMotionButton session={session} />
      )}
      {isRecorded && (
        <>
          <ReplayButton session={session} />
          <ShareButton session={session} />
        </>
      )}
      {gardenKind === 'draft' ? (
        <SecondaryActionButton
          session={session}
          action={{ type: 'back' }}
          icon="edit"
          label="Edit"
        />
      ) : gardenKind === 'trail' ? (
        <SecondaryActionButton
          session={session}
          action={{ type: 'openDialog', dialog: 'trail' }}
          icon="trail"
          label="Trail"
        />
      ) : run.ranking === 'ordinary' ? (
        <MenuButton session={session} />
      ) : (
        <LeaveButton session={session} />
      )}
    </>
  );
}
