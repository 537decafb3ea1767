import { expect, it } from 'vitest';
import { rulesFor } from '../../../src/content/modes.ts';
import { createGame } from '../../../src/sim/game.ts';
import { findLongestPlayer, formatRoundSummary } from '../../../src/ui/formatting/round-summary.ts';

const PLAYER_NAMES = ['you', 'Orange', 'Pink'];
const DIRECTIONS_BY_LETTER = { u: 'up', r: 'right', d: 'down', l: 'left' };

/**
 * Plays a round to its end and returns the world. `moves` has one string of direction letters per
 * player; a snake keeps its heading once its letters are exhausted. Two rows are appended to `map`,
 * with an apple that is never eaten, so that no new apple spawns in a snake's path.
 */
function playScriptedRound(map, moves = [], ruleOverrides = {}) {
  const rows = map.split(' ');
  const playerCount = map.match(/[<>^v]/g).length;
  const level = {
    name: '',
    map: [...rows, '.'.repeat(rows[0].length), '@'.padEnd(rows[0].length, '.')],
  };
  const game = createGame(
    { ...rulesFor('garden', { level, players: playerCount }), ...ruleOverrides },
    { seed: 'story' },
  );
  for (let move = 0; game.status === 'playing'; move++) {
    moves.forEach(
      (letters, player) => letters[move] && game.turn(DIRECTIONS_BY_LETTER[letters[move]], player),
    );
    game.step();
  }
  return game.world;
}

const playRoundAndFormatSummary = (...roundArguments) =>
  formatRoundSummary(playScriptedRound(...roundArguments), (player) => PLAYER_NAMES[player]).join(
    ' ',
  );

it.each([
  ['You hit the hedge.', '..>.....<..', ['u']],
  ['Orange hit the hedge.', '..>....#<..', []],
  ['You and Orange met head-on, and neither was longer.', '..>...<..', []],
  ['You and Orange ran into each other.', '..>..<..', []],
  ['You lost a head-on with Orange, 3 long to 4.', '..>..@<..', []],
  ['Orange lost a head-on with you, 3 long to 4.', '..>@@.<..', []],
  ['You ran into Orange.', '......... ......... ..v...... ..>......', []],
  ['You ran into your own body.', '..>@@..........<..', ['rrdlu']],
  ['You hit the hedge. Orange hit the hedge.', '..>.....<..', ['u', 'u']],
])('describes a crash: %s', (expected, map, moves) => {
  expect(playRoundAndFormatSummary(map, moves)).toBe(expected);
});

it('omits crashes from moves before the last', () => {
  expect(playRoundAndFormatSummary('..>.#...... ..>.......# ..>...#....')).toBe(
    'Pink hit the hedge.',
  );
});

it('describes a round decided by the apple goal or the move limit', () => {
  const map = '..>@@..........<..';
  expect(playRoundAndFormatSummary(map, [], { 'versus.apples': 2 })).toBe(
    'You got to 2 apples first.',
  );
  expect(playRoundAndFormatSummary(map, [], { 'versus.move_limit': 3 })).toBe(
    'Time is up after 3 moves. The longest wins, 5 to 3.',
  );
  expect(playRoundAndFormatSummary('..>@....@<..', [], { 'versus.apples': 1 })).toBe(
    'You and Orange got to 1 apple. It is a tie at 4 long.',
  );
});

it('finds the longest player only if it is strictly longest among the survivors', () => {
  const oneMoveLimit = { 'versus.move_limit': 1 };
  expect(findLongestPlayer(playScriptedRound('..>....@<..', [], oneMoveLimit))).toBe(1);
  expect(findLongestPlayer(playScriptedRound('..>.....<..', [], oneMoveLimit))).toBe(null);
  expect(findLongestPlayer(playScriptedRound('..>@#.......<..'))).toBe(1);
});
