import { describe, expect, it, vi } from 'vitest';
import { createAutopilot } from '../../src/bots/autopilot.ts';
import { dailyFor } from '../../src/content/daily.ts';
import { findBuiltInGarden } from '../../src/content/garden-lookup.ts';
import { computePar } from '../../src/content/garden-par.ts';
import { createGardenRules } from '../../src/content/garden-rules.ts';
import { computeStarCount, getStarThresholds, formatStars } from '../../src/content/garden.ts';
import { TRAIL } from '../../src/content/trail.ts';
import { createGame } from '../../src/sim/game.ts';

vi.mock('../../src/bots/autopilot.ts', { spy: true });

const skipBrowserYield = async () => {};
const createTestGarden = (level) => ({
  rules: createGardenRules({ name: 'Test', ...level }),
  seed: 'test',
});
const openGarden = createTestGarden({
  goal: 10,
  map: ['.......', '.......', '..>..@.', '.......', '.......'],
});

describe('stars', () => {
  it.each([
    [100, 3],
    [120, 3],
    [121, 2],
    [150, 2],
    [151, 1],
    [9000, 1],
  ])('a win in %i moves against a par of 100 earns %i', (moves, expectedStarCount) => {
    expect(computeStarCount(100, { status: 'won', moves })).toBe(expectedStarCount);
  });

  it('are 0 without a win or without a par', () => {
    expect(computeStarCount(100, { status: 'lost', moves: 10 })).toBe(0);
    expect(computeStarCount(100, { status: 'playing', moves: 10 })).toBe(0);
    expect(computeStarCount(null, { status: 'won', moves: 10 })).toBe(0);
  });

  it('use thresholds rounded down, and are formatted as three characters', () => {
    expect(getStarThresholds(177)).toEqual({ two: 265, three: 212 });
    expect([0, 2, 3].map(formatStars)).toEqual(['☆☆☆', '★★☆', '★★★']);
  });
});

describe('computePar', () => {
  it("returns the move count of the autopilot's win", async () => {
    const game = createGame(openGarden.rules, { seed: openGarden.seed });
    const autopilot = createAutopilot(game);
    while (game.status === 'playing') {
      game.turn(autopilot.next());
      game.step();
    }
    expect(game.snapshot()).toMatchObject({
      status: 'won',
      moves: await computePar(openGarden, skipBrowserYield),
    });
  });

  it('retries when the autopilot loses its first attempt', async () => {
    vi.mocked(createAutopilot).mockReturnValueOnce({ next: () => 'right' });
    expect(await computePar(openGarden, skipBrowserYield)).toBeGreaterThan(10);
  });

  it('returns null when every attempt is lost', async () => {
    vi.mocked(createAutopilot).mockReturnValue({ next: () => 'up' });
    expect(await computePar(openGarden, skipBrowserYield)).toBeNull();
    vi.mocked(createAutopilot).mockReset();
  });

  it('returns null after 20,000 moves', async () => {
    const wrappingGarden = createTestGarden({
      goal: 5,
      wrap: true,
      map: ['.....', '..>..', '.....', '..@..', '.....'],
    });
    const nextSpy = vi.fn(() => 'right');
    vi.mocked(createAutopilot).mockReturnValueOnce({ next: nextSpy });
    expect(await computePar(wrappingGarden, skipBrowserYield)).toBeNull();
    expect(nextSpy).toHaveBeenCalledTimes(20_000);
  });

  it('yields between time slices, and is canceled by a rejected yield', async () => {
    const daily = dailyFor('2027-01-04');
    const yieldSpy = vi.fn(skipBrowserYield);
    const par = await computePar(daily, yieldSpy);
    expect(par).toBeGreaterThan(100);
    expect(yieldSpy.mock.calls.length).toBeGreaterThanOrEqual(Math.floor(par / 50));
    await expect(computePar(daily, () => Promise.reject(new Error('canceled')))).rejects.toThrow(
      'canceled',
    );
  });
});

describe.each([
  ['a Trail garden', TRAIL[3]],
  [
    'a daily',
    { ...dailyFor('2027-01-04'), par: await computePar(dailyFor('2027-01-04'), skipBrowserYield) },
  ],
])('findBuiltInGarden for %s', (_, garden) => {
  const { rules, seed } = garden;

  it('matches at any pace', async () => {
    expect(
      await findBuiltInGarden({ seed, rules: { ...rules, pace: 2 } }, skipBrowserYield),
    ).toEqual(garden);
  });

  it.each([
    ['a different apple.points', { 'apple.points': 1000 }],
    ['a smaller goal', { goal: 1 }],
    ['another map', { level: TRAIL[0].rules.level }],
  ])('returns null for the same seed with %s', async (_description, ruleOverrides) => {
    expect(
      await findBuiltInGarden({ seed, rules: { ...rules, ...ruleOverrides } }, skipBrowserYield),
    ).toBeNull();
  });

  it.each([null, 'mine', 'daily-2027-01-05', 'daily-2027-02-30', TRAIL[4].seed])(
    'returns null for the same rules with seed %s',
    async (otherSeed) =>
      expect(await findBuiltInGarden({ seed: otherSeed, rules }, skipBrowserYield)).toBeNull(),
  );
});
