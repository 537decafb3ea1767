import { expect, it } from 'vitest';
import { DEFAULT_MATCH_SETUP } from '../../../../src/session/model/match.ts';
import { applySeats, createHumanSeat } from '../../../../src/ui/dialogs/versus/seat-assignment.ts';

const [humanSeat, botSeat] = DEFAULT_MATCH_SETUP.seats;
const level = { name: 'For two', map: ['..>.....<..', '...........'] };
const stepPaceSetup = { ...DEFAULT_MATCH_SETUP, pace: 'step', level };

it('assigns the first unused key set to a new human seat', () => {
  expect(createHumanSeat([humanSeat]).controller).toEqual({ kind: 'keys', index: 1 });
});

it('resets the Step pace and keeps the arena when a second human joins', () => {
  const seats = [humanSeat, createHumanSeat([humanSeat])];
  expect(applySeats(stepPaceSetup, seats)).toMatchObject({ pace: 1, level });
});

it('clears the arena and keeps the Step pace when there are more seats than starts', () => {
  const seats = [humanSeat, botSeat, botSeat];
  expect(applySeats(stepPaceSetup, seats)).toMatchObject({ pace: 'step', level: null });
});
