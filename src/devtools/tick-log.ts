// Logs each move's turn and events, with the board as text before and after the move.
import { Apple, Edible, Heading, Item, Portal, Segment } from '../sim/components.ts';
import { DIRECTIONS, type Direction } from '../sim/directions.ts';
import { getComponent, hasComponent, NULL_ENTITY, type Entity } from '../sim/ecs.ts';
import { getEventNames, type GameEvent } from '../sim/events.ts';
import { getCellId, getOccupant, getCellCoordinates } from '../sim/grid.ts';
import {
  getHeadCell,
  getSimulationTime,
  getPlayerSnake,
  getSnakes,
  getPlayerStats,
} from '../sim/world-accessors.ts';
import type { World } from '../sim/world.ts';

const VIEWPORT_SIDE_LENGTH = 20;
const MAX_LOG_ENTRIES = 100;

function getEntitySymbol(world: World, entity: Entity): string {
  if (entity === NULL_ENTITY) return '·';
  if (hasComponent(world, entity, Segment)) return 'o';
  if (hasComponent(world, entity, Portal))
    return String(getComponent(world, entity, Portal).pairIndex + 1);
  if (hasComponent(world, entity, Apple)) return hasComponent(world, entity, Edible) ? '*' : '%';
  return hasComponent(world, entity, Item) ? '+' : '#';
}

/** Formats the board as text, cropped to a `VIEWPORT_SIDE_LENGTH` square at player 0's head. */
function formatBoardText(world: World): string {
  const { grid } = world;
  const heads = getSnakes(world).map((snake) => getHeadCell(world, snake));
  const center = getCellCoordinates(grid, heads[0]);
  const getViewportRange = (centerCoordinate: number, sideLength: number): number[] => {
    const startCoordinate = Math.max(
      Math.min(centerCoordinate - VIEWPORT_SIDE_LENGTH / 2, sideLength - VIEWPORT_SIDE_LENGTH),
      0,
    );
    return Array.from(
      { length: Math.min(sideLength, VIEWPORT_SIDE_LENGTH) },
      (_, i) => startCoordinate + i,
    );
  };
  const getCellSymbol = (cell: number): string =>
    heads.includes(cell) ? '@' : getEntitySymbol(world, getOccupant(grid, cell));
  const columns = getViewportRange(center.x, grid.width);
  return getViewportRange(center.y, grid.height)
    .map((y) => columns.map((x) => getCellSymbol(getCellId(grid, x, y))).join(''))
    .join('\n');
}

export interface TickLogEntry {
  moveNumber: number;
  turn: Direction | null;
  events: readonly GameEvent[];
  appleCount: number;
  intervalMs: number;
  before: string;
  after: string;
}

export interface TickLog {
  readonly world: World;
  /** The last `MAX_LOG_ENTRIES` moves, newest first. */
  readonly entries: TickLogEntry[];
  latestSnapshot: { moveNumber: number; boardText: string };
}

const captureBoardSnapshot = (world: World): TickLog['latestSnapshot'] => ({
  moveNumber: getSimulationTime(world).moves,
  boardText: formatBoardText(world),
});

export const createTickLog = (world: World): TickLog => ({
  world,
  entries: [],
  latestSnapshot: captureBoardSnapshot(world),
});

export function logTick(log: TickLog): void {
  const { world, latestSnapshot: before } = log;
  const after = (log.latestSnapshot = captureBoardSnapshot(world));
  // After a seek or a batch of moves, `before` is not the preceding move, so nothing is logged.
  if (after.moveNumber !== before.moveNumber + 1) return;
  const heading = getComponent(world, getPlayerSnake(world), Heading);
  log.entries.unshift({
    moveNumber: after.moveNumber,
    turn: heading.current === heading.previous ? null : DIRECTIONS[heading.current],
    events: getEventNames(world),
    appleCount: getPlayerStats(world).apples,
    intervalMs: getSimulationTime(world).intervalUs / 1000,
    before: before.boardText,
    after: after.boardText,
  });
  log.entries.splice(MAX_LOG_ENTRIES);
}
