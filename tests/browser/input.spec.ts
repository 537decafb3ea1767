import {
  advanceTime,
  performTouchDrag,
  eatApples,
  endRunWithApples,
  expect,
  expectScreen,
  locateButton,
  getSnapshot,
  openGamePage,
  PHONE,
  preloadSettings,
  pressDirectionKeys,
  runUntilNextMove,
  test,
  getCenterWhenActionable,
} from './support/game-helpers.ts';

const getSnakeHeadings = async (page) =>
  (await getSnapshot(page)).snakes.map(({ direction }) => direction);

async function runMovesAndCollectHeadings(page, moveCount) {
  const headings: string[] = [];
  while (headings.length < moveCount)
    headings.push((await runUntilNextMove(page), (await getSnapshot(page)).direction));
  return headings;
}

test('key bindings match event.code and ignore event.key', async ({ page, context }) => {
  await preloadSettings(context, { keys: { up: ['ArrowUp', 'KeyI'] } });
  await openGamePage(page);
  await page.keyboard.press('KeyW');
  await expectScreen(page, 'ready');
  await page.evaluate(`dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyI', key: 'c' }))`);
  expect(await runMovesAndCollectHeadings(page, 1)).toEqual(['up']);
});

for (const key of ['Space', 'Enter', 'KeyR']) {
  test(`after a crash, ${key} and a direction start a new run, and direction keys alone do not`, async ({
    page,
  }) => {
    await openGamePage(page);
    await pressDirectionKeys(page, 'up');
    await advanceTime(page, 2000);
    await pressDirectionKeys(page, 'left', 'down', 'right', 'up');
    await page.keyboard.press('Escape');
    expect(await getSnapshot(page)).toMatchObject({ screen: 'over', cause: 'wall' });
    await page.keyboard.press(key);
    await pressDirectionKeys(page, 'down');
    await advanceTime(page, 150);
    expect(await getSnapshot(page)).toMatchObject({ screen: 'playing', moves: 1 });
  });
}

test('R restarts a run in progress, and Ctrl+Z undoes the restart', async ({ page }) => {
  await openGamePage(page);
  await eatApples(page);
  const { snake } = await getSnapshot(page);
  await page.keyboard.press('KeyR');
  expect(await getSnapshot(page)).toMatchObject({ screen: 'ready', score: 0 });
  await page.keyboard.press('Control+z');
  expect(await getSnapshot(page)).toMatchObject({ screen: 'paused', snake });
});

test('IV-001: shortcuts, unbound keys and keys handled by a focused control do not steer', async ({
  page,
}) => {
  await openGamePage(page);
  await page.evaluate(
    `window.preventedCodes = []; addEventListener('keydown', (event) => event.defaultPrevented && preventedCodes.push(event.code))`,
  );
  for (const key of ['Control+KeyA', 'Alt+ArrowUp', 'Meta+KeyD', 'KeyQ', 'F2'])
    await page.keyboard.press(key);
  await page.getByRole('switch', { name: 'Wrap' }).press('Space');
  await expect(page.getByRole('switch', { name: 'Wrap' })).toBeChecked();
  await locateButton(page, 'Settings').press('Enter');
  await page.getByLabel('Volume').press('ArrowRight');
  await expect(page.getByLabel('Volume')).toHaveValue('0.7');
  await page.keyboard.press('Escape');
  await expect(locateButton(page, 'Settings')).toBeFocused();
  expect([(await getSnapshot(page)).screen, await page.evaluate('preventedCodes')]).toEqual([
    'ready',
    [],
  ]);
});

test('after a click on a switch, Space pauses and does not toggle the switch', async ({ page }) => {
  await openGamePage(page);
  await page.getByRole('switch', { name: 'Wrap' }).click();
  await pressDirectionKeys(page, 'up');
  await page.keyboard.press('Space');
  await expectScreen(page, 'paused');
  await expect(page).toHaveURL(/wrap=1/);
});

test('after a dialog closes, keys control the screen and focus returns to the board', async ({
  page,
}) => {
  await openGamePage(page);
  await endRunWithApples(page, 1);
  for (const _ of [1, 2]) {
    await locateButton(page, 'Settings').click();
    await locateButton(page, 'Close').click();
  }
  await page.keyboard.press('Space');
  await expectScreen(page, 'ready');
  await locateButton(page, 'Scores').press('Enter');
  await page
    .getByRole('button', { name: /^Watch/ })
    .first()
    .press('Enter');
  await expectScreen(page, 'replay');
  await expect(page.locator('.board')).toBeFocused();
});

test('a right-button drag does not steer, and a left-button drag does', async ({ page }) => {
  await openGamePage(page);
  await page.mouse.move(450, 200);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(450, 140, { steps: 3 });
  await expectScreen(page, 'ready');
  await page.mouse.up({ button: 'right' });
  await page.mouse.down();
  await page.mouse.move(450, 200, { steps: 3 });
  await expectScreen(page, 'playing');
});

test.describe('gamepad', () => {
  const [A, B, Y, START, UP, DOWN, LEFT] = [0, 1, 3, 9, 12, 13, 14];

  async function openGameWithGamepads(page, url, mappings = ['standard']) {
    await page.addInitScript(
      `window.pads = []; window.pollCount = 0; navigator.getGamepads = () => (pollCount++, pads)`,
    );
    await openGamePage(page, url);
    expect(await page.evaluate('pollCount')).toBe(0);
    const pads = mappings.map((mapping, gamepadIndex) => {
      async function setGamepadState(index, axes = [0, 0]) {
        const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === index }));
        await page.evaluate(
          `pads[${gamepadIndex}] = ${JSON.stringify({ mapping, axes, buttons })}; display.runFrame(0)`,
        );
      }
      async function tapGamepadButtons(...indices) {
        for (const index of indices)
          for (const pressedIndex of [index, -1]) await setGamepadState(pressedIndex);
      }
      return { setGamepadState, tapGamepadButtons };
    });
    for (const { setGamepadState } of pads) await setGamepadState(-1);
    await page.evaluate(`dispatchEvent(new Event('gamepadconnected'))`);
    return pads;
  }

  test('steers, pauses and navigates menus, and is polled only while connected', async ({
    page,
  }) => {
    const [{ setGamepadState, tapGamepadButtons }] = await openGameWithGamepads(page, '?seed=pad');
    await tapGamepadButtons(UP);
    await setGamepadState(-1, [-0.9, -0.3]);
    expect(await runMovesAndCollectHeadings(page, 2)).toEqual(['up', 'left']);
    await tapGamepadButtons(Y);
    await expect(locateButton(page, 'Resume')).toBeFocused();
    await tapGamepadButtons(DOWN);
    await expect(locateButton(page, 'Restart')).toBeFocused();
    await locateButton(page, 'Settings').focus();
    await tapGamepadButtons(A);
    await page.getByLabel('Volume').focus();
    await tapGamepadButtons(LEFT);
    await expect(page.getByLabel('Volume')).toHaveValue('0.5');
    await tapGamepadButtons(B);
    await expectScreen(page, 'paused');

    await tapGamepadButtons(START);
    await expectScreen(page, 'playing');
    await page.evaluate(`pads = []; dispatchEvent(new Event('gamepaddisconnected'))`);
    await expectScreen(page, 'paused');
    await advanceTime(page, 500);
    expect(await page.evaluate('display.countPendingFrames()')).toBe(0);
  });

  test('with a non-standard mapping, only the stick steers and B navigates back', async ({
    page,
  }) => {
    const [{ setGamepadState, tapGamepadButtons }] = await openGameWithGamepads(page, '', ['']);
    await tapGamepadButtons(UP, START);
    await expectScreen(page, 'ready');
    await setGamepadState(-1, [0, 0.9]);
    await advanceTime(page, 2000);
    await expectScreen(page, 'over');
    await locateButton(page, 'Replay').click();
    await tapGamepadButtons(B);
    await expectScreen(page, 'over');
  });

  test('the gamepad that opens the lobby takes the first seat, and a second joins with a button', async ({
    page,
  }) => {
    const [first, second] = await openGameWithGamepads(page, '', ['standard', 'standard']);
    await locateButton(page, 'Versus').focus();
    await first.tapGamepadButtons(A);
    await second.tapGamepadButtons(A);
    await page.locator('dialog [data-primary-action]').focus();
    await first.tapGamepadButtons(A);
    await expectScreen(page, 'countdown');
    await first.tapGamepadButtons(UP);
    await second.tapGamepadButtons(DOWN);
    await advanceTime(page, 2300);
    expect(await getSnakeHeadings(page)).toEqual(['up', 'down']);
  });
});

test('eating plays a sound and vibrates, and mute disables the sound', async ({ page }) => {
  await page.addInitScript(`window.toneCount = 0; window.vibrationCount = 0;
    navigator.vibrate = () => vibrationCount++;
    const originalStart = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { toneCount++; originalStart.call(this, when); };`);
  await openGamePage(page, '?seed=sound');
  await eatApples(page, 3);
  expect(await page.evaluate('[toneCount > 0, vibrationCount]')).toEqual([true, 3]);
  await page.keyboard.press('KeyM');
  await expect(locateButton(page, 'Turn sound on')).toBeVisible();
  await page.evaluate('toneCount = 0');
  await eatApples(page, 4);
  expect(await page.evaluate('toneCount')).toBe(0);
});

test('EH-001: an AudioContext failure logs a warning and the run continues', async ({ page }) => {
  await page.addInitScript(
    `window.AudioContext = class { constructor() { throw new Error('no device'); } }`,
  );
  const warningPromise = page.waitForEvent('console', (message) =>
    message.text().includes('Sound is not available'),
  );
  await openGamePage(page, '?seed=sound');
  await eatApples(page, 2);
  await warningPromise;
  await expectScreen(page, 'playing');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one drag queues several turns before the touch ends, and does not scroll the page', async ({
    page,
  }) => {
    await openGamePage(page, '?seed=swipe');
    await performTouchDrag(
      page,
      [
        [180, 330],
        [182, 300],
        [181, 270],
        [150, 268],
        [120, 270],
        [121, 300],
      ],
      { shouldEndTouch: false },
    );
    await expectScreen(page, 'playing');
    expect(await runMovesAndCollectHeadings(page, 3)).toEqual(['up', 'left', 'down']);
    expect(await page.evaluate('[scrollX, scrollY]')).toEqual([0, 0]);
  });

  test('a pinch zooms a blank page, but not the game during play', async ({ page, context }) => {
    const cdp = await context.newCDPSession(page);
    async function pinchAndGetScale() {
      for (let i = 0; i < 8; i++) {
        const touchPoints = [-1, 1].map((side) => ({
          x: 180 + side * (20 + 15 * i),
          y: 330,
          id: side + 1,
        }));
        await cdp.send('Input.dispatchTouchEvent', {
          type: i ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      return (await cdp.send('Page.getLayoutMetrics')).cssVisualViewport.scale;
    }
    await openGamePage(page, '?seed=swipe');
    await pressDirectionKeys(page, 'right');
    expect(await pinchAndGetScale()).toBe(1);
    await page.goto('about:blank');
    await page.setContent('<meta name="viewport" content="width=device-width">');
    await expect.poll(pinchAndGetScale).toBeGreaterThan(1);
  });

  test('during play, a swipe that starts on the Pause button steers', async ({ page }) => {
    await openGamePage(page, '?seed=swipe');
    await pressDirectionKeys(page, 'right');
    const [x, y] = await getCenterWhenActionable(locateButton(page, 'Pause'));
    await performTouchDrag(page, [
      [x, y - 15],
      [x, y + 5],
      [x, y + 15],
    ]);
    expect(await runMovesAndCollectHeadings(page, 1)).toEqual(['down']);
    await expectScreen(page, 'playing');
  });

  test('a swipe below the board starts or resumes a run, and an orientation change pauses it', async ({
    page,
  }) => {
    await openGamePage(page);
    const [x, y] = await getCenterWhenActionable(locateButton(page, 'Trail'));
    await performTouchDrag(page, [
      [x, y + 12],
      [x, y - 12],
    ]);
    expect(await runMovesAndCollectHeadings(page, 1)).toEqual(['up']);
    await page.setViewportSize({ width: 700, height: 360 });
    await expectScreen(page, 'paused');
    await page.setViewportSize(PHONE.viewport);
    await expect.poll(() => page.evaluate('innerWidth')).toBe(360);
    await performTouchDrag(page, [
      [200, 680],
      [160, 680],
    ]);
    expect(await runMovesAndCollectHeadings(page, 1)).toEqual(['left']);
  });

  test('simultaneous swipes in each half of the screen steer separate snakes', async ({
    page,
    context,
  }) => {
    await openGamePage(page, '?open=versus');
    await page.keyboard.press('KeyW');
    await page.locator('dialog [data-primary-action]').tap();
    await expectScreen(page, 'countdown');
    const cdp = await context.newCDPSession(page);
    for (const [i, type] of (['touchStart', 'touchMove', 'touchMove'] as const).entries()) {
      const touchPoints = [
        { id: 0, x: 180, y: 600 - 20 * i },
        { id: 1, x: 180, y: 150 + 20 * i },
      ];
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await advanceTime(page, 2300);
    expect(await getSnakeHeadings(page)).toEqual(['up', 'down']);
  });

  for (const steering of ['absolute', 'relative']) {
    test(`the on-screen pad steers (${steering})`, async ({ page, context }) => {
      await preloadSettings(context, { pad: true, steering });
      await openGamePage(page, '?seed=pad');
      const first = await getCenterWhenActionable(
        locateButton(page, steering === 'absolute' ? 'Steer up' : 'Steer left'),
      );
      const second = await getCenterWhenActionable(locateButton(page, 'Steer left'));
      // No delay between the taps: starting the run must not activate the tap guard on the pad.
      for (const [x, y] of [first, second]) await page.touchscreen.tap(x, y);
      expect(await runMovesAndCollectHeadings(page, 2)).toEqual(['up', 'left']);
    });
  }

  test('every screen can be opened and closed by touch', async ({ page }) => {
    const tapAndExpectScreen = async (name, screen) => {
      await locateButton(page, name).tap();
      await expectScreen(page, screen);
    };
    await openGamePage(page);
    for (const [name, screen] of [
      ['Settings', 'settings'],
      ['Scores', 'scores'],
      ['Customise', 'board'],
      ['Daily', 'daily'],
      ['Trail', 'trail'],
      ['Versus', 'versus'],
    ]) {
      await tapAndExpectScreen(name, screen);
      await tapAndExpectScreen('Close', 'ready');
    }
    await performTouchDrag(page, [
      [180, 330],
      [180, 290],
    ]);
    await runUntilNextMove(page);
    await tapAndExpectScreen('Pause', 'paused');
    await tapAndExpectScreen('Resume', 'playing');
    await tapAndExpectScreen('Pause', 'paused');
    await tapAndExpectScreen('End run', 'over');
    await tapAndExpectScreen('Share', 'share');
    await tapAndExpectScreen('Close', 'over');
    await tapAndExpectScreen('Replay', 'replay');
    await tapAndExpectScreen('Stop watching', 'over');
    await tapAndExpectScreen('Play again', 'ready');
  });
});
