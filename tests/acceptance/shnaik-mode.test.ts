import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../src/index.ts';
import { stepGame, expectBoard, createGameFromText, submitTurns } from '../support/text-board.ts';

const createShnaikGame = (boardText, setup = {}) =>
  createGameFromText(boardText, { mode: 'shnaik', ...setup });

describe('Shnaik', () => {
  it('starts with one segment at the center of a 30×30 board, heading up', () => {
    expect(createGame(rulesFor('shnaik')).snapshot()).toMatchObject({
      width: 30,
      height: 30,
      snake: [{ x: 14, y: 14 }],
      direction: 'up',
      intervalMs: 160,
    });
  });

  it('two turns queued within one move make a U-turn without a body collision', () => {
    const game = createShnaikGame(`
      . @ *
      . ^ .
      . ^ .`);
    submitTurns(game, 'left down');
    expect(stepGame(game, 2)).toEqual(['left', 'down']);
    expect(game.status).toBe('playing');
    expectBoard(
      game,
      `
      v < *
      @ . .
      . . .`,
    );
  });

  it('a snake of length 1 cannot reverse', () => {
    const game = createShnaikGame(`
      . *
      @ .
      . .`);
    submitTurns(game, 'down');
    expect(stepGame(game)).toEqual(['up']);
  });

  it('grows in the same move in which it eats', () => {
    const game = createShnaikGame('> @ * .');
    stepGame(game);
    expectBoard(game, '> > @ *');
  });

  it.each([
    [1, 158],
    [2, 156],
    [64, 32],
    [65, 30],
    [66, 30],
  ])('apple %i sets the interval to %i ms', (apples, intervalMs) => {
    const game = createShnaikGame('> @ * .', { apples: apples - 1 });
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ apples, score: apples, intervalMs });
  });
});
