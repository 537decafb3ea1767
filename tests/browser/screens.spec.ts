// The content of each screen and the transitions between screens.
import { TRAIL } from 'garden-snake';
import {
  advanceTime,
  performTouchDrag,
  eatApples,
  endRunWithApples,
  expect,
  expectScreen,
  findSeed,
  locateButton,
  getSnapshot,
  openGamePage,
  PHONE,
  preloadSettings,
  pressDirectionKeys,
  test,
} from './support/game-helpers.ts';
import {
  createSharedRunLink,
  openDialog,
  openMoreOptions,
  playGameToEnd,
  crashSnakeIntoWall,
} from './support/screen-flows.ts';

const locateVisibleButtons = (page) => page.locator('main button:visible');
const locateHeading = (page, name) => page.getByRole('heading', { name, exact: true });

test.describe('with JavaScript disabled', () => {
  test.use({ javaScriptEnabled: false });

  test('the page shows the board frame, the title and the noscript message', async ({ page }) => {
    await page.goto('./');
    await expect(locateHeading(page, 'Garden Snake').locator('svg')).toBeInViewport({ ratio: 1 });
    expect((await page.locator('.board').boundingBox())!.height).toBeGreaterThan(500);
    await expect(page.locator('noscript')).toBeVisible();
  });
});

test('the ready screen has ten buttons, and the playing screen has two', async ({
  page,
  context,
}) => {
  await preloadSettings(context, { muted: true });
  await openGamePage(page);
  await expect(locateVisibleButtons(page)).toHaveCount(10);
  await expect(page.locator('main')).not.toContainText(/seed|vacates|rank/i);
  await eatApples(page);
  await expect(locateVisibleButtons(page)).toHaveCount(2);
  await expect(page.locator('.hud-stat')).toHaveText(['Score 1']);
});

test('the hint is positioned away from the first apple', async ({ page }) => {
  for (const [row, side] of [
    [2, 'bottom'],
    [10, 'top'],
  ] as const) {
    await openGamePage(page, `?seed=${findSeed('garden', {}, ({ apple }) => apple.y === row)}`);
    await expect(page.locator('.board-overlay')).toHaveAttribute('data-position', side);
  }
});

test('the detailedHud setting shows length, speed, fill and time', async ({ page, context }) => {
  await preloadSettings(context, { detailedHud: true });
  await openGamePage(page);
  await eatApples(page, 5);
  await expect(page.locator('.detailed-hud dd')).toHaveText(['8', '2', '4%', /^0:\d\d$/]);
});

test('the result heading compares the score with the high score', async ({ page }) => {
  await openGamePage(page, '?seed=best');
  await endRunWithApples(page, 2);
  await page.keyboard.press('Enter');
  await eatApples(page, 3);
  await expect(page.locator('.hud [data-icon=crown]')).toBeVisible();
  await endRunWithApples(page, 4);
  await expect(page.locator('.result-summary')).toContainText('New best! 4Up from 2');
  await page.keyboard.press('Enter');
  await endRunWithApples(page, 3);
  await expect(locateHeading(page, '1 short of your best')).toBeVisible();
});

test('End run and a restart both offer Undo, until the next run starts', async ({ page }) => {
  await openGamePage(page);
  await endRunWithApples(page, 1);
  await locateButton(page, 'Undo').click();
  const paused = await getSnapshot(page);
  expect(paused).toMatchObject({ screen: 'paused', apples: 1 });
  await locateButton(page, 'Restart').click();
  await locateButton(page, 'Undo').click();
  expect(await getSnapshot(page)).toEqual(paused);
  await page.keyboard.press('KeyR');
  await pressDirectionKeys(page, 'up');
  await expect(locateButton(page, 'Undo')).toBeHidden();
});

test('selecting a twist disables incompatible twists', async ({ page }) => {
  await openGamePage(page);
  await openDialog(page, 'Customise');
  await expect(page.getByRole('group', { name: 'Twists' }).getByRole('button')).toHaveCount(8);
  await locateButton(page, 'Mirror').click();
  await expect(locateButton(page, 'Swap')).toBeDisabled();
  await locateButton(page, 'Mirror').click();
  await expect(locateButton(page, 'Swap')).toBeEnabled();
});

test("a twist's description is shown only on first use", async ({ page }) => {
  await openGamePage(page, '?twists=shrubs');
  await expect(page.getByLabel('New twists')).toContainText('Shrubs spring up as you eat.');
  await crashSnakeIntoWall(page);
  await openGamePage(page, '?twists=shrubs,beetle');
  await expect(page.getByLabel('New twists')).toHaveText(/^Beetle[^.]*\.$/);
});

test('entering a seed opens its challenge, and Leave exits it', async ({ page }) => {
  await openGamePage(page);
  await openMoreOptions(page);
  await page.getByLabel('Seed').fill(' <b>pond ');
  await page.keyboard.press('Enter');
  await expect(locateHeading(page, 'Seed “<b>pond”')).toBeVisible();
  await locateButton(page, 'Leave').click();
  await expect(page).not.toHaveURL(/seed/);
});

test('a won garden shows its stars, and Enter opens the next garden', async ({ page }) => {
  await openGamePage(page, `?garden=${TRAIL[0].seed}`);
  await playGameToEnd(page, TRAIL[0]);
  await expect(
    page.locator('.result-summary').getByRole('img', { name: '3 of 3 stars' }),
  ).toBeVisible();
  await expect(page.locator('[data-primary-action]')).toContainText('Next garden');
  await page.keyboard.press('Enter');
  await expect(locateHeading(page, TRAIL[1].name)).toBeVisible();
});

test('a shared run opens paused with a race as its main action, and the result names the winner', async ({
  page,
}) => {
  await openGamePage(page, await createSharedRunLink(12));
  await expect(page.locator('[data-primary-action]')).toContainText('Beat 12');
  const initialSnapshot = await getSnapshot(page);
  await advanceTime(page, 1000);
  expect(await getSnapshot(page)).toEqual(initialSnapshot);

  await locateButton(page, 'Watch').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(locateButton(page, 'Play from here')).toBeHidden();
  await locateButton(page, 'Beat 12').click();
  await endRunWithApples(page, 1);
  await expect(page.locator('.result-summary')).toContainText('The ghost winsYou 1, ghost 12');
});

test('taking over a shared run is labeled as practice before the first move', async ({ page }) => {
  await openGamePage(page, await createSharedRunLink(3));
  await locateButton(page, 'Watch').click();
  await locateButton(page, 'Replay tools').click();
  await locateButton(page, 'Play from here').click();
  await expect(locateHeading(page, 'Practice')).toBeVisible();
});

test('a replay pauses while its slider is pressed', async ({ page }) => {
  await openGamePage(page, await createSharedRunLink(12));
  await locateButton(page, 'Watch').click();
  await page.getByRole('slider').hover();
  await page.mouse.down();
  await advanceTime(page, 100);
  const { moves } = await getSnapshot(page);
  await advanceTime(page, 1000);
  expect((await getSnapshot(page)).moves).toBe(moves);
  await page.mouse.up();
  await advanceTime(page, 1000);
  expect((await getSnapshot(page)).moves).toBeGreaterThan(moves);
});

test('on a loopback origin, Share shows a warning and its primary action saves a file', async ({
  page,
}) => {
  await openGamePage(page);
  await endRunWithApples(page, 2);
  await openDialog(page, 'Share');
  await expect(page.getByText('Garden Snake, Garden 13×13: 2 apples')).toBeVisible();
  await expect(page.getByText('works only on this machine')).toBeVisible();
  const downloadPromise = page.waitForEvent('download');
  await page.locator('dialog .primary').click();
  expect((await downloadPromise).suggestedFilename()).toBe('garden-snake-garden-2.json');
});

test('on a non-loopback origin, Share passes the text and link to navigator.share', async ({
  page,
  context,
  errors,
}) => {
  // `context.route` serves `siteUrl` from the build, so no request reaches the network.
  const siteUrl = 'https://snake.test/';
  await context.route(`${siteUrl}**`, (route) =>
    route.fulfill({
      path: `dist/web/${route.request().url().slice(siteUrl.length) || 'index.html'}`,
    }),
  );
  await page.addInitScript('navigator.share = async (data) => { window.shared = data; }');
  await openGamePage(page, siteUrl);
  await endRunWithApples(page, 1);
  await openDialog(page, 'Share');
  await locateButton(page, 'Send').click();
  expect(await page.evaluate('shared')).toEqual({
    text: 'Garden Snake, Garden 13×13: 1 apple',
    url: expect.stringContaining(`${siteUrl}#run=`),
  });
  await expect(page.getByText('only on this machine')).toBeHidden();
  expect(errors.splice(0).filter((error) => !error.startsWith(siteUrl))).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('after a crash, one tap and a swipe below the board start a new run', async ({ page }) => {
    await openGamePage(page);
    await crashSnakeIntoWall(page);
    await locateButton(page, 'Play again').tap();
    await expectScreen(page, 'ready');
    // Start the swipe on a button, because buttons cover most of the area below the board.
    const { x, y } = (await locateButton(page, 'Trail').boundingBox())!;
    await performTouchDrag(page, [
      [x + 40, y + 50],
      [x + 40, y + 25],
      [x + 40, y + 5],
    ]);
    await expectScreen(page, 'playing');
  });

  test('the pad keeps its position when a run starts, and is hidden on the result screen', async ({
    page,
    context,
  }) => {
    await preloadSettings(context, { pad: true });
    await openGamePage(page);
    const pad = page.getByRole('group', { name: 'Direction pad' });
    const initialBox = await pad.boundingBox();
    await locateButton(page, 'Steer up').tap();
    await expectScreen(page, 'playing');
    expect(await pad.boundingBox()).toEqual(initialBox);
    await advanceTime(page, 2000);
    await expect(pad).toBeHidden();
    await expect(locateButton(page, 'Play again')).toBeInViewport({ ratio: 1 });
  });
});
