// The Trail and the daily: their dialogs, winning a garden and sharing the result.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { createRecordedGame, dailyFor, readRecord, recordToLink, TRAIL } from 'garden-snake';
import {
  expect,
  locateButton,
  getSnapshot,
  openGamePage,
  PHONE,
  preloadSettings,
  pressDirectionKeys,
  reloadGamePage,
  runFrame,
  test,
} from './support/game-helpers.ts';
import { openDialog, playGameToEnd, crashSnakeIntoWall } from './support/screen-flows.ts';

const TODAY = '2027-01-04';
const NARROW_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const locateTrailButton = (page, index) => page.locator('.trail .trail-node').nth(index);
const locateRunInfo = (page) => page.getByLabel('This run');
const locateDailyStat = (page, label) =>
  page.locator('.daily-stats div', { hasText: label }).locator('dd');

/**
 * Makes `Date.now` return `time`, an ISO 8601 date-time in UTC without the `Z`, in every page of
 * `context`. Playwright's clock is unsuitable, because it also replaces `requestAnimationFrame`.
 */
async function mockDateNow(context, time) {
  const script = `Date.now = () => ${Date.parse(`${time}Z`)}`;
  await context.addInitScript(script);
  for (const page of context.pages()) await page.evaluate(`void (${script})`);
}

/**
 * Stores `wins` under `group`: `'gardens'`, or a year for dailies. Each win is
 * `[seed, stars, moves, flag]`, where `flag` is 1 for a daily won on its date and 0 otherwise.
 */
const preloadWins = (context, group, wins) =>
  context.addInitScript(
    ([key, json]) => (localStorage[key] ??= json),
    [`garden-snake:2:wins:${group}`, JSON.stringify(wins)],
  );
const preloadTrailWins = (context, winCount) =>
  preloadWins(
    context,
    'gardens',
    TRAIL.slice(0, winCount).map(({ seed }) => [seed, 2, 200, 0]),
  );

async function expectGardenOpen(page, { name }) {
  await expect(locateRunInfo(page)).toContainText(name);
  await expect(page.locator('dialog[open]')).toHaveCount(0);
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('Trail', () => {
  test('by keyboard, a win awards stars, unlocks two more gardens and advances to the next', async ({
    page,
  }) => {
    await openGamePage(page);
    await openDialog(page, 'Trail');
    await expect(locateTrailButton(page, 0)).toBeFocused();
    await expect(page.locator('.trail .trail-node:enabled')).toHaveCount(2);
    await page.keyboard.press('ArrowRight');
    await expect(locateTrailButton(page, 1)).toBeFocused();
    await page.keyboard.press('Enter');
    await expectGardenOpen(page, TRAIL[1]);
    await playGameToEnd(page, TRAIL[1]);
    await expect(page.getByLabel('Result').getByLabel('3 of 3 stars')).toBeVisible();
    await page.keyboard.press('Enter');
    await expectGardenOpen(page, TRAIL[2]);

    await reloadGamePage(page);
    await expectGardenOpen(page, TRAIL[2]);
    await openDialog(page, 'Trail');
    await expect(locateTrailButton(page, 1)).toHaveAccessibleName(
      `2. ${TRAIL[1].name}, 3 of 3 stars`,
    );
    await expect(locateTrailButton(page, 2)).toBeFocused();
    await expect(locateTrailButton(page, 3)).toBeEnabled();
    await expect(locateTrailButton(page, 4)).toHaveAccessibleName(`5. ${TRAIL[4].name}, locked`);
  });

  test('the D-pad moves focus according to the visual layout of the map', async ({
    page,
    context,
  }) => {
    await preloadTrailWins(context, 5);
    await page.addInitScript('navigator.getGamepads = () => [window.pad]');
    const tapGamepadButton = async (buttonIndex) => {
      for (const pressedIndex of [buttonIndex, -1]) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({
          pressed: index === pressedIndex,
        }));
        await page.evaluate((pad) => Object.assign(window, { pad }), { axes: [], buttons });
        await page.evaluate(`dispatchEvent(new Event('gamepadconnected'))`);
        await runFrame(page);
      }
    };
    const [A, UP, LEFT] = [0, 12, 14];
    await openGamePage(page);
    await openDialog(page, 'Trail');
    // The map has four gardens per row, and the second row is ordered right to left.
    await tapGamepadButton(LEFT);
    await expect(locateTrailButton(page, 6)).toBeFocused();
    await tapGamepadButton(UP);
    await expect(locateTrailButton(page, 1)).toBeFocused();
    await tapGamepadButton(A);
    await expectGardenOpen(page, TRAIL[1]);
  });

  test.describe('on a phone', () => {
    test.use(NARROW_PHONE);
    test('the map opens scrolled to the next garden, and a tap starts it', async ({
      page,
      context,
    }) => {
      await preloadTrailWins(context, 20);
      await openGamePage(page);
      await locateButton(page, 'Trail').tap();
      await expect(locateTrailButton(page, 20)).toBeInViewport({ ratio: 1 });
      await locateTrailButton(page, 20).tap();
      await expectGardenOpen(page, TRAIL[20]);
    });
  });
});

test.describe('daily', () => {
  test('a win is stored and shared, and can be raced from another time zone', async ({
    page,
    context,
    browser,
  }) => {
    const daily = dailyFor(TODAY);
    await mockDateNow(context, `${TODAY}T15:46:10`);
    await preloadWins(context, '2027', [['daily-2027-01-03', 1, 400, 1]]);
    await openGamePage(page);
    await openDialog(page, 'Daily');
    await expect(page.getByRole('heading', { name: daily.name })).toBeVisible();
    await expect(locateDailyStat(page, 'Next in')).toHaveText('8 h 14 min');
    await expect(locateDailyStat(page, 'Streak')).toHaveText('1 day');
    await page.keyboard.press('Enter');
    await expectGardenOpen(page, daily);
    await playGameToEnd(page, daily);
    const { moves } = await getSnapshot(page);

    await openDialog(page, 'Share');
    await expect(page.getByText(`Garden Snake daily, 4 Jan: ★★★ in ${moves} moves`)).toBeVisible();
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#run=/);
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    await openGamePage(page);
    await openDialog(page, 'Daily');
    await expect(locateDailyStat(page, 'Your best')).toHaveText(`${moves} moves`);
    await expect(locateDailyStat(page, 'Streak')).toHaveText('2 days');
    await expect(page.getByLabel('Star targets')).toContainText(`${Math.floor(moves * 1.5)} moves`);

    const recipientContext = await browser.newContext({ timezoneId: 'Pacific/Kiritimati' });
    await mockDateNow(recipientContext, `${TODAY}T20:00:00`);
    const recipientTab = await openGamePage(await recipientContext.newPage(), link);
    await locateButton(recipientTab, `Beat ${moves} moves`).click();
    await expectGardenOpen(recipientTab, daily);
    await expect(locateRunInfo(recipientTab)).toContainText(`Beat ${moves} moves`);
    await expect(locateButton(recipientTab, "Today's")).toHaveCount(0);
    await recipientContext.close();
  });

  test('winning a past daily awards stars and does not extend the streak', async ({
    page,
    context,
  }) => {
    await mockDateNow(context, '2027-02-01T09:00:00');
    await openGamePage(page);
    await openDialog(page, 'Daily');
    await expect(locateButton(page, '2 February')).toBeDisabled();
    await locateButton(page, 'Earlier month').click();
    await locateButton(page, '31 January').click();
    await expectGardenOpen(page, dailyFor('2027-01-31'));
    await playGameToEnd(page, dailyFor('2027-01-31'));
    await openGamePage(page);
    await openDialog(page, 'Daily');
    await locateButton(page, 'Earlier month').click();
    await expect(locateButton(page, '31 January, 3 of 3 stars')).toBeVisible();
    await expect(locateDailyStat(page, 'Streak')).toHaveText('0 days');
  });

  test('the dialog switches to the next daily at midnight UTC', async ({ page, context }) => {
    await mockDateNow(context, `${TODAY}T23:58:00`);
    await openGamePage(page);
    await openDialog(page, 'Daily');
    await expect(locateDailyStat(page, 'Next in')).toHaveText('2 min');
    await mockDateNow(context, '2027-01-05T00:00:01');
    await expect(page.getByRole('heading', { name: dailyFor('2027-01-05').name })).toBeVisible();
    await page.keyboard.press('Enter');
    await expectGardenOpen(page, dailyFor('2027-01-05'));
  });

  test('a run that ends after midnight UTC offers the next daily', async ({ page, context }) => {
    await mockDateNow(context, `${TODAY}T23:59:59`);
    await openGamePage(page, `?garden=daily-${TODAY}`);
    await expectGardenOpen(page, dailyFor(TODAY));
    await pressDirectionKeys(page, (await getSnapshot(page)).direction);
    await mockDateNow(context, '2027-01-05T00:00:01');
    await crashSnakeIntoWall(page);
    await locateButton(page, "Today's daily").click();
    await expectGardenOpen(page, dailyFor('2027-01-05'));
  });

  test('a release 1 daily link is labeled "Classic daily", and a link with modified rules is not a daily', async ({
    page,
  }) => {
    const legacyEntries = JSON.parse(readFileSync('tests/fixtures/v1/profile.json', 'utf8'));
    const { data } = JSON.parse(legacyEntries['garden-snake:replay:0mydnnrps-1teb123it796d']);
    await openGamePage(page, await recordToLink(readRecord(JSON.stringify(data))));
    await expect(page.getByLabel('Shared run')).toContainText('Classic daily, 2 Jan');

    const { rules, seed } = dailyFor(TODAY);
    const modifiedGame = createRecordedGame({ ...rules, 'apple.points': 1000 }, { seed });
    modifiedGame.step();
    modifiedGame.quit();
    await page.goto('about:blank');
    await openGamePage(page, await recordToLink(modifiedGame.record()));
    await expect(page.getByLabel('Shared run')).toContainText(rules.level.name);
    await expect(page.getByLabel('Shared run')).not.toContainText(/daily/i);
  });
});

for (const [theme, device] of [
  ['day', NARROW_PHONE],
  ['night', {}],
  ['lcd', NARROW_PHONE],
  ['contrast', {}],
] as const) {
  test.describe(() => {
    test.use(device);
    test(`the Trail and Daily dialogs have no overflow or axe violations in the ${theme} theme`, async ({
      page,
      context,
    }) => {
      await mockDateNow(context, `${TODAY}T12:00:00`);
      await preloadSettings(context, { theme });
      await preloadTrailWins(context, 3);
      await preloadWins(context, '2027', [[`daily-${TODAY}`, 2, 300, 1]]);
      await openGamePage(page);
      for (const name of ['Trail', 'Daily']) {
        await openDialog(page, name);
        const axe = new AxeBuilder({ page }).setLegacyMode().include('dialog');
        expect((await axe.analyze()).violations).toEqual([]);
        const body = page.locator('.sheet-body');
        expect(await body.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
        await locateButton(page, 'Close').click();
      }
    });
  });
}

test('a map thumbnail is drawn only after it scrolls into view', async ({ page }) => {
  await openGamePage(page);
  await locateButton(page, 'Trail').click();
  const thumbnails = page.locator('.trail canvas');
  const isThumbnailPainted = (thumbnail) =>
    thumbnail.evaluate((canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
  await expect.poll(() => isThumbnailPainted(thumbnails.first())).toBe(true);
  expect(await isThumbnailPainted(thumbnails.last())).toBe(false);
  await thumbnails.last().scrollIntoViewIfNeeded();
  await expect.poll(() => isThumbnailPainted(thumbnails.last())).toBe(true);
});
