import { Heading, MOVING_SNAKE_QUERY, Target } from '../components.ts';
import { getComponent, type Entity } from '../ecs.ts';
import { getNextCell, getOccupant } from '../grid.ts';
import { getHeadCell } from '../world-accessors.ts';
import type { System, World } from '../world.ts';

/** Proposal phase: sets each snake's `Target.cell` and `Target.occupant`. No position changes. */
function runMovementSystem(world: World, snakes: readonly Entity[]): void {
  for (let i = 0; i < snakes.length; i++) {
    const snake = snakes[i];
    const target = getComponent(world, snake, Target);
    target.cell = getNextCell(
      world.grid,
      getHeadCell(world, snake),
      getComponent(world, snake, Heading).current,
    );
    target.occupant = getOccupant(world.grid, target.cell);
  }
}

export const movementSystem: System = {
  name: 'movement',
  query: MOVING_SNAKE_QUERY,
  run: runMovementSystem,
};
