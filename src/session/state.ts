// The states of the session's state machine. The active game, the URL, the focus and the allowed
// actions are all derived from the current state.
import type { Autopilot } from '../bots/autopilot.ts';
import type { StarCount } from '../content/garden.ts';
import type { ScorePlacement } from '../profile/scores/high-scores.ts';
import type { GardenWin } from '../profile/scores/garden-wins.ts';
import type { Playback } from '../records/playback.ts';
import type { Game } from '../sim/game.ts';
import type { Challenge } from './model/challenge.ts';
import type { Match } from './model/match.ts';
import type { Run } from './model/run.ts';

/** Dialogs that are encoded in the URL and `history.state`, so that a reload reopens them. */
export const ROUTED_DIALOGS = ['trail', 'daily', 'versus', 'editor'] as const;
export type DialogName =
  (typeof ROUTED_DIALOGS)[number] | 'settings' | 'scores' | 'customise' | 'share';

export interface RunResult {
  /** The run's placement in its score table; null for an unranked run. */
  readonly placement: ScorePlacement | null;
  readonly stars: StarCount;
  /** The garden's best win before this run; undefined unless this run is a ranked repeat win. */
  readonly previousWin: GardenWin | undefined;
  /** The player's outcome against `run.ghost`; null for a run without a ghost. */
  readonly race: 'won' | 'lost' | 'tied' | null;
}

export const EMPTY_RESULT: RunResult = {
  placement: null,
  stars: 0,
  previousWin: undefined,
  race: null,
};

interface ScreenState<Name> {
  readonly screen: Name;
  /** The open dialog, or null. The game is never running while a dialog is open. */
  readonly dialog: DialogName | null;
}

interface RunScreenState<Name> extends ScreenState<Name> {
  readonly run: Run;
}

export type ReadyState = RunScreenState<'ready'>;
export type CountdownState = RunScreenState<'countdown'> & { readonly count: number };
export type PlayingState = RunScreenState<'playing'>;
export type PausedState = RunScreenState<'paused'>;
export type GameOverState = RunScreenState<'over'> & { readonly result: RunResult };
export type ErrorState = RunScreenState<'fault'>;

/** The states in which the active game is the player's run. */
export type PlayerState =
  ReadyState | CountdownState | PlayingState | PausedState | GameOverState | ErrorState;

/** The state that displays the final move of a run loaded from a link or a file. */
export interface SharedRunState extends ScreenState<'shared'> {
  readonly previousState: PlayerState;
  readonly playback: Playback;
  /** The challenge that the `race` action starts, with `playback.record` as its ghost. */
  readonly challenge: Challenge;
}

interface SpectatorState<Name> extends ScreenState<Name> {
  /** The state that `stopSpectating` restores. */
  readonly previousState: PlayerState | SharedRunState;
  readonly isRunning: boolean;
  readonly speed: number;
}

export interface ReplayState extends SpectatorState<'replay'> {
  readonly playback: Playback;
  /** The challenge that the `race` action starts, with `playback.record` as its ghost. */
  readonly challenge: Challenge;
  /** The target move of an incomplete seek; null when no seek is in progress. */
  readonly seekTarget: number | null;
  /** True while the player drags the seek slider, which suspends playback. */
  readonly isScrubbing: boolean;
}

export interface AutopilotState extends SpectatorState<'autopilot'> {
  readonly game: Game;
  readonly autopilot: Autopilot;
  readonly isPlanVisible: boolean;
}

export type SessionState = PlayerState | SharedRunState | ReplayState | AutopilotState;

export const createReadyState = (run: Run): ReadyState => ({ screen: 'ready', dialog: null, run });

export const isSpectatingState = (
  state: SessionState,
): state is SharedRunState | ReplayState | AutopilotState => 'previousState' in state;

export const getPlayerState = (state: SessionState): PlayerState =>
  isSpectatingState(state) ? getPlayerState(state.previousState) : state;

/** Returns the player's run, following the `previousState` chain if `state` is spectating. */
export const getPlayerRun = (state: SessionState): Run => getPlayerState(state).run;

/** Returns the first 'shared' state in the `previousState` chain from `state`, or null. */
export function findSharedRunState(state: SessionState): SharedRunState | null {
  if (!isSpectatingState(state)) return null;
  return state.screen === 'shared' ? state : findSharedRunState(state.previousState);
}

/** Returns the player's match; null for a single-player run and while spectating. */
export const getActiveMatch = (state: SessionState): Match | null =>
  isSpectatingState(state) ? null : state.run.match;

/** Returns the displayed game: the player's, the playback's or the autopilot's. */
export function getActiveGame(state: SessionState): Game {
  if (!isSpectatingState(state)) return state.run.game;
  return state.screen === 'autopilot' ? state.game : state.playback.game;
}

export const isSessionRunning = (state: SessionState): boolean =>
  'isRunning' in state
    ? state.isRunning
    : state.screen === 'playing' || state.screen === 'countdown';
