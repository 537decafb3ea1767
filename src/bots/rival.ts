// Versus bot: `findHeuristicRoute` with the limits and `missedTurnProbability` of a `Strength`.
import {
  validateInput,
  createObjectSchema,
  createEnumSchema,
  createIntegerSchema,
} from '../sim/validation.ts';
import { Heading } from '../sim/components.ts';
import { DIRECTIONS, type Direction } from '../sim/directions.ts';
import { getComponent } from '../sim/ecs.ts';
import { validateGame, type Game } from '../sim/game.ts';
import type { CellId } from '../sim/grid.ts';
import { getHeadCell, getSimulationTime, getPlayerSnake } from '../sim/world-accessors.ts';
import { hashToUnitFloat } from '../sim/random.ts';
import { createFloodFill } from './search/flood-fill.ts';
import { getLegalMoves } from './model/forward-model.ts';
import {
  findHeuristicRoute,
  HEAD_COLLISION_DISTANCE,
  type SearchLimits,
} from './search/route-search.ts';
import { readSearchState, type SearchState } from './model/search-state.ts';
import { STRENGTHS, type Strength } from './strengths.ts';
import { findHeadingToCell, buildBoardGraph } from './model/board-graph.ts';

export interface Rival {
  /** Returns the direction to pass to `game.turn`. A pure function of the board state. */
  next(): Direction;
}

export interface RivalOptions {
  player: number;
  strength: Strength;
}

interface StrengthConfig extends SearchLimits {
  /** Probability per move of skipping the search and continuing straight, if that is legal. */
  readonly missedTurnProbability: number;
}

const STRENGTH_CONFIGS: Record<Strength, StrengthConfig> = {
  easy: { detectionRange: HEAD_COLLISION_DISTANCE, workBudget: 0, missedTurnProbability: 0.5 },
  medium: { detectionRange: HEAD_COLLISION_DISTANCE, workBudget: 0, missedTurnProbability: 0.05 },
  hard: { detectionRange: 40, workBudget: 60_000, missedTurnProbability: 0 },
};

/**
 * Hashes the bot's head cell, the first apple's cell and `moveCount` to [0, 1). Uses no generator
 * state, so that a resumed match plays identically.
 */
const hashStateToUnitFloat = ({ snakes, apples }: SearchState, moveCount: number): number =>
  hashToUnitFloat(snakes[0].body[0] / 2 ** 16 + (apples[0] ?? 0) / 2 ** 32, moveCount);

export function createRival(game: Game, options: RivalOptions): Rival {
  const { world, rules } = validateGame(game);
  const optionsSchema = createObjectSchema({
    player: createIntegerSchema(0, rules.players - 1),
    strength: createEnumSchema(STRENGTHS),
  });
  const { player, strength } = validateInput(optionsSchema, options, 'options');
  const strengthConfig = STRENGTH_CONFIGS[strength];
  const graph = buildBoardGraph(world);
  const floodFill = createFloodFill(graph, rules.players);

  const selectTargetCell = (state: SearchState, forwardCell: CellId): CellId => {
    const shouldMissTurn =
      hashStateToUnitFloat(state, getSimulationTime(world).moves) <
      strengthConfig.missedTurnProbability;
    if (shouldMissTurn && getLegalMoves(state, state.snakes[0]).includes(forwardCell))
      return forwardCell;
    return findHeuristicRoute(floodFill, state, strengthConfig)[0];
  };
  return {
    next() {
      const snake = getPlayerSnake(world, player);
      const heading = getComponent(world, snake, Heading).current;
      const state = readSearchState(world, graph, player);
      if (game.status !== 'playing' || state.snakes[0].body.length === 0) {
        return DIRECTIONS[heading];
      }
      const head = getHeadCell(world, snake);
      const target = selectTargetCell(state, graph.neighbors[4 * head + heading]);
      return DIRECTIONS[findHeadingToCell(graph, head, target, heading)];
    },
  };
}
