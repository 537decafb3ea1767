// Clamping, and easing functions that map `t` in [0, 1] to a value that runs from 0 to 1.

export const clampNumber = (value: number, min = 0, max = 1): number =>
  Math.min(Math.max(value, min), max);

export const applyEaseOutCubic = (t: number): number => 1 - (1 - t) ** 3;

/** Overshoots to about 1.1 before returning to 1 at `t` = 1. */
export const applyEaseOutBack = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
