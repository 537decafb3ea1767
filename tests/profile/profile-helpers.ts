// Test helpers that simulate games, store their scores, and read or restore a profile's contents,
// without a session.
import { beforeEach, vi } from 'vitest';
import { rulesFor } from '../../src/content/modes.ts';
import { serializeBackup } from '../../src/profile/backup/serialize-backup.ts';
import { parseBackup } from '../../src/profile/backup/backup-format.ts';
import { restoreBackup } from '../../src/profile/backup/restore-backup.ts';
import type { SavedRun } from '../../src/profile/runs/run-entries.ts';
import { createSaveSlot } from '../../src/profile/runs/saved-runs.ts';
import { addScore, SCORE_TABLE_SIZE } from '../../src/profile/scores/high-scores.ts';
import { readScores, computeTableId } from '../../src/profile/scores/score-tables.ts';
import { createRecordedGame } from '../../src/records/recorded-game.ts';
import { eatNextApples } from '../support/text-board.ts';

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

/**
 * Rules with a wrapping board large enough that the shortest path to an apple causes no collision.
 */
export const TEST_RULES = rulesFor('garden', { wrap: true, width: 24, height: 24 });

let gameCount = 0;

export function createGameInProgress(
  appleCount,
  { rules = TEST_RULES, seed = `game ${gameCount++}` } = {},
) {
  const game = createRecordedGame(rules, { seed });
  eatNextApples(game, appleCount);
  return game;
}

export function quitGameAndAddScore(
  profile,
  game,
  { isChallenge = false, saveSlot = createSaveSlot() } = {},
) {
  game.quit();
  return addScore(profile, game, { saveSlot, isChallenge });
}

export const playAndScoreRuns = (profile, appleCounts: number[], rules = TEST_RULES) =>
  appleCounts.map((appleCount) =>
    quitGameAndAddScore(profile, createGameInProgress(appleCount, { rules })),
  );

export const readTopScores = (profile, tableId) =>
  readScores(profile, tableId).slice(0, SCORE_TABLE_SIZE);

export const readTopScoreValues = (profile, rules = TEST_RULES, seed: string | null = null) =>
  readTopScores(profile, computeTableId(rules, seed)).map(({ score }) => score);

export const createSavedRun = (game, overrides: Partial<SavedRun> = {}): SavedRun => ({
  record: game.record(),
  ranking: 'ordinary',
  ghost: null,
  runContext: null,
  ...overrides,
});

export const restoreBackupText = async (profile, text) =>
  restoreBackup(profile, await parseBackup(text, async () => {}));

/**
 * Returns `profile`'s parsed backup, with its top-level arrays sorted so that comparisons ignore
 * insertion order.
 */
export async function readProfileContents(profile) {
  const backup = JSON.parse(await serializeBackup(profile));
  for (const list of Object.values(backup).filter(Array.isArray)) {
    list.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  }
  return backup;
}
