import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../src/index.ts';
import {
  stepGame,
  eatNextApples,
  expectBoard,
  createGameFromText,
  includesCell,
  playDirections,
  submitTurns,
} from '../support/text-board.ts';

describe('the turn queue', () => {
  const createGameWithTuning = (tuning = {}) =>
    createGame({ ...rulesFor(), ...tuning }, { seed: 'queue' });

  it.each([
    ['right left up', [false, false, true]],
    ['up up down left', [true, false, false, true]],
    ['up left down right', [true, true, true, false]],
  ])('with heading right, returns for turns %s: %j', (turns, expectedResults) => {
    expect(submitTurns(createGameWithTuning(), turns)).toEqual(expectedResults);
  });

  it('frees one slot per move, and does not keep a rejected turn', () => {
    const game = createGameWithTuning();
    submitTurns(game, 'up left up right');
    stepGame(game);
    expect(submitTurns(game, 'left down')).toEqual([true, false]);
    expect(stepGame(game, 4)).toEqual(['left', 'up', 'left', 'left']);
  });

  it('has capacity snake.turn_queue', () => {
    expect(submitTurns(createGameWithTuning({ 'snake.turn_queue': 1 }), 'up left')).toEqual([
      true,
      false,
    ]);
  });

  it('is emptied by clearTurns', () => {
    const game = createGameWithTuning();
    submitTurns(game, 'up left');
    game.clearTurns();
    expect(submitTurns(game, 'down')).toEqual([true]);
    expect(stepGame(game, 2)).toEqual(['down', 'down']);
  });
});

describe('the tail cell', () => {
  const coiledBoardText = `
    @ < *
    > ^ .`;

  it('can be entered repeatedly with tail: vacates', () => {
    const game = createGameFromText(coiledBoardText, { mode: 'kata', tail: 'vacates' });
    playDirections(game, 'down right up left down right up left');
    expect(game.snapshot()).toMatchObject({ status: 'playing', moves: 8 });
    expectBoard(game, coiledBoardText);
  });

  it('causes a body crash with tail: solid', () => {
    const game = createGameFromText(coiledBoardText, { mode: 'garden', tail: 'solid' });
    playDirections(game, 'down');
    expect(game.snapshot().cause).toBe('body');
    expectBoard(game, coiledBoardText);
  });
});

describe('the end of a run', () => {
  it.each([
    ['wall', 'up'],
    ['body', 'down'],
    ['obstacle', 'left'],
  ])(
    'by a crash with cause %s leaves the snake unmoved, and counts the move',
    (cause, direction) => {
      const boardText = `
      # @ < *
      > > ^ .`;
      const game = createGameFromText(boardText);
      expect(playDirections(game, direction)).toEqual([['crashed']]);
      expectBoard(game, boardText);
      expect(game.snapshot()).toMatchObject({ status: 'lost', cause, moves: 1, timeMs: 200 });
    },
  );

  it('is a win when no free cell remains', () => {
    const game = createGameFromText('> > @ * #');
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ status: 'won', cause: null, apple: null });
  });

  it.each([
    ['won', '> > @ *'],
    ['lost', '* > > @'],
  ])('with status %s makes turn, step and quit no-ops', (status, boardText) => {
    const game = createGameFromText(boardText);
    stepGame(game);
    const finalSnapshot = game.snapshot();
    expect(game.turn('up')).toBe(false);
    expect(game.step()).toEqual([]);
    game.quit();
    expect(game.snapshot()).toEqual({ ...finalSnapshot, status });
  });
});

describe('events', () => {
  it.each([
    ['> > @ . *', {}, []],
    ['> > @ * .', {}, ['ate']],
    ['> > @ * .', { apples: 4 }, ['ate', 'spedUp']],
    ['> > @ * .', { apples: 34 }, ['ate']],
    ['> > @ * .', { mode: 'nokia' }, ['ate', 'spedUp']],
    ['> > @ $ .', { mode: 'nokia' }, ['ate', 'boosted', 'spedUp']],
    [`${'> '.repeat(19)}@ * .`, { mode: 'nokia' }, ['ate']],
    ['> > @ *', {}, ['ate', 'won']],
  ])('%s with %j emits %j', (boardText, setup, events) => {
    expect(createGameFromText(boardText, setup).step()).toEqual(events);
  });

  it('are returned per move, and not mutated by later moves', () => {
    const game = createGameFromText('. > > @ *');
    expect(playDirections(game, 'right right right')).toEqual([['ate'], ['crashed'], []]);
  });
});

describe('a run', () => {
  it('applies the turn, growth, respawn and speed-up of a winning move before it ends', () => {
    const game = createGameFromText('. . * .\n> > @ .', { apples: 4, goal: 5 });
    expect(playDirections(game, 'up')).toEqual([['ate', 'spedUp', 'won']]);
    expectBoard(game, '. . @ .\n> > ^ .');
    const { apple, snake, intervalMs } = game.snapshot();
    expect(includesCell(snake, apple)).toBe(false);
    expect(intervalMs).toBe(185);
  });

  it('accumulates time in integer microseconds, without drift', () => {
    const game = createGameFromText(
      `
      > > @ .
      * . . .`,
      { mode: 'nokia', wrap: true },
    );
    for (let i = 0; i < 10_000; i++) game.step();
    expect(game.snapshot()).toMatchObject({ intervalMs: 86.957, timeMs: 869_570 });
  });

  it('changes only boosted and intervalMs on dropBoost', () => {
    const game = createGameFromText('> > > @ $ .', { mode: 'nokia' });
    const [before] = eatNextApples(game);
    expect(before).toMatchObject({ boosted: true, intervalMs: 64 });
    game.dropBoost();
    expect(game.snapshot()).toEqual({ ...before, boosted: false, intervalMs: 80 });
  });

  it('returns snapshots that are plain data and share no references', () => {
    const game = createGameFromText('> > @ . * #');
    const snapshot = game.snapshot();
    const expectedSnapshot = JSON.parse(JSON.stringify(snapshot));
    for (const cell of [snapshot.snake[0], snapshot.apple, snapshot.obstacles[0]]) cell.x = 99;
    expect(game.snapshot()).toStrictEqual(expectedSnapshot);
  });
});
