// Measures the frame cost of the default game and the stress scenes: CPU time summed over all
// browser processes, script time and frame rate.
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { createAutopilot, createGame, rulesFor } from '../../src/index.ts';
import {
  getBrowserCpuTimeMs,
  runWithInstrumentedPage,
  waitForPixiBackend,
} from './instrumented-page.ts';
import {
  computeMedian,
  createUpperBoundResult,
  formatNumber,
  type BenchmarkResult,
} from './measurement.ts';

const PIXEL_RATIOS = [1, 2];
const WARM_UP_DURATION_MS = 5000;
const ROUND_COUNT = 3;
const ROUND_DURATION_MS = 2000;
/** Delay before each measurement, to exclude the repaint caused by resuming or pausing. */
const ROUND_DELAY_MS = 400;

const OUTPUT_DIRECTORY = `${process.cwd()}/node_modules/.cache/bench-pages`;

const buildBenchmarkPages = () =>
  build({
    root: 'tests/bench/pages',
    base: './',
    configFile: false,
    logLevel: 'error',
    build: {
      outDir: OUTPUT_DIRECTORY,
      emptyOutDir: true,
      rolldownOptions: {
        input: ['baseline-canvas', 'stress-scenes'].map((name) => `tests/bench/pages/${name}.html`),
      },
    },
  });

/**
 * Runs in a page from `pages/`. Calls `drawFrame` on every animation frame, and appends its
 * duration to `scriptDurationsMs`, until `stopSampling` is called.
 */
function startAnimationSampling() {
  const globals = window as any;
  globals.scriptDurationsMs = [];
  // A request still pending from the previous round would start a second loop, so cancel it.
  const replaceFrameRequest = () => {
    cancelAnimationFrame(globals.frameRequestId);
    globals.frameRequestId = requestAnimationFrame(globals.drawFrame);
  };
  globals.onFrameEnd = (_timestampMs, scriptMs) => {
    globals.scriptDurationsMs.push(scriptMs);
    replaceFrameRequest();
  };
  globals.stopSampling = () => (globals.onFrameEnd = null);
  replaceFrameRequest();
}

/**
 * Runs in the game's page. Appends each frame's script time to `scriptDurationsMs`, and presses the
 * arrow key for `directions[i]` after `i` moves, until `stopSampling` pauses the game.
 */
function startGameSampling(directions) {
  const globals = window as any;
  let moveCount = globals.snake.snapshot().moves;
  globals.scriptDurationsMs = [];
  globals.onFrameEnd = (_timestampMs, scriptMs) => {
    const { moves } = globals.snake.snapshot();
    if (moves > moveCount) globals.pressArrowKey(directions[(moveCount = moves)]);
    globals.scriptDurationsMs.push(scriptMs);
  };
  globals.stopSampling = () => {
    const { screen } = globals.snake.snapshot();
    if (screen !== 'playing') throw new Error(`screen is '${screen}'; expected 'playing'`);
    globals.onFrameEnd = null;
    globals.pressKey('Space');
  };
  globals.pressArrowKey(directions[moveCount]);
}

/**
 * Waits `delayMs`, then returns the CPU time, script times and frame rate of `page` over
 * `durationMs`. Sampling must have been started; this function calls `stopSampling`.
 */
async function measureSamplingRound(page, durationMs, delayMs = ROUND_DELAY_MS) {
  const readCounters = () =>
    Promise.all([
      getBrowserCpuTimeMs(page),
      page.evaluate('[scriptDurationsMs.length, performance.now()]'),
    ]);
  await sleep(delayMs);
  const [cpuStartMs, [startIndex, startMs]] = await readCounters();
  await sleep(durationMs);
  const [cpuEndMs, [endIndex, endMs]] = await readCounters();
  const scriptDurationsMs: number[] = await page.evaluate(
    `stopSampling(), scriptDurationsMs.slice(${startIndex}, ${endIndex})`,
  );
  return {
    cpuMs: cpuEndMs - cpuStartMs,
    scriptDurationsMs,
    frameRate: (1000 * scriptDurationsMs.length) / (endMs - startMs),
  };
}

const computeSum = (values) => values.reduce((total, value) => total + value, 0);
const computeCpuMsPerFrame = (rounds) =>
  computeSum(rounds.map(({ cpuMs }) => cpuMs)) /
  computeSum(rounds.map(({ scriptDurationsMs }) => scriptDurationsMs.length));

function computeAutopilotDirections(seed) {
  const game = createGame(rulesFor('garden'), { seed });
  const autopilot = createAutopilot(game);
  return Array.from({ length: 600 }, () => {
    const direction = autopilot.next();
    game.turn(direction);
    game.step();
    return direction;
  });
}

/** Interleaves rounds of `gamePage` and the baseline canvas, so that noise affects both equally. */
async function compareFrameCostWithBaseline(gamePage, pixelRatio) {
  const backendKind = await waitForPixiBackend(gamePage);
  const sidePx = await gamePage.locator('[data-renderer]').getAttribute('width');
  const directions = computeAutopilotDirections('frames');
  const measureInterleavedRounds = async (baselinePage) => {
    const [gameRounds, baselineRounds]: any[][] = [[], []];
    for (let round = 0; round < ROUND_COUNT; round++) {
      const delayMs = round === 0 ? WARM_UP_DURATION_MS : ROUND_DELAY_MS;
      await gamePage.evaluate(startGameSampling, directions);
      gameRounds.push(await measureSamplingRound(gamePage, ROUND_DURATION_MS, delayMs));
      await baselinePage.evaluate(startAnimationSampling);
      baselineRounds.push(await measureSamplingRound(baselinePage, ROUND_DURATION_MS, delayMs));
    }
    const [gameMs, baselineMs] = [gameRounds, baselineRounds].map(computeCpuMsPerFrame);
    const scriptMs = computeMedian(
      gameRounds.flatMap(({ scriptDurationsMs }) => scriptDurationsMs),
    );
    return createUpperBoundResult(
      `CPU per frame vs a baseline canvas, pixel ratio ${pixelRatio}`,
      gameMs / baselineMs,
      2,
      `${formatNumber(gameMs)} vs ${formatNumber(baselineMs)} ms; script ${formatNumber(scriptMs)} ms; ${backendKind}, ${sidePx} px`,
    );
  };
  return runWithInstrumentedPage(`baseline-canvas.html?side=${sidePx}`, measureInterleavedRounds, {
    directory: OUTPUT_DIRECTORY,
    pixelRatio,
  });
}

export async function* measureFrameCost() {
  await buildBenchmarkPages();
  for (const pixelRatio of PIXEL_RATIOS)
    yield await runWithInstrumentedPage(
      '?seed=frames',
      (page) => compareFrameCostWithBaseline(page, pixelRatio),
      {
        pixelRatio,
      },
    );
}

/** Keys are those of `SCENE_FACTORIES` in pages/stress-scenes.ts. */
const SCENE_LABELS = {
  nearlyFullBoard: 'default board 95% full',
  fourRivals: 'four rivals with every multiplayer twist',
  ghostRace: 'ghost race at length 400',
  largeBoard: '48×48 board 98% full',
};
const SCENE_DURATION_MS = 2500;

async function measureScene(page, sceneName, delayMs = SCENE_DURATION_MS / 2) {
  await page.evaluate(`loadScene('${sceneName}')`);
  await page.evaluate(startAnimationSampling);
  return measureSamplingRound(page, SCENE_DURATION_MS, delayMs);
}

async function measureFrameRates(page, pixelRatio) {
  await waitForPixiBackend(page);
  const results: BenchmarkResult[] = [];
  for (const [sceneName, label] of Object.entries(SCENE_LABELS)) {
    const round = await measureScene(page, sceneName);
    results.push({
      metric: `Frame rate at pixel ratio ${pixelRatio}, ${label}`,
      value: formatNumber(round.frameRate),
      target: '60',
      // A frame count over `SCENE_DURATION_MS` can be off by one or two frames.
      isTargetMet: round.frameRate >= 59,
      details: `${formatNumber(computeCpuMsPerFrame([round]))} ms of CPU per frame`,
    });
  }
  return results;
}

async function measureScriptTimeScaling(page) {
  await waitForPixiBackend(page);
  const durationsByScene: number[][] = [];
  for (const sceneName of ['shortSnake', 'longSnake', 'longGhostRace'])
    durationsByScene.push(
      (await measureScene(page, sceneName, SCENE_DURATION_MS)).scriptDurationsMs,
    );
  const medians = durationsByScene.map(computeMedian);
  const means = durationsByScene.map((durationsMs) => computeSum(durationsMs) / durationsMs.length);
  const formatSceneComparison = (values, i) =>
    `${formatNumber(values[i])} vs ${formatNumber(values[i - 1])} ms`;
  return [
    createUpperBoundResult(
      'Median script time, length 4,000 vs 10',
      medians[1] / medians[0],
      2,
      `${formatSceneComparison(medians, 1)}; means ${formatSceneComparison(means, 1)}`,
    ),
    createUpperBoundResult(
      'Mean script time at length 4,000, ghost vs none',
      means[2] / means[1],
      2,
      `${formatSceneComparison(means, 2)}; medians ${formatSceneComparison(medians, 2)}`,
    ),
  ];
}

export async function* measureStressScenes() {
  await buildBenchmarkPages();
  for (const pixelRatio of PIXEL_RATIOS)
    yield* await runWithInstrumentedPage(
      'stress-scenes.html',
      (page) => measureFrameRates(page, pixelRatio),
      {
        directory: OUTPUT_DIRECTORY,
        pixelRatio,
      },
    );
  yield* await runWithInstrumentedPage('stress-scenes.html', measureScriptTimeScaling, {
    directory: OUTPUT_DIRECTORY,
  });
}
