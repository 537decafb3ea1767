// First page load: the game is playable before Pixi loads, and only one backend is fetched.
import { webGlLaunchOptions } from './support/chromium-launch-options.ts';
import {
  delayPixiChunks,
  FIRST_FRAME_BUDGET_BYTES,
  computeGzippedByteCount,
} from './support/download-size.ts';
import { advanceTime, eatApples, expect, openGamePage, test } from './support/game-helpers.ts';
import { mockGpuRenderer } from './support/gpu-mock.ts';

test.use({ launchOptions: webGlLaunchOptions });

for (const [renderer, hasGpu] of Object.entries({ webgl: true, canvas: false })) {
  test(`is playable within the download budget, then fetches only the ${renderer} backend`, async ({
    page,
  }) => {
    await mockGpuRenderer(page, hasGpu);
    const { served, held, release } = await delayPixiChunks(page);
    await openGamePage(page, '?seed=budget');
    const getCanvasDataUrl = () =>
      page.locator('.board canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const before = await getCanvasDataUrl();
    await eatApples(page);
    await advanceTime(page, 50);
    expect(await getCanvasDataUrl()).not.toBe(before);
    expect([...served].join()).toContain('.woff2');
    expect(computeGzippedByteCount(served)).toBeLessThanOrEqual(FIRST_FRAME_BUDGET_BYTES);

    await expect(page.locator('.board canvas')).toHaveAttribute('data-renderer', 'plain');
    release();
    await expect
      .poll(
        async () => (
          await advanceTime(page, 16),
          page.locator('.board canvas').getAttribute('data-renderer')
        ),
      )
      .toBe(renderer);
    await eatApples(page, 2);
    expect([...held].flatMap((file) => /webgl|canvas(?=-)/.exec(file) ?? [])).toEqual([renderer]);
  });
}
