import type { JSX } from 'preact';
import { drawSnakeThumbnail } from '../../render/thumbnails.ts';
import { getTheme } from '../../session/selectors.ts';
import { PLAYER_SKINS } from '../../theme/skins.ts';
import { Thumbnail } from './thumbnail.tsx';
import type { SessionProps } from './session-bindings.ts';
import './snake-thumbnail.css';

/** Thumbnail of the snake in `player`'s skin, sized relative to the font size. */
export function SnakeThumbnail({
  session,
  player,
}: SessionProps & { player: number }): JSX.Element {
  const theme = getTheme(session);
  return (
    <span class="snake-thumbnail">
      <Thumbnail
        aspectRatio={3}
        drawContent={(canvas) => drawSnakeThumbnail(canvas, PLAYER_SKINS[player], theme)}
        dependencies={[player, theme]}
      />
    </span>
  );
}
