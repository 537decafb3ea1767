// Invariants over random combinations of twists, options and player counts.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRecord, writeRecord } from '../../../src/records/record-format.ts';
import { resumeRecord, verifyRecord } from '../../../src/records/playback.ts';
import { createRecordedGame } from '../../../src/records/recorded-game.ts';
import { Edible, Portal, Position, Solid } from '../../../src/sim/components.ts';
import { queryEntities, getComponent, hasComponent } from '../../../src/sim/ecs.ts';
import { createGame } from '../../../src/sim/game.ts';
import { getCellId, findFreeCells } from '../../../src/sim/grid.ts';
import {
  listAllCells,
  getNeighborThroughPortals,
  includesCell,
  DIRECTIONS,
  getCellKey,
  isCellWithinBoard,
  areCellsEqual,
} from '../../support/text-board.ts';
import {
  createTwistRulesAndSeedArbitrary,
  getSnakesOnBoard,
  playCombinationRun,
  reflectCoordinates,
  OPPOSITE_DIRECTIONS,
  getSolidCells,
} from '../../support/twist-combinations.ts';
import { assertProperty } from '../../support/property-runner.ts';

const EXPECTED_EVENT_NAMES = [
  'ate',
  'boosted',
  'took',
  'spedUp',
  'comboLost',
  'waited',
  'burrowed',
  'swapped',
  'unlocked',
  'flew',
  'planted',
  'appeared',
  'vanished',
  'crashed',
  'won',
  'drawn',
];

/**
 * Calls `assertMove` after every move of `runCount` generated runs, and returns the set of event
 * names emitted. `transformOptions` maps the generated options of each run.
 */
async function assertMoveInvariant(assertMove, runCount, transformOptions?) {
  const eventNames = new Set();
  const property = fc.property(
    createTwistRulesAndSeedArbitrary(transformOptions),
    ({ rules, seed }) => {
      const game = createGame(rules, { seed });
      playCombinationRun(game, seed, 120, (move) => {
        for (const event of move.events) eventNames.add(event);
        assertMove({ ...move, game, rules });
      });
    },
  );
  await assertProperty(property, runCount);
  return eventNames;
}

const getNeighborCells = (rules, snapshot, cell) =>
  DIRECTIONS.map((direction) => getNeighborThroughPortals(rules, snapshot, cell, direction));

it('entities occupy distinct in-bounds cells, and every snake is contiguous', async () => {
  const eventNames = await assertMoveInvariant(({ after, rules }) => {
    const bodies = getSnakesOnBoard(rules, after).map(({ cells }) => cells);
    const occupiedCells = [
      ...bodies.flat(),
      ...after.obstacles,
      ...after.items,
      ...after.portals.flat(),
    ];
    const hasSegmentGap = (cells) =>
      cells.some(
        (cell, i) => i > 0 && !includesCell(getNeighborCells(rules, after, cell), cells[i - 1]),
      );
    const overlapCount = occupiedCells.length - new Set(occupiedCells.map(getCellKey)).size;
    if (
      overlapCount ||
      bodies.some(hasSegmentGap) ||
      !occupiedCells.every((cell) => isCellWithinBoard(after, cell))
    )
      throw new Error(JSON.stringify(after));
  }, 200);
  // Coverage: the runs must have emitted every event type.
  expect(eventNames).toEqual(new Set(EXPECTED_EVENT_NAMES));
});

it('grid occupants and free cells match the components', async () => {
  const positionQuery = [Position];
  await assertMoveInvariant(({ game: { world }, rules }) => {
    const expected = new Map(
      queryEntities(world, positionQuery)
        .filter((entity) =>
          [Solid, Edible, Portal].some((component) => hasComponent(world, entity, component)),
        )
        .map((entity) => [getComponent(world, entity, Position).cell, entity]),
    );
    const cells = listAllCells(rules).map(({ x, y }) => getCellId(rules, x, y));
    const freeCells = cells.filter((cell) => !expected.has(cell) && !world.grid.spawnBlocked[cell]);
    expect(cells.map((cell) => world.grid.occupants[cell]).join()).toBe(
      cells.map((cell) => expected.get(cell) ?? 0).join(),
    );
    expect(findFreeCells(world.grid, () => true).join()).toBe(freeCells.join());
  }, 80);
});

it('reversing the order of snakes in query results does not change the run', async () => {
  let reversedListCount = 0;
  const property = fc.property(createTwistRulesAndSeedArbitrary(), ({ rules, seed }) => {
    const playAndSerializeMoves = (game) => {
      const history = [];
      playCombinationRun(game, seed, 80, ({ after, events }) =>
        history.push(JSON.stringify([after, events])),
      );
      return history;
    };
    const reversedGame = createGame(rules, { seed });
    const isSnakeSystem = ({ query }) =>
      query.some(({ name }) => /Target|Player|Heading/.test(name));
    reversedGame.schedule = reversedGame.schedule.map((system) => ({
      ...system,
      run(world, entities) {
        // A proxy rather than a copy, because systems rely on `entities` being live.
        const getReversedElement = (list, key) =>
          /^\d+$/.test(String(key)) ? list.at(-1 - key) : list[key];
        if (isSnakeSystem(system) && entities.length > 1) reversedListCount++;
        system.run(
          world,
          isSnakeSystem(system) ? new Proxy(entities, { get: getReversedElement }) : entities,
        );
      },
    }));
    expect(playAndSerializeMoves(reversedGame)).toEqual(
      playAndSerializeMoves(createGame(rules, { seed })),
    );
  });
  await assertProperty(property, 80);
  expect(reversedListCount).toBeGreaterThan(0);
});

it('a saved and resumed run matches an uninterrupted run, and its record verifies', async () => {
  const property = fc.property(
    createTwistRulesAndSeedArbitrary(),
    fc.nat(50),
    ({ rules, seed }, saveMoveCount) => {
      const originalGame = createRecordedGame(rules, { seed });
      playCombinationRun(originalGame, seed, saveMoveCount);
      for (const direction of ['up', 'left']) originalGame.turn(direction, rules.players - 1);
      const resumedGame = resumeRecord(readRecord(writeRecord(originalGame.record())));
      if (originalGame.status === 'playing') originalGame.dropBoost();
      expect(playCombinationRun(resumedGame, seed, 90)).toEqual(
        playCombinationRun(originalGame, seed, 90),
      );
      expect(verifyRecord(resumedGame.record())).toEqual(originalGame.snapshot());
    },
  );
  await assertProperty(property, 150);
});

it('no solid entity spawns within three cells of a head', async () => {
  let newSolidCount = 0;
  await assertMoveInvariant(({ before, after, rules }) => {
    const previousSolidKeys = new Set(getSolidCells(before).map(getCellKey));
    const heads = after.snakes.filter(({ cause }) => !cause).map(({ cells }) => cells[0]);
    for (const solid of getSolidCells(after).filter(
      (cell) => !previousSolidKeys.has(getCellKey(cell)),
    )) {
      newSolidCount++;
      for (const head of heads) {
        expect(Math.abs(head.x - solid.x) + Math.abs(head.y - solid.y)).toBeGreaterThan(3);
        expect(includesCell(getNeighborCells(rules, after, head), solid)).toBe(false);
      }
    }
  }, 300);
  expect(newSolidCount).toBeGreaterThan(500);
});

/**
 * Returns the cells reachable from the heads in `snapshot`, by cell key, ignoring snake segments.
 * With `mirror`, a cell's reflection must also be non-solid and distinct from the cell.
 */
function findReachableCells(rules, snapshot) {
  const isMirrored = rules.twists.includes('mirror');
  const solidKeys = new Set(getSolidCells(snapshot).map(getCellKey));
  const isCellTraversable = (cell) => {
    const reflection = reflectCoordinates(snapshot, cell);
    const isReflectionFree =
      !isMirrored || (!solidKeys.has(getCellKey(reflection)) && !areCellsEqual(reflection, cell));
    return (
      isCellWithinBoard(snapshot, cell) && !solidKeys.has(getCellKey(cell)) && isReflectionFree
    );
  };
  const reachableCells = new Map(
    snapshot.snakes.map(({ cells: [head] }) => [getCellKey(head), head]),
  );
  for (const cell of reachableCells.values()) {
    for (const next of getNeighborCells(rules, snapshot, cell).filter(isCellTraversable))
      reachableCells.set(getCellKey(next), next);
  }
  return reachableCells;
}

it('unlocked items exist and are reachable, and there is one key per locked apple', async () => {
  let lockedAppleCount = 0;
  await assertMoveInvariant(({ after, rules }) => {
    if (after.status !== 'playing') return;
    const reachableCells = findReachableCells(rules, after);
    const unlockedItems = after.items.filter(({ locked }) => !locked);
    lockedAppleCount += after.items.length - unlockedItems.length;
    const getReachableNeighbors = (item) =>
      getNeighborCells(rules, after, item).filter((cell) => reachableCells.has(getCellKey(cell)));
    expect({
      unreachableItems: unlockedItems.filter(
        (item) => !reachableCells.has(getCellKey(item)) || getReachableNeighbors(item).length < 2,
      ),
      hasUnlockedItem: unlockedItems.length > 0,
      keyCount: unlockedItems.filter(({ kind }) => kind === 'key').length,
    }).toEqual({
      unreachableItems: [],
      hasUnlockedItem: true,
      keyCount: after.items.length - unlockedItems.length,
    });
  }, 150);
  expect(lockedAppleCount).toBeGreaterThan(0);
});

/** Reference implementation of multiplayer collisions: returns each snake's crash cause or null. */
function computeExpectedCauses(rules, snapshot, turns) {
  const snakes = snapshot.snakes.map((snake, player) => {
    const direction =
      turns[player] === OPPOSITE_DIRECTIONS[snake.direction] ? snake.direction : turns[player];
    const target = getNeighborThroughPortals(rules, snapshot, snake.cells[0], direction);
    const willGrow = snapshot.items.some(
      (item) => areCellsEqual(item, target) && !item.locked && /plain|boost/.test(item.kind),
    );
    const solidCells = rules.tail === 'solid' || willGrow ? snake.cells : snake.cells.slice(0, -1);
    return { ...snake, target, solidCells };
  });
  const activeSnakes = snakes.filter(({ cause }) => !cause);
  for (const snake of activeSnakes) {
    const isHeadOnCollision = (other) =>
      areCellsEqual(snake.target, other.cells[0]) && areCellsEqual(other.target, snake.cells[0]);
    const others = activeSnakes.filter((other) => other !== snake);
    if (!isCellWithinBoard(snapshot, snake.target)) snake.cause = 'wall';
    else if (includesCell(getSolidCells(snapshot), snake.target)) snake.cause = 'obstacle';
    else if (includesCell(snake.solidCells, snake.target)) snake.cause = 'body';
    else if (
      others.some(
        (other) => includesCell(other.solidCells, snake.target) || isHeadOnCollision(other),
      )
    )
      snake.cause = 'snake';
  }
  const survivors = activeSnakes.filter(({ cause }) => !cause);
  const losesCellToOtherSnake = (snake, other) =>
    other !== snake &&
    areCellsEqual(other.target, snake.target) &&
    other.cells.length >= snake.cells.length;
  return snakes.map(
    (snake) =>
      snake.cause ??
      (survivors.some((other) => losesCellToOtherSnake(snake, other)) ? 'snake' : null),
  );
}

it('multiplayer crash causes match a reference implementation', async () => {
  const causes = new Set();
  await assertMoveInvariant(
    ({ before, after, turns, rules }) => {
      const actual = after.snakes.map(({ cause }) => cause);
      expect(actual).toEqual(computeExpectedCauses(rules, before, turns));
      for (const cause of actual) causes.add(cause);
    },
    300,
    (options) => ({ ...options, players: Math.max(options.players, 2) }),
  );
  expect(causes).toEqual(new Set([null, 'wall', 'obstacle', 'body', 'snake']));
});
