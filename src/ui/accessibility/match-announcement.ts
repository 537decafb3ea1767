// Screen reader announcements for a Versus match.
import type { Match } from '../../session/model/match.ts';
import { getTrackedGame } from '../../session/selectors.ts';
import type { Session } from '../../session/session.ts';
import { DIRECTIONS } from '../../sim/directions.ts';
import { getSimulationTime, getPlayerStats } from '../../sim/world-accessors.ts';
import {
  findLongestPlayer,
  formatCrashMessages,
  formatRoundSummary,
  formatRoundTitle,
  listPlayerIndices,
} from '../formatting/round-summary.ts';
import {
  createPlayerNameFormatter,
  formatSnakeName,
  formatControllerLabel,
} from '../formatting/player-labels.ts';

/**
 * Formats the announcement for the current state of `match`. Returns '' while paused and while
 * playing at the Step pace, which `StateAnnouncer` announces instead.
 */
export function formatMatchAnnouncement(session: Session, match: Match): string {
  const { world, rules } = getTrackedGame(session);
  const { screen } = session.state.value;
  const { setup, round, wins } = match;
  const formatPlayerName = createPlayerNameFormatter(session, setup);
  const players = listPlayerIndices(world);
  if (screen === 'countdown') {
    const playerDescriptions = players.map((player) => {
      const heading = DIRECTIONS[getPlayerStats(world, player).heading];
      return `${formatSnakeName(session, player)}: ${formatControllerLabel(session, setup, player)}, heading ${heading}.`;
    });
    return [`Round ${round}.`, ...playerDescriptions].join(' ');
  }
  if (screen === 'over') {
    const winCountsText = players
      .map((player) => `${formatPlayerName(player)} ${wins[player]}`)
      .join(', ');
    return [
      `${formatRoundTitle(world, match, formatPlayerName)}.`,
      ...formatRoundSummary(world, formatPlayerName),
      `Wins: ${winCountsText}.`,
    ]
      .join(' ')
      .replace('!.', '!');
  }
  if (screen !== 'playing' || rules.pace === 'step') return '';
  if (getSimulationTime(world).moves === 0) return 'Go!';
  const longestPlayer = findLongestPlayer(world);
  const longestText =
    longestPlayer === null ? 'Nobody is longest.' : `Longest: ${formatPlayerName(longestPlayer)}.`;
  return [...formatCrashMessages(world, formatPlayerName), longestText].join(' ');
}
