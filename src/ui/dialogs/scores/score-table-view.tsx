// View of one score table: its scores, fastest split times and links to earlier tunings' tables.
import type { JSX } from 'preact';
import { matchesCurrentTuning } from '../../../content/modes.ts';
import {
  deleteScoreTable,
  findFastestScores,
  readReplay,
  SCORE_TABLE_SIZE,
  getSplitTimes,
} from '../../../profile/scores/high-scores.ts';
import { getGardenWin } from '../../../profile/scores/garden-wins.ts';
import {
  computeTableId,
  listTablesWithOtherTunings,
  readScores,
  readTableRules,
  type ScoreEntry,
  type ScoreTableKey,
} from '../../../profile/scores/score-tables.ts';
import { SPLIT_APPLE_COUNTS } from '../../../records/recorded-game.ts';
import { dispatchAction } from '../../../session/dispatch.ts';
import { resolveChallenge } from '../../../session/handlers/game-loading.ts';
import { createActionHandler } from '../../components/session-bindings.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { Disclosure } from '../../components/form-controls.tsx';
import { Icon } from '../../components/icon.tsx';
import { StarRating } from '../../components/star-rating.tsx';
import { formatCount } from '../../formatting/common-formatters.ts';
import {
  formatScoreDate,
  formatTableName,
  formatTimeAtPace,
} from '../../formatting/score-labels.ts';
import { ScoreValue, ScoreTableLink } from './score-table-list.tsx';
import type { ScoresPageProps } from './scores-page-types.ts';

type ScoreTableProps = ScoresPageProps & { tableKey: ScoreTableKey };

function ScoreRow(props: ScoreTableProps & { score: ScoreEntry; rank: number }): JSX.Element {
  const { session, pushPage, showMessage, tableKey, score, rank } = props;
  const { rules } = tableKey;

  async function openRecordedRun(type: 'replayRecord' | 'race' | 'share'): Promise<void> {
    const record = await readReplay(session.profile, score.id);
    if (!record)
      showMessage({ text: "That run's replay is missing or can't be read.", isError: true });
    else if (type !== 'share') dispatchAction(session, { type, loadRecord: () => record });
    else {
      const { garden } = await resolveChallenge(session, rules, record.seed);
      pushPage({ name: 'share', record, garden });
    }
  }

  return (
    <li>
      <span class="icon-container" aria-hidden="true">
        {rank === 1 ? <Icon name="crown" /> : rank}
      </span>
      <p class="entry-label">
        <ScoreValue score={score} rules={rules} />{' '}
        {score.timeUs !== null && <span class="time">{formatTimeAtPace(score.timeUs, rules)}</span>}{' '}
        <span class="hint">
          {formatScoreDate(score.date)}
          <span class="length"> · length {score.length}</span>
        </span>
      </p>
      {score.timeUs !== null && (
        <>
          <IconButton
            kind="quiet"
            icon="replay"
            label={`Watch run ${rank}`}
            onClick={() => void openRecordedRun('replayRecord')}
          />
          <IconButton
            kind="quiet"
            icon="ghost"
            label={`Race run ${rank}`}
            onClick={() => void openRecordedRun('race')}
          />
          <IconButton
            kind="quiet"
            icon="share"
            label={`Share run ${rank}`}
            onClick={() => void openRecordedRun('share')}
          />
        </>
      )}
    </li>
  );
}

function ScoreList(
  props: ScoreTableProps & { scores: ScoreEntry[]; firstRank: number },
): JSX.Element {
  const { scores, firstRank } = props;
  return (
    <ol class="score-list" start={firstRank} aria-label={firstRank === 1 ? 'Top ten' : 'More runs'}>
      {scores.map((score, i) => (
        <ScoreRow key={score.id} {...props} score={score} rank={firstRank + i} />
      ))}
    </ol>
  );
}

function FastestTimes({
  tableKey: { rules },
  scores,
}: {
  tableKey: ScoreTableKey;
  scores: ScoreEntry[];
}): JSX.Element | null {
  const fastestScores = findFastestScores(scores);
  if (!fastestScores.some(Boolean)) return null;
  const maxAppleCount = rules.goal ?? rules.width * rules.height;
  return (
    <dl class="stat-list" aria-label="Fastest times">
      {[...SPLIT_APPLE_COUNTS, 'all' as const].map(
        (apples, i) =>
          (apples === 'all' || apples < maxAppleCount) && (
            <div key={apples}>
              <dt class="hint">Fastest {apples}</dt>
              <dd>
                {fastestScores[i]
                  ? formatTimeAtPace(getSplitTimes(fastestScores[i])[i]!, rules)
                  : '–'}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

function PreviousTuningTables({
  session,
  pushPage,
  tableKey,
}: ScoreTableProps): JSX.Element | null {
  const { profile } = session;
  const tables = matchesCurrentTuning(tableKey.rules)
    ? listTablesWithOtherTunings(profile, tableKey)
    : [];
  if (tables.length === 0) return null;
  return (
    <div class="table-links">
      <p class="hint">From an earlier tuning of this game</p>
      {tables.map((table) => (
        <ScoreTableLink
          key={table.id}
          table={table}
          rules={readTableRules(profile, table)}
          pushPage={pushPage}
        />
      ))}
    </div>
  );
}

/**
 * Shows the table for `tableKey`. `onDeleted` is passed for a table opened by `ScoreTableLink` and
 * omitted for the current run's table; the Play button is rendered only if it is passed.
 */
export function ScoreTableView(props: ScoreTableProps & { onDeleted?: () => void }): JSX.Element {
  const { session, showMessage, tableKey, onDeleted } = props;
  const scores = readScores(session.profile, computeTableId(tableKey.rules, tableKey.seed));
  const { title, detail } = formatTableName(tableKey);
  const win =
    tableKey.rules.level && tableKey.seed !== null && getGardenWin(session.profile, tableKey.seed);

  function handleDelete(): void {
    const undo = deleteScoreTable(session.profile, tableKey);
    showMessage({ text: `${title}: ${formatCount(scores.length, 'score')} deleted.`, undo });
    onDeleted?.();
  }

  return (
    <section class="stack" aria-label={title}>
      <div class="row">
        <h3 class="entry-label">
          {title} {win && <StarRating earnedCount={win.stars} />} <span class="hint">{detail}</span>
        </h3>
        {onDeleted && (
          <Button
            kind="primary"
            icon="play"
            onClick={createActionHandler(session, { type: 'playGame', ...tableKey })}
          >
            Play
          </Button>
        )}
        {scores.length > 0 && (
          <IconButton
            kind="quiet"
            icon="trash"
            label="Delete these scores"
            onClick={handleDelete}
          />
        )}
      </div>
      <FastestTimes tableKey={tableKey} scores={scores} />
      {scores.length > 0 ? (
        <ScoreList {...props} scores={scores.slice(0, SCORE_TABLE_SIZE)} firstRank={1} />
      ) : (
        <p class="empty-state panel">
          <Icon name="apple" /> No scores here yet. Go and eat an apple!
        </p>
      )}
      {scores.length > SCORE_TABLE_SIZE && (
        <Disclosure label={formatCount(scores.length - SCORE_TABLE_SIZE, 'more run')}>
          <ScoreList
            {...props}
            scores={scores.slice(SCORE_TABLE_SIZE)}
            firstRank={SCORE_TABLE_SIZE + 1}
          />
        </Disclosure>
      )}
      <PreviousTuningTables {...props} />
    </section>
  );
}
