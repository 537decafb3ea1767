import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getPlayedMoveCount, type Playback } from '../../../records/playback.ts';
import { getTurnHeading, getTurnMove } from '../../../records/turn-encoding.ts';
import { dispatchAction } from '../../../session/dispatch.ts';
import { getTrackedGame } from '../../../session/selectors.ts';
import { DIRECTIONS } from '../../../sim/directions.ts';
import { formatTargetToBeat } from '../../formatting/challenge-labels.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { Icon } from '../../components/icon.tsx';
import { createLazyComponent } from '../../components/lazy-component.tsx';
import { AsideRegion, ActionRegion } from '../../components/screen-layout.tsx';
import { RunHud } from '../../hud/run-hud.tsx';
import { formatEndCause, formatGameLabel } from '../../formatting/common-formatters.ts';
import {
  PlayPauseButton,
  PlaybackSpeedControl,
  StopSpectatingButton,
} from './playback-controls.tsx';

const ReplayRoundResult = createLazyComponent(() => import('./replay-round-result.tsx'));

const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const CONTEXT_TURN_COUNT = 3;

/** Lists up to `2 * CONTEXT_TURN_COUNT` turns around the playback position, with move numbers. */
function TurnList({ playback }: { playback: Playback }): JSX.Element {
  const [turns] = playback.turns;
  const appliedTurnCount = playback.game.turns[0].length;
  const startIndex = Math.max(
    Math.min(appliedTurnCount - CONTEXT_TURN_COUNT, turns.length - 2 * CONTEXT_TURN_COUNT),
    0,
  );
  return (
    <ol class="turn-list" aria-label="Turns">
      {turns.slice(startIndex, startIndex + 2 * CONTEXT_TURN_COUNT).map((turn, i) => (
        <li key={turn} aria-current={startIndex + i === appliedTurnCount - 1}>
          <Icon name={DIRECTIONS[getTurnHeading(turn)]} />
          <span class="visually-hidden">{DIRECTIONS[getTurnHeading(turn)]} on move </span>
          {getTurnMove(turn)}
        </li>
      ))}
    </ol>
  );
}

export default function ReplayScreen({ session }: SessionProps): JSX.Element | null {
  const [areToolsVisible, setToolsVisible] = useState(false);
  const state = session.state.value;
  const isSinglePlayer = getTrackedGame(session).rules.players === 1;
  if (state.screen !== 'replay') return null;
  const { playback, isRunning, speed, seekTarget } = state;
  const { record } = playback;
  const move = seekTarget ?? getPlayedMoveCount(playback);
  const handleScrubEnd = createActionHandler(session, { type: 'setScrubbing', isScrubbing: false });
  return (
    <>
      {isSinglePlayer && <RunHud session={session} />}
      {!isSinglePlayer && getTrackedGame(session).status !== 'playing' && (
        <ReplayRoundResult session={session} />
      )}
      <AsideRegion>
        <div class="playback-bar card">
          <PlayPauseButton session={session} isRunning={isRunning} />
          <input
            type="range"
            aria-label="Move"
            max={record.end.moves}
            value={move}
            onPointerDown={createActionHandler(session, {
              type: 'setScrubbing',
              isScrubbing: true,
            })}
            onPointerUp={handleScrubEnd}
            onPointerCancel={handleScrubEnd}
            onInput={({ currentTarget }) =>
              dispatchAction(session, { type: 'seek', move: currentTarget.valueAsNumber })
            }
          />
          <span class="hint">
            {move}/{record.end.moves}
          </span>
          <IconButton
            icon="more"
            label="Replay tools"
            aria-expanded={areToolsVisible}
            onClick={() => setToolsVisible(!areToolsVisible)}
          />
        </div>
      </AsideRegion>
      <ActionRegion>
        <div class="spectator-controls" data-no-swipe>
          {areToolsVisible ? (
            <section class="replay-tools card stack" aria-label="Replay tools">
              <div class="actions">
                <IconButton
                  icon="left"
                  label="One move back"
                  onClick={createActionHandler(session, { type: 'stepReplay', delta: -1 })}
                />
                <IconButton
                  icon="right"
                  label="One move on"
                  onClick={createActionHandler(session, { type: 'stepReplay', delta: 1 })}
                />
                {isSinglePlayer && (
                  <Button onClick={createActionHandler(session, { type: 'takeControl' })}>
                    Play from here
                  </Button>
                )}
              </div>
              <PlaybackSpeedControl session={session} speeds={REPLAY_SPEEDS} speed={speed} />
              {isSinglePlayer && <TurnList playback={playback} />}
              <p class="hint">
                {formatGameLabel(record.rules)}
                {isSinglePlayer && record.end.cause && ` · ${formatEndCause(record.end.cause)}`}
              </p>
            </section>
          ) : (
            <div class="actions">
              {isSinglePlayer && (
                <Button
                  data-primary-action
                  kind="primary"
                  icon="ghost"
                  onClick={createActionHandler(session, { type: 'race' })}
                >
                  {formatTargetToBeat(record)}
                </Button>
              )}
              <Button
                icon="share"
                onClick={createActionHandler(session, { type: 'openDialog', dialog: 'share' })}
              >
                Share
              </Button>
              <StopSpectatingButton session={session} />
            </div>
          )}
        </div>
      </ActionRegion>
    </>
  );
}
