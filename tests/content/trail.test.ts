import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { computePar } from '../../src/content/garden-par.ts';
import { isGardenUnlocked, findNextGardenIndex, TRAIL } from '../../src/content/trail.ts';
import { createGame } from '../../src/sim/game.ts';
import { TWIST_NAMES } from '../../src/sim/twists/index.ts';

const getGardenId = ({ seed }) => seed.replace('trail-', '');

it('has at least 24 gardens, one per level file, each with a seed derived from its file name', () => {
  const fileNames = readdirSync('src/content/trail');
  expect(fileNames.length).toBeGreaterThanOrEqual(24);
  expect(TRAIL.map((garden) => `${getGardenId(garden)}.json`).toSorted()).toEqual(
    fileNames.toSorted(),
  );
  expect(new Set(TRAIL.map(({ name }) => name)).size).toBe(TRAIL.length);
});

// After changing a garden or the autopilot, run `npm run pars` to regenerate trail.json.
it('the autopilot wins every garden in exactly its stored par', async () => {
  const pars = {};
  for (const garden of TRAIL) pars[getGardenId(garden)] = await computePar(garden, async () => {});
  expect(Object.keys(pars).filter((id) => pars[id] === null)).toEqual([]);
  const text = `${JSON.stringify(pars, null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('../../src/content/trail.json');
});

it.each(TRAIL)(
  '$name has sides of at most 15, and no crash in four moves without input',
  ({ rules, seed }) => {
    expect(Math.max(rules.width, rules.height)).toBeLessThanOrEqual(15);
    const game = createGame(rules, { seed });
    for (let move = 0; move < 4; move++) expect(game.step()).not.toContain('crashed');
  },
);

it.each(TWIST_NAMES)('the first garden with twist %s has no other twist', (twist) => {
  expect(TRAIL.find(({ rules }) => rules.twists.includes(twist)).rules.twists).toEqual([twist]);
});

it('the first garden has no twist, and three straight segments eat all its initial apples', () => {
  const { rules, seed } = TRAIL[0];
  const game = createGame(rules, { seed });
  const initialAppleCount = game.snapshot().items.length;
  for (const [direction, moveCount] of [
    ['right', 8],
    ['up', 6],
    ['left', 8],
  ]) {
    game.turn(direction);
    for (let move = 0; move < moveCount; move++) game.step();
  }
  expect(rules.twists).toEqual([]);
  expect(game.snapshot()).toMatchObject({ status: 'playing', apples: initialAppleCount });
});

describe('unlocking', () => {
  it.each([
    ['000000', 'oo....', 0],
    ['100000', 'ooo...', 1],
    ['030000', 'oooo..', 2],
    ['000200', 'oo.ooo', 4],
    ['303021', 'oooooo', 1],
    ['332313', 'oooooo', 4],
    ['333333', 'oooooo', 0],
  ])(
    'star counts %s unlock %s, and the next index is %i',
    (starDigits, expectedUnlocked, expectedIndex) => {
      const starCounts = starDigits.split('').map(Number);
      expect(
        starCounts.map((_, index) => (isGardenUnlocked(starCounts, index) ? 'o' : '.')).join(''),
      ).toBe(expectedUnlocked);
      expect(findNextGardenIndex(starCounts)).toBe(expectedIndex);
    },
  );
});
