// Fixtures and helpers for the browser tests, which all run against the production build.
import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { createAutopilot, createGame, createRecordedGame, rulesFor } from 'garden-snake';
import { installManualFrames } from './manual-frames.ts';
import { startStaticHost } from './static-host.ts';

export { expect };

export const PHONE = {
  viewport: { width: 360, height: 700 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const DIRECTION_KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};
const DIRECTION_VECTORS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const CLOCKWISE_DIRECTIONS = Object.keys(DIRECTION_VECTORS);

export const test = base.extend<{ realTime: boolean; errors: string[] }, { host: any }>({
  host: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright parses fixture dependencies from it.
    async ({}, use) => {
      const host = await startStaticHost();
      await use(host);
      host.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ host }, use) => use(host.url),
  realTime: [false, { option: true }],
  // Collects console errors, WebGL errors, uncaught exceptions and requests to hosts other than
  // 127.0.0.1. Any entry left in `errors` fails the test, so a test removes expected entries.
  errors: [
    async ({ context, realTime }, use) => {
      const errors: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error' || /GL_INVALID/.test(message.text()))
          errors.push(message.text());
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on(
        'request',
        (request) =>
          /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || errors.push(request.url()),
      );
      if (!realTime) await context.addInitScript(installManualFrames);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const getSnapshot = (page) => page.evaluate('snake.snapshot()');
export const runFrame = (page, durationMs = 16) => page.evaluate(`display.runFrame(${durationMs})`);
export const advanceTime = (page, durationMs) =>
  page.evaluate(`display.advanceTime(${durationMs})`);
export const runUntilNextMove = (page) => page.evaluate('display.runUntilNextMove()');
export const locateButton = (page, name) => page.getByRole('button', { name, exact: true });
export const expectScreen = (page, screen) =>
  expect.poll(async () => (await getSnapshot(page)).screen).toBe(screen);
/** Returns the `localStorage` entries whose key starts with `garden-snake:` + `keyPrefix`. */
export const getStorageEntries = (page, keyPrefix) =>
  page.evaluate(
    (prefix) => Object.entries(localStorage).filter(([key]) => key.startsWith(prefix)),
    `garden-snake:${keyPrefix}`,
  );

/** Waits for `window.snake`, then advances 200 ms if frames are manual. Returns `page`. */
export async function waitForGame(page) {
  await expect
    .poll(() => page.evaluate('Boolean(window.snake)'), { intervals: [20, 50] })
    .toBe(true);
  await page.evaluate('window.display?.advanceTime(200)');
  return page;
}

export async function openGamePage(page, url = '') {
  await page.goto(url.startsWith('http') ? url : `./${url}`);
  return waitForGame(page);
}

export async function reloadGamePage(page) {
  await page.reload();
  await waitForGame(page);
}

export const preloadSettings = (context, data) =>
  context.addInitScript(
    (json) => (localStorage['garden-snake:settings'] ??= json),
    JSON.stringify({ version: 1, data }),
  );

export async function pressDirectionKeys(page, ...directions) {
  for (const direction of directions) await page.keyboard.press(DIRECTION_KEYS[direction]);
}

const rotateDirectionClockwise = (direction, quarterTurns) =>
  CLOCKWISE_DIRECTIONS[(CLOCKWISE_DIRECTIONS.indexOf(direction) + quarterTurns) % 4];

/**
 * Returns the first direction of a shortest path to `apple` (breadth-first search, without
 * wrapping), or `direction` if there is no path.
 */
export function findDirectionToApple({ snake, obstacles, apple, direction, width, height }) {
  const visited = new Set([...snake, ...obstacles].map(({ x, y }) => `${x} ${y}`));
  const queue = [{ ...snake[0], firstDirection: '' }];
  for (const cell of queue) {
    if (cell.x === apple.x && cell.y === apple.y) return cell.firstDirection;
    for (const [candidate, [dx, dy]] of Object.entries(DIRECTION_VECTORS)) {
      const [x, y] = [cell.x + dx, cell.y + dy];
      const isReversal =
        !cell.firstDirection && candidate === rotateDirectionClockwise(direction, 2);
      if (isReversal || x < 0 || y < 0 || x >= width || y >= height || visited.has(`${x} ${y}`))
        continue;
      visited.add(`${x} ${y}`);
      queue.push({ x, y, firstDirection: cell.firstDirection || candidate });
    }
  }
  return direction;
}

/** Steers with key presses until `apples` reaches `appleCount`. Throws if the run ends first. */
export async function eatApples(page, appleCount = 1) {
  for (
    let snapshot = await getSnapshot(page);
    snapshot.apples < appleCount;
    snapshot = await getSnapshot(page)
  ) {
    if (snapshot.screen === 'over' || snapshot.screen === 'fault')
      throw new Error(
        `run ended on the ${snapshot.screen} screen with ${snapshot.apples} apples; expected ${appleCount}`,
      );
    await pressDirectionKeys(page, findDirectionToApple(snapshot));
    await runUntilNextMove(page);
  }
}

/** Turns clockwise on every move, which causes a self-collision at a length of 5 or more. */
export async function crashSnakeIntoSelf(page) {
  for (
    let snapshot = await getSnapshot(page);
    snapshot.screen !== 'over';
    snapshot = await getSnapshot(page)
  ) {
    await pressDirectionKeys(page, rotateDirectionClockwise(snapshot.direction, 1));
    await runUntilNextMove(page);
  }
}

export async function endRunWithApples(page, appleCount) {
  await eatApples(page, appleCount);
  await page.keyboard.press('Space');
  await locateButton(page, 'End run').click();
  await expectScreen(page, 'over');
}

/** Returns the lowest integer seed, as a string, whose initial snapshot satisfies `predicate`. */
export function findSeed(mode, options, predicate) {
  const rules = rulesFor(mode, options);
  for (let seed = 0; ; seed++)
    if (predicate(createGame(rules, { seed: `${seed}` }).snapshot())) return `${seed}`;
}

/**
 * Runs a recorded headless game with the autopilot until `shouldStop(snapshot)` is true or the game
 * ends. Returns the game.
 */
export function simulateGameUntil(mode, options, shouldStop, seed = 'played') {
  const game = createRecordedGame(rulesFor(mode, options), { seed });
  const autopilot = createAutopilot(game);
  while (game.status === 'playing' && !shouldStop(game.snapshot())) {
    game.turn(autopilot.next());
    game.step();
  }
  return game;
}

/** Stores `game` as an unfinished run in the release 1 format; the next page load restores it. */
export const preloadSavedRun = (context, game) =>
  context.addInitScript(
    (json) => (localStorage['garden-snake:save:0-test'] ??= json),
    JSON.stringify({
      version: 1,
      data: { ranking: 'ordinary', parked: false, record: game.record() },
    }),
  );

export const captureBoardScreenshot = (page) => page.locator('.board canvas').screenshot();

/**
 * Drags one touch through `points` (`[x, y]` in CSS px), then sends `touchEnd` if `shouldEndTouch`
 * is true. Resolves after the page has received every event.
 */
export async function performTouchDrag(page, points, { shouldEndTouch = true } = {}) {
  const cdp = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of points.entries()) {
    await cdp.send('Input.dispatchTouchEvent', {
      type: i ? 'touchMove' : 'touchStart',
      touchPoints: [{ x, y }],
    });
  }
  if (shouldEndTouch)
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Waits until `control` receives pointer events, then returns its center in CSS px as `[x, y]`. */
export async function getCenterWhenActionable(control) {
  await control.hover({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Taps (`x`, `y`) twice. The event timestamps are `gapMs` apart, regardless of how long the page
 * takes to handle the first tap.
 */
export async function performDoubleTap(page, [x, y]: number[], gapMs = 150) {
  const cdp = await page.context().newCDPSession(page);
  const startMs = Date.now();
  const sendTap = (offsetMs) =>
    [[{ x, y }], []].map((touchPoints, phaseIndex) =>
      cdp.send('Input.dispatchTouchEvent', {
        type: phaseIndex ? 'touchEnd' : 'touchStart',
        touchPoints,
        timestamp: (startMs + offsetMs + phaseIndex) / 1000,
      }),
    );
  const firstTap = sendTap(0);
  await sleep(gapMs);
  await Promise.all([...firstTap, ...sendTap(gapMs)]);
  await cdp.detach();
}
