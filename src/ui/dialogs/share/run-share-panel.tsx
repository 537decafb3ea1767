import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeRecord, type RunRecord } from '../../../records/record-format.ts';
import { recordToLink } from '../../../records/record-link.ts';
import { getBaseUrl } from '../../components/text-export.ts';
import { SharePanel } from '../../components/share-panel.tsx';
import { formatShareText, type ChallengeGarden } from '../../formatting/share-text.ts';

export function RunSharePanel(props: { record: RunRecord; garden?: ChallengeGarden }): JSX.Element {
  const { record, garden = null } = props;
  const { link, file } = useMemo(
    () => ({
      link: recordToLink(record, getBaseUrl()),
      file: {
        name: `garden-snake-${record.rules.mode}-${record.end.score}.json`,
        text: writeRecord(record),
      },
    }),
    [record],
  );
  return <SharePanel shareText={formatShareText(record, garden)} link={link} file={file} />;
}
