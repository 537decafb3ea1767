import { readFileSync } from 'node:fs';
import { ARENAS, levelToLink, readLevelFile, TRAIL } from 'garden-snake';
import { expectValidLayoutAndAccessibility } from './support/screen-audit.ts';
import {
  performTouchDrag,
  expect,
  expectScreen,
  locateButton,
  getSnapshot,
  getStorageEntries,
  openGamePage,
  PHONE,
  pressDirectionKeys,
  reloadGamePage,
  runUntilNextMove,
  test,
} from './support/game-helpers.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const SMALL_LEVEL = { name: 'Small', goal: 1, map: ['..>...', '....@.', '......'] };

const locateMap = (page) => page.getByRole('application', { name: /^Map/ });
const readDownloadText = async (download) => readFileSync(await (await download).path(), 'utf8');
const locateStatusBar = (page) => page.locator('.editor-status-bar');

async function openEditor(page) {
  await openGamePage(page, '?open=editor');
  await expect(locateMap(page)).toBeFocused();
  // Wait for the tap guard to expire: raw touch and mouse events skip actionability checks.
  await locateMap(page).hover({ trial: true, position: { x: 1, y: 1 } });
}

async function getLatestDraftLevel(page) {
  const entries = (await getStorageEntries(page, '2:draft:')).map(([, text]) => JSON.parse(text));
  return entries.toSorted((a, b) => b.date - a.date)[0].data.level;
}

/** Returns the viewport `[x, y]` center of each `[column, row]` in `cells`, on a 13-column map. */
async function getCellCenters(page, ...cells) {
  const { x, y, width } = await locateMap(page).boundingBox();
  return cells.map(([column, row]) => [
    x + ((column + 0.5) * width) / 13,
    y + ((row + 0.5) * width) / 13,
  ]);
}

async function drawMouseStroke(page, cells, options = {}) {
  const [first, ...rest] = await getCellCenters(page, ...cells);
  await page.mouse.move(...first);
  await page.mouse.down(options);
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up(options);
}

async function pressKeys(page, text) {
  for (const key of text.split(' ')) await page.keyboard.press(key);
}

async function uploadLevelFile(page, text) {
  const chooserPromise = page.waitForEvent('filechooser');
  await locateButton(page, 'Open a file').click();
  await (
    await chooserPromise
  ).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function openLevelInEditor(page, level) {
  await openEditor(page);
  await locateButton(page, 'Open').click();
  await uploadLevelFile(page, JSON.stringify(level));
  await expect(page.getByLabel('Name')).toHaveValue(level.name);
}

test('mouse strokes apply symmetry, show validation errors, and can be undone and redone', async ({
  page,
}) => {
  await openEditor(page);
  await locateButton(page, 'Symmetry').click();
  await drawMouseStroke(page, [
    [0, 1],
    [2, 1],
    [2, 0],
  ]);
  expect((await getLatestDraftLevel(page)).map.slice(0, 2)).toEqual([
    '..#.......#..',
    '###.......###',
  ]);
  await expect(locateStatusBar(page)).toContainText('Nothing falls on lawn marked');
  expect((await page.locator('.spawn-blocked').getAttribute('d'))!.match(/M/g)).toHaveLength(4);

  await locateButton(page, 'Apple').click();
  await drawMouseStroke(page, [[1, 0]]);
  await expect(locateStatusBar(page)).toContainText(
    'Row 1, column 2: the snake could not get to this apple',
  );
  await expect(page.locator('.error-marker')).toBeVisible();
  await expect(locateButton(page, 'Try')).toBeDisabled();
  await page.keyboard.press('t');
  await expect(locateMap(page)).toBeVisible();

  await locateButton(page, 'Undo').click();
  await expect(locateStatusBar(page)).toContainText(/in \d+ moves · par \d+/);
  await locateButton(page, 'Redo').click();
  await drawMouseStroke(page, [[1, 1]], { button: 'right' });
  await locateButton(page, 'Details').click();
  await locateButton(page, 'Width: more').click();
  expect((await getLatestDraftLevel(page)).map.slice(0, 2)).toEqual([
    '.@#........#@.',
    '#.#........#.#',
  ]);
});

test('a level can be drawn and playtested by keyboard, and the undo history survives the playtest', async ({
  page,
}) => {
  await openEditor(page);
  await page.keyboard.down('Space');
  await pressDirectionKeys(page, 'right', 'right');
  await page.keyboard.up('Space');
  await pressKeys(page, 'Delete Digit4 ArrowDown ArrowDown Enter');
  await expect(locateMap(page)).toContainText('Row 3, column 3: burrow 1');
  await expect(locateStatusBar(page)).toContainText('burrow 1 needs a second end');
  await pressKeys(page, 'ArrowRight ArrowRight ArrowRight Space t');
  await expectScreen(page, 'ready');
  const { obstacles, portals } = await getSnapshot(page);
  expect([obstacles.length, portals]).toEqual([
    2,
    [
      [
        { x: 2, y: 2 },
        { x: 5, y: 2 },
      ],
    ],
  ]);

  await pressDirectionKeys(page, 'down');
  await runUntilNextMove(page);
  await page.keyboard.press('t');
  await expect(locateMap(page)).toBeFocused();
  await pressKeys(page, 'Control+z Control+z Control+z Control+y');
  expect((await getLatestDraftLevel(page)).map.slice(0, 3).map((row) => row.slice(0, 4))).toEqual([
    '##..',
    '....',
    '....',
  ]);
  expect(await getStorageEntries(page, '2:table:')).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch zooms without drawing, and closing the editor resets the zoom', async ({
    page,
    context,
  }) => {
    await openEditor(page);
    const cdp = await context.newCDPSession(page);
    const [[x, y]] = await getCellCenters(page, [6, 3]);
    const sendTouchEvent = (type, ...offsets) =>
      cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
      });
    const getViewportScale = () => page.evaluate(() => visualViewport.scale);
    await sendTouchEvent('touchStart', -20);
    await sendTouchEvent('touchStart', -20, 20);
    for (let gap = 30; gap < 120; gap += 10) await sendTouchEvent('touchMove', -gap, gap);
    await sendTouchEvent('touchEnd');
    await expect.poll(getViewportScale).toBeGreaterThan(1.5);
    await expect(locateButton(page, 'Undo')).toBeDisabled();
    await page.keyboard.press('Escape');
    await expect.poll(getViewportScale).toBe(1);
    await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /maximum/);
  });

  test('touch input draws, and the draft persists across a reload', async ({ page }) => {
    await openEditor(page);
    await performTouchDrag(page, await getCellCenters(page, [1, 1], [2, 1], [5, 1]));
    await locateButton(page, 'Start').tap();
    await page.touchscreen.tap(...(await getCellCenters(page, [6, 10]))[0]);
    await locateButton(page, 'Details').tap();
    await page.getByLabel('Name').fill('Test 1s');
    await page.getByLabel('Goal').fill('7');
    await page.getByRole('dialog').getByRole('switch', { name: 'Wrap' }).tap();
    await locateButton(page, 'Beetle').tap();
    await reloadGamePage(page);
    await locateButton(page, 'Try').tap();
    await expectScreen(page, 'ready');
    const { obstacles, snake } = await getSnapshot(page);
    expect([obstacles.length, snake[0]]).toEqual([5, { x: 6, y: 10 }]);
    expect(await getLatestDraftLevel(page)).toMatchObject({
      name: 'Test 1s',
      goal: 7,
      wrap: true,
      twists: ['beetle'],
    });
    await locateButton(page, 'Back to the editor').tap();
    await expect(locateMap(page)).toBeVisible();
  });
});

test('a level is shared as a file and as a link, and its name is not parsed as HTML', async ({
  page,
  context,
}) => {
  const level = { ...SMALL_LEVEL, name: '<img src=x onerror=alert(1)>' };
  await openLevelInEditor(page, level);
  await locateButton(page, 'Share').click();
  const download = page.waitForEvent('download');
  await locateButton(page, 'Save as file').click();
  expect(readLevelFile(await readDownloadText(download))).toEqual({
    level,
    win: null,
  });

  const link = await page.getByLabel('Link').inputValue();
  const recipientTab = await openGamePage(await context.newPage(), link);
  await expect(recipientTab.getByLabel('This run')).toBeVisible();
  await expect(recipientTab.locator('main')).toContainText(level.name);
  await expect(recipientTab.getByRole('img', { name: /of 3 stars/ }).first()).toBeVisible();
  for (const direction of ['right', 'right', 'down']) {
    await pressDirectionKeys(recipientTab, direction);
    await runUntilNextMove(recipientTab);
  }
  await expect(
    recipientTab.getByLabel('Result').getByRole('img', { name: '3 of 3 stars' }),
  ).toBeVisible();
  await expect(recipientTab.locator('img[src=x]')).toHaveCount(0);
});

test('an invalid file is rejected with its row and column, and a valid file clears the error', async ({
  page,
}) => {
  await openEditor(page);
  await locateButton(page, 'Open').click();
  const errorMessage = page.locator('.level-browser [role=alert]');
  await uploadLevelFile(page, JSON.stringify(SMALL_LEVEL).replace('@', 'o'));
  await expect(errorMessage).toContainText('row 2, column 5');
  await uploadLevelFile(page, ' '.repeat(5e6));
  await expect(errorMessage).toContainText('the limit is 100 kB');
  await uploadLevelFile(
    page,
    `\uFEFF${JSON.stringify(SMALL_LEVEL, null, 1).replaceAll('\n', '\r\n')}`,
  );
  await expect(page.getByLabel('Name')).toHaveValue('Small');
  await locateButton(page, 'Open').click();
  await expect(errorMessage).toBeHidden();
});

test('a Trail garden opens as a draft that can be deleted, restored and backed up', async ({
  page,
}) => {
  await openEditor(page);
  await locateButton(page, 'Open').click();
  await locateButton(page, TRAIL[3].name).click();
  expect(await getLatestDraftLevel(page)).toEqual(TRAIL[3].rules.level);
  await locateButton(page, 'Open').click();
  await locateButton(page, `Delete ${TRAIL[3].name}`).click();
  expect(await getStorageEntries(page, '2:draft:')).toEqual([]);
  await page.locator('.level-browser').getByRole('button', { name: 'Undo' }).click();
  expect(await getLatestDraftLevel(page)).toEqual(TRAIL[3].rules.level);
  await page.keyboard.press('Escape');
  await expect(locateButton(page, 'Open')).toBeFocused();

  await locateButton(page, 'Close').click();
  await locateButton(page, 'Scores').click();
  const download = page.waitForEvent('download');
  await locateButton(page, 'Back up').click();
  expect(JSON.parse(await readDownloadText(download)).drafts[0].data.level).toEqual(
    TRAIL[3].rules.level,
  );
});

test('a level with no valid winning run has no stars, in the editor or from a link', async ({
  page,
}) => {
  const level = { name: 'Doomed', goal: 1, map: ['..#####', '.....>.'] };
  await openLevelInEditor(page, level);
  await expect(locateStatusBar(page)).toContainText('No stars yet');
  await openGamePage(page, await levelToLink({ level, win: '2U' }));
  await expect(page.locator('main')).toContainText('Doomed');
  await expect(page.getByRole('img', { name: /of 3 stars/ })).toHaveCount(0);
});

test('a level with several start positions is listed as an arena', async ({ page }) => {
  await openLevelInEditor(page, {
    ...ARENAS[0],
    name: 'My arena',
    goal: 2,
    twists: ['peaceful', 'beetle'],
  });
  await locateButton(page, 'Close').click();
  await locateButton(page, 'Versus').click();
  await locateButton(page, 'My arena').click();
  await locateButton(page, 'Start').click();
  await expect.poll(async () => (await getSnapshot(page)).snakes.length).toBe(2);
  expect((await getSnapshot(page)).obstacles).toHaveLength(
    ARENAS[0].map.join('').match(/#/g)!.length,
  );
});

test('the editor has no layout or axe violations at any audited size and theme', async ({
  page,
}) => {
  await openLevelInEditor(page, { ...SMALL_LEVEL, name: 'W'.repeat(60) });
  await expect(locateStatusBar(page)).toContainText('par 3');
  await expectValidLayoutAndAccessibility(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await pressKeys(page, 'Digit4');
  await locateMap(page).click();
  await locateButton(page, 'Details').click();
  await expectValidLayoutAndAccessibility(page);
});
