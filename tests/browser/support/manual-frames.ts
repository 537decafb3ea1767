/**
 * Runs in the page. Replaces `requestAnimationFrame` with a queue that the test drains through
 * `window.display`, so that game time is independent of machine speed. Input and rendering are not
 * mocked.
 */
export function installManualFrames() {
  const callbacks = new Map();
  let [timeMs, lastRequestId] = [0, 0];
  const globals = window as any;
  globals.requestAnimationFrame = (callback) => (
    callbacks.set(++lastRequestId, callback),
    lastRequestId
  );
  globals.cancelAnimationFrame = (id) => callbacks.delete(id);
  Object.defineProperty(document.timeline, 'currentTime', { get: () => timeMs });
  globals.display = {
    countPendingFrames: () => callbacks.size,
    runFrame(durationMs) {
      timeMs += durationMs;
      const dueIds = [...callbacks.keys()];
      for (const id of dueIds) {
        const callback = callbacks.get(id);
        callbacks.delete(id);
        callback?.(timeMs);
      }
    },
    /** Advances by `durationMs` in frames of at most 96 ms, below the loop's `MAX_FRAME_MS`. */
    advanceTime(durationMs) {
      for (; durationMs > 0; durationMs -= 96) this.runFrame(Math.min(durationMs, 96));
    },
    /** Runs frames until `moves` changes, `screen` is not `'playing'` or no frame is pending. */
    runUntilNextMove() {
      const { moves, intervalMs } = globals.snake.snapshot();
      for (
        let snapshot = globals.snake.snapshot();
        snapshot.moves === moves && snapshot.screen === 'playing' && callbacks.size > 0;
        snapshot = globals.snake.snapshot()
      ) {
        this.runFrame(Math.min(intervalMs / 2.5, 96));
      }
    },
  };
}
