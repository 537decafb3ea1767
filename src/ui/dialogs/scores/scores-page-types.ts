// Types shared by the pages of `ScoresDialog`.
import type { UndoAction } from '../../../profile/profile.ts';
import type { ScoreTableKey } from '../../../profile/scores/score-tables.ts';
import type { RunRecord } from '../../../records/record-format.ts';
import type { Session } from '../../../session/session.ts';
import type { ChallengeGarden } from '../../formatting/share-text.ts';

/** An entry of the dialog's page stack. The root page is represented by an empty stack. */
export type ScoresPage =
  | { name: 'tables' }
  | { name: 'table'; tableKey: ScoreTableKey }
  | { name: 'share'; record: RunRecord; garden: ChallengeGarden };

export interface StatusMessage {
  text: string;
  isError?: boolean;
  undo?: UndoAction;
}

export interface ScoresPageProps {
  session: Session;
  pushPage: (page: ScoresPage) => void;
  showMessage: (message: StatusMessage) => void;
}
