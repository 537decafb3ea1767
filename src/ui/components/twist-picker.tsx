import type { JSX } from 'preact';
import { drawTwistThumbnail } from '../../render/thumbnails.ts';
import { getTheme } from '../../session/selectors.ts';
import { TWIST_NAMES, TWISTS, type TwistName } from '../../sim/twists/index.ts';
import { Thumbnail } from './thumbnail.tsx';
import type { SessionProps } from './session-bindings.ts';
import { OptionTile } from './option-tile.tsx';

interface TwistPickerProps extends SessionProps {
  selectedTwists: readonly TwistName[];
  /** Whether `twists`, the selection that would result from enabling a tile, is valid. */
  isCombinationValid: (twists: TwistName[]) => boolean;
  onChange: (twists: TwistName[]) => void;
}

/** Multi-select with one `OptionTile` per entry of `TWIST_NAMES`. */
export function TwistPicker({
  session,
  selectedTwists,
  isCombinationValid,
  onChange,
}: TwistPickerProps): JSX.Element {
  const theme = getTheme(session);
  return (
    <div class="tiles" role="group" aria-label="Twists">
      {TWIST_NAMES.map((twist) => {
        const isSelected = selectedTwists.includes(twist);
        const toggledTwists = isSelected
          ? selectedTwists.filter((other) => other !== twist)
          : [...selectedTwists, twist];
        return (
          <OptionTile
            key={twist}
            title={TWISTS[twist].title}
            description={TWISTS[twist].summary}
            isSelected={isSelected}
            disabled={!isSelected && !isCombinationValid(toggledTwists)}
            onClick={() => onChange(toggledTwists)}
          >
            <Thumbnail
              aspectRatio={5 / 3}
              drawContent={(canvas) => drawTwistThumbnail(canvas, twist, theme)}
              dependencies={[theme]}
            />
          </OptionTile>
        );
      })}
    </div>
  );
}
