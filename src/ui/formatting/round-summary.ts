// Text for the end of a Versus round (crashes, tiebreak and winner), and the player queries it
// uses.
import { Crashed, Obstacle, Wall } from '../../sim/components.ts';
import { getComponent, hasComponent, type Entity } from '../../sim/ecs.ts';
import { getOccupant, type CellId } from '../../sim/grid.ts';
import {
  getHeadCell,
  getOutcome,
  getPlayerIndex,
  getPlayerStats,
  getSimulationTime,
  getSnakeCells,
  getSnakes,
} from '../../sim/world-accessors.ts';
import { getAppleGoal, isBoardFull } from '../../sim/systems/outcome.ts';
import type { World } from '../../sim/world.ts';
import { capitalizeText, formatCount } from './common-formatters.ts';
import { getMatchWinner, type Match } from '../../session/model/match.ts';

/** Returns the name of `player` in mid-sentence form, such as "you" or "Orange". */
export type PlayerNameFormatter = (player: number) => string;

const LIST_FORMAT = new Intl.ListFormat('en-GB');

const formatSentence = (text: string): string => `${capitalizeText(text)}.`;

export const listPlayerIndices = ({ rules }: World): number[] => [...Array(rules.players).keys()];

const getSurvivingPlayers = (world: World): number[] =>
  listPlayerIndices(world).filter((player) => !getPlayerStats(world, player).crashCause);

/**
 * Returns the index of the strictly longest surviving player; null on a tie or if there are no
 * survivors.
 */
export function findLongestPlayer(world: World): number | null {
  const getPlayerLength = (player: number): number => getPlayerStats(world, player).length;
  const survivors = getSurvivingPlayers(world);
  return (
    survivors.find((a) =>
      survivors.every((b) => a === b || getPlayerLength(a) > getPlayerLength(b)),
    ) ?? null
  );
}

const getNewlyCrashedSnakes = (world: World): Entity[] =>
  world.events.filter(({ name }) => name === 'crashed').map(({ entity }) => entity);

function formatOccupant(world: World, cell: CellId): string {
  const occupant = getOccupant(world.grid, cell);
  if (hasComponent(world, occupant, Wall)) return 'the hedge';
  // A blocking `occupant` that is neither a `Wall` nor an `Obstacle` is a locked apple. `Locked` is
  // not checked, because a key taken in the same move may have removed that component.
  if (!hasComponent(world, occupant, Obstacle)) return 'a locked apple';
  const { kind } = getComponent(world, occupant, Obstacle);
  return kind === 'hedge' ? 'the hedge' : `a ${kind}`;
}

function formatCrash(world: World, snake: Entity, formatPlayerName: PlayerNameFormatter): string {
  const { cause, cell } = getComponent(world, snake, Crashed);
  const formatOwnerName = (snakeEntity: Entity): string =>
    formatPlayerName(getPlayerIndex(world, snakeEntity));
  const getSnakeLength = (snakeEntity: Entity): number => getSnakeCells(world, snakeEntity).length;
  const name = formatOwnerName(snake);
  if (cause === 'wall' || cause === 'obstacle') return `${name} hit ${formatOccupant(world, cell)}`;
  if (cause === 'body') return `${name} ran into ${name === 'you' ? 'your' : 'its'} own body`;

  const crashedSnakes = getNewlyCrashedSnakes(world);
  const activeSnakes = getSnakes(world).filter(
    (snakeEntity) =>
      crashedSnakes.includes(snakeEntity) || !hasComponent(world, snakeEntity, Crashed),
  );
  const getDestinationCell = (snakeEntity: Entity): number =>
    crashedSnakes.includes(snakeEntity)
      ? getComponent(world, snakeEntity, Crashed).cell
      : getHeadCell(world, snakeEntity);
  const hitSnake = activeSnakes.find((snakeEntity) =>
    getSnakeCells(world, snakeEntity).includes(cell),
  );
  if (hitSnake && !crashedSnakes.includes(hitSnake) && getDestinationCell(hitSnake) === cell) {
    // `hitSnake` may have eaten on the collision cell; report its length before that growth.
    const hasGrown = world.events.some(
      (event) => event.name === 'ate' && event.entity === hitSnake,
    );
    return `${name} lost a head-on with ${formatOwnerName(hitSnake)}, ${getSnakeLength(snake)} long to ${getSnakeLength(hitSnake) - Number(hasGrown)}`;
  }
  if (!hitSnake) {
    const collidingSnakes = activeSnakes.filter(
      (snakeEntity) => getDestinationCell(snakeEntity) === cell,
    );
    return `${LIST_FORMAT.format(collidingSnakes.map(formatOwnerName))} met head-on, and ${collidingSnakes.length > 2 ? 'none' : 'neither'} was longer`;
  }
  const isMutualCollision =
    cell === getHeadCell(world, hitSnake) &&
    getDestinationCell(hitSnake) === getHeadCell(world, snake);
  if (!isMutualCollision) return `${name} ran into ${formatOwnerName(hitSnake)}`;
  const pair = activeSnakes.filter(
    (snakeEntity) => snakeEntity === snake || snakeEntity === hitSnake,
  );
  return `${LIST_FORMAT.format(pair.map(formatOwnerName))} ran into each other`;
}

/** Returns one message per crash in the latest move; a mutual collision yields a single message. */
export const formatCrashMessages = (
  world: World,
  formatPlayerName: PlayerNameFormatter,
): string[] => [
  ...new Set(
    getNewlyCrashedSnakes(world).map((snake) =>
      formatSentence(formatCrash(world, snake, formatPlayerName)),
    ),
  ),
];

/**
 * Formats the end condition of a round with several survivors (apple goal, full board or move
 * limit), followed by the length comparison unless one player alone won by reaching the goal.
 */
function formatTiebreakMessages(world: World, formatPlayerName: PlayerNameFormatter): string[] {
  const survivors = getSurvivingPlayers(world);
  const goal = getAppleGoal(world.rules) ?? Infinity;
  const playersAtGoal = survivors.filter((player) => getPlayerStats(world, player).apples >= goal);
  const [maxLength, secondLength] = survivors
    .map((player) => getPlayerStats(world, player).length)
    .toSorted((a, b) => b - a);
  if (playersAtGoal.length === 1 && playersAtGoal[0] === getOutcome(world).winner)
    return [`${formatPlayerName(playersAtGoal[0])} got to ${formatCount(goal, 'apple')} first`];
  const lengthComparisonText =
    maxLength > secondLength
      ? `the longest wins, ${maxLength} to ${secondLength}`
      : `it is a tie at ${maxLength} long`;
  if (playersAtGoal.length > 0)
    return [
      `${LIST_FORMAT.format(playersAtGoal.map(formatPlayerName))} got to ${formatCount(goal, 'apple')}`,
      lengthComparisonText,
    ];
  return [
    isBoardFull(world)
      ? 'the garden is full'
      : `time is up after ${getSimulationTime(world).moves} moves`,
    lengthComparisonText,
  ];
}

/**
 * Returns the crash and tiebreak messages of the finished round in `world`; [] if its `cause` is
 * 'quit'.
 */
export function formatRoundSummary(world: World, formatPlayerName: PlayerNameFormatter): string[] {
  if (getOutcome(world).cause === 'quit') return [];
  const tiebreakMessages =
    getSurvivingPlayers(world).length > 1 ? formatTiebreakMessages(world, formatPlayerName) : [];
  return [...formatCrashMessages(world, formatPlayerName), ...tiebreakMessages.map(formatSentence)];
}

/**
 * Formats the outcome of the finished round in `world`, or of `match` if that round decided the
 * match.
 */
export function formatRoundTitle(
  world: World,
  match: Match,
  formatPlayerName: PlayerNameFormatter,
): string {
  const outcome = getOutcome(world);
  if (outcome.cause === 'quit') return 'Match ended';
  if (outcome.winner === null) return 'A draw';
  const winnerName = formatPlayerName(outcome.winner);
  const scopeText = getMatchWinner(match) === null ? `round ${match.round}` : 'the match!';
  return `${capitalizeText(winnerName)} ${winnerName === 'you' ? 'win' : 'wins'} ${scopeText}`;
}
