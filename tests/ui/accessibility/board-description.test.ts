import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../../src/index.ts';
import { formatBoardDescription } from '../../../src/ui/accessibility/board-description.ts';
import {
  stepGame,
  eatNextApples,
  createGameFromText,
  playDirections,
} from '../../support/text-board.ts';

const formatGameBoardDescription = (game, options = {}) =>
  formatBoardDescription(game.world, {
    player: 0,
    steering: 'absolute',
    shouldIncludeEvents: true,
    ...options,
  });

const createLevelGame = (map, levelFields = {}, options = {}) =>
  createGame(rulesFor('garden', { level: { name: 'Test', map, ...levelFields }, ...options }), {
    seed: 'a',
  });

const HEADING_DOWN_BOARD = `
  . . v . . .
  . . v . . .
  # . @ . . .
  . . . . . *
  . . . . . .`;

it('describes the lines of sight ahead and to each side, and the apple offset', () => {
  expect(formatGameBoardDescription(createGameFromText(HEADING_DOWN_BOARD))).toBe(
    'Heading down: 2 clear, then wall. Apple 3 right, 1 down. ' +
      'Right: 3 clear, then wall. Left: 1 clear, then an obstacle.',
  );
});

it('labels directions relative to the heading with relative steering', () => {
  expect(
    formatGameBoardDescription(createGameFromText(HEADING_DOWN_BOARD), { steering: 'relative' }),
  ).toBe(
    'Ahead: 2 clear, then wall. Apple 3 left, 1 ahead. ' +
      'Left: 3 clear, then wall. Right: 1 clear, then an obstacle.',
  );
});

it('includes the score after an apple is eaten only if shouldIncludeEvents is true', () => {
  const game = createGameFromText('> > @ * . .');
  stepGame(game);
  expect(formatGameBoardDescription(game)).toMatch(/^Score 1\. Heading right/);
  expect(formatGameBoardDescription(game, { shouldIncludeEvents: false })).toMatch(
    /^Heading right/,
  );
});

it('lists only the three nearest apples, ordered by distance', () => {
  const game = createLevelGame(['@.......', '...>.@..', '...@...@', '........'], { appleCount: 4 });
  expect(formatGameBoardDescription(game).match(/Apple [^.]+/g)).toEqual([
    'Apple 1 down',
    'Apple 2 right',
    'Apple 3 left, 1 up',
  ]);
});

it('describes the offset, heading and length difference of rivals for each player', () => {
  const game = createLevelGame(
    ['...>@...', '........', '........', '....<...'],
    {},
    { players: 2 },
  );
  stepGame(game);
  expect(formatGameBoardDescription(game)).toContain(
    'Orange 1 left, 3 down, heading left, 1 shorter.',
  );
  expect(formatGameBoardDescription(game, { player: 1 })).toMatch(
    /^Blue took an apple\..* Blue 1 right, 3 up, heading right, 1 longer\./,
  );
});

describe('twist descriptions', () => {
  const createGardenModeGameWithTwist = (twist) =>
    createGame(rulesFor('garden', { twists: [twist] }), { seed: 'a' });

  it('portals: reports the nearest portal, its exit and a traversal', () => {
    const game = createLevelGame(['........', '..>.1..@', '........', '..1.....', '........']);
    expect(formatGameBoardDescription(game)).toContain('Burrow 2 right, leading to 2 down.');
    stepGame(game);
    expect(formatGameBoardDescription(game)).toContain('by a burrow that comes out 2 down.');
    stepGame(game);
    expect(formatGameBoardDescription(game)).toMatch(/^Through the burrow\./);
  });

  it('peaceful: reports a blocked move', () => {
    const game = createGardenModeGameWithTwist('peaceful');
    stepGame(game, 7);
    expect(formatGameBoardDescription(game)).toMatch(
      /^Blocked, so you wait\. Heading right: blocked by wall\./,
    );
  });

  it('shrubs: reports the offset of a new shrub', () => {
    const game = createGardenModeGameWithTwist('shrubs');
    eatNextApples(game, 2);
    expect(formatGameBoardDescription(game)).toMatch(/A shrub grew \d+ (left|right|up|down)/);
  });

  it('key: reports the locked apple and the key', () => {
    expect(formatGameBoardDescription(createGardenModeGameWithTwist('key'))).toMatch(
      /(?=.*Locked apple \d)(?=.*Key \d)/,
    );
  });

  it('winged: reports the heading of the apple', () => {
    expect(formatGameBoardDescription(createGardenModeGameWithTwist('winged'))).toMatch(
      /Apple [^.]+, flying (left|right|up|down)\./,
    );
  });

  it('swap: reports the swap and the new heading', () => {
    const game = createLevelGame(['........', '...>@...', '........'], { twists: ['swap'] });
    playDirections(game, 'right');
    expect(formatGameBoardDescription(game)).toContain('Head and tail swapped. Heading left');
  });

  it('mirror: reports the offset and heading of the mirror snake', () => {
    expect(formatGameBoardDescription(createGardenModeGameWithTwist('mirror'))).toMatch(
      /Mirror snake \d[^.]+, heading \w+\./,
    );
  });

  it('beetle: reports the spawn and the remaining moves', () => {
    const game = createGardenModeGameWithTwist('beetle');
    eatNextApples(game, 5);
    expect(formatGameBoardDescription(game)).toMatch(
      /A beetle came\..* Beetle [^.]+, 26 moves to go\./,
    );
  });
});
