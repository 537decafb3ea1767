import { expect, it } from 'vitest';
import { createGame, rulesFor } from '../../../../src/index.ts';
import {
  createDisplayList,
  addTileBatch,
  addSprite,
} from '../../../../src/render/display-list/display-list.ts';
import { computeBoardLayout } from '../../../../src/render/layout.ts';
import {
  createDirtyRegionTracker,
  collectDirtyCells,
} from '../../../../src/render/backends/pixi/dirty-regions.ts';
import { THEMES } from '../../../../src/theme/themes.ts';
import {
  buildGameDisplayList,
  createSerpentineBody,
  getAllSprites,
} from '../../display-list-helpers.ts';

const createSpriteMeasurer =
  ({ cellSizePx }) =>
  ({ width = 1, height = width }: any) => ({
    width: width * cellSizePx,
    height: height * cellSizePx,
  });

/**
 * Returns a function that diffs a display list against the previous one and returns the `x,y` keys
 * of the dirty cells. The first frame, in which every cell is dirty, is consumed here.
 */
function createFrameDiffer(layout) {
  const tracker = createDirtyRegionTracker(layout);
  const diffFrame = (list) =>
    collectDirtyCells(tracker, list, createSpriteMeasurer(layout)).map(
      (cell) => `${(cell % tracker.columnCount) - 1},${Math.floor(cell / tracker.columnCount) - 1}`,
    );
  const { width, height } = layout.board;
  expect(diffFrame(createDisplayList(THEMES.day, layout))).toHaveLength((width + 2) * (height + 2));
  return diffFrame;
}

const LAYOUT = computeBoardLayout({ width: 8, height: 8, wrap: false }, 400, 400);
const [SPRITE_A, SPRITE_B] = [{ draw() {} }, { draw() {} }];

function buildPopulatedDisplayList(populateList) {
  const list = createDisplayList(THEMES.day, LAYOUT);
  populateList(list);
  return list;
}

it('a sprite dirties the cells that it overlaps when it is added, moved or removed', () => {
  const diffFrame = createFrameDiffer(LAYOUT);
  const diffFrameWithSprite = (transform) =>
    diffFrame(buildPopulatedDisplayList((list) => addSprite(list, 'items', SPRITE_A, transform)));
  expect(diffFrameWithSprite({ x: 2, y: 2 })).toEqual(['2,2']);
  expect(diffFrameWithSprite({ x: 4.5, y: 2 })).toEqual(['2,2', '4,2', '5,2']);
  expect(diffFrame(buildPopulatedDisplayList(() => {}))).toEqual(['4,2', '5,2']);
  expect(diffFrame(buildPopulatedDisplayList(() => {}))).toEqual([]);
  expect(diffFrameWithSprite({ x: 2, y: 2, angle: 0.3 })).toHaveLength(9);
});

it('an unchanged sprite is redrawn only if it overlaps a dirty cell, transitively', () => {
  const diffFrame = createFrameDiffer(LAYOUT);
  const diffFrameWithMovingSprite = (x) =>
    diffFrame(
      buildPopulatedDisplayList((list) => {
        for (const staticX of [1.5, 2.5]) addSprite(list, 'items', SPRITE_A, { x: staticX, y: 0 });
        addSprite(list, 'foreground', SPRITE_B, { x, y: 0 });
      }),
    );
  diffFrameWithMovingSprite(6);
  expect([diffFrameWithMovingSprite(6), diffFrameWithMovingSprite(5)]).toEqual([
    [],
    ['5,0', '6,0'],
  ]);
  expect(diffFrameWithMovingSprite(3)).toEqual(['1,0', '2,0', '3,0', '5,0']);
});

it('a tile dirties its cell only when it is added, changed or removed', () => {
  const diffFrame = createFrameDiffer(LAYOUT);
  const diffFrameWithTileRow = (...definitions) =>
    diffFrame(
      buildPopulatedDisplayList((list) =>
        addTileBatch(
          list,
          'bodies',
          definitions.map((definition, x) => ({ definition, x, y: 0 })),
        ),
      ),
    );
  expect(diffFrameWithTileRow(SPRITE_A, SPRITE_A)).toEqual(['0,0', '1,0']);
  expect(diffFrameWithTileRow(SPRITE_A, SPRITE_A)).toEqual([]);
  expect(diffFrameWithTileRow(SPRITE_A, SPRITE_B)).toEqual(['1,0']);
  expect(diffFrameWithTileRow(SPRITE_A)).toEqual(['1,0']);
});

it('between moves, a snake and a ghost have the same sprite and dirty cell counts at lengths 400 and 4,000', () => {
  const [shortCounts, longCounts] = [400, 4000].map((length) => {
    const [game, ghost] = [0, 1].map(() =>
      createGame(rulesFor('garden', { width: 72, height: 72 }), {
        snake: createSerpentineBody(72, length),
        apple: { x: 5, y: 70 },
      }),
    );
    const layout = computeBoardLayout(game.world.grid, 800, 800);
    const diffFrame = createFrameDiffer(layout);
    game.step();
    ghost.step();
    const frames = [0.2, 0.4, 0.6].map((alpha) =>
      buildGameDisplayList(game, { ghost, alpha, layout }),
    );
    return [getAllSprites(frames[2]).length, frames.map(diffFrame)[2].length];
  });
  expect(longCounts).toEqual(shortCounts);
  expect(Math.min(...longCounts)).toBeGreaterThan(0);
  expect(Math.max(...longCounts)).toBeLessThan(60);
});
