// Screen reader description of the board at the Step pace: events, lines of sight, the nearest
// items and portal, and other snakes.
import { Crashed, Heading, Item, Portal, Twin } from '../../sim/components.ts';
import { DIRECTIONS, rotateHeading, type DirectionId } from '../../sim/directions.ts';
import { getComponent, hasComponent, NULL_ENTITY, type Entity } from '../../sim/ecs.ts';
import type { WorldEvent } from '../../sim/events.ts';
import {
  getManhattanDistance,
  getNextCell,
  getCellCoordinates,
  type CellId,
} from '../../sim/grid.ts';
import {
  findPortalAhead,
  getPortals,
  getEntityCell,
  getHeadCell,
  getItems,
  computeLineOfSight,
  getPlayerIndex,
  getPlayerSnake,
  getSnakes,
  getPlayerStats,
} from '../../sim/world-accessors.ts';
import { Beetle } from '../../sim/twists/beetle.ts';
import { Locked } from '../../sim/twists/key.ts';
import { Winged } from '../../sim/twists/winged.ts';
import type { World } from '../../sim/world.ts';
import { PLAYER_SKINS, SKINS } from '../../theme/skins.ts';
import { capitalizeText, formatCount } from '../formatting/common-formatters.ts';

/** Maximum number of unlocked plain apples in a description, which is announced on every move. */
const MAX_ANNOUNCED_APPLES = 3;
const RELATIVE_DIRECTION_LABELS = ['ahead', 'right', 'behind', 'left'];
const HAZARD_LABELS = {
  wall: 'wall',
  body: 'your body',
  obstacle: 'an obstacle',
  snake: 'a snake',
};

interface ReferenceFrame {
  world: World;
  player: number;
  head: CellId;
  /** Reference direction: up for absolute steering, the snake's heading for relative steering. */
  forward: DirectionId;
  /** Labels of the four directions, clockwise from `forward`. */
  directionLabels: readonly string[];
}

const formatDirection = (
  { forward, directionLabels }: ReferenceFrame,
  direction: DirectionId,
): string => directionLabels[rotateHeading(direction, -forward)];

/** Formats the offset of `cell` from `frame.head`, such as "3 left, 2 up"; "here" if it is zero. */
function formatRelativePosition(frame: ReferenceFrame, cell: CellId): string {
  const origin = getCellCoordinates(frame.world.grid, frame.head);
  const { x, y } = getCellCoordinates(frame.world.grid, cell);
  const offsets = [
    [x - origin.x, 1],
    [origin.x - x, 3],
    [origin.y - y, 0],
    [y - origin.y, 2],
  ];
  const parts = offsets
    .filter(([distance]) => distance > 0)
    .map(([distance, direction]) => `${distance} ${formatDirection(frame, direction)}`);
  return parts.join(', ') || 'here';
}

function formatLineOfSight(frame: ReferenceFrame, direction: DirectionId): string {
  const { world, player, head } = frame;
  const { clearCellCount, hazard } = computeLineOfSight(world, direction, player);
  const hazardLabel = hazard && HAZARD_LABELS[hazard];
  const description = !hazardLabel
    ? 'open'
    : clearCellCount === 0
      ? `blocked by ${hazardLabel}`
      : `${clearCellCount} clear, then ${hazardLabel}`;
  if (findPortalAhead(world, head, direction) === NULL_ENTITY)
    return `${formatDirection(frame, direction)}: ${description}`;
  const exitPosition = formatRelativePosition(frame, getNextCell(world.grid, head, direction));
  return `${formatDirection(frame, direction)}: ${description}, by a burrow that comes out ${exitPosition}`;
}

function formatItem(frame: ReferenceFrame, item: Entity): string {
  const { world } = frame;
  const { kind } = getComponent(world, item, Item);
  const name = kind === 'plain' ? 'apple' : kind === 'boost' ? 'boost apple' : kind;
  return [
    `${hasComponent(world, item, Locked) ? 'locked ' : ''}${name} ${formatRelativePosition(frame, getEntityCell(world, item))}`,
    hasComponent(world, item, Winged) &&
      `flying ${formatDirection(frame, getComponent(world, item, Winged).heading)}`,
    hasComponent(world, item, Beetle) &&
      `${formatCount(getComponent(world, item, Beetle).remainingMoves, 'move')} to go`,
  ]
    .filter(Boolean)
    .join(', ');
}

const sortEntitiesByDistance = (
  { world, head }: ReferenceFrame,
  entities: readonly Entity[],
): Entity[] =>
  entities.toSorted(
    (a, b) =>
      getManhattanDistance(world.grid, head, getEntityCell(world, a)) -
      getManhattanDistance(world.grid, head, getEntityCell(world, b)),
  );

/**
 * Formats the nearest `MAX_ANNOUNCED_APPLES` unlocked plain apples and the nearest item of every
 * other combination of kind and lock state, ordered by distance.
 */
function formatNearestItems(frame: ReferenceFrame): string[] {
  const { world } = frame;
  const countsByGroup = new Map<string, number>();
  return sortEntitiesByDistance(frame, getItems(world))
    .filter((item) => {
      const { kind } = getComponent(world, item, Item);
      const groupKey = `${kind} ${hasComponent(world, item, Locked)}`;
      countsByGroup.set(groupKey, (countsByGroup.get(groupKey) ?? 0) + 1);
      return (
        countsByGroup.get(groupKey)! <= (groupKey === 'plain false' ? MAX_ANNOUNCED_APPLES : 1)
      );
    })
    .map((item) => formatItem(frame, item));
}

function formatNearestPortal(frame: ReferenceFrame): string[] {
  const { world } = frame;
  const formatPortalPosition = (portal: Entity): string =>
    formatRelativePosition(frame, getEntityCell(world, portal));
  return sortEntitiesByDistance(frame, getPortals(world))
    .slice(0, 1)
    .map(
      (portal) =>
        `burrow ${formatPortalPosition(portal)}, leading to ${formatPortalPosition(getComponent(world, portal, Portal).otherEnd)}`,
    );
}

const getSnakeColorLabel = (world: World, snake: Entity): string =>
  SKINS[PLAYER_SKINS[getPlayerIndex(world, snake)]].label;

function formatOtherSnakes(frame: ReferenceFrame): string[] {
  const { world, player } = frame;
  return getSnakes(world)
    .filter(
      (snake) => snake !== getPlayerSnake(world, player) && !hasComponent(world, snake, Crashed),
    )
    .map((snake) => {
      const heading = formatDirection(frame, getComponent(world, snake, Heading).current);
      const positionText = `${formatRelativePosition(frame, getHeadCell(world, snake))}, heading ${heading}`;
      if (hasComponent(world, snake, Twin)) return `mirror snake ${positionText}`;
      const lengthDifference =
        getPlayerStats(world, getPlayerIndex(world, snake)).length -
        getPlayerStats(world, player).length;
      const lengthText =
        lengthDifference === 0
          ? 'as long as you'
          : `${Math.abs(lengthDifference)} ${lengthDifference > 0 ? 'longer' : 'shorter'}`;
      return `${getSnakeColorLabel(world, snake)} ${positionText}, ${lengthText}`;
    });
}

function formatWorldEvent(
  frame: ReferenceFrame,
  { name, entity, cell, itemKind }: WorldEvent,
): string | undefined {
  const { world, player } = frame;
  const isPlayerEvent = (): boolean => getPlayerIndex(world, entity) === player;
  switch (name) {
    case 'ate':
    case 'took':
      if (!isPlayerEvent())
        return `${getSnakeColorLabel(world, entity)} took ${name === 'ate' ? 'an apple' : `the ${itemKind}`}`;
      return itemKind === 'key' ? 'got the key' : `score ${getPlayerStats(world, player).score}`;
    case 'crashed':
      return `${getSnakeColorLabel(world, entity)} crashed`;
    case 'burrowed':
      return isPlayerEvent() ? 'through the burrow' : undefined;
    case 'planted':
      return `a shrub grew ${formatRelativePosition(frame, cell)}`;
    case 'appeared':
      return `a ${itemKind} came`;
    case 'vanished':
      return `the ${itemKind} left`;
    case 'waited':
      return 'blocked, so you wait';
    case 'swapped':
      return 'head and tail swapped';
    case 'unlocked':
      return 'an apple is unlocked';
    case 'boosted':
      return isPlayerEvent() ? 'boosted' : undefined;
    case 'comboLost':
      return isPlayerEvent() ? 'combo lost' : undefined;
    default:
      return undefined;
  }
}

export interface BoardDescriptionOptions {
  player: number;
  /** With 'relative' (two-button) steering, directions are relative to the snake's heading. */
  steering: 'absolute' | 'relative';
  /** Whether to prefix the description with `world.events`, the events of the latest move. */
  shouldIncludeEvents: boolean;
}

export function formatBoardDescription(
  world: World,
  { player, steering, shouldIncludeEvents }: BoardDescriptionOptions,
): string {
  const { heading } = getPlayerStats(world, player);
  const isRelative = steering === 'relative';
  const frame: ReferenceFrame = {
    world,
    player,
    head: getHeadCell(world, getPlayerSnake(world, player)),
    forward: isRelative ? heading : 0,
    directionLabels: isRelative ? RELATIVE_DIRECTION_LABELS : DIRECTIONS,
  };
  const lines = [
    ...(shouldIncludeEvents ? world.events.map((event) => formatWorldEvent(frame, event)) : []),
    `${isRelative ? '' : 'heading '}${formatLineOfSight(frame, heading)}`,
    ...formatNearestItems(frame),
    formatLineOfSight(frame, rotateHeading(heading, -1)),
    formatLineOfSight(frame, rotateHeading(heading, 1)),
    ...formatOtherSnakes(frame),
    ...formatNearestPortal(frame),
  ];
  return lines.flatMap((line) => (line ? `${capitalizeText(line)}.` : [])).join(' ');
}
