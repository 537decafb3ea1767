// Loads dailies, and identifies the Trail garden or daily of a run. Records are untrusted, so both
// `seed` and `rules` must match. The Trail, daily and bot modules are imported lazily.
import { parseDailySeed } from './daily-dates.ts';
import { isRunOfGarden, isTrailSeed, type Garden, type RunSetup } from './garden.ts';
import type { YieldToBrowser } from './garden-par.ts';

const dailyParCache = new Map<string, number | null>();

/** Returns the daily for `date` with its par, which is computed in time slices and then cached. */
export async function loadDailyGarden(
  date: string,
  yieldToBrowser: YieldToBrowser,
): Promise<Garden> {
  const [{ dailyFor }, { computePar }] = await Promise.all([
    import('./daily.ts'),
    import('./garden-par.ts'),
  ]);
  const daily = dailyFor(date);
  if (!dailyParCache.has(date)) dailyParCache.set(date, await computePar(daily, yieldToBrowser));
  return { ...daily, par: dailyParCache.get(date) ?? null };
}

export async function findBuiltInGarden(
  run: RunSetup,
  yieldToBrowser: YieldToBrowser,
): Promise<Garden | null> {
  if (isTrailSeed(run.seed)) {
    const { TRAIL } = await import('./trail.ts');
    return TRAIL.find((garden) => isRunOfGarden(garden, run)) ?? null;
  }
  const date = parseDailySeed(run.seed);
  if (!date) return null;
  const { dailyFor } = await import('./daily.ts');
  return isRunOfGarden(dailyFor(date), run) ? loadDailyGarden(date, yieldToBrowser) : null;
}
