import type { Session } from '../../session/session.ts';
import type { Action } from '../../session/actions.ts';
import { dispatchAction } from '../../session/dispatch.ts';

/** Components read state from `session` and modify it only by dispatching actions. */
export interface SessionProps {
  session: Session;
}

/** Creates a DOM event handler that dispatches `action`. */
export const createActionHandler = (session: Session, action: Action) => (): void =>
  void dispatchAction(session, action);
