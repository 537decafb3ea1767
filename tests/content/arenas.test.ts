import { describe, expect, it } from 'vitest';
import { createRival } from '../../src/bots/rival.ts';
import { ARENAS, convertLevelToArena } from '../../src/content/arenas.ts';
import { rulesFor } from '../../src/content/modes.ts';
import { createGame } from '../../src/sim/game.ts';
import {
  findDocumentError,
  findSpawnBlockedCells,
} from '../../src/ui/editor/model/editor-document.ts';

const ROUND_COUNT = 60;

/**
 * Returns the initial hedges, portals and snakes of `level` as sorted strings, reflected on the
 * axes set in `flip`. Portal pairs are identified by their endpoints, because their digits are
 * arbitrary.
 */
function getFlippedLayout(level, flip) {
  const { width, height, obstacles, portals, snakes } = createGame(
    rulesFor('garden', { level, players: 4 }),
    { seed: 'any' },
  ).snapshot();
  const formatCell = ({ x, y }) =>
    `${flip.horizontal ? width - 1 - x : x},${flip.vertical ? height - 1 - y : y}`;
  const sortStrings = (strings) => strings.toSorted((a, b) => a.localeCompare(b));
  return {
    hedges: sortStrings(obstacles.map(formatCell)),
    portals: sortStrings(portals.map((ends) => sortStrings(ends.map(formatCell)).join(' '))),
    snakes: sortStrings(snakes.map(({ cells }) => cells.map(formatCell).join(' '))),
  };
}

function computeRoundWinner(rules, seed) {
  const game = createGame(rules, { seed });
  const rivals = game.snakes.map((_, player) => createRival(game, { player, strength: 'easy' }));
  while (game.status === 'playing') {
    rivals.forEach((rival, player) => game.turn(rival.next(), player));
    game.step();
  }
  return game.snapshot().winner;
}

it('defines at least four distinct maps', () => {
  expect(new Set(ARENAS.map(({ map }) => map.join())).size).toBeGreaterThanOrEqual(4);
});

describe.each(ARENAS.map((level) => [level.name, level]))('%s', (_, level) => {
  it('is symmetric horizontally and vertically, so all starts are equivalent', () => {
    expect(getFlippedLayout(level, { horizontal: true })).toEqual(getFlippedLayout(level, {}));
    expect(getFlippedLayout(level, { vertical: true })).toEqual(getFlippedLayout(level, {}));
  });

  it('has no dead end, and no snake crashes in four moves without input', () => {
    // `findSpawnBlockedCells` also returns [] for an invalid level.
    expect(findDocumentError(level)).toBeNull();
    expect(findSpawnBlockedCells(level)).toEqual([]);
    const game = createGame(rulesFor('garden', { level, players: 4 }), { seed: 'any' });
    for (let move = 0; move < 4; move++) game.step();
    expect(game.snapshot().snakes.map(({ cause }) => cause)).toEqual([null, null, null, null]);
  });

  it.each([2, 4])('gives %i equal rivals the same win rate from each start', (players) => {
    const rules = rulesFor('garden', { level, players, appleCount: 3 });
    const winners = Array.from({ length: ROUND_COUNT }, (_, i) =>
      computeRoundWinner(rules, `fair ${i}`),
    );
    const decidedRoundCount = winners.filter((winner) => winner !== null).length;
    // 3.5 standard deviations of the binomial win count, assuming equal win probabilities.
    const tolerance = 3.5 * Math.sqrt((decidedRoundCount * (players - 1)) / players ** 2);
    expect(decidedRoundCount).toBeGreaterThan(ROUND_COUNT * 0.75);
    for (let player = 0; player < players; player++) {
      const winCount = winners.filter((winner) => winner === player).length;
      expect(Math.abs(winCount - decidedRoundCount / players)).toBeLessThan(tolerance);
    }
  });
});

it('convertLevelToArena removes the goal and the single-player twists', () => {
  const level = { name: 'Mine', goal: 5, twists: ['peaceful', 'key'], map: ARENAS[0].map };
  expect(convertLevelToArena(level)).toEqual({ name: 'Mine', twists: ['key'], map: level.map });
});
