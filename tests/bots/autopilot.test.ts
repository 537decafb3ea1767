import { describe, expect, test } from 'vitest';
import { createAutopilot, createGame, MODE_NAMES, rulesFor } from '../../src/index.ts';
import { createRandomStream } from '../../src/sim/random.ts';
import {
  findDirectionBetweenCells,
  createGameFromText,
  playDirections,
} from '../support/text-board.ts';
import {
  stepAutopilot,
  expectGuaranteedWin,
  runAutopilotToEnd,
  createRestrictedGameProxy,
} from './bot-helpers.ts';

const TAIL_RULES = ['vacates', 'solid'] as const;
const BOARD_OPTION_COMBINATIONS = [false, true].flatMap((wrap) =>
  [false, true].map((obstacles) => ({ wrap, obstacles })),
);

describe('on a board with a win guarantee', () => {
  test.each(MODE_NAMES)('fills the board in mode %s', (mode) => {
    expectGuaranteedWin(createGame(rulesFor(mode), { seed: 'own board' }));
  });

  test.each(MODE_NAMES)('wins in mode %s for sides 4 to 9 and every option combination', (mode) => {
    for (let width = 4; width <= 9; width++) {
      for (let height = 4; height <= 9; height++) {
        for (const tail of (width * height) % 2 === 1 ? ['vacates' as const] : TAIL_RULES) {
          for (const boardOptions of BOARD_OPTION_COMBINATIONS) {
            const rules = rulesFor(mode, { width, height, tail, ...boardOptions });
            expectGuaranteedWin(createGame(rules, { seed: `${width}x${height}${tail}` }));
          }
        }
      }
    }
  });

  test.each([
    [128, 4],
    [5, 127],
    [21, 16],
  ])('wins at %i×%i', (width, height) => {
    const rules = rulesFor('garden', { width, height, wrap: true, obstacles: true });
    expectGuaranteedWin(createGame(rules, { seed: 'long' }));
  });

  test('wins at the maximum obstacles.share with a non-zero apple.minimum_distance', () => {
    const tuningOverrides = { 'obstacles.share': 0.3, 'apple.minimum_distance': 5 };
    const rules = { ...rulesFor('garden', { obstacles: true }), ...tuningOverrides };
    for (let seed = 0; seed < 20; seed++)
      expectGuaranteedWin(createGame(rules, { seed: `${seed}` }));
  });

  // With 0.999, the first spawn candidate is the bottom-right cell, which an odd × odd cycle skips.
  test.each([0, 0.999])('wins when the random source always returns %f', (randomValue) => {
    for (const size of [5, 6, 7]) {
      const rules = rulesFor('garden', { width: size, height: size });
      expectGuaranteedWin(createGame(rules, { random: () => randomValue }));
    }
  });

  test('delays eating when the initial body isolates a block', () => {
    const game = createGameFromText(`
      . . . . # # . . . .
      . . . . # # . . . .
      . . # # . . # # . .
      . . # # . . # # . .
      . . . . > > @ * . .
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .`);
    expect(createAutopilot(game).plan()).not.toContainEqual({ x: 7, y: 4 });
    expectGuaranteedWin(game);
  });

  test.each([
    ['kata', 10, 40, 1020],
    ['garden', 13, 10, 3700],
    ['kata', 20, 5, 11_000],
    ['kata', 30, 2, 46_000],
  ])(
    '%s at side %i, over %i games, averages under %i moves',
    (mode, side, gameCount, maxMeanMoveCount) => {
      let totalMoveCount = 0;
      for (let seed = 0; seed < gameCount; seed++) {
        const game = createGame(rulesFor(mode, { width: side, height: side }), { seed: `${seed}` });
        expect(runAutopilotToEnd(game).status).toBe('won');
        totalMoveCount += game.snapshot().moves;
      }
      expect(totalMoveCount / gameCount).toBeLessThan(maxMeanMoveCount);
    },
  );
});

describe('without an initial win guarantee', () => {
  test('is never certain on odd × odd with a solid tail, and leaves at most one cell free', () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = createGame(rulesFor('kata', { width: 7, height: 5 }), { seed: `${seed}` });
      expect(runAutopilotToEnd(game).wasEverCertain).toBe(false);
      expect(game.status).not.toBe('playing');
      expect(game.snapshot().snake.length).toBeGreaterThanOrEqual(34);
    }
  });

  test('terminates on a side of 1 to 3, and wins if it was ever certain', () => {
    for (let otherSide = 2; otherSide <= 6; otherSide++) {
      for (const side of [1, 2, 3]) {
        for (const [width, height] of [
          [otherSide, side],
          [side, otherSide],
        ]) {
          for (const options of TAIL_RULES.flatMap((tail) => [{ tail }, { tail, wrap: true }])) {
            const game = createGame(rulesFor('kata', { width, height, ...options }), {
              seed: 'thin',
            });
            const { status, wasEverCertain } = runAutopilotToEnd(game);
            expect(wasEverCertain ? ['won'] : ['won', 'lost']).toContain(status);
          }
        }
      }
    }
  });

  test('fills a single wrapping row', () => {
    const game = createGame(rulesFor('garden', { width: 9, height: 1, wrap: true }), {
      seed: 'row',
    });
    expect(runAutopilotToEnd(game).status).toBe('won');
  });

  test('fills most of a board whose obstacles are not aligned 2×2 blocks', () => {
    const obstacles = [
      { x: 3, y: 3 },
      { x: 3, y: 4 },
    ];
    const game = createGame(rulesFor('kata'), { seed: 'stray', obstacles });
    expect(runAutopilotToEnd(game).wasEverCertain).toBe(false);
    expect(game.status).not.toBe('playing');
    expect(game.snapshot().snake.length).toBeGreaterThan(75);
  });

  test.each([false, true])('terminates when the apple is unreachable (wrap: %s)', (wrap) => {
    const boardText = `
      . . . . # .
      @ . . # * #
      . . . . # .
      . . . . . .`;
    expect(runAutopilotToEnd(createGameFromText(boardText, { wrap }))).toMatchObject({
      status: 'lost',
      wasEverCertain: false,
    });
  });

  test('avoids an apple in a dead end before the no-food timeout', () => {
    const game = createGameFromText(`
      . . . . . #
      . > > @ . *
      . . . . . #
      . . . . . .`);
    stepAutopilot(game, createAutopilot(game), 24);
    expect(game.snapshot()).toMatchObject({ status: 'playing', apples: 0 });
  });

  test('recovers a body that is off the lane graph, and becomes certain', () => {
    const game = createGameFromText(`
      . . . . . . . .
      . > > v . . . .
      . . . v . . * .
      . . . > > @ . .
      . . . . . . . .
      . . . . . . . .`);
    expect(runAutopilotToEnd(game)).toMatchObject({ status: 'won', wasEverCertain: true });
  });

  test('does not plan a reversal when the heading differs from the direction of the body', () => {
    const boardText = `
      . . . . . .
      . . . . . .
      . > > @ . .
      . . . * . .
      . . . . . .
      . . . . . .`;
    const game = createGameFromText(boardText, { direction: 'up' });
    expect(createAutopilot(game).next()).not.toBe('down');
    expect(createAutopilot(game).plan()[0]).not.toEqual({ x: 3, y: 3 });
    expect(runAutopilotToEnd(game).status).toBe('won');
  });

  test('wins after external turns if it was ever certain', () => {
    const random = createRandomStream('meddling', 'test');
    let certainRunCount = 0;
    for (let seed = 0; seed < 150; seed++) {
      const options = { width: 6 + (seed % 2), height: 6, tail: TAIL_RULES[seed % 3 ? 0 : 1] };
      const rules = rulesFor('garden', {
        ...options,
        ...BOARD_OPTION_COMBINATIONS[(seed >> 1) % 4],
      });
      const game = createGame(rules, { seed: `${seed}` });
      const autopilot = createAutopilot(game);
      stepAutopilot(game, autopilot, random() * 100);
      const directions = [0, 0].map(
        () => ['up', 'right', 'down', 'left'][Math.floor(random() * 4)],
      );
      playDirections(game, directions.join(' '));
      const { status, wasEverCertain } = runAutopilotToEnd(game, autopilot);
      expect(wasEverCertain ? ['won'] : ['won', 'lost']).toContain(status);
      certainRunCount += Number(wasEverCertain);
    }
    expect(certainRunCount).toBeGreaterThan(50);
  });

  test('returns an empty plan and is not certain after a loss', () => {
    const game = createGame(rulesFor(), { seed: 'over' });
    const autopilot = createAutopilot(game);
    stepAutopilot(game, autopilot, 5);
    game.quit();
    for (const queriedAutopilot of [autopilot, createAutopilot(game)]) {
      expect(['up', 'right', 'down', 'left']).toContain(queriedAutopilot.next());
      expect(queriedAutopilot.plan()).toEqual([]);
      expect(queriedAutopilot.certain).toBe(false);
    }
  });
});

describe('plan()', () => {
  const rules = rulesFor('garden', { width: 7, height: 7, wrap: true });

  test('leads from the head to the apple and matches the subsequent moves', () => {
    const game = createGame(rules, { seed: 'plan' });
    const autopilot = createAutopilot(game);
    while (game.status === 'playing') {
      const plan = autopilot.plan();
      expect(game.snapshot().apple).toMatchObject(plan.at(-1));
      for (const [i, cell] of plan.entries()) {
        expect(autopilot.plan()).toEqual(plan.slice(i));
        stepAutopilot(game, autopilot, 1);
        expect(game.snapshot().snake[0]).toEqual(cell);
      }
    }
    expect(game.status).toBe('won');
    expect(autopilot.plan()).toEqual([]);
  });

  test('stays valid when it is followed without calls to next()', () => {
    const game = createGame(rules, { seed: 'unasked' });
    let longPlanCount = 0;
    const autopilot = createAutopilot(game);
    while (game.status === 'playing') {
      const plan = autopilot.plan();
      for (const cell of plan.slice(0, 5)) {
        playDirections(game, findDirectionBetweenCells(rules, game.snapshot().snake[0], cell));
      }
      if (plan.length <= 5) continue;
      expect(autopilot.plan()).toEqual(plan.slice(5));
      longPlanCount++;
    }
    expect(longPlanCount).toBeGreaterThan(0);
    expect(game.status).toBe('won');
  });

  test('is unaffected by repeated next() calls before or after the turn', () => {
    const [baselineGame, polledGame] = [0, 0].map(() => createGame(rules, { seed: 'again' }));
    const autopilot = createAutopilot(polledGame);
    while (polledGame.status === 'playing') {
      const direction = autopilot.next();
      polledGame.turn(autopilot.next());
      expect(autopilot.next()).toBe(direction);
      polledGame.step();
    }
    runAutopilotToEnd(baselineGame);
    expect(polledGame.snapshot()).toEqual(baselineGame.snapshot());
  });

  test('reads neither the seed nor the random streams', () => {
    const game = createGame(rulesFor('garden', { obstacles: true }), { seed: 'secret' });
    expect(runAutopilotToEnd(game, createAutopilot(createRestrictedGameProxy(game))).status).toBe(
      'won',
    );
  });
});
