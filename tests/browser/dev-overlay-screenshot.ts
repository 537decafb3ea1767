// `npm run pictures`: captures docs/overlay.png. The displayed timings depend on the machine.
import { ISOLATION_HEADERS } from '../../src/isolation-headers.ts';
import { openGamePage, test } from './support/game-helpers.ts';
import { startStaticHost } from './support/static-host.ts';

test.use({ realTime: true, viewport: { width: 1200, height: 860 } });

test('dev overlay screenshot', async ({ page }) => {
  const host = await startStaticHost('dist/web', ISOLATION_HEADERS);
  await openGamePage(page, `${host.url}?dev=1&apples=3&obstacles=1&seed=manual`);
  await page.locator('.system-timing-table tr', { hasText: 'spawning' }).hover();
  await page.waitForTimeout(4000);
  await page.screenshot({ path: 'docs/overlay.png' });
  host.close();
});
