import { expect, it } from 'vitest';
import { createTickLog, logTick } from '../../src/devtools/tick-log.ts';
import { createGameFromText } from '../support/text-board.ts';

it('logs a move with the board before and after, and skips one with no preceding snapshot', () => {
  const game = createGameFromText('> @ .\n. * #', { seed: 'log' });
  const log = createTickLog(game.world);
  game.turn('down');
  game.step();
  logTick(log);
  const { intervalMs } = game.snapshot();
  const after = expect.stringMatching(/^oo.\n.@#$/);
  expect(log.entries).toEqual([
    {
      moveNumber: 1,
      turn: 'down',
      events: ['ate'],
      appleCount: 1,
      intervalMs,
      before: 'o@·\n·*#',
      after,
    },
  ]);
  game.turn('left');
  game.step();
  game.step();
  logTick(log);
  expect(log.entries).toHaveLength(1);
});
