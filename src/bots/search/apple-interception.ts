// Predicts the cells at which the bot can intercept winged apples.
import { rotateHeading } from '../../sim/directions.ts';
import { getNextCell, type CellId } from '../../sim/grid.ts';
import { FLIGHT_TURN_ORDER } from '../../sim/twists/winged.ts';
import type { FlightState, SearchState } from '../model/search-state.ts';
import { getArrivalTime, runFloodFill, type FloodFill } from './flood-fill.ts';

/** Maximum apple moves to predict. The prediction ignores snakes, which also deflect apples. */
const MAX_PREDICTED_FLIGHTS = 8;

function findInterceptCell(
  floodFill: FloodFill,
  { graph, obstacles }: SearchState,
  flightState: FlightState,
  apple: CellId,
): CellId {
  const { grid, canonicalCells } = graph;
  const wingedApple = flightState.apples.find(
    (candidate) => canonicalCells[candidate.cell] === apple,
  );
  if (!wingedApple) return apple;
  let { cell, heading } = wingedApple;
  for (let i = 0; i < MAX_PREDICTED_FLIGHTS; i++) {
    if (
      getArrivalTime(floodFill, 0, canonicalCells[cell]) <=
      flightState.movesUntilFlight + i * flightState.intervalMoves
    )
      break;
    const isDirectionFree = (direction: number): boolean =>
      obstacles[canonicalCells[getNextCell(grid, cell, direction)]] === 0;
    const direction = FLIGHT_TURN_ORDER.map((quarterTurns) =>
      rotateHeading(heading, quarterTurns),
    ).find(isDirectionFree);
    if (direction === undefined) break;
    [cell, heading] = [getNextCell(grid, cell, direction), direction];
  }
  return canonicalCells[cell];
}

/** Returns `state` with each winged apple moved to its earliest intercept cell. */
export function predictAppleIntercepts(floodFill: FloodFill, state: SearchState): SearchState {
  const { flightState } = state;
  if (!flightState) return state;
  runFloodFill(floodFill, state);
  const apples = state.apples.map((apple) =>
    findInterceptCell(floodFill, state, flightState, apple),
  );
  return { ...state, apples };
}
