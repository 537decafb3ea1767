// Tracks the build files that a page requests, and measures their gzipped size.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Maximum gzipped size in bytes of the files requested before the game is playable. */
export const FIRST_FRAME_BUDGET_BYTES = 160_000;

const getBuildFilePath = (url) =>
  /(assets\/)?[^/]*$/.exec(new URL(url).pathname)![0] || 'index.html';
const readBuildFile = (file) => readFileSync(`dist/web/${file}`);

export const computeGzippedByteCount = (files) =>
  [...files].reduce((sum, file) => sum + gzipSync(readBuildFile(file)).length, 0);

/**
 * Delays responses for Pixi's chunks until `release` is called, to simulate a slow connection. Each
 * request made after this call adds its path to `held` (Pixi's chunks) or `served` (all other
 * files).
 */
export async function delayPixiChunks(page) {
  const [served, held] = [new Set<string>(), new Set<string>()];
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route('**', async (route) => {
    const file = getBuildFilePath(route.request().url());
    const isPixi = /^assets\/(pixi|webgl|canvas)/.test(file);
    (isPixi ? held : served).add(file);
    if (isPixi) await released;
    await route.continue();
  });
  return { served, held, release };
}
