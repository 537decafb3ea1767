import type { JSX } from 'preact';
import type { TrailLayout } from './trail-layout.ts';

const renderFlower = (x: number, y: number): JSX.Element => (
  <g transform={`translate(${x} ${y})`}>
    <path class="stem" d="M0 0v11" />
    <path class="petals" d="M0-4v.1M4-1.2v.1M2.4 3.3v.1M-2.4 3.3v.1M-4-1.2v.1" />
    <circle class="pollen" r="2.4" />
  </g>
);

const TREE = (
  <>
    <path class="trunk" d="M0 4v18" />
    <path class="leaves" d="M-12 10a11 11 0 0 1-4-20 16.5 16.5 0 0 1 32 0 11 11 0 0 1-4 20z" />
    <path class="fruit" d="M-10-1v.1M2-13v.1M10 1v.1" />
  </>
);

const POND = (
  <>
    <path class="water" d="M-19 2c-2-12 12-14 20-10s19 1 18 11-12 11-21 10-16-3-17-11z" />
    <path class="leaves" d="M5 3l6-2a6 4 0 1 0 0 4z" />
    <path class="stem" d="M-14-4l-2-13M-10-5v-15" />
  </>
);

const BUSH = (
  <>
    <path class="leaves" d="M-13 12a8 8 0 0 1 0-16 13 13 0 0 1 25 0 8 8 0 0 1 1 16z" />
    <path class="petals" d="M-8 4v.1M0-5v.1M9 4v.1" />
  </>
);

const FLOWERS = (
  <>
    {renderFlower(-10, 2)}
    {renderFlower(1, -9)}
    {renderFlower(10, 5)}
  </>
);

const DECORATIONS = [FLOWERS, TREE, POND, FLOWERS, BUSH, TREE, BUSH];

/** SVG background of the Trail map: decorations and the path, dotted up to node `reachedIndex`. */
export function TrailBackground({
  layout,
  reachedIndex,
}: {
  layout: TrailLayout;
  reachedIndex: number;
}): JSX.Element {
  const { width, height, pathSegments, decorationPositions } = layout;
  return (
    <svg class="trail-background" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="curb" d={pathSegments.join('')} />
      <path class="gravel" d={pathSegments.join('')} />
      <path class="footprints" d={pathSegments.slice(0, reachedIndex + 1).join('')} />
      {decorationPositions.map(({ x, y }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          {DECORATIONS[index % DECORATIONS.length]}
        </g>
      ))}
    </svg>
  );
}
