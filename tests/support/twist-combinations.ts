// Arbitraries for combinations of twists, options and player counts, and a partly random bot that
// plays the generated games. The bot reads only snapshots, so it is independent of the engine's
// grid and src/bots.
import * as fc from 'fast-check';
import { MODE_NAMES, rulesFor } from '../../src/content/modes.ts';
import { validateRules } from '../../src/sim/rules-validation.ts';
import { createRandomStream } from '../../src/sim/random.ts';
import { TWIST_NAMES } from '../../src/sim/twists/index.ts';
import { seedArbitrary, areModeOptionsValid } from './arbitraries.ts';
import {
  getNeighborThroughPortals,
  DIRECTIONS,
  getCellKey,
  isCellWithinBoard,
} from './text-board.ts';

export const OPPOSITE_DIRECTIONS = { up: 'down', down: 'up', left: 'right', right: 'left' };

const DEAD_END_LEVEL = {
  name: 'Nooks',
  map: [
    '....#.....#..',
    '..>.#.....#..',
    '....#.....###',
    '.1.........2.',
    '......@......',
    '.2.........1.',
    '#.#.....#....',
    '#.#.....#.<..',
    '###.....#....',
  ],
};

/** Shortens the timeouts, so that beetles and combos expire even on small boards. */
const SHORT_TIMEOUT_TUNING = { 'beetle.stay_factor': 0.4, 'combo.window_seconds': 0.6 };

const sideLengthArbitrary = fc.integer({ min: 5, max: 11 });
const boardArbitrary = fc.oneof(
  { arbitrary: fc.record({ width: sideLengthArbitrary, height: sideLengthArbitrary }), weight: 4 },
  fc.constant({ level: DEAD_END_LEVEL }),
);
const optionsArbitrary = fc.record({
  wrap: fc.boolean(),
  obstacles: fc.boolean(),
  tail: fc.constantFrom('vacates', 'solid'),
  appleCount: fc.constantFrom(1, 1, 2, 3, 10),
  goal: fc.constantFrom(null, null, 8),
  players: fc.constantFrom(1, 1, 1, 2, 2, 3, 4),
  startShift: fc.nat(3),
  twists: fc.subarray(TWIST_NAMES),
});

/** Generates valid rules. `transformOptions` maps the generated options before validation. */
const createCombinationRulesArbitrary = (transformOptions = (options) => options) =>
  fc
    .tuple(fc.constantFrom(...MODE_NAMES), boardArbitrary, optionsArbitrary.map(transformOptions))
    .map(([mode, board, options]) => {
      const singlePlayerTwists = ['peaceful', 'swap', 'mirror'];
      const twists = options.twists.filter(
        (twist) => options.players === 1 || !singlePlayerTwists.includes(twist),
      );
      return [mode, { ...board, ...options, twists }];
    })
    .filter(([mode, options]) => areModeOptionsValid(mode, options))
    .map(([mode, options]) =>
      validateRules({ ...rulesFor(mode, options), ...SHORT_TIMEOUT_TUNING }),
    );

export const createTwistRulesAndSeedArbitrary = (transformOptions?) =>
  fc.record({ rules: createCombinationRulesArbitrary(transformOptions), seed: seedArbitrary });

/** Returns the `snakes` that occupy cells. Crashed snakes are excluded if `rules.players` > 1. */
export const getSnakesOnBoard = (rules, { snakes }) =>
  snakes.filter((snake) => !snake.cause || rules.players === 1);

export const getSolidCells = ({ obstacles, items }) => [
  ...obstacles,
  ...items.filter((item) => item.locked),
];

export const reflectCoordinates = ({ width, height }, { x, y }) => ({
  x: width - 1 - x,
  y: height - 1 - y,
});

/**
 * Returns the first direction of a shortest path from the head of `player` to an unlocked item, or
 * else a direction into a free cell, or else the current `direction`.
 */
function findDirectionToItem(rules, snapshot, player) {
  const { cells, direction } = snapshot.snakes[player];
  const getCellsWithReflections = (originalCells) =>
    rules.twists.includes('mirror')
      ? originalCells.flatMap((cell) => [cell, reflectCoordinates(snapshot, cell)])
      : originalCells;
  const visitedKeys = new Set(
    getCellsWithReflections([
      ...getSolidCells(snapshot),
      ...getSnakesOnBoard(rules, snapshot).flatMap((snake) => snake.cells),
    ]).map(getCellKey),
  );
  const targetKeys = new Set(
    getCellsWithReflections(snapshot.items.filter((item) => !item.locked)).map(getCellKey),
  );
  const frontier = [{ cell: cells[0], firstDirection: undefined }];
  for (const { cell, firstDirection } of frontier) {
    if (firstDirection && targetKeys.has(getCellKey(cell))) return firstDirection;
    for (const heading of DIRECTIONS) {
      const next = getNeighborThroughPortals(rules, snapshot, cell, heading);
      if (
        (!firstDirection && heading === OPPOSITE_DIRECTIONS[direction]) ||
        !isCellWithinBoard(snapshot, next) ||
        visitedKeys.has(getCellKey(next))
      )
        continue;
      visitedKeys.add(getCellKey(next));
      frontier.push({ cell: next, firstDirection: firstDirection ?? heading });
    }
  }
  return frontier[1]?.firstDirection ?? direction;
}

/**
 * Returns each player's next direction, which is random with probability 0.03. The random stream is
 * seeded by `seed` and `snapshot.moves`.
 */
function selectBotDirections(rules, snapshot, seed) {
  const random = createRandomStream(`${seed} ${snapshot.moves}`, 'slips');
  return Array.from({ length: rules.players }, (_, player) =>
    random() < 0.03
      ? DIRECTIONS[Math.floor(random() * 4)]
      : findDirectionToItem(rules, snapshot, player),
  );
}

/**
 * Plays until the run ends or reaches `maxMoves`, calling `onMove` with
 * `{ before, after, turns, events }` for each move. Returns the final snapshot.
 */
export function playCombinationRun(game, seed, maxMoves = 120, onMove = (_move) => {}) {
  let before = game.snapshot();
  while (before.status === 'playing' && before.moves < maxMoves) {
    const turns = selectBotDirections(game.rules, before, seed);
    turns.forEach((direction, player) => game.turn(direction, player));
    const events = game.step();
    const after = game.snapshot();
    onMove({ before, after, turns, events });
    before = after;
  }
  return before;
}
