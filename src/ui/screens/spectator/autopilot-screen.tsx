import type { JSX } from 'preact';
import { getTrackedGame, getActiveGameRecord } from '../../../session/selectors.ts';
import type { Game } from '../../../sim/game.ts';
import { getSimulationTime, getPlayerStats } from '../../../sim/world-accessors.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import {
  SecondaryActionButton,
  PrimaryActionButton,
  ShareButton,
} from '../../components/action-buttons.tsx';
import { Button } from '../../components/button.tsx';
import { Icon } from '../../components/icon.tsx';
import { AsideRegion, ActionRegion, ResultCard } from '../../components/screen-layout.tsx';
import { getCrashOrHeadCoordinates } from '../card-placement.ts';
import { RunHud } from '../../hud/run-hud.tsx';
import { formatCount } from '../../formatting/common-formatters.ts';
import {
  PlayPauseButton,
  PlaybackSpeedControl,
  StopSpectatingButton,
} from './playback-controls.tsx';

const AUTOPILOT_SPEEDS = [1, 4, 16, 64, Infinity];

function AutopilotResultCard({ session, game }: SessionProps & { game: Game }): JSX.Element {
  const { world, rules, status } = game;
  const winText = rules.goal === null ? 'filled the garden' : 'reached the goal';
  return (
    <ResultCard
      visibleCell={getCrashOrHeadCoordinates(world)}
      rowCount={rules.height}
      graphic={<Icon name="robot" />}
      title={`The autopilot ${status === 'won' ? winText : 'crashed'}`}
      detail={
        <p>
          {formatCount(getPlayerStats(world).apples, 'apple')} in{' '}
          {formatCount(getSimulationTime(world).moves, 'move')}
        </p>
      }
      actions={
        <>
          <PrimaryActionButton session={session} action={{ type: 'back' }} label="Your turn" />
          <SecondaryActionButton
            session={session}
            action={{ type: 'startAutopilot' }}
            icon="restart"
            label="Again"
          />
          {getActiveGameRecord(session) && <ShareButton session={session} />}
        </>
      }
    />
  );
}

export default function AutopilotScreen({ session }: SessionProps): JSX.Element | null {
  const state = session.state.value;
  const game = getTrackedGame(session);
  if (state.screen !== 'autopilot') return null;
  const { autopilot, isRunning, speed, isPlanVisible } = state;
  return (
    <>
      <RunHud session={session} />
      {game.status === 'playing' ? (
        <>
          <AsideRegion>
            <div class="playback-bar card">
              <PlayPauseButton session={session} isRunning={isRunning} />
              <PlaybackSpeedControl session={session} speeds={AUTOPILOT_SPEEDS} speed={speed} />
            </div>
          </AsideRegion>
          <ActionRegion>
            <div class="spectator-controls">
              <p class="autopilot-status card">
                <Icon name="robot" /> Autopilot:{' '}
                {autopilot.certain ? 'it always wins here' : 'a win is not certain'}
              </p>
              <div class="actions">
                <Button
                  data-primary-action
                  kind="primary"
                  onClick={createActionHandler(session, { type: 'takeControl' })}
                >
                  Take over
                </Button>
                <Button
                  role="switch"
                  aria-checked={isPlanVisible}
                  onClick={createActionHandler(session, {
                    type: 'setPlanVisible',
                    isVisible: !isPlanVisible,
                  })}
                >
                  Path
                </Button>
                <StopSpectatingButton session={session} />
              </div>
            </div>
          </ActionRegion>
        </>
      ) : (
        <AutopilotResultCard session={session} game={game} />
      )}
    </>
  );
}
