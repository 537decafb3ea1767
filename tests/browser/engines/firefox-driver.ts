// Drives Firefox with Puppeteer, because Playwright supports only its own patched build.
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { listExecutablePathCandidates } from '../support/chromium-launch-options.ts';

export async function launchFirefox() {
  const executablePath =
    process.env.FIREFOX_PATH ??
    listExecutablePathCandidates(['firefox', 'firefox-esr']).find(existsSync);
  if (!executablePath)
    throw new Error(
      'firefox and firefox-esr not found on PATH; set FIREFOX_PATH to the executable',
    );
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });

  async function openPage() {
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      // Serialize to JSON, because Puppeteer drops repeated references to an object in a result.
      async evaluate(script) {
        const json = await page.evaluate(
          `Promise.resolve(${script}).then((value) => JSON.stringify(value ?? null))`,
        );
        return JSON.parse(json as string);
      },
      keyboard: page.keyboard,
    };
  }

  return { newPage: openPage, close: () => browser.close() };
}
