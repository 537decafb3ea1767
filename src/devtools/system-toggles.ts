// Disables individual systems in a sandbox game: an unranked game that has no record.
import { RecordedGame } from '../records/recorded-game.ts';
import { dispatchAction } from '../session/dispatch.ts';
import type { Session } from '../session/session.ts';
import { getActiveGame, isSpectatingState } from '../session/state.ts';
import { createGame, type Game } from '../sim/game.ts';
import { isCellOnBoard } from '../sim/grid.ts';
import { getHeadCells } from '../sim/world-accessors.ts';
import type { Schedule } from '../sim/schedule.ts';

/**
 * Activates and returns a sandbox game, whose schedule may be modified. It continues the active
 * game if that is playable, and is otherwise a new game with the same `rules`.
 */
export function enterSandboxGame(session: Session): Game {
  dispatchAction(session, { type: 'closeDialog' });
  dispatchAction(session, { type: 'takeControl' });
  const state = session.state.peek();
  const { rules, status } = getActiveGame(state);
  const canContinue = status === 'playing' && !isSpectatingState(state) && state.screen !== 'fault';
  dispatchAction(
    session,
    canContinue ? { type: 'forkUnrankedRun' } : { type: 'startPractice', game: createGame(rules) },
  );
  const game = getActiveGame(session.state.peek());
  if (game instanceof RecordedGame) game.isModified = true;
  return game;
}

/**
 * Returns `schedule` without `disabledSystems`. The remaining systems may depend on a disabled one,
 * so if a system throws or a head is out of bounds, `onFailure(reason)` and `game.quit()` are
 * called.
 */
export function createFilteredSchedule(
  game: Game,
  schedule: Schedule,
  disabledSystems: ReadonlySet<string>,
  onFailure: (reason: string) => void,
): Schedule {
  return schedule
    .filter(({ name }) => !disabledSystems.has(name))
    .map((system) => ({
      ...system,
      run(world, entities) {
        try {
          system.run(world, entities);
          if (getHeadCells(world).every((cell) => isCellOnBoard(world.grid, cell))) return;
          onFailure(`a head is out of bounds after system '${system.name}'`);
        } catch {
          onFailure(`system '${system.name}' threw an exception`);
        }
        game.quit();
      },
    }));
}
