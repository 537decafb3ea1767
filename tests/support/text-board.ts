// Parses and formats boards as text, so that a test consists of a board, moves and an expected
// board. Also holds the cell geometry and steering helpers that such tests use. Symbols:
//
//   @  the head     > < ^ v  the body, each segment pointing toward the head
//   *  an apple     $  a boost apple     #  a rock     .  a free cell
//   B C D  other heads     1 2  portals     L  a locked apple     k  a key     b  a beetle
import { expect } from 'vitest';
import { applyOptions } from '../../src/content/modes.ts';
import { createGame, rulesFor } from '../../src/index.ts';

const DIRECTION_OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const SEGMENT_SYMBOLS = { up: '^', right: '>', down: 'v', left: '<' };
const APPLE_SYMBOLS = { plain: '*', boost: '$' };
export const DIRECTIONS = Object.keys(DIRECTION_OFFSETS);

export const areCellsEqual = (a, b) => a.x === b.x && a.y === b.y;
export const includesCell = (cells, cell) => cells.some((other) => areCellsEqual(other, cell));
export const getCellKey = ({ x, y }) => `${x},${y}`;

export const isCellWithinBoard = ({ width, height }, { x, y }) =>
  x >= 0 && y >= 0 && x < width && y < height;

export const listAllCells = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

/** Returns the cells of `snapshot` without a segment or an obstacle; item cells are included. */
export function listFreeCells(snapshot) {
  const occupiedKeys = new Set([...snapshot.snake, ...snapshot.obstacles].map(getCellKey));
  return listAllCells(snapshot).filter((cell) => !occupiedKeys.has(getCellKey(cell)));
}

/** Returns the neighbor of `cell` in `direction`, which may be out of bounds if `wrap` is false. */
export function getNeighborCell({ width, height, wrap }, cell, direction) {
  const [dx, dy] = DIRECTION_OFFSETS[direction];
  const [x, y] = [cell.x + dx, cell.y + dy];
  return wrap ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
}

/** Returns the direction from `from` to `to`, or undefined if they are not adjacent. */
export function findDirectionBetweenCells(board, from, to) {
  const findAdjacentDirection = (wrap) =>
    DIRECTIONS.find((direction) =>
      areCellsEqual(getNeighborCell({ ...board, wrap }, from, direction), to),
    );
  return findAdjacentDirection(false) ?? findAdjacentDirection(board.wrap);
}

const parseBoardRows = (boardText) =>
  boardText
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));

const formatBoardRows = (rows) => rows.map((row) => row.join(' ')).join('\n');

/**
 * Creates a game from `boardText`. `setup` may contain `mode`, its options, tuning keys such as
 * `'boost.chance'`, and the `createGame` options `direction`, `apples`, `seed` and `random`.
 */
export function createGameFromText(boardText, setup = {}) {
  const {
    mode,
    direction,
    apples,
    random,
    seed = random ? undefined : 'board',
    ...ruleOverrides
  } = setup;
  const rows = parseBoardRows(boardText);
  const size = { width: rows[0].length, height: rows.length };
  if (rows.some((row) => row.length !== size.width))
    throw new Error(`boardText has rows of unequal length; expected ${size.width} cells in each`);
  const rules = { ...rulesFor(mode), ...size, ...ruleOverrides };
  const findCellsWithSymbol = (symbol) =>
    listAllCells(size).filter(({ x, y }) => rows[y][x] === symbol);

  const snake = findCellsWithSymbol('@');
  const segments = DIRECTIONS.flatMap((heading) =>
    findCellsWithSymbol(SEGMENT_SYMBOLS[heading]).map((cell) => ({
      cell,
      targetCell: getNeighborCell(rules, cell, heading),
    })),
  );
  while (snake.length <= segments.length) {
    const segment = segments.find(({ targetCell }) => areCellsEqual(targetCell, snake.at(-1)));
    if (!segment)
      throw new Error(`boardText has no segment that points at (${getCellKey(snake.at(-1))})`);
    snake.push(segment.cell);
  }
  const [apple] = Object.entries(APPLE_SYMBOLS).flatMap(([kind, symbol]) =>
    findCellsWithSymbol(symbol).map((cell) => ({ ...cell, kind })),
  );
  const obstacles = findCellsWithSymbol('#');
  return createGame(rules, { seed, random, snake, direction, apple, obstacles, apples });
}

const ITEM_SYMBOLS = { ...APPLE_SYMBOLS, key: 'k', beetle: 'b' };

/** Creates a game from `boardText`: a level's `map` with spaces between the cells. */
export function createGameFromLevelMap(
  boardText,
  { mode, seed = 'board', snake, apples, ...ruleOverrides } = {},
) {
  const level = { name: 'Test', map: parseBoardRows(boardText).map((row) => row.join('')) };
  const overrideEntries = Object.entries(ruleOverrides);
  const tuning = Object.fromEntries(overrideEntries.filter(([key]) => key.includes('.')));
  const options = Object.fromEntries(overrideEntries.filter(([key]) => !key.includes('.')));
  const baseRules = { ...rulesFor(mode), ...tuning };
  return createGame(applyOptions(baseRules, { level, ...options }), { seed, snake, apples });
}

/** Like `getNeighborCell`, but traverses the snapshot's `portals`. */
export function getNeighborThroughPortals({ wrap }, { width, height, portals }, cell, direction) {
  for (;;) {
    cell = getNeighborCell({ width, height, wrap }, cell, direction);
    const pair = portals.find((ends) => includesCell(ends, cell));
    if (!pair) return cell;
    cell = pair.find((end) => !areCellsEqual(end, cell));
  }
}

export function formatBoard(game, { withApple = true } = {}) {
  const snapshot = game.snapshot();
  const { width, height, snakes, items, obstacles, portals } = snapshot;
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  const findSegmentDirection = (from, to) =>
    findDirectionBetweenCells(game.rules, from, to) ??
    DIRECTIONS.find((heading) =>
      areCellsEqual(getNeighborThroughPortals(game.rules, snapshot, from, heading), to),
    );
  for (const { x, y } of obstacles) rows[y][x] = '#';
  for (const [i, ends] of portals.entries()) for (const { x, y } of ends) rows[y][x] = i + 1;
  for (const { x, y, kind, locked } of withApple ? items : [])
    rows[y][x] = locked ? 'L' : ITEM_SYMBOLS[kind];
  for (const [player, { cells, cause }] of snakes.entries()) {
    if (cause && game.rules.players > 1) continue;
    for (const [i, cell] of cells.entries()) {
      rows[cell.y][cell.x] =
        i === 0 ? '@BCD'[player] : SEGMENT_SYMBOLS[findSegmentDirection(cell, cells[i - 1])];
    }
  }
  return formatBoardRows(rows);
}

/** Asserts that the board equals `boardText`. Items are ignored if `boardText` has no apple. */
export function expectBoard(game, boardText) {
  expect(formatBoard(game, { withApple: /[*$L]/.test(boardText) })).toBe(
    formatBoardRows(parseBoardRows(boardText)),
  );
}

/** Submits `directions`, such as `'up left'`, without stepping. Returns each `turn` result. */
export const submitTurns = (game, directions) =>
  directions.split(' ').map((direction) => game.turn(direction));

/** Turns and steps for each of `directions`, such as `'up left'`. Returns each move's events. */
export const playDirections = (game, directions) =>
  directions.split(' ').map((direction) => {
    game.turn(direction);
    return game.step();
  });

/** Steps `moveCount` times without input. Returns the snake's direction after each move. */
export const stepGame = (game, moveCount = 1) =>
  Array.from({ length: moveCount }, () => {
    game.step();
    return game.snapshot().direction;
  });

/**
 * Returns the first direction of a shortest path to the apple, or else a direction into a free
 * cell, or else the current `direction`.
 */
export function findDirectionToApple(game) {
  const { snake, obstacles, apple, direction } = game.snapshot();
  const visitedKeys = new Set([...snake, ...obstacles].map(getCellKey));
  const reverseDirection = DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
  const frontier = [{ cell: snake[0], firstDirection: undefined }];
  for (const { cell, firstDirection } of frontier) {
    if (areCellsEqual(cell, apple)) return firstDirection;
    for (const heading of DIRECTIONS) {
      const next = getNeighborCell(game.rules, cell, heading);
      if (!firstDirection && heading === reverseDirection) continue;
      if (!isCellWithinBoard(game.rules, next) || visitedKeys.has(getCellKey(next))) continue;
      visitedKeys.add(getCellKey(next));
      frontier.push({ cell: next, firstDirection: firstDirection ?? heading });
    }
  }
  return frontier[1]?.firstDirection ?? direction;
}

/**
 * Steers `game` by `selectDirection` to eat `appleCount` more apples, and returns the snapshot
 * after each. Throws if the run ends or an apple takes more than 1000 moves.
 */
export const eatNextApples = (game, appleCount = 1, selectDirection = findDirectionToApple) =>
  Array.from({ length: appleCount }, () => {
    for (let moves = 0; game.status === 'playing' && moves < 1000; moves++) {
      if (playDirections(game, selectDirection(game))[0].includes('ate')) return game.snapshot();
    }
    throw new Error(
      `no 'ate' event within 1000 moves (status '${game.status}'):\n${formatBoard(game)}`,
    );
  });
