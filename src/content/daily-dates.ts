// Date arithmetic, date formatting, seeds and streaks for the daily. Dates are UTC `YYYY-MM-DD`
// strings, which sort lexicographically.
/* oxlint-disable no-restricted-globals -- Date is used for arithmetic, never as a clock. */

export const DAY_MS = 86_400_000;

/** Returns the number of days from 1970-01-01 to `date`. */
export const getEpochDay = (date: string): number => Date.parse(date) / DAY_MS;

/** Returns the UTC date of `epochMs` as `YYYY-MM-DD`. */
export const formatIsoDate = (epochMs: number): string =>
  new Date(epochMs).toISOString().slice(0, 10);

export const addDays = (date: string, dayCount: number): string =>
  formatIsoDate((getEpochDay(date) + dayCount) * DAY_MS);

/**
 * Whether `value` is a valid `YYYY-MM-DD` date. The round trip through `addDays` rejects dates such
 * as 30 February, which `Date.parse` overflows into March.
 */
export const isIsoDate = (value: unknown): value is string =>
  typeof value === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(value) &&
  Number.isInteger(getEpochDay(value)) &&
  addDays(value, 0) === value;

export const formatUtcDate = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

/** Formats `date` as day and short month, such as "4 Jan". */
export const formatShortDate = (date: string): string =>
  formatUtcDate(date, { day: 'numeric', month: 'short' });

export const getDailySeed = (date: string): string => `daily-${date}`;

/** Returns the date in a daily's `seed`, or undefined for any other seed. */
export function parseDailySeed(seed: string | null): string | undefined {
  const date = seed?.match(/^daily-(.*)$/)?.[1];
  return isIsoDate(date) ? date : undefined;
}

/**
 * Counts the consecutive dates for which `wasWonOnDate` is true, ending at `today`, or at the
 * previous date if `today` has no win yet.
 */
export function computeDailyStreak(wasWonOnDate: (date: string) => boolean, today: string): number {
  const lastDate = wasWonOnDate(today) ? today : addDays(today, -1);
  let dayCount = 0;
  while (wasWonOnDate(addDays(lastDate, -dayCount))) dayCount++;
  return dayCount;
}
