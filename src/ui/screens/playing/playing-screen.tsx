import type { JSX } from 'preact';
import { getSettings } from '../../../profile/settings/settings.ts';
import { Icon } from '../../components/icon.tsx';
import { createLazyComponent } from '../../components/lazy-component.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { ActionRegion } from '../../components/screen-layout.tsx';
import { RunHud } from '../../hud/run-hud.tsx';

/** Icon indicating that the area outside the board also accepts swipes. */
const SWIPE_AREA_ICON_PATH =
  'M9.5 4L12 1.5 14.5 4M20 9.5l2.5 2.5-2.5 2.5M9.5 20l2.5 2.5 2.5-2.5M4 9.5L1.5 12 4 14.5M12 9a3 3 0 1 0 .01 0';

const DetailedHud = createLazyComponent(() => import('../../hud/detailed-hud.tsx'));

export function PlayingScreen({ session }: SessionProps): JSX.Element {
  const { detailedHud, showDirectionPad } = getSettings(session.profile);
  const isPlayingByTouch =
    session.lastInputDevice.value === 'touch' && session.state.value.screen === 'playing';
  return (
    <>
      <RunHud session={session} />
      {detailedHud && <DetailedHud session={session} />}
      {isPlayingByTouch && !showDirectionPad && (
        <ActionRegion>
          <div class="swipe-area-icon">
            <Icon path={SWIPE_AREA_ICON_PATH} />
          </div>
        </ActionRegion>
      )}
    </>
  );
}
