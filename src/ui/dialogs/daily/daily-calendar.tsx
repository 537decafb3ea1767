import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addDays, getDailySeed, formatUtcDate } from '../../../content/daily-dates.ts';
import type { Profile } from '../../../profile/profile.ts';
import { getGardenWin } from '../../../profile/scores/garden-wins.ts';
import { IconButton } from '../../components/button.tsx';
import { StarRating } from '../../components/star-rating.tsx';

interface DailyCalendarProps {
  profile: Profile;
  today: string;
  onPlay: (date: string) => void;
}

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** Returns the ISO date of the first day of `date`'s month, which is used as the month's key. */
const getMonthStart = (date: string): string => `${date.slice(0, -2)}01`;

const listDatesInMonth = (month: string): string[] =>
  Array.from({ length: 31 }, (_, dayOffset) => addDays(month, dayOffset)).filter(
    (date) => getMonthStart(date) === month,
  );

function CalendarDay({
  profile,
  today,
  onPlay,
  date,
}: DailyCalendarProps & { date: string }): JSX.Element {
  const win = getGardenWin(profile, getDailySeed(date));
  const labelParts = [
    formatUtcDate(date, { day: 'numeric', month: 'long' }),
    win && `${win.stars} of 3 stars`,
    win?.onTime && 'won on the day',
  ];
  return (
    <button
      class="day"
      style={{ gridColumn: WEEKDAYS.indexOf(formatUtcDate(date, { weekday: 'short' })) + 1 }}
      disabled={date > today}
      aria-current={date === today ? 'date' : undefined}
      aria-label={labelParts.filter(Boolean).join(', ')}
      data-on-time={win?.onTime}
      onClick={() => onPlay(date)}
    >
      {Number(date.slice(-2))}
      {win && <StarRating earnedCount={win.stars} />}
    </button>
  );
}

export function DailyCalendar(props: DailyCalendarProps): JSX.Element {
  const currentMonth = getMonthStart(props.today);
  const [month, setMonth] = useState(currentMonth);
  const isCurrentMonth = month === currentMonth;
  return (
    <section class="calendar" aria-label="Past days">
      <div class="row">
        <IconButton
          icon="left"
          label="Earlier month"
          onClick={() => setMonth(getMonthStart(addDays(month, -1)))}
        />
        <h3 aria-live="polite">{formatUtcDate(month, { month: 'long', year: 'numeric' })}</h3>
        {/* `aria-disabled`, because `disabled` would drop the focus after a press. */}
        <IconButton
          icon="right"
          label="Later month"
          aria-disabled={isCurrentMonth}
          onClick={() => isCurrentMonth || setMonth(getMonthStart(addDays(month, 31)))}
        />
      </div>
      <div class="days" data-arrow-navigation>
        {WEEKDAYS.map((weekday) => (
          <span key={weekday} class="hint" aria-hidden="true">
            {weekday}
          </span>
        ))}
        {listDatesInMonth(month).map((date) => (
          <CalendarDay key={date} {...props} date={date} />
        ))}
      </div>
      <p class="hint">Past days earn stars, but don’t mend a streak.</p>
    </section>
  );
}
