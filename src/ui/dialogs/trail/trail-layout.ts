// Serpentine layout of the Trail map: rows alternate in direction and are joined by Bézier curves.
// Lengths are in SVG view box units; the map is scaled to its container's width.

export interface TrailPoint {
  x: number;
  y: number;
}

export interface TrailLayout {
  width: number;
  height: number;
  /** Center of each garden's thumbnail. */
  nodePositions: TrailPoint[];
  /** SVG path commands. Entry `i` ends at node `i`, and starts at node `i - 1` or the left edge. */
  pathSegments: string[];
  /** Positions for decorations, in the gaps between rows. */
  decorationPositions: TrailPoint[];
}

const COLUMN_WIDTH = 140;
const ROW_HEIGHT = 184;
const MARGIN = { side: 24, top: 84, bottom: 144 };
/** Vertical node offset, subtracted in even columns and added in odd ones, so the path curves. */
const NODE_STAGGER_Y = 11;
/** Vertical offset from a row's nodes to its decorations, large enough to clear the node labels. */
const DECORATION_OFFSET_Y = 106;
/** Horizontal offset of the Bézier control points from their nodes, for segments between rows. */
const CURVE_CONTROL_OFFSET = 98;

export function computeTrailLayout(nodeCount: number, columnCount: number): TrailLayout {
  const getRowIndex = (index: number): number => Math.floor(index / columnCount);
  /** Returns 1 if node `index` is in a left-to-right row, otherwise -1. */
  const getRowDirectionSign = (index: number): number => (getRowIndex(index) % 2 === 0 ? 1 : -1);

  const nodePositions = Array.from({ length: nodeCount }, (_, index) => {
    const column =
      getRowDirectionSign(index) > 0
        ? index % columnCount
        : columnCount - 1 - (index % columnCount);
    return {
      x: MARGIN.side + (column + 0.5) * COLUMN_WIDTH,
      y:
        MARGIN.top +
        getRowIndex(index) * ROW_HEIGHT +
        (column % 2 === 0 ? -NODE_STAGGER_Y : NODE_STAGGER_Y),
    };
  });

  const pathSegments = nodePositions.map((to, index) => {
    if (index === 0) return `M-20 ${to.y - 40}Q${to.x / 3} ${to.y} ${to.x} ${to.y}`;
    const from = nodePositions[index - 1];
    const controlOffset = index % columnCount === 0 ? CURVE_CONTROL_OFFSET : COLUMN_WIDTH / 2;
    const [startControlX, endControlX] = [
      from.x + controlOffset * getRowDirectionSign(index - 1),
      to.x - controlOffset * getRowDirectionSign(index),
    ];
    return `C${startControlX} ${from.y} ${endControlX} ${to.y} ${to.x} ${to.y}`;
  });

  const rowCount = getRowIndex(nodeCount - 1) + 1;
  const decorationPositions = Array.from({ length: rowCount * columnCount }, (_, index) => ({
    x:
      MARGIN.side +
      ((index % columnCount) + (getRowDirectionSign(index) > 0 ? 0 : 1)) * COLUMN_WIDTH,
    y: MARGIN.top + getRowIndex(index) * ROW_HEIGHT + DECORATION_OFFSET_Y,
  }));

  return {
    width: 2 * MARGIN.side + columnCount * COLUMN_WIDTH,
    height: MARGIN.top + (rowCount - 1) * ROW_HEIGHT + MARGIN.bottom,
    nodePositions,
    pathSegments,
    decorationPositions,
  };
}
