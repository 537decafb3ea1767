import { describe, expect, it } from 'vitest';
import { createGame, rulesFor } from '../../src/index.ts';
import {
  stepGame,
  includesCell,
  DIRECTIONS,
  eatNextApples,
  expectBoard,
  listFreeCells,
  createGameFromText,
  playDirections,
} from '../support/text-board.ts';

const createNokiaGame = (boardText, setup = {}) =>
  createGameFromText(boardText, { mode: 'nokia', ...setup });
const createTunedNokiaGame = (tuning = {}, seed = 'nokia') =>
  createGame({ ...rulesFor('nokia'), ...tuning }, { seed });
const formatStraightSnake = (length) => `${'> '.repeat(length - 1)}@`;
const getCellsPerSecond = ({ intervalMs }) => 1000 / intervalMs;
const getScoreDeltas = (snapshots) =>
  snapshots.map(({ score }, i) => score - (snapshots[i - 1]?.score ?? 0));

const NEVER_BOOST = { 'boost.chance': 0 };
const ALWAYS_BOOST = { 'boost.chance': 1 };

describe('Nokia collision rules', () => {
  it('G-001: a collision with the body ends the run', () => {
    const game = createNokiaGame(`
      . @ < *
      > > ^ .`);
    playDirections(game, 'down');
    expect(game.snapshot()).toMatchObject({ status: 'lost', cause: 'body' });
  });

  it('G-001: entering the cell that the tail vacates is not a collision', () => {
    const game = createNokiaGame(`
      @ < *
      > ^ .`);
    playDirections(game, 'down');
    expectBoard(
      game,
      `
      v < *
      @ ^ .`,
    );
    expect(game.status).toBe('playing');
  });

  it.each([
    ['up', 9],
    ['left', 9],
    ['down', 10],
    ['right', 10],
  ])(
    'G-002: heading %s, the snake survives %i moves and then hits the wall',
    (direction, moveCount) => {
      const game = createGame(rulesFor('nokia'), { direction, apple: { x: 0, y: 0 } });
      stepGame(game, moveCount);
      expect(game.status).toBe('playing');
      stepGame(game);
      expect(game.snapshot()).toMatchObject({ status: 'lost', cause: 'wall' });
    },
  );

  it('G-003: eating grows, scores, extends the combo, respawns the apple and ends a boost', () => {
    const game = createNokiaGame('> > @ $ .', { height: 2, ...NEVER_BOOST });
    const [afterBoostApple, afterPlainApple] = eatNextApples(game, 2);
    expect(afterBoostApple).toMatchObject({
      snake: { length: 4 },
      score: 20,
      combo: 1,
      boosted: true,
    });
    expect(afterPlainApple).toMatchObject({
      snake: { length: 5 },
      score: 31,
      combo: 2,
      boosted: false,
    });
    expect(includesCell(listFreeCells(afterPlainApple), afterPlainApple.apple)).toBe(true);
  });
});

describe('Nokia movement rules', () => {
  it.each([
    ['up', 'down'],
    ['down', 'up'],
    ['left', 'right'],
    ['right', 'left'],
  ])('M-001: heading %s, a turn %s is ignored', (direction, reverse) => {
    const game = createGame(rulesFor('nokia'), { seed: 'nokia', direction });
    playDirections(game, reverse);
    expect(game.snapshot()).toMatchObject({ status: 'playing', direction });
  });

  it('M-002: a move is one cell, and lasts 1000 / speed ms', () => {
    const game = createNokiaGame('> > > > > @ . . *');
    stepGame(game, 2);
    expectBoard(game, '. . > > > > > @ *');
    expect(game.snapshot()).toMatchObject({ intervalMs: 76.923, timeMs: 153.846 });
  });

  it.each([
    ['up', { x: 0, y: 0 }, { x: 0, y: 19 }],
    ['left', { x: 0, y: 0 }, { x: 19, y: 0 }],
    ['down', { x: 19, y: 19 }, { x: 19, y: 0 }],
    ['right', { x: 19, y: 19 }, { x: 0, y: 19 }],
  ])('M-003: heading %s, the edge wraps only if wrap is true', (direction, from, to) => {
    const playOneMove = (options) => {
      const startOptions = { snake: [from], direction, apple: { x: 5, y: 5 } };
      const game = createGame(rulesFor('nokia', options), startOptions);
      stepGame(game);
      return game.snapshot();
    };
    expect(playOneMove({ wrap: true })).toMatchObject({ status: 'playing', snake: [to] });
    expect(playOneMove({})).toMatchObject({ cause: 'wall', snake: [from] });
  });
});

describe('Nokia scoring rules', () => {
  it.each([
    ['> > @ * .', 10],
    ['> > @ $ .', 20],
  ])('S-001: %s scores %i', (boardText, score) => {
    expect(eatNextApples(createNokiaGame(boardText))).toMatchObject([{ score, apples: 1 }]);
  });

  it('S-002: a combo adds 10% per apple, up to 100%', () => {
    const plainApplePoints = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 20, 20];
    expect(getScoreDeltas(eatNextApples(createTunedNokiaGame(NEVER_BOOST), 13))).toEqual(
      plainApplePoints,
    );
    expect(getScoreDeltas(eatNextApples(createTunedNokiaGame(ALWAYS_BOOST), 13))).toEqual(
      plainApplePoints.map((points) => 2 * points),
    );
  });

  it('S-002: points are rounded down', () => {
    const game = createTunedNokiaGame({ ...NEVER_BOOST, 'apple.points': 7 });
    expect(getScoreDeltas(eatNextApples(game, 4))).toEqual([7, 7, 8, 9]);
  });

  // At length 20, a move lasts 50 ms. `apple.minimum_distance` forces the second apple onto the
  // last cell, `gap` moves away.
  it.each([
    [100, 11, 2],
    [101, 10, 1],
  ])('S-002: an apple %i × 50 ms after the previous one scores %i', (gap, points, combo) => {
    const corridor = `${formatStraightSnake(20)} * ${'. '.repeat(gap)}`;
    const [first, second] = eatNextApples(
      createNokiaGame(corridor, { ...NEVER_BOOST, 'apple.minimum_distance': gap }),
      2,
    );
    expect(second).toMatchObject({ timeMs: first.timeMs + gap * 50, score: 10 + points, combo });
  });

  it('S-002: the combo times out without eating, and the apple remains', () => {
    const corridor = `${formatStraightSnake(20)} * ${'. '.repeat(105)}`;
    const game = createNokiaGame(corridor, { 'apple.minimum_distance': 105 });
    const [{ apple }] = eatNextApples(game);
    stepGame(game, 100);
    expect(game.snapshot().combo).toBe(1);
    expect(game.step()).toEqual(['comboLost']);
    expect(game.step()).toEqual([]);
    expect(game.snapshot()).toMatchObject({ combo: 0, score: 10, apple });
  });
});

describe('Nokia game-over rules', () => {
  it.each([
    ['body', (game) => playDirections(game, 'down')],
    ['wall', (game) => playDirections(game, 'up')],
    ['quit', (game) => game.quit()],
  ])('GO-001: %s ends the run and freezes its state', (cause, endRun) => {
    const game = createNokiaGame(`
      . * @ <
      > > > ^`);
    stepGame(game);
    endRun(game);
    const finalSnapshot = game.snapshot();
    expect(finalSnapshot).toMatchObject({ status: 'lost', cause, score: 10 });
    playDirections(game, DIRECTIONS.join(' '));
    game.quit();
    expect(game.snapshot()).toEqual(finalSnapshot);
  });

  it('GO-002: a new run with the same rules shares no state with the previous run', () => {
    const previousGame = createTunedNokiaGame(ALWAYS_BOOST);
    expect(eatNextApples(previousGame, 3).at(-1)).toMatchObject({ combo: 3, boosted: true });
    previousGame.quit();
    const initialSnapshot = createGame(previousGame.rules, { seed: 'again' }).snapshot();
    expect(initialSnapshot).toMatchObject({
      status: 'playing',
      snake: [9, 8, 7].map((x) => ({ x, y: 9 })),
      direction: 'right',
      score: 0,
      combo: 0,
      boosted: false,
      timeMs: 0,
    });
    expect(getCellsPerSecond(initialSnapshot)).toBeCloseTo(11.5);
    expect(includesCell(listFreeCells(initialSnapshot), initialSnapshot.apple)).toBe(true);
  });
});

describe('Nokia business-logic rules', () => {
  it('BL-001: a boost increases the speed by 25%, and does not stack', () => {
    const speeds = eatNextApples(createTunedNokiaGame(ALWAYS_BOOST), 2).map(getCellsPerSecond);
    expect(speeds).toEqual([expect.closeTo(12 * 1.25), expect.closeTo(12.5 * 1.25)]);
  });

  it('BL-001: a boost persists after the combo times out, and ends with the next plain apple', () => {
    const corridor = `${formatStraightSnake(3)} $ ${'. '.repeat(100)}`;
    const game = createNokiaGame(corridor, { ...NEVER_BOOST, 'apple.minimum_distance': 100 });
    stepGame(game, 100);
    expect(game.snapshot()).toMatchObject({ boosted: true, combo: 0, intervalMs: 66.667 });
    stepGame(game);
    expect(game.snapshot()).toMatchObject({ boosted: false, intervalMs: 80 });
  });

  it.each([
    [4, '*', 12],
    [19, '*', 19.5],
    [20, '*', 20],
    [40, '*', 20],
    [19, '$', 24.375],
    [40, '$', 25],
  ])('BL-002: reaching length %i on a %s gives %d cells/s', (length, apple, speed) => {
    const [snapshot] = eatNextApples(
      createNokiaGame(`${formatStraightSnake(length - 1)} ${apple} .`),
    );
    expect(getCellsPerSecond(snapshot)).toBeCloseTo(speed);
  });

  it('BL-003: 10% of apples are boost apples', () => {
    const rules = rulesFor('nokia');
    const apples = Array.from(
      { length: 1500 },
      (_, i) => createGame(rules, { seed: `${i}` }).snapshot().apple,
    );
    const boostFraction = apples.filter(({ kind }) => kind === 'boost').length / apples.length;
    expect(boostFraction).toBeGreaterThan(0.075);
    expect(boostFraction).toBeLessThan(0.125);
  });

  it('BL-003: apple.minimum_distance bounds the spawn distance, and is off by default', () => {
    const measureMinSpawnDistance = (tuning) =>
      Math.min(
        ...Array.from({ length: 40 }, (_, i) => {
          const [{ apple, snake }] = eatNextApples(
            createNokiaGame('> > @ * . . . .', { seed: `${i}`, ...tuning }),
          );
          return apple.x - snake[0].x;
        }),
      );
    expect(measureMinSpawnDistance({ 'apple.minimum_distance': 3 })).toBe(3);
    expect(measureMinSpawnDistance({})).toBe(1);
  });

  it('BL-004: speed increases linearly with length, up to a maximum', () => {
    const speeds = eatNextApples(createTunedNokiaGame(NEVER_BOOST), 19).map(getCellsPerSecond);
    const steps = speeds.slice(1).map((speed, i) => speed - speeds[i]);
    expect(steps).toEqual([...Array(16).fill(0.5), 0, 0].map((step) => expect.closeTo(step)));
  });
});

describe('Nokia validation rules', () => {
  it.each([
    ['snake', [{ x: 20, y: 0 }], [{ x: 19, y: 0 }]],
    ['snake', [{ x: 0, y: -1 }], [{ x: 0, y: 0 }]],
    ['apple', { x: 0, y: 20 }, { x: 0, y: 19 }],
    ['apple', { x: -1, y: 0 }, { x: 0, y: 0 }],
    ['obstacles', [{ x: 20, y: 20 }], [{ x: 19, y: 19 }]],
  ])(
    'SV-002: %s at %j is out of bounds and %j is not, with or without wrap',
    (field, invalidValue, validValue) => {
      for (const wrap of [false, true]) {
        const rules = rulesFor('nokia', { wrap });
        expect(() => createGame(rules, { [field]: invalidValue })).toThrow(field);
        expect(createGame(rules, { [field]: validValue }).snapshot()).toMatchObject({
          [field]: validValue,
        });
      }
    },
  );
});
