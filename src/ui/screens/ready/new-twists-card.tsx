import type { JSX } from 'preact';
import { drawTwistThumbnail } from '../../../render/thumbnails.ts';
import { getTwistsToIntroduce, getTheme } from '../../../session/selectors.ts';
import { TWISTS } from '../../../sim/twists/index.ts';
import { Thumbnail } from '../../components/thumbnail.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import './new-twists-card.css';

/** Shows a thumbnail and summary for up to three active twists not yet introduced to the player. */
export default function NewTwistsCard({ session }: SessionProps): JSX.Element {
  const theme = getTheme(session);
  return (
    <section class="new-twists-card card" aria-label="New twists" tabIndex={0} data-no-swipe>
      {getTwistsToIntroduce(session).map((twist) => (
        <div class="row" key={twist}>
          <Thumbnail
            aspectRatio={5 / 3}
            drawContent={(canvas) => drawTwistThumbnail(canvas, twist, theme)}
            dependencies={[theme]}
          />
          <p>
            {TWISTS[twist].title} <span class="hint">{TWISTS[twist].summary}</span>
          </p>
        </div>
      ))}
    </section>
  );
}
