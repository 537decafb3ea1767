// Checks the current screen's layout and accessibility at four viewport sizes, one per theme.
import { AxeBuilder } from '@axe-core/playwright';
import { findLayoutViolations } from './layout-violations.ts';
import { expect, runFrame } from './game-helpers.ts';

const VIEWPORT_THEME_CASES = [
  [320, 568, 'day'],
  [568, 320, 'night'],
  [1440, 900, 'lcd'],
  [900, 560, 'contrast'],
] as const;

export async function expectValidLayoutAndAccessibility(page) {
  for (const [width, height, theme] of VIEWPORT_THEME_CASES) {
    await page.setViewportSize({ width, height });
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    await page.evaluate(
      'new Promise((resolve) => new ResizeObserver(resolve).observe(document.body))',
    );
    await runFrame(page, 0);
    expect(await page.evaluate(findLayoutViolations), `${width}×${height}`).toEqual([]);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${theme}: ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}
