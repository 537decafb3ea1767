// Ranks scores and stores their replays. One table per rule set and per challenge seed holds the
// top `SCORE_TABLE_SIZE` scores and the fastest splits.
import { batch } from '@preact/signals';
import type { Rules } from '../../sim/rules.ts';
import { createRecordSummary, type RunRecord } from '../../records/record-format.ts';
import {
  tryCreateRecord,
  SPLIT_APPLE_COUNTS,
  type RecordedGame,
} from '../../records/recorded-game.ts';
import {
  readArchivedRecord,
  removeArchivedRecords,
  writeArchive,
} from '../storage/record-archive.ts';
import { removeEntry } from '../storage/entry-store.ts';
import type { Profile, UndoAction } from '../profile.ts';
import { getRootRunId, type SaveSlot } from '../runs/saved-runs.ts';
import {
  readScores,
  computeTableId,
  TABLE_KEY_PREFIX,
  updateScoreTable,
  type ScoreTableKey,
  type ScoreEntry,
} from './score-tables.ts';

export const SCORE_TABLE_SIZE = 10;

/** Times in microseconds to 25, 50 and 100 apples and to the win; undefined if not reached. */
export type SplitTimesUs = (number | undefined)[];

export interface ScorePlacement {
  /** 1-based rank, or null if the run is not in the top `SCORE_TABLE_SIZE`. */
  rank: number | null;
  /** The table's top score before this run; undefined if the table was empty. */
  previousHighScore: ScoreEntry | undefined;
  /** The table's minimum time for each split before this run. */
  previousFastestTimes: SplitTimesUs;
  /** True if the run was ranked in the challenge table for its seed. */
  isChallenge: boolean;
  /** Removes the added score and its replay, and restores the evicted scores and their replays. */
  undo: UndoAction;
}

export const getReplayKey = (scoreId: string): string => `replay:${scoreId}`;
const getReplayKeys = (scores: ScoreEntry[]): string[] => scores.map(({ id }) => getReplayKey(id));

export const readReplay = (profile: Profile, scoreId: string): Promise<RunRecord | null> =>
  readArchivedRecord(profile, getReplayKey(scoreId));

export const getHighScore = (profile: Profile, tableId: string): ScoreEntry | undefined =>
  readScores(profile, tableId).at(0);

export const getSplitTimes = ({ splitsUs, won, timeUs }: ScoreEntry): SplitTimesUs => [
  ...SPLIT_APPLE_COUNTS.map((_, i) => splitsUs.at(i)),
  won ? (timeUs ?? undefined) : undefined,
];

/**
 * Returns, for each `SplitTimesUs` index, the element of `scores` with the minimum time, or
 * undefined if none has that split. Ties go to the earliest `date`.
 */
export function findFastestScores(scores: ScoreEntry[]): (ScoreEntry | undefined)[] {
  return Array.from({ length: SPLIT_APPLE_COUNTS.length + 1 }, (_, i) =>
    scores
      .filter((score) => getSplitTimes(score)[i] !== undefined)
      .sort((a, b) => getSplitTimes(a)[i]! - getSplitTimes(b)[i]! || a.date - b.date)
      .at(0),
  );
}

export const findFastestTimes = (scores: ScoreEntry[]): SplitTimesUs =>
  findFastestScores(scores).map((score, i) => score && getSplitTimes(score)[i]);

type RunOutcome = Pick<ScoreEntry, 'won' | 'moves' | 'score'>;

/**
 * Comparator: negative if `a` ranks above `b`. If `goal` is set, wins sort first, by ascending
 * `moves`; otherwise, and on a tie, the order is by descending `score`.
 */
export function compareRunOutcomes({ goal }: Rules, a: RunOutcome, b: RunOutcome): number {
  const getMovesToGoal = ({ won, moves }: RunOutcome): number =>
    won && goal !== null ? moves : Number.MAX_SAFE_INTEGER;
  return getMovesToGoal(a) - getMovesToGoal(b) || b.score - a.score;
}

const sortScores = (rules: Rules, scores: ScoreEntry[]): ScoreEntry[] =>
  scores.toSorted((a, b) => compareRunOutcomes(rules, a, b) || a.date - b.date);

const excludeScores = (scores: ScoreEntry[], excludedScores: ScoreEntry[]): ScoreEntry[] =>
  scores.filter(({ id }) => !excludedScores.some((other) => other.id === id));

/**
 * Inserts `addedScores`, replacing any with the same `id`, deletes `removedScores` and sorts the
 * table. Returns whether the write succeeded.
 */
export const applyScoreChanges = (
  profile: Profile,
  tableKey: ScoreTableKey,
  addedScores: ScoreEntry[],
  removedScores: ScoreEntry[] = [],
): boolean =>
  updateScoreTable(profile, tableKey, (scores) =>
    sortScores(tableKey.rules, [
      ...excludeScores(scores, [...addedScores, ...removedScores]),
      ...addedScores,
    ]),
  );

/**
 * Adds the finished `game` to its score table and archives its replay, unless `score` is 0. A table
 * retains its top `SCORE_TABLE_SIZE` scores plus any score that has a fastest split time.
 */
export function addScore(
  profile: Profile,
  game: RecordedGame,
  { saveSlot, isChallenge }: { saveSlot: SaveSlot; isChallenge: boolean },
): ScorePlacement {
  const { rules, seed, splitsUs } = game;
  const { status, score, length, moves, timeUs } = createRecordSummary(game.world);
  const tableKey = { rules, seed: isChallenge ? seed : null };
  const previousScores = readScores(profile, computeTableId(rules, tableKey.seed));
  const createPlacement = (index: number, undo: UndoAction = () => {}): ScorePlacement => {
    const rank = index >= 0 && index < SCORE_TABLE_SIZE ? index + 1 : null;
    return {
      rank,
      previousHighScore: previousScores.at(0),
      previousFastestTimes: findFastestTimes(previousScores),
      isChallenge,
      undo,
    };
  };

  // `id` is deterministic, so a run that ends identically in two tabs is added only once.
  const id = [getRootRunId(saveSlot.id), moves.toString(36), score.toString(36)].join('-');
  const existingIndex = previousScores.findIndex((other) => other.id === id);
  if (score === 0 || existingIndex >= 0) return createPlacement(existingIndex);
  // A fork of this run finished first in another tab. The seed's apple positions are therefore
  // known to the player, so this run is ranked as a challenge.
  if (!isChallenge && previousScores.some((other) => other.seed === seed)) {
    return addScore(profile, game, { saveSlot, isChallenge: true });
  }

  const date = profile.backend.getEpochTimeMs();
  const won = status === 'won';
  const newScore = { id, date, score, length, moves, timeUs, won, splitsUs: [...splitsUs], seed };
  const sortedScores = sortScores(rules, [...previousScores, newScore]);
  const fastestScores = findFastestScores(sortedScores);
  const evictedScores = sortedScores
    .slice(SCORE_TABLE_SIZE)
    .filter((other) => !fastestScores.includes(other));
  if (evictedScores.includes(newScore)) return createPlacement(-1);

  const isSaved = applyScoreChanges(profile, tableKey, [newScore], evictedScores);
  const record = tryCreateRecord(game);
  if (record) void writeArchive(profile, [[getReplayKey(id), record]]);
  // If the write failed, the stored table still lists `evictedScores`, so keep their replays.
  const restoreReplays = removeArchivedRecords(
    profile,
    isSaved ? getReplayKeys(evictedScores) : [],
  );
  profile.backend.requestPersistence();
  return createPlacement(sortedScores.indexOf(newScore), () => {
    applyScoreChanges(profile, tableKey, evictedScores, [newScore]);
    removeArchivedRecords(profile, [getReplayKey(id)]);
    restoreReplays();
  });
}

export function deleteScoreTable(profile: Profile, tableKey: ScoreTableKey): UndoAction {
  const tableId = computeTableId(tableKey.rules, tableKey.seed);
  const scores = readScores(profile, tableId);
  removeEntry(profile, TABLE_KEY_PREFIX + tableId);
  const restoreReplays = removeArchivedRecords(profile, getReplayKeys(scores));
  return () =>
    batch(() => {
      applyScoreChanges(profile, tableKey, scores);
      restoreReplays();
    });
}
