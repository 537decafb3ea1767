// The service worker: offline play, updates, installability and isolation from same-origin pages.
import serveStatic from 'serve-static';
import {
  eatApples,
  expect,
  expectScreen,
  locateButton,
  getSnapshot,
  openGamePage,
  reloadGamePage,
  test,
  waitForGame,
} from './support/game-helpers.ts';
import { startStaticHost } from './support/static-host.ts';
import {
  createNextRelease,
  installServiceWorkerUpdate,
  waitForServiceWorkerControl,
} from './support/deployment-simulation.ts';

test.use({ serviceWorkers: 'allow' });

async function loadLazyModules(page) {
  for (const dialog of ['Settings', 'Scores']) {
    await locateButton(page, dialog).click();
    await locateButton(page, 'Close').click();
  }
  await page.keyboard.press('Backquote');
  await locateButton(page, 'Close the dev overlay').click();
}

test('after one visit, the game and its lazy modules load with the server stopped', async ({
  page,
}) => {
  const host = await startStaticHost();
  await openGamePage(page, host.url);
  await waitForServiceWorkerControl(page);
  host.close();
  await openGamePage(page, host.url);
  for (const dialog of ['Daily', 'Trail', 'Versus', 'Customise']) {
    await locateButton(page, dialog).click();
    await locateButton(page, 'Close').click();
  }
  await openGamePage(page, `${host.url}?mode=nokia&seed=offline`);
  await eatApples(page);
  await page.keyboard.press('Space');
  await loadLazyModules(page);
  await expectScreen(page, 'paused');
});

/**
 * Starts a run, eats one apple and deploys a new release. Returns the host and the run's snapshot.
 */
async function deployReleaseMidRun(page, testInfo) {
  const host = await startStaticHost();
  await openGamePage(page, host.url);
  await waitForServiceWorkerControl(page);
  await eatApples(page);
  const snapshot = await getSnapshot(page);
  await expect(page.getByRole('alert')).toBeEmpty();

  host.deploySource(createNextRelease(testInfo.outputPath('next')));
  await installServiceWorkerUpdate(page);
  return { host, snapshot };
}

test('a deployment does not affect a run, and a reload restores the run in the new release', async ({
  page,
}, testInfo) => {
  const { host, snapshot } = await deployReleaseMidRun(page, testInfo);
  expect(await getSnapshot(page)).toEqual(snapshot);
  await expect(page.getByRole('alert')).toBeEmpty();
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toContainText('A new version is ready');

  await page.reload({ waitUntil: 'commit' });
  await expect(page).toHaveTitle('Next Garden Snake');
  expect(await getSnapshot(await waitForGame(page))).toEqual({ ...snapshot, screen: 'paused' });
  await expect(page.getByRole('alert')).toBeEmpty();
  await loadLazyModules(page);
  host.close();
});

test('a tab stays on its release across a deployment while other tabs open, reload and close', async ({
  page,
  context,
}, testInfo) => {
  const { host, snapshot } = await deployReleaseMidRun(page, testInfo);
  const otherTab = await openGamePage(await context.newPage(), host.url);
  await reloadGamePage(otherTab);
  await expect(otherTab).toHaveTitle('Garden Snake');
  await expect(otherTab.getByRole('alert')).toContainText('Close any other tabs');
  await otherTab.close();
  await page.keyboard.press('Space');
  await loadLazyModules(page);

  await page.close();
  const nextTab = await context.newPage();
  await nextTab.goto(host.url, { waitUntil: 'commit' });
  await expect(nextTab).toHaveTitle('Next Garden Snake');
  expect(await getSnapshot(await waitForGame(nextTab))).toEqual({ ...snapshot, screen: 'paused' });
  host.close();
});

test('Chromium reports no installability errors', async ({
  playwright,
  launchOptions,
  baseURL,
}, testInfo) => {
  // Use a persistent context, because an incognito context cannot install apps.
  const context = await playwright.chromium.launchPersistentContext(
    testInfo.outputPath('profile'),
    launchOptions,
  );
  const page = await openGamePage(await context.newPage(), baseURL);
  const cdp = await context.newCDPSession(page);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await context.close();
});

const sendHtml = (response, title, status = 200) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end(`<title>${title}</title>`);
const countServiceWorkerRegistrations = (page) =>
  page.evaluate(
    'navigator.serviceWorker.getRegistrations().then((registrations) => registrations.length)',
  );

test('served from the origin root, it does not intercept other pages or delete other caches', async ({
  page,
}) => {
  const serveGame = serveStatic('dist/web');
  const handleRequest = (request, response) =>
    serveGame(request, response, () => sendHtml(response, request.url));
  const host = await startStaticHost(handleRequest, {}, '/');
  const foreignCacheName = `workbox-precache-v2-${host.url}shop/`;
  await page.goto(`${host.url}shop/`);
  await page.evaluate(`caches.open('${foreignCacheName}').then(() => {})`);
  await waitForServiceWorkerControl(await openGamePage(page, host.url));
  for (const path of ['about.html', 'shop/', 'blog/snake?mode=nokia', 'index']) {
    await page.goto(host.url + path);
    await expect(page).toHaveTitle(`/${path}`);
  }
  expect(await page.evaluate('caches.keys()')).toContain(foreignCacheName);
  expect(await countServiceWorkerRegistrations(page)).toBe(1);
  host.close();
});

for (const [name, handleRequest] of Object.entries({
  'has no sw.js': (request, response) =>
    sendHtml(response, 'Other', request.url === '/sw.js' ? 404 : 200),
  'serves its page for every URL': (_, response) => sendHtml(response, 'Other'),
  'has its own service worker': (request, response) =>
    request.url === '/sw.js'
      ? response
          .writeHead(200, { 'content-type': 'text/javascript' })
          .end('// Service worker of the other site.')
      : sendHtml(response, 'Other'),
})) {
  test(`another site on the same port that ${name} is displayed by the second load`, async ({
    page,
  }) => {
    const host = await startStaticHost('dist/web', {}, '/');
    await waitForServiceWorkerControl(await openGamePage(page, host.url));
    host.deploySource(handleRequest);
    await reloadGamePage(page);
    await page.reload();
    await expect(page).toHaveTitle('Other');
    host.close();
  });
}

test('HTTP 503 responses do not unregister the service worker', async ({ page }) => {
  const host = await startStaticHost();
  await waitForServiceWorkerControl(await openGamePage(page, host.url));
  let requestCount = 0;
  host.deploySource((_, response) => (requestCount++, sendHtml(response, 'Down', 503)));
  for (let loadCount = 1; loadCount <= 2; loadCount++) {
    await reloadGamePage(page);
    await expect.poll(() => requestCount).toBeGreaterThanOrEqual(loadCount);
  }
  expect(await countServiceWorkerRegistrations(page)).toBe(1);
  host.close();
});
