// Derives a snake's geometry, face state and head transform from its components, with caching.
import {
  Body,
  Crashed,
  Edible,
  Heading,
  LastMove,
  Position,
  Segment,
  TurnQueue,
  Twin,
} from '../../sim/components.ts';
import type { Cell } from '../../sim/directions.ts';
import {
  queryEntities,
  getComponent,
  hasComponent,
  type Entity,
  type Query,
} from '../../sim/ecs.ts';
import type { GameEvent } from '../../sim/events.ts';
import { getCellCoordinates, getCellX, getCellY, type CellId } from '../../sim/grid.ts';
import {
  getEntityCell,
  getHeadCell,
  getNextHeading,
  getOutcome,
  getPlayerIndex,
  getSimulationTime,
  getSegments,
} from '../../sim/world-accessors.ts';
import type { World } from '../../sim/world.ts';
import { PLAYER_SKINS, type SkinName } from '../../theme/skins.ts';
import { createEntityStore, getEntityEffectProgress } from '../effects/animation-state.ts';
import type { RenderContext } from '../scene.ts';
import {
  computeHeadTransform,
  type FaceState,
  type HeadTransform,
} from '../display-list/snake-head.ts';
import { BULGE_CELL_COUNT, type SnakeGeometry } from '../geometry/snake-geometry.ts';
import { createPolyline, type Polyline, type PolylineVertex } from '../geometry/snake-polyline.ts';

export interface SnakeRenderData {
  readonly geometry: SnakeGeometry;
  readonly face: FaceState;
  readonly headTransform: HeadTransform;
}

interface SnakeRenderCache {
  /** Move count for which `polyline` was built; -1 before the first build. */
  moveIndex: number;
  polyline?: Polyline;
  /** Cells where the snake ate, kept while within its first `BULGE_CELL_COUNT` vertices. */
  bulgeCells: Cell[];
  /** The context for which `renderData` was computed. Each frame creates a new context. */
  context?: RenderContext;
  renderData?: SnakeRenderData;
}

const FOOD_QUERY: Query = [Edible, Position];
const getSnakeCache = createEntityStore((): SnakeRenderCache => ({
  moveIndex: -1,
  bulgeCells: [],
}));

export const getSnakeSkin = ({ world, skin }: RenderContext, snake: Entity): SkinName =>
  skin ??
  (hasComponent(world, snake, Twin) ? 'mirror' : PLAYER_SKINS[getPlayerIndex(world, snake)]);

const hasSnakeEvent = (world: World, snake: Entity, eventName: GameEvent): boolean =>
  world.events.some((event) => event.entity === snake && event.name === eventName);

function buildSnakePolyline(world: World, snake: Entity): Polyline {
  const { grid } = world;
  const { hasMoved, hasGrown, vacatedCell, vacatedHeading } = getComponent(world, snake, LastMove);
  const createVertex = (cell: CellId, entryDirection: number): PolylineVertex => ({
    x: getCellX(grid, cell),
    y: getCellY(grid, cell),
    entryDirection,
  });
  const bodyVertices = getSegments(world, snake).map((segment) =>
    createVertex(getEntityCell(world, segment), getComponent(world, segment, Segment).heading),
  );
  const hasVacatedCell = hasMoved && !hasGrown;
  return createPolyline(
    grid,
    bodyVertices,
    hasVacatedCell ? createVertex(vacatedCell, vacatedHeading) : undefined,
  );
}

/** Updates `cache` to the latest move and returns the vertex indices of `cache.bulgeCells`. */
function updateCacheAndGetBulgeIndices(
  world: World,
  snake: Entity,
  cache: SnakeRenderCache,
): number[] {
  const { moves } = getSimulationTime(world);
  if (cache.moveIndex !== moves) {
    cache.moveIndex = moves;
    cache.polyline = buildSnakePolyline(world, snake);
    if (hasSnakeEvent(world, snake, 'ate')) cache.bulgeCells.push(cache.polyline.vertices[0]);
  }
  const frontVertices = cache.polyline!.vertices.slice(
    0,
    Math.min(BULGE_CELL_COUNT, cache.polyline!.length),
  );
  const findVertexIndex = ({ x, y }: Cell): number =>
    frontVertices.findIndex((vertex) => vertex.x === x && vertex.y === y);
  cache.bulgeCells = cache.bulgeCells.filter((bulgeCell) => findVertexIndex(bulgeCell) >= 0);
  return cache.bulgeCells.map(findVertexIndex);
}

function findNearestFoodCell(world: World, snake: Entity): Cell | undefined {
  const head = getCellCoordinates(world.grid, getHeadCell(world, snake));
  const getEuclideanDistanceToHead = ({ x, y }: Cell): number => Math.hypot(x - head.x, y - head.y);
  const foodCells = queryEntities(world, FOOD_QUERY).map((entity) =>
    getCellCoordinates(world.grid, getEntityCell(world, entity)),
  );
  return foodCells.sort((a, b) => getEuclideanDistanceToHead(a) - getEuclideanDistanceToHead(b))[0];
}

function readFaceState(context: RenderContext, snake: Entity, recoilProgress: number): FaceState {
  const { world, animationTimeSeconds } = context;
  const { status, winner } = getOutcome(world);
  const hasCrashed = hasComponent(world, snake, Crashed);
  const isSteerable = status === 'playing' && !hasCrashed && hasComponent(world, snake, TurnQueue);
  const hasWon = status === 'won' && winner === getPlayerIndex(world, snake);
  return {
    heading: getComponent(world, snake, Heading).current,
    nextHeading: isSteerable ? getNextHeading(world, snake) : undefined,
    expression: hasCrashed ? 'hurt' : hasWon ? 'happy' : 'awake',
    nearestFood: findNearestFoodCell(world, snake),
    isBiting: hasSnakeEvent(world, snake, 'ate') && getComponent(world, snake, LastMove).hasMoved,
    recoilDistance: 0.2 * Math.sin(Math.PI * Math.sqrt(recoilProgress)),
    tongueExtension:
      getSimulationTime(world).moves === 0
        ? 1
        : 4 * Math.sin((2.2 + 0.3 * getPlayerIndex(world, snake)) * animationTimeSeconds) - 3,
  };
}

/**
 * Whether `snake` crashed in a multiplayer game and is being removed from the board. False if its
 * crash ended the round.
 */
export const isSnakeDespawning = (world: World, snake: Entity): boolean =>
  world.rules.players > 1 &&
  hasComponent(world, snake, Crashed) &&
  (getOutcome(world).status === 'playing' || !hasSnakeEvent(world, snake, 'crashed'));

function computeSnakeRenderData(
  context: RenderContext,
  snake: Entity,
  cache: SnakeRenderCache,
): SnakeRenderData | undefined {
  const { world, animationTimeSeconds } = context;
  const recoilProgress = getEntityEffectProgress(context, snake, ({ hasRecoil }) => hasRecoil);
  const scale = isSnakeDespawning(world, snake) ? 0.99 * (1 - recoilProgress ** 2) : 1;
  if (scale === 0) return undefined;
  const bulgeIndices = updateCacheAndGetBulgeIndices(world, snake, cache);
  const { hasMoved, hasGrown } = getComponent(world, snake, LastMove);
  const alpha = hasMoved && !hasComponent(world, snake, Crashed) ? context.alpha : 1;
  const skin = getSnakeSkin(context, snake);
  const geometry = {
    polyline: cache.polyline!,
    skin,
    alpha,
    hasGrown,
    bulgeIndices,
    scale,
    swayPhase: 1.3 * animationTimeSeconds,
  };
  const face = readFaceState(context, snake, recoilProgress);
  return { geometry, face, headTransform: computeHeadTransform(geometry, face) };
}

export const SNAKE_RENDER_QUERY: Query = [Body, Heading];

/** Returns render data for `snakes`, omitting fully despawned ones. Cached per `context`. */
export function getVisibleSnakeRenderData(
  context: RenderContext,
  snakes: readonly Entity[],
): (SnakeRenderData & { snake: Entity })[] {
  return snakes.flatMap((snake) => {
    const cache = getSnakeCache(context.world, snake);
    if (cache.context !== context)
      Object.assign(cache, { context, renderData: computeSnakeRenderData(context, snake, cache) });
    return cache.renderData ? { ...cache.renderData, snake } : [];
  });
}
