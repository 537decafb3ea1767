// Test oracle for level files and links. Reimplements the format's validation without calling src,
// except the map size limits, which the generated inputs never reach.
import { inflateSync } from 'node:zlib';
import {
  areCellsEqual,
  DIRECTIONS,
  getCellKey,
  getNeighborThroughPortals,
  includesCell,
  isCellWithinBoard,
  listAllCells,
} from '../support/text-board.ts';

const LINK_FIELDS = ['name', 'goal', 'twists', 'wrap', 'appleCount', 'win'];
const TWIST_NAMES = ['peaceful', 'shrubs', 'portals', 'key', 'winged', 'swap', 'mirror', 'beetle'];
const TAIL_DIRECTIONS = { '^': 'down', '>': 'left', v: 'up', '<': 'right' };

const isPositiveIntegerAtMost = (value, max) =>
  Number.isInteger(value) && value >= 1 && value <= max;

const FIELD_PREDICATES = new Map([
  ['name', (value) => typeof value === 'string' && value.length <= 60],
  ['goal', (value) => value === null || isPositiveIntegerAtMost(value, 16_384)],
  ['twists', (value) => Array.isArray(value) && value.every((name) => TWIST_NAMES.includes(name))],
  ['wrap', (value) => typeof value === 'boolean'],
  ['appleCount', (value) => isPositiveIntegerAtMost(value, 10)],
  ['win', (value) => typeof value === 'string'],
  ['map', (value) => Array.isArray(value) && value.every((row) => typeof row === 'string')],
]);

/** Returns `text` parsed as JSON, or null on a syntax error. */
export function tryParseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Returns the level fields in `link`, or null if it has no intact version 1 payload. */
export function tryDecodeLevelLink(link) {
  const fragment = link.includes('#') ? link.slice(link.indexOf('#')) : link;
  const base64 = fragment.match(/[#&]garden=([\w-]+)/i)?.[1];
  if (!base64 || base64.length % 4 === 1) return null;
  const bytes = Buffer.from(base64, 'base64url');
  try {
    const { buffer, engine }: any = inflateSync(bytes, { info: true });
    const [version, rows, ...values] = JSON.parse(buffer.toString().trim());
    // `inflateSync` ignores bytes after the end of the stream; a link must not have any.
    if (engine.bytesWritten < bytes.length || version !== 1) return null;
    const entries = LINK_FIELDS.map((key, i) => [key, values[i] ?? null]);
    return {
      ...Object.fromEntries(entries.filter(([, value]) => value !== null)),
      map: rows.split(' '),
    };
  } catch {
    return null;
  }
}

/**
 * Returns the cells reachable from `heads`, after iteratively removing those with under 2 exits.
 */
function findSpawnableCells(heads, getNeighbors) {
  const reachableCells = [...heads];
  for (const cell of reachableCells) {
    for (const neighbor of getNeighbors(cell))
      if (!includesCell(reachableCells, neighbor)) reachableCells.push(neighbor);
  }
  const getCellsWithoutDeadEnds = (cells) => {
    const remainingCells = cells.filter((cell) => {
      const exits = getNeighbors(cell).filter((neighbor) => includesCell(cells, neighbor));
      return new Set(exits.map(getCellKey)).size >= 2;
    });
    return remainingCells.length < cells.length ? getCellsWithoutDeadEnds(remainingCells) : cells;
  };
  return getCellsWithoutDeadEnds(reachableCells);
}

function isMapPlayable(map, twists, wrap) {
  const size = { width: map[0].length, height: map.length };
  const getCellSymbol = ({ x, y }) => map[y][x];
  const findCellsWithSymbols = (symbols) =>
    listAllCells(size).filter((cell) => symbols.includes(getCellSymbol(cell)));
  const portals = '0123456789'
    .split('')
    .map(findCellsWithSymbols)
    .filter((ends) => ends.length > 0);
  const starts = findCellsWithSymbols('^>v<');
  if (portals.some((ends) => ends.length !== 2) || !isPositiveIntegerAtMost(starts.length, 4))
    return false;

  const getNeighbor = (cell, direction) =>
    getNeighborThroughPortals({ wrap }, { ...size, portals }, cell, direction);
  const body = [starts[0]];
  while (body.length < 3) {
    const cell = getNeighbor(body.at(-1), TAIL_DIRECTIONS[getCellSymbol(starts[0])]);
    if (!isCellWithinBoard(size, cell)) return false;
    body.push(cell);
  }
  const isMirrored = twists.includes('mirror');
  const getCellWithReflection = (cell) =>
    isMirrored ? [cell, { x: size.width - 1 - cell.x, y: size.height - 1 - cell.y }] : [cell];
  const snakeCells = body.flatMap(getCellWithReflection);
  if (new Set(snakeCells.map(getCellKey)).size < snakeCells.length) return false;
  if (snakeCells.some((cell) => /[#@\d]/.test(getCellSymbol(cell)))) return false;
  if (isMirrored) {
    const isPortalPairSymmetric = (ends) => {
      const [a, b] = ends.map((end) => getCellWithReflection(end)[1]);
      return /\d/.test(getCellSymbol(a)) && getCellSymbol(a) === getCellSymbol(b);
    };
    if (twists.includes('swap') || !portals.every(isPortalPairSymmetric)) return false;
  }

  const isMapCellTraversable = (cell) =>
    isCellWithinBoard(size, cell) &&
    getCellWithReflection(cell).every((otherCell) => getCellSymbol(otherCell) !== '#') &&
    !(isMirrored && areCellsEqual(cell, getCellWithReflection(cell)[1]));
  const spawnableCells = findSpawnableCells(getCellWithReflection(body[0]), (cell) =>
    DIRECTIONS.map((direction) => getNeighbor(cell, direction)).filter(
      (neighbor) => !areCellsEqual(neighbor, cell) && isMapCellTraversable(neighbor),
    ),
  );
  return (
    findCellsWithSymbols('@').every((apple) => includesCell(spawnableCells, apple)) &&
    spawnableCells.some((cell) => !includesCell(snakeCells, cell))
  );
}

/**
 * Returns 'accepted' or 'rejected' for the parsed level `data`. Returns 'unspecified' if the result
 * depends on whether generated portals fit the map, which this oracle does not model.
 */
export function getExpectedValidationResult(data) {
  const isWellFormed =
    data?.map?.length > 0 &&
    Object.entries(data).every(([key, value]) => FIELD_PREDICATES.get(key)?.(value));
  if (!isWellFormed) return 'rejected';
  const { twists = [], wrap = false } = data;
  const map = data.map.map((row) => row.trim());
  const isRectangular = map.every(
    (row) => /^[.#@\d^>v<]+$/.test(row) && row.length === map[0].length,
  );
  if (!isRectangular || !isMapPlayable(map, twists, wrap)) return 'rejected';
  return twists.includes('portals') && !/\d/.test(map.join('')) ? 'unspecified' : 'accepted';
}
