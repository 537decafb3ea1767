// Tests `Autopilot.certain` with several apples, a goal, queued turns and a long initial body.
import { describe, expect, test } from 'vitest';
import { createAutopilot, createGame, InputError, rulesFor } from '../../../src/index.ts';
import { convertRandomToIndex, createRandomStream } from '../../../src/sim/random.ts';
import { createGameFromText, submitTurns } from '../../support/text-board.ts';
import { runBotGame } from '../../support/bot-games.ts';
import { stepAutopilot, expectGuaranteedWin, runAutopilotToEnd } from '../bot-helpers.ts';

function generateBoardOptions(random) {
  const [width, height] = [0, 0].map(() => 4 + convertRandomToIndex(random(), 6));
  const [wrap, obstacles, isTailSolid] = [0, 0, 0].map(() => random() < 0.5);
  const tail = isTailSolid && (width * height) % 2 === 0 ? 'solid' : 'vacates';
  return {
    width,
    height,
    wrap,
    obstacles,
    tail,
    appleCount: 1 + convertRandomToIndex(random(), 10),
  } as const;
}

describe('with several apples', () => {
  test('fills random boards with sides 4 to 9', () => {
    const random = createRandomStream('apples', 'test');
    for (let seed = 0; seed < 200; seed++) {
      const rules = rulesFor(seed % 2 ? 'garden' : 'kata', generateBoardOptions(random));
      expectGuaranteedWin(createGame(rules, { seed: `${seed}` }));
    }
  });

  test('wins when apples spawn at the corner that the Hamiltonian cycle skips', () => {
    for (const appleCount of [2, 5, 10]) {
      const rules = rulesFor('garden', { width: 5, height: 7, appleCount });
      expectGuaranteedWin(createGame(rules, { random: () => 0.999 }));
    }
  });

  test('needs fewer moves with five apples than with one', () => {
    const [oneAppleMoveCount, fiveAppleMoveCount] = [1, 5].map((appleCount) => {
      const game = createGame(rulesFor('garden', { appleCount }), { seed: 'plenty' });
      return runBotGame(game, [createAutopilot(game)]).moves;
    });
    expect(fiveAppleMoveCount).toBeLessThan(0.7 * oneAppleMoveCount);
  });
});

describe('with a goal', () => {
  test('is certain on every move', () => {
    const random = createRandomStream('goals', 'test');
    for (let seed = 0; seed < 300; seed++) {
      const boardOptions = generateBoardOptions(random);
      const goal =
        1 + convertRandomToIndex(random(), (boardOptions.width * boardOptions.height) >> 1);
      expectGuaranteedWin(
        createGame(rulesFor('garden', { ...boardOptions, goal }), { seed: `${seed}` }),
      );
    }
  });

  test('wins when the random source is constant', () => {
    for (const randomValue of [0, 0.3, 0.5, 0.999]) {
      const rules = rulesFor('garden', { width: 8, height: 8, goal: 25 });
      expectGuaranteedWin(createGame(rules, { random: () => randomValue }));
    }
  });

  test('reaches a goal of 10 within 8% of the Manhattan distance', () => {
    let [totalMoveCount, totalDistance] = [0, 0];
    for (let seed = 0; seed < 10; seed++) {
      const game = createGame(rulesFor('garden', { goal: 10 }), { seed: `${seed}` });
      const autopilot = createAutopilot(game);
      while (game.status === 'playing') {
        const { snake, apple } = game.snapshot();
        totalDistance += Math.abs(snake[0].x - apple.x) + Math.abs(snake[0].y - apple.y);
        stepAutopilot(game, autopilot, autopilot.plan().length);
      }
      totalMoveCount += game.snapshot().moves;
    }
    expect(totalMoveCount / totalDistance).toBeLessThan(1.08);
  });

  test('is certain on odd × odd with a solid tail only if the final length fits the cycle', () => {
    const createGoalGame = (goal, seed) =>
      createGame(rulesFor('kata', { width: 5, height: 5, goal }), { seed: `${seed}` });
    for (let seed = 0; seed < 40; seed++) expectGuaranteedWin(createGoalGame(23, seed));
    expect(createAutopilot(createGoalGame(24, 0)).certain).toBe(false);
  });
});

describe('with a queued turn', () => {
  test('is not certain if the turn is fatal', () => {
    const game = createGame(rulesFor('kata'), { seed: 'up' });
    game.turn('up');
    expect(createAutopilot(game).certain).toBe(false);
  });

  test('is certain with only the planned turn queued, but not with a second turn', () => {
    const game = createGameFromText(`
      . . . . . .
      . . . . . .
      . . . . . .
      . . . > > @
      . . . . . .
      * . . . . .`);
    const autopilot = createAutopilot(game);
    expect(game.turn(autopilot.next())).toBe(true);
    expect(autopilot.certain).toBe(true);
    game.turn('right');
    expect(autopilot.certain).toBe(false);
    game.clearTurns();
    expect(autopilot.certain).toBe(true);
  });

  test('waits for non-fatal queued turns to be applied, then wins', () => {
    const game = createGame(rulesFor('garden', { width: 8, height: 8 }), { seed: 'queue' });
    submitTurns(game, 'down left up');
    expect(runAutopilotToEnd(game)).toEqual({
      status: 'won',
      wasAlwaysCertain: false,
      wasEverCertain: true,
    });
  });
});

test('is certain when the initial body partitions the board', () => {
  const options = { width: 7, height: 8, obstacles: true, tail: 'solid' } as const;
  const rules = { ...rulesFor('garden', options), 'snake.start_length': 7 };
  expectGuaranteedWin(createGame(rules, { seed: '35416' }));
});

test('createAutopilot rejects a non-Game argument and a multiplayer game', () => {
  expect(() => createAutopilot({} as never)).toThrow(InputError);
  const versusGame = createGame(rulesFor('garden', { players: 2 }));
  expect(() => createAutopilot(versusGame)).toThrow(/createRival/);
});
