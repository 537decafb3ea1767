// Synchronizes the URL and `history.state` with the session state, and handles Back and Forward.
import { computed, effect } from '@preact/signals';
import { decodeKeys, encodeKeys, type Renamed } from '../profile/storage/stored-key-map.ts';
import { formatStateUrl } from '../session/navigation/url-state.ts';
import {
  createHistoryState,
  HISTORY_STATE_KEY_MAP,
  type HistoryState,
} from '../session/navigation/history-state.ts';
import { dispatchAction } from '../session/dispatch.ts';
import { getTrackedState } from '../session/selectors.ts';
import type { Session } from '../session/session.ts';
import { getPlayerRun } from '../session/state.ts';
import { getTopmostDialog } from './focus-navigation.ts';
import { isPageEmbedded } from './browser-host.ts';

interface HistoryEntry extends HistoryState {
  /** The maximum `getNavigationDepth` reached in this entry. A greater depth pushes a new entry. */
  depth: number;
  /**
   * True for a copy of the previous entry, pushed when a sheet opens so that Back closes the sheet.
   */
  isDuplicate: boolean;
  /** Creation time in epoch ms. An entry and its duplicate have the same value. */
  createdAtMs: number;
  url: string;
}

const ENTRY_KEY_MAP = {
  ...HISTORY_STATE_KEY_MAP,
  isDuplicate: 'isSpare',
  createdAtMs: 'madeAt',
  url: 'address',
} as const;

type StoredEntry = Renamed<HistoryEntry, typeof ENTRY_KEY_MAP>;

function writeHistoryEntry(method: 'pushState' | 'replaceState', entry: HistoryEntry): void {
  history[method](encodeKeys(entry, ENTRY_KEY_MAP), '', entry.url);
}

/** Returns 1 for a routed dialog, 2 for a challenge, shared run or match, and otherwise 0. */
function getNavigationDepth({
  routedDialog,
  challenge,
  sharedChallenge,
  rules,
}: HistoryState): number {
  if (routedDialog) return 1;
  return challenge || sharedChallenge || rules.players > 1 ? 2 : 0;
}

const isShallowEqual = <T extends object>(a: T, b: T): boolean =>
  (Object.keys(a) as (keyof T)[]).every((key) => a[key] === b[key]);

const readCurrentHistoryEntry = (): Partial<HistoryEntry> =>
  decodeKeys((history.state as Partial<StoredEntry> | null) ?? {}, ENTRY_KEY_MAP);

/**
 * Dispatches `cancel` on the topmost dialog, as Escape does, so a sheet on a subpage returns to its
 * parent page.
 */
const cancelTopmostDialog = (): void =>
  void getTopmostDialog()?.dispatchEvent(new Event('cancel', { cancelable: true }));

/** Starts history synchronization. Resolves when the initial URL's navigation has completed. */
export function installHistorySync(session: Session): Promise<void> {
  /** Null until `syncHistoryEntry` has written the browser's current history entry. */
  let lastWrittenEntry: HistoryEntry | null = null;
  // Tracked reactively, because `saveSlot.id` changes when a conflict with another tab forks the
  // save.
  const runId = computed(() => getPlayerRun(getTrackedState(session)).saveSlot.id);

  function dispatchNavigation(): Promise<void> {
    const { search, hash } = location;
    lastWrittenEntry = null;
    dispatchAction(session, { type: 'navigate', search, hash, historyState: history.state });
    return session.pendingTransition;
  }

  function syncHistoryEntry(): void {
    if (session.isLoading.value) return;
    const historyState: HistoryState = { ...createHistoryState(session), runId: runId.value };
    const url =
      location.pathname + formatStateUrl(session.state.value, session.isDevOverlayOpen.value);
    const {
      depth = 0,
      createdAtMs = Date.now(),
      isDuplicate = false,
    } = lastWrittenEntry ?? readCurrentHistoryEntry();
    const entry: HistoryEntry = { ...historyState, url, depth, createdAtMs, isDuplicate };
    const canPush = lastWrittenEntry !== null && !isPageEmbedded();
    const isDeeper = getNavigationDepth(historyState) > depth;
    const needsDuplicate =
      canPush && !isDuplicate && !historyState.routedDialog && session.state.value.dialog !== null;
    if (isDeeper) {
      entry.depth = getNavigationDepth(historyState);
      entry.createdAtMs = Date.now();
    }
    entry.isDuplicate = !isDeeper && (isDuplicate || needsDuplicate);
    if (lastWrittenEntry && isShallowEqual(lastWrittenEntry, entry)) return;
    try {
      writeHistoryEntry(
        canPush && (isDeeper || needsDuplicate) ? 'pushState' : 'replaceState',
        entry,
      );
      lastWrittenEntry = entry;
    } catch (error) {
      // Safari throws after 100 history writes in a short period. The next state change retries.
      console.warn(`Failed to write the history entry for ${url}.`, error);
    }
  }

  /**
   * Handles Back from a duplicate entry without changing the game: closes the open sheet or, if no
   * sheet is open, calls `history.back()`.
   */
  function handleDuplicateEntryPop(): void {
    const hasSheet = session.state.value.dialog !== null && !lastWrittenEntry?.routedDialog;
    lastWrittenEntry = null;
    if (hasSheet) cancelTopmostDialog();
    syncHistoryEntry();
    // The first `syncHistoryEntry` call replaced the current entry. The second pushes a duplicate if a
    // sheet is still open.
    if (hasSheet) syncHistoryEntry();
    else history.back();
  }

  function handlePopState(): void {
    if (lastWrittenEntry && history.state && document.querySelectorAll('dialog[open]').length > 1) {
      // A sheet over the editor is not in the session state, so push the popped entry again.
      writeHistoryEntry('pushState', lastWrittenEntry);
      cancelTopmostDialog();
    } else if (
      lastWrittenEntry?.isDuplicate &&
      lastWrittenEntry.createdAtMs === readCurrentHistoryEntry().createdAtMs
    )
      handleDuplicateEntryPop();
    else void dispatchNavigation();
  }

  const initialNavigation = dispatchNavigation();
  addEventListener('popstate', handlePopState);
  effect(syncHistoryEntry);
  return initialNavigation;
}
