// The production build: server and browser requirements, the Content Security Policy, license
// notices and module load failures.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  eatApples,
  endRunWithApples,
  expect,
  locateButton,
  openGamePage,
  test,
} from './support/game-helpers.ts';

for (const file of ['index.html', 'dist/web/index.html']) {
  test(`opened from a file: URL, ${file} reports that it requires a server`, async ({
    page,
    errors,
  }) => {
    await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    await expect(page.getByText('needs a web server')).toBeInViewport();
    await page.close();
    errors.length = 0;
  });
}

test('an unsupported browser is shown the minimum versions in docs/hosting.md and vite.config.ts', async ({
  page,
}) => {
  await page.addInitScript('delete window.CompressionStream');
  await page.goto('./', { waitUntil: 'commit' });
  const message = page.getByText('needs a newer browser');
  await expect(message).toBeInViewport();
  const [, versions] = /: (.*), or later/.exec(await message.innerText())!;
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain(versions);
  const [chrome, firefox, safari] = versions.match(/[\d.]+/g)!;
  expect(readFileSync('vite.config.ts', 'utf8')).toContain(
    `chrome: ${chrome}, edge: ${chrome}, firefox: ${firefox}, safari: ${safari}`,
  );
  expect(await page.evaluate('window.snake')).toBeUndefined();
});

/** Commonly used APIs that at least one of the minimum supported browser versions lacks. */
const NEWER_APIS = `
  URLSearchParams.prototype.size URL.canParse URL.parse AbortSignal.any Object.groupBy Map.groupBy
  Promise.withResolvers Promise.try RegExp.escape Uint8Array.fromBase64 Uint8Array.prototype.toBase64
  Set.prototype.union Set.prototype.intersection Set.prototype.difference Set.prototype.isSubsetOf
  Iterator.prototype.map Iterator.prototype.filter Iterator.prototype.toArray Iterator.prototype.some
  Iterator.prototype.find Iterator.prototype.flatMap Iterator.prototype.forEach Iterator.prototype.take
  Response.prototype.bytes Blob.prototype.bytes ReadableStream.prototype[Symbol.asyncIterator]
  Element.prototype.checkVisibility HTMLElement.prototype.showPopover Document.prototype.startViewTransition
  HTMLDialogElement.prototype.requestClose CanvasRenderingContext2D.prototype.reset
  CanvasRenderingContext2D.prototype.isContextLost Navigator.prototype.wakeLock Navigator.prototype.keyboard
  Navigator.prototype.vibrate window.requestIdleCallback window.scheduler window.navigation Intl.Segmenter`;

test('gameplay, sharing and dialogs work without the APIs of newer browsers', async ({ page }) => {
  await page.addInitScript(NEWER_APIS.replaceAll(/\S+/g, 'delete $&;'));
  await openGamePage(page);
  expect(await page.evaluate('new URLSearchParams().size')).toBeUndefined();
  for (const dialog of ['Daily', 'Trail', 'Versus', 'Customise', 'Settings']) {
    await locateButton(page, dialog).click();
    await locateButton(page, 'Close').click();
  }
  await openGamePage(page, '?wrap=1&seed=old&dev=1');
  await endRunWithApples(page, 1);
  await locateButton(page, 'Share').click();
  const link = page.locator('dialog input');
  await expect(link).toHaveValue(/#run=/);
  await openGamePage(page, await link.inputValue());
  await expect(locateButton(page, 'Beat 1')).toBeVisible();
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('the Content Security Policy blocks inline scripts, and licenses.txt lists the dependencies', async ({
  page,
  errors,
  request,
}) => {
  await openGamePage(page);
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }),
    ),
  );
  expect(await page.evaluate('window.hasRun')).toBeUndefined();
  await expect
    .poll(() => errors.splice(0))
    .toEqual([expect.stringContaining('Content Security Policy')]);
  const notices = await (await request.get('licenses.txt')).text();
  expect(
    [...readFileSync('dist/web/licenses.txt').subarray(0, 3)],
    'UTF-8 byte order mark',
  ).toEqual([0xef, 0xbb, 0xbf]);
  for (const name of [
    'bitecs',
    'Mozilla Public License',
    'pixi.js',
    'mainloop.js',
    'Baag',
    'preact',
    'valibot',
    'Workbox',
    'Fredoka',
    'SIL Open Font License',
  ]) {
    expect(notices).toContain(name);
  }
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a failed lazy module load shows a notice, and the run can continue', async ({
    page,
    errors,
  }) => {
    await openGamePage(page);
    await eatApples(page);
    await page.keyboard.press('Space');
    await page.route('**/settings-*', (route) => route.abort());
    await locateButton(page, 'Settings').click();
    await expect(page.getByRole('alert')).toContainText("didn't load");
    await eatApples(page, 2);
    expect(errors.splice(0).filter((error) => !error.includes('Failed to load resource'))).toEqual(
      [],
    );
  });
});
