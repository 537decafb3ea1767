// Fixed-timestep game loop, and the only importer of mainloop.js. The loop stops when the clock is
// inactive and no frame is requested.
import MainLoop from 'mainloop.js';
import { advanceClock, isClockActive } from '../session/loop/clock.ts';
import { dispatchAction } from '../session/dispatch.ts';
import { runWithErrorBoundary } from '../session/error-handling.ts';
import type { Session } from '../session/session.ts';

const STEP_MS = 4;
const STEP_US = STEP_MS * 1000;
/** Maximum time in ms simulated per frame. Any excess is added to `droppedMs`. */
const MAX_FRAME_MS = 100;
/**
 * Accumulated frame time in ms above which the game pauses, because the player could not see the
 * board during the stall.
 */
const STALL_THRESHOLD_MS = 1000;
const SLOW_FRAMES_BEFORE_WARNING = 60;

export const FRAME_BUDGET_MS = 1000 / 60;

/** Timing of one frame, passed to `frameListeners`. */
export interface FrameTiming {
  startMs: number;
  /** Time in ms since the previous frame. */
  gapMs: number;
  /** Number of fixed `STEP_MS` updates run in this frame. */
  updateCount: number;
  /** Elapsed time in ms that was discarded instead of simulated. */
  droppedMs: number;
  updateMs: number;
  drawMs: number;
}

export interface GameLoop {
  /** Schedules at least one more frame, starting the loop if it is stopped. */
  readonly requestFrame: () => void;
  /** Called after each frame. `performance.now()` is sampled only while this set is non-empty. */
  readonly frameListeners: Set<(frame: FrameTiming) => void>;
}

/** Creates the loop for `session`. `drawFrame` returns true to request another frame. */
export function createGameLoop(
  session: Session,
  drawFrame: (nowMs: number, remainderUs: number) => boolean,
): GameLoop {
  const frameListeners: GameLoop['frameListeners'] = new Set();
  const getProfilingTimeMs = (): number => (frameListeners.size > 0 ? performance.now() : 0);
  const frame: FrameTiming = {
    startMs: 0,
    gapMs: 0,
    updateCount: 0,
    droppedMs: 0,
    updateMs: 0,
    drawMs: 0,
  };
  // Null until `beginFrame` runs: on start, mainloop.js calls `renderFrame` once before
  // `beginFrame`.
  let frameTimeMs: number | null = null;
  let isFrameRequested = false;
  let slowFrameCount = 0;
  const isInErrorState = (): boolean => session.state.value.screen === 'fault';

  function trackSlowFrames(gapMs: number): void {
    // The 50% tolerance allows for timestamp jitter and differing refresh rates.
    slowFrameCount = gapMs > 1.5 * FRAME_BUDGET_MS ? slowFrameCount + 1 : 0;
    if (slowFrameCount !== SLOW_FRAMES_BEFORE_WARNING) return;
    console.warn(
      `${slowFrameCount} consecutive frames exceeded the ${FRAME_BUDGET_MS.toFixed(1)} ms budget; the last took ${gapMs.toFixed(0)} ms.`,
    );
  }

  function beginFrame(timestamp: number, accumulatedMs: number): void {
    frame.gapMs = frameTimeMs === null ? accumulatedMs : timestamp - frameTimeMs;
    frame.startMs = getProfilingTimeMs();
    frame.updateCount = frame.droppedMs = 0;
    frameTimeMs = timestamp;
    trackSlowFrames(frame.gapMs);
    if (accumulatedMs > STALL_THRESHOLD_MS) {
      frame.droppedMs = MainLoop.resetFrameDelta();
      dispatchAction(session, { type: 'pause' });
    }
  }

  function runFixedUpdate(): void {
    if (frame.updateCount * STEP_MS >= MAX_FRAME_MS) {
      frame.droppedMs += STEP_MS;
    } else if (!isInErrorState()) {
      frame.updateCount++;
      runWithErrorBoundary(session, 'a move', () => advanceClock(session, STEP_US));
    }
  }

  function renderFrame(stepFraction: number): void {
    frame.updateMs = getProfilingTimeMs() - frame.startMs;
    isFrameRequested = false;
    if (isInErrorState() || session.isContextLost) return;
    runWithErrorBoundary(session, 'drawing', () => {
      // On its initial draw, mainloop.js passes a `stepFraction` of 1 although no time has elapsed.
      const remainderUs = frameTimeMs === null ? 0 : Math.min(stepFraction, 1) * STEP_US;
      isFrameRequested =
        drawFrame(frameTimeMs ?? Number(document.timeline.currentTime), remainderUs) ||
        isFrameRequested;
    });
  }

  function endFrame(_fps: number, hasExceededMaxUpdates: boolean): void {
    frame.drawMs = getProfilingTimeMs() - frame.startMs - frame.updateMs;
    for (const listener of frameListeners) listener(frame);
    const isIdle = !isFrameRequested && !isClockActive(session);
    if (isIdle || hasExceededMaxUpdates) MainLoop.resetFrameDelta();
    if (isIdle) {
      MainLoop.stop();
      frameTimeMs = null;
    }
  }

  function requestFrame(): void {
    isFrameRequested = true;
    MainLoop.start();
  }

  MainLoop.setSimulationTimestep(STEP_MS)
    .setBegin(beginFrame)
    .setUpdate(runFixedUpdate)
    .setDraw(renderFrame)
    .setEnd(endFrame);
  return { requestFrame, frameListeners };
}
