// Measures the latency from a key press to the canvas, and the game clock's drift from wall time.
import { runWithInstrumentedPage, waitForPixiBackend } from './instrumented-page.ts';
import { computeQuantile, createUpperBoundResult } from './measurement.ts';

/**
 * Runs in the page. Appends to `latencyFrameCounts` the number of frames from each key press until
 * the turn is visible: the canvas contains the tongue's color, or `direction` has changed.
 */
function installTurnObserver() {
  const TONGUE_COLOR_ABGR = 0xff6a48f0;
  const globals = window as any;
  const canvas = document.querySelector<HTMLCanvasElement>('[data-renderer]')!;
  const readbackContext = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  })!;
  let [isTongueVisible, pendingPress] = [false, null as any];
  globals.latencyFrameCounts = [];
  addEventListener('keydown', () => {
    // Skips this press if the tongue is already visible, because the turn would be undetectable.
    if (!isTongueVisible)
      pendingPress = { frameCount: 0, direction: globals.snake.snapshot().direction };
  });
  globals.onFrameEnd = () => {
    readbackContext.drawImage(canvas, 0, 0);
    const { data } = readbackContext.getImageData(0, 0, canvas.width, canvas.height);
    isTongueVisible = new Uint32Array(data.buffer).includes(TONGUE_COLOR_ABGR);
    if (!pendingPress) return;
    pendingPress.frameCount++;
    if (!isTongueVisible && globals.snake.snapshot().direction === pendingPress.direction) return;
    globals.latencyFrameCounts.push(pendingPress.frameCount);
    pendingPress = null;
  };
}

export async function* measureLatencyAndDrift() {
  const frameCounts = await runWithInstrumentedPage('?wrap=1&seed=keys', async (page) => {
    // With reduced motion, the tongue is drawn only for a queued turn.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await waitForPixiBackend(page);
    await page.evaluate(installTurnObserver);
    for (let i = 0; i < 60; i++) {
      await page.keyboard.press(i % 2 ? 'ArrowRight' : 'ArrowUp');
      await page.waitForTimeout(220 + ((i * 37) % 100));
    }
    return page.evaluate('latencyFrameCounts');
  });
  yield createUpperBoundResult(
    'Input latency in frames, p95',
    computeQuantile(frameCounts, 0.95),
    1,
    `${frameCounts.length} presses`,
    '',
  );

  // One `[scheduledMs, actualMs]` pair per move. At `pace=2`, `scheduledMs` is `timeMs / 2`.
  const samples: number[][] = await runWithInstrumentedPage(
    '?mode=nokia&wrap=1&pace=2&seed=loop',
    (page) =>
      page.evaluate(`new Promise((resolve) => {
      const samples = [];
      pressArrowKey('right');
      window.onFrameEnd = (timestampMs) => {
        const { moves, timeMs } = snake.snapshot();
        if (moves > 10 && timeMs / 2 !== samples.at(-1)?.[0]) samples.push([timeMs / 2, timestampMs]);
        if (moves >= 510) resolve(samples);
      };
    })`),
  );
  // Drift is derived from the least-squares slope of actual against scheduled time, because a
  // single timestamp is quantized to the frame interval.
  const computeSampleMean = (getValue) =>
    samples.reduce((sum, sample) => sum + getValue(sample), 0) / samples.length;
  const [meanX, meanY] = [0, 1].map((i) => computeSampleMean((sample) => sample[i]));
  const slope =
    computeSampleMean(([x, y]) => (x - meanX) * (y - meanY)) /
    computeSampleMean(([x]) => (x - meanX) ** 2);
  yield createUpperBoundResult(
    'Clock drift over 500 moves',
    100 * Math.abs(slope - 1),
    0.1,
    '`nokia` at pace ×2',
    '%',
  );
}
