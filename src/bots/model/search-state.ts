// `SearchState`: the state visible to a player, as plain values. The searches read no other game
// state, so they cannot depend on the seed, future spawns or other players' queued turns.
import { Crashed, Edible, Heading, Item, Position, Segment, Solid } from '../../sim/components.ts';
import { getOppositeHeading } from '../../sim/directions.ts';
import {
  queryEntities,
  getComponent,
  hasComponent,
  type Entity,
  type Query,
} from '../../sim/ecs.ts';
import type { CellId } from '../../sim/grid.ts';
import {
  getEntityCell,
  getSnakeCells,
  getHeadCell,
  getItems,
  getPlayerIndex,
  getSimulationTime,
  countFloorCells,
  getPlayerSnake,
  getSnakes,
  getPlayerStats,
} from '../../sim/world-accessors.ts';
import { getAppleGoal } from '../../sim/systems/outcome.ts';
import { Key, Locked } from '../../sim/twists/key.ts';
import { SwapsEnds } from '../../sim/twists/swap.ts';
import { Winged } from '../../sim/twists/winged.ts';
import type { World } from '../../sim/world.ts';
import { WALL_CELL, type BoardGraph } from './board-graph.ts';

const SOLID_QUERY: Query = [Solid, Position];

/** Unblock time for a cell that never becomes free; greater than any time in a search. */
export const PERMANENTLY_BLOCKED = 2 ** 30;

export interface SearchSnake {
  /** Canonical cells, head first. Empty after a crash. */
  readonly body: readonly CellId[];
  /** The head's neighbor opposite its heading. Not always `body[1]`: the length may be 1. */
  readonly reverseCell: CellId;
  /** Number of apples left to eat until the goal is reached or the board is full. */
  readonly remainingAppleCount: number;
  /** Whether the head and tail swap after eating an apple. */
  readonly shouldSwapEnds: boolean;
  /** Discounted reward accumulated over the simulated moves; about 1 per apple. */
  readonly reward: number;
}

/** Observable state of the winged apples. */
export interface FlightState {
  /** Each apple's actual (not canonical) cell and heading. */
  readonly apples: readonly { cell: CellId; heading: number }[];
  /** Moves for which the apples can still be eaten at their current cells. */
  readonly movesUntilFlight: number;
  readonly intervalMoves: number;
}

export interface SearchState {
  readonly graph: BoardGraph;
  /** Per cell: `PERMANENTLY_BLOCKED` for walls and obstacles, otherwise 0. */
  readonly obstacles: Int32Array;
  /** Index 0 is the bot's snake. */
  readonly snakes: readonly SearchSnake[];
  readonly apples: readonly CellId[];
  readonly keys: readonly CellId[];
  /** Cells of the locked apples, in unlock order. */
  readonly lockedApples: readonly CellId[];
  readonly flightState: FlightState | null;
  /** Moves since the newest item on the board spawned. */
  readonly movesSinceItemSpawn: number;
  /** Number of simulated moves since the observed state. */
  readonly time: number;
}

function readSearchSnake(
  world: World,
  { canonicalCells, neighbors }: BoardGraph,
  player: number,
): SearchSnake {
  const snake = getPlayerSnake(world, player);
  // On canonical cells, a snake and its mirror differ only in length, so model the longer one.
  const [cells] = getSnakes(world)
    .filter((candidate) => getPlayerIndex(world, candidate) === player)
    .map((candidate) => getSnakeCells(world, candidate))
    .sort((a, b) => b.length - a.length);
  const applesToGoal =
    (getAppleGoal(world.rules) ?? Infinity) - getPlayerStats(world, player).apples;
  return {
    body: hasComponent(world, snake, Crashed) ? [] : cells.map((cell) => canonicalCells[cell]),
    reverseCell:
      neighbors[
        4 * getHeadCell(world, snake) +
          getOppositeHeading(getComponent(world, snake, Heading).current)
      ],
    remainingAppleCount: Math.min(applesToGoal, countFloorCells(world) - cells.length),
    shouldSwapEnds: hasComponent(world, snake, SwapsEnds),
    reward: 0,
  };
}

function readFlightState(world: World, items: readonly Entity[]): FlightState | null {
  const apples = items
    .filter((item) => hasComponent(world, item, Winged))
    .map((apple) => ({
      cell: getEntityCell(world, apple),
      heading: getComponent(world, apple, Winged).heading,
    }));
  if (apples.length === 0) return null;
  const intervalMoves = world.rules['winged.every_moves'];
  return {
    apples,
    movesUntilFlight: intervalMoves - (getSimulationTime(world).moves % intervalMoves),
    intervalMoves,
  };
}

export function readSearchState(world: World, graph: BoardGraph, player: number): SearchState {
  const getCanonicalCell = (entity: Entity): CellId =>
    graph.canonicalCells[getEntityCell(world, entity)];
  const obstacles = new Int32Array(graph.canonicalCells.length);
  obstacles[WALL_CELL] = PERMANENTLY_BLOCKED;
  for (const entity of queryEntities(world, SOLID_QUERY)) {
    const isPermanent =
      !hasComponent(world, entity, Segment) && !hasComponent(world, entity, Locked);
    if (isPermanent) obstacles[getCanonicalCell(entity)] = PERMANENTLY_BLOCKED;
  }

  const { players: playerCount } = world.rules;
  const snakes = Array.from({ length: playerCount }, (_, i) =>
    readSearchSnake(world, graph, (player + i) % playerCount),
  );
  const items = getItems(world);
  const isGrowthItem = (item: Entity): boolean =>
    hasComponent(world, item, Edible) && getComponent(world, item, Edible).causesGrowth;
  return {
    graph,
    obstacles,
    snakes: snakes.filter(({ body }, i) => i === 0 || body.length > 0),
    apples: items.filter(isGrowthItem).map(getCanonicalCell),
    keys: items.filter((item) => hasComponent(world, item, Key)).map(getCanonicalCell),
    lockedApples: items.filter((item) => hasComponent(world, item, Locked)).map(getCanonicalCell),
    flightState: readFlightState(world, items),
    movesSinceItemSpawn:
      getSimulationTime(world).moves -
      Math.max(0, ...items.map((item) => getComponent(world, item, Item).spawnMove)),
    time: 0,
  };
}
