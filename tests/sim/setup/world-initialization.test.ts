import { describe, expect, it } from 'vitest';
import { createGame, InputError, rulesFor } from '../../../src/index.ts';
import {
  listAllCells,
  stepGame,
  expectBoard,
  createGameFromText,
  playDirections,
} from '../../support/text-board.ts';

const createCells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

describe('the start position', () => {
  it.each([
    ['garden', 7, 4, createCells([3, 1], [2, 1], [1, 1])],
    ['garden', 8, 5, createCells([3, 2], [2, 2], [1, 2])],
    ['garden', 4, 1, createCells([2, 0], [1, 0], [0, 0])],
    ['garden', 3, 3, createCells([2, 1], [1, 1], [0, 1])],
    ['garden', 128, 128, createCells([63, 63], [62, 63], [61, 63])],
    ['kata', 7, 4, createCells([0, 0])],
    ['shnaik', 1, 2, createCells([0, 0])],
  ])(
    'of %s on %i×%i follows snake.start_at, shifted to fit the board',
    (mode, width, height, snake) => {
      expect(createGame(rulesFor(mode, { width, height })).snapshot().snake).toEqual(snake);
    },
  );

  it('derives the heading from options.snake, including across a wrapping edge', () => {
    expect(createGameFromText('* @ < <').snapshot().direction).toBe('left');
    expect(createGameFromText('< < * @', { wrap: true }).snapshot().direction).toBe('left');
  });
});

describe('boundary board sizes', () => {
  it.each([
    ['kata', { width: 2, height: 1 }],
    ['kata', { width: 128, height: 1, wrap: true }],
    ['shnaik', { width: 1, height: 9, wrap: true }],
    ['garden', { width: 9, height: 1, wrap: true, obstacles: true }],
  ])('%s on the one-dimensional board %j is won without turning', (mode, options) => {
    const game = createGame(rulesFor(mode, options), { seed: 'line' });
    const area = options.width * options.height;
    for (let i = 0; i < area * area; i++) game.step();
    expect(game.snapshot()).toMatchObject({ status: 'won', snake: { length: area } });
  });

  it.each([
    [{ wrap: false }, 'wall'],
    [{ wrap: true, tail: 'solid' }, 'body'],
    [{ wrap: true, tail: 'vacates' }, null],
  ])(
    'a one-segment snake moving horizontally on a 1×N board with %j has cause %s',
    (options, cause) => {
      const game = createGame(rulesFor('kata', { width: 1, height: 5, ...options }));
      stepGame(game);
      expect(game.snapshot()).toMatchObject({ cause, snake: createCells([0, 0]) });
    },
  );

  it.each([
    ['vacates', null, createCells([0, 0], [1, 0])],
    ['solid', 'body', createCells([1, 0], [0, 0])],
  ])('on 2×N with wrap, a move into the tail follows tail: %s', (tail, cause, snake) => {
    const game = createGameFromText(
      `
      > @
      . *`,
      { mode: 'kata', wrap: true, tail },
    );
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ cause, snake, direction: 'right' });
  });

  it('on 2×N with wrap, a move across the edge into the second segment crashes', () => {
    const boardText = `
      > @
      ^ .
      . *`;
    const game = createGameFromText(boardText, { mode: 'kata', wrap: true, tail: 'vacates' });
    stepGame(game);
    expect(game.snapshot().cause).toBe('body');
    expectBoard(game, boardText);
  });

  it.each([false, true])('128×128 can be filled to the last cell (wrap: %s)', (wrap) => {
    const rules = rulesFor('garden', { width: 128, height: 128, wrap });
    const path = listAllCells(rules).map(({ x, y }) => ({ x: y % 2 === 0 ? x : 127 - x, y }));
    const game = createGame(rules, { snake: path.slice(2), apple: path[1] });
    expect(playDirections(game, 'left left')).toEqual([['ate'], ['ate', 'won']]);
    expect(JSON.stringify(game.snapshot().snake)).toBe(JSON.stringify(path));
  });
});

describe('validation errors name the field', () => {
  it.each([
    ['width', 0],
    ['width', 2],
    ['height', 129],
    ['wrap', 'yes'],
    ['tail', 'soft'],
    ['snake.start_length', 0],
    ['snake.tick_seconds', NaN],
    ['snake.tick_seconds', undefined],
    ['snake.minimum_tick_seconds', 1],
    ['snake.speed_curve', 'wavy'],
    ['boost.chance', 1.5],
    ['snake.colour', 'green'],
  ])('rules with %s set to %s', (field, value) => {
    const validRules = { ...rulesFor('garden') };
    expect(createGame(validRules).status).toBe('playing');
    const createGameWithInvalidRules = () => createGame({ ...validRules, [field]: value });
    expect(createGameWithInvalidRules).toThrow(InputError);
    expect(createGameWithInvalidRules).toThrow(field);
  });

  it.each([undefined, null, 'garden'])('%s as the rules argument', (rules) => {
    expect(() => createGame(rules)).toThrow(/rules must be an object/);
  });

  it.each([
    ['snake', 'is empty', { snake: [] }],
    ['snake', 'has a gap', { snake: createCells([0, 0], [2, 0]) }],
    ['snake', 'has a diagonal step', { snake: createCells([0, 0], [1, 1]) }],
    ['snake', 'spans the edge without wrap', { snake: createCells([0, 0], [4, 0]) }],
    ['snake', 'overlaps itself', { snake: createCells([0, 0], [1, 0], [0, 0]) }],
    ['snake', 'has a fractional coordinate', { snake: createCells([0.5, 0]) }],
    [
      'snake',
      'leaves no free cell',
      { snake: createCells([0, 0]), obstacles: listAllCells({ width: 5, height: 5 }).slice(1) },
    ],
    ['direction', 'is not a Direction', { direction: 'north' }],
    [
      'direction',
      'reverses the heading',
      { snake: createCells([1, 0], [0, 0]), direction: 'left' },
    ],
    ['apple', 'is on the snake', { apple: { x: 1, y: 2 } }],
    ['apple', 'is on a rock', { apple: { x: 0, y: 0 }, obstacles: createCells([0, 0]) }],
    ['apple', 'has an unknown kind', { apple: { x: 0, y: 0, kind: 'golden' } }],
    ['obstacles', 'are on the snake', { obstacles: createCells([2, 2]) }],
    ['obstacles', 'contain a duplicate', { obstacles: createCells([0, 0], [0, 0]) }],
    ['apples', 'is negative', { apples: -1 }],
    ['seed', 'is not a string', { seed: 7 }],
    ['random', 'is not a function', { random: 0.5 }],
    ['random', 'is combined with seed', { random: Math.random, seed: 'both' }],
    ['food', 'is an unknown key', { food: { x: 0, y: 0 } }],
  ])('%s that %s', (field, _, options) => {
    const rules = rulesFor('garden', { width: 5, height: 5 });
    expect(createGame(rules, {}).status).toBe('playing');
    const createGameWithInvalidOptions = () => createGame(rules, options);
    expect(createGameWithInvalidOptions).toThrow(InputError);
    expect(createGameWithInvalidOptions).toThrow(new RegExp(`\\b${field}\\b`));
  });

  it('turn with an invalid direction', () => {
    expect(() => createGame(rulesFor()).turn('north')).toThrow(/direction.*up.*north/);
  });
});
