// Simulates a deployment and the service worker's update, in any browser engine.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

export const waitForServiceWorkerControl = (page) =>
  expect.poll(() => page.evaluate('Boolean(navigator.serviceWorker.controller)')).toBe(true);

/**
 * Copies `buildDirectory` to `outputDirectory`, prefixing the name of every script and style sheet
 * with "next-" and the page title with "Next ". Returns `outputDirectory`.
 */
export function createNextRelease(outputDirectory, buildDirectory = 'dist/web') {
  cpSync(buildDirectory, outputDirectory, { recursive: true });
  const assets = readdirSync(join(buildDirectory, 'assets')).filter((name) =>
    /\.(js|css)$/.test(name),
  );
  const prefixAssetNames = (text) => text.replaceAll(new RegExp(assets.join('|'), 'g'), 'next-$&');
  for (const file of ['index.html', 'sw.js', ...assets.map((name) => `assets/${name}`)]) {
    const text = prefixAssetNames(readFileSync(join(outputDirectory, file), 'utf8'))
      .replace('<title>', '<title>Next ')
      .replace(/\w+","url":"index\.html/, 'next$&');
    rmSync(join(outputDirectory, file));
    writeFileSync(join(outputDirectory, prefixAssetNames(file)), text);
  }
  return outputDirectory;
}

export async function installServiceWorkerUpdate(page) {
  await page.evaluate(
    'navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})',
  );
  await expect
    .poll(() =>
      page.evaluate(
        'navigator.serviceWorker.ready.then((registration) => Boolean(registration.waiting))',
      ),
    )
    .toBe(true);
}
