// Result card for a finished round, including the last round of a match.
import type { JSX } from 'preact';
import { getMatchWinner, type Match } from '../../../session/model/match.ts';
import { getTrackedGame, getActiveGameRecord } from '../../../session/selectors.ts';
import { getOutcome } from '../../../sim/world-accessors.ts';
import {
  LeaveButton,
  PrimaryActionButton,
  ReplayButton,
  SecondaryActionButton,
  ShareButton,
  SlowMotionButton,
  UndoButton,
} from '../../components/action-buttons.tsx';
import { Icon } from '../../components/icon.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { ResultCard } from '../../components/screen-layout.tsx';
import { getPrimaryActionLabel } from '../../formatting/result-text.ts';
import { findRoundEndCoordinates } from '../card-placement.ts';
import { formatRoundSummary, formatRoundTitle } from '../../formatting/round-summary.ts';
import { createPlayerNameFormatter } from '../../formatting/player-labels.ts';
import { SnakeThumbnail } from '../../components/snake-thumbnail.tsx';
import './round-result.css';

export function RoundResultCard({ session, match }: SessionProps & { match: Match }): JSX.Element {
  const { world, rules } = getTrackedGame(session);
  const { winner } = getOutcome(world);
  const formatPlayerName = createPlayerNameFormatter(session, match.setup);
  const isMatchOver = getMatchWinner(match) !== null;
  return (
    <ResultCard
      visibleCell={findRoundEndCoordinates(world)}
      rowCount={rules.height}
      graphic={isMatchOver && <Icon name="crown" />}
      title={
        <span class="round-winner">
          {winner !== null && <SnakeThumbnail session={session} player={winner} />}
          {formatRoundTitle(world, match, formatPlayerName)}
        </span>
      }
      detail={<p class="round-summary">{formatRoundSummary(world, formatPlayerName).join(' ')}</p>}
      actions={
        <>
          <PrimaryActionButton
            session={session}
            action={{ type: 'again' }}
            keyBinding="again"
            label={getPrimaryActionLabel(session)}
          />
          {session.undoableRun.value && <UndoButton session={session} />}
          {getActiveGameRecord(session) && (
            <>
              {!session.undoableRun.value && <SlowMotionButton session={session} />}
              <ReplayButton session={session} />
              <ShareButton session={session} />
            </>
          )}
          {isMatchOver && (
            <SecondaryActionButton
              session={session}
              action={{ type: 'openDialog', dialog: 'versus' }}
              icon="versus"
              label="Lobby"
            />
          )}
          <LeaveButton session={session} />
        </>
      }
    />
  );
}
