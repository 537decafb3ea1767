// fast-check arbitraries for valid rules and player input, and a function that plays that input.
import * as fc from 'fast-check';
import { InputError, MODE_NAMES, rulesFor } from '../../src/index.ts';
import { DIRECTIONS, findDirectionToApple } from './text-board.ts';

export const seedArbitrary = fc.string({ maxLength: 12 });
const directionArbitrary = fc.constantFrom(...DIRECTIONS);

/** Returns whether `rulesFor` accepts `mode` and `options`. */
export function areModeOptionsValid(mode, options) {
  try {
    return Boolean(rulesFor(mode, options));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function canFitStartingSnake(mode, { width, height }) {
  const { 'snake.start_length': length, 'snake.start_direction': direction } = rulesFor(mode);
  const sideLength = direction === 'up' || direction === 'down' ? height : width;
  return sideLength >= length && width * height > length;
}

/**
 * Generates valid rules for one of `modes`, with `width` and `height` from `minSide` to `maxSide`.
 * Each option in `fixedOptions` overrides the generated value.
 */
export function createRulesArbitrary({
  modes = MODE_NAMES,
  minSide = 1,
  maxSide = 12,
  ...fixedOptions
} = {}) {
  const sideLengthArbitrary = fc.integer({ min: minSide, max: maxSide });
  const optionsArbitrary = fc.record({
    width: sideLengthArbitrary,
    height: sideLengthArbitrary,
    wrap: fc.boolean(),
    obstacles: fc.boolean(),
    tail: fc.constantFrom('vacates', 'solid'),
    pace: fc.constantFrom(0.5, 1, 1.5, 2, 'step'),
  });
  return fc
    .record({ mode: fc.constantFrom(...modes), options: optionsArbitrary })
    .filter(({ mode, options }) => canFitStartingSnake(mode, { ...options, ...fixedOptions }))
    .map(({ mode, options }) => rulesFor(mode, { ...options, ...fixedOptions }));
}

const directionSequenceArbitrary = fc.array(directionArbitrary, { maxLength: 5 });

/**
 * Generates up to `maxMoves` moves, each a list of 0 to 5 random directions to submit. The
 * resulting runs are short and eat few apples.
 */
export const createTurnsArbitrary = (maxMoves = 60) =>
  fc.array(directionSequenceArbitrary, { maxLength: maxMoves, size: 'max' });

/**
 * Like `createTurnsArbitrary`, but 90% of moves are `'chase'` (steer toward the apple), so that
 * runs are longer and some are won.
 */
export const createAppleSeekingMovesArbitrary = (maxMoves = 120) =>
  fc.array(fc.oneof({ arbitrary: fc.constant('chase'), weight: 9 }, directionSequenceArbitrary), {
    maxLength: maxMoves,
    size: 'max',
  });

/**
 * Plays `moves`, from `createTurnsArbitrary` or `createAppleSeekingMovesArbitrary`, until `moves`
 * is exhausted or `game` ends. Calls `onMove` with each move's submitted directions and events.
 * Returns the final snapshot.
 */
export function playGeneratedMoves(game, moves, onMove = (_directions, _events) => {}) {
  for (const move of moves) {
    if (game.status !== 'playing') break;
    const directions = move === 'chase' ? [findDirectionToApple(game)] : move;
    for (const direction of directions) game.turn(direction);
    onMove(directions, game.step());
  }
  return game.snapshot();
}
