// Overlay shown before a round: the countdown, a label next to each head, and the touch players'
// swipe areas.
import type { JSX } from 'preact';
import { getBoardAspectRatio, getMarginWidthInCells } from '../../../render/layout.ts';
import type { Match } from '../../../session/model/match.ts';
import { getTrackedGame } from '../../../session/selectors.ts';
import { getCellCoordinates } from '../../../sim/grid.ts';
import { getHeadCell, getPlayerSnake, getPlayerStats } from '../../../sim/world-accessors.ts';
import { Icon } from '../../components/icon.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import {
  formatSnakeName,
  formatControllerLabel,
  getTouchPlayerIndices,
} from '../../formatting/player-labels.ts';
import { SnakeThumbnail } from '../../components/snake-thumbnail.tsx';
import './countdown-overlay.css';

type MatchProps = SessionProps & { match: Match };

function PlayerLabel({
  session,
  match: { setup },
  player,
}: MatchProps & { player: number }): JSX.Element {
  const { world, rules } = getTrackedGame(session);
  const { x, y } = getCellCoordinates(
    world.grid,
    getHeadCell(world, getPlayerSnake(world, player)),
  );
  const margin = getMarginWidthInCells(rules);
  const formatOffsetPercent = (coordinate: number, cellCount: number): string =>
    `${(100 * (margin + coordinate + 0.5)) / (cellCount + 2 * margin)}%`;
  // Offset the label toward the board's center, perpendicular to the heading, so that it covers
  // neither the snake nor the cells ahead of it.
  const isHeadingVertical = getPlayerStats(world, player).heading % 2 === 0;
  const side = isHeadingVertical
    ? x < rules.width / 2
      ? 'right'
      : 'left'
    : y < rules.height / 2
      ? 'below'
      : 'above';
  const { kind } = setup.seats[player];
  return (
    <span
      class="player-label"
      data-side={side}
      data-kind={kind}
      style={{
        left: formatOffsetPercent(x, rules.width),
        top: formatOffsetPercent(y, rules.height),
      }}
    >
      <Icon name={kind === 'person' ? 'person' : 'robot'} />
      {getTouchPlayerIndices(session, setup).includes(player)
        ? formatSnakeName(session, player)
        : formatControllerLabel(session, setup, player)}
    </span>
  );
}

/** `count` is omitted while a Step-pace round awaits its first move. */
export function CountdownOverlay({
  session,
  match,
  count,
}: MatchProps & { count?: number }): JSX.Element {
  const { setup, round } = match;
  const touchPlayers = getTouchPlayerIndices(session, setup);
  return (
    <>
      <div
        class="countdown-overlay"
        aria-hidden="true"
        style={{ '--board-aspect': getBoardAspectRatio(getTrackedGame(session).rules) }}
      >
        <div>
          {count && (
            <p class="countdown-number" key={count}>
              <small>Round {round}</small>
              {count}
            </p>
          )}
          {setup.seats.map((_, player) => (
            <PlayerLabel key={player} session={session} match={match} player={player} />
          ))}
        </div>
      </div>
      {touchPlayers.length > 0 && (
        <div class="swipe-areas" aria-hidden="true">
          {touchPlayers.map((player) => (
            <div key={player}>
              <p class="card row">
                <SnakeThumbnail session={session} player={player} />{' '}
                {formatSnakeName(session, player)} swipes here
              </p>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
