import { ARENAS } from 'garden-snake';
import { expectValidLayoutAndAccessibility } from './support/screen-audit.ts';
import {
  advanceTime,
  expect,
  expectScreen,
  locateButton,
  getSnapshot,
  getStorageEntries,
  openGamePage,
  PHONE,
  pressDirectionKeys,
  reloadGamePage,
  runFrame,
  runUntilNextMove,
  test,
} from './support/game-helpers.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const locateSeat = (page, name) => page.getByRole('group', { name, exact: true });
const locateResultCard = (page) => page.getByLabel('Result');
const locateAnnouncer = (page) => page.locator('.announcer');
const getSnakeHeadings = async (page) =>
  (await getSnapshot(page)).snakes.map(({ direction }) => direction);

async function openLobby(page) {
  await openGamePage(page);
  await locateButton(page, 'Versus').click();
  await expect(locateButton(page, 'Start')).toBeFocused();
}

async function startMatchFromLobby(page) {
  await locateButton(page, 'Start').click();
  await expect(page.locator('.countdown-number')).toBeVisible();
}

async function advancePastCountdown(page) {
  await expect(page.locator('.countdown-number')).toBeVisible();
  while ((await getSnapshot(page)).screen !== 'playing') await advanceTime(page, 96);
}

/** Steers player 0 into the top or bottom edge, whichever is nearer to the snake's head. */
async function loseRound(page) {
  await advancePastCountdown(page);
  const { snake, height } = await getSnapshot(page);
  await pressDirectionKeys(page, snake[0].y < height / 2 ? 'up' : 'down');
  while ((await getSnapshot(page)).screen === 'playing') await runUntilNextMove(page);
}

/**
 * Presses Enter until the countdown starts. The result screen briefly ignores keys, so that a key
 * pressed just after the round ends does not start the next round.
 */
async function pressEnterUntilCountdown(page) {
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(page.locator('.countdown-number')).toBeVisible({ timeout: 300 });
  }).toPass();
}

test('a match starts in two clicks, ends at three wins, is recorded, and Enter starts a rematch', async ({
  page,
}) => {
  await openLobby(page);
  await startMatchFromLobby(page);
  await expect(page.locator('.player-label')).toHaveText(['You', 'Easy']);
  await expect(locateAnnouncer(page)).toContainText(
    'Round 1. Blue: You, heading right. Orange: Easy',
  );
  const startCells = (await getSnapshot(page)).snakes.map(({ cells }) => cells);

  await loseRound(page);
  await expect(locateResultCard(page)).toContainText('Orange wins round 1');
  await expect(locateResultCard(page)).toContainText('You hit the hedge.');
  await expect(locateAnnouncer(page)).toContainText('You hit the hedge. Wins: you 0, Orange 1.');
  await pressEnterUntilCountdown(page);
  expect((await getSnapshot(page)).snakes.map(({ cells }) => cells)).toEqual(
    startCells.toReversed(),
  );
  await loseRound(page);
  await reloadGamePage(page);
  await expect(locateResultCard(page)).toContainText('Orange wins round 2You hit the hedge.');
  await pressEnterUntilCountdown(page);
  await loseRound(page);
  await expect(locateResultCard(page)).toContainText('Orange wins the match!');
  await locateButton(page, 'Scores').click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([
    'Against the computer',
  ]);
  await locateButton(page, 'Close').click();
  await expect(locateButton(page, 'Rematch')).toBeVisible();
  await pressEnterUntilCountdown(page);
  await expect(page.locator('.countdown-number')).toContainText('Round 1');

  await page.goBack();
  await expect(locateSeat(page, 'Orange')).toContainText('You: 0 won, 1 lost');
  expect(await getStorageEntries(page, '2:table:')).toEqual([]);
});

test('players join by key or gamepad, and each steers their own snake', async ({ page }) => {
  await page.addInitScript('window.pad = null; navigator.getGamepads = () => [pad]');
  async function tapGamepadButton(index) {
    for (const pressedIndex of [index, -1]) {
      await page.evaluate(
        `pad = { mapping: 'standard', axes: [], buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: i === ${pressedIndex} })) }`,
      );
      await page.evaluate(`dispatchEvent(new Event('gamepadconnected'))`);
      await runFrame(page, 0);
    }
  }
  await openLobby(page);
  for (const key of ['KeyA', 'KeyW', 'KeyK']) await page.keyboard.press(key);
  await tapGamepadButton(0);
  await expect(locateSeat(page, 'Violet')).toContainText('Gamepad 1');
  await locateButton(page, ARENAS[0].name).click();
  await startMatchFromLobby(page);
  await expect(page.locator('.player-label')).toHaveText(['Arrows', 'WASD', 'IJKL', 'Gamepad 1']);
  await advancePastCountdown(page);
  for (const key of ['ArrowRight', 'KeyD', 'KeyJ']) await page.keyboard.press(key);
  await tapGamepadButton(15);
  await runUntilNextMove(page);
  expect(await getSnakeHeadings(page)).toEqual(['right', 'right', 'left', 'right']);
});

test('a second player joins and steers with a key rebound in Settings', async ({ page }) => {
  await openGamePage(page);
  await locateButton(page, 'Settings').press('Enter');
  await page.getByText('Keys for Versus').click();
  await page.getByRole('button', { name: /2.*key 1: W$/ }).click();
  await page.keyboard.press('KeyT');
  await locateButton(page, 'Close').click();
  await locateButton(page, 'Versus').click();
  await expect(locateButton(page, 'Start')).toBeFocused();
  await page.keyboard.press('KeyT');
  await startMatchFromLobby(page);
  await expect(page.locator('.player-label')).toHaveText(['Arrows', 'TASD']);
  await advancePastCountdown(page);
  await page.keyboard.press('KeyT');
  await runUntilNextMove(page);
  expect(await getSnakeHeadings(page)).toEqual(['right', 'up']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('simultaneous swipes in each half of the screen steer separate snakes', async ({
    page,
    context,
  }) => {
    await openGamePage(page);
    await locateButton(page, 'Versus').tap();
    await locateSeat(page, 'Orange').getByRole('button', { name: 'Person' }).tap();
    await locateButton(page, 'Start').tap();
    await expect(page.locator('.swipe-areas > div')).toHaveText([
      'Blue swipes here',
      'Orange swipes here',
    ]);
    await advancePastCountdown(page);
    const cdp = await context.newCDPSession(page);
    const sendTouchEvent = (type, ...ys) =>
      cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: ys.map((y, id) => ({ id, x: 180, y })),
      });
    await sendTouchEvent('touchStart', 550, 250);
    await sendTouchEvent('touchMove', 610, 190);
    await sendTouchEvent('touchEnd');
    await runUntilNextMove(page);
    expect(await getSnakeHeadings(page)).toEqual(['down', 'up']);
  });
});

test('a match with wrap, obstacles and twists pauses, and survives a reload', async ({ page }) => {
  await openLobby(page);
  await locateSeat(page, 'Orange').getByRole('button', { name: 'Hard' }).click();
  for (const name of ['Wrap', 'Obstacles'])
    await page.getByRole('dialog').getByRole('switch', { name }).click();
  await page.getByText('Twists', { exact: true }).click();
  await expect(locateButton(page, 'Peaceful')).toBeDisabled();
  for (const name of ['Burrows', 'Keys']) await locateButton(page, name).click();
  await startMatchFromLobby(page);
  await advancePastCountdown(page);
  await runUntilNextMove(page);
  await page.keyboard.press('Space');
  await expectScreen(page, 'paused');
  const { snakes, items, portals, obstacles } = await getSnapshot(page);
  expect([portals.length, obstacles.length > 0]).toEqual([2, true]);
  await reloadGamePage(page);
  expect(await getSnapshot(page)).toMatchObject({ screen: 'paused', snakes, items });
  await expect(page.locator('.standings')).toContainText('Hard');
});

test('a round has a slow-motion replay, and can be shared as a link', async ({ page, context }) => {
  await openLobby(page);
  await startMatchFromLobby(page);
  await loseRound(page);
  const { snakes } = await getSnapshot(page);
  await locateButton(page, 'Slow-mo').click();
  await expectScreen(page, 'replay');
  await page.keyboard.press('Escape');
  await locateButton(page, 'Share').click();
  await expect(page.getByLabel('Link')).toHaveValue(/#run=/);
  const recipientTab = await openGamePage(
    await context.newPage(),
    await page.getByLabel('Link').inputValue(),
  );
  await expect.poll(() => getSnapshot(recipientTab)).toMatchObject({ snakes, winner: 1 });
  await locateButton(recipientTab, 'Watch').click();
  await recipientTab.getByRole('slider', { name: 'Move' }).press('End');
  await expect(locateResultCard(recipientTab)).toHaveText('Orange winsBlue hit the hedge.');
});

test('at the Step pace, the rival moves once per key press and its position is announced', async ({
  page,
}) => {
  await openLobby(page);
  await locateButton(page, 'Step').click();
  await locateButton(page, 'Start').click();
  await expect(page.locator('.player-label')).toHaveText(['You', 'Easy']);
  await advanceTime(page, 6000);
  expect((await getSnapshot(page)).moves).toBe(0);
  await pressDirectionKeys(page, 'down');
  await advanceTime(page, 1000);
  expect((await getSnapshot(page)).moves).toBe(1);
  await expect(locateAnnouncer(page)).toContainText(/Orange \d+ right, \d+ down, heading/);
});

test('the first countdown describes a twist that the player has not seen', async ({ page }) => {
  await openLobby(page);
  await locateButton(page, 'Warren').click();
  await startMatchFromLobby(page);
  await expect(page.getByLabel('New twists')).toContainText('Burrows');
  await advancePastCountdown(page);
  await expect(page.getByLabel('New twists')).toHaveCount(0);
});

test('the HUD marks and announces the longest snake', async ({ page }) => {
  await openLobby(page);
  await locateSeat(page, 'Blue').getByRole('button', { name: 'Hard' }).click();
  await startMatchFromLobby(page);
  await advancePastCountdown(page);
  const leaders = page.locator('.standings [data-leader=true]');
  await expect(leaders).toHaveCount(0);
  const getSnakeLengths = async () =>
    (await getSnapshot(page)).snakes.map(({ cells }) => cells.length);
  while (new Set(await getSnakeLengths()).size === 1) await runUntilNextMove(page);
  const [blue, orange] = await getSnakeLengths();
  const name = blue > orange ? 'Blue' : 'Orange';
  await expect(leaders).toContainText(`${name}: ${Math.max(blue, orange)} long, longest`);
  await expect(locateAnnouncer(page)).toHaveText(`Longest: ${name}.`);
});

test('a four-snake match has no layout or axe violations at any audited size and theme', async ({
  page,
}) => {
  await openLobby(page);
  for (const key of ['KeyA', 'KeyK']) await page.keyboard.press(key);
  await locateButton(page, 'Add a snake').click();
  await expectValidLayoutAndAccessibility(page);
  await startMatchFromLobby(page);
  await expectValidLayoutAndAccessibility(page);
  // The audit's orientation change paused the match.
  await locateButton(page, 'Resume').click();
  while ((await getSnapshot(page)).screen !== 'over') await advanceTime(page, 1000);
  await expectValidLayoutAndAccessibility(page);
});
