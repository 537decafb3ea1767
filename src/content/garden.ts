// The `Garden` type shared by the Trail, the daily and the editor, with star ratings, run matching
// and Trail seeds.
import type { Rules } from '../sim/rules.ts';
import type { Status } from '../sim/world.ts';
import { areRulesEqual, STAR_PAR_FACTORS } from './modes.ts';

export interface Garden {
  name: string;
  rules: Rules;
  /** Random seed, and the key under which the garden's stars are stored. */
  seed: string;
  /** Move count of a known win, or null, in which case the garden awards no stars. */
  par: number | null;
}

/** The inputs that determine a run's initial state. Satisfied by `Game` and `RunRecord`. */
export interface RunSetup {
  rules: Rules;
  seed: string | null;
}

export type StarCount = 0 | 1 | 2 | 3;

/** Returns the maximum move counts that earn two and three stars. */
export function getStarThresholds(par: number): { two: number; three: number } {
  // Use integer hundredths: in floating point, 1.15 * 100 is below 115 and would floor to 114.
  const scalePar = (factor: number): number => Math.floor((par * Math.round(factor * 100)) / 100);
  return { two: scalePar(STAR_PAR_FACTORS.two), three: scalePar(STAR_PAR_FACTORS.three) };
}

export function computeStarCount(
  par: number | null,
  run: { status: Status; moves: number },
): StarCount {
  if (par === null || run.status !== 'won') return 0;
  const { two, three } = getStarThresholds(par);
  if (run.moves <= three) return 3;
  return run.moves <= two ? 2 : 1;
}

export const formatStars = (stars: StarCount): string => '★'.repeat(stars).padEnd(3, '☆');

/**
 * Whether `rules` and `seed` match `garden`. Ignores `pace`, because stars depend only on moves.
 */
export const isRunOfGarden = (garden: RunSetup, { rules, seed }: RunSetup): boolean =>
  seed === garden.seed && areRulesEqual({ ...rules, pace: garden.rules.pace }, garden.rules);

export const getTrailSeed = (id: string): string => `trail-${id}`;
export const isTrailSeed = (seed: string | null): boolean => seed?.startsWith('trail-') ?? false;
