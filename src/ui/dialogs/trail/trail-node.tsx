import type { JSX } from 'preact';
import type { Garden } from '../../../content/garden.ts';
import type { Theme } from '../../../theme/themes.ts';
import { Icon } from '../../components/icon.tsx';
import { StarRating } from '../../components/star-rating.tsx';
import { GardenThumbnail } from '../../components/garden-thumbnail.tsx';

interface TrailNodeProps {
  garden: Garden;
  gardenNumber: number;
  starCount: number;
  isUnlocked: boolean;
  /** True for the suggested next garden, which is highlighted and receives the initial focus. */
  isNext: boolean;
  theme: Theme;
  onPlay: () => void;
}

/** Button with the thumbnail, name and stars of `garden`. It is disabled unless `isUnlocked`. */
export function TrailNode({
  garden,
  gardenNumber,
  starCount,
  isUnlocked,
  isNext,
  theme,
  onPlay,
}: TrailNodeProps): JSX.Element {
  return (
    <button
      class="trail-node"
      disabled={!isUnlocked}
      autofocus={isNext}
      aria-current={isNext ? 'step' : undefined}
      aria-label={`${gardenNumber}. ${garden.name}, ${isUnlocked ? `${starCount} of 3 stars` : 'locked'}`}
      onClick={onPlay}
    >
      <GardenThumbnail garden={garden} theme={theme} />
      <span class="number">{gardenNumber}</span>
      <span class="node-status">
        {garden.name}
        {isUnlocked ? <StarRating earnedCount={starCount} /> : <Icon name="lock" />}
      </span>
    </button>
  );
}
