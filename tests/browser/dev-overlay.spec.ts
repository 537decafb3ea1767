import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { createGame, rulesFor } from 'garden-snake';
import { ISOLATION_HEADERS } from '../../src/isolation-headers.ts';
import {
  advanceTime,
  eatApples,
  expect,
  locateButton,
  getSnapshot,
  openGamePage,
  pressDirectionKeys,
  reloadGamePage,
  runUntilNextMove,
  test,
} from './support/game-helpers.ts';
import { startStaticHost } from './support/static-host.ts';

test.use({ viewport: { width: 1280, height: 800 } });

const COST_PATTERN = /^(< )?[\d.]+\s[nµm]s$/;
const TUNING_JSON = readFileSync('tuning.json', 'utf8');

const locateTable = (page, name) => page.getByRole('table', { name });
const locateSystemRow = (page, name) =>
  locateTable(page, 'Systems').locator('tr', { has: page.getByLabel(name, { exact: true }) });
const locateFrameStat = (page, name) =>
  page.locator('.metric-list div', { has: page.getByText(name, { exact: true }) }).locator('dd');
const locateComponentValue = (page, name) =>
  page.locator('.components div', { has: page.locator(`dt:text-is("${name}")`) }).locator('dd');
const expandPane = (page, title) =>
  page.locator('.dev-overlay summary', { hasText: title }).click();

/** Returns the `{ x, y }` cells covered by the highlight path with class `className`. */
async function getHighlightedCells(page, className) {
  const path = (await page.locator(`.entity-highlights .${className}`).getAttribute('d')) ?? '';
  return [...path.matchAll(/M(-?\d+) (-?\d+)/g)].map(([, x, y]) => ({ x: +x, y: +y }));
}

test.describe('with native animation frames', () => {
  test.use({ realTime: true });

  for (const [name, headers, timerResolution] of [
    ['a non-isolated host', {}, '100 µs (not cross'],
    ['a cross-origin isolated host', ISOLATION_HEADERS, '5 µs (cross'],
  ] as const) {
    test(`on ${name}, it measures every system without input and marks the slowest`, async ({
      page,
    }) => {
      const host = await startStaticHost('dist/web', headers);
      await openGamePage(page, `${host.url}?dev=1&twists=winged`);
      await expect(page.getByText(/The clock ticks every/)).toContainText(timerResolution);
      const systemNames = createGame(rulesFor('garden', { twists: ['winged'] })).schedule.map(
        (system) => system.name,
      );
      await expect(locateTable(page, 'Systems').locator('tbody th')).toHaveText(systemNames);
      await expect(locateTable(page, 'Rendering').locator('tbody th').last()).toHaveText('present');
      const rowCount = await page.locator('.system-timing-table tbody tr').count();
      await expect(page.locator('.system-timing-table .cost')).toHaveText(
        Array(rowCount).fill(COST_PATTERN),
      );
      await expect(page.locator('[data-slowest=true]')).toHaveCount(2);

      await page.getByRole('switch', { name: 'Slow test system' }).click();
      await expect(page.locator('.system-timing-table mark').first()).toHaveText(
        /^slow test (9\d|100)%$/,
      );
      await expect(locateSystemRow(page, 'slow test')).toHaveAttribute('data-slowest', 'true');
      expect(await getSnapshot(page)).toMatchObject({ moves: 0, screen: 'ready' });
      host.close();
    });
  }

  test('it measures every system while a dialog is open', async ({ page }) => {
    await openGamePage(page);
    await locateButton(page, 'Trail').click();
    await page.keyboard.press('Backquote');
    await expect(page.locator('.system-timing-table .cost').first()).toHaveText(COST_PATTERN);
    await expect(page.locator('.system-timing-table .cost').last()).toHaveText(COST_PATTERN);
  });
});

test('it loads lazily, does not overlap the board, and updates on frames and moves', async ({
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await openGamePage(page, '?seed=dev');
  expect(requests.join()).not.toContain('overlay');
  await page.keyboard.press('Backquote');
  await expect(locateTable(page, 'Systems')).toBeVisible();
  expect(requests.join()).toContain('overlay');
  await eatApples(page, 1);
  await expect(locateFrameStat(page, 'FPS')).toHaveText(/^\d+$/);
  await page.keyboard.press('Space');
  await advanceTime(page, 1000);
  const { moves } = await getSnapshot(page);
  await expect(locateFrameStat(page, 'FPS')).toHaveText('idle');
  await expect(page.locator('.component-counts')).toContainText('4 Segment');
  const board = (await page.locator('.board canvas').boundingBox())!;
  expect(board.x + board.width).toBeLessThan((await page.locator('.dev-overlay').boundingBox())!.x);

  for (const title of ['Live calls', 'Tick log', 'Tuning']) await expandPane(page, title);
  await expect(locateTable(page, 'Live').locator('tbody td').first()).toHaveText(`${moves}`);
  await expect(page.locator('.tick-log button').first()).toHaveText(
    new RegExp(`^#${moves} · \\w+ · ate`),
  );
  expect((await new AxeBuilder({ page }).include('.dev-overlay').analyze()).violations).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    locateButton(page, 'Export trace').click(),
  ]);
  const { traceEvents } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(traceEvents.filter(({ name }) => name === 'movement')).toHaveLength(moves);
  expect(traceEvents.map(({ name }) => name)).toContain('present');
  await page.keyboard.press('Backquote');
  await expect(page.locator('.dev-overlay')).toHaveCount(0);
});

test('a system row shows its query and match count, highlights the matches and can be disabled', async ({
  page,
}) => {
  await openGamePage(page, '?dev=1&apples=3');
  const { snake, items } = await getSnapshot(page);
  await expect(locateSystemRow(page, 'spawning').getByRole('button')).toHaveText('3 Apple');
  await locateSystemRow(page, 'spawning').hover();
  await expect
    .poll(() => getHighlightedCells(page, 'matches'))
    .toEqual(items.map(({ x, y }) => ({ x, y })));
  await locateSystemRow(page, 'movement').hover();
  await expect.poll(() => getHighlightedCells(page, 'matches')).toEqual(snake);

  await page.getByRole('switch', { name: 'input' }).click();
  await pressDirectionKeys(page, 'up');
  await runUntilNextMove(page);
  expect(await getSnapshot(page)).toMatchObject({ moves: 1, direction: 'right' });
  await page.getByRole('switch', { name: 'input' }).click();
  await runUntilNextMove(page);
  expect(await getSnapshot(page)).toMatchObject({ moves: 2, direction: 'up' });
});

test('the inspector selects an entity by click or coordinates, and tracks it as it moves', async ({
  page,
}) => {
  await openGamePage(page, '?dev=1&twists=winged&wrap=1&seed=inspect');
  await locateButton(page, 'One move').click();
  const { apple, snake } = await getSnapshot(page);
  await locateComponentValue(page, 'Body').getByRole('button').first().click();
  await expect(locateComponentValue(page, 'Position')).toContainText(
    `(${snake[0].x}, ${snake[0].y})`,
  );

  // Opening the overlay shifts the board, and the highlights realign on the overlay's next refresh.
  await advanceTime(page, 100);
  const getElementCenterX = async (selector) => {
    const { x, width } = (await page.locator(selector).boundingBox())!;
    return x + width / 2;
  };
  await expect
    .poll(async () =>
      Math.abs(
        (await getElementCenterX('.entity-highlights')) -
          (await getElementCenterX('.board canvas')),
      ),
    )
    .toBeLessThan(1);
  const head = (await page.locator('.entity-highlights .inspected').boundingBox())!;
  const cellSizePx = (await page.locator('.entity-highlights').boundingBox())!.width / 13;
  await page.mouse.click(
    head.x + (apple.x - snake[0].x + 0.5) * cellSizePx,
    head.y + (apple.y - snake[0].y + 0.5) * cellSizePx,
  );
  await expect(locateComponentValue(page, 'Winged')).toBeVisible();
  for (let i = 0; i < 2; i++) await locateButton(page, 'One move').click();
  const movedApple = (await getSnapshot(page)).apple;
  expect(movedApple).not.toEqual(apple);
  await expect(locateComponentValue(page, 'Position')).toContainText(
    `(${movedApple.x}, ${movedApple.y})`,
  );
  expect(await getHighlightedCells(page, 'inspected')).toEqual([
    { x: movedApple.x, y: movedApple.y },
  ]);

  await locateButton(page, 'Run').click();
  await page.getByLabel('Cell x').fill('');
  for (const digit of '12') {
    await page.keyboard.press(digit);
    await runUntilNextMove(page);
  }
  await expect(page.getByLabel('Cell x')).toHaveValue('12');
});

async function applyTuningEdit(page, searchText, replacement) {
  expect(TUNING_JSON).toContain(searchText);
  await page.getByLabel('tuning.json').fill(TUNING_JSON.replace(searchText, replacement));
  await locateButton(page, 'Restart with these').click();
}

test('tuning edits apply to the game and persist across a reload until they are reset', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGamePage(page, '?dev=1');
  await expandPane(page, 'Tuning');
  for (const size of [20, 9]) {
    await applyTuningEdit(page, '"garden.size": 13', `"garden.size": ${size}`);
    expect(await getSnapshot(page)).toMatchObject({ width: size, screen: 'ready' });
  }
  await locateButton(page, 'Copy tuning.json').click();
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'))
    .toContain('"garden.size": 9');

  await page.getByRole('switch', { name: 'Wrap' }).click();
  await reloadGamePage(page);
  expect((await getSnapshot(page)).width).toBe(9);
  await expect(page.getByRole('switch', { name: 'Wrap' })).toBeChecked();
  await expect(page.getByLabel('tuning.json')).toHaveValue(/"garden.size": 9/);
  await locateButton(page, 'Reset').click();
  expect((await getSnapshot(page)).width).toBe(13);
});

test('invalid tuning shows an error in the viewport and is not applied', async ({ page }) => {
  await openGamePage(page, '?dev=1');
  await expandPane(page, 'Tuning');
  const lineNumber = TUNING_JSON.split('"garden.size": 13')[0].split('\n').length;
  for (const [value, message] of [
    ['.3', `line ${lineNumber}: JSON syntax error at .3`],
    ['big', `line ${lineNumber}: JSON syntax error at big`],
    ['13, "garden.size": 9', `line ${lineNumber}: duplicate key "garden.size"`],
    ['0', 'garden.size must be'],
  ]) {
    await applyTuningEdit(page, '"garden.size": 13', `"garden.size": ${value}`);
    await expect(page.locator('.dev-overlay').getByText(message)).toBeInViewport({ ratio: 0.9 });
  }
  expect((await getSnapshot(page)).width).toBe(13);
});

test('it single-steps, slows down and stress-tests the game', async ({ page }) => {
  await openGamePage(page, '?dev=1');
  await locateButton(page, 'One move').click();
  const { intervalMs, ...snapshot } = await getSnapshot(page);
  expect(snapshot).toMatchObject({ moves: 1, screen: 'paused' });
  await locateButton(page, '1/4').click();
  await locateButton(page, 'Run').click();
  await advanceTime(page, 10 * intervalMs);
  expect((await getSnapshot(page)).moves).toBe(3);

  await locateButton(page, 'Long snake').click();
  await advanceTime(page, 300);
  expect(await getSnapshot(page)).toMatchObject({ status: 'playing', snake: { length: 4000 } });
});

test('system names fit their column, and the columns of all rows are aligned', async ({ page }) => {
  await openGamePage(page, '?twists=peaceful,winged,mirror,key&dev=1');
  await expect(locateSystemRow(page, 'crashPrevention')).toBeVisible();
  const labels = await page
    .getByRole('table', { name: 'Systems' })
    .locator('label')
    .evaluateAll((elements) =>
      elements.map(({ scrollWidth, clientWidth }) => ({ scrollWidth, clientWidth })),
    );
  expect(labels.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)).toEqual([]);
  expect(new Set(labels.map(({ clientWidth }) => clientWidth)).size).toBe(1);
});
