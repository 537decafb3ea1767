// Populates an empty world with the initial state of a run.
import {
  placeAppleRandomly,
  placeApple,
  advanceAppleStream,
  createAppleEntity,
} from '../apple-spawning.ts';
import { InputError } from '../validation.ts';
import { APPLE_QUERY, Score } from '../components.ts';
import { convertDirectionToHeading } from '../directions.ts';
import { queryEntities, getComponent } from '../ecs.ts';
import { isCellOnBoard, getCellCoordinates, getNeighborhoodCells } from '../grid.ts';
import { hasSpawnableCell, markSpawnBlockedCells } from '../placement.ts';
import {
  validateInitialApples,
  spawnTerrain,
  createLevelStartPoses,
  findSymbolCellIds,
} from './level-loader.ts';
import { LevelError } from '../level.ts';
import { generateRockCells } from './rock-generation.ts';
import {
  requireFreeCell,
  createPoseFromCells,
  throwOptionsError,
  type StartPosition,
} from './start-position.ts';
import {
  getPortals,
  getEntityCell,
  getSnakeCells,
  getItems,
  getObstacles,
  getPlayerSnake,
  getSnakes,
} from '../world-accessors.ts';
import { spawnObstacle, spawnPlayer, spawnWalls, type Pose } from '../entity-factories.ts';
import {
  getAllReservedCellsAhead,
  createSinglePlayerPose,
  findCornerPoses,
} from './snake-poses.ts';
import { recomputeSpeeds } from '../systems/speed.ts';
import { TWISTS } from '../twists/index.ts';
import type { World } from '../world.ts';

function createDefaultStartPoses(world: World, { direction, snake }: StartPosition): Pose[] {
  const { level, players, twists, width, height } = world.rules;
  if (level) return createLevelStartPoses(world, level);
  const twistsWithExtraSnakes = twists.filter((name) => TWISTS[name].extraSnakeCount);
  const snakeCount = twistsWithExtraSnakes.reduce(
    (sum, name) => sum + TWISTS[name].extraSnakeCount!,
    players,
  );
  if (snakeCount === 1) {
    const startDirection = (snake ? undefined : direction) ?? world.rules['snake.start_direction'];
    return [createSinglePlayerPose(world, convertDirectionToHeading(startDirection))];
  }
  const startPoses = findCornerPoses(world, snakeCount);
  if (startPoses) return startPoses;
  const boardSize = `${width}×${height}`;
  const reason = `requires ${snakeCount} unobstructed start positions, which do not fit a ${boardSize} board`;
  const details = { subject: 'rules', boardSize };
  throw players > 1
    ? new InputError('players-do-not-fit', 'players', players, `(${players}) ${reason}`, details)
    : new InputError(
        'twists-do-not-fit',
        'twists',
        twists,
        `(${twistsWithExtraSnakes.join(', ')}) ${reason}`,
        {
          ...details,
          twists: twistsWithExtraSnakes,
        },
      );
}

function spawnPlayers(world: World, position: StartPosition): void {
  const { grid, rules } = world;
  const startPoses = createDefaultStartPoses(world, position);
  const getStartPose = (player: number): Pose =>
    startPoses[(player + rules.startShift) % rules.players];
  const { segments, heading } = getStartPose(0);
  const body = position.snake ?? segments.map(({ cell }) => getCellCoordinates(grid, cell));
  spawnPlayer(world, 0, createPoseFromCells(world, body, heading, position.direction));
  for (let player = 1; player < rules.players; player++) {
    // `position.snake` can overlap this player's start pose.
    for (const { cell } of getStartPose(player).segments)
      requireFreeCell(world, 'snake', getCellCoordinates(grid, cell));
    spawnPlayer(world, player, getStartPose(player));
  }
}

/**
 * Spawns the `obstacles` of the start position, and its `apple` or else the `@` apples of
 * `rules.level`.
 */
function spawnPredefinedEntities(world: World, { apple, obstacles = [] }: StartPosition): void {
  const { level } = world.rules;
  for (const cell of obstacles)
    spawnObstacle(world, requireFreeCell(world, 'obstacles', cell), 'rock');
  if (!hasSpawnableCell(world) && !level) {
    const reason = `leaves no free cell for an apple on the ${world.grid.width}×${world.grid.height} board`;
    throwOptionsError(
      'snake-fills-board',
      'snake',
      getSnakeCells(world, getPlayerSnake(world)).length,
      reason,
    );
  }
  const levelAppleCells = level
    ? findSymbolCellIds(world, level, '@').map((appleCell) =>
        getCellCoordinates(world.grid, appleCell),
      )
    : [];
  for (const cell of apple ? [apple] : levelAppleCells) {
    placeApple(
      world,
      createAppleEntity(world),
      requireFreeCell(world, 'apple', cell),
      apple?.kind ?? 'plain',
    );
  }
}

function spawnRocks(world: World): void {
  const { grid, rules } = world;
  const staticEntities = [...getObstacles(world), ...getPortals(world)];
  const reservedCellIds = [
    ...getSnakes(world).flatMap((snake) => getSnakeCells(world, snake)),
    ...getAllReservedCellsAhead(world),
    ...getItems(world).map((item) => getEntityCell(world, item)),
    // Reserving the neighborhood of each obstacle and portal keeps rocks from disconnecting cells.
    ...staticEntities.flatMap((id) => getNeighborhoodCells(grid, getEntityCell(world, id))),
  ];
  const reservedCells = reservedCellIds
    .filter((cell) => isCellOnBoard(grid, cell))
    .map((id) => getCellCoordinates(grid, id));
  for (const cell of generateRockCells(rules, reservedCells, world.getRandomStream('rocks'))) {
    spawnObstacle(world, requireFreeCell(world, 'obstacles', cell), 'rock');
  }
}

function spawnInitialApples(world: World, eatenCount: number): void {
  const { rules } = world;
  const apples = queryEntities(world, APPLE_QUERY);
  if (apples.length === 0 && !hasSpawnableCell(world)) {
    const { level, twists } = rules;
    const reason = 'leaves no apple spawn cell that is reachable and not a dead end';
    if (level) throw new LevelError('no-level-apple-cell', null, level.map, reason);
    throw new InputError('no-apple-cell', 'twists', twists, `(${twists.join(', ')}) ${reason}`, {
      subject: 'rules',
      twists,
    });
  }
  Object.assign(getComponent(world, getPlayerSnake(world), Score), {
    apples: eatenCount,
    points: eatenCount * rules['apple.points'],
  });
  advanceAppleStream(world, eatenCount + apples.length);
  while (apples.length < rules.appleCount) placeAppleRandomly(world, createAppleEntity(world));
}

export function initializeWorld(world: World, position: StartPosition): void {
  const { rules, grid } = world;
  const twists = rules.twists.map((name) => TWISTS[name]);
  if (!rules.wrap) spawnWalls(world);
  if (rules.level) spawnTerrain(world, rules.level);
  spawnPlayers(world, position);
  spawnPredefinedEntities(world, position);
  // Twists that add snakes run first, because the other twists must avoid the snakes' cells.
  for (const twist of twists) if (twist.extraSnakeCount) twist.initializeBoard?.(world);
  for (const twist of twists) if (!twist.extraSnakeCount) twist.initializeBoard?.(world);
  if (rules.obstacles && !position.obstacles) spawnRocks(world);
  if (rules.level || grid.isMirrored) markSpawnBlockedCells(world);
  if (rules.level && !position.apple) validateInitialApples(world, rules.level);
  spawnInitialApples(world, position.apples ?? 0);
  for (const twist of twists) twist.initializeComponents?.(world);
  recomputeSpeeds(world);
}
