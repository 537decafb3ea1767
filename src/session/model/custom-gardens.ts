// Decodes, identifies and computes the par of custom gardens. Imported dynamically, because this
// module depends on the level decoders and the bots.
import { isRunOfGarden, type Garden, type RunSetup } from '../../content/garden.ts';
import { levelFromLink, levelToLink } from '../../content/level-link.ts';
import type { YieldToBrowser } from '../../content/garden-par.ts';
import { createCustomGarden, computeDesignPar } from '../../records/custom-garden.ts';
import type { Level } from '../../sim/level.ts';
import { createGardenChallenge, getLinkKind, type Challenge } from './challenge.ts';

export const readGardenLink = async (link: string): Promise<Garden> =>
  createCustomGarden(await levelFromLink(link));

/**
 * Returns the custom garden challenge for `level`, or null unless `setup` has the rules and seed
 * that `createCustomGarden` derives from `level`.
 */
export async function findCustomGardenChallenge(
  level: Level,
  setup: RunSetup,
): Promise<Challenge | null> {
  const design = { level, win: null };
  const garden = createCustomGarden(design);
  return isRunOfGarden(garden, setup)
    ? createGardenChallenge(garden, 'custom', await levelToLink(design))
    : null;
}

/**
 * Computes the par of `level`, or null if no win is known. If the autopilot finds no win, falls
 * back to the author's win, which a garden `link` may contain.
 */
export async function computeLevelPar(
  level: Level,
  link: string,
  yieldToBrowser: YieldToBrowser,
): Promise<number | null> {
  const design = getLinkKind(link) === 'garden' ? await levelFromLink(link) : { level, win: null };
  return computeDesignPar(design, yieldToBrowser);
}
