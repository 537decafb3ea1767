// Measures the page's download size, load time, idle activity and heap growth.
import { chromium } from '@playwright/test';
import { webGlLaunchOptions } from '../browser/support/chromium-launch-options.ts';
import { installManualFrames } from '../browser/support/manual-frames.ts';
import {
  computeGzippedByteCount,
  FIRST_FRAME_BUDGET_BYTES,
  delayPixiChunks,
} from '../browser/support/download-size.ts';
import { locateButton, openGamePage, getSnapshot } from '../browser/support/game-helpers.ts';
import { mockGpuRenderer } from '../browser/support/gpu-mock.ts';
import { startStaticHost } from '../browser/support/static-host.ts';
import { runWithInstrumentedPage } from './instrumented-page.ts';
import { computeMedian, createUpperBoundResult, formatNumber } from './measurement.ts';
import { measureThrottledLoad } from './throttled-load.ts';

const LOAD_SAMPLE_COUNT = 3;
const PIXI_CANVAS_SELECTOR = 'canvas[data-renderer]:not([data-renderer=plain])';

/** Returns the gzipped download size without Pixi's chunks (`playableKb`) and with (`totalKb`). */
async function measureDownloadSize(hasGpu) {
  const host = await startStaticHost();
  const browser = await chromium.launch(webGlLaunchOptions);
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await mockGpuRenderer(page, hasGpu);
    const { served, held, release } = await delayPixiChunks(page);
    await openGamePage(page, host.url);
    const playableKb = computeGzippedByteCount(served) / 1000;
    release();
    await page.locator(PIXI_CANVAS_SELECTOR).waitFor();
    return { playableKb, totalKb: computeGzippedByteCount([...served, ...held]) / 1000 };
  } finally {
    await browser.close();
    host.close();
  }
}

async function* measureFirstLoad() {
  const [webgl, canvas] = [await measureDownloadSize(true), await measureDownloadSize(false)];
  yield createUpperBoundResult(
    'Gzipped bytes to the first playable frame',
    Math.max(webgl.playableKb, canvas.playableKb),
    FIRST_FRAME_BUDGET_BYTES / 1000,
    `with Pixi: ${formatNumber(webgl.totalKb)} kB on WebGL, ${formatNumber(canvas.totalKb)} kB on canvas`,
    ' kB',
  );

  const samples: any[] = [];
  while (samples.length < LOAD_SAMPLE_COUNT) samples.push(await measureThrottledLoad());
  const computeMedianSeconds = (field) =>
    computeMedian(samples.map((sample) => sample[field] / 1000));
  yield createUpperBoundResult(
    'Time to a playable board on a throttled phone',
    computeMedianSeconds('playableMs'),
    1.8,
    `first contentful paint at ${formatNumber(computeMedianSeconds('paintedMs'))} s, Pixi fetched by ${formatNumber(computeMedianSeconds('fetchedMs'))} s; median of ${LOAD_SAMPLE_COUNT}`,
    ' s',
  );
}

/** Counts animation frame and timer requests for 2 s on each of `ready`, `paused` and `over`. */
async function countIdleCallbacks(page) {
  let callbackCount = 0;
  for (const enterScreen of [
    async () => {},
    () => page.evaluate(`pressArrowKey('up'); pressKey('Space')`),
    () => locateButton(page, 'End run').click(),
  ]) {
    await enterScreen();
    await page.waitForTimeout(1000);
    await page.evaluate('scheduledCallbackCount = 0');
    await page.waitForTimeout(2000);
    callbackCount += await page.evaluate('scheduledCallbackCount');
  }
  return callbackCount;
}

async function measureHeapRatio(metric, page, runWarmUp, runWorkload) {
  const cdpSession = await page.context().newCDPSession(page);
  const measureHeapMb = async () => {
    await cdpSession.send('HeapProfiler.collectGarbage');
    return (await cdpSession.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  await page.locator(PIXI_CANVAS_SELECTOR).waitFor();
  await runWarmUp();
  const beforeMb = await measureHeapMb();
  await runWorkload();
  const afterMb = await measureHeapMb();
  return createUpperBoundResult(
    metric,
    afterMb / beforeMb,
    1.1,
    `${formatNumber(afterMb)} vs ${formatNumber(beforeMb)} MB`,
  );
}

/** Installs manual animation frames in `context`, and runs one per 16 ms until Pixi is active. */
async function setUpManualFrames(context) {
  await context.addInitScript(installManualFrames);
  await context.addInitScript(`(function runFramesUntilPixi() {
    if (document.querySelector('${PIXI_CANVAS_SELECTOR}')) return;
    if (window.display) display.runFrame(16);
    setTimeout(runFramesUntilPixi, 16);
  })()`);
}

const crashAndRestartRuns = (page, runCount) =>
  page.evaluate(`(async () => {
    for (let i = 0; i < ${runCount}; i++) {
      pressArrowKey('up');
      display.runUntilNextMove();
      await new Promise((resolve) => setTimeout(resolve));
      const { screen } = snake.snapshot();
      if (screen !== 'over') throw new Error("screen is '" + screen + "'; expected 'over'");
      pressKey('Enter');
      display.runFrame(16);
    }
  })()`);

async function spectateAutopilotGames(page, minMoveCount) {
  await locateButton(page, 'Customise').click();
  await page.getByText('More', { exact: true }).click();
  await locateButton(page, 'Watch the autopilot').click();
  for (let moveCount = 0; moveCount < minMoveCount; moveCount += (await getSnapshot(page)).moves) {
    if (moveCount > 0) await locateButton(page, 'Again').click();
    await locateButton(page, 'Max').click();
    await locateButton(page, 'Your turn').waitFor({ timeout: 120_000 });
  }
  await locateButton(page, 'Your turn').click();
}

export async function* measureLoadAndIdleCost() {
  yield* measureFirstLoad();
  yield createUpperBoundResult(
    'Animation frames and timers while idle',
    await runWithInstrumentedPage('', countIdleCallbacks),
    0,
    '2 s each ready, paused and over',
    '',
  );
}

export async function* measureHeapGrowth() {
  yield await runWithInstrumentedPage(
    '?mode=kata',
    (page) =>
      measureHeapRatio(
        'Heap after 1,000 restarts',
        page,
        () => crashAndRestartRuns(page, 200),
        () => crashAndRestartRuns(page, 1000),
      ),
    { setUpContext: setUpManualFrames },
  );
  yield await runWithInstrumentedPage('?mode=shnaik', (page) =>
    measureHeapRatio(
      'Heap after 1,000,000 moves in the page',
      page,
      () => spectateAutopilotGames(page, 200_000),
      () => spectateAutopilotGames(page, 1_000_000),
    ),
  );
}
