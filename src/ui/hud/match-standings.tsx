// The match HUD. The longest snake is marked with a crown icon, because it wins head-on collisions.
import type { JSX } from 'preact';
import { VERSUS_DEFAULTS } from '../../content/modes.ts';
import type { Match } from '../../session/model/match.ts';
import { getTrackedGame } from '../../session/selectors.ts';
import { getSimulationTime, getPlayerStats } from '../../sim/world-accessors.ts';
import { getAppleGoal } from '../../sim/systems/outcome.ts';
import { Icon } from '../components/icon.tsx';
import type { SessionProps } from '../components/session-bindings.ts';
import { HudRegion } from '../components/screen-layout.tsx';
import { formatCount } from '../formatting/common-formatters.ts';
import { formatSnakeName, formatControllerLabel } from '../formatting/player-labels.ts';
import { SnakeThumbnail } from '../components/snake-thumbnail.tsx';
import './match-standings.css';
import { findLongestPlayer } from '../formatting/round-summary.ts';

/** The badge with `remainingMoves` is shown when `remainingMoves` is at most this value. */
const MOVE_LIMIT_WARNING_THRESHOLD = 100;

export function MatchStandings({ session, match }: SessionProps & { match: Match }): JSX.Element {
  const { world, rules, status } = getTrackedGame(session);
  const longestPlayer = findLongestPlayer(world);
  const remainingMoves = rules['versus.move_limit'] - getSimulationTime(world).moves;
  return (
    <HudRegion>
      <ol class="standings" aria-label="Snakes" data-count={rules.players}>
        {match.wins.map((winCount, player) => {
          const { length, apples, crashCause } = getPlayerStats(world, player);
          const statusSuffix = crashCause ? ', out' : player === longestPlayer ? ', longest' : '';
          return (
            <li
              key={player}
              data-leader={player === longestPlayer}
              data-crashed={crashCause !== null}
            >
              <span class="visually-hidden">
                {`${formatSnakeName(session, player)}: ${length} long${statusSuffix}, ${formatCount(winCount, 'win')}`}
              </span>
              <div aria-hidden="true">
                <SnakeThumbnail session={session} player={player} />
                <span class="controller-label">
                  {formatControllerLabel(session, match.setup, player)}
                </span>
                <span class="length">
                  <Icon name={crashCause ? 'close' : 'crown'} />
                  {length}
                </span>
                <span class="win-markers">
                  {Array.from({ length: VERSUS_DEFAULTS.wins }, (_, i) => (
                    <span key={i} data-won={i < winCount} />
                  ))}
                </span>
                <span
                  class="goal-progress"
                  style={{ '--goal-progress': `${(100 * apples) / getAppleGoal(rules)!}%` }}
                />
              </div>
            </li>
          );
        })}
      </ol>
      {status === 'playing' && remainingMoves <= MOVE_LIMIT_WARNING_THRESHOLD && (
        <p class="remaining-moves badge">{formatCount(remainingMoves, 'move')} left</p>
      )}
    </HudRegion>
  );
}
