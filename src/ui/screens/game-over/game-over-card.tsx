import type { JSX } from 'preact';
import { RecordedGame, SPLIT_APPLE_COUNTS } from '../../../records/recorded-game.ts';
import type { Run } from '../../../session/model/run.ts';
import type { RunResult } from '../../../session/state.ts';
import { getOutcome, getSimulationTime, getPlayerStats } from '../../../sim/world-accessors.ts';
import { Icon } from '../../components/icon.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { ResultCard } from '../../components/screen-layout.tsx';
import { StarRating } from '../../components/star-rating.tsx';
import { getCrashOrHeadCoordinates } from '../card-placement.ts';
import {
  formatEndCause,
  formatClockTime,
  formatCount,
  convertToPlayTimeUs,
} from '../../formatting/common-formatters.ts';
import { GameOverActions } from './game-over-actions.tsx';
import './game-over-card.css';
import {
  formatNextStarTarget,
  formatSplitDelta,
  formatResultText,
} from '../../formatting/result-text.ts';

interface RunResultProps {
  run: Run;
  result: RunResult;
}

function SplitTimes({ run: { game }, result: { placement } }: RunResultProps): JSX.Element | null {
  if (!placement || !(game instanceof RecordedGame) || game.rules.goal !== null) return null;
  return (
    <p class="split-times hint">
      {game.splitsUs.map((timeUs, i) => {
        const fastestUs = placement.previousFastestTimes[i];
        return (
          <span key={i}>
            {SPLIT_APPLE_COUNTS[i]} in{' '}
            {formatClockTime(convertToPlayTimeUs(timeUs, game.rules), true)}
            {fastestUs !== undefined &&
              ` (${formatSplitDelta(convertToPlayTimeUs(timeUs - fastestUs, game.rules))})`}
          </span>
        );
      })}
    </p>
  );
}

function formatRunDetails({ run: { game, challenge }, result }: RunResultProps): string {
  const { world, rules } = game;
  const { score, apples } = getPlayerStats(world);
  const { cause } = getOutcome(world);
  const par = challenge?.garden?.par;
  const parts = [
    cause && formatEndCause(cause),
    apples !== score && formatCount(apples, 'apple'),
    formatClockTime(convertToPlayTimeUs(getSimulationTime(world).elapsedUs, rules)),
    par && formatNextStarTarget(par, result.stars),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function GameOverCard({ session, run, result }: SessionProps & RunResultProps): JSX.Element {
  const { title, subtitle, shouldShowCrown } = formatResultText(run, result);
  const graphic =
    result.stars > 0 ? (
      <StarRating earnedCount={result.stars} isAnimated />
    ) : (
      shouldShowCrown && <Icon name="crown" />
    );
  return (
    <ResultCard
      visibleCell={getCrashOrHeadCoordinates(run.game.world)}
      rowCount={run.game.rules.height}
      graphic={graphic}
      title={title}
      detail={
        <>
          {subtitle && <p>{subtitle}</p>}
          <p class="hint">{formatRunDetails({ run, result })}</p>
          <SplitTimes run={run} result={result} />
        </>
      }
      actions={<GameOverActions session={session} run={run} />}
    />
  );
}
