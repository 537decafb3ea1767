// Selects the cell that a card overlaying the board must leave visible.
import type { Cell } from '../../sim/directions.ts';
import { getCellCoordinates } from '../../sim/grid.ts';
import { getEntityCell, getHeadCell, getItems, getPlayerSnake } from '../../sim/world-accessors.ts';
import type { World } from '../../sim/world.ts';

export const getHeadCoordinates = (world: World): Cell =>
  getCellCoordinates(world.grid, getHeadCell(world, getPlayerSnake(world, 0)));

/** Returns the cell of the first 'crashed' event in the latest move, or else player 0's head. */
export function getCrashOrHeadCoordinates(world: World): Cell {
  const crashEvent = world.events.find(({ name }) => name === 'crashed');
  return crashEvent ? getCellCoordinates(world.grid, crashEvent.cell) : getHeadCoordinates(world);
}

/**
 * Returns the cell to keep visible on the ready screen: player 0's head, or the first item if the
 * head is vertically centered, where neither a top nor a bottom card covers the head.
 */
export function getReadyScreenVisibleCell(world: World): Cell {
  const head = getHeadCoordinates(world);
  const firstItem = getItems(world).at(0);
  const isVerticallyCentered = Math.abs(head.y + 0.5 - world.rules.height / 2) < 1;
  return isVerticallyCentered && firstItem
    ? getCellCoordinates(world.grid, getEntityCell(world, firstItem))
    : head;
}

/**
 * Returns the cell of the first 'crashed' event, or else of the 'won' event. Returns null if there
 * is neither, or if crashes occurred in both the top and bottom halves of the board.
 */
export function findRoundEndCoordinates({ events, grid }: World): Cell | null {
  const getEventCells = (eventName: string): Cell[] =>
    events
      .filter(({ name }) => name === eventName)
      .map(({ cell }) => getCellCoordinates(grid, cell));
  const crashCells = getEventCells('crashed');
  const boardHalves = new Set(crashCells.map(({ y }) => y < grid.height / 2));
  return boardHalves.size > 1 ? null : (crashCells.at(0) ?? getEventCells('won').at(0) ?? null);
}
