// `npm run pictures`: regenerates docs/garden-snake.png, docs/play.gif and the icons in public/.
import { readFileSync, writeFileSync } from 'node:fs';
import { createAutopilot } from 'garden-snake';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import {
  advanceTime,
  getSnapshot,
  openGamePage,
  preloadSavedRun,
  pressDirectionKeys,
  runFrame,
  runUntilNextMove,
  simulateGameUntil,
  test,
} from './support/game-helpers.ts';

const { applyPalette, GIFEncoder, quantize } = gifenc;

test.describe('screenshot', () => {
  test.use({ viewport: { width: 1120, height: 700 }, deviceScaleFactor: 1.25 });

  test('page during play', async ({ page, context }) => {
    const isLongSnakeApproachingApple = ({ snake: [head, ...body], apple, direction }) =>
      body.length > 18 && direction === 'right' && apple.y === head.y && apple.x === head.x + 2;
    await preloadSavedRun(
      context,
      simulateGameUntil('garden', { obstacles: true }, isLongSnakeApproachingApple, 'picture'),
    );
    await openGamePage(page);
    await pressDirectionKeys(page, 'right');
    await runUntilNextMove(page);
    await advanceTime(page, 20);
    await page.screenshot({ path: 'docs/garden-snake.png', animations: 'disabled' });
  });
});

const FRAME_MS = 40;
const FRAME_COUNT = 125;
/** Palette index reserved for pixels that are unchanged from the previous frame. */
const TRANSPARENT_INDEX = 255;

function encodeGif(frames: PNG[]) {
  const sample = frames.filter((_, i) => i % 15 === 0).map(({ data }) => data);
  const palette = quantize(new Uint8Array(Buffer.concat(sample)), TRANSPARENT_INDEX);
  const gif = GIFEncoder();
  let previousPixels: Uint8Array | undefined;
  for (const { data, width, height } of frames) {
    const pixels = applyPalette(new Uint8Array(data), palette);
    const deltaPixels = pixels.map((index, i) =>
      index === previousPixels?.[i] ? TRANSPARENT_INDEX : index,
    );
    const options = {
      delay: FRAME_MS,
      transparent: true,
      transparentIndex: TRANSPARENT_INDEX,
      dispose: 1,
    };
    gif.writeFrame(deltaPixels, width, height, previousPixels ? options : { ...options, palette });
    previousPixels = pixels;
  }
  gif.finish();
  return gif.bytes();
}

test.describe('animated GIF', () => {
  test.use({ viewport: { width: 440, height: 720 } });

  test('five seconds of play', async ({ page, context }) => {
    test.slow();
    const options = { obstacles: true, appleCount: 2, twists: ['portals', 'beetle'] };
    const game = simulateGameUntil('garden', options, ({ apples }) => apples >= 8, 'film');
    const autopilot = createAutopilot(game);
    await preloadSavedRun(context, game);
    await openGamePage(page);
    const clip = (await page.locator('.board canvas').boundingBox())!;
    const frames: PNG[] = [];
    while (frames.length < FRAME_COUNT) {
      // `game` runs one move ahead of the page, so that `autopilot` can supply the next key press.
      if ((await getSnapshot(page)).moves === game.snapshot().moves) {
        const direction = autopilot.next();
        game.turn(direction);
        game.step();
        await pressDirectionKeys(page, direction);
      }
      await runFrame(page, FRAME_MS);
      frames.push(PNG.sync.read(await page.screenshot({ clip, animations: 'disabled' })));
    }
    writeFileSync('docs/play.gif', encodeGif(frames));
  });
});

/**
 * `size` is in px, and `scale` applies to the artwork. A maskable icon's artwork must fit its safe
 * zone, a centered circle with a diameter of 80% of `size`.
 */
const ICONS = [
  { name: 'icon-192', size: 192, scale: 0.92 },
  { name: 'icon-512', size: 512, scale: 0.92 },
  { name: 'icon-maskable-512', size: 512, scale: 0.74 },
];

for (const { name, size, scale } of ICONS) {
  test(name, async ({ page }) => {
    // Remove the corner radius, because each platform applies its own mask.
    const style = `body { margin: 0; display: grid } rect { rx: 0 } #art { scale: ${scale}; transform-origin: center }`;
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>${style}</style>${readFileSync('public/icon.svg', 'utf8')}`);
    await page.screenshot({ path: `public/${name}.png` });
  });
}
