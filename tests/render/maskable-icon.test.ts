import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';

it('the maskable icon has artwork inside the safe zone and only opaque background outside it', () => {
  const { width, data } = PNG.sync.read(readFileSync('public/icon-maskable-512.png'));
  // The safe zone is a centered circle with a radius of 40% of the icon's width.
  const artworkPixelCounts = { inside: 0, outside: 0 };
  for (let i = 0; i < width * width; i++) {
    const [red, green, blue, alpha] = data.subarray(4 * i, 4 * i + 4);
    const distance = Math.hypot((i % width) / width - 0.5, Math.floor(i / width) / width - 0.5);
    const isBackground = green > 200 && green > red && green > blue && alpha === 255;
    if (!isBackground) artworkPixelCounts[distance <= 0.4 ? 'inside' : 'outside']++;
  }
  expect(artworkPixelCounts.outside).toBe(0);
  expect(artworkPixelCounts.inside).toBeGreaterThan(0.15 * width * width);
});
