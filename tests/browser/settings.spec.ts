import {
  expect,
  expectScreen,
  locateButton,
  getSnapshot,
  openGamePage,
  PHONE,
  reloadGamePage,
  runUntilNextMove,
  test,
} from './support/game-helpers.ts';

const locateRebindPrompt = (page) => page.locator('.prompt:not(:empty)');

async function openKeyBindings(page) {
  await locateButton(page, 'Settings').click();
  await expect(page.getByText('Press any key')).toBeVisible();
  await page.keyboard.press('KeyX');
}

async function clickBindingAndPressKey(page, buttonName, key) {
  await locateButton(page, buttonName).click();
  await page.keyboard.press(key);
}

test('P-003: every setting persists across a reload', async ({ page }) => {
  const switches = [
    'Details while playing',
    'Sound',
    'Vibration',
    'On-screen pad',
    'Two-button steering',
  ];
  await openGamePage(page);
  await locateButton(page, 'Settings').click();
  for (const name of ['LCD', 'Reduced']) await locateButton(page, name).click();
  for (const name of switches) await page.getByRole('switch', { name }).click();
  await page.getByLabel('Volume').fill('0.2');
  await reloadGamePage(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'lcd');
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await locateButton(page, 'Settings').click();
  await expect(page.getByLabel('Volume')).toHaveValue('0.2');
  await expect(page.getByRole('dialog').getByRole('switch', { checked: true })).toHaveText([
    /^Details/,
    /^On-screen pad/,
    /^Two-button/,
  ]);
});

test('keys are rebound by event.code, conflicts are rejected, and Reset restores the defaults', async ({
  page,
}) => {
  await openGamePage(page);
  await openKeyBindings(page);
  await clickBindingAndPressKey(page, 'Up, key 2: W', 'KeyS');
  await expect(locateRebindPrompt(page)).toContainText('S is already used for “Down”.');
  await page.keyboard.press('ShiftLeft');
  await expect(locateRebindPrompt(page)).toContainText("Left Shift can't be used");
  await page.keyboard.press('KeyT');
  await expect(locateRebindPrompt(page)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'ready');

  await reloadGamePage(page);
  await page.keyboard.press('KeyW');
  await expectScreen(page, 'ready');
  // The physical T key, on a keyboard layout that maps it to "y".
  await page.evaluate(`dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyT', key: 'y' }))`);
  await runUntilNextMove(page);
  expect((await getSnapshot(page)).direction).toBe('up');
  await page.keyboard.press('Space');
  await locateButton(page, 'Settings').click();
  await expect(locateButton(page, 'Up, key 2: Y')).toBeVisible();
  await locateButton(page, 'Reset keys').click();
  await expect(locateButton(page, 'Up, key 2: W')).toBeVisible();
});

test('a secondary key can be removed, Escape can be rebound, and canceling clears a conflict message', async ({
  page,
}) => {
  await openGamePage(page);
  await openKeyBindings(page);
  await locateButton(page, 'Remove Esc from Pause').click();
  await expect(locateButton(page, 'Pause, key 2: none')).toBeFocused();
  await clickBindingAndPressKey(page, 'Pause, key 2: none', 'Escape');
  await expect(locateButton(page, 'Pause, key 2: Esc')).toBeVisible();

  await clickBindingAndPressKey(page, 'Mute, key 1: M', 'KeyR');
  await expect(locateRebindPrompt(page)).toContainText('“Restart”');
  await page.keyboard.press('Escape');
  await expect(locateButton(page, 'Mute, key 1: M')).toBeVisible();
  await clickBindingAndPressKey(page, 'Mute, key 1: M', 'KeyR');
  await page.getByText('Keys for Versus').click();
  await expect(locateRebindPrompt(page)).toHaveCount(0);
  await clickBindingAndPressKey(page, 'Player 3 up, key 1: I', 'KeyU');
  await expect(locateButton(page, 'Player 3 up, key 1: U')).toBeVisible();
});

test('a key binding is preserved when an older tab changes or cancels another binding', async ({
  page,
  context,
}) => {
  const olderTab = await openGamePage(await context.newPage());
  await openKeyBindings(olderTab);
  await openGamePage(page);
  await openKeyBindings(page);
  await clickBindingAndPressKey(page, 'Up, key 2: W', 'KeyT');
  await clickBindingAndPressKey(olderTab, 'Left, key 2: A', 'Escape');
  await clickBindingAndPressKey(olderTab, 'Mute, key 1: M', 'KeyN');
  for (const tab of [page, olderTab]) {
    await expect(locateButton(tab, 'Up, key 2: T')).toBeVisible();
    await expect(locateButton(tab, 'Mute, key 1: N')).toBeVisible();
  }
});

test('key labels come from the keyboard layout map', async ({ page }) => {
  await page.addInitScript(
    `navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyA', 'q']])`,
  );
  await openGamePage(page);
  await openKeyBindings(page);
  await expect(locateButton(page, 'Up, key 2: Z')).toBeVisible();
  await expect(locateButton(page, 'Left, key 2: Q')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('key bindings are hidden until a key is pressed', async ({ page }) => {
    await openGamePage(page);
    await locateButton(page, 'Settings').tap();
    await expect(page.getByLabel('Volume')).toBeVisible();
    await expect(page.getByText(/keys/i).filter({ visible: true })).toHaveCount(0);
    await page.keyboard.press('KeyX');
    await expect(locateButton(page, 'Reset keys')).toBeVisible();
  });
});
