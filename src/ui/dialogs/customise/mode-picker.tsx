import type { JSX } from 'preact';
import { drawWorldThumbnail } from '../../../render/thumbnails.ts';
import { isSelectionChangeValid, getTheme } from '../../../session/selectors.ts';
import type { Cell } from '../../../sim/directions.ts';
import { createGame } from '../../../sim/game.ts';
import type { Rules } from '../../../sim/rules.ts';
import type { World } from '../../../sim/world.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Thumbnail } from '../../components/thumbnail.tsx';
import { OptionTile } from '../../components/option-tile.tsx';

/** Returns the cells, head first, of a snake that zigzags from column 0 to column `width - 3`. */
function createZigzagSnake(width: number, height: number): Cell[] {
  const cells: Cell[] = [];
  const [topY, bottomY] = height > 3 ? [1, height - 2] : [1, 2];
  for (let x = 0, y = bottomY; x < width - 2; x++) {
    cells.unshift({ x, y });
    if (x % 3 !== 1) continue;
    const targetY = y === bottomY ? topY : bottomY;
    while (y !== targetY) cells.unshift({ x, y: (y += Math.sign(targetY - y)) });
  }
  return cells;
}

/** Creates a scaled-down world for `rules`; the full board would be illegible in a thumbnail. */
function createThumbnailWorld(rules: Rules): World {
  const width = Math.min(Math.max(Math.round(rules.width * 0.45), 5), 14);
  const height = Math.ceil(width / 2);
  const snake =
    rules['snake.start_at'] === 'corner' ? [{ x: 0, y: 0 }] : createZigzagSnake(width, height);
  const kind = rules['boost.chance'] > 0 ? 'boost' : 'plain';
  return createGame(
    { ...rules, width, height, 'snake.start_length': 1 },
    { seed: 'tile', snake, apple: { x: width - 1, y: 1, kind } },
  ).world;
}

export function ModePicker({ session }: SessionProps): JSX.Element {
  return (
    <div class="tiles modes" role="group" aria-label="Mode">
      {[...session.modes.value].map(([mode, { name, description, rules }]) => {
        const theme = getTheme(session, mode);
        return (
          <OptionTile
            key={mode}
            title={name}
            description={description}
            isSelected={mode === session.selection.value.mode}
            disabled={!isSelectionChangeValid(session, { mode })}
            onClick={createActionHandler(session, { type: 'selectGame', mode })}
          >
            <Thumbnail
              aspectRatio={5 / 3}
              drawContent={(canvas) =>
                drawWorldThumbnail(canvas, createThumbnailWorld(rules), theme)
              }
              dependencies={[rules, theme]}
            />
          </OptionTile>
        );
      })}
    </div>
  );
}
