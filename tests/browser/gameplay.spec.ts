import {
  advanceTime,
  captureBoardScreenshot,
  crashSnakeIntoSelf,
  eatApples,
  endRunWithApples,
  expect,
  expectScreen,
  findSeed,
  locateButton,
  getSnapshot,
  openGamePage,
  pressDirectionKeys,
  runFrame,
  runUntilNextMove,
  test,
} from './support/game-helpers.ts';
import { openDialog, openMoreOptions } from './support/screen-flows.ts';

const locateHudValue = (page, name) => page.locator(`[data-stat=${name}] .value`);

async function startAutopilotFromMenu(page) {
  await openMoreOptions(page);
  await locateButton(page, 'Watch the autopilot').click();
  await expectScreen(page, 'autopilot');
}

const BOARD_SIZES = { garden: 13, nokia: 20, kata: 10, shnaik: 30 };

for (const [mode, boardSize] of Object.entries(BOARD_SIZES)) {
  for (const toggle of ['', 'wrap', 'obstacles']) {
    test(`${mode} ${toggle}: eat, pause, crash and restart by keyboard`, async ({ page }) => {
      await openGamePage(page, `?mode=${mode}&seed=keys${toggle && `&${toggle}=1`}`);
      const initialSnapshot = await getSnapshot(page);
      expect(initialSnapshot).toMatchObject({ screen: 'ready', width: boardSize, moves: 0 });
      expect(initialSnapshot.obstacles.length > 0).toBe(toggle === 'obstacles');
      await eatApples(page, 5 - initialSnapshot.snake.length);
      await expect(locateHudValue(page, 'Score')).toHaveText(`${(await getSnapshot(page)).score}`);

      await page.keyboard.press(toggle ? 'Escape' : 'Space');
      const paused = await getSnapshot(page);
      await advanceTime(page, 1000);
      expect(await getSnapshot(page)).toEqual({ ...paused, screen: 'paused' });

      await crashSnakeIntoSelf(page);
      const { score } = await getSnapshot(page);
      await expect(page.getByRole('heading', { name: `New best! ${score}` })).toBeVisible();
      await expect(page.getByText(/^Bumped into .* · 0:\d\d$/)).toBeVisible();

      // Direction keys and Escape pressed after the crash must not restart the game.
      for (const key of ['ArrowUp', 'KeyA', 'Escape']) await page.keyboard.press(key);
      await expectScreen(page, 'over');
      await page.keyboard.press(toggle ? 'Enter' : 'Space');
      expect(await getSnapshot(page)).toEqual(initialSnapshot);
    });
  }
}

test.describe('with native animation frames', () => {
  test.use({ realTime: true });

  test('a run advances from the first key press until it hits the wall', async ({ page }) => {
    const seed = findSeed('garden', {}, ({ apple }) => apple.x === 6 && apple.y < 4);
    await openGamePage(page, `?seed=${seed}&pace=2`);
    await page.keyboard.press('KeyW');
    await expectScreen(page, 'over');
    expect(await getSnapshot(page)).toMatchObject({ cause: 'wall', moves: 7, apples: 1 });
  });

  test('blocking the main thread for two seconds pauses the game without advancing it', async ({
    page,
  }) => {
    await openGamePage(page, '?wrap=1');
    await pressDirectionKeys(page, 'right');
    await expect.poll(async () => (await getSnapshot(page)).moves).toBeGreaterThan(0);
    // Block immediately after a move: a frame that is already scheduled would still simulate the
    // time that elapsed before the block.
    const frozenSnapshot = await page.evaluate(`(async () => {
      const { moves } = snake.snapshot();
      while (snake.snapshot().moves === moves) await new Promise(requestAnimationFrame);
      for (const end = Date.now() + 2000; Date.now() < end; );
      return snake.snapshot();
    })()`);
    await expectScreen(page, 'paused');
    expect(await getSnapshot(page)).toEqual({ ...(frozenSnapshot as any), screen: 'paused' });
  });

  test('the autopilot loads lazily and wins the default garden, and the result is attributed to it', async ({
    page,
  }) => {
    const requestUrls: string[] = [];
    page.on('request', (request) => requestUrls.push(request.url()));
    await openGamePage(page);
    expect(requestUrls.join()).not.toContain('autopilot');
    await startAutopilotFromMenu(page);
    await locateButton(page, 'Max').click();
    await expect(
      page.getByRole('heading', { name: 'The autopilot filled the garden' }),
    ).toBeVisible();
    expect(await getSnapshot(page)).toMatchObject({
      screen: 'autopilot',
      status: 'won',
      apples: 166,
      apple: null,
    });
    expect(requestUrls.join()).toContain('autopilot');
  });

  test('at maximum speed on a 128×128 board, a key press takes over from the autopilot', async ({
    page,
  }) => {
    await openGamePage(page, '?size=128');
    await startAutopilotFromMenu(page);
    await locateButton(page, 'Max').click();
    await expect.poll(async () => (await getSnapshot(page)).apples).toBeGreaterThan(20);
    await pressDirectionKeys(page, 'up');
    await page.keyboard.press('Space');
    await expect(page.locator('.result-summary')).toContainText('Practice');
  });
});

test('shows a warning when an autopilot win is not guaranteed', async ({ page }) => {
  await openGamePage(page, '?mode=kata&size=9');
  await startAutopilotFromMenu(page);
  await expect(page.getByText('a win is not certain')).toBeVisible();
});

test("the autopilot's path can be hidden, and taking over starts a practice run that sets no high score", async ({
  page,
}) => {
  await openGamePage(page);
  await startAutopilotFromMenu(page);
  // The path is visible only if the apple is several cells from the head.
  const isAutopilotPathVisible = ({ apples, apple, snake }) =>
    apples > 0 && Math.abs(apple.x - snake[0].x) > 3;
  while (!isAutopilotPathVisible(await getSnapshot(page))) await advanceTime(page, 60);
  await locateButton(page, 'Pause').click();
  await advanceTime(page, 1000);
  const withPath = await captureBoardScreenshot(page);
  await page.getByRole('switch', { name: 'Path' }).click();
  await advanceTime(page, 100);
  expect((await captureBoardScreenshot(page)).equals(withPath)).toBe(false);

  const autopilotSnapshot = await getSnapshot(page);
  await locateButton(page, 'Take over').click();
  expect(await getSnapshot(page)).toEqual({ ...autopilotSnapshot, screen: 'ready' });
  await eatApples(page, autopilotSnapshot.apples + 1);
  await page.keyboard.press('Space');
  await locateButton(page, 'End run').click();
  await expect(page.getByText("Practice doesn't count towards your best").first()).toBeVisible();
  await locateButton(page, 'Leave').click();
  await endRunWithApples(page, 1);
  await expect(page.locator('.result-summary')).toContainText('Your first score here');
});

for (const [name, script] of Object.entries({
  'a hidden tab': `Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))`,
  'lost focus': `dispatchEvent(new Event('blur'))`,
})) {
  test(`${name} pauses the game, and the state is unchanged after ten seconds`, async ({
    page,
  }) => {
    await openGamePage(page);
    await eatApples(page);
    const before = await getSnapshot(page);
    await page.evaluate(script);
    // Assert before `runFrame`, because its 10,000 ms frame would also pause the game.
    expect((await getSnapshot(page)).screen).toBe('paused');
    await runFrame(page, 10_000);
    await advanceTime(page, 500);
    expect(await getSnapshot(page)).toEqual({ ...before, screen: 'paused' });
  });
}

test('rapid turns are queued, and key repeat events are ignored', async ({ page }) => {
  await openGamePage(page, '?seed=queue');
  await page.keyboard.down('ArrowUp');
  await runUntilNextMove(page);
  await page.evaluate(
    `dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight', repeat: true }))`,
  );
  await pressDirectionKeys(page, 'down', 'left', 'up', 'left', 'up', 'left', 'up', 'right');
  const headings: string[] = [];
  for (let i = 0; i < 4; i++)
    headings.push((await runUntilNextMove(page), (await getSnapshot(page)).direction));
  expect(headings).toEqual(['left', 'up', 'left', 'left']);
});

test('PER-002: no frame is requested and no infinite animation runs while ready, paused or over', async ({
  page,
}) => {
  const finishAnimationsAndCountPendingFrames = async () => {
    await advanceTime(page, 4000);
    // `finish()` throws for an infinite animation, which fails the test.
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    return page.evaluate('display.countPendingFrames()');
  };
  await openGamePage(page, '?mode=nokia&seed=idle');
  await expect.poll(finishAnimationsAndCountPendingFrames).toBe(0);
  await eatApples(page, 2);
  expect(await page.evaluate('display.countPendingFrames()')).toBe(1);
  await page.keyboard.press('Space');
  await expect.poll(finishAnimationsAndCountPendingFrames).toBe(0);
  await crashSnakeIntoSelf(page);
  await expect.poll(finishAnimationsAndCountPendingFrames).toBe(0);
});

test('options are written to the URL and survive a mode change, and the interrupted run is preserved', async ({
  page,
}) => {
  await openGamePage(page);
  await eatApples(page);
  await page.keyboard.press('Space');
  const pausedSnapshot = await getSnapshot(page);
  await locateButton(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Wrap' }).click();
  await page.getByRole('switch', { name: 'Obstacles' }).click();
  await openMoreOptions(page);
  await locateButton(page, 'Gentle').click();
  await locateButton(page, 'Burrows').click();
  await locateButton(page, 'Apples: more').click();
  await locateButton(page, 'Retro').click();
  await page.getByLabel('Width').fill('2');
  await expect(locateButton(page, 'Use size')).toBeDisabled();
  await page.getByLabel('Width').fill('24');
  await locateButton(page, 'Use size').click();
  await locateButton(page, 'Done').click();
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
    mode: 'nokia',
    size: '24x20',
    wrap: '1',
    obstacles: '1',
    pace: '0.5',
    apples: '2',
    twists: 'portals',
  });

  await openDialog(page, 'Scores');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect.poll(() => getSnapshot(page)).toEqual(pausedSnapshot);
});

test('an invalid URL parameter is reported as plain text, and its default is used', async ({
  page,
}) => {
  await openGamePage(page, `?mode=${encodeURIComponent('<img src=x>')}&wrap=1`);
  await expect(page.getByRole('alert')).toContainText('mode=<img src=x>');
  await expect(page.getByRole('switch', { name: 'Wrap' })).toBeChecked();
  expect(await getSnapshot(page)).toMatchObject({ screen: 'ready', width: 13 });
});

test('window.snake is read-only', async ({ page }) => {
  await openGamePage(page);
  const before = await getSnapshot(page);
  await page.evaluate('snake.snapshot().snake.pop(); snake.snapshot = null; window.snake = null');
  expect(await getSnapshot(page)).toEqual(before);
});
