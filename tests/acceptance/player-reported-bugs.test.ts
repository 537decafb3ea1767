// Regression tests for simulation bugs that players reported in other Snake implementations.
import { describe, expect, it } from 'vitest';
import {
  stepGame,
  DIRECTIONS,
  expectBoard,
  createGameFromText,
  submitTurns,
} from '../support/text-board.ts';

describe.each(['garden', 'nokia', 'kata', 'shnaik'])('player-reported bugs in mode %s', (mode) => {
  const createGameHeadingRight = () =>
    createGameFromText(
      `
      * . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      > > @ . . .`,
      { mode },
    );

  it('a U-turn queued within one move does not crash at length 4', () => {
    const game = createGameFromText(
      `
      . @ *
      . ^ .
      . ^ .
      . ^ .`,
      { mode },
    );
    submitTurns(game, 'left down');
    expect(stepGame(game, 2)).toEqual(['left', 'down']);
    expect(game.status).toBe('playing');
    expectBoard(
      game,
      `
      v < *
      @ ^ .
      . . .
      . . .`,
    );
  });

  it('two turns queued within one move apply on consecutive moves', () => {
    const game = createGameHeadingRight();
    submitTurns(game, 'up right');
    expect(stepGame(game, 3)).toEqual(['up', 'right', 'right']);
  });

  it('only the first three of ten turns within one move are queued', () => {
    const game = createGameHeadingRight();
    submitTurns(game, Array(5).fill('up right').join(' '));
    expect(stepGame(game, 5)).toEqual(['up', 'right', 'up', 'up', 'up']);
  });

  it('key repeat queues one turn, and does not delay the next', () => {
    const game = createGameHeadingRight();
    submitTurns(game, 'right right right up up up up left');
    expect(stepGame(game, 2)).toEqual(['up', 'left']);
  });

  it('a reversal is not queued', () => {
    const game = createGameHeadingRight();
    submitTurns(game, 'left up');
    expect(stepGame(game)).toEqual(['up']);
  });

  it('eating the apple on the last free cell wins and scores', () => {
    const game = createGameFromText(
      `
      > > v
      * @ <`,
      { mode },
    );
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ status: 'won', apples: 1, apple: null });
    expect(game.snapshot().score).toBe(mode === 'nokia' ? 10 : 1);
    expectBoard(
      game,
      `
      > > v
      @ < <`,
    );
  });

  it('with two cells free, the next apple spawns on the remaining one', () => {
    for (let i = 0; i < 20; i++) {
      const game = createGameFromText(
        `
        . > v
        * @ <`,
        { mode, seed: `${i}` },
      );
      stepGame(game);
      expect(game.snapshot()).toMatchObject({ status: 'playing', apple: { x: 0, y: 0 } });
    }
  });

  it('after a wall collision, the snapshot has the head within the board', () => {
    const edgeCells = { up: [1, 0], right: [2, 1], down: [1, 2], left: [0, 1] };
    for (const direction of DIRECTIONS) {
      const game = createGameFromText(
        `
        * . .
        . @ .
        . . .`,
        { mode, direction },
      );
      stepGame(game, 3);
      const [x, y] = edgeCells[direction];
      expect(game.snapshot()).toMatchObject({ cause: 'wall', snake: [{ x, y }] });
    }
  });
});
