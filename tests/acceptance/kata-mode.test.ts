import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../src/index.ts';
import {
  stepGame,
  includesCell,
  expectBoard,
  listFreeCells,
  createGameFromText,
  playDirections,
} from '../support/text-board.ts';

const createKataGame = (boardText, setup = {}) =>
  createGameFromText(boardText, { mode: 'kata', ...setup });
const createFiveByFiveGame = (options) =>
  createGame(rulesFor('kata', { width: 5, height: 5 }), options);

// Each title starts with the name of its case in the kata's table.
describe("the kata's test cases", () => {
  it('Initial state: one segment at (0, 0), heading right, score 0', () => {
    expect(createFiveByFiveGame({ seed: 'kata' }).snapshot()).toMatchObject({
      status: 'playing',
      snake: [{ x: 0, y: 0 }],
      direction: 'right',
      score: 0,
    });
  });

  it('Move right: x increases by 1', () => {
    const game = createKataGame('@ . . . *');
    stepGame(game);
    expectBoard(game, '. @ . . *');
  });

  it('Move down: y increases by 1', () => {
    const game = createKataGame(
      `
      @ . .
      . . *`,
      { direction: 'down' },
    );
    stepGame(game);
    expectBoard(
      game,
      `
      . . .
      @ . *`,
    );
  });

  it('Eat food: length and score increase by 1', () => {
    const game = createKataGame('@ * . . .');
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ snake: { length: 2 }, score: 1 });
  });

  it('Grow correctly: the tail keeps its cell', () => {
    const game = createKataGame('@ * . . .');
    stepGame(game);
    expectBoard(game, '> @ . . .');
  });

  it("Hit wall: the run is lost with cause 'wall'", () => {
    const game = createFiveByFiveGame({ snake: [{ x: 4, y: 0 }], direction: 'right' });
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ status: 'lost', cause: 'wall' });
  });

  it("Hit self: the run is lost with cause 'body'", () => {
    const game = createKataGame(`
      > > > @ .
      . . . . *`);
    playDirections(game, 'down left up');
    expect(game.snapshot()).toMatchObject({ status: 'lost', cause: 'body', moves: 3 });
    expectBoard(
      game,
      `
      . . > v .
      . . @ < *`,
    );
  });

  it('Cannot reverse: the opposite direction is ignored', () => {
    const game = createKataGame('. @ . . *');
    playDirections(game, 'left');
    expect(game.snapshot().direction).toBe('right');
    expectBoard(game, '. . @ . *');
  });

  it('Food respawns: the injected random source selects a free cell', () => {
    const apples = [0, 0.5, 0.99].map((value) => {
      const game = createFiveByFiveGame({ apple: { x: 1, y: 0 }, random: () => value });
      stepGame(game);
      const snapshot = game.snapshot();
      expect(includesCell(listFreeCells(snapshot), snapshot.apple)).toBe(true);
      return JSON.stringify(snapshot.apple);
    });
    expect(new Set(apples).size).toBe(3);
  });
});

describe("the kata's bonuses", () => {
  it('wrap: crossing an edge enters the opposite edge', () => {
    const game = createKataGame('. * . > @', { wrap: true });
    stepGame(game);
    expectBoard(game, '@ * . . >');
  });

  it.each([
    [1, 200],
    [4, 200],
    [5, 180],
    [10, 160],
    [30, 80],
    [35, 80],
  ])('speed: a score of %i gives %i ms per move', (score, intervalMs) => {
    const game = createKataGame('@ * .', { apples: score - 1 });
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ score, intervalMs });
  });

  it('obstacles: a rock is static, and a collision with it ends the run', () => {
    const game = createKataGame('@ . # *');
    stepGame(game, 2);
    expect(game.snapshot()).toMatchObject({ status: 'lost', cause: 'obstacle' });
    expectBoard(game, '. @ # *');
  });

  it('obstacles: the option generates rocks, and is off by default', () => {
    const generateKataObstacles = (options) =>
      createGame(rulesFor('kata', options), { seed: 'kata' }).snapshot().obstacles;
    expect(generateKataObstacles({ obstacles: true })).toHaveLength(8);
    expect(generateKataObstacles({})).toEqual([]);
  });
});
