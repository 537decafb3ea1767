// Measures a cold page load on an emulated phone: 4× CPU throttling, 1.6 Mbit/s and 150 ms of
// latency, from a server that uses gzip.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { webGlLaunchOptions } from '../browser/support/chromium-launch-options.ts';
import { startStaticHost } from '../browser/support/static-host.ts';

const MIME_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

function createGzipHandler(directory) {
  const bodiesByPath = new Map(
    readdirSync(directory, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(directory, file)).isFile())
      .map((file) => [`/${file}`, gzipSync(readFileSync(join(directory, file)))]),
  );
  return (request, response, sendNotFound) => {
    const path = request.url === '/' ? '/index.html' : request.url;
    if (!bodiesByPath.has(path)) return sendNotFound();
    const mimeType = MIME_TYPES[extname(path)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'content-type': mimeType, 'content-encoding': 'gzip' })
      .end(bodiesByPath.get(path));
  };
}

/**
 * Runs in the page. Defines `playableMs`, a promise of the time two frames after `window.snake` is
 * defined. The game accepts input from that definition, and draws in the next frame.
 */
function installPlayableObserver() {
  const globals = window as any;
  const waitForFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  globals.playableMs = (async () => {
    while (!globals.snake) await new Promise((resolve) => setTimeout(resolve, 5));
    await waitForFrame();
    await waitForFrame();
    return performance.now();
  })();
}

/**
 * Loads the build in `directory`. Returns the resource `requests`, and the ms from navigation to
 * first contentful paint (`paintedMs`), a playable board (`playableMs`) and the last response
 * (`fetchedMs`).
 */
export async function measureThrottledLoad(
  directory = 'dist/web',
  setUpPage = async (_page) => {},
) {
  const host = await startStaticHost(createGzipHandler(directory));
  const browser = await chromium.launch(webGlLaunchOptions);
  try {
    const page = await browser.newPage({
      viewport: { width: 390, height: 664 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
      serviceWorkers: 'block',
    });
    await page.addInitScript(installPlayableObserver);
    await setUpPage(page);
    const cdpSession = await page.context().newCDPSession(page);
    await cdpSession.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await cdpSession.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 1.6e6 / 8,
      uploadThroughput: 0.75e6 / 8,
    });
    await page.goto(host.url, { waitUntil: 'commit' });
    const playableMs: number = await page.evaluate('playableMs');
    await page.locator('.board canvas:not([data-renderer=plain])').waitFor();
    const getPerformanceEntries = (type): Promise<any[]> =>
      page.evaluate(`performance.getEntriesByType('${type}').map((entry) => entry.toJSON())`);
    const requests = await getPerformanceEntries('resource');
    return {
      paintedMs: (await getPerformanceEntries('paint')).at(-1).startTime,
      playableMs,
      fetchedMs: Math.max(...requests.map(({ responseEnd }) => responseEnd)),
      requests,
    };
  } finally {
    await browser.close();
    host.close();
  }
}
