// Persistence of runs, scores and replays: reloads, multiple tabs, backups, migration, shared
// records, and recovery from storage failures, invalid records and exceptions.
import { readFileSync } from 'node:fs';
import {
  createRecordedGame,
  readRecord,
  recordFromLink,
  recordToLink,
  rulesFor,
  verifyRecord,
  writeRecord,
} from 'garden-snake';
import {
  advanceTime,
  crashSnakeIntoSelf,
  eatApples,
  endRunWithApples,
  expect,
  expectScreen,
  locateButton,
  getSnapshot,
  getStorageEntries,
  openGamePage,
  preloadSavedRun,
  pressDirectionKeys,
  reloadGamePage,
  runUntilNextMove,
  simulateGameUntil,
  test,
} from './support/game-helpers.ts';

const locateAlert = (page) => page.getByRole('alert');

const locateScoresDialog = (page) => page.getByRole('dialog', { name: 'Scores' });
const locateDialogMessage = (page) => locateScoresDialog(page).locator('.message');
const locateTopScores = (page) =>
  page.getByRole('list', { name: 'Top ten' }).locator('.score-value');
const locateUnfinishedRuns = (page) => page.getByLabel('Unfinished runs').getByRole('listitem');
const RELEASE_1_ENTRIES = JSON.parse(readFileSync('tests/fixtures/v1/profile.json', 'utf8'));

/**
 * Returns a page script that fills `localStorage` with unrelated entries, leaving
 * `freeCharacterCount` characters of its quota free.
 */
const createFillStorageScript = (freeCharacterCount = 0) =>
  `localStorage.reserved = 'x'.repeat(${freeCharacterCount});
   for (let size = 1 << 22, i = 0; size > 0; ) try { localStorage['other' + i++] = 'x'.repeat(size); } catch { size >>= 1; }
   localStorage.reserved = '';`;

async function openAndExpectTopScores(page, scores) {
  await locateButton(page, 'Scores').click();
  await expect(locateTopScores(page)).toHaveText(scores);
}

async function uploadTextFile(page, buttonName, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    locateButton(page, buttonName).click(),
  ]);
  await chooser.setFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

async function downloadTextFile(page, buttonName) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    locateButton(page, buttonName).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

/** Writes `entries` to `localStorage` from a same-origin page that does not run the game. */
async function writeStorageFromOtherPage(page, entries) {
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/other', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./other');
  await page.evaluate(
    (storageEntries) => void Object.assign(localStorage, storageEntries),
    entries,
  );
}

async function openGameWithStorageEntries(page, entries, script = '') {
  await writeStorageFromOtherPage(page, entries);
  await page.evaluate(script);
  await openGamePage(page);
}

async function openScoreTable(page, searchText) {
  await locateButton(page, 'All games').click();
  await page.getByLabel('Find a game').fill(searchText);
  await locateScoresDialog(page).locator('.table-link').click();
}

function createSharedRecord() {
  const game = simulateGameUntil('nokia', { wrap: true }, ({ apples }) => apples >= 6);
  game.quit();
  return game.record();
}

test('a reload at score 50 restores the same snapshot, paused', async ({ page, context }) => {
  await preloadSavedRun(
    context,
    simulateGameUntil('garden', {}, ({ score }) => score >= 49),
  );
  await openGamePage(page);
  await eatApples(page, 50);
  const before = await getSnapshot(page);
  await reloadGamePage(page);
  expect(await getSnapshot(page)).toEqual({ ...before, score: 50, screen: 'paused' });
});

for (const url of ['?mode=kata&wrap=1&pace=0.5', '?seed=abc&utm_source=x']) {
  test(`a reload of ${url} restores the run in progress`, async ({ page }) => {
    await openGamePage(page, url);
    await pressDirectionKeys(page, 'down');
    await runUntilNextMove(page);
    await runUntilNextMove(page);
    const before = await getSnapshot(page);
    await reloadGamePage(page);
    expect(await getSnapshot(page)).toEqual({ ...before, screen: 'paused' });
  });
}

test('a run whose tab closes without saving is restored at its last apple, paused', async ({
  page,
  context,
}) => {
  await openGamePage(page, '?mode=kata');
  await eatApples(page, 2);
  const before = await getSnapshot(page);
  await page.evaluate('Storage.prototype.setItem = () => {}');
  await page.close();
  const nextTab = await context.newPage();
  await expect
    .poll(async () => getSnapshot(await openGamePage(nextTab)))
    .toEqual({ ...before, screen: 'paused' });
});

test('two tabs each restore their own unfinished run, and both scores are stored', async ({
  page,
  context,
}) => {
  await openGamePage(page);
  await eatApples(page, 1);
  const otherTab = await openGamePage(await context.newPage());
  await expectScreen(otherTab, 'ready');
  await eatApples(otherTab, 2);
  const snapshots = [await getSnapshot(page), await getSnapshot(otherTab)];
  for (const [i, tab] of [page, otherTab].entries()) {
    await reloadGamePage(tab);
    expect(await getSnapshot(tab)).toEqual({ ...snapshots[i], screen: 'paused' });
  }
  await locateButton(page, 'End run').click();
  await openAndExpectTopScores(page, ['1']);
  await expect(locateUnfinishedRuns(page)).toHaveText([/^Score 2.*Open in another tab$/]);
  await locateButton(otherTab, 'End run').click();
  await expect(locateTopScores(page)).toHaveText(['2', '1']);
  await expect(locateUnfinishedRuns(page)).toHaveCount(0);
});

test('a score shows its pace-adjusted time, and can be replayed, raced and shared', async ({
  page,
  context,
}) => {
  const game = simulateGameUntil('garden', { pace: 2 }, ({ score }) => score >= 51);
  const formatPlayTime = (simulationUs) =>
    `${Math.floor(simulationUs / 12e7)}:${(Math.floor((simulationUs % 12e7) / 2e5) / 10).toFixed(1).padStart(4, '0')}`;
  const splits = game.splitsUs.map(formatPlayTime);
  await preloadSavedRun(context, game);
  await openGamePage(page);
  await locateButton(page, 'End run').click();
  await expect(page.locator('.split-times span')).toHaveText([
    `25 in ${splits[0]}`,
    `50 in ${splits[1]}`,
  ]);
  const finalSnapshot = await getSnapshot(page);
  await openAndExpectTopScores(page, ['51']);
  await expect(page.getByRole('list', { name: 'Top ten' })).toContainText(
    formatPlayTime(finalSnapshot.timeMs * 1000),
  );
  await expect(page.getByLabel('Fastest times').locator('dd')).toHaveText([...splits, '–', '–']);

  await locateButton(page, 'Share run 1').click();
  expect(readRecord(await downloadTextFile(page, 'Save as file')).end.score).toBe(51);
  await page.keyboard.press('Escape');
  await locateButton(page, 'Watch run 1').click();
  await page.getByLabel('Move', { exact: true }).fill(`${finalSnapshot.moves}`);
  await expect.poll(() => getSnapshot(page)).toEqual({ ...finalSnapshot, screen: 'replay' });
  await locateButton(page, 'Scores').click();
  await locateButton(page, 'Race run 1').click();
  await expect(page.getByText('Beat 51')).toBeVisible();
  await expectScreen(page, 'ready');
});

test('deleting a score table or an unfinished run can be undone', async ({ page }) => {
  await openGameWithStorageEntries(page, RELEASE_1_ENTRIES);
  await locateButton(page, 'Scores').click();
  await locateButton(page, 'Delete: Score 5').click();
  await expect(locateUnfinishedRuns(page)).toHaveCount(0);
  await openScoreTable(page, 'garden 13x13');
  await expect(locateTopScores(page)).toHaveText(['30', '4']);
  await locateButton(page, 'Delete these scores').click();
  await expect(locateDialogMessage(page)).toContainText('2 scores deleted');
  await expect(page.getByText('No scores to show')).toBeVisible();
  await locateButton(page, 'Undo').click();
  await expect(locateDialogMessage(page)).toContainText('Deleted an unfinished run');
  await locateButton(page, 'Undo').click();

  await locateScoresDialog(page).locator('.table-link').click();
  await locateButton(page, 'Watch run 1').click();
  await expectScreen(page, 'replay');
  await openGamePage(page);
  await locateButton(page, 'Scores').click();
  await locateUnfinishedRuns(page).filter({ hasText: 'Score 5' }).getByText('Continue').click();
  await expect.poll(() => getSnapshot(page)).toMatchObject({ screen: 'paused', score: 5 });
});

test('restoring a backup in another browser context imports all data and reports the counts', async ({
  page,
  browser,
  baseURL,
}) => {
  await openGameWithStorageEntries(page, RELEASE_1_ENTRIES);
  await locateButton(page, 'Scores').click();
  const backup = await downloadTextFile(page, 'Back up');

  const otherTab = await openGamePage(await browser.newPage({ baseURL }));
  await locateButton(otherTab, 'Scores').click();
  await uploadTextFile(otherTab, 'Restore', backup.slice(0, -9));
  await expect(locateDialogMessage(otherTab)).toContainText(/cut short.*Nothing has changed/);
  expect(await getStorageEntries(otherTab, '')).toEqual([]);
  await uploadTextFile(otherTab, 'Restore', backup);
  await expect(locateDialogMessage(otherTab)).toHaveText(
    'Added 4 scores, 2 unfinished runs and 4 settings.',
  );
  await uploadTextFile(otherTab, 'Restore', backup);
  await expect(locateDialogMessage(otherTab)).toContainText('Nothing to add');
  await expect(otherTab.locator('html')).toHaveAttribute('data-theme', 'night');

  await reloadGamePage(otherTab);
  await locateButton(otherTab, 'Scores').click();
  await openScoreTable(otherTab, 'classic daily');
  await locateButton(otherTab, 'Watch run 1').click();
  await expectScreen(otherTab, 'replay');
  await otherTab.close();
});

test("a score with a daily's seed and modified rules is not listed under that daily", async ({
  page,
}) => {
  const [key, text] = Object.entries<string>(RELEASE_1_ENTRIES).find(([name]) =>
    name.includes('score:1ig'),
  )!;
  await openGameWithStorageEntries(page, {
    [key]: text,
    [`${key}x`]: text.replace('"apple.points":1', '"apple.points":1000'),
  });
  await locateButton(page, 'Scores').click();
  await locateButton(page, 'All games').click();
  const tables = locateScoresDialog(page).locator('.table-link');
  await expect(tables).toHaveCount(2);
  await expect(tables.filter({ hasText: 'Classic daily' })).toHaveCount(1);
});

test('persistent storage is requested only after the first score', async ({ page }) => {
  await page.addInitScript(
    'window.persistCallCount = 0; navigator.storage.persist = async () => ++persistCallCount > 0',
  );
  await openGamePage(page);
  expect(await page.evaluate('persistCallCount')).toBe(0);
  await endRunWithApples(page, 1);
  expect(await page.evaluate('persistCallCount')).toBe(1);
});

test.describe('release 1 profile', () => {
  test('migrates in full storage, preserving its run, ghost and scores from an earlier tuning', async ({
    page,
  }) => {
    const unreadableEntries = {
      'garden-snake:save:zz': '{"version":1,"da',
      'garden-snake:score:a:b': '{"version":9,"data":{}}',
    };
    await openGameWithStorageEntries(
      page,
      { ...RELEASE_1_ENTRIES, ...unreadableEntries },
      createFillStorageScript(),
    );
    await reloadGamePage(page);
    await expectScreen(page, 'paused');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'night');
    await expect(page.locator('[data-stat=Ghost] .value')).toHaveText('6');
    await locateButton(page, 'End run').click();
    await openAndExpectTopScores(page, ['6', '2']);
    await expect(
      locateScoresDialog(page).getByRole('heading', { name: /^Classic daily, 2 Jan 2027/ }),
    ).toBeVisible();
    await expect(page.getByText('Set aside untouched: 2 stored items')).toBeVisible();
    expect(Object.fromEntries(await getStorageEntries(page, ''))).toMatchObject(unreadableEntries);

    await openGamePage(page, '?mode=garden');
    await locateButton(page, 'Scores').click();
    await expect(page.getByText('From an earlier tuning')).toBeVisible();
    await locateScoresDialog(page).locator('.table-link').click();
    await expect(locateTopScores(page)).toHaveText(['30', '4']);
    await expect(locateAlert(page)).toBeEmpty();
  });

  test('is migrated when another tab writes it while the game is open', async ({
    page,
    context,
  }) => {
    await openGamePage(page);
    await locateButton(page, 'Scores').click();
    const legacyTab = await context.newPage();
    await writeStorageFromOtherPage(legacyTab, RELEASE_1_ENTRIES);
    await expect(locateUnfinishedRuns(page)).toHaveCount(2);
    await expect(locateScoresDialog(page).locator('.table-link .score-value')).toHaveText('30');
    await expect.poll(() => getStorageEntries(legacyTab, 'score')).toEqual([]);
  });
});

test('V replays the last three seconds, with stepping and "Play from here"', async ({ page }) => {
  await openGamePage(page, '?seed=ending');
  await eatApples(page, 3);
  await crashSnakeIntoSelf(page);
  const finalSnapshot = await getSnapshot(page);
  await page.keyboard.press('KeyV');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'over');
  await page.keyboard.press('KeyV');
  await advanceTime(page, 100);
  const startMove = finalSnapshot.moves - 3000 / finalSnapshot.intervalMs;
  expect(await getSnapshot(page)).toMatchObject({ screen: 'replay', moves: startMove });
  await pressDirectionKeys(page, 'right', 'right', 'left');
  await locateButton(page, 'Replay tools').click();
  await expect(page.getByLabel('Move', { exact: true })).toHaveValue(`${startMove + 1}`);
  await locateButton(page, '×4').click();
  await locateButton(page, 'Play').click();
  await advanceTime(page, 1000);
  expect(await getSnapshot(page)).toEqual({ ...finalSnapshot, screen: 'replay' });
  await expect(page.getByLabel('Turns').locator('[aria-current=true]')).toHaveText(
    `${finalSnapshot.direction} on move ${finalSnapshot.moves}`,
  );
  await locateButton(page, 'Play from here').click();
  await expect
    .poll(() => getSnapshot(page))
    .toMatchObject({ screen: 'ready', status: 'playing', moves: finalSnapshot.moves - 1 });
  await crashSnakeIntoSelf(page);
  await expect(page.getByLabel('Result')).toContainText("Practice doesn't count");
});

test('a run shared as a link or a file replays to the same snapshot in Node', async ({ page }) => {
  await openGamePage(page, '?mode=nokia&obstacles=1&seed=share');
  await endRunWithApples(page, 2);
  const { screen: _, ...finalSnapshot } = await getSnapshot(page);
  await locateButton(page, 'Share').click();
  await expect(page.getByLabel('Link')).toHaveValue(/#run=/);
  expect(verifyRecord(await recordFromLink(await page.getByLabel('Link').inputValue()))).toEqual(
    finalSnapshot,
  );
  expect(verifyRecord(readRecord(await downloadTextFile(page, 'Save as file')))).toEqual(
    finalSnapshot,
  );
});

test("a link's ghost survives reloads in nearly full storage, and the player's run is preserved", async ({
  page,
}) => {
  await openGamePage(page);
  await eatApples(page);
  const playerSnapshot = await getSnapshot(page);
  const record = createSharedRecord();
  await openGamePage(page, `?utm_source=chat${await recordToLink(record)}&fbclid=1`);
  await reloadGamePage(page);
  await page.evaluate(createFillStorageScript(700));
  await locateButton(page, `Beat ${record.end.score}`).click();
  await eatApples(page, 2);
  await page.keyboard.press('Space');
  await expect
    .poll(async () =>
      (await getStorageEntries(page, '2:run')).map(([, text]) => JSON.parse(text).moves),
    )
    .toContain((await getSnapshot(page)).moves);
  await reloadGamePage(page);
  expect(await getSnapshot(page)).toMatchObject({ screen: 'paused', apples: 2 });
  await expect(page.locator('[data-stat=Ghost] .value')).toHaveText(`${record.end.score}`);
  await expect(locateAlert(page)).toBeEmpty();
  await locateButton(page, 'Menu').click();
  await expect.poll(() => getSnapshot(page)).toEqual({ ...playerSnapshot, screen: 'paused' });
});

test('the daily garden is the same in every time zone', async ({ browser, baseURL }) => {
  const snapshots: any[] = [];
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Honolulu']) {
    const page = await browser.newPage({ baseURL, timezoneId });
    await page.clock.setFixedTime('2027-03-04T12:00:00Z');
    await openGamePage(page);
    await page.getByRole('button', { name: /^Daily/ }).click();
    await page.getByRole('dialog').getByRole('button', { name: /^Play/ }).click();
    await expect(page).toHaveURL(/daily-2027-03-04/);
    snapshots.push(await getSnapshot(page));
    await page.close();
  }
  expect(snapshots[0]).toEqual(snapshots[1]);
});

test.describe('error handling', () => {
  const STORAGE_FAILURES = {
    denied: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } })`,
    full: createFillStorageScript(),
    'without IndexedDB': `indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }`,
  };
  for (const [failure, script] of Object.entries(STORAGE_FAILURES)) {
    test(`storage ${failure}: play continues, and the notice is shown once`, async ({ page }) => {
      await page.addInitScript(script);
      await openGamePage(page);
      await endRunWithApples(page, 2);
      await expect(locateAlert(page)).toContainText("can't be saved");
      await locateButton(page, 'Dismiss').click();
      await page.keyboard.press('Enter');
      await endRunWithApples(page, 1);
      await expect(locateAlert(page)).toBeEmpty();
      await openAndExpectTopScores(page, ['2', '1']);
      const { tables } = JSON.parse(await downloadTextFile(page, 'Back up'));
      expect(tables[0].scores.map(({ replay }) => replay.end.score)).toEqual([2, 1]);
    });
  }

  test('storage full: leaving a run does not report it as saved', async ({ page }) => {
    await openGamePage(page);
    await page.evaluate(createFillStorageScript());
    await eatApples(page, 1);
    await page.keyboard.press('Space');
    await locateButton(page, 'Menu').click();
    await expect(locateAlert(page).locator('.notice')).toHaveCount(2);
    await expect(locateAlert(page)).not.toContainText('run is kept');
  });

  test('an invalid link or file shows an error message, which a valid file clears', async ({
    page,
  }) => {
    const record = createSharedRecord();
    const modifiedRecord = { ...record, end: { ...record.end, score: 9000 } };
    for (const [link, reason] of [
      [(await recordToLink(record)).slice(0, -9), 'cut short'],
      [await recordToLink(modifiedRecord), 'edited'],
    ]) {
      await openGamePage(page, link);
      await expect(locateAlert(page)).toContainText(reason);
      await expectScreen(page, 'ready');
    }
    await locateButton(page, 'Scores').click();
    // Canceling the file picker fires a `cancel` event, which bubbles to the dialog.
    await page.locator('[type=file]').last().dispatchEvent('cancel', { bubbles: true });
    for (const [text, reason] of [
      [writeRecord(record).slice(0, 200), 'cut short'],
      ['name,score', 'not a Garden Snake record'],
      [JSON.stringify({ ...record, version: 99 }), 'newer version'],
      [' '.repeat(6_000_001), 'too large'],
    ]) {
      await uploadTextFile(page, 'Open a run', text);
      await expect(locateDialogMessage(page)).toContainText(reason);
    }
    await uploadTextFile(
      page,
      'Open a run',
      `\uFEFF${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`,
    );
    await expectScreen(page, 'replay');
    await expect(locateAlert(page)).toBeEmpty();
  });

  test('verifying a record at the move limit yields to the event loop', async ({ page }) => {
    const game = createRecordedGame(rulesFor('kata', { wrap: true }), { seed: 'long' });
    for (let i = 0; i < 5_000_000; i++) game.step();
    await page.addInitScript(
      'window.timerTickCount = 0; setInterval(() => window.snake?.snapshot().moves > 0 || timerTickCount++)',
    );
    await openGamePage(page);
    await page.evaluate(
      (hash) => Object.assign(window, { timerTickCount: 0 }) && (location.hash = hash),
      await recordToLink(game.record()),
    );
    await expect.poll(() => getSnapshot(page)).toMatchObject({ moves: 5_000_000 });
    expect(await page.evaluate('timerTickCount')).toBeGreaterThanOrEqual(25);
  });

  test('EH-002: an exception while rendering a dialog closes it and shows the error screen', async ({
    page,
    errors,
  }) => {
    await openGamePage(page);
    await endRunWithApples(page, 1);
    await page.evaluate(
      `Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', { get() { throw new Error('secret'); } }); 0`,
    );
    await locateButton(page, 'Scores').click();
    await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
    expect(errors.splice(0)).toEqual([expect.stringContaining('stopped during UI rendering')]);
    await locateButton(page, 'Start a fresh run').click();
    await eatApples(page);
  });

  test('EH-001, EH-002, SEC-003: an exception while drawing shows the error screen and preserves the last save', async ({
    page,
    errors,
  }) => {
    const patchedMethod = 'CanvasRenderingContext2D.prototype.drawImage';
    await openGamePage(page, '?seed=fault');
    await eatApples(page, 1);
    await page.evaluate(
      `window.originalMethod = ${patchedMethod}; ${patchedMethod} = () => { throw new Error('secret internals'); }; 0`,
    );
    await expect(eatApples(page, 3)).rejects.toThrow('on the fault screen');
    await page.evaluate(`${patchedMethod} = originalMethod; display.advanceTime(300)`);
    await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/secret|Error/);
    expect(errors.splice(0)).toEqual([expect.stringMatching(`stopped during drawing.*seed`)]);
    expect(await page.evaluate('display.countPendingFrames()')).toBe(0);

    await locateButton(page, 'Start a fresh run').click();
    expect(await getSnapshot(page)).toMatchObject({ screen: 'ready', score: 0 });
    await locateButton(page, 'Scores').click();
    await locateButton(page, 'Continue').click();
    await expect.poll(() => getSnapshot(page)).toMatchObject({ screen: 'paused', score: 1 });
    await eatApples(page, 2);
  });
});
