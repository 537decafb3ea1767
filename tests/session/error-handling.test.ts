import { describe, expect, it, vi } from 'vitest';
import { Score } from '../../src/sim/components.ts';
import { getComponent } from '../../src/sim/ecs.ts';
import {
  dispatchActionsAndWait,
  getMemoryStorage,
  eatApples,
  openTab,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
  dispatchTurns,
} from '../support/headless-session.ts';

describe('the error state', () => {
  const readRunEntries = (session) =>
    getMemoryStorage(session)
      .listKeysByKind('run')
      .map((storageKey) => getMemoryStorage(session).map.get(storageKey));
  const getScoreComponent = ({ world, snakes }) => getComponent(world, snakes[0], Score);

  it('EH-001: an exception in a system preserves the last valid save and allows a new run', async () => {
    const consoleError = vi.spyOn(console, 'error').mockImplementation(() => {});
    const session = await openTab('?pace=step');
    eatApples(session, 1);
    const [savedSnapshot, saves, { game }] = [
      getGameSnapshot(session),
      readRunEntries(session),
      getSessionRun(session),
    ];
    expect(saves).toEqual([expect.any(String)]);
    function corruptScoreAndThrow() {
      getScoreComponent(game).points = 99;
      throw new Error('broken system');
    }
    game.schedule = [{ ...game.schedule[0], run: corruptScoreAndThrow }];
    dispatchTurns(session, savedSnapshot.direction);
    expect(getCurrentScreen(session)).toBe('fault');
    expect(consoleError.mock.calls[0][1]).toMatchObject({
      seed: game.seed,
      moves: savedSnapshot.moves + 1,
    });
    await dispatchActionsAndWait(session, 'again');
    expect([getCurrentScreen(session), readRunEntries(session)]).toEqual(['ready', saves]);
    await dispatchActionsAndWait(session, { type: 'selectGame', mode: 'garden' });
    expect([getCurrentScreen(session), getGameSnapshot(session)]).toEqual([
      'paused',
      savedSnapshot,
    ]);
  });

  it('SV-001: an invalid game state never overwrites the last valid save', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const session = await openTab();
    eatApples(session, 1);
    const saves = readRunEntries(session);
    expect(saves).toEqual([expect.any(String)]);
    getScoreComponent(getSessionRun(session).game).points = NaN;
    await dispatchActionsAndWait(session, 'pause');
    expect([getCurrentScreen(session), readRunEntries(session)]).toEqual(['fault', saves]);
  });
});
