// Immutable undo history that stores a full snapshot per step, up to `MAX_UNDO_DEPTH` steps.
import { isJsonEqual } from '../../../sim/validation.ts';

const MAX_UNDO_DEPTH = 200;

export interface UndoHistory<T> {
  past: readonly T[];
  present: T;
  future: readonly T[];
  /** The `mergeKey` passed to the latest `recordChange`; cleared by undo and redo. */
  mergeKey?: string;
}

export const createUndoHistory = <T>(present: T): UndoHistory<T> => ({
  past: [],
  present,
  future: [],
});

/**
 * Records `present` as a new step, unless it equals `history.present`. Consecutive changes with the
 * same `mergeKey`, such as keystrokes in one field, form one undo step.
 */
export function recordChange<T>(
  history: UndoHistory<T>,
  present: T,
  mergeKey?: string,
): UndoHistory<T> {
  if (isJsonEqual(present, history.present)) return history;
  const shouldMerge = mergeKey !== undefined && mergeKey === history.mergeKey;
  const past = shouldMerge
    ? history.past
    : [...history.past, history.present].slice(-MAX_UNDO_DEPTH);
  return { past, present, future: [], mergeKey };
}

export function undoChange<T>(history: UndoHistory<T>): UndoHistory<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redoChange<T>(history: UndoHistory<T>): UndoHistory<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
