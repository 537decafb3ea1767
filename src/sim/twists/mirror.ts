import { InputError } from '../validation.ts';
import { Heading, Segment, Twin } from '../components.ts';
import { getOppositeHeading } from '../directions.ts';
import { addComponent, getComponent, NULL_ENTITY, type Entity } from '../ecs.ts';
import { getOccupant, getReflectedCell, type Grid } from '../grid.ts';
import { getEntityCell, getSegments, getPlayerSnake } from '../world-accessors.ts';
import { spawnSnake } from '../entity-factories.ts';
import { inputSystem } from '../systems/input.ts';
import type { World } from '../world.ts';
import type { Twist } from './twist-api.ts';

/**
 * Returns whether `grid.links` is point-symmetric. An asymmetric portal would break the symmetry of
 * the two snakes, on which the apple reachability test depends.
 */
const arePortalsSymmetric = (grid: Grid): boolean =>
  grid.links.every(
    (to, from) => !to || grid.links[getReflectedCell(grid, from)] === getReflectedCell(grid, to),
  );

function spawnTwinSnake(world: World): void {
  const { grid, rules } = world;
  const snake = getPlayerSnake(world);
  const segments = getSegments(world, snake).map((segment) => ({
    cell: getReflectedCell(grid, getEntityCell(world, segment)),
    heading: getOppositeHeading(getComponent(world, segment, Segment).heading),
  }));
  if (segments.some(({ cell }) => getOccupant(grid, cell) !== NULL_ENTITY)) {
    const reason = "contains 'mirror', but a reflected start cell is occupied";
    throw new InputError('mirror-start-occupied', 'twists', rules.twists, reason, {
      subject: 'rules',
    });
  }
  if (!arePortalsSymmetric(grid)) {
    const reason = "contains 'mirror', but the portal pairs are not point-symmetric";
    throw new InputError('asymmetric-portals', 'twists', rules.twists, reason, {
      subject: 'rules',
    });
  }
  const twin = spawnSnake(world, {
    segments,
    heading: getOppositeHeading(getComponent(world, snake, Heading).current),
  });
  addComponent(world, twin, Twin, { owner: snake });
  grid.isMirrored = true;
}

function runMirrorHeadingSystem(world: World, twins: readonly Entity[]): void {
  for (const twin of twins) {
    const heading = getComponent(world, twin, Heading);
    heading.previous = heading.current;
    heading.current = getOppositeHeading(
      getComponent(world, getComponent(world, twin, Twin).owner, Heading).current,
    );
  }
}

export const mirrorTwist: Twist = {
  title: 'Mirror',
  summary: 'A second snake turns the opposite way.',
  isSinglePlayerOnly: true,
  incompatibleTwists: ['swap'],
  extraSnakeCount: 1,
  initializeBoard: spawnTwinSnake,
  systems: [
    {
      name: 'mirrorHeading',
      after: inputSystem,
      query: [Twin, Heading],
      run: runMirrorHeadingSystem,
    },
  ],
};
