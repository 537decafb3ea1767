// Delta encoding of turns: "3UL12D" is up on move 3, left on move 4 and down on move 16. Each
// number is the move delta from the previous turn, omitted if it is 1.
import type { DirectionId } from '../sim/directions.ts';

const DIRECTION_LETTERS = 'URDL';
const ZERO_CHAR_CODE = '0'.charCodeAt(0);

/** A turn packed as `move * 4 + heading`, which avoids allocating an object per turn. */
export type PackedTurn = number;

export const packTurn = (move: number, heading: DirectionId): PackedTurn => move * 4 + heading;
export const getTurnMove = (turn: PackedTurn): number => turn >> 2;
export const getTurnHeading = (turn: PackedTurn): DirectionId => turn & 3;

/** Encodes `turns` from `startIndex`. The result can be appended to the earlier turns' encoding. */
export function encodeTurns(turns: readonly PackedTurn[], startIndex: number): string {
  let encoded = '';
  for (let i = startIndex; i < turns.length; i++) {
    const moveDelta = getTurnMove(turns[i]) - (i > 0 ? getTurnMove(turns[i - 1]) : 0);
    encoded += (moveDelta === 1 ? '' : moveDelta) + DIRECTION_LETTERS[getTurnHeading(turns[i])];
  }
  return encoded;
}

/**
 * Whether `text` is a canonical encoding: only digits and `URDL`, with no leading zero, explicit
 * delta of 1, delta over 7 digits or trailing digit.
 */
export const isEncodedTurns = (text: string): boolean =>
  !/[^\dURDL]|(?<!\d)(0|1\D)|\d{8}|\d$/.test(text);

export function decodeTurns(encoded: string): PackedTurn[] {
  const turns: PackedTurn[] = [];
  let move = 0;
  let moveDelta = 0;
  for (let i = 0; i < encoded.length; i++) {
    const digit = encoded.charCodeAt(i) - ZERO_CHAR_CODE;
    if (digit < 10) {
      moveDelta = moveDelta * 10 + digit;
    } else {
      move += moveDelta || 1;
      turns.push(packTurn(move, DIRECTION_LETTERS.indexOf(encoded[i])));
      moveDelta = 0;
    }
  }
  return turns;
}
