// The ready screen, shown before a run starts: a steering hint or new twists, the main menu, and
// the game options or `RunInfoCard`.
import type { JSX } from 'preact';
import {
  isSelectionChangeValid,
  isTodaysDailyUnsolved,
  getTwistsToIntroduce,
} from '../../../session/selectors.ts';
import { getPlayerRun } from '../../../session/state.ts';
import { getSnakes } from '../../../sim/world-accessors.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button } from '../../components/button.tsx';
import { createLazyComponent } from '../../components/lazy-component.tsx';
import {
  AsideRegion,
  ActionRegion,
  HudStat,
  BoardOverlay,
  getOppositeBoardHalf,
} from '../../components/screen-layout.tsx';
import { getReadyScreenVisibleCell } from '../card-placement.ts';
import { SteeringHint } from './steering-hint.tsx';
import './ready-screen.css';

const NewTwistsCard = createLazyComponent(() => import('./new-twists-card.tsx'));
const RunInfoCard = createLazyComponent(() => import('./run-info-card.tsx'));

function GameOptionButtons({ session }: SessionProps): JSX.Element {
  const { rules } = getPlayerRun(session.state.value).game;
  const renderOptionSwitch = (
    option: 'wrap' | 'obstacles',
    icon: 'wrap' | 'rock',
    label: string,
  ): JSX.Element => {
    const change = { options: { [option]: !rules[option] } };
    return (
      <Button
        role="switch"
        icon={icon}
        aria-checked={rules[option]}
        disabled={!isSelectionChangeValid(session, change)}
        onClick={createActionHandler(session, { type: 'selectGame', ...change })}
      >
        {label}
      </Button>
    );
  };
  return (
    <div class="game-option-buttons">
      {renderOptionSwitch('wrap', 'wrap', 'Wrap')}
      {renderOptionSwitch('obstacles', 'rock', 'Obstacles')}
      <Button
        icon="customise"
        onClick={createActionHandler(session, { type: 'openDialog', dialog: 'customise' })}
      >
        Customise
      </Button>
    </div>
  );
}

function MainMenu({ session }: SessionProps): JSX.Element {
  const renderMenuButton = (
    dialog: 'daily' | 'trail' | 'versus',
    label: string,
    isNew = false,
  ): JSX.Element => (
    <Button
      class={`icon-container ${dialog}-menu-item`}
      icon={dialog}
      aria-describedby={isNew ? 'daily-is-new' : undefined}
      onClick={createActionHandler(session, { type: 'openDialog', dialog })}
    >
      {label}
      {isNew && (
        <span class="badge" id="daily-is-new" aria-hidden="true">
          New
        </span>
      )}
    </Button>
  );
  return (
    <div class="main-menu">
      <Button
        big
        data-primary-action
        kind="primary"
        icon="play"
        onClick={createActionHandler(session, { type: 'resume' })}
      >
        Play
      </Button>
      {renderMenuButton('daily', 'Daily', isTodaysDailyUnsolved(session))}
      {renderMenuButton('trail', 'Trail')}
      {renderMenuButton('versus', 'Versus')}
    </div>
  );
}

export function ReadyScreen({ session }: SessionProps): JSX.Element {
  const { game, ranking, challenge, highScore } = getPlayerRun(session.state.value);
  // While the dev overlay sets `session.tuning`, `ranking` is 'practice' even for the default game.
  const isDefaultGame = !challenge && (ranking === 'ordinary' || session.tuning.value !== null);
  // A second snake starts in the opposite half, so only the middle of the board is unoccupied.
  const hasMultipleSnakes = getSnakes(game.world).length > 1;
  return (
    <>
      <BoardOverlay
        position={
          hasMultipleSnakes
            ? 'middle'
            : getOppositeBoardHalf(getReadyScreenVisibleCell(game.world), game.rules.height)
        }
      >
        {getTwistsToIntroduce(session).length > 0 ? (
          <NewTwistsCard session={session} />
        ) : (
          <SteeringHint session={session} />
        )}
      </BoardOverlay>
      {isDefaultGame && highScore && game.rules.goal === null && (
        <div class="high-score">
          <HudStat name="Best" icon="scores" value={highScore.score} />
        </div>
      )}
      <ActionRegion>
        <MainMenu session={session} />
      </ActionRegion>
      <AsideRegion>
        {isDefaultGame ? (
          <GameOptionButtons session={session} />
        ) : (
          <RunInfoCard session={session} />
        )}
      </AsideRegion>
    </>
  );
}
