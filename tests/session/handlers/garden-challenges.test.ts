import { describe, expect, it, vi } from 'vitest';
import { dailyFor } from '../../../src/content/daily.ts';
import { levelToLink } from '../../../src/content/level-link.ts';
import { rulesFor } from '../../../src/content/modes.ts';
import { TRAIL } from '../../../src/content/trail.ts';
import { listRuns } from '../../../src/profile/runs/saved-runs.ts';
import { getDailyStreak, getGardenWin } from '../../../src/profile/scores/garden-wins.ts';
import { listScoreTables } from '../../../src/profile/scores/score-tables.ts';
import { recordToLink } from '../../../src/records/record-link.ts';
import { createCustomGarden } from '../../../src/records/custom-garden.ts';
import { createRecordedGame, tryCreateRecord } from '../../../src/records/recorded-game.ts';
import {
  isTodaysDailyUnsolved,
  isRunDailyExpired,
  getPrimaryAction,
} from '../../../src/session/selectors.ts';
import { formatInputError } from '../../../src/ui/formatting/input-error.ts';
import {
  dispatchActionsAndWait,
  getSessionUrl,
  eatApples,
  endRunAtAppleCount,
  collectSessionEvents,
  openTab,
  reloadTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
} from '../../support/headless-session.ts';

const getRunGarden = (session) => getSessionRun(session).challenge?.garden;
const createPlayTrailAction = (index) =>
  ({ type: 'playGarden', garden: TRAIL.at(index)!, kind: 'trail' }) as const;

describe('the Trail', () => {
  it('awards stars for a win, and `again` opens the next garden', async () => {
    const session = await openTab();
    const events = collectSessionEvents(session);
    await dispatchActionsAndWait(session, createPlayTrailAction(0));
    eatApples(session);
    expect(events).toEqual([{ name: 'stars', count: 3 }]);
    expect(getGardenWin(session.profile, TRAIL[0].seed)).toMatchObject({
      stars: 3,
      moves: TRAIL[0].par,
    });
    await dispatchActionsAndWait(session, 'again');
    expect([getCurrentScreen(session), getSessionUrl(session)]).toEqual([
      'ready',
      `?garden=${TRAIL[1].seed}`,
    ]);
  });

  it('keeps the same garden after `restart`, and after `again` on an ended run', async () => {
    const session = await openTab(`?garden=${TRAIL[0].seed}`);
    eatApples(session);
    await dispatchActionsAndWait(session, 'restart');
    await endRunAtAppleCount(session, 1);
    await dispatchActionsAndWait(session, 'again');
    expect(getRunGarden(session)).toEqual({
      kind: 'trail',
      name: TRAIL[0].name,
      par: TRAIL[0].par,
    });
  });

  it("opens the 'trail' dialog after the last garden", async () => {
    const session = await openTab();
    await dispatchActionsAndWait(session, createPlayTrailAction(-1));
    eatApples(session);
    await dispatchActionsAndWait(session, 'again');
    expect(session.state.value).toMatchObject({ screen: 'over', dialog: 'trail' });
  });

  it('records no win for a run taken over from the autopilot', async () => {
    const session = await openTab();
    await dispatchActionsAndWait(
      session,
      createPlayTrailAction(0),
      'startAutopilot',
      'takeControl',
    );
    eatApples(session);
    expect([getGameSnapshot(session).status, getGardenWin(session.profile, TRAIL[0].seed)]).toEqual(
      ['won', undefined],
    );
  });
});

describe('the daily', () => {
  async function openTabWithDaily(date?) {
    const calendar = { today: '2027-01-02' };
    const session = await openTab('', { getCurrentDate: () => calendar.today });
    await dispatchActionsAndWait(session, { type: 'playDaily', date });
    return { session, calendar };
  }

  it('keeps its name and par through a pace change and a reload, and a win starts a streak', async () => {
    const { session } = await openTabWithDaily();
    const garden = getRunGarden(session);
    expect(garden).toEqual({ kind: 'daily', name: expect.any(String), par: expect.any(Number) });
    await dispatchActionsAndWait(session, { type: 'selectGame', options: { pace: 'step' } });
    eatApples(session, 1);
    const reloadedSession = await reloadTab(session);
    expect([getRunGarden(reloadedSession), isTodaysDailyUnsolved(reloadedSession)]).toEqual([
      garden,
      true,
    ]);
    expect(getSessionUrl(reloadedSession)).toBe('?garden=daily-2027-01-02&pace=step');
    eatApples(reloadedSession);
    expect([
      getDailyStreak(reloadedSession.profile, '2027-01-02'),
      isTodaysDailyUnsolved(reloadedSession),
    ]).toEqual([1, false]);
  });

  it('uses its high score as the ghost from the second attempt, unlike an ordinary run', async () => {
    const { session } = await openTabWithDaily();
    expect(getSessionRun(session).ghost).toBeNull();
    for (const appleCount of [3, 1]) {
      await endRunAtAppleCount(session, appleCount);
      await dispatchActionsAndWait(session, 'again');
    }
    expect(getSessionRun(session).ghost?.record.end.score).toBe(3);
    await dispatchActionsAndWait(session, 'exitGame');
    expect([getSessionRun(session).ghost, getSessionRun(session).challenge]).toEqual([null, null]);
  });

  it("opens today's daily on `again` after the date changes", async () => {
    const { session, calendar } = await openTabWithDaily();
    await endRunAtAppleCount(session, 1);
    calendar.today = '2027-01-03';
    expect([isRunDailyExpired(session), getPrimaryAction(session)]).toEqual([true, 'todaysDaily']);
    await dispatchActionsAndWait(session, 'again');
    expect(getSessionRun(session).game.seed).toBe('daily-2027-01-03');
  });

  it('of a past date can be won and retried, and the win is not on time', async () => {
    const { session } = await openTabWithDaily('2027-01-01');
    eatApples(session);
    await dispatchActionsAndWait(session, 'again');
    expect(getSessionRun(session).game.seed).toBe('daily-2027-01-01');
    expect(getGardenWin(session.profile, 'daily-2027-01-01')).toMatchObject({
      stars: 3,
      onTime: false,
    });
  });

  it.each(['daily-2027-01-03', 'trail-nowhere'])(
    'shows a notice for the unavailable seed %s',
    async (seed) => {
      const session = await openTab(`?garden=${seed}`);
      expect([getSessionRun(session).challenge, session.notices.value.length]).toEqual([null, 1]);
    },
  );

  it('from a shared run keeps that ghost after the player sets a high score on a later date', async () => {
    const { session: senderSession } = await openTabWithDaily();
    expect(getRunGarden(senderSession)?.kind).toBe('daily');
    await endRunAtAppleCount(senderSession, 2);
    const sharedRecord = tryCreateRecord(getSessionRun(senderSession).game)!;
    const session = await openTab(await recordToLink(sharedRecord), {
      getCurrentDate: () => '2027-01-03',
    });
    await dispatchActionsAndWait(session, 'again');
    await endRunAtAppleCount(session, 4);
    await dispatchActionsAndWait(session, 'again');
    expect([getRunGarden(session), getSessionRun(session).ghost?.record]).toEqual([
      getRunGarden(senderSession),
      sharedRecord,
    ]);
  });

  it('race is won by the run that reaches the goal, and tied on equal moves', async () => {
    const { session: senderSession } = await openTabWithDaily();
    eatApples(senderSession);
    const winningRecord = tryCreateRecord(getSessionRun(senderSession).game)!;
    const session = await openTab(await recordToLink(winningRecord));
    await dispatchActionsAndWait(session, 'again');
    await endRunAtAppleCount(session, 2);
    expect(session.state.value).toMatchObject({ result: { race: 'lost', stars: 0 } });
    const quitRecord = tryCreateRecord(getSessionRun(session).game)!;
    await dispatchActionsAndWait(session, 'again');
    eatApples(session);
    expect(session.state.value).toMatchObject({ result: { race: 'tied', stars: 3 } });
    expect(getDailyStreak(session.profile, '2027-01-02')).toBe(1);
    await dispatchActionsAndWait(session, { type: 'race', loadRecord: () => quitRecord });
    eatApples(session);
    expect(session.state.value).toMatchObject({ result: { race: 'won' } });
  });

  it('does not match a record with its seed but edited rules', async () => {
    const { rules, seed } = dailyFor('2027-01-02');
    const editedRecord = createRecordedGame({ ...rules, 'apple.points': 1000 }, { seed }).record();
    const session = await openTab(await recordToLink(editedRecord));
    await dispatchActionsAndWait(session, 'race');
    expect(getSessionRun(session).challenge).toMatchObject({ seed, garden: null });
  });

  it('of release 1 opens from its URL, with the high score as the ghost', async () => {
    const session = await openTab('?mode=kata&wrap=1&seed=daily-2026-03-04');
    await endRunAtAppleCount(session, 2);
    await dispatchActionsAndWait(session, 'again');
    expect(getSessionRun(session).game.rules).toEqual(rulesFor('kata', { wrap: true }));
    expect(getSessionRun(session).ghost?.record.end.score).toBe(2);
  });
});

describe('a custom garden', () => {
  const map = ['.......', '...>.@.', '.......', '..##...', '.......'];
  const design = { level: { name: 'Mine', goal: 3, map }, win: null } as any;

  it('opens from its link, computes its par, and keeps both through a retry and a reload', async () => {
    const link = await levelToLink(design);
    const session = await openTab(link);
    await vi.waitFor(() => expect(getRunGarden(session)?.par).toBeGreaterThan(0));
    eatApples(session);
    expect(session.state.value).toMatchObject({ result: { stars: 3 } });
    await dispatchActionsAndWait(session, 'again');
    const reloadedSession = await reloadTab(session);
    expect([getRunGarden(reloadedSession), getSessionUrl(reloadedSession)]).toEqual([
      getRunGarden(session),
      link,
    ]);
  });

  it('is identified from a shared run, and awards stars', async () => {
    const senderSession = await openTab(await levelToLink(design));
    eatApples(senderSession);
    const session = await openTab(
      await recordToLink(tryCreateRecord(getSessionRun(senderSession).game)!),
    );
    await dispatchActionsAndWait(session, 'again');
    await vi.waitFor(() =>
      expect(getRunGarden(session)?.par).toBe(getGameSnapshot(senderSession).moves),
    );
    eatApples(session);
    expect(session.state.value).toMatchObject({ result: { stars: 3, race: 'tied' } });
  });

  it('is restored on restart after a practice run, and does not change the selection', async () => {
    const session = await openTab(await levelToLink(design));
    await dispatchActionsAndWait(session, 'startAutopilot', 'takeControl', 'resume', 'restart');
    expect([getRunGarden(session)?.name, getSessionRun(session).ranking]).toEqual([
      'Mine',
      'challenge',
    ]);
    await dispatchActionsAndWait(session, 'exitGame');
    expect(getSessionRun(session).game.rules).toEqual(rulesFor());
  });

  it('with a truncated link falls back to the default game and shows a notice', async () => {
    const session = await openTab((await levelToLink(design)).slice(0, 30));
    expect([getCurrentScreen(session), getSessionUrl(session)]).toEqual(['ready', '']);
    expect(session.notices.value.map(formatInputError)).toEqual([
      expect.stringContaining('cut short'),
    ]);
  });

  it('is unranked in a playtest, and `playtestWin` persists on returning to the editor', async () => {
    const session = await openTab();
    await dispatchActionsAndWait(session, {
      type: 'playGarden',
      garden: createCustomGarden(design),
      kind: 'draft',
    });
    eatApples(session);
    const { moves } = getGameSnapshot(session);
    await dispatchActionsAndWait(session, 'again');
    eatApples(session, 1);
    await dispatchActionsAndWait(session, 'back');
    expect([session.state.value.dialog, session.playtestWin.value?.end.moves]).toEqual([
      'editor',
      moves,
    ]);
    expect([listScoreTables(session.profile), listRuns(session.profile)]).toEqual([[], []]);
    expect((await reloadTab(session)).state.value.dialog).toBe('editor');
  });
});
