// Helpers that build and inspect display lists. Render systems only populate a `DisplayList`, so
// their tests need no browser.
import { buildDisplayList } from '../../src/render/display-list/display-list-builder.ts';
import { computeBoardLayout } from '../../src/render/layout.ts';
import { RENDER_SYSTEMS } from '../../src/render/systems/index.ts';
import { THEMES } from '../../src/theme/themes.ts';

/**
 * Builds the display list of one frame of `world`. `ghost` is an optional second game, drawn in the
 * ghost skin; `scene` collects the remaining options as `Scene` fields.
 */
export function buildGameDisplayList(
  { world },
  {
    alpha = 1,
    nowMs = 0,
    ghost,
    layout = computeBoardLayout(world.grid, 800, 800),
    systems = RENDER_SYSTEMS,
    ...scene
  }: any = {},
) {
  const worlds: any[] = [{ world, alpha }];
  if (ghost) worlds.push({ world: ghost.world, alpha, skin: 'ghost' });
  return buildDisplayList(systems, { worlds, theme: THEMES.day, ...scene }, layout, nowMs);
}

export const getAllSprites = ({ layers }) =>
  Object.values<any>(layers).flatMap(({ sprites }) => sprites);

/** Returns the sprites of `list`, from all layers, whose definition is `definition`. */
export const findSpriteInstances = (list, definition) =>
  getAllSprites(list).filter((sprite) => sprite.definition === definition);

/** Body sections have the default `width` of one cell; markings set a smaller one. */
const isBodySection = ({ definition }) => definition.width === undefined;

/** Returns the sorted `x,y` keys of the in-bounds cells that contain a body section in `layer`. */
export function getBodyCellKeys({ layers, layout: { board } }, layer = 'bodies') {
  const { tileBatches, sprites } = layers[layer];
  const sections = [...tileBatches.flat(), ...sprites.filter(isBodySection)];
  const visibleSections = sections.filter(
    ({ x, y }) => x >= 0 && y >= 0 && x < board.width && y < board.height,
  );
  return getSortedCellKeys(visibleSections);
}

export const getSortedCellKeys = (cells) =>
  [...new Set<string>(cells.map(({ x, y }) => `${x},${y}`))].sort();

/** Returns `length` cells, head first, along a serpentine path with the tail at (0, 0). */
export const createSerpentineBody = (width, length) =>
  Array.from({ length }, (_, i) => {
    const y = Math.floor(i / width);
    return { x: y % 2 ? width - 1 - (i % width) : i % width, y };
  }).reverse();
