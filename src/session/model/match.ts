// The data model of a Versus match: seats, per-round rules and win counts.
import * as v from 'valibot';
import { STRENGTHS, type Strength } from '../../bots/strengths.ts';
import { MODE_NAMES, rulesFor, VERSUS_DEFAULTS } from '../../content/modes.ts';
import { decodeKeys, encodeKeys, type KeyMap } from '../../profile/storage/stored-key-map.ts';
import type { RunRecord } from '../../records/record-format.ts';
import { InputError } from '../../sim/validation.ts';
import { MAX_PLAYERS } from '../../sim/validation-limits.ts';
import { optionSchemas, type Rules } from '../../sim/rules.ts';

/** An input source: a set of four direction keys, a gamepad, or one half of a touch screen. */
export interface Controller {
  readonly kind: 'keys' | 'gamepad' | 'touch';
  readonly index: number;
}

export type Seat =
  | { readonly kind: 'person'; readonly controller: Controller }
  | { readonly kind: 'computer'; readonly strength: Strength };

export interface MatchSetup extends Pick<
  Rules,
  'level' | 'wrap' | 'obstacles' | 'twists' | 'pace'
> {
  /** One seat per snake, indexed by player index. */
  readonly seats: readonly Seat[];
}

export interface Match {
  readonly setup: MatchSetup;
  readonly wins: readonly number[];
  /** The 1-based number of the current round. */
  readonly round: number;
  /** Records of the rounds finished since the match was started or restored; never saved. */
  readonly rounds: readonly RunRecord[];
  /** False once the dev overlay has forked a round; the match is then omitted from match totals. */
  readonly isEligibleForStats: boolean;
}

const controllerSchema = v.object({
  kind: v.picklist(['keys', 'gamepad', 'touch']),
  index: v.number(),
});

const { level, wrap, obstacles, twists, pace } = optionSchemas;
export const matchSetupSchema: v.GenericSchema<unknown, MatchSetup> = v.object({
  seats: v.array(
    v.union([
      v.object({ kind: v.literal('person'), controller: controllerSchema }),
      v.object({ kind: v.literal('computer'), strength: v.picklist(STRENGTHS) }),
    ]),
  ),
  level,
  wrap,
  obstacles,
  twists,
  pace,
});

const storedMatchSchema = v.object({
  setup: matchSetupSchema,
  wins: v.array(v.number()),
  round: v.number(),
  rounds: v.array(v.never()),
  tallied: v.boolean(),
});
type StoredMatch = v.InferOutput<typeof storedMatchSchema>;

const MATCH_KEY_MAP = { isEligibleForStats: 'tallied' } as const satisfies KeyMap<
  Match,
  StoredMatch
>;

/** Validates a stored match and renames its `tallied` key to `isEligibleForStats`. */
export const matchSchema: v.GenericSchema<unknown, Match> = v.pipe(
  storedMatchSchema,
  v.transform((stored) => decodeKeys(stored, MATCH_KEY_MAP)),
);

/** Returns the stored form of `match`, which omits the records of its finished rounds. */
export const encodeMatch = (match: Match): StoredMatch => ({
  ...encodeKeys(match, MATCH_KEY_MAP),
  wins: [...match.wins],
  rounds: [],
});

export const DEFAULT_MATCH_SETUP: MatchSetup = {
  seats: [
    { kind: 'person', controller: { kind: 'keys', index: 0 } },
    { kind: 'computer', strength: 'easy' },
  ],
  level: null,
  wrap: false,
  obstacles: false,
  twists: [],
  pace: 1,
};

export const createMatch = (setup: MatchSetup): Match => ({
  setup,
  wins: setup.seats.map(() => 0),
  round: 1,
  rounds: [],
  isEligibleForStats: true,
});

export const getHumanPlayerIndices = ({ seats }: MatchSetup): number[] =>
  seats.flatMap((seat, player) => (seat.kind === 'person' ? [player] : []));

export function getMatchWinner({ wins }: Match): number | null {
  const winner = wins.findIndex((winCount) => winCount >= VERSUS_DEFAULTS.wins);
  return winner < 0 ? null : winner;
}

/** Returns the rules for the 1-based `round`. Throws an `InputError` if `setup` is invalid. */
export function createRoundRules(setup: MatchSetup, round: number): Rules {
  const { seats, level, wrap, obstacles, twists, pace } = setup;
  const playerCount = seats.length;
  if (playerCount < 2) {
    const reason = `has ${playerCount} entries; expected at least 2`;
    throw new InputError('too-few-seats', 'seats', playerCount, reason);
  }
  if (pace === 'step' && getHumanPlayerIndices(setup).length !== 1) {
    const reason = `'step' requires exactly 1 human seat; seats has ${getHumanPlayerIndices(setup).length}`;
    throw new InputError('step-pace-unsupported', 'pace', pace, reason);
  }
  const sideLength = playerCount > 2 ? VERSUS_DEFAULTS.largeSize : VERSUS_DEFAULTS.size;
  return rulesFor(MODE_NAMES[0], {
    ...(level ? { level } : { width: sideLength, height: sideLength, wrap, obstacles }),
    appleCount: level?.appleCount ?? VERSUS_DEFAULTS.appleCount,
    startShift: (round - 1) % playerCount,
    players: playerCount,
    twists,
    pace,
  });
}

export function isMatchSetupValid(setup: MatchSetup): boolean {
  try {
    return Boolean(createRoundRules(setup, 1));
  } catch {
    return false;
  }
}

const findSeatIndex = ({ seats }: MatchSetup, { kind, index }: Controller): number =>
  seats.findIndex(
    (seat) =>
      seat.kind === 'person' && seat.controller.kind === kind && seat.controller.index === index,
  );

export const isControllerAssigned = (setup: MatchSetup, controller: Controller): boolean =>
  findSeatIndex(setup, controller) >= 0;

/**
 * Returns the index of the player that `controller` steers, or undefined if there is none. With
 * exactly one human seat, or without a `controller`, returns the first human player. A 'touch'
 * controller steers the human player at `controller.index`.
 */
export function findControlledPlayer(
  setup: MatchSetup,
  controller?: Controller,
): number | undefined {
  const humanPlayers = getHumanPlayerIndices(setup);
  if (humanPlayers.length === 1 || !controller) return humanPlayers.at(0);
  if (controller.kind === 'touch') return humanPlayers.at(controller.index);
  return humanPlayers.find((player) => player === findSeatIndex(setup, controller));
}

/**
 * Returns a copy of `setup` with `controller` in the first bot's seat, or else in a new seat, and
 * with pace 'step' replaced by 1. Returns `setup` itself if `controller` already has a seat or
 * there are `MAX_PLAYERS` human seats.
 */
export function getSetupWithHumanPlayer(setup: MatchSetup, controller: Controller): MatchSetup {
  const { seats, pace } = setup;
  const botSeatIndex = seats.findIndex(({ kind }) => kind === 'computer');
  const seatIndex = botSeatIndex < 0 ? seats.length : botSeatIndex;
  if (isControllerAssigned(setup, controller) || seatIndex === MAX_PLAYERS) return setup;
  return {
    ...setup,
    seats: seats.toSpliced(seatIndex, 1, { kind: 'person', controller }),
    pace: pace === 'step' ? 1 : pace,
  };
}
