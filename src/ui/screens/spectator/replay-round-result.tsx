import type { JSX } from 'preact';
import { getTrackedGame } from '../../../session/selectors.ts';
import { getOutcome } from '../../../sim/world-accessors.ts';
import type { SessionProps } from '../../components/session-bindings.ts';
import { BoardOverlay, getOppositeBoardHalf } from '../../components/screen-layout.tsx';
import { findRoundEndCoordinates } from '../card-placement.ts';
import { formatSnakeName } from '../../formatting/player-labels.ts';
import '../match/round-result.css';
import { formatRoundSummary } from '../../formatting/round-summary.ts';

/**
 * Shows the winner and summary of a replayed round. Records do not store controllers, so every
 * player is named by `formatSnakeName`, never as "you".
 */
export default function ReplayRoundResult({ session }: SessionProps): JSX.Element {
  const { world, rules } = getTrackedGame(session);
  const { winner } = getOutcome(world);
  const formatPlayerName = (player: number): string => formatSnakeName(session, player);
  const cell = findRoundEndCoordinates(world);
  return (
    <BoardOverlay position={cell ? getOppositeBoardHalf(cell, rules.height) : 'middle'}>
      <section class="replay-round-result card" aria-label="Result">
        <h2>{winner === null ? 'A draw' : `${formatPlayerName(winner)} wins`}</h2>
        <p class="round-summary">{formatRoundSummary(world, formatPlayerName).join(' ')}</p>
      </section>
    </BoardOverlay>
  );
}
