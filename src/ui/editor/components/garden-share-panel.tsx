import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeLevelFile } from '../../../content/level-file.ts';
import { levelToLink } from '../../../content/level-link.ts';
import { getLevelTitle } from '../../../records/custom-garden.ts';
import { getBaseUrl } from '../../components/text-export.ts';
import { SharePanel } from '../../components/share-panel.tsx';
import type { DraftData } from '../model/draft-data.ts';
import type { ParResult } from '../use-par.ts';

export function GardenSharePanel({
  draftData,
  par,
}: {
  draftData: DraftData;
  par: ParResult | undefined;
}): JSX.Element {
  // `win` lengthens the link, so include it only if it determines the par or `par` is undefined
  // (pending).
  const shouldIncludeWin = !par || (par.source === 'author' && par.moveCount !== null);
  const design = { level: draftData.level, win: shouldIncludeWin ? draftData.win : null };
  const link = useMemo(() => levelToLink(design, getBaseUrl()), [design.level, design.win]);
  const name = getLevelTitle(draftData.level);
  const fileName =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'garden';
  return (
    <>
      <SharePanel
        shareText={`I made a garden for Garden Snake: ${name}`}
        link={link}
        file={{ name: `${fileName}.json`, text: writeLevelFile(design) }}
      />
      {par?.moveCount === null && <p>It has no stars until you have won it yourself.</p>}
    </>
  );
}
