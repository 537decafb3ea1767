import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../src/index.ts';
import TUNING_SOURCE from '../../tuning.json?raw';
import { parseTuning } from '../../src/content/tuning-parser.ts';
import {
  stepGame,
  includesCell,
  eatNextApples,
  expectBoard,
  listFreeCells,
  createGameFromText,
  playDirections,
} from '../support/text-board.ts';

describe('Garden AT-1', () => {
  const createGameAfterOneApple = () => {
    const game = createGameFromText(`
      . . . . . .
      > > > @ * .`);
    stepGame(game);
    return game;
  };

  it('eating adds a segment and a point, and a new apple spawns on a free cell', () => {
    const game = createGameAfterOneApple();
    expectBoard(
      game,
      `
      . . . . . .
      > > > > @ .`,
    );
    const snapshot = game.snapshot();
    expect(snapshot).toMatchObject({ status: 'playing', score: 1, apples: 1 });
    expect(includesCell(listFreeCells(snapshot), snapshot.apple)).toBe(true);
  });

  it('a wall collision ends the run and keeps the apple count', () => {
    const game = createGameAfterOneApple();
    playDirections(game, 'down');
    expect(game.snapshot()).toMatchObject({ status: 'lost', cause: 'wall', apples: 1, score: 1 });
  });

  it('a body collision ends the run and keeps the apple count', () => {
    const game = createGameFromText(
      `
      . . . v < .
      * . . @ ^ .
      . > > > ^ .`,
      { apples: 4 },
    );
    playDirections(game, 'down');
    expect(game.snapshot()).toMatchObject({ status: 'lost', cause: 'body', apples: 4, score: 4 });
  });
});

describe('Garden AT-2', () => {
  it('the initial state is the same for every seed, except for the apple', () => {
    const initialSnapshots = Array.from({ length: 30 }, (_, i) =>
      createGame(rulesFor('garden'), { seed: `run ${i}` }).snapshot(),
    );
    for (const snapshot of initialSnapshots) {
      expect(snapshot).toMatchObject({ width: 13, height: 13, direction: 'right', score: 0 });
      expect(snapshot.snake).toEqual([6, 5, 4].map((x) => ({ x, y: 6 })));
      expect(includesCell(listFreeCells(snapshot), snapshot.apple)).toBe(true);
    }
    expect(
      new Set(initialSnapshots.map(({ apple }) => JSON.stringify(apple))).size,
    ).toBeGreaterThan(20);
  });
});

describe('Garden AT-3', () => {
  it('eating the apple on the last free cell of the 13×13 board wins and scores', () => {
    const [lastFreeCell, ...snake] = Array.from({ length: 169 }, (_, i) => {
      const y = Math.floor(i / 13);
      return { x: y % 2 === 0 ? i % 13 : 12 - (i % 13), y };
    });
    const game = createGame(rulesFor('garden'), { snake, apple: lastFreeCell, apples: 165 });
    stepGame(game);
    expect(game.snapshot()).toMatchObject({
      status: 'won',
      cause: null,
      snake: [lastFreeCell, ...snake],
      apple: null,
      score: 166,
    });
  });
});

describe('Garden AT-4', () => {
  it.each([
    [3, 200, 200],
    [4, 200, 185],
    [5, 185, 185],
    [9, 185, 170],
    [29, 125, 110],
    [34, 110, 110],
  ])(
    'eating after %i apples changes the interval from %i to %i ms',
    (apples, beforeMs, afterMs) => {
      const game = createGameFromText('> > @ * . .', { apples });
      stepGame(game);
      expect(game.snapshot()).toMatchObject({ timeMs: beforeMs, intervalMs: afterMs });
      stepGame(game);
      expect(game.snapshot().timeMs).toBe(beforeMs + afterMs);
    },
  );
});

describe("Garden's six tuning keys", () => {
  function measureTuningEffects(source) {
    const game = createGame(parseTuning(source).get('garden').rules, { seed: 'tuning' });
    const initialSnapshot = game.snapshot();
    return {
      board: [initialSnapshot.width, initialSnapshot.height],
      head: initialSnapshot.snake[0],
      length: initialSnapshot.snake.length,
      intervals: [initialSnapshot, ...eatNextApples(game, 5)].map(({ intervalMs }) => intervalMs),
    };
  }

  const defaultEffects = {
    board: [13, 13],
    head: { x: 6, y: 6 },
    length: 3,
    intervals: [200, 200, 200, 200, 200, 185],
  };

  it.each([
    ['garden.size', 9, { board: [9, 9], head: { x: 4, y: 4 } }],
    ['snake.start_length', 5, { length: 5 }],
    ['snake.tick_seconds', 0.5, { intervals: [500, 500, 500, 500, 500, 485] }],
    ['snake.speedup_every_apples', 2, { intervals: [200, 200, 185, 185, 170, 170] }],
    ['snake.speedup_step_seconds', 0.05, { intervals: [200, 200, 200, 200, 200, 150] }],
    ['snake.minimum_tick_seconds', 0.19, { intervals: [200, 200, 200, 200, 200, 190] }],
  ])('setting %s to %d changes only its own effect', (key, value, expectedChanges) => {
    const tuning = JSON.parse(TUNING_SOURCE);
    expect(Object.keys(tuning.garden)).toContain(key);
    tuning.garden[key] = value;
    expect(measureTuningEffects(JSON.stringify(tuning))).toEqual({
      ...defaultEffects,
      ...expectedChanges,
    });
  });
});
