// Two baseline bots for measuring the rival's strength. They read only snapshots, support no
// twists, and share no code with src/bots.
import { DIRECTIONS, DX, DY } from '../../src/sim/directions.ts';

/** Lead in segments over every opponent at which the territorial bot stops seeking apples. */
const TARGET_LENGTH_LEAD = 5;
/** Score penalty, in cells of territory, per move of distance to the nearest apple. */
const APPLE_DISTANCE_WEIGHT = 4;

/**
 * Returns the board state of `game` from `player`'s perspective. `moves` lists each direction whose
 * next cell can be entered, with the `distances` from that cell and a `risk` of 0 to 3.
 */
function computePlayerBoardState(game, player) {
  const { width, height, snakes, items, obstacles } = game.snapshot();
  const getCellIndex = ({ x, y }) => y * width + x;
  const getNeighborIndex = (cell, heading) => {
    const [x, y] = [(cell % width) + DX[heading], Math.floor(cell / width) + DY[heading]];
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : getCellIndex({ x, y });
  };
  const bodies = snakes.map(({ cells, cause }) => (cause ? [] : cells.map(getCellIndex)));
  // The number of moves until each cell is vacated, assuming that no snake grows.
  const movesUntilFree = new Float64Array(width * height);
  for (const cell of obstacles) movesUntilFree[getCellIndex(cell)] = Infinity;
  for (const body of bodies) body.forEach((cell, i) => (movesUntilFree[cell] = body.length - i));

  const computeDistances = (startCell, startDistance) => {
    const distances = new Float64Array(movesUntilFree.length).fill(Infinity);
    distances[startCell] = startDistance;
    const queue = [startCell];
    for (const from of queue) {
      for (let heading = 0; heading < 4; heading++) {
        const to = getNeighborIndex(from, heading);
        if (to < 0 || distances[to] < Infinity || movesUntilFree[to] > distances[from] + 1)
          continue;
        distances[to] = distances[from] + 1;
        queue.push(to);
      }
    }
    return { distances, reachableCount: queue.length };
  };

  const playerBody = bodies[player];
  const opponents = bodies
    .filter((body, i) => i !== player && body.length > 0)
    .map((body) => ({ length: body.length, ...computeDistances(body[0], 0) }));
  const moves = DIRECTIONS.flatMap((direction, heading) => {
    const cell = getNeighborIndex(playerBody[0], heading);
    if (cell < 0 || movesUntilFree[cell] > 1) return [];
    const { distances, reachableCount } = computeDistances(cell, 1);
    const canLoseHeadOn = opponents.some(
      (opponent) => opponent.distances[cell] === 1 && opponent.length >= playerBody.length,
    );
    const risk = 2 * Number(reachableCount < playerBody.length) + Number(canLoseHeadOn);
    return [{ direction, distances, risk }];
  });
  const appleCells = items.map(getCellIndex);
  return { playerBody, opponents, moves, appleCells, direction: snakes[player].direction };
}

/** Returns a factory of bots that rank moves by lowest `risk`, then by highest `scoreMove`. */
const createBotFactory = (scoreMove) => (game, player) => ({
  next() {
    const boardState = computePlayerBoardState(game, player);
    const scoredMoves = boardState.moves.map((move) => ({
      ...move,
      score: scoreMove(move, boardState),
    }));
    scoredMoves.sort((a, b) => a.risk - b.risk || b.score - a.score);
    return scoredMoves[0]?.direction ?? boardState.direction;
  },
});

const getMinDistance = (cells, distances) =>
  Math.min(1000, ...cells.map((cell) => distances[cell]));

/** Creates a bot that selects, among the moves of lowest `risk`, the one nearest to an apple. */
export const createGreedyBot = createBotFactory(
  ({ distances }, { appleCells }) => -getMinDistance(appleCells, distances),
);

/**
 * Creates a bot that maximizes its Voronoi region one move ahead, and also seeks apples until it
 * leads every opponent by `TARGET_LENGTH_LEAD` segments.
 */
export const createTerritorialBot = createBotFactory(
  ({ distances }, { playerBody, opponents, appleCells }) => {
    const isCellReachedFirst = (cell) =>
      opponents.every(
        (opponent) =>
          distances[cell] - Number(playerBody.length > opponent.length) < opponent.distances[cell],
      );
    let territorySize = 0;
    for (let cell = 0; cell < distances.length; cell++)
      territorySize += Number(isCellReachedFirst(cell));
    if (opponents.every(({ length }) => playerBody.length >= length + TARGET_LENGTH_LEAD))
      return territorySize;
    const uncontestedApples = appleCells.filter(isCellReachedFirst);
    const appleDistance =
      uncontestedApples.length > 0
        ? getMinDistance(uncontestedApples, distances)
        : 30 + getMinDistance(appleCells, distances);
    return territorySize - APPLE_DISTANCE_WEIGHT * appleDistance;
  },
);
