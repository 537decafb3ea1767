import type { JSX } from 'preact';
import { getLevelTitle } from '../../../records/custom-garden.ts';
import { drawLevelThumbnail } from '../../../render/thumbnails.ts';
import { getTheme } from '../../../session/selectors.ts';
import { Thumbnail } from '../../components/thumbnail.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { OptionTile } from '../../components/option-tile.tsx';
import type { EditorDocument } from '../model/editor-document.ts';

interface LevelTileProps extends SessionProps {
  level: EditorDocument;
  description?: string;
  isSelected?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function LevelTile({ session, level, ...tileProps }: LevelTileProps): JSX.Element {
  const theme = getTheme(session);
  return (
    <OptionTile title={getLevelTitle(level)} {...tileProps}>
      <Thumbnail
        drawContent={(canvas) => drawLevelThumbnail(canvas, level, theme)}
        dependencies={[level.map.join(), level.wrap, theme]}
      />
    </OptionTile>
  );
}
