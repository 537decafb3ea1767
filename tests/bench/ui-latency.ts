// Measures the latency and main-thread blocking of dialogs, record operations and bots. Each result
// is the median of `SAMPLE_COUNT` new pages, so it includes fetching (over loopback) and compiling
// code.
import { chromium } from '@playwright/test';
import { levelToLink, recordToLink } from '../../src/index.ts';
import { launchOptions } from '../browser/support/chromium-launch-options.ts';
import { preloadSavedRun } from '../browser/support/game-helpers.ts';
import { startStaticHost } from '../browser/support/static-host.ts';
import { computeMedian, createUpperBoundResult, formatNumber } from './measurement.ts';
import { createHedgeGridLevel, recordAutopilotGame } from './time-complexity.ts';

const SAMPLE_COUNT = 3;
/** Conventional upper bound on a latency that users perceive as immediate. */
const IMMEDIATE_RESPONSE_MS = 100;
/** Conventional upper bound on a latency that does not interrupt the user's task. */
const MAX_DELAY_MS = 1000;
/** Latency target for seeking in or resuming a record of 100,000 moves. */
const MAX_RESIMULATION_MS = 50;

/** Runs in the page. Defines the globals `findControl` and `measureActionLatency`. */
function installLatencyHooks() {
  const globals = window as any;
  const yieldToEventLoop = () => new Promise((resolve) => setTimeout(resolve));
  globals.findControl = (label) =>
    [...document.querySelectorAll<HTMLElement>('button, summary')].find((element) =>
      (element.ariaLabel ?? element.textContent).trim().startsWith(label),
    );
  /**
   * Returns `latencyMs`, from calling `runAction` to the first frame after `isDone()` is truthy,
   * and `maxBlockingMs`, the longest interval between two polls of `isDone`.
   */
  globals.measureActionLatency = async (runAction, isDone) => {
    const startMs = performance.now();
    let [lastPollMs, maxBlockingMs] = [startMs, 0];
    runAction();
    do {
      await yieldToEventLoop();
      maxBlockingMs = Math.max(maxBlockingMs, performance.now() - lastPollMs);
      lastPollMs = performance.now();
      if (lastPollMs - startMs > 60_000)
        throw new Error(`timed out after 60 s waiting for ${isDone}`);
    } while (!isDone());
    await new Promise(requestAnimationFrame).then(yieldToEventLoop);
    return { latencyMs: performance.now() - startMs, maxBlockingMs };
  };
}

/** Times the statements `actionSource` in `page` until the expression `conditionSource` holds. */
const measureScriptLatency = (page, actionSource, conditionSource) =>
  page.evaluate(`measureActionLatency(() => { ${actionSource} }, () => ${conditionSource})`);
const measureClickLatency = (page, label, conditionSource) =>
  measureScriptLatency(page, `findControl('${label}').click()`, conditionSource);
const measureNavigationLatency = (page, hash, conditionSource) =>
  measureScriptLatency(page, `location.hash = '${hash}'`, conditionSource);
const waitForControl = (page, label) => measureScriptLatency(page, '', `findControl('${label}')`);
const formatQuerySelectorCall = (selector) => `document.querySelector('${selector}')`;

async function clickControls(page, ...labels) {
  for (const label of labels) {
    await waitForControl(page, label);
    await page.evaluate(`findControl('${label}').click()`);
  }
}

async function* measureDialogLatencies(measureMedianTimings) {
  const measureDialogOpening = (label, ...precedingLabels) =>
    measureMedianTimings('', async (page) => {
      await clickControls(page, ...precedingLabels);
      await waitForControl(page, label);
      const selector = precedingLabels.length > 0 ? 'dialog.full[open]' : 'dialog[open]';
      return measureClickLatency(page, label, formatQuerySelectorCall(selector));
    });
  const timingsByDialog = {
    editor: await measureDialogOpening('Make a garden', 'Customise', 'More'),
  };
  for (const label of ['Customise', 'Daily', 'Trail', 'Versus', 'Scores', 'Settings']) {
    timingsByDialog[label] = await measureDialogOpening(label);
  }
  const sortedEntries = Object.entries(timingsByDialog).sort(
    ([, a], [, b]) => b.latencyMs - a.latencyMs,
  );
  yield createUpperBoundResult(
    'Opening a dialog for the first time, slowest',
    sortedEntries[0][1].latencyMs,
    2 * IMMEDIATE_RESPONSE_MS,
    sortedEntries.map(([name, { latencyMs }]) => `${name} ${Math.round(latencyMs)}`).join(', '),
    ' ms',
  );
}

async function* measureRecordLatencies(measureMedianTimings) {
  const [shortGame, longGame] = [recordAutopilotGame(300, 17), recordAutopilotGame(100_000)];
  const measureShortAndLongGames = async (operationName, limitMs, measureGame) => {
    const [shortTiming, longTiming] = [await measureGame(shortGame), await measureGame(longGame)];
    return createUpperBoundResult(
      `${operationName} of 100,000 moves`,
      longTiming.latencyMs,
      limitMs,
      `${formatNumber(shortTiming.latencyMs)} ms at 300 moves`,
      ' ms',
    );
  };
  const measureLinkOpening = async (page, game) =>
    measureNavigationLatency(page, await recordToLink(game.record()), `findControl('Beat')`);

  yield measureShortAndLongGames('Opening a link', MAX_DELAY_MS, (game) =>
    measureMedianTimings('', (page) => measureLinkOpening(page, game)),
  );
  yield measureShortAndLongGames('Seeking back in a replay', MAX_RESIMULATION_MS, (game) =>
    measureMedianTimings('', async (page) => {
      await measureLinkOpening(page, game);
      await clickControls(page, 'Watch', 'Pause');
      const sliderSource = formatQuerySelectorCall('[type=range]');
      const measureSeekLatency = (moveNumber) =>
        measureScriptLatency(
          page,
          `const slider = ${sliderSource}; slider.value = ${moveNumber}; slider.dispatchEvent(new Event('input'))`,
          `${sliderSource} && snake.snapshot().moves === ${moveNumber}`,
        );
      await measureSeekLatency(game.snapshot().moves);
      return measureSeekLatency(game.snapshot().moves - 1);
    }),
  );
  yield measureShortAndLongGames('Resuming a save', MAX_RESIMULATION_MS, (game) =>
    measureMedianTimings(
      '?mode=kata',
      async (page) => {
        await clickControls(page, 'Scores');
        await waitForControl(page, 'Continue');
        return measureClickLatency(page, 'Continue', `!${formatQuerySelectorCall('dialog[open]')}`);
      },
      (context) => preloadSavedRun(context, game),
    ),
  );
}

async function* measureBotBlocking(measureMedianTimings) {
  const measureParComputation = async (sideLength) => {
    const link = await levelToLink({
      level: { ...createHedgeGridLevel(sideLength), goal: 25 },
      win: null,
    });
    return measureMedianTimings('', (page) =>
      measureNavigationLatency(page, link, formatQuerySelectorCall('.run-info-card .star-rating')),
    );
  };
  const [smallPar, largePar] = [await measureParComputation(11), await measureParComputation(47)];
  yield createUpperBoundResult(
    'Longest main-thread block computing a 47×47 par',
    largePar.maxBlockingMs,
    IMMEDIATE_RESPONSE_MS,
    `par shown after ${formatNumber(largePar.latencyMs)} ms; ${formatNumber(smallPar.latencyMs)} ms at 11×11`,
    ' ms',
  );

  const measureAutopilotBlocking = (size) =>
    measureMedianTimings(`?size=${size}&obstacles=1`, async (page) => {
      await clickControls(page, 'Customise', 'More', 'Watch the autopilot');
      await waitForControl(page, 'Max');
      const endMs = await page.evaluate('performance.now() + 1000');
      return measureClickLatency(page, 'Max', `performance.now() > ${endMs}`);
    });
  const [smallBoard, largeBoard] = [
    await measureAutopilotBlocking('17x17'),
    await measureAutopilotBlocking('128x128'),
  ];
  yield createUpperBoundResult(
    "Longest main-thread block in the autopilot's first second at Max, 128×128",
    largeBoard.maxBlockingMs,
    IMMEDIATE_RESPONSE_MS,
    `${formatNumber(smallBoard.maxBlockingMs)} ms at 17×17`,
    ' ms',
  );
}

export async function* measureUiLatency() {
  const host = await startStaticHost();
  const browser = await chromium.launch(launchOptions);

  async function measureMedianTimings(
    relativeUrl,
    measurePage,
    setUpContext = async (_context) => {},
  ) {
    const samples: any[] = [];
    while (samples.length < SAMPLE_COUNT) {
      const context = await browser.newContext({ serviceWorkers: 'block' });
      await context.addInitScript(installLatencyHooks);
      await setUpContext(context);
      const page = await context.newPage();
      await page.goto(host.url + relativeUrl, { waitUntil: 'networkidle' });
      samples.push(await measurePage(page));
      await context.close();
    }
    return {
      latencyMs: computeMedian(samples.map(({ latencyMs }) => latencyMs)),
      maxBlockingMs: computeMedian(samples.map(({ maxBlockingMs }) => maxBlockingMs)),
    };
  }

  try {
    yield* measureDialogLatencies(measureMedianTimings);
    yield* measureRecordLatencies(measureMedianTimings);
    yield* measureBotBlocking(measureMedianTimings);
  } finally {
    await browser.close();
    host.close();
  }
}
