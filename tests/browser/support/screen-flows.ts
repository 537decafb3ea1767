// Navigation steps shared by the browser tests, and the `SCREEN_FLOWS` that are built from them.
import { createAutopilot, createGame, recordToLink, TRAIL } from 'garden-snake';
import {
  advanceTime,
  crashSnakeIntoSelf,
  eatApples,
  expect,
  expectScreen,
  findSeed,
  locateButton,
  getSnapshot,
  openGamePage,
  pressDirectionKeys,
  runUntilNextMove,
  simulateGameUntil,
} from './game-helpers.ts';

/** Clicks the button with the accessible name `name`, and waits for a dialog to open. */
export async function openDialog(page, name) {
  await locateButton(page, name).click();
  await expect(page.locator('dialog[open]')).toBeVisible();
}

async function visitDialog(page, onScreen, name) {
  await openDialog(page, name);
  await onScreen(name.toLowerCase());
  await locateButton(page, 'Close').click();
}

export async function openMoreOptions(page) {
  await openDialog(page, 'Customise');
  await page.getByText('More', { exact: true }).click();
}

/** Plays the page's game to its end with the autopilot's moves for `rules` and `seed`. */
export async function playGameToEnd(page, { rules, seed }) {
  const game = createGame(rules, { seed });
  const autopilot = createAutopilot(game);
  const directions: string[] = [];
  while (game.status === 'playing') {
    directions.push(autopilot.next());
    game.turn(directions.at(-1) as any);
    game.step();
  }
  for (const direction of directions.slice((await getSnapshot(page)).moves)) {
    await pressDirectionKeys(page, direction);
    await runUntilNextMove(page);
  }
  await expectScreen(page, 'over');
}

export async function crashSnakeIntoWall(page) {
  await pressDirectionKeys(page, (await getSnapshot(page)).direction);
  while ((await getSnapshot(page)).screen === 'playing') await runUntilNextMove(page);
}

export async function createSharedRunLink(appleCount) {
  const game = simulateGameUntil('garden', {}, (snapshot) => snapshot.apples === appleCount);
  game.quit();
  return recordToLink(game.record());
}

/**
 * Flows for tests that apply to all screens. Each flow takes a new `page`, and calls `onScreen`
 * with the name of each screen that the flow reaches.
 */
export const SCREEN_FLOWS = {
  async 'first run'(page, onScreen) {
    await openGamePage(page);
    await onScreen('ready');
    await eatApples(page, 4);
    await onScreen('playing');
    await page.keyboard.press('Space');
    await expect(locateButton(page, 'Resume')).toBeVisible();
    await onScreen('paused');
    await crashSnakeIntoSelf(page);
    await onScreen('over');
    for (const name of ['Share', 'Scores', 'Settings']) await visitDialog(page, onScreen, name);
    await locateButton(page, 'Replay').click();
    await expect(locateButton(page, 'Replay tools')).toBeVisible();
    await advanceTime(page, 1500);
    await onScreen('replay');
    await locateButton(page, 'Replay tools').click();
    await onScreen('replay tools');
  },

  async 'other games'(page, onScreen) {
    await openGamePage(page, '?twists=portals,beetle&wrap=1&apples=3&size=many');
    await expect(page.getByLabel('New twists')).toBeVisible();
    await onScreen('new twists and a notice');
    await locateButton(page, 'Dismiss').click();
    await visitDialog(page, onScreen, 'Customise');
    await openMoreOptions(page);
    await locateButton(page, 'Watch the autopilot').click();
    await expect(locateButton(page, 'Take over')).toBeVisible();
    await advanceTime(page, 2000);
    await onScreen('autopilot');
    const boostAppleSeed = findSeed('nokia', {}, ({ apple }) => apple.kind === 'boost');
    await openGamePage(page, `?mode=nokia&goal=50&seed=${boostAppleSeed}`);
    await eatApples(page);
    await onScreen('combo');
    await page.keyboard.press('KeyR');
    await onScreen('restarted');
    await page.evaluate(`
      CanvasRenderingContext2D.prototype.drawImage =
      WebGL2RenderingContext.prototype.drawElements = () => { throw new Error('injected'); }`);
    await pressDirectionKeys(page, 'up');
    await advanceTime(page, 200);
    await expectScreen(page, 'fault');
    await onScreen('fault');
  },

  async 'shared run'(page, onScreen) {
    await openGamePage(page, await createSharedRunLink(27));
    await expect(locateButton(page, 'Beat 27')).toBeVisible();
    await onScreen('shared');
    await locateButton(page, 'Beat 27').click();
    await expect(page.getByLabel('This run')).toBeVisible();
    await onScreen('race');
    await crashSnakeIntoWall(page);
    await expect(locateButton(page, 'Play again')).toBeVisible();
    await onScreen('race lost');
  },

  async gardens(page, onScreen) {
    await openGamePage(page);
    for (const name of ['Daily', 'Trail']) await visitDialog(page, onScreen, name);
    await openGamePage(page, `?garden=${TRAIL[0].seed}`);
    await expect(page.getByLabel('This run')).toBeVisible();
    await onScreen('garden');
    await playGameToEnd(page, TRAIL[0]);
    await onScreen('garden won');
    await locateButton(page, 'Next garden').click();
    await openMoreOptions(page);
    await locateButton(page, 'Make a garden').click();
    await expectScreen(page, 'editor');
    await expect(page.locator('dialog.full[open]')).toBeVisible();
    await onScreen('editor');
  },

  async match(page, onScreen) {
    await openGamePage(page);
    await openDialog(page, 'Versus');
    await onScreen('versus');
    await page.locator('dialog .sheet-footer .primary').click();
    await expect(page.locator('.hud')).toBeVisible();
    await advanceTime(page, 200);
    await onScreen('countdown');
    while ((await getSnapshot(page)).moves === 0) await advanceTime(page, 200);
    await onScreen('round');
    while ((await getSnapshot(page)).screen !== 'over') await advanceTime(page, 400);
    await onScreen('round over');
  },
};

/** Removes from `errors`, in place, the exception that the "other games" flow injects. */
export function removeInjectedErrors(errors) {
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('injected')));
}
