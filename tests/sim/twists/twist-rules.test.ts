import { describe, expect, it } from 'vitest';
import { createAutopilot } from '../../../src/bots/autopilot.ts';
import { rulesFor } from '../../../src/content/modes.ts';
import { convertDirectionToHeading } from '../../../src/sim/directions.ts';
import { createGame } from '../../../src/sim/game.ts';
import { getCellId, getNextCell } from '../../../src/sim/grid.ts';
import { createSolidPlacementPredicate } from '../../../src/sim/placement.ts';
import {
  listAllCells,
  stepGame,
  includesCell,
  expectBoard,
  createGameFromText,
  createGameFromLevelMap,
} from '../../support/text-board.ts';
import { getCellKey, playDirections, submitTurns } from '../../support/text-board.ts';
import { playCombinationRun, reflectCoordinates } from '../../support/twist-combinations.ts';

const SEEDS = Array.from({ length: 30 }, (_, i) => `seed ${i}`);
const createSeededGame = (options, seed = 'twist', mode = 'garden') =>
  createGame(rulesFor(mode, options), { seed });
const getItemKinds = (game) =>
  game.snapshot().items.map(({ kind, locked }) => (locked ? 'locked' : kind));

/**
 * Plays `game` until it ends or its move count reaches `maxMoveCount`. Returns each move's `before`,
 * `after`, `turns` and `events`.
 */
function playAndCollectMoves(game, maxMoveCount = 200) {
  const moves = [];
  playCombinationRun(game, game.seed, maxMoveCount, (move) => moves.push(move));
  return moves;
}

describe('appleCount > 1', () => {
  it('spawns distinct apples, oldest first, with the first on the same cell as for appleCount 1', () => {
    const { items, apple } = createSeededGame({ appleCount: 4 }).snapshot();
    expect(new Set(items.map(getCellKey)).size).toBe(4);
    expect([items[0], apple]).toEqual(Array(2).fill(createSeededGame({}).snapshot().apple));
  });

  it('spawns fewer apples if free cells run out, and eating the last one wins', () => {
    const game = createGameFromText('> > @ . .', { appleCount: 10 });
    expectBoard(game, '> > @ * *');
    expect(playDirections(game, 'right right')).toEqual([['ate'], ['ate', 'won']]);
  });
});

it('the run is won when the apple count reaches goal', () => {
  const game = createGameFromText('> > @ * . . .', { goal: 3, apples: 2 });
  expect(game.step()).toEqual(['ate', 'won']);
  expect(game.snapshot()).toMatchObject({ status: 'won', winner: 0, apples: 3 });
});

describe('peaceful', () => {
  const twists = ['peaceful'];

  it('cancels a move into a wall, and still advances moves and timeMs', () => {
    const game = createGameFromText('* . .\n> > @', { twists });
    expect(playDirections(game, 'right right')).toEqual([['waited'], ['waited']]);
    expect(game.snapshot()).toMatchObject({ moves: 2, timeMs: 400 });
    playDirections(game, 'up');
    expectBoard(game, '* . @\n. > ^');
  });

  it('keeps the heading when a turn is blocked, and discards the next queued turn', () => {
    const game = createGameFromText('* . . .\n> > @ .', { twists });
    submitTurns(game, 'down left');
    expect(stepGame(game, 2)).toEqual(['right', 'right']);
    expectBoard(game, '* . . .\n. > > @');
  });

  it('crashes in the requested direction if no safe move exists', () => {
    const game = createGameFromText('* . #\n> > @', { twists });
    expect(playDirections(game, 'up')).toEqual([['crashed']]);
    expect(game.snapshot()).toMatchObject({ cause: 'obstacle', direction: 'up' });
  });

  it("with mirror, cancels both snakes' moves if either is blocked", () => {
    const boardText = '. . > . . .\n. . . . . .\n@ . . . . .\n. . # . . .';
    const game = createGameFromLevelMap(boardText, { twists: ['peaceful', 'mirror'] });
    const { snakes } = game.snapshot();
    expect(game.step()).toEqual(['waited']);
    expect(game.snapshot().snakes).toEqual(snakes);
  });
});

describe('shrubs', () => {
  it('spawn on every second apple', () => {
    const moves = SEEDS.slice(0, 5).flatMap((seed) =>
      playAndCollectMoves(createSeededGame({ twists: ['shrubs'] }, seed)),
    );
    for (const { after } of moves) expect(after.obstacles).toHaveLength(after.apples >> 1);
    expect(Math.max(...moves.map(({ after }) => after.apples))).toBeGreaterThan(15);
  });

  it('do not spawn if every candidate would create a dead end or disconnect the floor', () => {
    const boardText = '> > @ * . . . . . .\n. # # # # # # # # .\n. . . . . . . . . .';
    const game = createGameFromText(boardText, { twists: ['shrubs'], apples: 1 });
    expect(game.step()).toEqual(['ate']);
  });
});

it('solid placement rejects a cell that would create a cut vertex', () => {
  const { world, rules } = createGameFromText(`
    . . # . . . . . . .
    . . # . . . . . . .
    . . . . . . . . . .
    . . # . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . > > @`);
  const canPlaceSolid = createSolidPlacementPredicate(world, 3);
  expect([2, 5].map((x) => canPlaceSolid(getCellId(rules, x, 2)))).toEqual([true, true]);
  expect(canPlaceSolid(getCellId(rules, 1, 2))).toBe(false);
});

describe('portals', () => {
  it('move the head past the paired endpoint in one move, with the same heading', () => {
    const game = createGameFromLevelMap(`
      . . > 1 . .
      . . . . . .
      @ . 1 . . .`);
    expect(playDirections(game, 'right right')).toEqual([['burrowed'], []]);
    expectBoard(
      game,
      `
      . . > 1 . .
      . . . . . .
      * . 1 > @ .`,
    );
  });

  it('cause a crash if the exit cell is a wall', () => {
    const game = createGameFromLevelMap('. . > 1 . .\n. . . . . .\n@ . . . . 1');
    game.step();
    expect(game.snapshot().cause).toBe('wall');
  });

  it('with adjacent endpoints have a defined next cell, and the level is winnable', () => {
    const level = { name: '', goal: 3, map: ['.......', '..>....', '..11...', '.......'] };
    const game = createSeededGame({ level });
    const getCellInPortalRow = (x) => getCellId(game.rules, x, 2);
    const getCellToRight = (x) =>
      getNextCell(game.world.grid, getCellInPortalRow(x), convertDirectionToHeading('right'));
    expect([1, 2, 3].map(getCellToRight)).toEqual([4, 3, 4].map(getCellInPortalRow));

    const autopilot = createAutopilot(game);
    while (game.status === 'playing') playDirections(game, autopilot.next());
    expect(game.status).toBe('won');
  });

  it.each(SEEDS)('spawn as two pairs with free 3×3 neighborhoods (%s)', (seed) => {
    const { portals, obstacles, snake } = createSeededGame(
      { twists: ['portals'], obstacles: true },
      seed,
    ).snapshot();
    expect(portals.map(({ length }) => length)).toEqual([2, 2]);
    for (const portal of portals.flat()) {
      const isCellInPortalNeighborhood = ({ x, y }) =>
        Math.abs(x - portal.x) <= 1 && Math.abs(y - portal.y) <= 1;
      expect(
        listAllCells({ width: 13, height: 13 }).filter(isCellInPortalNeighborhood),
      ).toHaveLength(9);
      expect(
        [...obstacles, ...snake, ...portals.flat()].filter(isCellInPortalNeighborhood),
      ).toEqual([portal]);
    }
  });
});

describe('key', () => {
  const twists = ['key'];

  it('locks each apple and spawns one key per apple', () => {
    expect(getItemKinds(createSeededGame({ twists, appleCount: 2 }))).toEqual([
      'locked',
      'locked',
      'key',
      'key',
    ]);
  });

  it('makes a collision with a locked apple an obstacle crash', () => {
    const boardText =
      '. . . . . . . . .\n. . . . . . . . .\n> > @ . . . * . .\n. . . . . . . . .\n. . . . . . . . .';
    const game = createGameFromText(boardText, { twists });
    stepGame(game, 4);
    expect(game.snapshot()).toMatchObject({ cause: 'obstacle', moves: 4 });
  });

  it('unlocks the oldest apple with any key, without changing score or length', () => {
    const unlockMoves = SEEDS.slice(0, 8)
      .flatMap((seed) => playAndCollectMoves(createSeededGame({ twists, appleCount: 3 }, seed), 60))
      .filter(({ events }) => events.includes('unlocked'));
    expect(unlockMoves.length).toBeGreaterThan(20);
    for (const { before, after, events } of unlockMoves) {
      const [oldest, ...rest] = before.items.filter(({ locked }) => locked);
      expect(after.items).toContainEqual({ x: oldest.x, y: oldest.y, kind: 'plain' });
      expect(after.items.filter(({ locked }) => locked)).toEqual(rest);
      expect([events, after.score, after.snake.length]).toEqual([
        ['took', 'unlocked'],
        before.score,
        before.snake.length,
      ]);
    }
  });

  it('leaves the apple unlocked if no cell allows a solid entity', () => {
    expect(getItemKinds(createGameFromText('> > @ .\n. . . .', { twists }))).toEqual(['plain']);
  });
});

describe('winged', () => {
  it('moves each apple one cell on every third move', () => {
    const moves = playAndCollectMoves(createSeededGame({ twists: ['winged'] }), 90);
    const movesWithoutEating = moves.filter(({ events }) => !events.includes('ate'));
    for (const { before, after } of movesWithoutEating) {
      const distance =
        Math.abs(after.apple.x - before.apple.x) + Math.abs(after.apple.y - before.apple.y);
      expect(distance).toBe(after.moves % 3 === 0 ? 1 : 0);
    }
    expect(movesWithoutEating.length).toBeGreaterThan(30);
  });

  it("changes an apple's heading only when it is blocked", () => {
    const game = createGameFromText('> > @ . . .\n# # # # # #\n# * . . # #\n# # # # # #', {
      twists: ['winged'],
      wrap: true,
    });
    const appleXCoordinates = Array.from(
      { length: 5 },
      () => (stepGame(game, 3), game.snapshot().apple.x),
    );
    expect(appleXCoordinates).toEqual([2, 3, 2, 1, 2]);
  });
});

describe('swap', () => {
  it('reverses the snake, takes the heading from its tail, and clears the turn queue', () => {
    const game = createGameFromText('. . . . .\n. v . . .\n. > @ * .', { twists: ['swap'] });
    game.step();
    expectBoard(game, '. . . . .\n. @ . . .\n. ^ < < .');
    expect(game.snapshot().direction).toBe('up');

    const gameWithQueuedTurns = createGameFromText('. . . . * .\n. . > > @ .\n. . . . . .', {
      twists: ['swap'],
      random: () => 0,
    });
    submitTurns(gameWithQueuedTurns, 'up left down');
    expect(stepGame(gameWithQueuedTurns, 3)).toEqual(['left', 'left', 'left']);
  });

  it('doubles the next interval, even after dropBoost recomputes it', () => {
    const game = createGameFromText('. . > > @ * . . . . . .', { twists: ['swap'] });
    expect(game.step()).toEqual(['ate', 'swapped']);
    game.dropBoost();
    expect(game.snapshot().intervalMs).toBe(400);
    game.step();
    expect(game.snapshot()).toMatchObject({ timeMs: 600, intervalMs: 200 });
  });
});

describe('mirror', () => {
  const twists = ['mirror'];

  it('gives the twin the opposite of each turn, and shares one score', () => {
    const game = createGameFromLevelMap('. . > . . .\n. . . . . .\n. . . @ . .\n. . . . . .', {
      twists,
    });
    playDirections(game, 'down');
    expectBoard(game, '. > v . . .\n. . @ . . .\n. . . B . .\n. . . ^ < <');
    expect(game.snapshot()).toMatchObject({ score: 1, apples: 1 });
  });

  it('crashes both snakes without moving them if they target one cell, regardless of length', () => {
    const game = createGameFromLevelMap('. . . . . . . . .\n. . > . . @ . . .\n. . . . . . . . .', {
      twists,
    });
    stepGame(game);
    const expectedSnakes = game.snapshot().snakes.map(({ cells }) => ({ cells, cause: 'snake' }));
    expect(expectedSnakes.map(({ cells }) => cells.length)).toEqual([3, 4]);
    stepGame(game);
    expect(game.snapshot()).toMatchObject({
      status: 'lost',
      cause: 'snake',
      snakes: expectedSnakes,
    });
  });

  it('ends the run if only the twin crashes', () => {
    const game = createGameFromLevelMap('. . > . . .\n. . . . . .\n@ . . . . .\n. . # . . .', {
      twists,
    });
    const { snake } = game.snapshot();
    game.step();
    expect(game.snapshot()).toMatchObject({
      cause: 'obstacle',
      snake,
      snakes: [{ cause: null }, { cause: 'obstacle' }],
    });
  });

  it('spawns no apple on the center cell or on the reflection of an obstacle', () => {
    for (const seed of SEEDS) {
      const snapshot = createSeededGame(
        { twists, obstacles: true, appleCount: 10, width: 9, height: 9 },
        seed,
      ).snapshot();
      const unreachableCells = [
        { x: 4, y: 4 },
        ...snapshot.obstacles.map((obstacle) => reflectCoordinates(snapshot, obstacle)),
      ];
      expect(snapshot.items).toHaveLength(10);
      expect(snapshot.obstacles).not.toEqual([]);
      expect(snapshot.items.filter((item) => includesCell(unreachableCells, item))).toEqual([]);
    }
  });
});

describe('beetle', () => {
  const twists = ['beetle'];
  const findBeetle = ({ items }) => items.find(({ kind }) => kind === 'beetle');

  it('spawns after the fifth apple, and expires after width + height moves', () => {
    const boardText = ['> > @ * . .', ...Array(9).fill('. . . . . .')].join('\n');
    const game = createGameFromText(boardText, { twists, wrap: true, apples: 4 });
    expect(game.step()).toEqual(['ate', 'spedUp', 'appeared']);
    stepGame(game, 15);
    expect(getItemKinds(game)).toEqual(['plain', 'beetle']);
    expect([game.step(), getItemKinds(game)]).toEqual([['vanished'], ['plain']]);
  });

  it('scores 5 × apple.points × its remaining lifetime fraction, rounded up, and adds no length', () => {
    let eatenBeetleCount = 0;
    for (const seed of SEEDS.slice(0, 6)) {
      let spawnMove = 0;
      for (const { before, after, events } of playAndCollectMoves(
        createSeededGame({ twists }, seed, 'nokia'),
      )) {
        if (events.includes('appeared')) spawnMove = after.moves;
        if (!events.includes('took')) continue;
        eatenBeetleCount++;
        expect(after.snake[0]).toEqual({ x: findBeetle(before).x, y: findBeetle(before).y });
        expect(after.score - before.score).toBe(
          Math.ceil((50 * (40 - (before.moves - spawnMove))) / 40),
        );
        expect([after.apples, after.snake.length]).toEqual([before.apples, before.snake.length]);
      }
    }
    expect(eatenBeetleCount).toBeGreaterThan(5);
  });
});

it.each(['peaceful', 'shrubs', 'key', 'winged', 'beetle'])(
  'filling the board wins with twist %s',
  (twist) => {
    const cycleDirections = ['right', 'right', 'right', 'down', 'left', 'left', 'left', 'up'];
    const game = createSeededGame(
      { twists: [twist], width: 4, height: 2, tail: 'vacates' },
      'full',
      'kata',
    );
    for (let move = 0; game.status === 'playing' && move < 500; move++)
      playDirections(game, cycleDirections[move % 8]);
    expect(game.snapshot()).toMatchObject({ status: 'won', apples: 7, items: [] });
  },
);
