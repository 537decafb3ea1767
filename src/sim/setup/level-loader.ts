// Loads `level.map` into a world, with the validation that requires an initialized world.
import { NULL_ENTITY } from '../ecs.ts';
import { getCellId, getOccupant, getCellCoordinates, type CellId } from '../grid.ts';
import { findPortalEnds, findSymbolCells, HEAD_SYMBOLS, LevelError, type Level } from '../level.ts';
import { spawnPortals, spawnObstacle, type Pose } from '../entity-factories.ts';
import { createStraightPose } from './snake-poses.ts';
import type { World } from '../world.ts';

export const findSymbolCellIds = ({ grid }: World, { map }: Level, symbols: string): CellId[] =>
  findSymbolCells(map, symbols).map(({ x, y }) => getCellId(grid, x, y));

export function spawnTerrain(world: World, level: Level): void {
  for (const cell of findSymbolCellIds(world, level, '#')) spawnObstacle(world, cell, 'hedge');
  for (const [pairIndex, ends] of findPortalEnds(level.map).entries()) {
    const [a, b] = ends.map(({ x, y }) => getCellId(world.grid, x, y));
    spawnPortals(world, pairIndex, a, b);
  }
}

/**
 * Returns one pose per player, in row-major order of the start markers in `level.map`. Throws a
 * `LevelError` if there are fewer markers than `rules.players`, or if a body overlaps a wall,
 * terrain, an apple or another body.
 */
export function createLevelStartPoses(world: World, level: Level): Pose[] {
  const { grid, rules } = world;
  const heads = findSymbolCells(level.map, HEAD_SYMBOLS);
  if (heads.length < rules.players) {
    const reason = `has ${heads.length} start markers; expected at least rules.players (${rules.players})`;
    throw new LevelError('too-few-starts', null, heads.length, reason, rules.players);
  }
  const startLength = rules['snake.start_length'];
  const reservedCells = new Set(findSymbolCellIds(world, level, '@'));
  const tryReserveCell = ({ cell }: { cell: CellId }): boolean =>
    getOccupant(grid, cell) === NULL_ENTITY &&
    !reservedCells.has(cell) &&
    Boolean(reservedCells.add(cell));
  return heads.slice(0, rules.players).map((head) => {
    const heading = HEAD_SYMBOLS.indexOf(level.map[head.y][head.x]);
    const pose = createStraightPose(world, getCellId(grid, head.x, head.y), heading);
    if (pose.segments.length === startLength && pose.segments.every(tryReserveCell)) return pose;
    const reason = `snake.start_length (${startLength}) requires ${startLength - 1} free cells behind the head`;
    throw new LevelError('start-blocked', head, level.map[head.y][head.x], reason, startLength - 1);
  });
}

export function validateInitialApples(world: World, level: Level): void {
  const unreachableCell = findSymbolCellIds(world, level, '@').find(
    (cell) => world.grid.spawnBlocked[cell],
  );
  if (unreachableCell === undefined) return;
  const reason = 'apple cell is unreachable or a dead end';
  throw new LevelError(
    'unreachable-apple',
    getCellCoordinates(world.grid, unreachableCell),
    '@',
    reason,
  );
}
