// Key set assignment for human seats, and seat updates that keep the lobby's `MatchSetup` valid.
import { KEY_SET_INDICES } from '../../../profile/settings/key-bindings.ts';
import { isMatchSetupValid, type MatchSetup, type Seat } from '../../../session/model/match.ts';

export function getUnassignedKeySets(seats: readonly Seat[]): number[] {
  const controllers = seats.flatMap((seat) => (seat.kind === 'person' ? [seat.controller] : []));
  return KEY_SET_INDICES.filter(
    (keySetIndex) =>
      !controllers.some(({ kind, index }) => kind === 'keys' && index === keySetIndex),
  );
}

/**
 * Creates a human seat with the first key set that `seats` does not use; undefined if all are used.
 * The first two human seats can also steer by touch.
 */
export function createHumanSeat(seats: readonly Seat[]): Seat | undefined {
  const index = getUnassignedKeySets(seats).at(0);
  return index === undefined ? undefined : { kind: 'person', controller: { kind: 'keys', index } };
}

/**
 * Returns a copy of `setup` with `seats`. If that copy is invalid, tries in order: changing a
 * 'step' `pace` to 1, setting `level` to null, and both.
 */
export function applySeats(setup: MatchSetup, seats: readonly Seat[]): MatchSetup {
  const updatedSetup = { ...setup, seats };
  const realTimeSetup = { ...updatedSetup, pace: setup.pace === 'step' ? 1 : setup.pace };
  return (
    [updatedSetup, realTimeSetup, { ...updatedSetup, level: null }].find(isMatchSetupValid) ?? {
      ...realTimeSetup,
      level: null,
    }
  );
}
