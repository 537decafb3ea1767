import { expect, it, vi } from 'vitest';
import { createGame, rulesFor, TWIST_NAMES } from '../../../src/index.ts';
import { getActiveEffects } from '../../../src/render/effects/animation-state.ts';
import { DOTS_PER_CELL, convertTextToDotRows } from '../../../src/render/sprites/dot-matrix.ts';
import { CROWN_SPRITE } from '../../../src/render/sprites/snake-head-sprites.ts';
import { APPLE_SPRITE, GOLDEN_APPLE_SPRITE } from '../../../src/render/sprites/item-sprites.ts';
import { partitionCellsIntoSquares } from '../../../src/render/geometry/cell-geometry.ts';
import { startEventEffects } from '../../../src/render/effects/event-effects.ts';
import { startCelebrationEffect } from '../../../src/render/effects/celebration-effects.ts';
import { RENDER_SYSTEMS } from '../../../src/render/systems/index.ts';
import { ITEM_SPRITES } from '../../../src/render/systems/item-system.ts';
import { TWIST_VISUALS } from '../../../src/render/twists/index.ts';
import { Item } from '../../../src/sim/components.ts';
import { getComponent } from '../../../src/sim/ecs.ts';
import { getItems } from '../../../src/sim/world-accessors.ts';
import { THEMES } from '../../../src/theme/themes.ts';
import { eatNextApples, createGameFromLevelMap } from '../../support/text-board.ts';
import {
  buildGameDisplayList,
  getSortedCellKeys,
  findSpriteInstances,
  getAllSprites,
} from '../display-list-helpers.ts';

/** Runs `definition.draw` on a stub context and returns the text passed to `fillText`, if any. */
function getDrawnText(definition) {
  vi.stubGlobal('Path2D', vi.fn());
  const fillText = vi.fn();
  const context = new Proxy({ fillText }, { get: (target, key) => target[key] ?? (() => context) });
  definition.draw(context, THEMES.day);
  return fillText.mock.lastCall?.[0];
}

/** Returns the foreground sprites of `list` that draw text, each with its `text`. */
const findLabelSprites = (list) =>
  list.layers.foreground.sprites
    .map((sprite) => ({ ...sprite, text: getDrawnText(sprite.definition) }))
    .filter(({ text }) => text !== undefined);

/** Counts the sprites in all layers and the tiles in `floor`, excluding `isDynamic` ones. */
const countCacheableSpritesAndFloorTiles = (list) =>
  [...getAllSprites(list), ...list.layers.floor.tileBatches.flat()].filter(
    ({ definition }) => !definition.isDynamic,
  ).length;

/**
 * Creates a game with `twists`. If `twistUnderTest` is `'shrubs'` or `'beetle'`, also eats 5
 * apples, because those twists spawn their entities only after apples have been eaten.
 */
function createGameWithTwistEntities(twists, twistUnderTest) {
  const game = createGame(rulesFor('garden', { twists }), { seed: 'twist' });
  if (twistUnderTest === 'shrubs' || twistUnderTest === 'beetle') eatNextApples(game, 5);
  return game;
}

/** Splits `rows` at the columns with no on dots, and returns one string per glyph. */
const splitDotRowsIntoGlyphs = (rows) =>
  Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join(''))
    .map((column) => (column.includes('#') ? column : '|'))
    .join('')
    .split('|')
    .filter(Boolean);

it('each item is drawn with the sprite for its kind, and an unknown kind as an apple', () => {
  const game = createGame(rulesFor('garden', { appleCount: 3, twists: ['key'] }), {
    seed: 'items',
  });
  const { items } = game.snapshot();
  const getSpriteCellKeys = (definition) =>
    getSortedCellKeys(
      findSpriteInstances(buildGameDisplayList(game, { isMotionReduced: true }), definition),
    );
  const expectedSprites = { plain: APPLE_SPRITE, key: TWIST_VISUALS.key.itemSprites!.key };
  for (const [kind, definition] of Object.entries(expectedSprites)) {
    const expectedCells = getSortedCellKeys(items.filter((item) => item.kind === kind));
    expect(expectedCells).toHaveLength(3);
    expect(getSpriteCellKeys(definition)).toEqual(expectedCells);
  }
  for (const item of getItems(game.world)) getComponent(game.world, item, Item).kind = 'pear';
  expect(findSpriteInstances(buildGameDisplayList(game), APPLE_SPRITE)).toHaveLength(items.length);
});

it('the ground of the display list contains exactly the hedge cells of the level', () => {
  const game = createGameFromLevelMap(`
    . . . . . . .
    . # # # . . .
    . . . # . # .
    . . . . . . .
    . . > . . @ .`);
  expect(getSortedCellKeys(buildGameDisplayList(game).background.ground!.hedges)).toEqual([
    '1,1',
    '2,1',
    '3,1',
    '3,2',
    '5,2',
  ]);
});

it('partitionCellsIntoSquares returns aligned 2×2 squares, and 1×1 squares for the other cells', () => {
  const cells = [
    [2, 0],
    [3, 0],
    [2, 1],
    [3, 1],
    [4, 1],
  ].map(([x, y]) => ({ x, y }));
  expect(partitionCellsIntoSquares(cells)).toEqual([
    { x: 2, y: 0, sideLength: 2 },
    { x: 4, y: 1, sideLength: 1 },
  ]);
});

it('hasGoldenApple replaces the apple sprite, and hasCrown adds the crown sprite', () => {
  const game = createGame(rulesFor('garden'), { seed: 'best' });
  const countAppleAndCrownSprites = (scene) =>
    [APPLE_SPRITE, GOLDEN_APPLE_SPRITE, CROWN_SPRITE].map(
      (definition) => findSpriteInstances(buildGameDisplayList(game, scene), definition).length,
    );
  expect([
    countAppleAndCrownSprites({}),
    countAppleAndCrownSprites({ hasGoldenApple: true }),
    countAppleAndCrownSprites({ hasCrown: true }),
  ]).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [1, 0, 1],
  ]);
});

it('eating an apple shows a points label, and every fifth apple also shows a speed-up label', () => {
  const game = createGame(rulesFor('garden'), { seed: 'bites' });
  const labelTexts = Array.from({ length: 5 }, (_, appleIndex) => {
    eatNextApples(game);
    startEventEffects(game.world);
    // The first frame sets each effect's `startMs`.
    buildGameDisplayList(game, { nowMs: 5000 * appleIndex });
    const list = buildGameDisplayList(game, { nowMs: 5000 * appleIndex + 300 });
    return findLabelSprites(list)
      .map(({ text }) => text)
      .sort();
  });
  expect(labelTexts).toEqual([['+1'], ['+1'], ['+1'], ['+1'], ['+1', 'Faster!']]);
});

it.each([
  ['up', { x: 6, y: 5 }],
  ['right', { x: 7, y: 6 }],
] as const)(
  'the points label is offset from the path of a snake heading %s',
  (direction, apple) => {
    const game = createGame(rulesFor('garden'), { snake: [{ x: 6, y: 6 }], direction, apple });
    game.step();
    startEventEffects(game.world);
    buildGameDisplayList(game);
    const [{ x, y, text }] = findLabelSprites(buildGameDisplayList(game, { nowMs: 300 }));
    expect(text).toBe('+1');
    expect(Math.abs((direction === 'up' ? x : y) - 6)).toBeGreaterThan(1);
  },
);

it.each(['newHighScore', 'stars', 'roundWon', 'boardFull'] as const)(
  'the %s celebration is animated, is static with reduced motion, and expires',
  (celebration) => {
    for (const theme of Object.values(THEMES)) {
      const game = createGame(rulesFor('garden'), { seed: 'celebration' });
      const buildForegroundSprites = (nowMs, isMotionReduced) =>
        buildGameDisplayList(game, { theme, nowMs, isMotionReduced }).layers.foreground.sprites;
      startCelebrationEffect(game.world, celebration);
      expect(buildForegroundSprites(0, true).length).toBeGreaterThan(3);
      expect(buildForegroundSprites(700, true)).toEqual(buildForegroundSprites(0, true));
      expect(buildForegroundSprites(700, false)).not.toEqual(buildForegroundSprites(200, false));
      expect([buildForegroundSprites(5000, false), getActiveEffects(game.world).size]).toEqual([
        [],
        0,
      ]);
    }
  },
);

it.each(TWIST_NAMES)(
  'the %s twist has a thumbnail and adds sprites in every theme, without changing the game state',
  (twist) => {
    for (const theme of Object.values(THEMES)) {
      const [baseCount, twistCount] = [[], [twist]].map((twists) => {
        const game = createGameWithTwistEntities(twists, twist);
        const initialSnapshot = game.snapshot();
        const list = buildGameDisplayList(game, { theme, isMotionReduced: true });
        expect(game.snapshot()).toEqual(initialSnapshot);
        return countCacheableSpritesAndFloorTiles(list);
      });
      expect(twistCount).toBeGreaterThan(baseCount);
    }
    expect(TWIST_VISUALS[twist].thumbnail).toBeDefined();
  },
);

// The previous test's `twistCount` increases with a twist's extra items even if the twist's render
// systems add no sprites. This test draws the same game with and without those systems.
it.each(['peaceful', 'shrubs', 'portals', 'key', 'swap', 'winged', 'beetle'])(
  'the render systems of the %s twist add sprites in every theme',
  (twist) => {
    const game = createGameWithTwistEntities([twist], twist);
    const otherSystems = RENDER_SYSTEMS.filter(
      (system) => !TWIST_VISUALS[twist].systems?.includes(system),
    );
    for (const theme of Object.values(THEMES)) {
      const [baseCount, twistCount] = [otherSystems, RENDER_SYSTEMS].map((systems) =>
        countCacheableSpritesAndFloorTiles(
          buildGameDisplayList(game, { theme, systems, isMotionReduced: true }),
        ),
      );
      expect(twistCount).toBeGreaterThan(baseCount);
    }
  },
);

it('in the LCD theme, each item sprite is one cell and differs from every other in at least 10 dots', () => {
  const patterns = [...Object.values(ITEM_SPRITES), GOLDEN_APPLE_SPRITE].map(({ dotRows }) =>
    dotRows!.join(''),
  );
  expect(patterns.length).toBeGreaterThanOrEqual(5);
  for (const pattern of patterns) {
    expect(pattern).toHaveLength(DOTS_PER_CELL * DOTS_PER_CELL);
    const hammingDistances = patterns.map(
      (other) =>
        Array.from(other).filter((dot, i) => (dot === '#') !== (pattern[i] === '#')).length,
    );
    expect(hammingDistances.filter((distance) => distance < 10)).toEqual([0]);
  }
});

it.each(['7', '12', '+1', '+250', 'New best!', 'Faster!'])(
  'convertTextToDotRows fits every glyph of "%s", uncropped, in an odd number of cells',
  (text) => {
    const rows = convertTextToDotRows(text);
    expect(rows.map((row) => row.length % (2 * DOTS_PER_CELL))).toEqual(
      Array(DOTS_PER_CELL).fill(DOTS_PER_CELL),
    );
    const expectedGlyphs = Array.from(text.replaceAll(' ', ''), (character) =>
      splitDotRowsIntoGlyphs(convertTextToDotRows(character)).join(),
    );
    expect(splitDotRowsIntoGlyphs(rows)).toEqual(expectedGlyphs);
  },
);

it("a beetle's timer is drawn below the other twists' floor sprites", () => {
  const game = createGameWithTwistEntities(['portals', 'beetle'], 'beetle');
  const { items, portals } = game.snapshot();
  const floorSprites = buildGameDisplayList(game, { isMotionReduced: true }).layers.floor.sprites;
  const findFloorSpriteIndex = (cell) =>
    floorSprites.findIndex(({ x, y }) => x === cell.x && y === cell.y);
  const timerIndex = findFloorSpriteIndex(items.find(({ kind }) => kind === 'beetle'));
  expect(timerIndex).toBeGreaterThanOrEqual(0);
  expect(timerIndex).toBeLessThan(findFloorSpriteIndex(portals[0][0]));
});
