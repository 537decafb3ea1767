// Defines a fixed Hamiltonian cycle on a square board, and creates games whose snake is on it.
import { DX, DY, convertDirectionToHeading, type Cell, type Direction } from '../sim/directions.ts';
import { createGame, type Game } from '../sim/game.ts';
import { rulesFor } from '../content/modes.ts';

/**
 * Returns the cycle's direction out of cell (`x`, `y`). The cycle traverses the rows in alternating
 * directions and returns up column 0. `sideLength` must be even.
 */
export function getCycleDirection({ x, y }: Cell, sideLength: number): Direction {
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === sideLength - 1 ? 'down' : 'right';
  return x === 1 && y < sideLength - 1 ? 'down' : 'left';
}

export function createGameOnCycle(sideLength: number, snakeLength: number, seed?: string): Game {
  const snake: Cell[] = [{ x: 0, y: 0 }];
  while (snake.length < snakeLength) {
    const lastCell = snake.at(-1)!;
    const heading = convertDirectionToHeading(getCycleDirection(lastCell, sideLength));
    snake.push({ x: lastCell.x + DX[heading], y: lastCell.y + DY[heading] });
  }
  const rules = rulesFor(undefined, { width: sideLength, height: sideLength });
  return createGame(rules, { seed, snake: snake.reverse(), apples: snakeLength });
}
