// Shows the title and objective of a challenge or practice run, with a button to leave it.
import type { JSX } from 'preact';
import { getStarThresholds } from '../../../content/garden.ts';
import { isRunDailyExpired } from '../../../session/selectors.ts';
import { isPlaytestRun, type Run } from '../../../session/model/run.ts';
import { getPlayerRun } from '../../../session/state.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { StarRating } from '../../components/star-rating.tsx';
import { formatChallengeTitle, formatTargetToBeat } from '../../formatting/challenge-labels.ts';
import { formatCount } from '../../formatting/common-formatters.ts';
import './run-info-card.css';

/**
 * Whether `run` is ranked 'practice' and is not an editor playtest, which keeps its garden's title.
 */
const isNonPlaytestPracticeRun = (run: Run): boolean =>
  run.ranking === 'practice' && !isPlaytestRun(run);

function formatRunTitle(run: Run): string {
  return run.challenge && !isNonPlaytestPracticeRun(run)
    ? formatChallengeTitle(run.challenge, run.game.rules)
    : 'Practice';
}

function RunObjective({ run }: { run: Run }): JSX.Element {
  const { challenge, game } = run;
  const { goal } = game.rules;
  const par = challenge?.garden?.par;
  if (!challenge || isNonPlaytestPracticeRun(run))
    return <span>It doesn't count towards your best</span>;
  return (
    <>
      {goal !== null && <span>{formatCount(goal, 'apple')}</span>}
      {challenge.ghost && <span>{formatTargetToBeat(challenge.ghost)}</span>}
      {par && !challenge.ghost && (
        <span>
          <StarRating earnedCount={3} /> in {formatCount(getStarThresholds(par).three, 'move')}
        </span>
      )}
      {goal === null && !challenge.ghost && <span>The same apples every time</span>}
    </>
  );
}

export default function RunInfoCard({ session }: SessionProps): JSX.Element {
  const run = getPlayerRun(session.state.value);
  return (
    <section class="run-info-card card" aria-label="This run">
      <div>
        <h2>{formatRunTitle(run)}</h2>
        <p class="hint">
          <RunObjective run={run} />
        </p>
      </div>
      {isRunDailyExpired(session) && (
        <Button onClick={createActionHandler(session, { type: 'playDaily' })}>Today's</Button>
      )}
      {isPlaytestRun(run) ? (
        <IconButton
          icon="edit"
          label="Back to the editor"
          onClick={createActionHandler(session, { type: 'back' })}
        />
      ) : (
        <>
          <IconButton
            icon="customise"
            label="Customise"
            onClick={createActionHandler(session, { type: 'openDialog', dialog: 'customise' })}
          />
          <IconButton
            icon="close"
            label="Leave"
            onClick={createActionHandler(session, { type: 'exitGame' })}
          />
        </>
      )}
    </section>
  );
}
