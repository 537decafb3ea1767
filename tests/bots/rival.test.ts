import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, createRival, InputError, rulesFor, STRENGTHS } from '../../src/index.ts';
import { DIRECTIONS, createGameFromLevelMap } from '../support/text-board.ts';
import {
  createNamedBot,
  playBotRounds,
  runBotGame,
  createRoundGame,
  getFirstPlayerRoundScore,
} from '../support/bot-games.ts';
import { createTwistRulesAndSeedArbitrary } from '../support/twist-combinations.ts';
import { createRestrictedGameProxy } from './bot-helpers.ts';
import { assertProperty } from '../support/property-runner.ts';

const MULTIPLAYER_TWISTS = ['shrubs', 'portals', 'key', 'winged', 'beetle'];
const createRivals = (game, strength) =>
  game.snakes.map((_, player) => createNamedBot(strength, game, player));

describe('createRival argument validation', () => {
  const game = createGame(rulesFor('garden', { players: 2 }));

  test.each([
    [undefined, /options must be an object/],
    [{ strength: 'easy' }, /player is missing/],
    [{ player: 2, strength: 'easy' }, /player must be an integer from 0 to 1; received 2/],
    [{ player: '1', strength: 'easy' }, /player must be/],
    [{ player: 1, strength: 'brutal' }, /strength must be one of easy, medium, hard/],
    [{ player: 1, strength: 'easy', level: 3 }, /level is an unknown key/],
  ])('rejects options %j', (options, message) => {
    const createInvalidRival = () => createRival(game, options as never);
    expect(createInvalidRival).toThrow(InputError);
    expect(createInvalidRival).toThrow(message);
  });

  test('rejects a snapshot as game', () => {
    const options = { player: 1, strength: 'easy' } as const;
    expect(() => createRival(game.snapshot() as never, options)).toThrow(InputError);
  });
});

describe.each(STRENGTHS)('%s', (strength) => {
  test('depends only on the board state, not on history, the seed or queued turns', () => {
    const game = createRoundGame(3, 'position', 0, { twists: MULTIPLAYER_TWISTS });
    const rivals = createRivals(game, strength);
    for (let move = 0; move < 40; move++) {
      const direction = rivals[1].next();
      for (const player of [0, 2]) game.turn(DIRECTIONS[(move + player) % 4], player);
      expect(createNamedBot(strength, createRestrictedGameProxy(game), 1).next()).toBe(direction);
      for (const player of [0, 2]) game.clearTurns(player);
      runBotGame(game, rivals, 1);
    }
    expect(game.snapshot().moves).toBeGreaterThan(20);
  });

  test('reaches the goal in a single-player game', () => {
    const game = createGame(rulesFor('garden', { goal: 10 }), { seed: 'alone' });
    expect(runBotGame(game, createRivals(game, strength), 400).status).toBe('won');
  });
});

test('returns a direction until and after the game ends, for any twist combination', async () => {
  const getMultiplayerOptions = (options) => ({
    ...options,
    players: Math.max(options.players, 2),
  });
  await assertProperty(
    fc.property(createTwistRulesAndSeedArbitrary(getMultiplayerOptions), ({ rules, seed }) => {
      const game = createGame(rules, { seed });
      const rivals = game.snakes.map((_, i) => createNamedBot(STRENGTHS[i % 2], game, i));
      expect(runBotGame(game, rivals, rules['versus.move_limit']).status).not.toBe('playing');
      for (const rival of rivals) expect(DIRECTIONS).toContain(rival.next());
    }),
    40,
  );
});

test('easy often risks a head-on collision at a contested apple, and hard never does', () => {
  const rowCount = 20;
  const countMovesIntoContestedCell = (strength) =>
    Array.from({ length: rowCount }, (_, y) => {
      const boardText = Array(rowCount).fill('. . . . . . .').with(y, '. . > @ < . .').join('\n');
      return createNamedBot(strength, createGameFromLevelMap(boardText, { players: 2 }), 0).next();
    }).filter((direction) => direction === 'right').length;
  expect(countMovesIntoContestedCell('easy')).toBeGreaterThan(rowCount / 4);
  expect(countMovesIntoContestedCell('easy')).toBeLessThan(rowCount);
  expect(countMovesIntoContestedCell('medium')).toBeLessThan(rowCount / 4);
  expect(countMovesIntoContestedCell('hard')).toBe(0);
});

test('hard traps a snake that moves along the wall', () => {
  const boardText = `
    . . > . . . . . . . . .
    . . . > . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    @ . . . . . . . . . . .`;
  const game = createGameFromLevelMap(boardText, { players: 2 });
  expect(runBotGame(game, createRivals(game, 'hard'), 15).winner).toBe(1);
});

// tests/bench/rival-benchmark.ts checks the target win rates. `roundCount` is only large enough to detect a
// change in the ranking.
test.each([
  ['hard', 'territorial', 6],
  ['hard', 'medium', 8],
  ['medium', 'easy', 20],
  ['greedy', 'easy', 20],
])('%s beats %s', (strongerBot, weakerBot, roundCount) => {
  const scores = playBotRounds([strongerBot, weakerBot], 'test', roundCount).map(
    getFirstPlayerRoundScore,
  );
  expect(scores.reduce((a, b) => a + b) / roundCount).toBeGreaterThanOrEqual(0.7);
});
