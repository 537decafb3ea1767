// `npm run test:engines`: runs the same tests in Chromium, Firefox and WebKit.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium, expect, test as base } from '@playwright/test';
import { recordFromLink, recordToLink, verifyRecord } from 'garden-snake';
import { launchOptions } from '../support/chromium-launch-options.ts';
import { installManualFrames } from '../support/manual-frames.ts';
import {
  advanceTime,
  crashSnakeIntoSelf,
  eatApples,
  expectScreen,
  getSnapshot,
  openGamePage,
  reloadGamePage,
  simulateGameUntil,
  waitForGame,
} from '../support/game-helpers.ts';
import { startStaticHost } from '../support/static-host.ts';
import {
  createNextRelease,
  installServiceWorkerUpdate,
  waitForServiceWorkerControl,
} from '../support/deployment-simulation.ts';
import { launchFirefox } from './firefox-driver.ts';
import { launchWebKit } from './webkit-driver.ts';

const ENGINES = {
  async Chromium() {
    const browser = await chromium.launch(launchOptions);
    const context = await browser.newContext({ serviceWorkers: 'allow' });
    return { newPage: () => context.newPage(), close: () => browser.close() };
  },
  Firefox: launchFirefox,
  // The C locale produces a language tag that `Intl` rejects.
  WebKit: () => launchWebKit('C.UTF-8'),
};

/** Runs in the page. Collects uncaught errors and `console.error` messages in `window.errors`. */
function installErrorCollector() {
  const errors: string[] = ((window as any).errors = []);
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...args) => errors.push(args.join(' '));
}

/**
 * Copies the build to `directory` and adds test.js to its index.html, because WebDriver cannot
 * inject a script before the page's scripts. Also writes other-page.html. Returns `directory`.
 */
function createInstrumentedBuild(directory) {
  cpSync('dist/web', directory, { recursive: true });
  writeFileSync(
    `${directory}/test.js`,
    `(${String(installManualFrames)})(); (${String(installErrorCollector)})();`,
  );
  const html = readFileSync(`${directory}/index.html`, 'utf8');
  writeFileSync(
    `${directory}/index.html`,
    html.replace('<title>', '<script src="test.js"></script>$&'),
  );
  writeFileSync(`${directory}/other-page.html`, '<title>Other page</title>');
  return directory;
}

const test = base.extend<{ engine: string; engineBrowser: any; site: any; tab: any }>({
  engine: ['', { option: true }],
  async engineBrowser({ engine }, use) {
    const browser = await ENGINES[engine]();
    await use(browser);
    await browser.close();
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright parses fixture dependencies from it.
  async site({}, use, testInfo) {
    const directory = createInstrumentedBuild(testInfo.outputPath('site'));
    const host = await startStaticHost(directory);
    await use({ ...host, directory });
    host.close();
  },
  async tab({ engineBrowser }, use) {
    const tab = await engineBrowser.newPage();
    await use(tab);
    expect(await tab.evaluate('errors')).toEqual([]);
  },
});

const getTextContent = (tab, selector) =>
  tab.evaluate(`document.querySelector('${selector}')?.textContent ?? ''`);

async function clickButton(tab, name) {
  const findExpression = `[...document.querySelectorAll('button, summary')].find((element) => (element.ariaLabel ?? element.textContent).trim().startsWith('${name}'))`;
  await expect.poll(() => tab.evaluate(`Boolean(${findExpression})`), { message: name }).toBe(true);
  await tab.evaluate(`${findExpression}.click()`);
}

async function getSnapshotWithoutScreen(tab) {
  const { screen: _, ...game } = await getSnapshot(tab);
  return game;
}

async function eatApplesAndPause(tab, appleCount) {
  await eatApples(tab, appleCount);
  await tab.keyboard.press('Escape');
  await expectScreen(tab, 'paused');
  return getSnapshotWithoutScreen(tab);
}

async function playReplayToEnd(tab, link) {
  await tab.goto('about:blank');
  await openGamePage(tab, link);
  for (const name of ['Watch', 'Replay tools', '×16']) await clickButton(tab, name);
  await expect
    .poll(async () => (await advanceTime(tab, 2000), (await getSnapshot(tab)).status))
    .not.toBe('playing');
  return getSnapshotWithoutScreen(tab);
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test('a run survives a reload, and its shared record replays to the same snapshot in Node', async ({
      tab,
      site,
    }) => {
      await openGamePage(tab, `${site.url}?obstacles=1&seed=engines`);
      const paused = await eatApplesAndPause(tab, 2);
      await reloadGamePage(tab);
      expect(await getSnapshot(tab)).toEqual({ ...paused, screen: 'paused' });
      await eatApples(tab, 4);
      await crashSnakeIntoSelf(tab);
      await advanceTime(tab, 1500);
      const finalSnapshot = await getSnapshotWithoutScreen(tab);
      await clickButton(tab, 'Share');
      const getShareLink = () =>
        tab.evaluate(`document.querySelector('dialog input')?.value ?? ''`);
      await expect.poll(getShareLink).toContain('#run=');
      expect(verifyRecord(await recordFromLink(await getShareLink()))).toEqual(finalSnapshot);
      expect(await playReplayToEnd(tab, await getShareLink())).toEqual(finalSnapshot);
    });

    test('records of every mode and twist replay to the same snapshot as in Node', async ({
      tab,
      site,
    }) => {
      for (const [mode, options] of Object.entries({
        garden: { twists: ['shrubs', 'portals', 'key', 'winged', 'beetle'], appleCount: 3 },
        nokia: { obstacles: true },
        kata: { twists: ['swap', 'peaceful'] },
        shnaik: { twists: ['mirror'], wrap: true },
      })) {
        const game = simulateGameUntil(mode, options, ({ apples }) => apples >= 8);
        game.quit();
        expect(await playReplayToEnd(tab, await recordToLink(game.record(), site.url))).toEqual(
          game.snapshot(),
        );
      }
    });

    test('after Back, a second tab neither takes over the run nor activates a pending update', async ({
      engineBrowser,
      tab,
      site,
    }, testInfo) => {
      await waitForServiceWorkerControl(await openGamePage(tab, site.url));
      const paused = await eatApplesAndPause(tab, 1);
      await tab.goto(`${site.url}other-page.html`);
      await tab.evaluate('history.back()');
      await expect(async () => {
        const lockCount = await tab.evaluate(
          'window.snake && navigator.locks.query().then(({ held }) => held.length)',
        );
        expect(lockCount).toBe(2);
      }).toPass({ timeout: 20_000 });
      expect(await getSnapshotWithoutScreen(await waitForGame(tab))).toEqual(paused);
      site.deploySource(createNextRelease(testInfo.outputPath('next'), site.directory));
      await installServiceWorkerUpdate(tab);

      const secondTab = await openGamePage(await engineBrowser.newPage(), site.url);
      expect(await getSnapshot(secondTab)).toMatchObject({ screen: 'ready', apples: 0 });
      expect(await secondTab.evaluate('document.title')).toBe('Garden Snake');
      await clickButton(tab, 'Settings');
      await expect.poll(() => getTextContent(tab, 'dialog')).toContain('Theme');
    });

    test('the dev overlay displays system costs', async ({ tab, site }) => {
      await openGamePage(tab, `${site.url}?dev=1`);
      const costsExpression = `[...document.querySelectorAll('.system-timing-table .cost')].map((cell) => cell.textContent).join()`;
      await expect
        .poll(async () => (await advanceTime(tab, 1000), tab.evaluate(costsExpression)))
        .toMatch(/^((< )?[\d.]+\s[nµm]s,?){20,}$/);
    });
  });
}
