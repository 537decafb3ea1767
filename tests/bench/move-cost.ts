// Measures the time and allocation per move through the headless API.
import { GCProfiler } from 'node:v8';
import { createGame, rulesFor } from '../../src/index.ts';
import { createGameOnCycle, getCycleDirection } from '../../src/devtools/hamiltonian-cycle.ts';
import { DX, DY, convertDirectionToHeading } from '../../src/sim/directions.ts';
import { createUpperBoundResult, formatNumber, measureWorkloads } from './measurement.ts';

/** Precomputes the Hamiltonian cycle as lookup tables, indexed by `y * sideLength + x`. */
function buildCycleTables(sideLength) {
  const directions = Array.from({ length: sideLength * sideLength }, (_, i) =>
    getCycleDirection({ x: i % sideLength, y: Math.floor(i / sideLength) }, sideLength),
  );
  const headings = Uint8Array.from(directions, convertDirectionToHeading);
  return {
    directions,
    headings,
    nextCells: Int32Array.from(
      headings,
      (heading, i) => i + DX[heading] + sideLength * DY[heading],
    ),
  };
}

/** Steps `game` along the cycle from `headCell`, and returns the move count. Throws on a loss. */
function fillBoard(game, { directions, nextCells }, headCell) {
  let moveCount = 0;
  for (; game.status === 'playing'; moveCount++, headCell = nextCells[headCell]) {
    game.turn(directions[headCell]);
    game.step();
  }
  if (game.status !== 'won') throw new Error(`game.status is '${game.status}'; expected 'won'`);
  return moveCount;
}

/** Baseline for `fillBoard` on typed arrays: turn, collision test, move, growth and apple spawn. */
function fillBaselineBoard(sideLength, { headings }) {
  const cellCount = sideLength * sideLength;
  const occupancy = new Uint8Array(cellCount);
  const body = new Uint16Array(cellCount);
  let [x, y, headIndex, tailIndex, length, moveCount, appleCell] = [0, 0, 0, 0, 1, 0, 1];
  occupancy[0] = 1;
  while (length < cellCount) {
    const heading = headings[y * sideLength + x];
    x += DX[heading];
    y += DY[heading];
    const cell = y * sideLength + x;
    if (x < 0 || y < 0 || x >= sideLength || y >= sideLength || occupancy[cell])
      throw new Error('the baseline snake crashed; expected headings to form a Hamiltonian cycle');
    if (++headIndex === cellCount) headIndex = 0;
    body[headIndex] = cell;
    occupancy[cell] = 1;
    if (cell !== appleCell) {
      occupancy[body[tailIndex]] = 0;
      if (++tailIndex === cellCount) tailIndex = 0;
    } else if (++length < cellCount) {
      while (occupancy[appleCell]) appleCell = Math.floor(Math.random() * cellCount);
    }
    moveCount++;
  }
  return moveCount;
}

export async function* measureMoveCost() {
  let nextSeed = 0;
  for (const sideLength of [10, 20, 32]) {
    const cycle = buildCycleTables(sideLength);
    const rules = rulesFor('kata', { width: sideLength, height: sideLength });
    const [engineMs, baselineMs] = await measureWorkloads(
      [
        () => () => fillBoard(createGame(rules, { seed: `${nextSeed++}` }), cycle, 0),
        () => () => fillBaselineBoard(sideLength, cycle),
      ],
      30,
    );
    yield createUpperBoundResult(
      `Move time vs a baseline loop, filling ${sideLength}×${sideLength}`,
      engineMs / baselineMs,
      15,
      `${formatNumber(1e-3 / engineMs)} M vs ${formatNumber(1e-3 / baselineMs)} M moves/s`,
    );
  }

  const createFillWorkload =
    (sideLength, snakeLength, cycle = buildCycleTables(sideLength)) =>
    () => {
      const game = createGameOnCycle(sideLength, snakeLength, `${nextSeed++}`);
      const [{ x, y }] = game.snapshot().snake;
      return () => fillBoard(game, cycle, y * sideLength + x);
    };
  const [largeMs, smallMs] = await measureWorkloads(
    [createFillWorkload(128, 16_000), createFillWorkload(10, 3)],
    30,
  );
  yield createUpperBoundResult(
    'Move time at length 16,000 on 128×128 vs 10×10',
    largeMs / smallMs,
    1.5,
    `${formatNumber(largeMs * 1e6)} vs ${formatNumber(smallMs * 1e6)} ns`,
  );

  // With `wrap` on and the apple in another row, the snake never eats or crashes.
  const wrappingGame = createGame(rulesFor('garden', { wrap: true }), { apple: { x: 0, y: 0 } });
  /** Returns heap growth in bytes over 1e6 moves; `Infinity` if a garbage collection occurred. */
  const measureAllocatedBytes = () => {
    gc!();
    const gcProfiler = new GCProfiler();
    gcProfiler.start();
    const initialBytes = process.memoryUsage().heapUsed;
    for (let i = 0; i < 1e6; i++) wrappingGame.step();
    const growthBytes = process.memoryUsage().heapUsed - initialBytes;
    return gcProfiler.stop().statistics.length > 0 ? Infinity : Math.max(growthBytes, 0);
  };
  const allocatedBytes = Math.min(...[1, 2, 3].map(measureAllocatedBytes));
  yield createUpperBoundResult(
    'Bytes allocated per move without eating',
    allocatedBytes / 1e6,
    0.1,
    `${allocatedBytes} in 1,000,000 moves`,
    '',
  );
}
