import { expect, it, vi } from 'vitest';
import { computePar } from '../../src/content/garden-par.ts';
import {
  createCustomGarden,
  countWinMoves,
  computeDesignPar,
} from '../../src/records/custom-garden.ts';

vi.mock('../../src/content/garden-par.ts', { spy: true });

const skipBrowserYield = async () => {};
const level = { name: '', goal: 1, map: ['..>...', '....@.', '......'] };

it("has a null par until computeDesignPar returns the autopilot's move count", async () => {
  const garden = createCustomGarden({ level });
  expect(garden).toMatchObject({ name: 'Untitled garden', par: null });
  expect(await computeDesignPar({ level, win: '4DL' }, skipBrowserYield)).toBe(
    await computePar(garden, skipBrowserYield),
  );
  // The shortest route has 3 moves; `win` has 5.
  expect(await computeDesignPar({ level, win: '4DL' }, skipBrowserYield)).toBe(3);
});

it('derives the seed from the level, ignoring its name and key order', () => {
  const getLevelSeed = (testLevel) => createCustomGarden({ level: testLevel }).seed;
  expect(getLevelSeed({ map: level.map, wrap: false, goal: 1, name: 'New' })).toBe(
    getLevelSeed(level),
  );
  expect(getLevelSeed({ ...level, goal: 2 })).not.toBe(getLevelSeed(level));
});

it('countWinMoves returns a move count only if design.win replays to a win', async () => {
  expect(await countWinMoves({ level, win: '4DL' }, skipBrowserYield)).toBe(5);
  expect(await countWinMoves({ level, win: 'U' }, skipBrowserYield)).toBe(null);
  expect(await countWinMoves({ level, win: 'par 1' }, skipBrowserYield)).toBe(null);
  expect(await countWinMoves({ level: { ...level, goal: 30 }, win: '4DL' }, skipBrowserYield)).toBe(
    null,
  );
});

it('countWinMoves returns null for an infinite loop, and yields periodically', async () => {
  const yieldSpy = vi.fn(skipBrowserYield);
  const loopingDesign = { level: { ...level, wrap: true }, win: '' };
  expect(await countWinMoves(loopingDesign, yieldSpy)).toBe(null);
  expect(yieldSpy.mock.calls.length).toBeGreaterThan(100);
});

it('computeDesignPar falls back to design.win when computePar returns null', async () => {
  vi.mocked(computePar).mockResolvedValueOnce(null);
  expect(await computeDesignPar({ level, win: '4DL' }, skipBrowserYield)).toBe(5);
});

it('computeDesignPar returns null for an unwinnable level, regardless of design.win', async () => {
  const unwinnableLevel = { name: '', goal: 1, map: ['..#####', '.....>.'] };
  expect(await computeDesignPar({ level: unwinnableLevel, win: '2U' }, skipBrowserYield)).toBe(
    null,
  );
});
