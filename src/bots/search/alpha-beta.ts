// Alpha-beta search with iterative deepening under a work budget. Moves are simultaneous in the
// game; the search lets opponents respond to the bot's move, which is conservative (paranoid
// search).
import type { CellId } from '../../sim/grid.ts';
import type { SearchState } from '../model/search-state.ts';
import { WALL_CELL } from '../model/board-graph.ts';
import { evaluateState, getTerminalScore, WIN_SCORE } from './evaluation.ts';
import type { FloodFill } from './flood-fill.ts';
import { simulateMove, getLegalMoves } from '../model/forward-model.ts';

const MAX_SEARCH_DEPTH = 16;
/** Cost of one `simulateMove` call in work units. One unit is one flood-filled cell. */
const WORK_UNITS_PER_MOVE = 30;

interface AlphaBetaContext {
  readonly floodFill: FloodFill;
  /** Number of snakes, from index 0, that move in the search. The remaining snakes are static. */
  readonly activeSnakeCount: number;
  /** Last best move, keyed by head cell and snake index. Searched first, to increase cutoffs. */
  readonly killerMoves: Map<number, CellId>;
  /** Value of `floodFill.workUnits` above which the search aborts. */
  workLimit: number;
}

/**
 * Returns the snake's legal moves, killer move first, or `[WALL_CELL]` (a crash) if it has none.
 */
function getOrderedMoves(
  { killerMoves, activeSnakeCount }: AlphaBetaContext,
  state: SearchState,
  snakeIndex: number,
): CellId[] {
  const snake = state.snakes[snakeIndex];
  const moves = snake.body.length > 0 ? getLegalMoves(state, snake) : [];
  if (moves.length === 0) return [WALL_CELL];
  const killerIndex = moves.indexOf(
    killerMoves.get(snake.body[0] * activeSnakeCount + snakeIndex) ?? WALL_CELL,
  );
  if (killerIndex > 0) [moves[0], moves[killerIndex]] = [moves[killerIndex], moves[0]];
  return moves;
}

/**
 * Returns the minimax score of `state`, bounded by `alpha` and `beta`. `targets` holds the moves
 * already selected in this ply, by snake index. Snake 0 maximizes and the others minimize.
 * Returns `alpha` once `context.workLimit` is exceeded.
 */
function computeAlphaBetaScore(
  context: AlphaBetaContext,
  state: SearchState,
  targets: CellId[],
  depth: number,
  alpha: number,
  beta: number,
): number {
  const { floodFill, activeSnakeCount, killerMoves } = context;
  const snakeIndex = targets.length;
  if (floodFill.workUnits > context.workLimit) return alpha;
  if (snakeIndex === activeSnakeCount) {
    floodFill.workUnits += WORK_UNITS_PER_MOVE;
    const nextState = simulateMove(state, targets);
    return (
      getTerminalScore(nextState) ??
      (depth > 1
        ? computeAlphaBetaScore(context, nextState, [], depth - 1, alpha, beta)
        : evaluateState(floodFill, nextState))
    );
  }
  for (const move of getOrderedMoves(context, state, snakeIndex)) {
    targets.push(move);
    const score = computeAlphaBetaScore(context, state, targets, depth, alpha, beta);
    targets.pop();
    if (snakeIndex === 0 ? score <= alpha : score >= beta) continue;
    if (snakeIndex === 0) alpha = score;
    else beta = score;
    killerMoves.set(
      (state.snakes[snakeIndex].body[0] ?? WALL_CELL) * activeSnakeCount + snakeIndex,
      move,
    );
    if (alpha >= beta) break;
  }
  return snakeIndex === 0 ? alpha : beta;
}

/**
 * Returns the bot's best next cell. Depth 1 ignores `workBudget`; greater depths are searched until
 * `workBudget` is exhausted. `getScoreNoise(move)` is added to the score of each root move.
 */
export function findBestMove(
  floodFill: FloodFill,
  state: SearchState,
  activeSnakeCount: number,
  workBudget: number,
  getScoreNoise: (cell: CellId) => number,
): CellId {
  const context: AlphaBetaContext = {
    floodFill,
    activeSnakeCount,
    killerMoves: new Map(),
    workLimit: Infinity,
  };
  const workLimit = floodFill.workUnits + workBudget;
  const moves = getOrderedMoves(context, state, 0);
  let selectedMove = moves[0];
  for (let depth = 1; depth <= MAX_SEARCH_DEPTH && moves.length > 1; depth++) {
    let bestScore = -Infinity;
    let bestMove = selectedMove;
    for (const move of new Set([selectedMove, ...moves])) {
      const noise = getScoreNoise(move);
      const score = computeAlphaBetaScore(
        context,
        state,
        [move],
        depth,
        bestScore - noise,
        Infinity,
      );
      if (floodFill.workUnits > context.workLimit) return bestMove;
      if (score > bestScore - noise) [bestScore, bestMove] = [score + noise, move];
    }
    // If every move loses against optimal play, keep the previous depth's move, which delays the
    // loss.
    if (bestScore < -WIN_SCORE / 2 && activeSnakeCount > 1 && depth > 1) break;
    selectedMove = bestMove;
    if (bestScore > WIN_SCORE / 2) break;
    context.workLimit = workLimit;
  }
  return selectedMove;
}
