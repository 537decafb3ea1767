// Adds a snake's body to the display list, cell by cell. Most cells are tiles, which change only on
// a move. Cells whose shape changes between moves are dynamic sprites, rasterized per frame.
import { SKINS } from '../../theme/skins.ts';
import {
  getDotMatrixBulgeSprite,
  getDotMatrixTailSprite,
  getMarkingSprite,
  getSegmentSprite,
} from '../sprites/snake-body-sprites.ts';
import { drawBodyStrip } from '../sprites/body-strip.ts';
import {
  concatWrappedCopies,
  addTileBatch,
  addSprite,
  type DisplayList,
  type LayerName,
  type TileInstance,
} from './display-list.ts';
import type { SpriteDefinition } from '../sprites/sprite-definition.ts';
import {
  getHeadPolylineDistance,
  getShadeIndex,
  computeCrossSection,
  TAIL_CELL_COUNT,
  getTailTipPolylineDistance,
  type SnakeGeometry,
} from '../geometry/snake-geometry.ts';
import {
  getHeadingAngle,
  getExitDirection,
  PORTAL_TRANSIT_FRACTION,
  type Polyline,
} from '../geometry/snake-polyline.ts';

/** Number of leading cells excluded from the tiles: the head cell and the one behind it. */
const NECK_CELL_COUNT = 2;
/**
 * Above this length, markings are baked into the tiles, so the middle of the body is not redrawn
 * between moves.
 */
const MAX_LENGTH_WITH_INTERPOLATED_MARKINGS = 100;
const CROSS_SECTION_COUNT = 9;

export const getSnakeLayer = ({ skin }: SnakeGeometry, layer: LayerName): LayerName =>
  skin === 'ghost' ? 'ghosts' : layer;

const encodeDirectionPair = (polyline: Polyline, i: number): number =>
  4 * polyline.vertices[i].entryDirection + getExitDirection(polyline, i);

const tileBatchCache = new WeakMap<Polyline, { key: string; tiles: TileInstance[] }>();

function createBodyTiles(
  { polyline, skin }: SnakeGeometry,
  dynamicIndices: readonly number[],
): TileInstance[] {
  const hasMarking = polyline.length > MAX_LENGTH_WITH_INTERPOLATED_MARKINGS;
  const definitions: SpriteDefinition[] = [];
  const tiles: TileInstance[] = [];
  for (let i = 0; i < polyline.length; i++) {
    if (dynamicIndices.includes(i)) continue;
    const { x, y } = polyline.vertices[i];
    const directionPair = encodeDirectionPair(polyline, i);
    const shadeIndex = getShadeIndex(polyline, i);
    tiles.push({
      definition: (definitions[16 * shadeIndex + directionPair] ??= getSegmentSprite(
        skin,
        hasMarking,
        directionPair,
        shadeIndex,
        4,
      )),
      x,
      y,
    });
  }
  return tiles;
}

/** Adds a tile for each body cell not in `dynamicIndices`. The batch is cached per `polyline`. */
function addBodyTiles(
  list: DisplayList,
  geometry: SnakeGeometry,
  dynamicIndices: readonly number[],
): void {
  const { polyline, skin } = geometry;
  const cacheKey = `${skin} ${dynamicIndices.join()}`;
  if (tileBatchCache.get(polyline)?.key !== cacheKey)
    tileBatchCache.set(polyline, {
      key: cacheKey,
      tiles: concatWrappedCopies(list, createBodyTiles(geometry, dynamicIndices)),
    });
  addTileBatch(list, getSnakeLayer(geometry, 'bodies'), tileBatchCache.get(polyline)!.tiles);
}

/**
 * Adds a dynamic sprite for the body between `startDistance` and `endDistance`, clipped to the head
 * and the tail tip. The range must be within one cell.
 */
function renderBodySection(
  list: DisplayList,
  geometry: SnakeGeometry,
  index: number,
  startDistance: number,
  endDistance: number,
): void {
  const tipDistance = getTailTipPolylineDistance(geometry);
  const [frontDistance, backDistance] = [
    Math.max(startDistance, getHeadPolylineDistance(geometry) + 0.2),
    Math.min(endDistance, tipDistance),
  ];
  if (frontDistance >= backDistance) return;
  const midpoint = computeCrossSection(geometry, (startDistance + endDistance) / 2, index);
  const [x, y] = [Math.round(midpoint.x), Math.round(midpoint.y)];
  const crossSections = Array.from({ length: CROSS_SECTION_COUNT }, (_, i) => {
    const crossSection = computeCrossSection(
      geometry,
      backDistance + ((frontDistance - backDistance) * i) / (CROSS_SECTION_COUNT - 1),
      index,
    );
    return { ...crossSection, x: crossSection.x - x, y: crossSection.y - y };
  });
  const shadeIndex = getShadeIndex(geometry.polyline, index);
  addSprite(
    list,
    getSnakeLayer(geometry, 'bodies'),
    {
      isDynamic: true,
      draw: (context, theme) =>
        drawBodyStrip(
          context,
          theme,
          geometry.skin,
          shadeIndex,
          crossSections,
          backDistance === tipDistance,
        ),
    },
    { x, y },
  );
}

/**
 * Adds a cached sprite for the constant-width neck cell at `index`. The head covers its front end,
 * so the length can be quantized to quarter cells.
 */
function renderNeck(list: DisplayList, geometry: SnakeGeometry, index: number): void {
  const { polyline, skin } = geometry;
  const quarterCount = Math.min(
    Math.floor(4 * (index + 0.42 - getHeadPolylineDistance(geometry))),
    4,
  );
  const definition = getSegmentSprite(
    skin,
    false,
    encodeDirectionPair(polyline, index),
    0,
    quarterCount,
  );
  if (quarterCount > 0)
    addSprite(list, getSnakeLayer(geometry, 'bodies'), definition, polyline.vertices[index]);
}

function renderMarking(list: DisplayList, geometry: SnakeGeometry, distance: number): void {
  // A new segment's marking scales in over the first 0.35 cells from the tail tip.
  const visibleFraction = Math.min((getTailTipPolylineDistance(geometry) - distance) / 0.35, 1);
  if (visibleFraction <= 0 || distance < getHeadPolylineDistance(geometry) + 0.4) return;
  const { x, y, angle, widthScale } = computeCrossSection(geometry, distance);
  addSprite(list, 'bodies', getMarkingSprite(geometry.skin), {
    x,
    y,
    angle,
    scale: visibleFraction * widthScale,
  });
}

const createIndexRange = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, i) => start + i);

/** Renders the body for the dot-matrix style: whole cells only, with no interpolation. */
function renderDotMatrixBody(list: DisplayList, geometry: SnakeGeometry): void {
  const { polyline, skin, bulgeIndices = [] } = geometry;
  const lastIndex = polyline.length - 1;
  addBodyTiles(list, geometry, [0, lastIndex, ...bulgeIndices]);
  for (const i of new Set([lastIndex, ...bulgeIndices])) {
    const definition = (i === lastIndex ? getDotMatrixTailSprite : getDotMatrixBulgeSprite)(
      skin,
      getShadeIndex(polyline, i),
    );
    const transform = {
      ...polyline.vertices[i],
      angle: getHeadingAngle(getExitDirection(polyline, i)),
    };
    if (i > 0) addSprite(list, getSnakeLayer(geometry, 'bodies'), definition, transform);
  }
}

export function renderSnakeBody(list: DisplayList, geometry: SnakeGeometry): void {
  const { polyline, skin, bulgeIndices = [], scale = 1 } = geometry;
  const { length, portalIndices } = polyline;
  if (list.theme.style === 'dots')
    return scale > 0.5 ? renderDotMatrixBody(list, geometry) : undefined;
  // `renderSnakeHead` draws the body of a snake of length 1.
  if (length === 1) return;
  // If `length <= 4` or `scale < 1`, every cell is dynamic, because the width of the whole body can
  // change between moves.
  const tailIndices = createIndexRange(
    length <= 4 || scale < 1 ? 0 : length - TAIL_CELL_COUNT,
    length + 1,
  );
  const dynamicIndices = [
    ...new Set([...createIndexRange(0, NECK_CELL_COUNT), ...bulgeIndices, ...tailIndices]),
  ].sort((a, b) => b - a);
  addBodyTiles(list, geometry, dynamicIndices);
  for (const i of portalIndices) {
    renderBodySection(list, geometry, i + 1, i + 0.5, i + 0.5 + PORTAL_TRANSIT_FRACTION);
    renderBodySection(list, geometry, i, i + 0.5 - PORTAL_TRANSIT_FRACTION, i + 0.5);
  }
  const getCenterToEdgeDistance = (edgeIndex: number): number =>
    0.5 - (portalIndices.includes(edgeIndex) ? PORTAL_TRANSIT_FRACTION : 0);
  for (const i of dynamicIndices) {
    const [startDistance, endDistance] = [
      i - getCenterToEdgeDistance(i - 1),
      i + getCenterToEdgeDistance(i),
    ];
    if (i < tailIndices[0] && endDistance - startDistance === 1 && !bulgeIndices.includes(i))
      renderNeck(list, geometry, i);
    else renderBodySection(list, geometry, i, startDistance, endDistance);
  }

  if (SKINS[skin].marking === 'none') return;
  if (length > MAX_LENGTH_WITH_INTERPOLATED_MARKINGS)
    for (const i of dynamicIndices) renderMarking(list, geometry, i);
  else
    for (let i = 1; i < length; i++)
      renderMarking(list, geometry, i + getHeadPolylineDistance(geometry));
}
