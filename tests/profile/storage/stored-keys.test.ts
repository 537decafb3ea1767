// Pins the names and order of the keys written to localStorage, IndexedDB, the backup and
// `history.state`, which other releases read. The expected keys are strings, so that refactoring
// tools do not rename them.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { installHistorySync } from '../../../src/platform/history-sync.ts';
import { serializeBackup } from '../../../src/profile/backup/serialize-backup.ts';
import { patchSettings, markTwistIntroduced } from '../../../src/profile/settings/settings.ts';
import { recordGardenWin } from '../../../src/profile/scores/garden-wins.ts';
import { recordMatchResult } from '../../../src/profile/scores/match-counts.ts';
import type { Session } from '../../../src/session/session.ts';
import { editDocument, getEditorState } from '../../../src/ui/editor/model/editor-state.ts';
import {
  dispatchActionsAndWait,
  getMemoryStorage,
  eatApples,
  endRunAtAppleCount,
  openTab,
  getSessionRun,
} from '../../support/headless-session.ts';
import { createMemoryStorage } from '../../support/memory-storage.ts';
import { restoreBackupText } from '../profile-helpers.ts';

const KEY_PREFIX = 'garden-snake:2:';

/** Keys whose values `formatKeyStructure` skips; records and rules are tested separately. */
const OPAQUE_KEYS = ['record', 'rules', 'tuning', 'ghost'];

/** Formats the keys of `value`, nested and in order, as `{a b{c} d[{e}]}`. */
function formatKeyStructure(value: unknown): string {
  if (typeof value !== 'object' || value === null) return '';
  if (Array.isArray(value)) {
    const elements = [...new Set(value.map(formatKeyStructure))].filter(Boolean);
    return elements.length > 0 ? `[${elements.join(' ')}]` : '';
  }
  const fields = Object.entries(value).map(([key, child]) =>
    OPAQUE_KEYS.includes(key) ? key : key + formatKeyStructure(child),
  );
  return `{${fields.join(' ')}}`;
}

/** Formats the keys of each localStorage value whose key starts with `kind`. */
const formatEntryKeys = (session: Session, kind: string): string[] =>
  [...getMemoryStorage(session).map]
    .filter(([key]) => key.startsWith(KEY_PREFIX + kind))
    .map(([, text]) => formatKeyStructure(JSON.parse(text)));

const formatBackupKeys = async (session: Session, section: string): Promise<string> =>
  formatKeyStructure(JSON.parse(await serializeBackup(session.profile))[section]);

const listArchiveKeyPrefixes = (session: Session): string[] =>
  [...getMemoryStorage(session).records.keys()].map((key) => key.split(':')[0]);

const CHALLENGE_KEYS = '{seed ghost garden{kind name par} link}';
const SETUP_KEYS =
  '{seats[{kind controller{kind index}} {kind strength}] level wrap obstacles twists pace}';
const SOLO_KEYS = '{challenge match day}';
const RUN_ENTRY_KEYS = 'hasGhost score moves date parked stamp';

describe('an unfinished run', () => {
  async function startSoloRun(url = ''): Promise<Session> {
    const session = await openTab(url);
    eatApples(session, 1);
    await dispatchActionsAndWait(session, 'pause');
    return session;
  }

  it('is stored with an inline record during play', async () => {
    const session = await startSoloRun();
    expect(formatEntryKeys(session, 'run:')).toEqual([
      `{table ranking challenge${SOLO_KEYS} ${RUN_ENTRY_KEYS} record}`,
    ]);
    expect(await formatBackupKeys(session, 'runs')).toBe(
      `[{id date ranking challenge${SOLO_KEYS} record ghost}]`,
    );
  });

  it('is stored without its record once it is suspended, or restored from a backup', async () => {
    const session = await startSoloRun();
    await dispatchActionsAndWait(session, { type: 'selectGame', mode: 'kata' });
    const restoredSession = await openTab('', { storage: createMemoryStorage() });
    await restoreBackupText(restoredSession.profile, await serializeBackup(session.profile));
    for (const tab of [session, restoredSession]) {
      expect(formatEntryKeys(tab, 'run:')).toEqual([
        `{table ranking challenge${SOLO_KEYS} ${RUN_ENTRY_KEYS}}`,
      ]);
      expect([...getMemoryStorage(tab).map.values()].join()).toContain('"parked":true');
      expect(listArchiveKeyPrefixes(tab)).toEqual(['run']);
    }
  });

  it('is stored with its challenge', async () => {
    const session = await startSoloRun('?garden=daily-2027-01-02');
    expect(formatEntryKeys(session, 'run:')).toEqual([
      `{table ranking challenge{challenge${CHALLENGE_KEYS} match day} ${RUN_ENTRY_KEYS} record}`,
    ]);
  });

  it('is stored with its match', async () => {
    const session = await openTab('?open=versus');
    await dispatchActionsAndWait(session, 'startMatch', 'pause');
    const contextKeys = `{challenge match{setup${SETUP_KEYS} wins round rounds tallied} day}`;
    expect(formatEntryKeys(session, 'run:')).toEqual([
      `{table ranking challenge${contextKeys} ${RUN_ENTRY_KEYS} record}`,
    ]);
    expect(await formatBackupKeys(session, 'runs')).toBe(
      `[{id date ranking challenge${contextKeys} record ghost}]`,
    );
  });
});

it('settings use the same keys in localStorage, in a backup and after a restore', async () => {
  const session = await openTab();
  await dispatchActionsAndWait(session, {
    type: 'selectGame',
    mode: 'kata',
    options: { wrap: true },
  });
  await dispatchActionsAndWait(
    session,
    { type: 'openDialog', dialog: 'versus' },
    { type: 'setLobby', change: {} },
  );
  patchSettings(session.profile, {
    keys: { again: ['KeyG'], ending: ['KeyE'], up0: ['KeyT'] },
    steering: 'relative',
    showDirectionPad: true,
    volume: 0.5,
    muted: true,
    vibration: false,
    theme: 'night',
    motion: 'reduced',
    detailedHud: true,
  });
  markTwistIntroduced(session.profile, 'swap');
  const expectedKeys =
    '{keys{again ending up0} steering pad volume muted vibration theme motion detailedHud ' +
    `last{mode options{wrap}} lastVersus${SETUP_KEYS} met}`;
  expect(formatEntryKeys(session, 'settings')).toEqual([expectedKeys]);
  expect(await formatBackupKeys(session, 'settings')).toBe(expectedKeys);

  const restoredSession = await openTab();
  await restoreBackupText(restoredSession.profile, await serializeBackup(session.profile));
  expect(formatEntryKeys(restoredSession, 'settings')).toEqual([expectedKeys]);
});

it('scores, wins, match counts and drafts use the released keys in storage and in a backup', async () => {
  const session = await openTab();
  await endRunAtAppleCount(session, 1);
  recordGardenWin(session.profile, 'trail-pond', { stars: 2, moves: 80 });
  recordMatchResult(session.profile, 'easy', true);
  editDocument(getEditorState(session), { name: 'Pond', twists: [], wrap: true, appleCount: 2 });

  const countKeys = '[{device strength wins losses}]';
  const draftKeys = 'date data{level{name goal map twists wrap appleCount} win}';
  expect(formatEntryKeys(session, 'table:')[0]).toMatch(/^{tuning options{.*} seed rows}$/);
  expect(formatEntryKeys(session, 'wins:gardens')).toHaveLength(1);
  expect(formatEntryKeys(session, 'versus')).toEqual([`{device counts${countKeys}}`]);
  expect(formatEntryKeys(session, 'draft:')).toEqual([`{${draftKeys}}`]);
  expect(listArchiveKeyPrefixes(session)).toEqual(['replay']);

  const replayKeys = '{turns others boostDrops queued end{status cause moves score length timeUs}}';
  expect(formatKeyStructure(JSON.parse(await serializeBackup(session.profile)))).toBe(
    '{format version settings{keys{} last{mode options{}}} wins[{seed stars moves onTime}] ' +
      `versus${countKeys} drafts[{id ${draftKeys}}] runs tables[{rules seed ` +
      `scores[{id date score length moves timeUs won splitsUs seed replay${replayKeys}}]}]}`,
  );
});

describe('history.state', () => {
  afterEach(() => void vi.unstubAllGlobals());

  /** Stubs `location.search` and `history.state`, then opens a session with history sync. */
  async function simulatePageLoad(search: string, state: unknown = null) {
    const setHistoryState = (newState: unknown) => void (history.state = structuredClone(newState));
    const history = { state, pushState: setHistoryState, replaceState: setHistoryState };
    vi.stubGlobal('history', history);
    vi.stubGlobal('location', { pathname: '/', search, hash: '' });
    vi.stubGlobal('window', {});
    vi.stubGlobal('addEventListener', () => {});
    const session = await openTab();
    await installHistorySync(session);
    return { session, history };
  }

  it('is written with the released keys', async () => {
    const { history } = await simulatePageLoad('?garden=daily-2027-01-02');
    expect(formatKeyStructure(history.state)).toBe(
      `{run rules challenge${CHALLENGE_KEYS} shared choice{mode options{}} place tuning ` +
        'address depth madeAt isSpare}',
    );
  });

  it('is read using the released keys', async () => {
    const firstPage = await simulatePageLoad('?mode=kata');
    const storedFields = JSON.parse('{"place": "trail", "depth": 1, "madeAt": 7, "isSpare": true}');
    const { session, history } = await simulatePageLoad('', {
      ...(firstPage.history.state as object),
      ...storedFields,
    });
    expect([getSessionRun(session).game.rules.mode, session.state.value.dialog]).toEqual([
      'kata',
      'trail',
    ]);
    expect(history.state).toMatchObject(storedFields);
  });
});
