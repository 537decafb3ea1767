// Differential test against a minimal reference model that stores the snake as an array.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGame } from '../../src/index.ts';
import {
  createAppleSeekingMovesArbitrary,
  createRulesArbitrary,
  seedArbitrary,
  createTurnsArbitrary,
  playGeneratedMoves,
} from '../support/arbitraries.ts';
import {
  includesCell,
  getNeighborCell,
  isCellWithinBoard,
  areCellsEqual,
} from '../support/text-board.ts';
import { assertProperty } from '../support/property-runner.ts';

const OPPOSITE_DIRECTIONS = { up: 'down', down: 'up', left: 'right', right: 'left' };

const INTERVAL_MS_BY_MODE = {
  garden: ({ apples }) => Math.max(200 - 15 * Math.floor(apples / 5), 110),
  kata: ({ apples }) => Math.max(200 - 20 * Math.floor(apples / 5), 80),
  shnaik: ({ apples }) => Math.max(160 - 2 * apples, 30),
  nokia: ({ snake, boosted }) =>
    1000 / (Math.min(10 + snake.length / 2, 20) * (boosted ? 1.25 : 1)),
};

/**
 * Creates the model from `rules` and an initial snapshot. The engine's apple is an input to
 * `runMove`; all other state is computed independently of the engine.
 */
function createReferenceModel(rules, { snake, direction, obstacles }) {
  const counters = { score: 0, apples: 0, combo: 0, moves: 0 };
  const state = { status: 'playing', cause: null, snake, direction, boosted: false, ...counters };
  const queue = [];
  const getIntervalUs = () => Math.round(1000 * INTERVAL_MS_BY_MODE[rules.mode](state));
  let [timeUs, lastAppleUs] = [0, 0];

  function enqueueTurn(turn) {
    const lastDirection = queue.at(-1) ?? state.direction;
    if (queue.length < 3 && turn !== lastDirection && turn !== OPPOSITE_DIRECTIONS[lastDirection])
      queue.push(turn);
  }

  function getCellHazard(cell) {
    if (!isCellWithinBoard(rules, cell)) return 'wall';
    if (includesCell(obstacles, cell)) return 'obstacle';
    return includesCell(rules.tail === 'solid' ? snake : snake.slice(0, -1), cell) ? 'body' : null;
  }

  function eatApple(apple) {
    state.apples++;
    state.boosted = apple.kind === 'boost';
    lastAppleUs = timeUs;
    if (rules.mode !== 'nokia') state.score++;
    else state.score += (state.boosted ? 2 : 1) * Math.min(10 + state.combo++, 20);
  }

  function runMove(apple) {
    state.direction = queue.shift() ?? state.direction;
    state.moves++;
    timeUs += getIntervalUs();
    if (timeUs - lastAppleUs > 5e6) state.combo = 0;
    const head = getNeighborCell(rules, snake[0], state.direction);
    state.cause = getCellHazard(head);
    if (state.cause) {
      state.status = 'lost';
      return;
    }
    snake.unshift(head);
    if (areCellsEqual(head, apple)) eatApple(apple);
    else snake.pop();
    if (snake.length + obstacles.length === rules.width * rules.height) state.status = 'won';
  }

  const getSnapshot = () => ({
    ...state,
    obstacles,
    timeMs: timeUs / 1000,
    intervalMs: getIntervalUs() / 1000,
  });
  return { enqueueTurn, runMove, getSnapshot };
}

it('the engine matches the reference model after every move', async () => {
  const outcomes = new Set();
  const movesArbitrary = fc.oneof(createTurnsArbitrary(), createAppleSeekingMovesArbitrary(200));
  const rulesArbitrary = createRulesArbitrary({
    modes: Object.keys(INTERVAL_MS_BY_MODE),
    maxSide: 10,
  });
  const property = fc.property(
    rulesArbitrary,
    seedArbitrary,
    movesArbitrary,
    (rules, seed, moves) => {
      const game = createGame(rules, { seed });
      const model = createReferenceModel(rules, game.snapshot());
      let before = game.snapshot();
      const { cause, status } = playGeneratedMoves(game, moves, (turns, events) => {
        for (const turn of turns) model.enqueueTurn(turn);
        model.runMove(before.apple);
        const after = game.snapshot();
        const hasEaten = after.apples > before.apples;
        expect(after).toEqual({
          ...after,
          ...model.getSnapshot(),
          ...(!hasEaten && { apple: before.apple }),
        });
        const eventFlags = ['ate', 'crashed', 'won'].map((event) => events.includes(event));
        expect(eventFlags).toEqual([hasEaten, after.status === 'lost', after.status === 'won']);
        before = after;
      });
      outcomes.add(cause ?? status);
    },
  );
  await assertProperty(property, 300);
  // Coverage: the runs must include every outcome.
  expect(outcomes).toEqual(new Set(['playing', 'won', 'wall', 'body', 'obstacle']));
});
