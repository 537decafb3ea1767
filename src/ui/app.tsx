// Root component: renders the screen for `session.state` and the controls, notices and dialog that
// all screens share. The logo and the board container are static markup in index.html.
import { render, type FunctionComponent, type JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { getSettings } from '../profile/settings/settings.ts';
import { enterErrorState } from '../session/error-handling.ts';
import type { Session } from '../session/session.ts';
import { getActiveMatch, type SessionState } from '../session/state.ts';
import { Announcer } from './accessibility/announcer.tsx';
import { CornerButtons } from './hud/corner-buttons.tsx';
import { ActiveDialog } from './dialogs/active-dialog.tsx';
import { ErrorScreen } from './screens/error/error-screen.tsx';
import { createLazyComponent } from './components/lazy-component.tsx';
import type { SessionProps } from './components/session-bindings.ts';
import { NoticeList } from './hud/notice-list.tsx';
import { bindSessionToDocument } from './styles/document-bindings.ts';
import { PlayingScreen } from './screens/playing/playing-screen.tsx';
import { ReadyScreen } from './screens/ready/ready-screen.tsx';

const DirectionPad = createLazyComponent(() => import('./hud/direction-pad.tsx'));
const PauseOrGameOverCard = createLazyComponent(
  () => import('./screens/pause-or-game-over-card.tsx'),
);
const MatchScreen = createLazyComponent(() => import('./screens/match/match-screen.tsx'));

const SCREEN_COMPONENTS: Record<SessionState['screen'], FunctionComponent<SessionProps>> = {
  ready: ReadyScreen,
  countdown: MatchScreen,
  playing: PlayingScreen,
  paused: PlayingScreen,
  over: PlayingScreen,
  fault: ErrorScreen,
  shared: createLazyComponent(() => import('./screens/spectator/shared-run-screen.tsx')),
  replay: createLazyComponent(() => import('./screens/spectator/replay-screen.tsx')),
  autopilot: createLazyComponent(() => import('./screens/spectator/autopilot-screen.tsx')),
};

function App({ session }: SessionProps): JSX.Element {
  const state = session.state.value;
  useErrorBoundary((error: unknown) => {
    // Rethrow if `ErrorScreen` is already active; calling `enterErrorState` again would loop
    // forever.
    if (state.screen === 'fault') throw error;
    enterErrorState(session, 'UI rendering', error);
  });
  const isMatch = 'run' in state && state.screen !== 'fault' && getActiveMatch(state);
  const ScreenComponent = isMatch ? MatchScreen : SCREEN_COMPONENTS[state.screen];
  return (
    <>
      <ScreenComponent session={session} />
      {'run' in state && state.screen !== 'ready' && <PauseOrGameOverCard session={session} />}
      {getSettings(session.profile).showDirectionPad && <DirectionPad session={session} />}
      <CornerButtons session={session} />
      <NoticeList session={session} />
      <Announcer session={session} />
      <ActiveDialog session={session} />
    </>
  );
}

/** Renders the app into `root` and returns the container element for the board's canvas. */
export function mountApp(session: Session, root: HTMLElement): HTMLElement {
  const board = document.querySelector<HTMLElement>('.board')!;
  bindSessionToDocument(session, board);
  render(<App session={session} />, root);
  return board;
}
