import AxeBuilder from '@axe-core/playwright';
import {
  eatApples,
  expect,
  locateButton,
  getSnapshot,
  openGamePage,
  PHONE,
  preloadSettings,
  pressDirectionKeys,
  test,
} from './support/game-helpers.ts';
import { openDialog, removeInjectedErrors, SCREEN_FLOWS } from './support/screen-flows.ts';

const locateAnnouncer = (page) => page.locator('.announcer');

// Disable animations: axe would measure reduced contrast on text that is fading in.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Every flow runs in the day theme. Other themes change only colors, so one flow covers each. */
const AXE_CASES = [
  ...Object.keys(SCREEN_FLOWS).map((flowName) => ['day', flowName, {}] as const),
  ['night', 'first run', {}],
  ['lcd', 'first run', PHONE],
  ['contrast', 'first run', {}],
] as const;

for (const [theme, flowName, device] of AXE_CASES) {
  test.describe(() => {
    test.use(device);
    test(`axe reports no violations in the "${flowName}" flow with the ${theme} theme`, async ({
      page,
      context,
      errors,
    }) => {
      await preloadSettings(context, { theme, pad: true });
      const violationMessages: string[] = [];
      await SCREEN_FLOWS[flowName](page, async (screen) => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        violationMessages.push(
          ...violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html}`),
        );
      });
      removeInjectedErrors(errors);
      expect(violationMessages).toEqual([]);
    });
  });
}

test('FC-003: Tab reaches the board and every control, each with a visible focus ring', async ({
  page,
}) => {
  await openGamePage(page);
  const describeFocusedElement = () =>
    page.evaluate(() => {
      const focused = document.activeElement!;
      const style = getComputedStyle(focused, focused.matches('.board') ? '::before' : null);
      const hasRing = style.outlineStyle !== 'none' && style.outlineColor !== 'rgba(0, 0, 0, 0)';
      const nameFromContent = [...focused.childNodes]
        .map((node: any) => (node.ariaHidden ? '' : node.textContent))
        .join('');
      return `${focused.ariaLabel ?? nameFromContent}${hasRing ? '' : ' (no ring)'}`;
    });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  const focusOrder: string[] = [];
  for (
    let remainingTabStops = await page.locator('main button').count();
    remainingTabStops >= 0;
    remainingTabStops--
  ) {
    focusOrder.push(await describeFocusedElement());
    await page.keyboard.press('Tab');
  }
  expect(focusOrder.join(', ')).toBe(
    'Garden, 13 by 13. Direction keys steer., Play, Daily, Trail, Versus, ' +
      'Wrap, Obstacles, Customise, Scores, Settings',
  );
});

test('in forced-colors mode, buttons have borders and selected controls are distinguishable', async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openGamePage(page, '?wrap=1');
  const getStyleProperty = (control, property) =>
    control.evaluate((element, name) => getComputedStyle(element)[name], property);
  const getBackgroundColor = (control) => getStyleProperty(control, 'backgroundColor');
  const [wrap, obstacles] = ['Wrap', 'Obstacles'].map((name) => page.getByRole('switch', { name }));
  expect(await getStyleProperty(obstacles, 'borderTopWidth')).toBe('2px');
  expect(await getBackgroundColor(wrap)).not.toBe(await getBackgroundColor(obstacles));
  await openDialog(page, 'Customise');
  expect(await getBackgroundColor(locateButton(page, 'Normal'))).not.toBe(
    await getBackgroundColor(locateButton(page, 'Quick')),
  );
  await expect(locateButton(page, 'Garden').locator('[data-icon=check]')).toBeVisible();
});

for (const steering of ['absolute', 'relative']) {
  test(`at the Step pace, a run with ${steering} steering is playable from announcements alone`, async ({
    page,
    context,
  }) => {
    await preloadSettings(context, { steering });
    await openGamePage(page, '?pace=step&obstacles=1&seed=listen');
    await expect(locateAnnouncer(page)).toContainText(/^Ready.* Apple/);
    for (
      let announcement = '';
      !(announcement = (await locateAnnouncer(page).textContent())!).includes('Score 3.');
    ) {
      const openDirections = [...announcement.matchAll(/(\w+): (?:\d+ clear|open)/g)].map(
        ([, direction]) => direction.toLowerCase(),
      );
      const appleOffset = /Apple ([^.]+)\./.exec(announcement)![1];
      const direction =
        openDirections.find((candidate) => appleOffset.includes(candidate)) ??
        openDirections.at(-1)!;
      await pressDirectionKeys(page, direction === 'ahead' ? 'up' : direction);
    }
    expect(await getSnapshot(page)).toMatchObject({ screen: 'playing', apples: 3 });
    await page.keyboard.press('Space');
    await expect(locateAnnouncer(page)).toContainText('Paused. Score 3.');
    await locateButton(page, 'End run').press('Enter');
    await expect(locateAnnouncer(page)).toHaveText(
      'New best! 3. Your first score here. Run ended. Score 3, 3 apples, length 6. Enter: Play again.',
    );
  });
}

test('announces every rejected turn, mute changes and the score', async ({ page }) => {
  await openGamePage(page, '?pace=step');
  await expect(locateAnnouncer(page)).toContainText('Apple');
  await pressDirectionKeys(page, 'up', 'down');
  await expect(locateAnnouncer(page)).toHaveText("You can't turn back.");
  const firstMessage = await locateAnnouncer(page).locator('span').elementHandle();
  await pressDirectionKeys(page, 'down');
  await expect.poll(() => firstMessage!.evaluate((element) => element.isConnected)).toBe(false);

  await page.keyboard.press('KeyM');
  await expect(locateAnnouncer(page)).toHaveText('Sound off.');
  await locateButton(page, 'Turn sound on').click();
  await expect(locateAnnouncer(page)).toHaveText('Sound on.');
  await expect(locateButton(page, 'Turn sound on')).toBeHidden();

  await openGamePage(page, '?mode=kata');
  await eatApples(page);
  await expect(locateAnnouncer(page)).toHaveText('Score 1.');
});
