// Map resizing. Cells are added or removed at the right and bottom edges, or at the center of an
// axis that the symmetry flips, so that the map stays symmetric.
import { HEDGE_SYMBOL, FLOOR_SYMBOL, type MapRows } from './map-rows.ts';
import { isAxisFlipped, type Symmetry } from './symmetry.ts';

const transposeMap = (map: MapRows): MapRows =>
  map[0].split('').map((_, x) => map.map((row) => row[x]).join(''));

function resizeRow(row: string, length: number, isCentered: boolean): string {
  if (!isCentered) return row.padEnd(length, FLOOR_SYMBOL).slice(0, length);
  const halfLength = Math.floor(Math.min(row.length, length) / 2);
  const [left, right] = [row.slice(0, halfLength), row.slice(row.length - halfLength)];
  // `center` is the middle one or two cells of `row`. If they are all hedge, pad the gap with hedge
  // so that it stays connected. `preservedSymbols` are truncated to `gapLength`.
  const center = row.slice(Math.floor((row.length - 1) / 2), Math.floor(row.length / 2) + 1);
  const fillSymbol = /^#+$/.test(center) ? HEDGE_SYMBOL : FLOOR_SYMBOL;
  const preservedSymbols = row.slice(halfLength, row.length - halfLength).replaceAll(/[.#]/g, '');
  const gapLength = length - 2 * halfLength;
  return left + preservedSymbols.padEnd(gapLength, fillSymbol).slice(0, gapLength) + right;
}

export function resizeMap(
  map: MapRows,
  width: number,
  height: number,
  symmetry: Symmetry,
): MapRows {
  const resizeRows = (rows: MapRows, length: number, axis: 'x' | 'y'): MapRows =>
    rows.map((row) =>
      row.length === length ? row : resizeRow(row, length, isAxisFlipped(symmetry, axis)),
    );
  return transposeMap(resizeRows(transposeMap(resizeRows(map, width, 'x')), height, 'y'));
}
