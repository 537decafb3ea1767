// A heavy workload for profiling: a long snake that follows a Hamiltonian cycle.
import { dispatchAction } from '../session/dispatch.ts';
import type { Session } from '../session/session.ts';
import { getCellCoordinates } from '../sim/grid.ts';
import { getHeadCell } from '../sim/world-accessors.ts';
import { createGameOnCycle, getCycleDirection } from './hamiltonian-cycle.ts';

const STRESS_TEST_CONFIG = { sideLength: 96, snakeLength: 4000, speed: 4 };

export function startStressTest(session: Session): void {
  const game = createGameOnCycle(STRESS_TEST_CONFIG.sideLength, STRESS_TEST_CONFIG.snakeLength);
  const { world, snakes } = game;
  const autopilot = {
    next: () =>
      getCycleDirection(
        getCellCoordinates(world.grid, getHeadCell(world, snakes[0])),
        STRESS_TEST_CONFIG.sideLength,
      ),
    plan: () => [],
    certain: true,
  };
  dispatchAction(session, {
    type: 'spectateGame',
    game,
    autopilot,
    speed: STRESS_TEST_CONFIG.speed,
  });
}
