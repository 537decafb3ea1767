// The entry point for all actions: filters each with `isActionAllowed`, then calls its entry in
// `ACTION_HANDLERS`.
import { untracked } from '@preact/signals';
import { patchSettings, getSettings } from '../profile/settings/settings.ts';
import { InputError } from '../sim/validation.ts';
import { isActionAllowed, type Action, type ActionByType, type ActionType } from './actions.ts';
import { handleNavigation } from './navigation/router.ts';
import { transitionToState, pauseSession } from './transitions.ts';
import { showErrorNotice, enterErrorState } from './error-handling.ts';
import {
  selectGame,
  continueRun,
  openDailyGarden,
  openGameWithRules,
  openProvidedGarden,
} from './handlers/game-loading.ts';
import { getSetupWithHumanPlayer } from './model/match.ts';
import { emitSessionEvent } from './events.ts';
import { dismissNotice, showNotice } from './notices.ts';
import { handleDirectionPress, resumeSession, steerSnake } from './handlers/run-control.ts';
import {
  executePrimaryAction,
  handleBackAction,
  closeDialog,
  endRun,
  exitGame,
  restartRun,
  undoEndRun,
} from './handlers/lifecycle.ts';
import {
  forkUnrankedRun,
  startPracticeRun,
  setTimeScale,
  setTuning,
  stepSingleMove,
} from './handlers/debug.ts';
import { incrementRevision, type Session } from './session.ts';
import { isSessionRunning, type SessionState } from './state.ts';
import { updateLobbySetup, startMatch } from './handlers/versus.ts';
import * as spectator from './handlers/spectator.ts';

const CONTEXT_LOST_NOTICE =
  'The browser took the picture away, so the game is paused. If it does not come back, reload.';

/** Merges `patch` into the current state. `patch` must not change `screen`. */
function patchSessionState({ state }: Session, patch: Partial<SessionState>): void {
  state.value = { ...state.value, ...patch } as SessionState;
}

function toggleMute(session: Session): void {
  const isMuted = !getSettings(session.profile).muted;
  patchSettings(session.profile, { muted: isMuted });
  emitSessionEvent(session, { name: 'mute', isMuted });
}

function setContextLost(session: Session, isLost: boolean): void {
  session.isContextLost = isLost;
  incrementRevision(session);
  if (!isLost) return dismissNotice(session, CONTEXT_LOST_NOTICE);
  pauseSession(session);
  showNotice(session, CONTEXT_LOST_NOTICE);
}

const ACTION_HANDLERS: {
  [Type in ActionType]: (session: Session, action: ActionByType<Type>) => void;
} = {
  steer: steerSnake,
  pressDirection: handleDirectionPress,
  pause: pauseSession,
  resume: resumeSession,
  togglePause: (session) =>
    isSessionRunning(session.state.value) ? pauseSession(session) : resumeSession(session),
  endRun,
  restart: restartRun,
  again: executePrimaryAction,
  undo: undoEndRun,
  exitGame,
  back: handleBackAction,

  navigate: handleNavigation,
  selectGame,
  playGame: openGameWithRules,
  continueRun,
  playGarden: openProvidedGarden,
  playDaily: (session, { date }) => openDailyGarden(session, date),
  openDialog(session, { dialog }) {
    pauseSession(session);
    patchSessionState(session, { dialog });
  },
  closeDialog,

  openSharedRun: (session, { loadRecord }) => spectator.openSharedRun(session, loadRecord),
  replayRecord: (session, { loadRecord }) => spectator.loadAndStartReplay(session, loadRecord),
  race: (session, { loadRecord }) => spectator.startRace(session, loadRecord),
  startReplay: spectator.startReplay,
  replayEnding: spectator.startEndingReplay,
  startAutopilot: spectator.startAutopilot,
  seek: (session, { move }) => spectator.seekReplay(session, move),
  setScrubbing: (session, { isScrubbing }) => patchSessionState(session, { isScrubbing }),
  stepReplay: (session, { delta }) => spectator.stepReplay(session, delta),
  setSpeed: (session, { speed }) => patchSessionState(session, { speed }),
  setPlanVisible: (session, { isVisible }) =>
    patchSessionState(session, { isPlanVisible: isVisible }),
  takeControl: spectator.convertToPracticeRun,

  setLobby: (session, { change }) =>
    updateLobbySetup(session, { ...session.lobby.value, ...change }),
  joinLobby: (session, { controller }) =>
    updateLobbySetup(session, getSetupWithHumanPlayer(session.lobby.value, controller)),
  startMatch,

  toggleMute,
  dismissNotice: (session, { notice }) => dismissNotice(session, notice),
  setContextLost: (session, { isLost }) => setContextLost(session, isLost),

  toggleDevOverlay: ({ isDevOverlayOpen }) =>
    void (isDevOverlayOpen.value = !isDevOverlayOpen.value),
  forkUnrankedRun,
  startPractice: (session, { game }) => startPracticeRun(session, game),
  stepSingleMove,
  setTimeScale: (session, { scale }) => setTimeScale(session, scale),
  setTuning: (session, { source }) => setTuning(session, source),
  spectateGame(session, { game, autopilot, speed }) {
    pauseSession(session);
    transitionToState(session, {
      ...spectator.createAutopilotState(session, game, autopilot),
      speed,
      isPlanVisible: false,
    });
  },
};

/**
 * Handles `action` and returns true, or returns false if the current state rejects `action.type`.
 * An `InputError` from the handler is shown as a notice; any other error enters the error state.
 */
export function dispatchAction(session: Session, action: Action): boolean {
  if (!isActionAllowed(session.state.peek(), action.type)) return false;
  const handleAction = ACTION_HANDLERS[action.type] as (session: Session, action: Action) => void;
  try {
    untracked(() => handleAction(session, action));
  } catch (error) {
    if (error instanceof InputError) showErrorNotice(session, error);
    else enterErrorState(session, `action '${action.type}'`, error);
  }
  return true;
}
