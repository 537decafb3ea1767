import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAutopilot, createGame, rulesFor } from '../../src/index.ts';
import {
  createAppleSeekingMovesArbitrary,
  createRulesArbitrary,
  seedArbitrary,
  playGeneratedMoves,
} from '../support/arbitraries.ts';
import {
  includesCell,
  eatNextApples,
  listFreeCells,
  createGameFromText,
  getCellKey,
  playDirections,
} from '../support/text-board.ts';
import { assertProperty } from '../support/property-runner.ts';

const getManhattanDistance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/**
 * Returns the free cells of `snapshot` at Manhattan distance >= `minimumDistance` from the head, or
 * all free cells if there are none at that distance.
 */
function listAllowedAppleCells(snapshot, minimumDistance) {
  const freeCells = listFreeCells(snapshot);
  const distantCells = freeCells.filter(
    (cell) => getManhattanDistance(cell, snapshot.snake[0]) >= minimumDistance,
  );
  return distantCells.length > 0 ? distantCells : freeCells;
}

describe('apple placement', () => {
  const sparseBoardText = `
    . . . # .
    > > @ * .
    . . . . .`;
  const denseBoardText = `
    . > > > > v .
    v < < < < < #
    > > > > > > v
    . . * @ < < <`;

  it.each([
    ['a sparse board', sparseBoardText, {}, 10],
    ['a nearly full board', denseBoardText, {}, 4],
    ['a nearly full board with wrap', denseBoardText, { wrap: true }, 4],
    ['a sparse board with minimum distance 3', sparseBoardText, { 'apple.minimum_distance': 3 }, 4],
    [
      'a nearly full board with minimum distance 2',
      denseBoardText,
      { 'apple.minimum_distance': 2 },
      3,
    ],
    [
      'a board with no cell at the minimum distance',
      sparseBoardText,
      { 'apple.minimum_distance': 9 },
      10,
    ],
  ])('is uniform on %s', (_, boardText, setup, cellCount) => {
    const initialGame = createGameFromText(boardText, setup);
    const { snake, apple, obstacles } = initialGame.snapshot();
    const allowedKeys = listAllowedAppleCells(
      eatNextApples(initialGame)[0],
      initialGame.rules['apple.minimum_distance'],
    ).map(getCellKey);
    expect(allowedKeys).toHaveLength(cellCount);

    const sampleCount = 1000;
    const countsByCell = new Map();
    for (let i = 0; i < sampleCount; i++) {
      const game = createGame(initialGame.rules, { seed: `${i}`, snake, apple, obstacles });
      game.step();
      const key = getCellKey(game.snapshot().apple);
      countsByCell.set(key, (countsByCell.get(key) ?? 0) + 1);
    }
    expect(new Set(countsByCell.keys())).toEqual(new Set(allowedKeys));
    const expectedCount = sampleCount / cellCount;
    const chiSquare = [...countsByCell.values()].reduce(
      (sum, count) => sum + (count - expectedCount) ** 2 / expectedCount,
      0,
    );
    // Chi-square critical values at p = 0.001, for `cellCount - 1` degrees of freedom.
    expect(chiSquare).toBeLessThan({ 3: 13.82, 4: 16.27, 10: 27.88 }[cellCount]);
  });

  it('respects apple.minimum_distance whenever a free cell satisfies it', async () => {
    let respawnCount = 0;
    const property = fc.property(
      createRulesArbitrary(),
      fc.nat(12),
      seedArbitrary,
      createAppleSeekingMovesArbitrary(),
      (rules, minDistance, seed, moves) => {
        const game = createGame({ ...rules, 'apple.minimum_distance': minDistance }, { seed });
        const expectAppleOnAllowedCell = (snapshot) =>
          expect(includesCell(listAllowedAppleCells(snapshot, minDistance), snapshot.apple)).toBe(
            true,
          );
        expectAppleOnAllowedCell(game.snapshot());
        playGeneratedMoves(game, moves, (_, events) => {
          if (!events.includes('ate') || game.status !== 'playing') return;
          respawnCount++;
          expectAppleOnAllowedCell(game.snapshot());
        });
      },
    );
    await assertProperty(property, 50);
    expect(respawnCount).toBeGreaterThan(0);
  });

  it.each([0, 0.5, 1 - 2 ** -53, 1, -1, NaN, Infinity, 2 ** 32 - 1])(
    'finds a free cell when the random source always returns %d',
    async (value) => {
      const property = fc.property(
        createRulesArbitrary(),
        fc.constantFrom(0, 3),
        (rules, minDistance) => {
          const tunedRules = { ...rules, 'apple.minimum_distance': minDistance };
          const game = createGame(tunedRules, { random: () => value });
          const expectAppleOnFreeCell = (snapshot) =>
            expect(includesCell(listFreeCells(snapshot), snapshot.apple)).toBe(true);
          expectAppleOnFreeCell(game.snapshot());
          playGeneratedMoves(game, Array(25).fill('chase'), (_, events) => {
            if (events.includes('ate') && game.status === 'playing')
              expectAppleOnFreeCell(game.snapshot());
          });
        },
      );
      await assertProperty(property, 15);
    },
  );
});

describe('with the same seed', () => {
  it('two runs spawn the same apples, unless a snake occupies the cell', async () => {
    const caseCounts = { matched: 0, blocked: 0 };
    const rulesArbitrary = createRulesArbitrary({
      minSide: 8,
      maxSide: 9,
      wrap: true,
      obstacles: false,
    });
    const property = fc.property(rulesArbitrary, seedArbitrary, (rules, seed) => {
      const [firstGame, secondGame] = [createGame(rules, { seed }), createGame(rules, { seed })];
      playDirections(
        secondGame,
        rules['snake.start_direction'] === 'up' ? 'left left down' : 'down down left',
      );
      fc.pre(secondGame.snapshot().apples === 0);
      // Shortest-path steering can trap the snake before its eighth apple; the autopilot cannot.
      const [firstApples, secondApples] = [firstGame, secondGame].map((game) => {
        const autopilot = createAutopilot(game);
        return eatNextApples(game, 8, () => autopilot.next());
      });
      for (const [i, a] of firstApples.entries()) {
        const b = secondApples[i];
        expect(a.apple.kind).toBe(b.apple.kind);
        if (includesCell(a.snake, b.apple) || includesCell(b.snake, a.apple)) caseCounts.blocked++;
        else {
          expect(a.apple).toEqual(b.apple);
          if (a.snake.some((cell) => !includesCell(b.snake, cell))) caseCounts.matched++;
        }
      }
    });
    await assertProperty(property, 40);
    // Coverage: both cases must occur. `matched` counts equal apples only while the two snakes
    // occupy different cells.
    expect(Math.min(caseCounts.matched, caseCounts.blocked)).toBeGreaterThan(0);
  });

  it('a start position with options.apples spawns the same next apple as the full run', () => {
    const rules = rulesFor('nokia');
    for (const { snake, apples, apple } of eatNextApples(createGame(rules, { seed: 'n-th' }), 8)) {
      expect(createGame(rules, { seed: 'n-th', snake, apples }).snapshot().apple).toEqual(apple);
    }
  });
});
