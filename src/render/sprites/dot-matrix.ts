// Parses, rotates and draws bitmaps for the dot-matrix (LCD) style, and converts text to them. A
// bitmap is an array of strings, one per row, with one character per dot.
import type { Theme } from '../../theme/themes.ts';
import type { CanvasContext } from './drawing-primitives.ts';

/** Number of dots along each side of a cell. */
export const DOTS_PER_CELL = 7;

/**
 * Fills the dot at (`column`, `row`); `context` must be in pixel units. Dots have no gap if they
 * are under 5 pixels wide.
 */
export function fillDot(
  context: CanvasContext,
  cellSizePx: number,
  column: number,
  row: number,
): void {
  const gapPx =
    cellSizePx < 5 * DOTS_PER_CELL ? 0 : Math.min(cellSizePx / 70, Math.ceil(cellSizePx / 100));
  const getDotEdgePx = (dotIndex: number): number =>
    Math.round((dotIndex * cellSizePx) / DOTS_PER_CELL);
  const [x, y] = [getDotEdgePx(column), getDotEdgePx(row)];
  context.fillRect(x, y, getDotEdgePx(column + 1) - x - gapPx, getDotEdgePx(row + 1) - y - gapPx);
}

/** Draws `rows`: `#` is an on dot at `dotOpacity`, `.` is an off dot and a space is transparent. */
export function drawDotRows(
  context: CanvasContext,
  { board }: Theme,
  cellSizePx: number,
  rows: readonly string[],
  dotOpacity = 1,
): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === ' ') continue;
      context.fillStyle = row[x] === '#' ? board.foreground : board.lawn;
      context.globalAlpha = row[x] === '#' ? dotOpacity : 1;
      fillDot(context, cellSizePx, x, y);
    }
  });
  context.globalAlpha = 1;
}

/** Splits `pattern` into rows at each `/`. */
export const parseDotRows = (pattern: string): string[] => pattern.split('/');

/** Parses the top 4 rows from `pattern` and mirrors them about the last to produce 7 rows. */
export function parseSymmetricDotRows(pattern: string): string[] {
  const topRows = parseDotRows(pattern);
  return [...topRows, ...topRows.slice(0, -1).reverse()];
}

/** Returns `rows` rotated clockwise by `quarterTurnCount` × 90°. */
export function rotateDotRows(
  rows: readonly string[],
  quarterTurnCount: number,
): readonly string[] {
  if (quarterTurnCount === 0 || rows.length === 0) return rows;
  const rotatedRows = Array.from(rows[0], (_, x) =>
    rows.reduce((row, sourceRow) => sourceRow[x] + row, ''),
  );
  return rotateDotRows(rotatedRows, quarterTurnCount - 1);
}

const GLYPHS = '0123456789+-!ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Bitmap for each character of `GLYPHS`: 5 rows of 3 dots, one octal digit per row. */
const GLYPH_ROWS = `
  75557 26227 71747 71717 55711 74717 74757 71122 75757 75717 02720 00700 22202
  25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755
  65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247`
  .trim()
  .split(/\s+/);

const getGlyphRowBits = (glyph: string, y: number): number =>
  Number(GLYPH_ROWS[GLYPHS.indexOf(glyph)]?.[y] ?? 0);

/**
 * Returns dot rows for `text` on a background of off dots, centered in an odd number of cells.
 * Characters missing from `GLYPHS` are blank.
 */
export function convertTextToDotRows(text: string): string[] {
  const lines = [0, 1, 2, 3, 4].map((y) =>
    Array.from(text.toUpperCase(), (glyph) =>
      Array.from([4, 2, 1], (bit) => (getGlyphRowBits(glyph, y) & bit ? '#' : '.')).join(''),
    ).join('.'),
  );
  const { length } = lines[0];
  const width = DOTS_PER_CELL * (Math.ceil(length / DOTS_PER_CELL) | 1);
  const blankLine = '.'.repeat(length);
  const padLine = (line: string): string =>
    (length < width ? `.${line}.` : line).padStart((width + length + 2) / 2).padEnd(width);
  return [blankLine, ...lines, blankLine].map((line) => padLine(line).slice(-width));
}
