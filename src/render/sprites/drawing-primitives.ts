// Canvas 2D drawing helpers, SVG path builders, color interpolation and deterministic noise.
export type CanvasContext = CanvasRenderingContext2D;

export const TAU = 2 * Math.PI;

export function fillEllipse(
  context: CanvasContext,
  color: string | CanvasGradient,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
  rotation = 0,
): void {
  context.fillStyle = color;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, rotation, 0, TAU);
  context.fill();
}

/** Fills `path`, a string of SVG path data, with `color`. */
export function fillPath(
  context: CanvasContext,
  color: string | CanvasGradient,
  path: string,
): void {
  context.fillStyle = color;
  context.fill(new Path2D(path));
}

/** Strokes `path`, a string of SVG path data, with round caps and joins. */
export function strokePath(
  context: CanvasContext,
  color: string,
  lineWidth: number,
  path: string,
): void {
  context.strokeStyle = color;
  context.lineWidth = lineWidth;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D(path));
}

/** Fills the SVG `path` with `color`, with an outline of `outlineWidth` outside its edge. */
export function fillOutlinedPath(
  context: CanvasContext,
  color: string | CanvasGradient,
  outlineColor: string,
  path: string,
  outlineWidth = 0.04,
): void {
  strokePath(context, outlineColor, 2 * outlineWidth, path);
  fillPath(context, color, path);
}

/**
 * Calls `drawContent` with `context` translated to (`x`, `y`) and scaled by `scale` horizontally
 * and `scaleY` vertically, then restores `context`.
 */
export function drawWithTransform(
  context: CanvasContext,
  x: number,
  y: number,
  drawContent: () => void,
  scale = 1,
  scaleY = scale,
): void {
  context.save();
  context.transform(scale, 0, 0, scaleY, x, y);
  drawContent();
  context.restore();
}

/** Calls `drawContent` twice: untransformed, then reflected in the x axis. */
export function drawWithReflection(context: CanvasContext, drawContent: () => void): void {
  drawContent();
  drawWithTransform(context, 0, 0, drawContent, 1, -1);
}

/** Creates a gradient with `colors` as evenly spaced stops from (`x`, `y`) out to `radius`. */
export function createRadialGradient(
  context: CanvasContext,
  x: number,
  y: number,
  radius: number,
  ...colors: string[]
): CanvasGradient {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color));
  return gradient;
}

/** Interpolates linearly in RGB. `from`, `to` and the result have the format `#rrggbb`. */
export function interpolateColor(from: string, to: string, fraction: number): string {
  const [fromRgb, toRgb] = [parseInt(from.slice(1), 16), parseInt(to.slice(1), 16)];
  const interpolateChannel = (shift: number): number =>
    Math.round(((fromRgb >> shift) & 255) * (1 - fraction) + ((toRgb >> shift) & 255) * fraction) <<
    shift;
  return `#${(interpolateChannel(16) | interpolateChannel(8) | interpolateChannel(0)).toString(16).padStart(6, '0')}`;
}

export const createCirclePath = (radius: number, x = 0, y = 0): string =>
  `M${x + radius} ${y}a${radius} ${radius} 0 0 1 ${-2 * radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0Z`;

export function createStarPath(
  pointCount: number,
  outerRadius: number,
  innerRadius: number,
): string {
  const vertices = Array.from({ length: 2 * pointCount }, (_, i) => {
    const angle = (Math.PI * i) / pointCount;
    const radius = i % 2 === 0 ? outerRadius : innerRadius;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `M${vertices.join('L')}Z`;
}

/** Hashes (`a`, `b`, `c`) to a deterministic pseudo-random number in [0, 1). */
export function sampleNoise(a: number, b = 0, c = 0): number {
  const scaledSine = Math.sin(a * 127.1 + b * 311.7 + c * 74.7 + 1) * 43758.5453;
  return scaledSine - Math.floor(scaledSine);
}
