// Computes a garden's par: the move count of the autopilot's win.
import { createAutopilot } from '../bots/autopilot.ts';
import { DIRECTIONS, type Direction } from '../sim/directions.ts';
import { createGame } from '../sim/game.ts';
import { wouldMoveCrash } from '../sim/world-accessors.ts';
import type { Garden } from './garden.ts';

const MAX_ATTEMPTS = 8;
/** Move limit summed over all attempts; more than 30 minutes at `pace: 1`. */
const MAX_TOTAL_MOVES = 20_000;
/**
 * Work per time slice, in moves × board cells, since a move's cost is proportional to board area.
 */
const CELLS_PER_SLICE = 32 * 15 * 15;

/**
 * Returns the move count of a win, or null after `MAX_ATTEMPTS` losses or `MAX_TOTAL_MOVES` moves.
 * The autopilot is deterministic, so after the nth loss the run is replayed up to the move that ate
 * its nth-last apple, and the direction of that move is changed.
 */
export async function computePar(
  { rules, seed }: Pick<Garden, 'rules' | 'seed'>,
  yieldToBrowser: YieldToBrowser,
): Promise<number | null> {
  const movesPerSlice = Math.ceil(CELLS_PER_SLICE / (rules.width * rules.height));
  let routePrefix: Direction[] = [];
  let totalMoveCount = 0;
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const game = createGame(rules, { seed });
    const autopilot = createAutopilot(game);
    const findAlternativeDirection = (plannedDirection: Direction): Direction =>
      DIRECTIONS.find(
        (candidate, heading) =>
          candidate !== plannedDirection && !wouldMoveCrash(game.world, heading),
      ) ?? plannedDirection;
    const route: Direction[] = [];
    const eatMoves: number[] = [];
    while (game.status === 'playing') {
      if (totalMoveCount === MAX_TOTAL_MOVES) return null;
      const plannedDirection = routePrefix[route.length] ?? autopilot.next();
      const direction =
        route.length === routePrefix.length - 1
          ? findAlternativeDirection(plannedDirection)
          : plannedDirection;
      route.push(direction);
      game.turn(direction);
      if (game.step().includes('ate')) eatMoves.push(route.length);
      if (++totalMoveCount % movesPerSlice === 0) await yieldToBrowser();
    }
    if (game.status === 'won') return route.length;
    routePrefix = route.slice(0, eatMoves.at(-attempt) ?? 1);
  }
  return null;
}

/** Awaited between time slices to keep the page responsive. A rejection cancels the computation. */
export type YieldToBrowser = () => Promise<void>;
