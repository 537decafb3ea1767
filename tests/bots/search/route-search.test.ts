// Tests the autopilot's heuristic search, which applies with twists and in levels.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAutopilot, createGame, rulesFor } from '../../../src/index.ts';
import {
  createGameFromText,
  createGameFromLevelMap,
  areCellsEqual,
} from '../../support/text-board.ts';
import { runBotGame, TWIST_COMBINATIONS } from '../../support/bot-games.ts';
import { createTwistRulesAndSeedArbitrary } from '../../support/twist-combinations.ts';
import { stepAutopilot, runAutopilotToEnd, createRestrictedGameProxy } from '../bot-helpers.ts';
import { assertProperty } from '../../support/property-runner.ts';

const createGoalGameWithTwists = (twists, seed) =>
  createGame(rulesFor('garden', { twists, goal: 25 }), { seed: `${seed}` });
const runAutopilotGame = (game) => runBotGame(game, [createAutopilot(game)]);

function computeMeanMoveCount(twists) {
  let totalMoveCount = 0;
  for (let seed = 0; seed < 20; seed++)
    totalMoveCount += runAutopilotGame(createGoalGameWithTwists(twists, seed)).moves;
  return totalMoveCount / 20;
}

describe('with twists', () => {
  test.each(TWIST_COMBINATIONS.map((twists) => [twists]))('reaches 25 apples with %j', (twists) => {
    for (let seed = 0; seed < 5; seed++) {
      expect(runAutopilotToEnd(createGoalGameWithTwists(twists, seed))).toMatchObject({
        status: 'won',
        wasEverCertain: false,
      });
    }
  });

  // The mean Manhattan distance on a 13×13 board is 8.6, which gives 215 moves for 25 apples.
  test('stays within 15% of the mean distance, and uses fewer moves with portals or mirror', () => {
    const baselineMoveCount = computeMeanMoveCount(['peaceful']);
    expect(baselineMoveCount).toBeLessThan(1.15 * 215);
    expect(computeMeanMoveCount(['portals'])).toBeLessThan(0.9 * baselineMoveCount);
    expect(computeMeanMoveCount(['mirror'])).toBeLessThan(0.75 * baselineMoveCount);
  });

  test('intercepts a winged apple at its predicted cell', () => {
    let interceptCount = 0;
    for (let seed = 0; seed < 20; seed++) {
      const game = createGoalGameWithTwists(['winged'], seed);
      const autopilot = createAutopilot(game);
      const [plan, { apple }] = [autopilot.plan(), game.snapshot()];
      stepAutopilot(game, autopilot, plan.length);
      interceptCount += Number(game.snapshot().apples === 1 && !areCellsEqual(plan.at(-1), apple));
    }
    expect(interceptCount).toBeGreaterThan(10);
  });

  test('does not depend on the seed or on repeated next() and plan() calls', () => {
    const twists = ['shrubs', 'portals', 'key', 'winged', 'mirror', 'beetle'];
    const game = createGoalGameWithTwists(twists, 'secret');
    const autopilot = createAutopilot(createRestrictedGameProxy(game));
    const pollingBot = { next: () => (autopilot.plan(), autopilot.next(), autopilot.next()) };
    expect(runBotGame(game, [pollingBot])).toEqual(
      runAutopilotGame(createGoalGameWithTwists(twists, 'secret')),
    );
  });

  test('plan() matches the next head cell with portals and mirror', () => {
    const game = createGoalGameWithTwists(['portals', 'mirror'], 'plan');
    const autopilot = createAutopilot(game);
    while (game.status === 'playing') {
      const [cell] = autopilot.plan();
      stepAutopilot(game, autopilot, 1);
      expect(game.snapshot().snake[0]).toEqual(cell);
    }
  });

  test('avoids an apple whose swap would put the head in a dead end', () => {
    const boardText = `
      # # # # . . .
      > > > > @ * .
      # # # # . . .`;
    const game = createGameFromText(boardText, { twists: ['swap'], goal: 2 });
    expect(createAutopilot(game).next()).not.toBe('right');
    expect(runAutopilotToEnd(game).status).toBe('won');
  });
});

describe('in a level', () => {
  test('wins when a one-cell opening joins two regions', () => {
    const boardText = `
      . . . . . # . . . . .
      . . . . . # . . . . .
      . . > . . . . . @ . .
      . . . . . # . . . . .
      . . . . . # . . . . .`;
    for (let seed = 0; seed < 10; seed++) {
      const game = createGameFromLevelMap(boardText, { goal: 10, seed: `${seed}` });
      expect(runAutopilotToEnd(game)).toMatchObject({ status: 'won', wasEverCertain: false });
    }
  });

  test('wins with corridors and a region reachable only through a portal', () => {
    const boardText = `
      . . . > . . . # . . . . .
      . # # . # # . # . . . . .
      . # # . # # . # . . 1 . .
      . . . . . . . # . . . . .
      . 1 . . # # . # . . . . @
      . . . . . . . # . . . . .`;
    for (let seed = 0; seed < 10; seed++) {
      expect(
        runAutopilotToEnd(createGameFromLevelMap(boardText, { goal: 12, seed: `${seed}` })).status,
      ).toBe('won');
    }
  });
});

test.each([
  ['. . 1 1 . . .', false],
  ['1 . . . . . 1', true],
])('wins with paired portals that are adjacent: %s', (row, wrap) => {
  const boardText = `
    . . . . . . .
    . . > . . . .
    ${row}
    . . . . . . .`;
  expect(runAutopilotToEnd(createGameFromLevelMap(boardText, { wrap, goal: 5 })).status).toBe(
    'won',
  );
});

describe('an autopilot run terminates', () => {
  test('for any twist combination', async () => {
    const getSinglePlayerOptions = (options) => ({ ...options, players: 1 });
    await assertProperty(
      fc.property(createTwistRulesAndSeedArbitrary(getSinglePlayerOptions), ({ rules, seed }) => {
        const { status, wasEverCertain } = runAutopilotToEnd(createGame(rules, { seed }));
        expect(wasEverCertain ? ['won'] : ['won', 'lost']).toContain(status);
      }),
      40,
    );
  });

  test('when a peaceful snake can neither eat nor crash', () => {
    const boardText = `
      . . . . # .
      @ . . # * #
      . . . . # .`;
    const game = createGameFromText(boardText, { twists: ['peaceful'] });
    expect(runAutopilotToEnd(game).status).toBe('lost');
    expect(game.snapshot().cause).toBe('quit');
  });
});
