import { findLayoutViolations } from './support/layout-violations.ts';
import {
  expect,
  locateButton,
  getSnapshot,
  openGamePage,
  preloadSavedRun,
  preloadSettings,
  pressDirectionKeys,
  runFrame,
  simulateGameUntil,
  test,
} from './support/game-helpers.ts';
import { removeInjectedErrors, crashSnakeIntoWall, SCREEN_FLOWS } from './support/screen-flows.ts';

const VIEWPORT_SIZES = [
  '320×568',
  '568×320',
  '375×667',
  '390×664',
  '844×390',
  '800×600',
  '1440×900',
];
const SOLO_CARD_SCREENS = ['paused', 'over', 'race lost', 'garden won'];
/**
 * Within one flow, these screens belong to one game, so the board's bounding box must not change.
 */
const FIXED_BOARD_SCREENS = [
  ...SOLO_CARD_SCREENS,
  'ready',
  'playing',
  'race',
  'garden',
  'countdown',
  'round',
  'round over',
];

// Disable animations, so that cards are measured at their final position.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function resizeViewport(page, viewport) {
  const wasRunning = /playing|countdown/.test((await getSnapshot(page)).screen);
  await page.setViewportSize(viewport);
  // Wait for the `ResizeObserver` callbacks, which run in a native frame. `runFrame` then redraws.
  await page.evaluate(
    'new Promise((resolve) => new ResizeObserver(resolve).observe(document.body))',
  );
  // A change between portrait and landscape pauses the game; Space resumes play.
  if (wasRunning && (await getSnapshot(page)).screen === 'paused')
    await page.keyboard.press('Space');
  await runFrame(page, 0);
}

async function runAtEachViewport(page, onViewport) {
  const originalViewport = page.viewportSize();
  for (const size of VIEWPORT_SIZES) {
    const [width, height] = size.split('×').map(Number);
    await resizeViewport(page, { width, height });
    await onViewport(size);
  }
  await resizeViewport(page, originalViewport);
}

const getBoardBox = (page) => page.locator('.board canvas').boundingBox();

async function isHeadCoveredByCard(page) {
  const { snake, height } = await getSnapshot(page);
  const board = await getBoardBox(page);
  const card =
    (await page.locator('.result-card').boundingBox()) ??
    (await page.locator('.result-summary').boundingBox());
  const cellSizePx = await page
    .locator('.board')
    .evaluate((element) => parseFloat(element.style.getPropertyValue('--board-cell')));
  const headY = board.y + board.height / 2 + (snake[0].y + 0.5 - height / 2) * cellSizePx;
  return headY + cellSizePx / 2 > card.y && headY - cellSizePx / 2 < card.y + card.height;
}

for (const pad of [false, true]) {
  for (const [flowName, runFlow] of Object.entries(SCREEN_FLOWS)) {
    test(`"${flowName}" flow ${pad ? 'with' : 'without'} the pad: no layout violations at any viewport size`, async ({
      page,
      context,
      errors,
    }) => {
      await preloadSettings(context, { pad, detailedHud: pad, muted: !pad });
      const allViolations: string[] = [];
      const boardBoxesBySize = new Map();
      await runFlow(page, async (screen) => {
        // The `pad` setting does not affect dialogs, so check dialogs only when `pad` is false.
        if (pad && (await page.locator('dialog[open]').count()) > 0) return;
        await runAtEachViewport(page, async (size) => {
          const violations = await page.evaluate(findLayoutViolations);
          if (SOLO_CARD_SCREENS.includes(screen) && (await isHeadCoveredByCard(page))) {
            violations.push('the card covers the head');
          }
          if (FIXED_BOARD_SCREENS.includes(screen)) {
            const board = JSON.stringify(await getBoardBox(page));
            if (board !== (boardBoxesBySize.get(size) ?? board))
              violations.push('the board has moved');
            boardBoxesBySize.set(size, board);
          }
          allViolations.push(
            ...violations.map((violation) => `${screen} at ${size}: ${violation}`),
          );
        });
      });
      removeInjectedErrors(errors);
      expect(allViolations).toEqual([]);
    });
  }
}

test('the largest result card does not cover a head in the middle row', async ({
  page,
  context,
}) => {
  await preloadSettings(context, { pad: true });
  await preloadSavedRun(
    context,
    simulateGameUntil('garden', {}, ({ apples, snake }) => apples >= 100 && snake[0].y === 6),
  );
  await openGamePage(page);
  await locateButton(page, 'End run').click();
  await expect(page.locator('.split-times span')).toHaveCount(3);
  await runAtEachViewport(page, async (size) => {
    expect(await page.evaluate(findLayoutViolations), size).toEqual([]);
    expect(await isHeadCoveredByCard(page), size).toBe(false);
  });
});

for (const size of ['40x8', '6x30']) {
  test(`a ${size} board and its result card have no layout violations at any viewport size`, async ({
    page,
  }) => {
    await openGamePage(page, `?size=${size}`);
    await pressDirectionKeys(page, 'up');
    await crashSnakeIntoWall(page);
    await runAtEachViewport(page, async (viewportSize) =>
      expect(await page.evaluate(findLayoutViolations), viewportSize).toEqual([]),
    );
  });
}

test('findLayoutViolations reports covered, clipped, undersized and overflowing controls', async ({
  page,
}) => {
  await openGamePage(page);
  await page.evaluate(() => {
    const [play, daily, trail] = document.querySelectorAll<HTMLElement>('.main-menu button');
    play.style.translate = '100vw';
    daily.style.zIndex = '-1';
    trail.style.cssText = 'min-width: 0; width: 20px';
  });
  expect(await page.evaluate(findLayoutViolations)).toEqual(
    expect.arrayContaining([
      '"Play" is clipped',
      '"Daily" is covered',
      expect.stringMatching(/^"Trail" is \d+×/),
      'the text "Trail" overflows',
    ]),
  );
});
