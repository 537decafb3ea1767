import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGame, createRival, rulesFor } from '../../../src/index.ts';
import { TONGUE_SPRITE, getHeadSprite } from '../../../src/render/sprites/snake-head-sprites.ts';
import {
  getLengthBadgeSprite,
  IMPACT_SPRITE,
} from '../../../src/render/sprites/effect-and-marker-sprites.ts';
import { startEventEffects } from '../../../src/render/effects/event-effects.ts';
import { computeCrossSection } from '../../../src/render/geometry/snake-geometry.ts';
import { createPolyline, samplePolyline } from '../../../src/render/geometry/snake-polyline.ts';
import { THEMES } from '../../../src/theme/themes.ts';
import {
  createAppleSeekingMovesArbitrary,
  createRulesArbitrary,
  seedArbitrary,
  playGeneratedMoves,
} from '../../support/arbitraries.ts';
import { createGameFromLevelMap } from '../../support/text-board.ts';
import {
  getBodyCellKeys,
  buildGameDisplayList,
  getSortedCellKeys,
  findSpriteInstances,
  createSerpentineBody,
  getAllSprites,
} from '../display-list-helpers.ts';
import { assertProperty } from '../../support/property-runner.ts';

/**
 * Returns the head sprites of `list`. Matches by size instead of identity, because `addSprite`
 * replaces an axis-aligned sprite's definition with a rotated copy.
 */
const findHeadSprites = (list) =>
  list.layers.heads.sprites.filter(({ definition }) =>
    [definition.width, definition.height].includes(getHeadSprite('blue', 'awake').width),
  );

// `+ 0` converts -0 to 0, which `toEqual` treats as different values.
const roundPositionToCell = ({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

it('the head is interpolated from its previous cell to its current cell', async () => {
  let interpolatedMoveCount = 0;
  await assertProperty(
    fc.property(
      createRulesArbitrary(),
      seedArbitrary,
      createAppleSeekingMovesArbitrary(30),
      (rules, seed, moves) => {
        const game = createGame(rules, { seed });
        const getDrawnHeadCell = (alpha) =>
          roundPositionToCell(findHeadSprites(buildGameDisplayList(game, { alpha }))[0]);
        let previousCell = game.snapshot().snake[0];
        playGeneratedMoves(game, moves, () => {
          const currentCell = game.snapshot().snake[0];
          expect([getDrawnHeadCell(0.8), getDrawnHeadCell(1)]).toEqual([currentCell, currentCell]);
          if (game.status !== 'lost') {
            interpolatedMoveCount++;
            expect([getDrawnHeadCell(0), getDrawnHeadCell(0.15)]).toEqual([
              previousCell,
              previousCell,
            ]);
          }
          previousCell = currentCell;
        });
      },
    ),
    40,
  );
  expect(interpolatedMoveCount).toBeGreaterThan(20);
});

it.each([
  { players: 4, wrap: true, twists: ['shrubs', 'key', 'winged', 'beetle'] },
  { twists: ['mirror', 'peaceful'], obstacles: true },
  { twists: ['swap'], wrap: true },
  { twists: ['portals'] },
])(
  'at alpha 1, body sections cover exactly the cells of the uncrashed snakes: %o',
  (options: any) => {
    const game = createGame(rulesFor('garden', { width: 17, height: 17, ...options }), {
      seed: 'cover',
    });
    const rivals = Array.from({ length: game.rules.players }, (_, player) =>
      createRival(game, { player, strength: 'medium' }),
    );
    let moveCount = 0;
    for (; moveCount < 150 && game.status === 'playing'; moveCount++) {
      const { snakes, portals } = game.snapshot();
      const portalCells = getSortedCellKeys(portals.flat());
      const drawnCells = getBodyCellKeys(buildGameDisplayList(game)).filter(
        (cell) => !portalCells.includes(cell),
      );
      expect(drawnCells).toEqual(
        getSortedCellKeys(snakes.flatMap(({ cells, cause }) => (cause ? [] : cells))),
      );
      rivals.forEach((rival, player) => game.turn(rival.next(), player));
      game.step();
    }
    expect(moveCount).toBeGreaterThan(40);
  },
);

it('a snake is drawn up to the center of the entry portal and from the center of the exit portal', () => {
  const game = createGameFromLevelMap(`
    . . > 1 . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . 1 . . @
    . . . . . . . .`);
  game.step();
  const headSprites = [0, 0.3, 0.49, 0.51, 0.7, 1].map(
    (alpha) => findHeadSprites(buildGameDisplayList(game, { alpha }))[0],
  );
  expect(headSprites.map(({ x, y }) => [Math.round(2 * x) / 2, y])).toEqual([
    [2, 0],
    [2.5, 0],
    [3, 0],
    [4, 3],
    [4.5, 3],
    [5, 3],
  ]);
  expect(headSprites[2].scale).toBeLessThan(0.7 * headSprites[0].scale);
  expect(getBodyCellKeys(buildGameDisplayList(game))).toEqual(['1,0', '2,0', '3,0', '4,3', '5,3']);
});

it('the polyline is continuous in position and angle at cell boundaries', () => {
  const vertices = [
    [2, 1, 2],
    [2, 0, 1],
    [1, 0, 0],
    [1, 1, 0],
  ].map(([x, y, entryDirection]) => ({ x, y, entryDirection }));
  const polyline = createPolyline({ width: 9, height: 9, wrap: false }, vertices);
  for (let i = 0; i < 3; i++) {
    const [frontPoint, backPoint] = [i, i + 1].map((index) =>
      samplePolyline(polyline, i + 0.5, index),
    );
    expect(Math.hypot(frontPoint.x - backPoint.x, frontPoint.y - backPoint.y)).toBeCloseTo(0);
    expect(Math.cos(frontPoint.angle - backPoint.angle)).toBeCloseTo(1);
  }
});

it('a bulge widens the body only within the cell at its index', () => {
  const vertices = createSerpentineBody(20, 12).map((cell) => ({ ...cell, entryDirection: 1 }));
  const polyline = createPolyline({ width: 20, height: 9, wrap: false }, vertices);
  const computeWidthScales = (bulgeIndices) =>
    [2, 2.5, 3, 3.5, 4].map(
      (distance) =>
        computeCrossSection({ polyline, skin: 'blue', alpha: 1, bulgeIndices }, distance)
          .widthScale,
    );
  const baseWidths = computeWidthScales([]);
  expect(computeWidthScales([3]).map((width, i) => Math.sign(width - baseWidths[i]))).toEqual([
    0, 0, 1, 0, 0,
  ]);
  expect(computeWidthScales([3])[2]).toBeGreaterThan(1.1 * baseWidths[2]);
});

it('a wall crash recoils the head within its cell, and shows the hurt face and the impact sprite', () => {
  const game = createGame(rulesFor('garden'), { snake: createSerpentineBody(13, 13) });
  game.step();
  startEventEffects(game.world);
  const frames = Array.from({ length: 60 }, (_, i) =>
    buildGameDisplayList(game, { nowMs: 10 * i }),
  );
  const headXs = frames.map(
    (list) => findSpriteInstances(list, getHeadSprite('blue', 'hurt'))[0].x,
  );
  expect(headXs[0] - Math.min(...headXs)).toBeGreaterThan(0.1);
  expect(new Set(headXs.map(Math.round))).toEqual(new Set([12]));
  expect([Math.max(...headXs), headXs.at(-1)]).toEqual([headXs[0], headXs[0]]);
  expect(findSpriteInstances(frames.at(-1), IMPACT_SPRITE).map(roundPositionToCell)).toEqual([
    { x: 13, y: 0 },
  ]);
});

it('a queued turn shows the tongue, rotated to the next heading', () => {
  const game = createGame(rulesFor('garden', { wrap: true }), { apple: { x: 0, y: 0 } });
  game.step();
  const findTongueSprites = () =>
    findSpriteInstances(buildGameDisplayList(game, { isMotionReduced: true }), TONGUE_SPRITE);
  expect(findTongueSprites()).toEqual([]);
  game.turn('down');
  expect(findTongueSprites().map(({ angle }) => angle)).toEqual([Math.PI / 2]);
});

const THREE_PLAYER_MAP = `
  . . . . . . . >
  . . . . . . . .
  . . > @ . . . .
  . . . . . . . .
  . . > . . . . .
  . . . . . . . .`;

it('a crashed rival is removed after the crash effect, or immediately with reduced motion', () => {
  const game = createGameFromLevelMap(THREE_PLAYER_MAP, { players: 3 });
  game.step();
  startEventEffects(game.world);
  const isCrashedSnakeDrawn = (scene) =>
    getBodyCellKeys(buildGameDisplayList(game, scene)).includes('6,0');
  expect([
    isCrashedSnakeDrawn({ isMotionReduced: true }),
    isCrashedSnakeDrawn({ nowMs: 100 }),
    isCrashedSnakeDrawn({ nowMs: 600 }),
  ]).toEqual([false, true, false]);
});

it('each uncrashed rival has a length badge, which is gold only for a strictly longest snake', () => {
  const game = createGameFromLevelMap(THREE_PLAYER_MAP, { players: 3 });
  const countLengthBadges = (...badgeArguments: Parameters<typeof getLengthBadgeSprite>) =>
    findSpriteInstances(buildGameDisplayList(game), getLengthBadgeSprite(...badgeArguments)).length;
  expect([countLengthBadges('orange', 3, false), countLengthBadges('orange', 3, true)]).toEqual([
    1, 0,
  ]);
  game.step();
  expect([
    countLengthBadges('orange', 4, true),
    countLengthBadges('pink', 3, false),
    countLengthBadges('blue', 3, false),
  ]).toEqual([1, 1, 0]);
});

it('a ghost world adds its snake to the ghosts layer and adds no items', () => {
  const [game, ghost] = [10, 30].map((length) =>
    createGame(rulesFor('garden'), { snake: createSerpentineBody(13, length), seed: `${length}` }),
  );
  const [listWithoutGhost, listWithGhost] = [
    buildGameDisplayList(game),
    buildGameDisplayList(game, { ghost }),
  ];
  expect(getBodyCellKeys(listWithGhost, 'ghosts')).toEqual(
    getSortedCellKeys(ghost.snapshot().snake),
  );
  expect(listWithoutGhost.layers.items.sprites).toHaveLength(1);
  expect(listWithGhost.layers.items).toEqual(listWithoutGhost.layers.items);
});

it('in the LCD theme, every sprite has dot rows and is aligned to a cell between moves', () => {
  const game = createGame(rulesFor('nokia', { twists: ['winged', 'key'] }), { seed: 'dots' });
  game.step();
  const sprites = getAllSprites(buildGameDisplayList(game, { theme: THEMES.lcd, alpha: 0.4 }));
  expect(sprites.length).toBeGreaterThan(4);
  for (const { definition, x, y, scale, angle } of sprites)
    expect([Boolean(definition.dotRows), Math.abs(x % 1), Math.abs(y % 1), scale, angle]).toEqual([
      true,
      0,
      0,
      1,
      0,
    ]);
});
