// Test helpers that run the autopilot and restrict the state that a bot can read.
import { expect } from 'vitest';
import { createAutopilot } from '../../src/index.ts';
import { getSimulationTime, countFloorCells } from '../../src/sim/world-accessors.ts';
import { formatBoard } from '../support/text-board.ts';

export function stepAutopilot(game, autopilot, moveCount) {
  for (let move = 0; move < moveCount && game.status === 'playing'; move++) {
    game.turn(autopilot.next());
    game.step();
  }
}

/**
 * Runs `game` until it ends or reaches 6 × (floor cell count)² moves. Returns `status`, and whether
 * `autopilot.certain` was true before every move (`wasAlwaysCertain`) and before at least one
 * (`wasEverCertain`).
 */
export function runAutopilotToEnd(game, autopilot = createAutopilot(game)) {
  const maxMoveCount = 6 * countFloorCells(game.world) ** 2;
  const certainValues = new Set<boolean>();
  while (game.status === 'playing' && getSimulationTime(game.world).moves < maxMoveCount) {
    certainValues.add(autopilot.certain);
    stepAutopilot(game, autopilot, 1);
  }
  return {
    status: game.status,
    wasAlwaysCertain: !certainValues.has(false),
    wasEverCertain: certainValues.has(true),
  };
}

export function expectGuaranteedWin(game) {
  const context = `${JSON.stringify(game.rules)}\nseed ${game.seed}\n${formatBoard(game)}`;
  expect(runAutopilotToEnd(game), context).toMatchObject({ status: 'won', wasAlwaysCertain: true });
}

/** Returns a proxy for `game` that throws on access to `seed` or `world.getRandomStream`. */
export function createRestrictedGameProxy(game) {
  const createRestrictedProxy = (target, forbiddenKeys, overrides = {}) =>
    new Proxy(target, {
      get(_, key) {
        if (forbiddenKeys.includes(key))
          throw new Error(`Bot accessed forbidden property '${String(key)}'`);
        return overrides[key] ?? target[key];
      },
    });

  expect(game.world).toHaveProperty('getRandomStream');
  return createRestrictedProxy(game, ['seed'], {
    world: createRestrictedProxy(game.world, ['getRandomStream']),
  });
}
