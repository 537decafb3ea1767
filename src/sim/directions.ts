import { createArgumentError } from './validation.ts';

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/**
 * A heading, as an index into `DIRECTIONS`. The order is clockwise, so rotation is addition modulo
 * 4.
 */
export type DirectionId = number;

export interface Cell {
  x: number;
  y: number;
}

export const DX: readonly number[] = [0, 1, 0, -1];
export const DY: readonly number[] = [-1, 0, 1, 0];

export function convertDirectionToHeading(direction: Direction): DirectionId {
  switch (direction) {
    case 'up':
      return 0;
    case 'right':
      return 1;
    case 'down':
      return 2;
    case 'left':
      return 3;
    default:
      throw createArgumentError('direction', direction, `one of ${DIRECTIONS.join(', ')}`);
  }
}

export const isHorizontalDirection = (direction: Direction): boolean =>
  direction === 'left' || direction === 'right';

/** Rotates `heading` by `quarterTurns` × 90°, clockwise if positive. */
export const rotateHeading = (heading: DirectionId, quarterTurns: number): DirectionId =>
  (heading + quarterTurns) & 3;

export const getOppositeHeading = (heading: DirectionId): DirectionId => rotateHeading(heading, 2);

export const isQuarterTurn = (from: DirectionId, to: DirectionId): boolean =>
  ((from ^ to) & 1) === 1;
