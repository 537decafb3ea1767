import { describe, expect, it } from 'vitest';
import { rulesFor } from '../../src/content/modes.ts';
import { InputError } from '../../src/sim/validation.ts';
import { createGame } from '../../src/sim/game.ts';
import {
  stepGame,
  includesCell,
  expectBoard,
  createGameFromLevelMap,
  getNeighborCell,
  isCellWithinBoard,
} from '../support/text-board.ts';
import { reflectCoordinates } from '../support/twist-combinations.ts';

const players = 2;
const getCrashCauses = (game) => game.snapshot().snakes.map(({ cause }) => cause);
const createRowCells = (y, ...xCoordinates) => xCoordinates.map((x) => ({ x, y }));

describe('two snakes that target the same cell', () => {
  const boardText = '. . . > . < . .\n@ . . . . . . .';

  it('both crash if their lengths are equal, and the round is drawn', () => {
    const game = createGameFromLevelMap(boardText, { players });
    expect(game.step()).toEqual(['crashed', 'drawn']);
    expect(game.snapshot()).toMatchObject({ status: 'lost', winner: null });
    expect(getCrashCauses(game)).toEqual(['snake', 'snake']);
  });

  it('resolve in favor of the longer, and the shorter crashes without moving', () => {
    const game = createGameFromLevelMap(boardText, {
      players,
      snake: createRowCells(0, 3, 2, 1, 0),
    });
    expect(game.step()).toEqual(['crashed', 'won']);
    expectBoard(game, '. > > > @ . . .\n* . . . . . . .');
    const snakes = [{ cause: null }, { cause: 'snake', cells: createRowCells(0, 5, 6, 7) }];
    expect(game.snapshot()).toMatchObject({ status: 'won', winner: 0, snakes });
  });
});

it('two one-segment snakes cannot swap cells', () => {
  const game = createGameFromLevelMap('> <\n. @', { players, mode: 'kata', tail: 'vacates' });
  game.step();
  expect(getCrashCauses(game)).toEqual(['snake', 'snake']);
});

it.each([
  ['can be entered', '. . > . . > . .\n@ . . . . . . .', {}, null],
  ['is solid when its owner eats', '. . > . . > @ .\n. . . . . . . .', {}, 'snake'],
  ['is solid with tail: solid', '. . > . . > . .\n@ . . . . . . .', { tail: 'solid' }, 'snake'],
])("another snake's tail %s", (_, boardText, options, cause) => {
  const game = createGameFromLevelMap(boardText, { players, ...options });
  game.step();
  expect(getCrashCauses(game)).toEqual([cause, null]);
});

it('a crashed snake stops occupying cells immediately, and its turns are rejected', () => {
  const game = createGameFromLevelMap('. . . . . . >\n. . . . > . .\n. . > . . . @', {
    players: 3,
  });
  game.step();
  expect(game.turn('down', 0)).toBe(false);
  game.turn('up', 1);
  game.step();
  expectBoard(game, '. . . . . B .\n. . . . > ^ .\n. . > > C . *');
  expect(game.status).toBe('playing');
});

it('all snakes move at the minimum of their intervals', () => {
  const game = createGameFromLevelMap('. . > . . .\n. . > @ . .', {
    players,
    'snake.speedup_every_apples': 1,
  });
  game.step();
  expect(game.snapshot()).toMatchObject({ intervalMs: 185, score: 0, snakes: [{}, { score: 1 }] });
});

describe('a round ends', () => {
  const boardText = '. . > . . . . .\n. . > @ . . . .';

  it('when a snake has eaten versus.apples apples', () => {
    const game = createGameFromLevelMap(boardText, { players, 'versus.apples': 1 });
    game.step();
    expect(game.snapshot()).toMatchObject({ status: 'won', winner: 1 });
  });

  it('after 600 moves, as a draw if lengths are equal', () => {
    const game = createGameFromLevelMap('. . > . .\n. . > . .\n@ . . . .', { players, wrap: true });
    stepGame(game, 599);
    expect([game.status, game.step()]).toEqual(['playing', ['drawn']]);
  });

  it('at versus.move_limit, with the longest snake as winner', () => {
    const game = createGameFromLevelMap(boardText, { players, 'versus.move_limit': 2 });
    stepGame(game, 2);
    expect(game.snapshot()).toMatchObject({ status: 'won', winner: 1, moves: 2 });
  });

  it('when the board is full', () => {
    const game = createGameFromLevelMap('. . > @\n@ < . .', { players });
    expect(game.step()).toEqual(['ate', 'drawn']);
  });
});

describe('start positions', () => {
  const createInitialSnapshot = (options) =>
    createGame(rulesFor('garden', options), { seed: 'starts' }).snapshot();

  it.each([
    [2, 15, 15, false],
    [2, 3, 20, false],
    [2, 14, 9, true],
    [3, 19, 19, false],
    [4, 19, 19, true],
    [4, 8, 11, false],
  ])(
    'of %i players on %i×%i are point-symmetric, with four free cells ahead',
    (playerCount, width, height, wrap) => {
      const snapshot = createInitialSnapshot({
        players: playerCount,
        width,
        height,
        wrap,
        obstacles: true,
      });
      expect(snapshot.snakes).toHaveLength(playerCount);
      const occupiedCells = [
        ...snapshot.obstacles,
        ...snapshot.snakes.flatMap(({ cells }) => cells),
      ];
      for (const [i, { cells, direction }] of snapshot.snakes.entries()) {
        if (i % 2 === 1)
          expect(cells).toEqual(
            snapshot.snakes[i - 1].cells.map((cell) => reflectCoordinates(snapshot, cell)),
          );
        for (let cell = cells[0], distance = 0; distance < 4; distance++) {
          cell = getNeighborCell({ width, height, wrap }, cell, direction);
          expect([isCellWithinBoard(snapshot, cell), includesCell(occupiedCells, cell)]).toEqual([
            true,
            false,
          ]);
        }
      }
    },
  );

  it('rotate with startShift', () => {
    const [first, second] = [0, 1].map(
      (startShift) => createInitialSnapshot({ players, startShift }).snakes,
    );
    expect(second).not.toEqual(first);
    expect(second).toEqual(first.toReversed());
  });
});

it.each([
  [10n, 0],
  ['up', 2],
  ['up', -1],
  ['up', 0.5],
  ['up', 'length'],
  [Symbol('up'), 0],
])('turn(%s, %s) throws an InputError', (direction, player) => {
  const game = createGame(rulesFor('garden', { players }));
  expect(game.turn('up', 1)).toBe(true);
  expect(() => game.turn(direction, player)).toThrow(InputError);
});
