// Defines and creates a `Session`: the current state, the clock and the signals that outlive a
// game. The state of a single game is in that game's ECS world.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { createRival } from '../bots/rival.ts';
import { MODES, rulesFor } from '../content/modes.ts';
import { parseTuningSections } from '../content/tuning-schema.ts';
import type { Profile } from '../profile/profile.ts';
import { createSaveSlot } from '../profile/runs/saved-runs.ts';
import { getSettings } from '../profile/settings/settings.ts';
import type { RunRecord } from '../records/record-format.ts';
import { createRecordedGame } from '../records/recorded-game.ts';
import { DEFAULT_SELECTION, type GameSelection } from './model/game-selection.ts';
import { DEFAULT_MATCH_SETUP, matchSetupSchema, type MatchSetup } from './model/match.ts';
import type { SessionEvent } from './events.ts';
import { showNotice, type Notice } from './notices.ts';
import type { Run } from './model/run.ts';
import type { SessionState } from './state.ts';

/** Platform services, injected so that a session runs without a browser. */
export interface Host {
  /** Returns the time in ms since the Unix epoch. */
  readonly getEpochTimeMs: () => number;
  /** Returns the current UTC date as YYYY-MM-DD. */
  readonly getCurrentDate: () => string;
  /** Returns a high-resolution monotonic time in ms, for measuring durations. */
  readonly getMonotonicTimeMs: () => number;
  /** Yields to the event loop, so that long computations do not block input and rendering. */
  readonly yieldToBrowser: () => Promise<void>;
}

interface SessionClock {
  /** Time in µs accumulated towards the next move or countdown step. */
  accumulatorUs: number;
  /** True when there is no move to interpolate, so the snake is drawn exactly on its cells. */
  isIdle: boolean;
  /** Wall-clock play time in µs since the last save. */
  timeSinceSaveUs: number;
  /** Remaining CPU budget in ms for replay and autopilot steps; negative after an overrun. */
  cpuBudgetMs: number;
}

/** The data that `undoEndRun` needs: `record` is captured just before the player ends `run`. */
export interface UndoableRun {
  readonly run: Run;
  readonly record: RunRecord;
  readonly revertScore?: () => void;
}

export interface Session {
  readonly host: Host;
  readonly profile: Profile;
  readonly clock: SessionClock;
  readonly state: Signal<SessionState>;
  /** Incremented when the game or the run is mutated without a new `state` value. */
  readonly revision: Signal<number>;
  readonly lastEvent: Signal<SessionEvent | null>;
  readonly notices: Signal<readonly Notice[]>;
  /** The entry of `notices` that is cleared by the next transition or run start, or null. */
  transientNotice: Notice | null;
  /** The most recent async transition. The results of all earlier transitions are discarded. */
  pendingTransition: Promise<void>;
  readonly isLoading: Signal<boolean>;
  readonly selection: Signal<GameSelection>;
  readonly lobby: Signal<MatchSetup>;
  readonly undoableRun: Signal<UndoableRun | null>;
  /** The win with the fewest moves in the current playtest; null until there is one. */
  readonly playtestWin: Signal<RunRecord | null>;
  /** The bot factory; null until `loadRivalFactory` imports it for the first match with a bot. */
  createRival: typeof createRival | null;
  readonly lastInputDevice: Signal<'keys' | 'touch' | 'gamepad'>;
  readonly isSoundBlocked: Signal<boolean>;
  /** The operating system's color scheme, contrast and motion preferences. */
  readonly systemPreferences: Signal<{ dark: boolean; contrast: boolean; reducedMotion: boolean }>;
  /** True while the rendering context is lost. Blocks resuming, since the board cannot be drawn. */
  isContextLost: boolean;
  readonly isDevOverlayOpen: Signal<boolean>;
  /** The multiplier of the clock rate: 1, or less in the dev overlay's slow motion. */
  readonly timeScale: Signal<number>;
  /**
   * The validated source of tuning.json as edited in the dev overlay, from which `modes` is
   * computed; null for the built-in tuning.
   */
  readonly tuning: Signal<string | null>;
  readonly modes: ReadonlySignal<typeof MODES>;
}

/**
 * Creates a session on the 'ready' screen of the default game. Dispatch `navigate` to open the game
 * that the URL or `history.state` specifies.
 */
export function createSession(host: Host, profile: Profile): Session {
  const run: Run = {
    game: createRecordedGame(rulesFor()),
    saveSlot: createSaveSlot(),
    ranking: 'ordinary',
    challenge: null,
    match: null,
    rivals: new Map(),
    highScore: undefined,
    day: host.getCurrentDate(),
    ghost: null,
  };
  const { lastSelection, lastMatchSetup } = getSettings(profile);
  const tuning = signal<string | null>(null);
  const session: Session = {
    host,
    profile,
    clock: { accumulatorUs: 0, isIdle: true, timeSinceSaveUs: 0, cpuBudgetMs: 0 },
    state: signal({ screen: 'ready', dialog: null, run }),
    revision: signal(0),
    lastEvent: signal(null),
    notices: signal([]),
    transientNotice: null,
    pendingTransition: Promise.resolve(),
    isLoading: signal(false),
    selection: signal(lastSelection ?? DEFAULT_SELECTION),
    lobby: signal(v.parse(v.fallback(matchSetupSchema, DEFAULT_MATCH_SETUP), lastMatchSetup)),
    undoableRun: signal(null),
    playtestWin: signal(null),
    createRival: null,
    lastInputDevice: signal('keys'),
    isSoundBlocked: signal(false),
    systemPreferences: signal({ dark: false, contrast: false, reducedMotion: false }),
    isContextLost: false,
    isDevOverlayOpen: signal(false),
    timeScale: signal(1),
    tuning,
    modes: computed(() =>
      tuning.value === null ? MODES : parseTuningSections(JSON.parse(tuning.value.trim())).modes,
    ),
  };
  const unsubscribe = profile.hasUnsavedData.subscribe((hasUnsavedData) => {
    if (!hasUnsavedData) return;
    showNotice(session, "Progress can't be saved: storage is full or blocked. You can still play.");
    queueMicrotask(() => unsubscribe());
  });
  return session;
}

/** Notifies `revision` subscribers that the game or the run has been mutated. */
export function incrementRevision({ revision }: Session): void {
  revision.value = revision.peek() + 1;
}

/** Sets `isIdle` and zeroes `accumulatorUs`, so that the next move is due after a full interval. */
export function resetClock({ clock }: Session): void {
  clock.accumulatorUs = 0;
  clock.isIdle = true;
}
