import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../src/index.ts';
import {
  createAppleSeekingMovesArbitrary,
  createRulesArbitrary,
  seedArbitrary,
  playGeneratedMoves,
} from '../support/arbitraries.ts';
import { findDirectionBetweenCells, getCellKey, isCellWithinBoard } from '../support/text-board.ts';
import { assertProperty } from '../support/property-runner.ts';

const runArbitrary = fc.record({
  rules: createRulesArbitrary(),
  seed: seedArbitrary,
  moves: createAppleSeekingMovesArbitrary(),
});

/** Calls `assertState` on the initial state and after every move of `runCount` runs. */
async function assertStateInvariant(assertState, runCount) {
  const property = fc.property(runArbitrary, ({ rules, seed, moves }) => {
    const game = createGame(rules, { seed });
    assertState(game);
    playGeneratedMoves(game, moves, () => assertState(game));
  });
  await assertProperty(property, runCount);
}

function playAndSerializeStates({ rules, seed, moves }, onMove = () => {}) {
  const game = createGame(rules, { seed });
  const states = [JSON.stringify(game.snapshot())];
  playGeneratedMoves(game, moves, (_, events) => {
    onMove();
    states.push(JSON.stringify([events, game.snapshot()]));
  });
  return states;
}

describe('in every state', () => {
  it('the snake is contiguous, and snake, apple and rocks occupy distinct in-bounds cells', async () => {
    await assertStateInvariant((game) => {
      const { snake, apple, obstacles, status } = game.snapshot();
      const occupiedCells = [...snake, ...obstacles, ...(apple ? [apple] : [])];
      expect({
        gaps: snake
          .slice(1)
          .filter((cell, i) => !findDirectionBetweenCells(game.rules, cell, snake[i])),
        outOfBoundsCells: occupiedCells.filter((cell) => !isCellWithinBoard(game.rules, cell)),
        overlapCount: occupiedCells.length - new Set(occupiedCells.map(getCellKey)).size,
        hasApple: apple !== null,
      }).toEqual({ gaps: [], outOfBoundsCells: [], overlapCount: 0, hasApple: status !== 'won' });
    }, 120);
  });
});

describe('determinism', () => {
  it('the same seed and turns produce the same run at every pace', async () => {
    const property = fc.property(runArbitrary, (run) => {
      const defaultPaceRun = { ...run, rules: { ...run.rules, pace: 1 } };
      expect(playAndSerializeStates(run)).toEqual(playAndSerializeStates(defaultPaceRun));
    });
    await assertProperty(property, 50);
  });

  it('a game is unaffected by other games created and stepped between its moves', async () => {
    const property = fc.property(runArbitrary, createRulesArbitrary(), (run, otherRules) => {
      let otherGame = createGame(otherRules, { seed: run.seed });
      const stepOtherGame = () => {
        if (otherGame.status !== 'playing') otherGame = createGame(run.rules, { seed: run.seed });
        playGeneratedMoves(otherGame, ['chase']);
      };
      expect(playAndSerializeStates(run, stepOtherGame)).toEqual(playAndSerializeStates(run));
    });
    await assertProperty(property, 40);
  });

  it('a game without a seed generates one that reproduces it', () => {
    const rules = rulesFor('shnaik', { obstacles: true });
    const [firstGame, secondGame] = [createGame(rules), createGame(rules)];
    expect(firstGame.snapshot()).not.toEqual(secondGame.snapshot());
    expect(createGame(rules, { seed: firstGame.seed }).snapshot()).toEqual(firstGame.snapshot());
  });
});
