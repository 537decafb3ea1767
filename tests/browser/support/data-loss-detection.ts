// Reads the player's scores, runs and ghost from storage and history state, and detects data loss.

export interface PlayerData {
  /** Scores by table id, in descending order. */
  tables: Record<string, number[]>;
  /**
   * Highest score of each unfinished, non-practice run with a score above 0, keyed by the id prefix
   * that its forks share.
   */
  runs: Record<string, number>;
  /** Whether `history.state` holds a ghost race or a shared run. */
  hasGhost: boolean;
  screen: string;
  /** Whether the current game ended with a `cause` other than `'quit'`. */
  hasEndedInPlay: boolean;
}

/**
 * Reads the player's data after any pending game load, so that a loss is attributed to the input
 * that started the load.
 */
export const readPlayerData = (page): Promise<PlayerData> =>
  page.evaluate(async () => {
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (document.documentElement.dataset.loading === 'true');
    const [tables, runs] = [{}, {}];
    for (const [key, json] of Object.entries(localStorage)) {
      const [, kind, id] = /^garden-snake:2:(\w+):(.*)/.exec(key) ?? [];
      if (kind === 'table') {
        tables[id] = JSON.parse(json)
          .rows.map((row) => row[2])
          .sort((a, b) => b - a);
      } else if (kind === 'run') {
        const { ranking, score } = JSON.parse(json);
        const originId = id.split('-')[0];
        if (ranking !== 'practice' && score > 0)
          runs[originId] = Math.max(runs[originId] ?? 0, score);
      }
    }
    const { screen, status, cause } = (window as any).snake.snapshot();
    const hasGhost = Boolean(history.state?.challenge?.ghost ?? history.state?.shared);
    return {
      tables,
      runs,
      hasGhost,
      screen,
      hasEndedInPlay: status !== 'playing' && cause !== 'quit',
    };
  });

const RUN_ENDING_INPUTS = /^(End run|Restart|KeyR|Delete|Undo)/;
const SCORE_REMOVING_INPUTS = /^(Delete|Undo)/;
/** Input names that must not remove a ghost. Any other input may select or leave a game. */
const GHOST_PRESERVING_INPUTS =
  /^(|Play again|Beat .*|Pause|Resume|Restart|End run|Replay|Ending|Share|Stop watching|Close|Scores|Settings|Customise|Dismiss|Steer \w+|Key\w|Arrow\w+|Space|Enter|Escape|(Shift\+)?Tab|Backquote)$/;

/**
 * Returns `'score'`, `'run'` or `'ghost'` for data that is in `before` but not in `after`, or null
 * if nothing was lost or the loss is expected. `inputName` is the targeted key code or control
 * name.
 */
export function findDataLoss(before: PlayerData, after: PlayerData, inputName: string) {
  const hasLostScore = Object.entries(before.tables).some(([table, scores]) =>
    scores.some((score, rank) => !(after.tables[table]?.[rank] >= score)),
  );
  if (hasLostScore && !SCORE_REMOVING_INPUTS.test(inputName)) return 'score';
  const hasLostRun = Object.entries(before.runs).some(([id, score]) => !(after.runs[id] >= score));
  if (hasLostRun && !after.hasEndedInPlay && !RUN_ENDING_INPUTS.test(inputName)) return 'run';
  return before.hasGhost && !after.hasGhost && GHOST_PRESERVING_INPUTS.test(inputName)
    ? 'ghost'
    : null;
}
