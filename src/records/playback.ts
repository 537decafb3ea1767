// Replays a record through the same `turn` and `step` methods as a live run. A backward seek
// re-simulates from move 0, because `step` is fast enough to need no checkpoints.
import { createIntegerSchema, InputError, isJsonEqual, validateInput } from '../sim/validation.ts';
import { DIRECTIONS } from '../sim/directions.ts';
import type { GameEvent } from '../sim/events.ts';
import { getSimulationTime } from '../sim/world-accessors.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import {
  validateRecord,
  createRecordSummary,
  type RunRecord,
  type PlayerInputLog,
} from './record-format.ts';
import { createRecordedGame, type RecordedGame } from './recorded-game.ts';
import { decodeTurns, getTurnHeading, getTurnMove, type PackedTurn } from './turn-encoding.ts';

export interface Playback {
  readonly record: RunRecord;
  /** Decoded turns, indexed by player. */
  readonly turns: readonly (readonly PackedTurn[])[];
  game: RecordedGame;
}

export const getPlayedMoveCount = ({ game }: Playback): number =>
  getSimulationTime(game.world).moves;

export const isPlaybackFinished = (playback: Playback): boolean =>
  playback.game.status !== 'playing' || getPlayedMoveCount(playback) >= playback.record.end.moves;

const getInputLogs = (record: RunRecord): PlayerInputLog[] => [record, ...record.others];

function applyFinalInputs({ record, game }: Playback): void {
  if (record.end.cause === 'quit') game.quit();
  for (const [player, { queued }] of getInputLogs(record).entries()) {
    for (const direction of queued) game.turn(direction, player);
  }
}

/** Applies the inputs recorded between the last move and the next: boost drop, turns and quit. */
function applyRecordedInputs(playback: Playback): void {
  const { record, turns, game } = playback;
  const { moves } = getSimulationTime(game.world);
  // `game` records its own inputs, so its array lengths serve as cursors into the record.
  if (record.boostDrops.at(game.boostDrops.length) === moves) game.dropBoost();
  if (moves >= record.end.moves) return applyFinalInputs(playback);
  for (let player = 0; player < turns.length; player++) {
    const turnIndex = game.turns[player].length;
    if (turnIndex < turns[player].length && getTurnMove(turns[player][turnIndex]) === moves + 1) {
      game.turn(DIRECTIONS[getTurnHeading(turns[player][turnIndex])], player);
    }
  }
}

export function startPlayback(
  record: RunRecord,
  turns: Playback['turns'] = getInputLogs(record).map((inputLog) => decodeTurns(inputLog.turns)),
): Playback {
  const game = createRecordedGame(record.rules, { seed: record.seed });
  const playback = { record, turns, game };
  applyRecordedInputs(playback);
  return playback;
}

export function stepPlayback(playback: Playback): readonly GameEvent[] {
  const events = playback.game.step();
  applyRecordedInputs(playback);
  return events;
}

/**
 * Seeks toward `targetMove`, simulating at most `maxMoveCount` moves. Returns true if `targetMove`
 * or the end of the record is reached.
 */
export function seekPlayback(
  playback: Playback,
  targetMove: number,
  maxMoveCount = Infinity,
): boolean {
  if (targetMove < getPlayedMoveCount(playback)) {
    playback.game = startPlayback(playback.record, playback.turns).game;
  }
  const stopMove = Math.min(targetMove, getPlayedMoveCount(playback) + maxMoveCount);
  while (getPlayedMoveCount(playback) < stopMove && !isPlaybackFinished(playback))
    stepPlayback(playback);
  return getPlayedMoveCount(playback) === targetMove || isPlaybackFinished(playback);
}

/**
 * Throws unless the finished playback matches `record.end` and consumed all turns and boost drops.
 */
export function assertPlaybackMatchesRecord({ record, turns, game }: Playback): void {
  const matchesRecord =
    isJsonEqual(createRecordSummary(game.world), record.end) &&
    turns.every(({ length }, player) => game.turns[player].length === length) &&
    game.boostDrops.length === record.boostDrops.length;
  if (!matchesRecord) {
    const reason = `does not match its playback: end is ${JSON.stringify(record.end)}, playback gave ${JSON.stringify(createRecordSummary(game.world))}, and all turns and boostDrops must be consumed`;
    throw new InputError('record-result-mismatch', 'record', record.end, reason);
  }
}

function simulateRecord(record: RunRecord): RecordedGame {
  const playback = startPlayback(validateRecord(record));
  seekPlayback(playback, Infinity);
  assertPlaybackMatchesRecord(playback);
  return playback.game;
}

/** Simulates `record` and returns the final snapshot. Throws an `InputError` on a mismatch. */
export const verifyRecord = (record: RunRecord): Snapshot => simulateRecord(record).snapshot();

/**
 * Verifies `record` and returns its game after the last move. Calls `dropBoost` if the status is
 * still `playing`.
 */
export function resumeRecord(record: RunRecord): RecordedGame {
  const game = simulateRecord(record);
  if (game.status === 'playing') game.dropBoost();
  return game;
}

/** Returns the game after `move` moves of `record`, with empty turn queues. */
export function gameAt(record: RunRecord, move: number): RecordedGame {
  const playback = startPlayback(validateRecord(record));
  seekPlayback(playback, validateInput(createIntegerSchema(0, record.end.moves), move, 'move'));
  playback.game.snakes.forEach((_, player) => playback.game.clearTurns(player));
  return playback.game;
}
