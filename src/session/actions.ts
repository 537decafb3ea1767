// The `Action` union and the table of action types that each session state accepts.
import type { Autopilot } from '../bots/autopilot.ts';
import type { Garden } from '../content/garden.ts';
import type { RunRecord } from '../records/record-format.ts';
import type { Direction } from '../sim/directions.ts';
import type { Game } from '../sim/game.ts';
import type { Options, Rules } from '../sim/rules.ts';
import type { GardenKind } from './model/challenge.ts';
import type { Controller, MatchSetup } from './model/match.ts';
import type { Notice } from './notices.ts';
import type { DialogName, SessionState } from './state.ts';

/**
 * Returns a record, or a promise of one. A thrown `InputError` is shown to the player as a notice.
 */
export type RecordLoader = () => Promise<RunRecord> | RunRecord;

export type Action =
  // Gameplay. `steer` takes an absolute direction; `pressDirection` is a button press, which is
  // relative to the snake's heading when the `steering` setting is 'relative'.
  | { type: 'steer'; direction: Direction; controller?: Controller }
  | { type: 'pressDirection'; direction: Direction; controller?: Controller }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'togglePause' }
  | { type: 'endRun' }
  | { type: 'restart' }
  | { type: 'again' }
  | { type: 'undo' }
  | { type: 'exitGame' }
  | { type: 'back' }
  // Navigation and game selection
  | { type: 'navigate'; search: string; hash: string; historyState: unknown }
  | { type: 'selectGame'; mode?: string; options?: Partial<Options> }
  | { type: 'playGame'; rules: Rules; seed: string | null }
  | { type: 'continueRun'; id: string }
  | { type: 'playGarden'; garden: Garden; kind: GardenKind; link?: string }
  | { type: 'playDaily'; date?: string }
  | { type: 'openDialog'; dialog: DialogName }
  | { type: 'closeDialog' }
  // Spectating
  | { type: 'openSharedRun'; loadRecord: RecordLoader }
  | { type: 'replayRecord'; loadRecord: RecordLoader }
  | { type: 'race'; loadRecord?: RecordLoader }
  | { type: 'startReplay' }
  | { type: 'replayEnding' }
  | { type: 'startAutopilot' }
  | { type: 'seek'; move: number }
  | { type: 'setScrubbing'; isScrubbing: boolean }
  | { type: 'stepReplay'; delta: 1 | -1 }
  | { type: 'setSpeed'; speed: number }
  | { type: 'setPlanVisible'; isVisible: boolean }
  | { type: 'takeControl' }
  // Versus
  | { type: 'setLobby'; change: Partial<MatchSetup> }
  | { type: 'joinLobby'; controller: Controller }
  | { type: 'startMatch' }
  // Mute, notices and the rendering context
  | { type: 'toggleMute' }
  | { type: 'dismissNotice'; notice: Notice }
  | { type: 'setContextLost'; isLost: boolean }
  // Dev overlay
  | { type: 'toggleDevOverlay' }
  | { type: 'forkUnrankedRun' }
  | { type: 'startPractice'; game: Game }
  | { type: 'stepSingleMove' }
  | { type: 'setTimeScale'; scale: number }
  | { type: 'setTuning'; source: string | null }
  | { type: 'spectateGame'; game: Game; autopilot: Autopilot; speed: number };

export type ActionType = Action['type'];
export type ActionByType<Type extends ActionType> = Extract<Action, { type: Type }>;
type ActionTypeList = readonly ActionType[];

const GLOBAL_ACTIONS: ActionTypeList = [
  'navigate',
  'openDialog',
  'toggleMute',
  'dismissNotice',
  'setContextLost',
  'toggleDevOverlay',
  'forkUnrankedRun',
  'startPractice',
  'setTimeScale',
  'setTuning',
  'spectateGame',
];

/** Actions that replace the active game. Rejected on the 'countdown' and 'playing' screens. */
const OPEN_GAME_ACTIONS: ActionTypeList = [
  'selectGame',
  'playGame',
  'continueRun',
  'playGarden',
  'playDaily',
  'openSharedRun',
  'replayRecord',
  'race',
  'startAutopilot',
  'startMatch',
  'exitGame',
  'undo',
];

const STEERING_ACTIONS: ActionTypeList = ['steer', 'pressDirection', 'back', 'stepSingleMove'];
const SPECTATOR_ACTIONS: ActionTypeList = [
  'pause',
  'resume',
  'togglePause',
  'pressDirection',
  'setSpeed',
  'takeControl',
  'stepSingleMove',
];
const NEXT_GAME_ACTIONS: ActionTypeList = ['again', 'restart'];

const ALLOWED_ACTIONS: Record<SessionState['screen'] | 'dialog', ActionTypeList> = {
  ready: [...OPEN_GAME_ACTIONS, ...STEERING_ACTIONS, 'resume'],
  countdown: [...STEERING_ACTIONS, 'pause', 'togglePause'],
  playing: [...STEERING_ACTIONS, 'pause', 'togglePause', 'restart'],
  paused: [...OPEN_GAME_ACTIONS, ...STEERING_ACTIONS, 'resume', 'togglePause', 'restart', 'endRun'],
  over: [...OPEN_GAME_ACTIONS, ...NEXT_GAME_ACTIONS, 'startReplay', 'replayEnding', 'back'],
  fault: [...OPEN_GAME_ACTIONS, ...NEXT_GAME_ACTIONS],
  shared: [...OPEN_GAME_ACTIONS, 'again', 'startReplay', 'replayEnding'],
  replay: [
    ...OPEN_GAME_ACTIONS,
    ...SPECTATOR_ACTIONS,
    ...NEXT_GAME_ACTIONS,
    'back',
    'seek',
    'setScrubbing',
    'stepReplay',
  ],
  autopilot: [
    ...OPEN_GAME_ACTIONS,
    ...SPECTATOR_ACTIONS,
    'restart',
    'back',
    'steer',
    'setPlanVisible',
  ],
  dialog: [...OPEN_GAME_ACTIONS, 'closeDialog', 'back', 'setLobby', 'joinLobby'],
};

export const isActionAllowed = ({ screen, dialog }: SessionState, type: ActionType): boolean =>
  ALLOWED_ACTIONS[dialog ? 'dialog' : screen].includes(type) || GLOBAL_ACTIONS.includes(type);
