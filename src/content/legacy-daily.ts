// Recognizes release 1's daily: a mode with optional `wrap` and `obstacles`, and no goal. Such runs
// use the same `daily-<date>` seeds as the current daily, and occur in stored scores and links.
import { parseDailySeed } from './daily-dates.ts';
import { isRunOfGarden, type RunSetup } from './garden.ts';
import { MODES } from './modes.ts';

/** Release 1's values of the tuning keys that differ from tuning.json, by mode. */
const RELEASE_1_TUNING: Record<string, object> = {
  garden: {
    'snake.tick_seconds': 0.3,
    'snake.speedup_step_seconds': 0.025,
    'snake.minimum_tick_seconds': 0.15,
  },
};

export function isLegacyDaily(run: RunSetup): boolean {
  const { mode, wrap, obstacles } = run.rules;
  const baseRules = MODES.get(mode)?.rules;
  if (!baseRules || !parseDailySeed(run.seed)) return false;
  return isRunOfGarden(
    { ...run, rules: { ...baseRules, ...RELEASE_1_TUNING[mode], wrap, obstacles } },
    run,
  );
}
