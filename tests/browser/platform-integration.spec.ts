// The tap guard, history navigation, iframe embedding, the wake lock and the date rollover.
import { recordToLink } from 'garden-snake';
import { addOverlappingButton, addPauseButtonOverEndRun } from './support/overlapping-button.ts';
import {
  advanceTime,
  performTouchDrag,
  eatApples,
  expect,
  expectScreen,
  locateButton,
  getSnapshot,
  openGamePage,
  performDoubleTap,
  PHONE,
  pressDirectionKeys,
  reloadGamePage,
  simulateGameUntil,
  test,
  waitForGame,
  getCenterWhenActionable,
} from './support/game-helpers.ts';

const createTwelveAppleRunLink = () =>
  recordToLink(simulateGameUntil('garden', {}, ({ apples }) => apples === 12, 'friend').record());

async function startRunWithPauseOverEndRun(page) {
  await openGamePage(page);
  await eatApples(page);
  return addPauseButtonOverEndRun(page);
}

test('the second click of a slow double click does not activate a control that the first revealed', async ({
  page,
}) => {
  const [x, y] = await startRunWithPauseOverEndRun(page);
  await page.mouse.click(x, y);
  await getCenterWhenActionable(locateButton(page, 'End run'));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expectScreen(page, 'paused');
  await page.mouse.click(x, y);
  await expectScreen(page, 'over');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the second tap of a double tap does not activate a revealed control, and a third tap does', async ({
    page,
  }) => {
    await performDoubleTap(page, await startRunWithPauseOverEndRun(page));
    await expectScreen(page, 'paused');
    await locateButton(page, 'End run').tap();
    await expectScreen(page, 'over');
  });

  test('a double tap has the effect of a single tap on every main button', async ({ page }) => {
    await openGamePage(page, await createTwelveAppleRunLink());
    for (const [name, screen] of [
      ['Beat 12', 'ready'],
      ['Settings', 'settings'],
      ['Close', 'ready'],
      ['Play', 'playing'],
      ['Pause', 'paused'],
      ['End run', 'over'],
      ['Play again', 'ready'],
    ]) {
      await performDoubleTap(page, await getCenterWhenActionable(locateButton(page, name)));
      await expectScreen(page, screen);
    }
    await expect(page.getByRole('region', { name: 'This run' })).toContainText('Beat 12');
  });

  test('a touch that starts before the run ends activates nothing on release', async ({
    page,
    context,
  }) => {
    async function crashAndGetPlayAgainPoint() {
      await advanceTime(page, 2000);
      await expectScreen(page, 'over');
      return getCenterWhenActionable(locateButton(page, 'Play again'));
    }
    await openGamePage(page);
    await pressDirectionKeys(page, 'up');
    const [x, y] = await crashAndGetPlayAgainPoint();
    await page.keyboard.press('Enter');
    await pressDirectionKeys(page, 'up');
    const cdp = await context.newCDPSession(page);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await advanceTime(page, 2000);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await getCenterWhenActionable(locateButton(page, 'Play again'));
    await expectScreen(page, 'over');
    await page.touchscreen.tap(x, y);
    await performTouchDrag(page, [
      [180, 600],
      [180, 560],
    ]);
    await expectScreen(page, 'playing');
  });

  test("a double tap on a dialog's backdrop closes it and does not activate the control underneath", async ({
    page,
  }) => {
    await openGamePage(page);
    await eatApples(page);
    await page.keyboard.press('Space');
    await addOverlappingButton(page, [30, 10], 'KeyR');
    await locateButton(page, 'Scores').tap();
    await getCenterWhenActionable(locateButton(page, 'Close'));
    await performDoubleTap(page, [30, 10]);
    await expectScreen(page, 'paused');
  });
});

test('the URL matches the game state across a link, a race, Back, Forward and reloads', async ({
  page,
}) => {
  const link = await createTwelveAppleRunLink();
  await openGamePage(page, '?mode=kata');
  await eatApples(page);
  const { snake } = await getSnapshot(page);
  await page.evaluate((hash) => (location.hash = hash), link);
  await locateButton(page, 'Beat 12').click();
  await expect(page).toHaveURL(/\/\?seed=friend#run=/);

  async function expectStateAcrossReload(urlPattern, expectedSnapshot) {
    await expect(page).toHaveURL(urlPattern);
    await expect.poll(() => getSnapshot(page)).toMatchObject(expectedSnapshot);
    await reloadGamePage(page);
    await expect(page).toHaveURL(urlPattern);
    expect(await getSnapshot(page)).toMatchObject(expectedSnapshot);
  }
  await page.goBack();
  await expectStateAcrossReload(/\/\?mode=kata$/, { screen: 'paused', snake });
  await page.goForward();
  await expectStateAcrossReload(/\/\?seed=friend#run=/, { screen: 'ready', width: 13 });
  await expect(page.getByRole('region', { name: 'This run' })).toContainText('Beat 12');
});

test('Back navigates from a garden to the Trail map, then to the ready screen', async ({
  page,
}) => {
  await openGamePage(page);
  await locateButton(page, 'Trail').click();
  await page.locator('[data-arrow-navigation] button').first().click();
  await expect(page).toHaveURL(/\?garden=trail-/);
  await page.goBack();
  await expectScreen(page, 'trail');
  await page.goBack();
  await expectScreen(page, 'ready');
  await expect(page).toHaveURL(/\/$/);
});

test('Back closes a sheet and preserves its selection, and a closed sheet leaves no history entry', async ({
  page,
}) => {
  await openGamePage(page, '?mode=kata');
  await openGamePage(page);
  await locateButton(page, 'Customise').click();
  await locateButton(page, 'Retro').click();
  await expect(page).toHaveURL(/mode=nokia/);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/mode=nokia/);

  await locateButton(page, 'Settings').click();
  await locateButton(page, 'Close').click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/mode=kata/);
});

test('Back from a sheet over the editor closes only that sheet', async ({ page }) => {
  await openGamePage(page);
  await locateButton(page, 'Trail').click();
  await locateButton(page, 'Make a garden').click();
  await locateButton(page, 'Open').click();
  await expect(page.locator('dialog[open]')).toHaveCount(2);
  await page.goBack();
  await expect(page.locator('dialog[open]')).toHaveAttribute('aria-label', 'Editor');
  await page.goBack();
  await expectScreen(page, 'ready');
});

test('in an iframe, the game takes focus only after a click and adds no history entries', async ({
  page,
}) => {
  const body = `<link rel="icon" href="icon.svg"><input autofocus><iframe src="./" width="800" height="500"></iframe>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('host.html');
  await page.locator('input').focus();
  const gameFrame = await waitForGame(page.frames()[1]);
  await page.keyboard.press('KeyW');
  await expect(page.locator('input')).toHaveValue('w');
  const historyLength = await page.evaluate('history.length');
  await locateButton(gameFrame, 'Daily').click();
  await locateButton(gameFrame, 'Close').click();
  await page.keyboard.press('KeyW');
  await expectScreen(gameFrame, 'playing');
  expect(await page.evaluate('history.length')).toBe(historyLength);
});

test('a wake lock is held only while a replay is playing', async ({ page }) => {
  await page.addInitScript(
    `window.wakeLockCount = 0; navigator.wakeLock.request = async () => (wakeLockCount++, { release: () => wakeLockCount-- })`,
  );
  const expectWakeLockCount = (count) =>
    expect.poll(() => page.evaluate('wakeLockCount')).toBe(count);
  await openGamePage(page, await createTwelveAppleRunLink());
  await expectWakeLockCount(0);
  await locateButton(page, 'Watch').click();
  await expectWakeLockCount(1);
  await page.keyboard.press('Space');
  await expectWakeLockCount(0);
});

test('an open daily offers the next one at midnight UTC', async ({ page }) => {
  await page.clock.install({ time: '2027-01-04T23:50:00Z' });
  await openGamePage(page, '?garden=daily-2027-01-04');
  await expect(locateButton(page, 'Leave')).toBeVisible();
  await expect(locateButton(page, "Today's")).toBeHidden();
  await page.clock.fastForward('11:00');
  await locateButton(page, "Today's").click();
  await expect(page).toHaveURL(/garden=daily-2027-01-05$/);
});
