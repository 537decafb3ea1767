// Selectors: values derived from a session. A component that calls a selector re-renders when a
// signal that the selector reads changes.
import { getDailySeed } from '../content/daily-dates.ts';
import { isTwistIntroduced, getSettings } from '../profile/settings/settings.ts';
import { getGardenWin } from '../profile/scores/garden-wins.ts';
import type { RunRecord } from '../records/record-format.ts';
import { tryCreateRecord } from '../records/recorded-game.ts';
import type { Game } from '../sim/game.ts';
import { getActiveTwists, type TwistName } from '../sim/twists/index.ts';
import { THEMES, type Theme, type ThemeName } from '../theme/themes.ts';
import { getChallengeDailyDate } from './model/challenge.ts';
import { mergeSelection, getSelectionRules, type GameSelection } from './model/game-selection.ts';
import { getMatchWinner } from './model/match.ts';
import { isPlaytestRun } from './model/run.ts';
import type { Session } from './session.ts';
import {
  getActiveGame,
  isSpectatingState,
  getPlayerState,
  getPlayerRun,
  type SessionState,
} from './state.ts';

/**
 * Returns `state.value` and subscribes the caller to `revision`, which tracks in-place mutations.
 */
export function getTrackedState({ state, revision }: Session): SessionState {
  // Reading `revision` subscribes the calling effect or component to it.
  revision.valueOf();
  return state.value;
}

export const getTrackedGame = (session: Session): Game => getActiveGame(getTrackedState(session));

export function getActiveGameRecord({ state: { value: state } }: Session): RunRecord | null {
  return 'playback' in state ? state.playback.record : tryCreateRecord(getActiveGame(state));
}

export function getThemeName(
  { profile, systemPreferences, modes, state }: Session,
  mode = getActiveGame(state.value).rules.mode,
): ThemeName {
  const { theme } = getSettings(profile);
  if (theme !== 'auto') return theme;
  if (systemPreferences.value.contrast) return 'contrast';
  if (modes.value.get(mode)?.theme === 'lcd') return 'lcd';
  return systemPreferences.value.dark ? 'night' : 'day';
}

export const getTheme = (session: Session, mode?: string): Theme =>
  THEMES[getThemeName(session, mode)];

export function shouldReduceMotion({ profile, systemPreferences }: Session): boolean {
  const { motion } = getSettings(profile);
  return motion === 'auto' ? systemPreferences.value.reducedMotion : motion === 'reduced';
}

/** The maximum number of twist introductions per run, limited by the space over the board. */
const MAX_TWIST_INTRODUCTIONS = 3;

/** Returns up to `MAX_TWIST_INTRODUCTIONS` twists of the player's run not yet marked introduced. */
export const getTwistsToIntroduce = ({ profile, state }: Session): TwistName[] =>
  getActiveTwists(getPlayerRun(state.value).game.rules)
    .filter((twist) => !isTwistIntroduced(profile, twist))
    .slice(0, MAX_TWIST_INTRODUCTIONS);

export const isTodaysDailyUnsolved = ({ profile, host }: Session): boolean =>
  !getGardenWin(profile, getDailySeed(host.getCurrentDate()));

/** Returns whether the player's run is a daily dated before `host.getCurrentDate()`. */
export function isRunDailyExpired({ state, host }: Session): boolean {
  const date = getChallengeDailyDate(getPlayerRun(state.value).challenge);
  return date !== undefined && date < host.getCurrentDate();
}

export const isSelectionChangeValid = (
  { modes, selection }: Session,
  change: Partial<GameSelection>,
): boolean => getSelectionRules(modes.value, mergeSelection(selection.value, change)) !== null;

/** Returns whether the `back` action has an effect in the current state. */
export const isBackActionAvailable = ({ state: { value: state } }: Session): boolean =>
  state.dialog !== null ||
  (isSpectatingState(state) ? state.screen !== 'shared' : isPlaytestRun(state.run));

export type PrimaryAction = 'retry' | 'nextGarden' | 'todaysDaily' | 'nextRound' | 'rematch';

/**
 * Returns the operation that the `again` action performs. Returns 'retry' for a run with a
 * `challenge.ghost`, so that the race continues in the same garden.
 */
export function getPrimaryAction(session: Session): PrimaryAction {
  const { screen, run } = getPlayerState(session.state.value);
  const { match, challenge, game, day, ranking } = run;
  if (screen !== 'over') return 'retry';
  if (match) return getMatchWinner(match) === null ? 'nextRound' : 'rematch';
  if (ranking === 'practice' || challenge?.ghost) return 'retry';
  if (challenge?.garden?.kind === 'trail' && game.status === 'won') return 'nextGarden';
  // Offer today's daily only if the run's daily was current on `day` and has since expired. A past
  // daily that was selected from the calendar is retried.
  return getChallengeDailyDate(challenge) === day && isRunDailyExpired(session)
    ? 'todaysDaily'
    : 'retry';
}
