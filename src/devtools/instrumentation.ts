// Installs and removes all of the overlay's hooks in the session, the game loop and the renderer.
import { signal, type Signal } from '@preact/signals';
import { areRulesEqual } from '../content/modes.ts';
import type { FrameTiming, GameLoop } from '../platform/game-loop.ts';
import type { Renderer } from '../render/renderer.ts';
import { dispatchAction } from '../session/dispatch.ts';
import { subscribeToSessionEvents } from '../session/events.ts';
import { showTransientNotice } from '../session/notices.ts';
import type { Session } from '../session/session.ts';
import { getActiveGame, isSessionRunning } from '../session/state.ts';
import type { Game } from '../sim/game.ts';
import { bindSystem, type Schedule } from '../sim/schedule.ts';
import { createSystemBenchmark, type SystemBenchmark } from './system-benchmark.ts';
import {
  recordFrame,
  createProfiler,
  syntheticLoadSystem,
  instrumentRenderSystems,
  instrumentSchedule,
  type Profiler,
} from './profiler.ts';
import { createFilteredSchedule, enterSandboxGame } from './system-toggles.ts';
import { createTickLog, logTick, type TickLog } from './tick-log.ts';
import { calibrateClock } from './timing-statistics.ts';

/** Minimum interval between throttled refreshes; values that change faster are unreadable. */
const REFRESH_INTERVAL_MS = 250;
/** Duration of the benchmark's warm-up, whose samples are discarded to exclude JIT compilation. */
const WARM_UP_DURATION_MS = 300;
/** Total duration of the time slices after warm-up; about 3 s of wall time, including yields. */
const SAMPLING_DURATION_MS = 1800;
/** Frames to request for timing the render systems; 3 s at 60 Hz. */
const MIN_FRAME_SAMPLES = 180;
const TIME_SLICE_MS = 6;

/** The board element, renderer and game loop to which the overlay attaches its hooks. */
export interface InstrumentationTargets {
  board: HTMLElement;
  renderer: Renderer;
  loop: GameLoop;
}

export interface Instrumentation {
  /** Monotonic time of the last refresh. Changes to the other fields trigger no re-render. */
  readonly lastRefreshMs: Signal<number>;
  game: Game;
  /** All of the game's systems, including those in `disabledSystems`. */
  schedule: Schedule;
  readonly disabledSystems: Set<string>;
  hasSyntheticLoad: boolean;
  profiler: Profiler;
  benchmark: SystemBenchmark;
  isWarmedUp: boolean;
  tickLog: TickLog;
  /** Discards all samples and starts a new `profiler` and `benchmark`. */
  readonly restartProfiling: () => void;
  readonly setSyntheticLoad: (hasSyntheticLoad: boolean) => void;
  readonly setSystemEnabled: (name: string, isEnabled: boolean) => void;
  readonly uninstall: () => void;
}

/** Reads `lastRefreshMs`, so that the calling component re-renders on each refresh. */
export const subscribeToRefresh = (instrumentation: Instrumentation): Instrumentation => (
  instrumentation.lastRefreshMs.value,
  instrumentation
);

/**
 * Instruments the active game and `targets` until `uninstall` is called. After sampling completes,
 * only frames and overlay actions trigger a refresh, so an idle game causes no overlay work.
 */
export function installInstrumentation(
  session: Session,
  targets: InstrumentationTargets,
): Instrumentation {
  const { renderer, loop } = targets;
  const { getMonotonicTimeMs, yieldToBrowser } = session.host;
  const clockCalibration = calibrateClock(getMonotonicTimeMs);
  const originalRenderSystems = renderer.systems;
  const initialGame = getActiveGame(session.state.peek());
  let originalSchedule = initialGame.schedule;
  let sandboxGame: Game | null = null;
  let isInstalled = true;

  const getExtraSystems = (): (typeof syntheticLoadSystem)[] =>
    instrumentation.hasSyntheticLoad ? [syntheticLoadSystem] : [];

  const lastRefreshMs = signal(0);
  const refreshOverlay = (): void => void (lastRefreshMs.value = getMonotonicTimeMs());

  function refreshOverlayThrottled(): void {
    if (getMonotonicTimeMs() - lastRefreshMs.peek() >= REFRESH_INTERVAL_MS) refreshOverlay();
  }

  function installSchedule(): void {
    const { game, profiler, disabledSystems } = instrumentation;
    instrumentation.schedule = [
      ...originalSchedule,
      ...getExtraSystems().map((system) => bindSystem(game.world, system)),
    ];
    const instrumentedSchedule = instrumentSchedule(profiler, instrumentation.schedule);
    const showFailureNotice = (reason: string): void =>
      showTransientNotice(session, `Sandbox game with disabled systems ended: ${reason}.`);
    game.schedule =
      game === sandboxGame
        ? createFilteredSchedule(game, instrumentedSchedule, disabledSystems, showFailureNotice)
        : instrumentedSchedule;
  }

  async function collectBenchmarkSamples(benchmark: SystemBenchmark): Promise<void> {
    const startMs = getMonotonicTimeMs();
    for (let sampledMs = 0; sampledMs < SAMPLING_DURATION_MS;) {
      await yieldToBrowser();
      if (!isInstalled || instrumentation.benchmark !== benchmark) return;
      const sliceStartMs = getMonotonicTimeMs();
      while (getMonotonicTimeMs() - sliceStartMs < TIME_SLICE_MS) benchmark.runIteration();
      if (instrumentation.isWarmedUp) sampledMs += getMonotonicTimeMs() - sliceStartMs;
      if (!instrumentation.isWarmedUp && getMonotonicTimeMs() - startMs >= WARM_UP_DURATION_MS) {
        benchmark.clearSamples();
        instrumentation.isWarmedUp = true;
      }
      refreshOverlayThrottled();
    }
    refreshOverlay();
  }

  function attachToActiveGame(): void {
    const [previousGame, game] = [instrumentation.game, getActiveGame(session.state.peek())];
    if (game === previousGame) return;
    previousGame.schedule = originalSchedule;
    originalSchedule = game.schedule;
    instrumentation.game = game;
    instrumentation.tickLog = createTickLog(game.world);
    instrumentation.disabledSystems.clear();
    if (areRulesEqual(game.rules, previousGame.rules)) installSchedule();
    else instrumentation.restartProfiling();
  }

  function handleFrame(frame: FrameTiming): void {
    recordFrame(instrumentation.profiler, frame);
    // Render systems are timed on real frames, and a static screen requests none.
    const needsMoreFrames = instrumentation.profiler.frameCount < MIN_FRAME_SAMPLES;
    if (needsMoreFrames) loop.requestFrame();
    if (needsMoreFrames || isSessionRunning(session.state.peek())) refreshOverlayThrottled();
    else refreshOverlay();
  }

  const instrumentation: Instrumentation = {
    lastRefreshMs,
    game: initialGame,
    schedule: originalSchedule,
    disabledSystems: new Set(),
    hasSyntheticLoad: false,
    profiler: createProfiler(getMonotonicTimeMs, clockCalibration),
    benchmark: createSystemBenchmark(initialGame.rules, [], getMonotonicTimeMs, clockCalibration),
    isWarmedUp: false,
    tickLog: createTickLog(initialGame.world),
    restartProfiling() {
      instrumentation.profiler = createProfiler(getMonotonicTimeMs, clockCalibration);
      instrumentation.benchmark = createSystemBenchmark(
        instrumentation.game.rules,
        getExtraSystems(),
        getMonotonicTimeMs,
        clockCalibration,
      );
      instrumentation.isWarmedUp = false;
      renderer.systems = instrumentRenderSystems(instrumentation.profiler, originalRenderSystems);
      installSchedule();
      void collectBenchmarkSamples(instrumentation.benchmark);
      loop.requestFrame();
      refreshOverlay();
    },
    setSyntheticLoad(hasSyntheticLoad) {
      instrumentation.hasSyntheticLoad = hasSyntheticLoad;
      instrumentation.restartProfiling();
    },
    setSystemEnabled(name, isEnabled) {
      if (isEnabled) instrumentation.disabledSystems.delete(name);
      else {
        sandboxGame = enterSandboxGame(session);
        instrumentation.disabledSystems.add(name);
      }
      installSchedule();
      refreshOverlay();
    },
    uninstall() {
      isInstalled = false;
      for (const unsubscribe of subscriptions) unsubscribe();
      loop.frameListeners.delete(handleFrame);
      renderer.systems = originalRenderSystems;
      instrumentation.game.schedule = originalSchedule;
      if (instrumentation.game !== sandboxGame) return;
      // Exit the sandbox game: its world may be inconsistent, and `originalSchedule` lacks the
      // error handling of `createFilteredSchedule`.
      dispatchAction(session, { type: 'pause' });
      dispatchAction(session, { type: 'exitGame' });
    },
  };
  instrumentation.restartProfiling();
  loop.frameListeners.add(handleFrame);
  const subscriptions = [
    session.state.subscribe(attachToActiveGame),
    // Seeking backward in a replay replaces the game without changing `session.state`.
    session.revision.subscribe(attachToActiveGame),
    subscribeToSessionEvents(
      session,
      ({ name }) => name === 'move' && logTick(instrumentation.tickLog),
    ),
  ];
  return instrumentation;
}
