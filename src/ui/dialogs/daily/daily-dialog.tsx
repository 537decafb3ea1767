// The Daily dialog: today's garden, the player's streak and a calendar of past days.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatIsoDate, DAY_MS, getDailySeed } from '../../../content/daily-dates.ts';
import { getDailyStreak, getGardenWin } from '../../../profile/scores/garden-wins.ts';
import { dispatchAction } from '../../../session/dispatch.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button } from '../../components/button.tsx';
import { Icon, type IconName } from '../../components/icon.tsx';
import { ModalSheet } from '../../components/modal-sheet.tsx';
import { formatCount } from '../../formatting/common-formatters.ts';
import { DailyCalendar } from './daily-calendar.tsx';
import './daily-dialog.css';
import { DailySummary } from './daily-summary.tsx';

const MINUTE_MS = 60_000;

/**
 * Returns `getEpochTimeMs()` rounded down to the minute. Polls every 1000 ms, so the caller
 * re-renders within a second of each minute boundary.
 */
function useMinuteClock(getEpochTimeMs: () => number): number {
  const [minute, setMinute] = useState(() => Math.floor(getEpochTimeMs() / MINUTE_MS));
  useEffect(() => {
    const intervalId = setInterval(() => setMinute(Math.floor(getEpochTimeMs() / MINUTE_MS)), 1000);
    return () => clearInterval(intervalId);
  }, []);
  return minute * MINUTE_MS;
}

function formatTimeUntilUtcMidnight(nowMs: number): string {
  const minutes = (DAY_MS - (nowMs % DAY_MS)) / MINUTE_MS;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function DailyStat(props: { icon: IconName; label: string; value: string }): JSX.Element {
  return (
    <div>
      <dt class="hint">
        <Icon name={props.icon} /> {props.label}
      </dt>
      <dd>{props.value}</dd>
    </div>
  );
}

export default function DailyDialog({ session }: SessionProps): JSX.Element {
  const { profile, host } = session;
  const nowMs = useMinuteClock(() => host.getEpochTimeMs());
  const today = formatIsoDate(nowMs);
  const bestWin = getGardenWin(profile, getDailySeed(today));
  const handlePlay = (date: string): boolean =>
    dispatchAction(session, { type: 'playDaily', date });

  return (
    <ModalSheet
      title="Daily"
      size="wide"
      onClose={createActionHandler(session, { type: 'closeDialog' })}
      footer={
        <Button
          kind="primary"
          icon="play"
          big
          autofocus
          data-primary-action
          onClick={() => handlePlay(today)}
        >
          Play today’s garden
        </Button>
      }
    >
      <div class="daily" key={today}>
        <div class="stack">
          <DailySummary session={session} date={today} earnedStarCount={bestWin?.stars ?? 0} />
          <dl class="daily-stats">
            <DailyStat
              icon="crown"
              label="Your best"
              value={bestWin ? formatCount(bestWin.moves, 'move') : 'None yet'}
            />
            <DailyStat
              icon="flame"
              label="Streak"
              value={formatCount(getDailyStreak(profile, today), 'day')}
            />
            <DailyStat icon="clock" label="Next in" value={formatTimeUntilUtcMidnight(nowMs)} />
          </dl>
        </div>
        <DailyCalendar profile={profile} today={today} onPlay={handlePlay} />
      </div>
    </ModalSheet>
  );
}
