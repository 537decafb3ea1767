import type { JSX } from 'preact';
import { STRENGTHS, type Strength } from '../../../bots/strengths.ts';
import { getMatchTotals } from '../../../profile/scores/match-counts.ts';
import type { Seat } from '../../../session/model/match.ts';
import type { Session } from '../../../session/session.ts';
import { IconButton } from '../../components/button.tsx';
import { SegmentedControl } from '../../components/form-controls.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { capitalizeText } from '../../formatting/common-formatters.ts';
import { formatSnakeName, formatControllerLabel } from '../../formatting/player-labels.ts';
import { SnakeThumbnail } from '../../components/snake-thumbnail.tsx';
import { createHumanSeat } from './seat-assignment.ts';

type PlayerType = 'person' | Strength;
const PLAYER_TYPES: PlayerType[] = ['person', ...STRENGTHS];

interface SeatCardProps extends SessionProps {
  player: number;
  onChange: (seats: Seat[]) => void;
}

function formatWinLossTotals({ profile }: Session, strength: Strength): string {
  const { wins, losses } = getMatchTotals(profile, strength);
  return wins + losses > 0 ? `You: ${wins} won, ${losses} lost` : 'Computer';
}

export function SeatCard({ session, player, onChange }: SeatCardProps): JSX.Element {
  const setup = session.lobby.value;
  const { seats } = setup;
  const seat = seats[player];
  const name = formatSnakeName(session, player);
  const newHumanSeat = createHumanSeat(seats);
  return (
    <li class="seat-card panel">
      <SnakeThumbnail session={session} player={player} />
      <SegmentedControl<PlayerType>
        label={name}
        hint={
          seat.kind === 'person'
            ? formatControllerLabel(session, setup, player)
            : formatWinLossTotals(session, seat.strength)
        }
        options={PLAYER_TYPES}
        value={seat.kind === 'person' ? 'person' : seat.strength}
        formatOption={capitalizeText}
        isOptionEnabled={(playerType) => playerType !== 'person' || newHumanSeat !== undefined}
        onSelect={(playerType) =>
          onChange(
            seats.with(
              player,
              playerType === 'person' ? newHumanSeat! : { kind: 'computer', strength: playerType },
            ),
          )
        }
      />
      {seats.length > 2 && (
        <IconButton
          kind="quiet"
          icon="close"
          label={`Remove ${name}`}
          onClick={() => onChange(seats.toSpliced(player, 1))}
        />
      )}
    </li>
  );
}
