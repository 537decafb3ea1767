// Error handling. Invalid input and failed module loads produce a notice; any other exception
// enters the error state (the 'fault' screen).
import { InputError } from '../sim/validation.ts';
import { getSimulationTime } from '../sim/world-accessors.ts';
import { showTransientNotice } from './notices.ts';
import type { Session } from './session.ts';
import { getActiveGame, getPlayerRun } from './state.ts';

/**
 * Logs `error` with `operationName` and enters the 'fault' screen. `savePlayerRun` skips that
 * screen, so the last valid save of the player's run is preserved.
 */
export function enterErrorState(session: Session, operationName: string, error: unknown): void {
  const state = session.state.peek();
  const { rules, seed, world } = getActiveGame(state);
  const context = { screen: state.screen, rules, seed, moves: getSimulationTime(world).moves };
  console.error(`Garden Snake stopped during ${operationName}.`, context, error);
  session.state.value = { screen: 'fault', dialog: null, run: getPlayerRun(state) };
}

/** Calls `runOperation`. If it throws, enters the error state and logs `operationName`. */
export function runWithErrorBoundary(
  session: Session,
  operationName: string,
  runOperation: () => void,
): void {
  try {
    runOperation();
  } catch (error) {
    enterErrorState(session, operationName, error);
  }
}

/**
 * Closes any dialog and shows `error` as a transient notice. An error other than an `InputError` is
 * logged and reported as a failed module load.
 */
export function showErrorNotice(session: Session, error: unknown): void {
  const isInputError = error instanceof InputError;
  if (!isInputError) console.warn('Failed to load a module or its data.', error);
  session.state.value = { ...session.state.peek(), dialog: null };
  showTransientNotice(
    session,
    isInputError ? error : "That part of the game didn't load. Check the connection, then reload.",
  );
}

/** Awaits `modulePromise`, a dynamic import. On rejection, shows a notice and resolves to null. */
export const loadLazyModule = <T>(session: Session, modulePromise: Promise<T>): Promise<T | null> =>
  modulePromise.catch((error: unknown) => (showErrorNotice(session, error), null));
