// Monkey test: random key presses, double taps, taps during screen changes, swipes, history
// navigation, reloads and second tabs. `MONKEY_STEPS` sets the step count and `MONKEY_SEED` the
// seed.
import { recordToLink } from 'garden-snake';
import alea from 'seedrandom/lib/alea.js';
import { addPauseButtonOverEndRun } from './support/overlapping-button.ts';
import {
  advanceTime,
  DIRECTION_KEYS,
  performTouchDrag,
  expect,
  expectScreen,
  findDirectionToApple,
  locateButton,
  getSnapshot,
  openGamePage,
  performDoubleTap,
  pressDirectionKeys,
  reloadGamePage,
  simulateGameUntil,
  test,
  waitForGame,
} from './support/game-helpers.ts';
import { findDataLoss, readPlayerData } from './support/data-loss-detection.ts';

const STEP_COUNT = Number(process.env.MONKEY_STEPS ?? 200);
const SEED = process.env.MONKEY_SEED ?? 'monkey';
const KEY_CODES = [
  ...Object.values(DIRECTION_KEYS),
  ...'KeyW KeyA KeyR KeyV KeyM Space Escape Enter Tab Shift+Tab Backquote'.split(' '),
];
const VIEWPORT_SIZES = [
  [320, 568],
  [568, 320],
  [900, 560],
  [500, 700],
];

test.use({ hasTouch: true });

/** Runs in the page. Makes game seeds deterministic, and adds the actions' helpers to `window`. */
function installMonkeyHelpers() {
  const incrementSeed = () => (localStorage.seeds = Number(localStorage.seeds ?? 0) + 1);
  crypto.getRandomValues = (array: any) => array.fill(BigInt(incrementSeed()));
  const getControlName = (element) => {
    const control = element?.closest('button, summary, label');
    return control ? (control.ariaLabel ?? control.textContent).trim() || 'a control' : '';
  };
  const pickVisibleButton = (unitRandom) => {
    const scope = document.querySelector('dialog[open]') ?? document;
    const buttons = [...scope.querySelectorAll('button')].filter(
      (element) => element.offsetWidth > 0,
    );
    return buttons[Math.floor(unitRandom * buttons.length)];
  };
  Object.assign(window, { getControlName, pickVisibleButton });
}

test(`${STEP_COUNT} random actions cause no error, unrecoverable screen or data loss`, async ({
  page,
  context,
}) => {
  test.setTimeout(120_000 + 500 * STEP_COUNT);
  const random = alea(SEED);
  const pickRandomItem = (choices) => choices[Math.floor(random() * choices.length)];
  const pickRandomPoint = () =>
    Object.values(page.viewportSize()!).map((lengthPx) => random() * lengthPx);
  const link = await recordToLink(
    simulateGameUntil('garden', {}, ({ apples }) => apples === 3).record(),
  );
  await context.addInitScript(installMonkeyHelpers);
  page.on('filechooser', () => {});

  // An action returns the key code or control name that the user targeted, if there is one.
  const getControlNameAtPoint = (point) =>
    page.evaluate(`getControlName(document.elementFromPoint(${point.join()}))`);
  async function pickTapPoint() {
    const box: any = await page.evaluate(
      `pickVisibleButton(${random()})?.getBoundingClientRect().toJSON()`,
    );
    return box && random() < 0.8
      ? [box.x + box.width / 2, box.y + box.height / 2]
      : pickRandomPoint();
  }
  /** Waits for the tap guard to expire, to model reaction time, then picks a point to tap. */
  async function waitAndPickTapTarget() {
    const guardedControls = page.locator('[style*="pointer-events: none"]');
    await expect.poll(() => guardedControls.count(), { intervals: [60] }).toBe(0);
    const point = await pickTapPoint();
    return { point, targetName: await getControlNameAtPoint(point) };
  }
  async function pressKey(key = pickRandomItem(KEY_CODES)) {
    const focusedName =
      /Space|Enter/.test(key) && (await page.evaluate('getControlName(document.activeElement)'));
    await page.keyboard.press(key);
    return focusedName || key;
  }
  const clickRandomButton = () =>
    page.evaluate(
      `((element, name = getControlName(element)) => (element?.click(), name))(pickVisibleButton(${random()}))`,
    );
  async function doubleTapRandomTarget() {
    const { point, targetName } = await waitAndPickTapTarget();
    await performDoubleTap(page, point, 40 + 200 * random());
    return targetName;
  }
  async function doubleTapOverEndRun() {
    await performDoubleTap(page, await addPauseButtonOverEndRun(page));
    return 'Pause';
  }
  async function tapDuringScreenChange() {
    const { point, targetName } = await waitAndPickTapTarget();
    await page.evaluate(
      `addEventListener('pointerdown', () => dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' })), { once: true })`,
    );
    await page.touchscreen.tap(point[0], point[1]);
    return targetName;
  }
  async function playMovesTowardApple() {
    for (let i = 0; i < 12; i++) {
      const snapshot = await getSnapshot(page);
      if (!['ready', 'playing', 'paused'].includes(snapshot.screen) || !snapshot.apple) break;
      await pressDirectionKeys(page, findDirectionToApple(snapshot));
      await page.evaluate('display.runUntilNextMove()');
    }
  }
  async function reloadAndExpectSameRun() {
    const { screen, snake, score } = await getSnapshot(page);
    await reloadGamePage(page);
    // Games started by the dev overlay have no record, so they are not saved.
    if (!['playing', 'paused'].includes(screen) || page.url().includes('dev=1')) return;
    expect(await getSnapshot(page)).toMatchObject({ screen: 'paused', snake, score });
  }
  async function navigateHistory() {
    await (random() < 0.6 ? page.goBack() : page.goForward());
    if (page.url() === 'about:blank') await page.goForward();
    await waitForGame(page);
    return 'history';
  }
  async function pressKeyInSecondTab() {
    const secondTab = await openGamePage(await context.newPage(), pickRandomItem(['', page.url()]));
    await pressDirectionKeys(secondTab, 'up');
    await secondTab.close();
  }
  const actions = [
    ...Array(8).fill(pressKey),
    ...Array(8).fill(clickRandomButton),
    ...Array(5).fill(doubleTapRandomTarget),
    ...Array(2).fill(tapDuringScreenChange),
    ...Array(5).fill(playMovesTowardApple),
    ...Array(3).fill(() => advanceTime(page, random() * 3000)),
    ...Array(4).fill(() => pressKey('Escape')),
    ...Array(2).fill(() => pressKey('Space')),
    () => performTouchDrag(page, [[20, 20], pickRandomPoint(), pickRandomPoint()]),
    () => page.evaluate(`void dispatchEvent(new Event('blur'))`),
    () =>
      (([width, height]) => page.setViewportSize({ width, height }))(
        pickRandomItem(VIEWPORT_SIZES),
      ),
    () => page.evaluate(`location.hash = '${link}'; 'a link'`),
    reloadAndExpectSameRun,
    navigateHistory,
    pressKeyInSecondTab,
  ];

  // `initialActions` creates each kind of data that can be lost: a ghost, a score and a run.
  const pressSpace = () => pressKey('Space');
  const initialActions = [
    pressSpace,
    playMovesTowardApple,
    playMovesTowardApple,
    () => advanceTime(page, 3000),
    pressSpace,
    playMovesTowardApple,
    playMovesTowardApple,
    doubleTapOverEndRun,
  ];

  await openGamePage(page, link);
  let before = await readPlayerData(page);
  const stepCounts: Record<string, number> = {};
  const incrementStepCount = (label) => (stepCounts[label] = (stepCounts[label] ?? 0) + 1);
  for (let step = 0; step < STEP_COUNT; step++) {
    const action = initialActions.at(step) ?? pickRandomItem(actions);
    const inputName = (await action()) ?? '';
    await page.evaluate('display.runFrame(16)');
    const after = await readPlayerData(page);
    // Throw instead of calling `expect`: Playwright records every call, which slows long tests.
    const lostItem = findDataLoss(before, after, inputName);
    if (lostItem)
      throw new Error(
        `step ${step}: ${action.name} with input "${inputName}" on screen ${before.screen} lost a ${lostItem}`,
      );
    incrementStepCount(after.screen);
    if (after.hasGhost) incrementStepCount('ghost');
    if (Object.keys(after.runs).length > 0) incrementStepCount('run');
    if (Object.keys(after.tables).length > 0) incrementStepCount('score');
    before = after;
  }
  console.log('Step counts by screen and data kind:', JSON.stringify(stepCounts));
  expect(Object.keys(stepCounts)).toEqual(
    expect.arrayContaining(['ready', 'playing', 'paused', 'over', 'ghost', 'run', 'score']),
  );
  expect(Object.keys(stepCounts)).not.toContain('fault');

  // From any final state, the page's buttons must lead back to the ready screen.
  await page.setViewportSize({ width: 1100, height: 700 });
  const exitButtons = page.getByRole('button', {
    name: /^(Close|Stop watching|Pause|Menu|Leave|Play again|Back to the editor)$/,
  });
  await expect(async () => {
    if (await exitButtons.count()) await exitButtons.last().dispatchEvent('click');
    await expect(page.getByRole('switch', { name: 'Wrap' })).toBeEnabled({ timeout: 100 });
    expect((await getSnapshot(page)).screen).toBe('ready');
  }).toPass({ intervals: [50] });
  await locateButton(page, 'Play').click();
  await expectScreen(page, 'playing');
});
