import { expect, it } from 'vitest';
import { getNonDefaultOptions, rulesFor } from '../../src/content/modes.ts';
import { createGame } from '../../src/sim/game.ts';
import {
  expectBoard,
  createGameFromLevelMap,
  getCellKey,
  playDirections,
} from '../support/text-board.ts';

const level = {
  name: 'Two beds',
  goal: 12,
  twists: ['beetle'],
  map: ['1....#.....', '.....#..@..', '...>.#.....', '.....#.....', '..........1'],
};

it('a level sets the board, goal and twists', () => {
  const rules = rulesFor('garden', { level });
  expect(rules).toMatchObject({ width: 11, height: 5, goal: 12, twists: ['beetle'], players: 1 });
  expectBoard(
    createGame(rules),
    `
    1 . . . . # . . . . .
    . . . . . # . . * . .
    . > > @ . # . . . . .
    . . . . . # . . . . .
    . . . . . . . . . . 1`,
  );
});

it('options merge with the level, and round-trip through getNonDefaultOptions', () => {
  const options = { level, twists: ['key', 'beetle'], goal: 3, wrap: true };
  const rules = rulesFor('garden', { ...options, twists: ['key'] });
  expect([rules, getNonDefaultOptions(rules)]).toMatchObject([options, options]);
  expect(rulesFor('garden', getNonDefaultOptions(rules))).toEqual(rules);
});

it('apples do not spawn on unreachable cells or in dead ends', () => {
  const boardText = '. . > . # . .\n. . . . # . .\n. # # # # # #\n. . . . . . .';
  const appleKeysBySeed = Array.from({ length: 40 }, (_, seed) =>
    createGameFromLevelMap(boardText, { seed: `${seed}`, appleCount: 2 })
      .snapshot()
      .items.map(getCellKey),
  );
  expect(new Set(appleKeysBySeed.flat())).toEqual(new Set(['3,0', '0,1', '1,1', '2,1', '3,1']));
});

it('filling every spawn cell wins', () => {
  const game = createGameFromLevelMap('. . > # .\n. . . # .', { appleCount: 3 });
  expect(playDirections(game, 'down left left').at(-1)).toEqual(['ate', 'won']);
});

it('initial apples in excess of appleCount do not respawn', () => {
  const game = createGameFromLevelMap('. . > @ @ @ .\n. . . . . . .\n. . . . . . .');
  const itemCounts = [1, 2, 3].map(() => (game.step(), game.snapshot().items.length));
  expect(itemCounts).toEqual([2, 1, 1]);
});

it.each([
  [['..>.', '.x..'], /row 2, column 2: invalid character "x"/],
  [['..>.', '..'], /row 2, column 3: row length 2 must equal the first row's \(4\)/],
  [['..>.', ''], /row 2, column 1: row length must be > 0/],
  [['..>.', '.1..'], /row 2, column 2: portal 1 has endpoint count 1; expected 2/],
  [['..>1', '1..1'], /row 2, column 4: portal 1 has endpoint count 3; expected 2/],
  [['.>..', '....'], /row 1, column 2: snake.start_length \(3\) requires 2 free cells behind/],
  [['@.>.', '....'], /row 1, column 3: snake.start_length \(3\) requires/],
  [['..>.#@', '....##'], /row 1, column 6: apple cell is unreachable/],
  [['>>>>>'], /row 1, column 5: map has 5 start markers .*; expected 1 to 4/],
  [['....'], /has 0 start markers/],
  [['..>.'], /no apple spawn cell that is reachable and not a dead end/],
  [['.'.repeat(129)], /row 1, column 129: row length 129 must be <= 128/],
  [Array(129).fill('.'), /map has 129 rows; expected 1 to 128/],
])('the map %j is rejected', (map, message) => {
  expect(() => rulesFor('garden', { level: { name: 'Bad', map } })).toThrow(message);
});

it.each([
  [{ players: 2 }, /has 1 start markers; expected at least rules.players \(2\)/],
  [{ width: 20 }, /width \(20\) must match the size of level.map \(11×5\)/],
  [
    { twists: ['mirror'], level: { ...level, map: ['1.>...', '......', '...1..', '......'] } },
    /'mirror', but the portal pairs are not point-symmetric/,
  ],
])('a level with %j is rejected', (options, message) => {
  expect(() => rulesFor('garden', { level, ...options })).toThrow(message);
});
