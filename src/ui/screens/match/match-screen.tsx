// The screen for an active match: standings, countdown overlay and round result.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { getTrackedGame, getTwistsToIntroduce } from '../../../session/selectors.ts';
import { getActiveMatch } from '../../../session/state.ts';
import { getSimulationTime } from '../../../sim/world-accessors.ts';
import { announceMessage } from '../../accessibility/live-region-state.ts';
import type { SessionProps } from '../../components/session-bindings.ts';
import { ActionRegion } from '../../components/screen-layout.tsx';
import NewTwistsCard from '../ready/new-twists-card.tsx';
import { formatMatchAnnouncement } from '../../accessibility/match-announcement.ts';
import { CountdownOverlay } from './countdown-overlay.tsx';
import { RoundResultCard } from './round-result-card.tsx';
import { MatchStandings } from '../../hud/match-standings.tsx';

export default function MatchScreen({ session }: SessionProps): JSX.Element | null {
  const state = session.state.value;
  const match = getActiveMatch(state);
  const announcementText = match && formatMatchAnnouncement(session, match);
  useEffect(() => {
    if (announcementText) announceMessage(announcementText);
  }, [announcementText]);
  if (!match) return null;
  const { world, rules } = getTrackedGame(session);
  const isAwaitingFirstStep =
    state.screen === 'playing' && rules.pace === 'step' && getSimulationTime(world).moves === 0;
  const isRoundStarting = state.screen === 'countdown' || isAwaitingFirstStep;
  return (
    <>
      <MatchStandings session={session} match={match} />
      {isRoundStarting && (
        <CountdownOverlay
          session={session}
          match={match}
          count={state.screen === 'countdown' ? state.count : undefined}
        />
      )}
      {isRoundStarting && getTwistsToIntroduce(session).length > 0 && (
        <ActionRegion>
          <NewTwistsCard session={session} />
        </ActionRegion>
      )}
      {state.screen === 'over' && <RoundResultCard session={session} match={match} />}
    </>
  );
}
