import type { JSX } from 'preact';
import { Icon } from './icon.tsx';
import './star-rating.css';

/** Three stars, of which the first `earnedCount` are filled, sized relative to the font size. */
export function StarRating({
  earnedCount,
  isAnimated,
}: {
  earnedCount: number;
  isAnimated?: boolean;
}): JSX.Element {
  return (
    <span
      class="star-rating"
      role="img"
      aria-label={`${earnedCount} of 3 stars`}
      data-animated={isAnimated}
    >
      {[1, 2, 3].map((star) => (
        <span key={star} data-earned={star <= earnedCount}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
