import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatUtcDate } from '../../../content/daily-dates.ts';
import { dailyFor } from '../../../content/daily.ts';
import { loadDailyGarden } from '../../../content/garden-lookup.ts';
import { getStarThresholds } from '../../../content/garden.ts';
import { loadLazyModule } from '../../../session/error-handling.ts';
import { getTheme } from '../../../session/selectors.ts';
import { TWISTS } from '../../../sim/twists/index.ts';
import { Icon } from '../../components/icon.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { StarRating } from '../../components/star-rating.tsx';
import { GardenThumbnail } from '../../components/garden-thumbnail.tsx';

interface DailySummaryProps extends SessionProps {
  date: string;
  earnedStarCount: number;
}

/** Shows the daily garden for `date`: its thumbnail, twists and star thresholds. */
export function DailySummary({ session, date, earnedStarCount }: DailySummaryProps): JSX.Element {
  const { name, rules, seed } = useMemo(() => dailyFor(date), [date]);
  // `par` is undefined while `loadDailyGarden` is pending, and null if it rejects or finds no par.
  const [par, setPar] = useState<number | null>();
  useEffect(() => {
    const gardenPromise = loadDailyGarden(date, session.host.yieldToBrowser);
    void loadLazyModule(session, gardenPromise).then((garden) => setPar(garden?.par ?? null));
  }, [date]);

  const { two, three } = par ? getStarThresholds(par) : { two: '…', three: '…' };
  const targetLabels = [`Eat ${rules.goal}`, `in ${two} moves`, `in ${three} moves`];
  return (
    <>
      <div class="daily-summary">
        <GardenThumbnail garden={{ rules, seed }} theme={getTheme(session)} />
        <div>
          <p class="hint">
            {formatUtcDate(date, { weekday: 'long', day: 'numeric', month: 'long' })}
          </p>
          <h3>{name}</h3>
          <p class="hint">{rules.level?.name}</p>
        </div>
        <ul class="twists">
          {rules.twists.map((twist) => (
            <li key={twist}>{TWISTS[twist].summary}</li>
          ))}
        </ul>
      </div>
      {par === null ? (
        <p class="panel">
          Eat {rules.goal} to keep your streak. The autopilot found no win here, so there are no
          stars today.
        </p>
      ) : (
        <ul class="daily-targets" aria-label="Star targets">
          {targetLabels.map((targetLabel, index) => (
            <li key={index} class="panel">
              <StarRating earnedCount={index + 1} />
              {targetLabel}
              {earnedStarCount > index && (
                <span class="earned" role="img" aria-label="earned">
                  <Icon name="check" />
                </span>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
