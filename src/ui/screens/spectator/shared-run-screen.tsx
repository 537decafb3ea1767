// The screen for a run opened from a link or file, with the board showing its final state.
import type { JSX } from 'preact';
import { computeStarCount } from '../../../content/garden.ts';
import { formatChallengeTitle, formatTargetToBeat } from '../../formatting/challenge-labels.ts';
import {
  LeaveButton,
  PrimaryActionButton,
  SecondaryActionButton,
} from '../../components/action-buttons.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { ResultCard } from '../../components/screen-layout.tsx';
import { StarRating } from '../../components/star-rating.tsx';

const GARDEN_KIND_LABELS = { daily: 'daily', trail: 'Trail run', custom: 'run', draft: 'run' };

export default function SharedRunScreen({ session }: SessionProps): JSX.Element | null {
  const state = session.state.value;
  if (state.screen !== 'shared') return null;
  const { challenge, playback } = state;
  const { record, game } = playback;
  const { garden } = challenge;
  const isVersusRound = record.rules.players > 1;
  const segmentRows = game.snapshot().snake.map(({ y }) => y);
  const description = `A shared ${isVersusRound ? 'round of Versus' : garden ? GARDEN_KIND_LABELS[garden.kind] : 'run'}`;
  const starCount = computeStarCount(garden?.par ?? null, record.end);
  return (
    <ResultCard
      accessibleName="Shared run"
      visibleCell={{ y: segmentRows.reduce((sum, y) => sum + y) / segmentRows.length }}
      rowCount={record.rules.height}
      graphic={starCount > 0 && <StarRating earnedCount={starCount} />}
      title={isVersusRound ? description : `Can you ${formatTargetToBeat(record).toLowerCase()}?`}
      detail={
        <>
          {!isVersusRound && <p>{description}</p>}
          <p class="hint">{formatChallengeTitle(challenge, record.rules)}</p>
        </>
      }
      actions={
        <>
          {isVersusRound ? (
            <PrimaryActionButton session={session} action={{ type: 'startReplay' }} label="Watch" />
          ) : (
            <>
              <PrimaryActionButton
                session={session}
                action={{ type: 'again' }}
                keyBinding="again"
                label={formatTargetToBeat(record)}
              />
              <SecondaryActionButton
                session={session}
                action={{ type: 'startReplay' }}
                icon="replay"
                label="Watch"
              />
            </>
          )}
          <LeaveButton session={session} />
        </>
      }
    />
  );
}
