import type { JSX } from 'preact';
import type { Garden } from '../../content/garden.ts';
import { drawWorldThumbnail } from '../../render/thumbnails.ts';
import { createGame } from '../../sim/game.ts';
import type { Theme } from '../../theme/themes.ts';
import { Thumbnail } from './thumbnail.tsx';

interface GardenThumbnailProps {
  garden: Pick<Garden, 'rules' | 'seed'>;
  theme: Theme;
}

/** Thumbnail of the initial state of `garden`, before the first move. */
export function GardenThumbnail({
  garden: { rules, seed },
  theme,
}: GardenThumbnailProps): JSX.Element {
  const drawGarden = (canvas: HTMLCanvasElement): unknown =>
    drawWorldThumbnail(canvas, createGame(rules, { seed }).world, theme);
  return <Thumbnail drawContent={drawGarden} dependencies={[rules, seed, theme]} />;
}
