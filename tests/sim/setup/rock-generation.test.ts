import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../../src/index.ts';
import { createRulesArbitrary, seedArbitrary } from '../../support/arbitraries.ts';
import { listAllCells, DIRECTIONS, getCellKey, getNeighborCell } from '../../support/text-board.ts';
import { assertProperty } from '../../support/property-runner.ts';

const getBlockCoordinates = ({ x, y }) => ({ x: Math.floor(x / 2), y: Math.floor(y / 2) });
const generateGameRockCells = (rules, options) => createGame(rules, options).snapshot().obstacles;

/** Returns the keys of the `blocks` that are unreachable from `blocks[0]` without wrap. */
function findUnreachableBlocks(blocks) {
  const unvisitedKeys = new Set(blocks.slice(1).map(getCellKey));
  const queue = blocks.slice(0, 1);
  for (const block of queue) {
    for (const direction of DIRECTIONS) {
      const next = getNeighborCell({ wrap: false }, block, direction);
      if (unvisitedKeys.delete(getCellKey(next))) queue.push(next);
    }
  }
  return [...unvisitedKeys];
}

/**
 * Asserts that the rocks of `game` are whole 2×2 blocks, avoid the start cells and the last block
 * row and column, and leave the free blocks connected. Returns the number of rock blocks.
 */
function expectWinnableLayout(game) {
  const { width, height, snake, direction, obstacles } = game.snapshot();
  const rockCellKeys = new Set(obstacles.map(getCellKey));
  const rockBlockKeys = new Set(obstacles.map(getBlockCoordinates).map(getCellKey));
  const blockGrid = { width: Math.floor(width / 2), height: Math.floor(height / 2) };
  const cellsAhead = [snake[0]];
  for (let i = 0; i < 4; i++)
    cellsAhead.push(getNeighborCell(game.rules, cellsAhead[i], direction));
  expect({
    missingCellCount: 4 * rockBlockKeys.size - rockCellKeys.size,
    lastRowOrColumnBlocks: obstacles
      .map(getBlockCoordinates)
      .filter(({ x, y }) => x >= blockGrid.width - 1 || y >= blockGrid.height - 1),
    obstructedStartCells: [...snake, ...cellsAhead].filter((cell) =>
      rockCellKeys.has(getCellKey(cell)),
    ),
    unreachableBlocks: findUnreachableBlocks(
      listAllCells(blockGrid).filter((block) => !rockBlockKeys.has(getCellKey(block))),
    ),
  }).toEqual({
    missingCellCount: 0,
    lastRowOrColumnBlocks: [],
    obstructedStartCells: [],
    unreachableBlocks: [],
  });
  return rockBlockKeys.size;
}

describe('rocks are 2×2 blocks that avoid the last row, last column and start, and keep connectivity', () => {
  it.each([
    ['small boards', { maxSide: 14 }, 0.08, 300],
    ['large boards', { maxSide: 128 }, 0.08, 30],
    ['boards with the maximum obstacles.share', { minSide: 4, maxSide: 24 }, 0.3, 200],
  ])('on %s', async (_, sizes, share, runCount) => {
    let rockCount = 0;
    const property = fc.property(
      createRulesArbitrary({ ...sizes, obstacles: true }),
      seedArbitrary,
      (rules, seed) => {
        rockCount += expectWinnableLayout(
          createGame({ ...rules, 'obstacles.share': share }, { seed }),
        );
      },
    );
    await assertProperty(property, runCount);
    expect(rockCount).toBeGreaterThan(0);
  });

  it.each([0, 0.5, 1])('when the random source always returns %d', async (value) => {
    let rockCount = 0;
    const property = fc.property(
      createRulesArbitrary({ maxSide: 30, obstacles: true }),
      (rules) => {
        rockCount += expectWinnableLayout(createGame(rules, { random: () => value }));
      },
    );
    await assertProperty(property, 20);
    expect(rockCount).toBeGreaterThan(0);
  });
});

describe('rocks', () => {
  it('cover 8% of the board, to the nearest rock', async () => {
    const rulesArbitrary = createRulesArbitrary({ minSide: 8, maxSide: 64, obstacles: true });
    const property = fc.property(rulesArbitrary, seedArbitrary, (rules, seed) => {
      const cellCount = generateGameRockCells(rules, { seed }).length;
      // In hundredths of a cell, since 0.08 has no exact binary representation. Half a rock is 200.
      expect(Math.abs(100 * cellCount - 8 * rules.width * rules.height)).toBeLessThanOrEqual(200);
    });
    await assertProperty(property, 60);
  });

  it.each([
    [3, 3],
    [3, 128],
    [128, 3],
    [1, 128],
  ])('are not generated on a %i×%i board, which has no candidate block', (width, height) => {
    expect(generateGameRockCells(rulesFor('kata', { width, height, obstacles: true }))).toEqual([]);
  });

  it('are determined by the seed', () => {
    const rules = rulesFor('nokia', { obstacles: true });
    expect(generateGameRockCells(rules, { seed: 'a' })).toEqual(
      generateGameRockCells(rules, { seed: 'a' }),
    );
    expect(generateGameRockCells(rules, { seed: 'a' })).not.toEqual(
      generateGameRockCells(rules, { seed: 'b' }),
    );
  });

  it('do not overlap options.snake or options.apple', () => {
    const rules = rulesFor('garden', { obstacles: true });
    const [apple, ...otherRockCells] = generateGameRockCells(rules, { seed: 'a' });
    const head = otherRockCells.at(-1);
    const game = createGame(rules, { seed: 'a', snake: [head], apple });
    expect(game.snapshot()).toMatchObject({ snake: [head], apple });
    expectWinnableLayout(game);
  });
});
