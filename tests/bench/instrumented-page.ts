// Opens a built page in Chromium, with hooks that observe its animation frames and timers.
import { chromium } from '@playwright/test';
import { ISOLATION_HEADERS } from '../../src/isolation-headers.ts';
import { webGlLaunchOptions } from '../browser/support/chromium-launch-options.ts';
import { startStaticHost } from '../browser/support/static-host.ts';

/**
 * Runs in the page. Counts animation frame and timer requests in `scheduledCallbackCount`, and
 * calls `onFrameEnd(timestampMs, scriptMs)`, if set, after each animation frame callback.
 */
function installFrameHooks() {
  const globals = window as any;
  const requestNativeFrame = requestAnimationFrame;
  globals.scheduledCallbackCount = 0;
  globals.requestAnimationFrame = (callback) => {
    globals.scheduledCallbackCount++;
    return requestNativeFrame((timestampMs) => {
      const startMs = performance.now();
      callback(timestampMs);
      globals.onFrameEnd?.(timestampMs, performance.now() - startMs);
    });
  };
  for (const name of ['setTimeout', 'setInterval']) {
    const setNativeTimer = globals[name];
    globals[name] = (...args) => (globals.scheduledCallbackCount++, setNativeTimer(...args));
  }
  globals.pressKey = (code) => dispatchEvent(new KeyboardEvent('keydown', { code }));
  globals.pressArrowKey = (direction) =>
    globals.pressKey(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
}

/**
 * Serves `directory`, opens `relativeUrl` in a new browser with `installFrameHooks`, and returns
 * the result of `measurePage(page)`.
 */
export async function runWithInstrumentedPage(
  relativeUrl,
  measurePage,
  { directory = 'dist/web', setUpContext = async (_context) => {}, pixelRatio = 1 } = {},
) {
  const host = await startStaticHost(directory, ISOLATION_HEADERS);
  // `webGlLaunchOptions` enables WebGL, so the game's own detection selects the backend.
  const browser = await chromium.launch(webGlLaunchOptions);
  try {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      deviceScaleFactor: pixelRatio,
      serviceWorkers: 'block',
    });
    await context.addInitScript(installFrameHooks);
    await setUpContext(context);
    const page = await context.newPage();
    await page.goto(host.url + relativeUrl);
    await page.locator('canvas').first().waitFor();
    return await measurePage(page);
  } finally {
    await browser.close();
    host.close();
  }
}

/** Returns the cumulative CPU time of all processes of the browser that contains `page`. */
export async function getBrowserCpuTimeMs(page) {
  const cdpSession = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await cdpSession.send('SystemInfo.getProcessInfo');
  await cdpSession.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Waits until a Pixi backend replaces the fallback backend, and returns its `backendKind`. */
export const waitForPixiBackend = (page) =>
  page.locator('[data-renderer]:not([data-renderer=plain])').getAttribute('data-renderer');
