// A `Run` is one of the player's games with its context: save slot, ranking, challenge and
// opponents.
import type { Rival } from '../../bots/rival.ts';
import type { Ranking } from '../../profile/runs/run-entries.ts';
import type { SaveSlot } from '../../profile/runs/saved-runs.ts';
import { computeTableId, type ScoreEntry } from '../../profile/scores/score-tables.ts';
import type { Playback } from '../../records/playback.ts';
import type { Game } from '../../sim/game.ts';
import { getPlayerStats } from '../../sim/world-accessors.ts';
import { applyComboMultiplier } from '../../sim/systems/combo.ts';
import type { Challenge } from './challenge.ts';
import type { Match } from './match.ts';

export interface Run {
  readonly game: Game;
  /** The storage slot of the run's save. All rounds of a match share one slot. */
  readonly saveSlot: SaveSlot;
  readonly ranking: Ranking;
  readonly challenge: Challenge | null;
  readonly match: Match | null;
  /** The bots of a match, keyed by player index. Empty for a single-player run. */
  readonly rivals: ReadonlyMap<number, Rival>;
  /** The cached top entry of the run's score table; undefined for an empty table or practice. */
  highScore: ScoreEntry | undefined;
  /** The UTC date (YYYY-MM-DD) on which the run started. */
  day: string;
  /** The playback of `challenge.ghost` or, in a daily, of `highScore` once loaded; else null. */
  ghost: Playback | null;
}

export const getChallengeSeed = ({
  ranking,
  game,
}: Pick<Run, 'ranking' | 'game'>): string | null => (ranking === 'challenge' ? game.seed : null);

export const getRunTableId = (run: Pick<Run, 'ranking' | 'game'>): string =>
  computeTableId(run.game.rules, getChallengeSeed(run));

export const isPlaytestRun = ({ challenge }: Run): boolean => challenge?.garden?.kind === 'draft';

/**
 * Compares the score of `game` with `highScore`; 'withinOneApple' means that the next apple would exceed
 * `highScore.score`. Returns 'below' without a `highScore`, and when `rules.goal` is set, since
 * such runs rank by moves.
 */
export function compareToHighScore({
  game,
  highScore,
}: Run): 'below' | 'withinOneApple' | 'exceeded' {
  const { rules, world } = game;
  if (!highScore || rules.goal !== null) return 'below';
  const { score, combo } = getPlayerStats(world);
  if (score > highScore.score) return 'exceeded';
  const nextApplePoints = applyComboMultiplier(rules, combo, rules['apple.points']);
  return score + nextApplePoints > highScore.score ? 'withinOneApple' : 'below';
}
