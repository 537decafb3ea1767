// Test oracle for edited records, written from docs/formats.md and docs/tuning.md. It shares no
// code with src/records or with the schemas; it uses only the engine, to simulate moves.
// Scope: single-player records without a level, on the `length` speed curve.
import { createGame } from '../../src/sim/game.ts';

const DIRECTION_BY_LETTER = { U: 'up', R: 'right', D: 'down', L: 'left' };
const TWIST_NAMES = ['peaceful', 'shrubs', 'portals', 'key', 'winged', 'swap', 'mirror', 'beetle'];

const createNumberPredicate = (min, max) => (value) =>
  typeof value === 'number' && value >= min && value <= max;
const createIntegerPredicate = (min, max) => (value) =>
  Number.isInteger(value) && value >= min && value <= max;
const createEnumPredicate =
  (...choices) =>
  (value) =>
    choices.includes(value);
const createStringPredicate = (maxLength) => (value) =>
  typeof value === 'string' && value.length <= maxLength;
const createArrayPredicate = (isValidItem, maxLength) => (value) =>
  Array.isArray(value) && value.length <= maxLength && value.every(isValidItem);

/** Returns a predicate for an object that has exactly `keys`, each satisfying `predicates[key]`. */
const createObjectPredicate =
  (predicates, keys = Object.keys(predicates)) =>
  (value) =>
    value !== null &&
    typeof value === 'object' &&
    Object.keys(value).length === keys.length &&
    keys.every((key) => Object.hasOwn(value, key) && predicates[key](value[key]));

const isDirection = createEnumPredicate(...Object.values(DIRECTION_BY_LETTER));

const RULE_PREDICATES = {
  mode: createStringPredicate(40),
  width: createIntegerPredicate(1, 128),
  height: createIntegerPredicate(1, 128),
  wrap: createEnumPredicate(true, false),
  obstacles: createEnumPredicate(true, false),
  tail: createEnumPredicate('vacates', 'solid'),
  pace: createEnumPredicate(0.5, 1, 1.5, 2, 'step'),
  appleCount: createIntegerPredicate(1, 10),
  twists: createArrayPredicate(createEnumPredicate(...TWIST_NAMES), Infinity),
  goal: (value) => value === null || createIntegerPredicate(1, 16_384)(value),
  level: createEnumPredicate(null),
  players: createEnumPredicate(1),
  startShift: createIntegerPredicate(0, 3),
  'snake.start_at': createEnumPredicate('centre', 'corner'),
  'snake.start_direction': isDirection,
  'snake.start_length': createIntegerPredicate(1, 128),
  'snake.turn_queue': createIntegerPredicate(1, 8),
  'snake.speed_curve': createEnumPredicate('length'),
  'snake.base_cells_per_second': createNumberPredicate(0.1, 100),
  'snake.cells_per_second_per_segment': createNumberPredicate(0, 100),
  'snake.maximum_cells_per_second': createNumberPredicate(0.1, 100),
  'apple.points': createIntegerPredicate(1, 1000),
  'apple.minimum_distance': createIntegerPredicate(0, 256),
  'boost.chance': createNumberPredicate(0, 1),
  'boost.points': createIntegerPredicate(1, 1000),
  'boost.speed_factor': createNumberPredicate(1, 4),
  'combo.step_percent': createIntegerPredicate(0, 1000),
  'combo.maximum_percent': createIntegerPredicate(100, 1000),
  'combo.window_seconds': createNumberPredicate(0, 600),
  'obstacles.share': createNumberPredicate(0, 0.3),
  'obstacles.clear_ahead': createIntegerPredicate(0, 128),
  'shrubs.every_apples': createIntegerPredicate(1, 100),
  'shrubs.head_distance': createIntegerPredicate(1, 8),
  'portals.pairs': createIntegerPredicate(1, 2),
  'key.head_distance': createIntegerPredicate(1, 8),
  'winged.every_moves': createIntegerPredicate(2, 100),
  'swap.slow_factor': createIntegerPredicate(1, 10),
  'beetle.every_apples': createIntegerPredicate(1, 100),
  'beetle.worth_apples': createIntegerPredicate(1, 100),
  'beetle.stay_factor': createNumberPredicate(0.1, 10),
  'versus.apples': createIntegerPredicate(1, 16_384),
  'versus.move_limit': createIntegerPredicate(1, 100_000),
};

function doesSnakeFitBoard({ width, height, 'snake.start_length': length, ...rules }) {
  const isVertical = ['up', 'down'].includes(rules['snake.start_direction']);
  return (isVertical ? height : width) >= length && width * height > length;
}

const isRecordWellFormed = (record, ruleKeys) =>
  createObjectPredicate({
    format: createEnumPredicate('garden-snake'),
    version: createEnumPredicate(1, 2),
    rules: createObjectPredicate(RULE_PREDICATES, ruleKeys),
    seed: createStringPredicate(200),
    turns: (value) => typeof value === 'string' && /^(([2-9]|[1-9]\d{1,6})?[URDL])*$/.test(value),
    queued: createArrayPredicate(isDirection, 8),
    others: (value) => Array.isArray(value) && value.length === 0,
    boostDrops: createArrayPredicate(createIntegerPredicate(0, 5_000_000), 16_384),
    end: createObjectPredicate({
      status: createEnumPredicate('playing', 'won', 'lost'),
      cause: (value) => value === null || typeof value === 'string',
      moves: createIntegerPredicate(0, 5_000_000),
      score: createIntegerPredicate(0, Infinity),
      length: createIntegerPredicate(1, 16_384),
      timeUs: createIntegerPredicate(0, Infinity),
    }),
  })(record) && doesSnakeFitBoard(record.rules);

/** Returns the final snapshot, or null if an input has no effect or `end` does not match. */
function computeReplaySnapshot({ rules, seed, turns, boostDrops, end }) {
  const directionByMove = new Map();
  let turnMove = 0;
  for (const [, moveDelta, letter] of turns.matchAll(/(\d*)(\D)/g)) {
    turnMove += Number(moveDelta || 1);
    directionByMove.set(turnMove, DIRECTION_BY_LETTER[letter]);
  }
  const game = createGame(rules, { seed });
  const pendingDrops = [...boostDrops];
  for (let move = 0; ; move++) {
    if (pendingDrops[0] === move) {
      if (!game.snapshot().boosted) return null;
      game.dropBoost();
      pendingDrops.shift();
    }
    if (move === end.moves) break;
    if (game.status !== 'playing') return null;
    if (directionByMove.has(move + 1) && !game.turn(directionByMove.get(move + 1))) return null;
    game.step();
  }
  if (end.cause === 'quit') game.quit();
  const snapshot = game.snapshot();
  const matchesEnd =
    snapshot.status === end.status &&
    snapshot.cause === end.cause &&
    snapshot.score === end.score &&
    snapshot.snake.length === end.length &&
    Math.round(snapshot.timeMs * 1000) === end.timeUs;
  return matchesEnd && turnMove <= end.moves && pendingDrops.length === 0 ? snapshot : null;
}

/**
 * Returns the snapshot that verifying `text` must produce, or null if `text` must be rejected.
 * `ruleKeys` are the keys of `rules` before the edit, which can corrupt a key but not remove one.
 */
export function computeExpectedSnapshot(text, ruleKeys) {
  let record;
  try {
    record = JSON.parse(text);
  } catch {
    return null;
  }
  return isRecordWellFormed(record, ruleKeys) ? computeReplaySnapshot(record) : null;
}
