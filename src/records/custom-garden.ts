// Converts a level from the editor, a file or a link to a `Garden`, and computes its par.
import { computePar, type YieldToBrowser } from '../content/garden-par.ts';
import { createGardenRules } from '../content/garden-rules.ts';
import type { Garden } from '../content/garden.ts';
import type { LevelDesign } from '../content/level-file.ts';
import { DIRECTIONS } from '../sim/directions.ts';
import { createGame } from '../sim/game.ts';
import { validateLevel, type Level } from '../sim/level.ts';
import { getSimulationTime } from '../sim/world-accessors.ts';
import { createRandomStream } from '../sim/random.ts';
import { decodeTurns, getTurnHeading, isEncodedTurns, getTurnMove } from './turn-encoding.ts';

/** Move limit for replaying `design.win`. Terminates a replay that neither wins nor loses. */
const MAX_WIN_MOVES = 100_000;
const MOVES_PER_SLICE = 64;

export const DEFAULT_LEVEL_TITLE = 'Untitled garden';

export const getLevelTitle = ({ name }: Level): string => name.trim() || DEFAULT_LEVEL_TITLE;

/** Hashes `level` without `name`. Stars are stored by seed, so renaming a level preserves them. */
function computeLevelSeed(level: Level): string {
  const hash = createRandomStream(JSON.stringify({ ...validateLevel(level), name: '' }), 'seed')();
  return `made-${Math.floor(hash * 2 ** 32).toString(36)}`;
}

/** Returns the garden for `level` with `par: null`; `computeDesignPar` computes the par. */
export const createCustomGarden = ({ level }: Pick<LevelDesign, 'level'>): Garden => ({
  name: getLevelTitle(level),
  rules: createGardenRules(level),
  seed: computeLevelSeed(level),
  par: null,
});

/**
 * Replays `design.win` and returns its move count, or null if it is absent, invalid or not a win.
 */
export async function countWinMoves(
  design: LevelDesign,
  yieldToBrowser: YieldToBrowser,
): Promise<number | null> {
  if (design.win === null || !isEncodedTurns(design.win)) return null;
  const headingByMove = new Map(
    decodeTurns(design.win).map((turn) => [getTurnMove(turn), getTurnHeading(turn)]),
  );
  const { rules, seed } = createCustomGarden(design);
  const game = createGame(rules, { seed });
  for (let move = 1; game.status === 'playing' && move <= MAX_WIN_MOVES; move++) {
    if (headingByMove.has(move)) game.turn(DIRECTIONS[headingByMove.get(move)!]);
    game.step();
    if (move % MOVES_PER_SLICE === 0) await yieldToBrowser();
  }
  return game.status === 'won' ? getSimulationTime(game.world).moves : null;
}

/** Returns the result of `computePar`, or of `countWinMoves` if that result is null. */
export const computeDesignPar = async (
  design: LevelDesign,
  yieldToBrowser: YieldToBrowser,
): Promise<number | null> =>
  (await computePar(createCustomGarden(design), yieldToBrowser)) ??
  countWinMoves(design, yieldToBrowser);
