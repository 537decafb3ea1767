import { webGlLaunchOptions } from './support/chromium-launch-options.ts';
import {
  advanceTime,
  eatApples,
  expect,
  expectScreen,
  findSeed,
  getSnapshot,
  openGamePage,
  preloadSavedRun,
  preloadSettings,
  pressDirectionKeys,
  runFrame,
  runUntilNextMove,
  simulateGameUntil,
  test,
} from './support/game-helpers.ts';
import { mockGpuRenderer } from './support/gpu-mock.ts';

test.use({ launchOptions: webGlLaunchOptions, viewport: { width: 640, height: 560 } });

const listCells = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

/** Waits for a Pixi backend to replace `'plain'`, and returns `'canvas'` or `'webgl'`. */
async function waitForPixiBackend(page) {
  const runFrameAndGetBackendKind = async () => (
    await runFrame(page, 0),
    page.locator('.board canvas').getAttribute('data-renderer')
  );
  await expect.poll(runFrameAndGetBackendKind, { timeout: 20_000 }).not.toBe('plain');
  return runFrameAndGetBackendKind();
}

const openGameWithPixi = async (page, url = '') =>
  waitForPixiBackend(await openGamePage(page, url));

/**
 * Reads the board canvas's pixels, excluding DOM overlays. `getPixelColor` takes cell coordinates,
 * with integers at cell centers, and returns `[red, green, blue]`.
 */
async function readCanvasPixels(page) {
  const { text, width, cellSizePx, marginPx } = await page
    .locator('.board canvas')
    .evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      const getBoardPropertyPx = (name) =>
        Math.round(
          parseFloat(getComputedStyle(canvas).getPropertyValue(`--board-${name}`)) *
            devicePixelRatio,
        );
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      const text = new TextDecoder('utf-16le').decode(new Uint16Array(data));
      return {
        text,
        width: canvas.width,
        cellSizePx: getBoardPropertyPx('cell'),
        marginPx: getBoardPropertyPx('margin'),
      };
    });
  const bytes = Buffer.from(text, 'latin1');
  const getPixelColor = (x, y) => {
    const [column, row] = [x, y].map((coordinate) =>
      Math.floor(marginPx + (coordinate + 0.5) * cellSizePx),
    );
    return [...bytes.subarray(4 * (row * width + column)).subarray(0, 3)];
  };
  return { bytes, cellSizePx, getPixelColor };
}

/**
 * Counts the color channels in which `a` and `b` differ by more than `tolerance`. `a` and `b` are
 * results of `readCanvasPixels`; the default `tolerance` allows for rounding errors.
 */
const countDifferingChannels = (a, b, tolerance = 2) =>
  a.bytes.filter((value, i) => Math.abs(value - b.bytes[i]) > tolerance).length;

/** In the day theme, only the snake is blue. */
const isBlueColor = ([red, , blue]) => blue > red + 60;

/** Returns the results of `readValue` on a 16×16 grid of points inside the cell (`x`, `y`). */
const sampleCell = ({ x, y }, readValue) =>
  listCells({ width: 16, height: 16 }).map((sample) =>
    readValue(x + (sample.x - 7.5) / 17, y + (sample.y - 7.5) / 17),
  );

const computeMatchingSampleFraction = (cell, { getPixelColor }, predicate) =>
  sampleCell(cell, getPixelColor).filter(predicate).length / 256;

const simulateGameToLength = (length, options = {}) =>
  simulateGameUntil(
    'garden',
    { obstacles: true, ...options },
    ({ snake }) => snake.length >= length,
  );

/** Page scripts that lose and restore the context, by backend kind. `lose` clears the canvas. */
const CONTEXT_LOSS_SCRIPTS = {
  canvas: {
    lose: `canvas.getContext('2d').reset(); canvas.dispatchEvent(new Event('contextlost'))`,
    restore: `canvas.dispatchEvent(new Event('contextrestored'))`,
  },
  webgl: {
    lose: `(window.loseContextExtension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()`,
    restore: 'loseContextExtension.restoreContext()',
  },
};

/** Loses the context, runs `whileLost`, then restores the context, which forces a full redraw. */
async function loseAndRestoreContext(page, kind, whileLost = async () => {}) {
  const notice = page.getByText('took the picture away').first();
  await page.evaluate(
    `window.canvas = document.querySelector('.board canvas'); ${CONTEXT_LOSS_SCRIPTS[kind].lose}`,
  );
  await expect(notice).toBeVisible();
  await whileLost();
  await page.evaluate(CONTEXT_LOSS_SCRIPTS[kind].restore);
  await expect(notice).toBeHidden();
  await advanceTime(page, 100);
}

for (const kind of ['canvas', 'webgl']) {
  test.describe(`${kind} backend`, () => {
    test.beforeEach(({ page }) => mockGpuRenderer(page, kind === 'webgl'));

    test('is the only backend fetched, and draws a spot on each of 40 segments and eyes on the head', async ({
      page,
      context,
    }) => {
      const chunks: string[] = [];
      page.on('request', (request) =>
        chunks.push(...(/\/(canvas|webgl)-/.exec(request.url())?.slice(1) ?? [])),
      );
      await preloadSavedRun(context, simulateGameToLength(40));
      expect([await openGameWithPixi(page), chunks]).toEqual([kind, [kind]]);

      const snapshot = await getSnapshot(page);
      const pixels = await readCanvasPixels(page);
      const blueCells = listCells(snapshot).filter(
        (cell) => computeMatchingSampleFraction(cell, pixels, isBlueColor) > 0.08,
      );
      expect(blueCells).toEqual(snapshot.snake.toSorted((a, b) => a.y - b.y || a.x - b.x));
      const isSpotColor = ([red, green, blue]) => red > 240 && green > 230 && blue < 215;
      const isWhiteColor = (color) => Math.min(...color) > 240;
      expect(
        snapshot.snake
          .slice(1)
          .filter((cell) => computeMatchingSampleFraction(cell, pixels, isSpotColor) === 0),
      ).toEqual([]);
      expect(
        snapshot.snake.filter(
          (cell) => computeMatchingSampleFraction(cell, pixels, isWhiteColor) > 0.03,
        ),
      ).toEqual([snapshot.snake[0]]);
    });

    test('incremental redraws produce the same pixels as a full redraw', async ({
      page,
      context,
    }) => {
      await preloadSettings(context, { theme: 'night' });
      await preloadSavedRun(
        context,
        simulateGameToLength(9, { wrap: true, obstacles: false, twists: ['winged', 'beetle'] }),
      );
      await openGameWithPixi(page);
      await eatApples(page, 9);
      await page.keyboard.press('Space');
      await advanceTime(page, 1500);
      const incrementalPixels = await readCanvasPixels(page);
      await loseAndRestoreContext(page, kind);
      expect(countDifferingChannels(await readCanvasPixels(page), incrementalPixels)).toBe(0);
    });

    test('EH-003: context loss pauses with a notice, and restoration redraws the same pixels', async ({
      page,
      context,
    }) => {
      await preloadSavedRun(context, simulateGameToLength(70));
      await openGameWithPixi(page);
      const before = await readCanvasPixels(page);
      await page.keyboard.press('Space');
      await expectScreen(page, 'playing');
      await loseAndRestoreContext(page, kind, async () => {
        await pressDirectionKeys(page, 'up', 'left');
        await advanceTime(page, 500);
        await expectScreen(page, 'paused');
      });
      expect(countDifferingChannels(await readCanvasPixels(page), before)).toBe(0);
    });

    test('draws the same image as the plain backend that it replaces', async ({
      page,
      context,
    }) => {
      const { promise: released, resolve: release } = Promise.withResolvers<void>();
      await page.route(`**/${kind}-*.js`, async (route) => (await released, route.continue()));
      await preloadSavedRun(context, simulateGameToLength(20, { wrap: true }));
      await openGamePage(page);
      await expect(page.locator('.board canvas')).toHaveAttribute('data-renderer', 'plain');
      await page.evaluate('document.fonts.ready.then(() => display.runFrame(0))');
      const fallbackPixels = await readCanvasPixels(page);
      release();
      await waitForPixiBackend(page);
      // The two backends antialias edges slightly differently.
      expect(
        countDifferingChannels(await readCanvasPixels(page), fallbackPixels, 24) /
          fallbackPixels.bytes.length,
      ).toBeLessThan(0.002);
    });
  });
}

test('the plain backend keeps rendering if the Pixi chunk fails to load', async ({
  page,
  errors,
}) => {
  await page.route('**/canvas-*.js', (route) => route.abort());
  const requestFailure = page.waitForEvent('requestfailed');
  await openGamePage(page, '?seed=plain');
  await requestFailure;
  await eatApples(page, 2);
  await page.keyboard.press('Space');
  await advanceTime(page, 1000);
  expect(
    computeMatchingSampleFraction(
      (await getSnapshot(page)).snake[1],
      await readCanvasPixels(page),
      isBlueColor,
    ),
  ).toBeGreaterThan(0.2);
  expect(errors.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
});

test('the head shows an accepted turn on the next frame, and does not show a rejected turn', async ({
  page,
}) => {
  await openGameWithPixi(page, `?seed=${findSeed('garden', {}, ({ apple }) => apple.x < 2)}`);
  await pressDirectionKeys(page, 'right');
  await runUntilNextMove(page);
  const capturePixelsAfterKeys = async (...keys) => {
    await pressDirectionKeys(page, ...keys);
    await runFrame(page, 0);
    return readCanvasPixels(page);
  };
  const baselinePixels = await capturePixelsAfterKeys();
  expect(countDifferingChannels(await capturePixelsAfterKeys('left'), baselinePixels)).toBe(0);
  expect(
    countDifferingChannels(await capturePixelsAfterKeys('up'), baselinePixels),
  ).toBeGreaterThan(100);
  expect((await getSnapshot(page)).moves).toBe(1);
});

test('with wrap, the head is drawn at both edges while it crosses', async ({ page }) => {
  await openGameWithPixi(
    page,
    `?wrap=1&seed=${findSeed('garden', { wrap: true }, ({ apple }) => apple.y < 2)}`,
  );
  await pressDirectionKeys(page, 'right');
  while ((await getSnapshot(page)).snake[0].x > 0) await runUntilNextMove(page);
  await runFrame(page, 20);
  const { getPixelColor } = await readCanvasPixels(page);
  expect([11.7, -0.45, 0.7].map((x) => isBlueColor(getPixelColor(x, 6)))).toEqual([
    true,
    true,
    false,
  ]);
});

for (const theme of ['lcd', 'day', 'night', 'contrast']) {
  test(`all entity kinds are distinguishable in grayscale (${theme})`, async ({
    page,
    context,
  }) => {
    await preloadSettings(context, { theme });
    const options = {
      width: 12,
      height: 12,
      obstacles: true,
      appleCount: 5,
      twists: ['portals', 'key'],
    };
    const hasBoostItem = ({ items }) => items.some(({ kind }) => kind === 'boost');
    const samplesByEntity: Record<string, number[]> = {};
    for (const twists of [['portals'], ['key']]) {
      const seed = findSeed('nokia', { ...options, twists }, hasBoostItem);
      await openGamePage(
        page,
        `?mode=nokia&size=12&obstacles=1&apples=5&twists=${twists[0]}&seed=${seed}`,
      );
      const { snake, items, obstacles, portals } = await getSnapshot(page);
      const { getPixelColor } = await readCanvasPixels(page);
      const cellsByEntity = {
        ...Object.fromEntries(items.map((item) => [item.locked ? 'locked' : item.kind, item])),
        ...Object.fromEntries(portals.map(([end]) => ['portal', end])),
        head: snake[0],
        body: snake[1],
        rock: obstacles[0],
        wall: { x: 9, y: -0.5 },
      };
      const getGrayLevel = (x, y) =>
        getPixelColor(x, y).reduce((sum, channel) => sum + channel) / 3;
      for (const [name, cell] of Object.entries<any>(cellsByEntity))
        samplesByEntity[name] = sampleCell(cell, getGrayLevel);
    }
    expect(Object.keys(samplesByEntity)).toHaveLength(9);
    for (const [name, samples] of Object.entries(samplesByEntity)) {
      for (const [otherName, otherSamples] of Object.entries(samplesByEntity)) {
        const differingFraction =
          samples.filter((value, i) => Math.abs(value - otherSamples[i]) > 40).length / 256;
        expect(differingFraction > 0.15, `${name} against ${otherName}: ${differingFraction}`).toBe(
          name !== otherName,
        );
      }
    }
  });
}

for (const deviceScaleFactor of [2, 3]) {
  test.describe(`at device scale factor ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 361, height: 640 } });

    test('the snake has sharp edges and no seams between segments', async ({ page, context }) => {
      const isSnakeLongAndHorizontal = ({ snake }) =>
        snake.length >= 7 && snake.every(({ y }) => y === snake[0].y);
      const game = simulateGameUntil('garden', {}, isSnakeLongAndHorizontal);
      await preloadSavedRun(context, game);
      await openGameWithPixi(page);
      const { snake } = game.snapshot();
      const [left, right] = [snake[1].x, snake.at(-2)!.x].sort((a, b) => a - b);
      const { getPixelColor, cellSizePx } = await readCanvasPixels(page);
      const lengthwiseColors = Array.from({ length: (right - left) * cellSizePx }, (_, i) =>
        getPixelColor(left + i / cellSizePx, snake[0].y - 0.2),
      );
      // Shading between segments keeps `blue` at least 50 above `green`; a seam exposes the green
      // ground, which does not.
      expect(lengthwiseColors.filter(([, green, blue]) => blue < green + 50)).toEqual([]);
      const edgeColors = Array.from({ length: Math.floor(0.13 * cellSizePx) }, (_, i) =>
        getPixelColor(snake[3].x, snake[0].y - 0.49 + i / cellSizePx).join(),
      );
      expect(new Set(edgeColors).size).toBeLessThanOrEqual(3);
    });
  });
}

test('from 320 px to 4K, the canvas fills its container unscaled and the game state is unchanged', async ({
  page,
}) => {
  await openGameWithPixi(page, '?mode=nokia&seed=size');
  await eatApples(page);
  await page.keyboard.press('Space');
  const before = await getSnapshot(page);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [768, 1024],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    const isCanvasFillingContainer = async () => {
      await runFrame(page, 0);
      return page.locator('.board canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { clientWidth, clientHeight } = canvas.parentElement!;
        const unusedPx = Math.min(clientWidth, clientHeight) - canvas.width;
        return canvas.clientWidth === canvas.width && unusedPx >= 0 && unusedPx <= 22;
      });
    };
    await expect.poll(isCanvasFillingContainer).toBe(true);
  }
  expect(await getSnapshot(page)).toEqual(before);
});

test('the theme follows prefers-color-scheme, and prefers-reduced-motion disables the crash animation', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openGameWithPixi(page, '?mode=kata&seed=still');
  expect(Math.max(...(await readCanvasPixels(page)).getPixelColor(5.4, 5))).toBeLessThan(128);
  for (const [reducedMotion, isStatic] of [
    ['no-preference', false],
    ['reduce', true],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    await expect(page.locator('html')).toHaveAttribute(
      'data-motion',
      isStatic ? 'reduced' : 'full',
    );
    await pressDirectionKeys(page, 'up');
    await runUntilNextMove(page);
    const initialPixels = await readCanvasPixels(page);
    await runFrame(page, 40);
    expect(countDifferingChannels(await readCanvasPixels(page), initialPixels) === 0).toBe(
      isStatic,
    );
    await page.keyboard.press('r');
  }
});
