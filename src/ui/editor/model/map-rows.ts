// Operations on a map as rows of symbols, which need not form a valid level.
import { DX, DY, type Cell, type DirectionId } from '../../../sim/directions.ts';
import { HEAD_SYMBOLS } from '../../../sim/level.ts';

export type MapRows = readonly string[];

export const FLOOR_SYMBOL = '.';
export const HEDGE_SYMBOL = '#';
export const APPLE_SYMBOL = '@';
export const PORTAL_SYMBOLS = '1234567890';

export const isHeadSymbol = (symbol: string): boolean => HEAD_SYMBOLS.includes(symbol);
export const isPortalSymbol = (symbol: string): boolean => PORTAL_SYMBOLS.includes(symbol);
export const isSameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export const getMapSize = (map: MapRows): { width: number; height: number } => ({
  width: map[0].length,
  height: map.length,
});

/** Returns the symbol at (`x`, `y`), or `HEDGE_SYMBOL` if it is out of bounds. */
export const getMapSymbol = (map: MapRows, { x, y }: Cell): string => map[y]?.[x] ?? HEDGE_SYMBOL;

export const replaceMapSymbol = (map: MapRows, { x, y }: Cell, symbol: string): MapRows =>
  map.with(y, map[y].slice(0, x) + symbol + map[y].slice(x + 1));

export const offsetCell = ({ x, y }: Cell, heading: DirectionId, distance = 1): Cell => ({
  x: x + distance * DX[heading],
  y: y + distance * DY[heading],
});

/**
 * Returns the 4-connected line from `from` (exclusive) to `to` (inclusive), which fills the gaps
 * between pointer events in a fast drag.
 */
export function rasterizeLine(from: Cell, to: Cell): Cell[] {
  const [distanceX, distanceY] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells: Cell[] = [];
  for (let [x, y] = [0, 0]; x < distanceX || y < distanceY;) {
    if ((x + 0.5) * distanceY < (y + 0.5) * distanceX) x++;
    else y++;
    cells.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return cells;
}
