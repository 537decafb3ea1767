// The session data stored in `history.state`, from which a reload, Back or Forward restores the
// `SessionState`.
import * as v from 'valibot';
import { optionsSchema } from '../../content/modes.ts';
import { decodeKeys, type KeyMap } from '../../profile/storage/stored-key-map.ts';
import { validatedRulesSchema } from '../../records/record-format.ts';
import { challengeSchema, type Challenge } from '../model/challenge.ts';
import type { GameSelection } from '../model/game-selection.ts';
import type { Session } from '../session.ts';
import { ROUTED_DIALOGS, getPlayerRun, findSharedRunState } from '../state.ts';

const historyStateSchema = v.object({
  run: v.string(),
  rules: validatedRulesSchema,
  challenge: v.nullable(challengeSchema),
  shared: v.nullable(challengeSchema),
  choice: v.object({ mode: v.string(), options: optionsSchema }),
  place: v.nullable(v.picklist(ROUTED_DIALOGS)),
  tuning: v.nullable(v.string()),
});

type StoredHistoryState = v.InferOutput<typeof historyStateSchema>;

export interface HistoryState extends Pick<StoredHistoryState, 'rules' | 'challenge' | 'tuning'> {
  /** The id of the run's save slot. The run may not have been saved yet. */
  runId: string;
  /** The challenge of the open shared run, or null if none is open. */
  sharedChallenge: Challenge | null;
  selection: GameSelection;
  routedDialog: (typeof ROUTED_DIALOGS)[number] | null;
}

export const HISTORY_STATE_KEY_MAP = {
  runId: 'run',
  sharedChallenge: 'shared',
  selection: 'choice',
  routedDialog: 'place',
} as const satisfies KeyMap<HistoryState, StoredHistoryState>;

export function createHistoryState({
  state: { value: state },
  selection,
  tuning,
}: Session): HistoryState {
  const { saveSlot, game, challenge } = getPlayerRun(state);
  return {
    runId: saveSlot.id,
    rules: game.rules,
    challenge,
    sharedChallenge: findSharedRunState(state)?.challenge ?? null,
    selection: selection.value,
    routedDialog: ROUTED_DIALOGS.find((routedDialog) => routedDialog === state.dialog) ?? null,
    tuning: tuning.value,
  };
}

/**
 * Parses `stored`, a `history.state` value. Returns null for a new visit or an invalid value, such
 * as one from another release; the caller then falls back to the URL.
 */
export function parseHistoryState(stored: unknown): HistoryState | null {
  try {
    return decodeKeys(v.parse(historyStateSchema, stored), HISTORY_STATE_KEY_MAP);
  } catch {
    return null;
  }
}
