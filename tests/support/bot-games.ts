// Runs complete bot games, for the bots' tests and benchmarks.
import { VERSUS_DEFAULTS } from '../../src/content/modes.ts';
import { areModeOptionsValid } from './arbitraries.ts';
import { createGame, createRival, rulesFor, TWIST_NAMES } from '../../src/index.ts';
import { createGreedyBot, createTerritorialBot } from '../bench/baseline-bots.ts';

const BASELINE_BOT_FACTORIES = { greedy: createGreedyBot, territorial: createTerritorialBot };

/** Each twist alone, and each pair of twists that `rulesFor` accepts. */
export const TWIST_COMBINATIONS = TWIST_NAMES.flatMap((first, i) => [
  [first],
  ...TWIST_NAMES.slice(i + 1).map((second) => [first, second]),
]).filter((twists) => areModeOptionsValid('garden', { twists }));

/** Steers player `i` with `bots[i]` for up to `maxMoves` moves. Returns the final snapshot. */
export function runBotGame(game, bots, maxMoves = Infinity) {
  for (let move = 0; move < maxMoves && game.status === 'playing'; move++) {
    for (let player = 0; player < bots.length; player++) game.turn(bots[player].next(), player);
    game.step();
  }
  return game.snapshot();
}

/** Creates the baseline bot called `name`, or else a rival whose strength is `name`. */
export const createNamedBot = (name, game, player) =>
  BASELINE_BOT_FACTORIES[name]?.(game, player) ?? createRival(game, { player, strength: name });

/**
 * Creates a round on the default Versus board, overridden by `options`. Each seed is used for
 * `playerCount` consecutive values of `roundIndex`, once per `startShift`.
 */
export function createRoundGame(playerCount, seedPrefix, roundIndex, options = {}) {
  const size = playerCount > 2 ? VERSUS_DEFAULTS.largeSize : VERSUS_DEFAULTS.size;
  const dimensions = 'level' in options ? {} : { width: size, height: size };
  const boardOptions = { ...dimensions, appleCount: VERSUS_DEFAULTS.appleCount, ...options };
  const startShift = roundIndex % playerCount;
  const rules = rulesFor('garden', { ...boardOptions, players: playerCount, startShift });
  return createGame(rules, { seed: `${seedPrefix}-${Math.floor(roundIndex / playerCount)}` });
}

/** Plays `roundCount` rounds between the bots in `botNames`. Returns each final snapshot. */
export const playBotRounds = (botNames, seedPrefix, roundCount, options = {}) =>
  Array.from({ length: roundCount }, (_, roundIndex) => {
    const game = createRoundGame(botNames.length, seedPrefix, roundIndex, options);
    return runBotGame(
      game,
      botNames.map((name, player) => createNamedBot(name, game, player)),
    );
  });

/** Returns player 0's outcome, given `winner`: 1 for a win, 0.5 for a draw, 0 for a loss. */
export const getFirstPlayerRoundScore = ({ winner }) =>
  winner === null ? 0.5 : Number(winner === 0);
