// A model of a casual human player, for measuring a garden's difficulty. It shares no code with the
// autopilot, so improving the autopilot changes pars but not the measured difficulty.
import { Edible, Item, Solid } from '../../src/sim/components.ts';
import { DIRECTIONS, getOppositeHeading } from '../../src/sim/directions.ts';
import { getComponent, hasComponent, NULL_ENTITY } from '../../src/sim/ecs.ts';
import { createGame } from '../../src/sim/game.ts';
import { getNextCell, getOccupant, getReflectedCell } from '../../src/sim/grid.ts';
import {
  getEntityCell,
  getSnakeCells,
  getItems,
  getPlayerSnake,
  getPlayerStats,
  wouldMoveCrash,
} from '../../src/sim/world-accessors.ts';

/** Minimum age of an item, in simulation time, before the model targets it. */
const REACTION_TIME_US = 350_000;
/** Probability that a turn is one move early or late, at 200 ms per move. Scales with speed². */
const TIMING_ERROR_PROBABILITY = 0.012;
/** Multiplies `TIMING_ERROR_PROBABILITY` on the move after a turn. */
const ERROR_MULTIPLIER_AFTER_TURN = 2;
/** Multiplies `TIMING_ERROR_PROBABILITY` on the move after a `swapped` or `burrowed` event. */
const ERROR_MULTIPLIER_AFTER_TELEPORT = 6;
/** Probability that a move is selected without regard to `spaceDeficit`. */
const SKIP_SPACE_CHECK_PROBABILITY = 0.1;
const MAX_MOVES = 3000;
const UNREACHABLE_DISTANCE = 255;

/**
 * Returns the cells of keys and edible apples at least `REACTION_TIME_US` old, plus their
 * reflections if `grid.isMirrored`.
 */
function getTargetCells(world) {
  const { moves, intervalUs } = world.time;
  const isTargetItem = (item) => {
    const { kind, spawnMove } = getComponent(world, item, Item);
    const isPastReactionTime = (moves - spawnMove) * intervalUs >= REACTION_TIME_US;
    return (
      isPastReactionTime &&
      (kind === 'key' || (kind !== 'beetle' && hasComponent(world, item, Edible)))
    );
  };
  const cells = getItems(world)
    .filter(isTargetItem)
    .map((item) => getEntityCell(world, item));
  return world.grid.isMirrored
    ? cells.flatMap((cell) => [cell, getReflectedCell(world.grid, cell)])
    : cells;
}

/**
 * Runs a breadth-first search from `startCell`. Returns the `distance` to the nearest of
 * `targetCells` (or `UNREACHABLE_DISTANCE`), and `spaceDeficit`: the length of `body` minus the
 * reachable cell count, at least 0.
 */
function computeDistanceAndSpaceDeficit(world, startCell, targetCells, body) {
  const { grid } = world;
  const distances = new Uint8Array(grid.occupants.length);
  const canEnterCell = (cell, moveCount) => {
    const occupant = getOccupant(grid, cell);
    if (occupant === NULL_ENTITY || !hasComponent(world, occupant, Solid)) return true;
    // Adds one move of margin, because the tail does not advance when the snake grows.
    return body.includes(cell, Math.max(body.length + 1 - moveCount, 0));
  };
  const queue = [startCell];
  distances[startCell] = 1;
  let distance = UNREACHABLE_DISTANCE;
  for (const cell of queue) {
    if (targetCells.includes(cell)) distance = Math.min(distance, distances[cell]);
    if (queue.length > body.length && (distance < UNREACHABLE_DISTANCE || targetCells.length === 0))
      break;
    for (let heading = 0; heading < 4; heading++) {
      const neighbor = getNextCell(grid, cell, heading);
      if (distances[neighbor] || !canEnterCell(neighbor, distances[cell] + 1)) continue;
      distances[neighbor] = distances[cell] + 1;
      queue.push(neighbor);
    }
  }
  return { distance, spaceDeficit: Math.max(body.length - queue.length, 0) };
}

/**
 * Returns the heading of lowest cost: the distance to a target, plus random noise and penalties for
 * `spaceDeficit` and for differing from `currentHeading`.
 */
function selectHeading(world, currentHeading, random) {
  const body = getSnakeCells(world, getPlayerSnake(world));
  const targetCells = getTargetCells(world);
  const deficitWeight = random() < SKIP_SPACE_CHECK_PROBABILITY ? 0 : 1000;
  const computeHeadingCost = (heading) => {
    if (heading === getOppositeHeading(currentHeading) || wouldMoveCrash(world, heading))
      return Infinity;
    const nextCell = getNextCell(world.grid, body[0], heading);
    const { distance, spaceDeficit } = computeDistanceAndSpaceDeficit(
      world,
      nextCell,
      targetCells,
      body,
    );
    return (
      distance + deficitWeight * spaceDeficit + (heading === currentHeading ? 0 : 0.5) + random()
    );
  };
  const costs = DIRECTIONS.map((_, heading) => computeHeadingCost(heading));
  return costs.indexOf(Math.min(...costs));
}

/** Simulates one run of `rules` on `seed`. Any returned `status` but `'won'` is a failure. */
export function simulateCasualRun({ rules, seed }, random) {
  const game = createGame(rules, { seed });
  const { world } = game;
  const isPeaceful = rules.twists.includes('peaceful');
  let errorMultiplier = 1;
  let wasBlockedByHeading: boolean[] = [];
  while (game.status === 'playing' && world.time.moves < MAX_MOVES) {
    const currentHeading = getPlayerStats(world).heading;
    const nextHeading = selectHeading(world, currentHeading, random);
    const isTurn = nextHeading !== currentHeading;
    const isMistimed =
      isTurn &&
      random() <
        TIMING_ERROR_PROBABILITY * errorMultiplier * (200_000 / world.time.intervalUs) ** 2;
    // An early turn belongs to the previous move, so its only modeled effect is a crash, which
    // occurs if `nextHeading` was blocked on that move.
    const isEarly = isMistimed && errorMultiplier === 1 && random() < 0.5;
    if (isEarly && wasBlockedByHeading[nextHeading] && !isPeaceful) break;
    wasBlockedByHeading = DIRECTIONS.map((_, heading) => wouldMoveCrash(world, heading));
    if (isEarly || !isMistimed) game.turn(DIRECTIONS[nextHeading]);
    const hasTeleported = game.step().some((name) => name === 'swapped' || name === 'burrowed');
    errorMultiplier = hasTeleported
      ? ERROR_MULTIPLIER_AFTER_TELEPORT
      : isTurn
        ? ERROR_MULTIPLIER_AFTER_TURN
        : 1;
  }
  return { status: game.status, moves: world.time.moves, seconds: world.time.elapsedUs / 1e6 };
}
