// Sprites for snake body segments and their markings.
import type { Cell, DirectionId } from '../../sim/directions.ts';
import { SKINS, type Marking, type SkinName } from '../../theme/skins.ts';
import type { Theme } from '../../theme/themes.ts';
import { memoizeSprite, type SpriteDefinition } from './sprite-definition.ts';
import { interpolatePointInCell } from '../geometry/snake-polyline.ts';
import {
  createCirclePath,
  fillPath,
  drawWithTransform,
  strokePath,
  type CanvasContext,
} from './drawing-primitives.ts';
import { parseDotRows, parseSymmetricDotRows, rotateDotRows } from './dot-matrix.ts';
import { drawBodyStrip, MAX_SHADE_INDEX } from './body-strip.ts';

/** Returns the `dotOpacity` for `shadeIndex`, from 1 down to 0.68; always 0.25 for a ghost. */
export const getDotOpacity = (skin: SkinName, shadeIndex: number): number =>
  skin === 'ghost' ? 0.25 : 1 - (0.32 * shadeIndex) / MAX_SHADE_INDEX;

const MARKING_PATHS: Record<Marking, string> = {
  spots: 'M.24 0a.15 .125 0 0 1 -.3 0a.15 .125 0 0 1 .3 0Z',
  stripes: 'M.1 -.31Q-.2 0 .1 .31Q.2 .32 .2 .27Q.06 0 .2 -.27Q.2 -.32 .1 -.31Z',
  chevrons: 'M-.08 -.2H.07L.26 0L.07 .2H-.08L.09 0Z',
  diamonds: 'M-.13 0L.08 -.17L.29 0L.08 .17Z',
  rings: `${createCirclePath(0.155, 0.09)}M.17 0a.08 .08 0 0 0 -.16 0a.08 .08 0 0 0 .16 0Z`,
  none: '',
};

/** The central 5×5 dots of a segment for each `Marking`; the `.` dots form the marking. */
const MARKING_DOT_PATTERNS: Record<Marking, string> = {
  spots: '#####/#####/##.##/#####/#####',
  stripes: '#####/##.##/##.##/##.##/#####',
  chevrons: '#####/#..##/##..#/#..##/#####',
  diamonds: '#####/##.##/#.#.#/##.##/#####',
  rings: '#####/#...#/#...#/#...#/#####',
  none: '#####/#####/#####/#####/#####',
};

/** Draws the marking of `skin` and the line between segments; nothing if the marking is `none`. */
function drawMarking(context: CanvasContext, { skins }: Theme, skin: SkinName): void {
  const { pattern, outline } = skins[skin];
  const path = MARKING_PATHS[SKINS[skin].marking];
  if (!path) return;
  strokePath(context, `${outline}38`, 0.035, 'M-.13 -.31Q-.42 0 -.13 .31');
  strokePath(context, `${outline}59`, 0.075, path);
  fillPath(context, pattern, path);
}

export const getMarkingSprite = memoizeSprite((skin: SkinName) => ({
  width: 0.7,
  height: 0.74,
  draw: (context, theme) => drawMarking(context, theme, skin),
}));

/**
 * The curled body of a snake of length 1, with the origin at the head's center. `dotRows` includes
 * the head.
 */
export const getSingleCellBodySprite = memoizeSprite((skin: SkinName) => ({
  width: 3.2,
  height: 1.6,
  dotRows: parseDotRows('       /   ### /   #.##/#  ####/#  ##  /#####  / ###   '),
  dotOpacity: getDotOpacity(skin, 0),
  draw(context, theme) {
    // A spiral arc of 5.3 radians; `t` runs from 0 at the head to 1 at the tail tip.
    const sampleSpiral = (t: number): Cell => {
      const radius = 0.43 - 0.1 * t * t;
      return { x: -0.82 + radius * Math.cos(5.3 * t), y: -radius * Math.sin(5.3 * t) };
    };
    const crossSections = Array.from({ length: 41 }, (_, i) => {
      const [point, previousPoint] = [sampleSpiral(i / 40), sampleSpiral((i - 1) / 40)];
      const angle = Math.atan2(previousPoint.y - point.y, previousPoint.x - point.x);
      return { ...point, angle, widthScale: 0.68 * (1 - 0.82 * (i / 40) ** 2.6) };
    });
    drawBodyStrip(context, theme, skin, 0, crossSections.toReversed(), true);
    for (const { x, y, angle, widthScale } of [
      crossSections[11],
      crossSections[20],
      crossSections[29],
    ])
      drawWithTransform(
        context,
        x,
        y,
        () => (context.rotate(angle), drawMarking(context, theme, skin)),
        widthScale,
      );
  },
}));

/**
 * Returns 7×7 dot rows: the 5×5 marking pattern of `skin`, with a 3-dot connector on the entry and
 * exit sides, so that adjacent segments are distinguishable.
 */
function createSegmentDotRows(
  skin: SkinName,
  entryDirection: DirectionId,
  exitDirection: DirectionId,
): readonly string[] {
  // Build the rows with the exit on the right, then rotate them to `exitDirection`.
  const relativeEntry = (entryDirection - exitDirection + 1) & 3;
  const getConnectorDot = (isConnected: boolean, rowIndex: number): string =>
    isConnected && rowIndex > 0 && rowIndex < 4 ? '#' : ' ';
  const getConnectorRow = (isConnected: boolean): string => (isConnected ? '  ###  ' : '       ');
  const middleRows = parseDotRows(MARKING_DOT_PATTERNS[SKINS[skin].marking]).map(
    (row, y) => getConnectorDot(relativeEntry === 1, y) + row + getConnectorDot(true, y),
  );
  return rotateDotRows(
    [getConnectorRow(relativeEntry === 2), ...middleRows, getConnectorRow(relativeEntry === 0)],
    (exitDirection + 3) & 3,
  );
}

/**
 * Returns the sprite definition of one segment, covering `quarterCount` quarters (4 for the whole
 * cell) from the entry edge. `directionPair` is `4 * entryDirection + exitDirection`.
 */
export const getSegmentSprite = memoizeSprite(
  (
    skin: SkinName,
    hasMarking: boolean,
    directionPair: number,
    shadeIndex: number,
    quarterCount: number,
  ) => {
    const [entryDirection, exitDirection] = [directionPair >> 2, directionPair & 3];
    return {
      dotRows: createSegmentDotRows(skin, entryDirection, exitDirection),
      dotOpacity: getDotOpacity(skin, shadeIndex),
      draw(context, theme) {
        const crossSections = Array.from({ length: 4 * quarterCount + 1 }, (_, i) => ({
          ...interpolatePointInCell(entryDirection, exitDirection, i / 16),
          widthScale: 1,
        }));
        drawBodyStrip(context, theme, skin, shadeIndex, crossSections);
        if (!hasMarking) return;
        const { x, y, angle } = crossSections[8];
        context.translate(x, y);
        context.rotate(angle);
        drawMarking(context, theme, skin);
      },
    };
  },
);

/** Returns a memoized getter for a one-cell sprite that has only `dotRows`; `draw` is a no-op. */
const createDotMatrixSpriteGetter = (
  pattern: string,
): ((skin: SkinName, shadeIndex: number) => SpriteDefinition) =>
  memoizeSprite((skin: SkinName, shadeIndex: number) => ({
    dotRows: parseSymmetricDotRows(pattern),
    dotOpacity: getDotOpacity(skin, shadeIndex),
    draw: () => {},
  }));

export const getDotMatrixTailSprite = createDotMatrixSpriteGetter(
  '       /       /   ####/ ######',
);
export const getDotMatrixBulgeSprite = createDotMatrixSpriteGetter(
  '  ###  / ##### /###.###/##...##',
);
