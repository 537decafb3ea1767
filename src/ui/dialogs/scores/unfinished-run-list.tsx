import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refreshLockedRunIds } from '../../../profile/profile.ts';
import { isSavedMatch } from '../../../profile/runs/run-entries.ts';
import { deleteRun, listRuns, loadRun, type RunSummary } from '../../../profile/runs/saved-runs.ts';
import type { RunRecord } from '../../../records/record-format.ts';
import { getPlayerRun } from '../../../session/state.ts';
import { createActionHandler } from '../../components/session-bindings.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { formatScoreDate, formatTableName } from '../../formatting/score-labels.ts';
import type { ScoresPageProps } from './scores-page-types.ts';

const INITIAL_VISIBLE_COUNT = 3;
const PAGE_SIZE = 20;

function formatSavedRunDetails(run: RunSummary, record: RunRecord | undefined): string {
  if (!record) return '';
  if (isSavedMatch(run)) return `${record.rules.players} snakes`;
  const { rules, seed } = record;
  const { title, detail } = formatTableName({
    rules,
    seed: run.ranking === 'challenge' ? seed : null,
  });
  return [title, detail, run.ranking === 'practice' && 'Practice'].filter(Boolean).join(' · ');
}

function UnfinishedRunRow({
  session,
  showMessage,
  run,
}: ScoresPageProps & { run: RunSummary }): JSX.Element {
  const { profile } = session;
  const [record, setRecord] = useState<RunRecord>();
  useEffect(() => {
    void loadRun(profile, run.id).then((savedRun) => setRecord(savedRun?.record));
  }, [profile, run.id]);

  const name = isSavedMatch(run) ? 'Versus match' : `Score ${run.score}`;
  const handleDelete = (): void =>
    showMessage({ text: 'Deleted an unfinished run.', undo: deleteRun(profile, run.id) });
  return (
    <li>
      <p class="entry-label">
        {name} <span class="time">{formatScoreDate(run.date)}</span>{' '}
        <span class="hint">{formatSavedRunDetails(run, record)}</span>
      </p>
      {run.isOpenInOtherTab ? (
        <span class="badge">Open in another tab</span>
      ) : (
        <>
          <Button onClick={createActionHandler(session, { type: 'continueRun', id: run.id })}>
            Continue
          </Button>
          <IconButton kind="quiet" icon="trash" label={`Delete: ${name}`} onClick={handleDelete} />
        </>
      )}
    </li>
  );
}

export function UnfinishedRunList(props: ScoresPageProps): JSX.Element | null {
  const { profile, state } = props.session;
  const [visibleCount, setVisibleCount] = useState(INITIAL_VISIBLE_COUNT);
  useEffect(() => void refreshLockedRunIds(profile), [profile]);
  // Exclude the current run, except on the 'fault' screen, where its last valid save can be
  // resumed.
  const currentRunId =
    state.value.screen === 'fault' ? null : getPlayerRun(state.value).saveSlot.id;
  const runs = listRuns(profile).filter(({ id }) => id !== currentRunId);
  if (runs.length === 0) return null;
  return (
    <section class="stack" aria-label="Unfinished runs">
      <h3>Unfinished runs</h3>
      <ul class="score-list">
        {runs.slice(0, visibleCount).map((run) => (
          <UnfinishedRunRow key={run.id} {...props} run={run} />
        ))}
      </ul>
      {runs.length > visibleCount && (
        <Button onClick={() => setVisibleCount(visibleCount + PAGE_SIZE)}>
          Show more ({runs.length - visibleCount})
        </Button>
      )}
    </section>
  );
}
