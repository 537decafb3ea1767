import { expect, it } from 'vitest';
import {
  formatNextStarTarget,
  formatSplitDelta,
  formatResultText,
} from '../../../src/ui/formatting/result-text.ts';
import { stepGame, createGameFromText } from '../../support/text-board.ts';

/** Returns a game that ended in a wall collision, with a score of `appleCount`. */
function createCrashedGame(appleCount, setup = {}) {
  const game = createGameFromText('* . > > @', { apples: appleCount, ...setup });
  stepGame(game);
  return game;
}

/** Returns a game that reached its goal of 1 apple in 2 moves. */
function createWonGame() {
  const game = createGameFromText('> > @ . * .', { goal: 1 });
  stepGame(game, 2);
  return game;
}

function formatTitleAndSubtitle(game, { previousHighScore, run, ...result }: any = {}) {
  const { title, subtitle } = formatResultText(
    { game, ranking: 'ordinary', challenge: null, ...run },
    { placement: { previousHighScore }, stars: 0, race: null, ...result },
  );
  return `${title} | ${subtitle}`;
}

it.each([
  [24, 11, 'New best! 24 | Up from 11'],
  [3, undefined, 'New best! 3 | Your first score here'],
  [22, 24, '2 short of your best | You scored 22'],
  [24, 24, 'Level with your best | You scored 24'],
  [3, 24, 'You scored 3 | Your best is 24'],
  [0, undefined, 'Not a bite | '],
])('formats score %s with previous high score %s', (score, highScore, expected) => {
  expect(
    formatTitleAndSubtitle(createCrashedGame(score), {
      previousHighScore: highScore && { score: highScore },
    }),
  ).toBe(expected);
});

it('reports the race outcome even if the run is also a first high score', () => {
  const run = { ranking: 'challenge', challenge: { ghost: { end: { score: 6 } } } };
  expect(formatTitleAndSubtitle(createCrashedGame(3), { run, race: 'lost' })).toBe(
    'The ghost wins | You 3, ghost 6',
  );
  expect(formatTitleAndSubtitle(createCrashedGame(7), { run, race: 'won' })).toBe(
    'You beat the ghost! | You 7, ghost 6',
  );
});

it('does not report a practice run as a high score', () => {
  expect(
    formatTitleAndSubtitle(createCrashedGame(9), { run: { ranking: 'practice' }, placement: null }),
  ).toMatch(/^You scored 9 \| Practice/);
});

it('reports a full board in the title and the high score in the subtitle', () => {
  const game = createGameFromText('> > @ *');
  stepGame(game);
  expect(formatTitleAndSubtitle(game)).toBe('You filled the garden! | New best! 1');
});

it('reports remaining apples for a missed goal and the move count for a reached goal', () => {
  expect(formatTitleAndSubtitle(createCrashedGame(1, { goal: 2 }))).toBe('1 apple to go | 1 of 2');
  expect(formatTitleAndSubtitle(createWonGame(), { stars: 3 })).toBe('Perfect! | 2 moves');
  expect(formatTitleAndSubtitle(createWonGame(), { stars: 2, previousWin: { moves: 5 } })).toBe(
    'New best! | 2 moves, down from 5',
  );
  expect(formatTitleAndSubtitle(createWonGame(), { stars: 2, previousWin: { moves: 2 } })).toBe(
    'Well done! | 2 moves. Your best is 2',
  );
});

it('formats the next star threshold only for 1 or 2 stars', () => {
  expect([0, 1, 2, 3].map((starCount) => formatNextStarTarget(100, starCount))).toEqual([
    null,
    'Next star: 150 moves',
    'Next star: 120 moves',
    null,
  ]);
});

it('omits the sign of a split delta that rounds to zero', () => {
  expect([200_000, -400_000, 0, -20_000].map(formatSplitDelta)).toEqual([
    '+0.2 s',
    '−0.4 s',
    '0.0 s',
    '0.0 s',
  ]);
});
