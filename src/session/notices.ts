// Notices: text messages that are shown to the player beside the board.
import type { InputError } from '../sim/validation.ts';
import type { Session } from './session.ts';

/** Display text, or an `InputError` that `src/ui` formats. */
export type Notice = string | InputError;

/** Compares `a` and `b` as strings, since each occurrence of an error is a new object. */
const isSameNotice = (a: Notice, b: Notice): boolean => String(a) === String(b);

/** Shows `notice` until it is dismissed. Does nothing if an equal notice is already shown. */
export function showNotice({ notices }: Session, notice: Notice): void {
  if (notices.peek().some((other) => isSameNotice(other, notice))) return;
  notices.value = [...notices.peek(), notice];
}

export function dismissNotice({ notices }: Session, notice: Notice): void {
  notices.value = notices.peek().filter((other) => !isSameNotice(other, notice));
}

/**
 * Replaces `session.transientNotice` with `notice`; null dismisses it without a replacement.
 * `transitionToState` and `startOrResumeRun` call this with null.
 */
export function showTransientNotice(session: Session, notice: Notice | null): void {
  if (session.transientNotice !== null) dismissNotice(session, session.transientNotice);
  session.transientNotice = notice;
  if (notice !== null) showNotice(session, notice);
}
