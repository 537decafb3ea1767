// The daily garden, a pure function of the UTC date. Stored scores and links depend on the result
// for every date, so `TWIST_SCHEDULE` and `LAYOUTS` must not be edited or extended.
import * as v from 'valibot';
import { validateInput } from '../sim/validation.ts';
import { createRandomStream } from '../sim/random.ts';
import { TWISTS, type TwistName } from '../sim/twists/index.ts';
import { getDailySeed, getEpochDay, isIsoDate } from './daily-dates.ts';
import { generateDailyMap } from './daily-map.ts';
import LAYOUTS from './daily-layouts.json' with { type: 'json' };
import { createGardenRules } from './garden-rules.ts';
import type { Garden } from './garden.ts';
import { DAILY_GOAL } from './modes.ts';

/**
 * Twists for 35 days, one week per row, with a single twist each Monday. Consecutive days share no
 * twist, and with 24 layouts the period is 840 days. Contains every allowed twist and pair except
 * `shrubs+mirror`, where each shrub also blocks its reflected cell without being drawn there.
 */
const TWIST_SCHEDULE = `
  portals  winged+beetle    peaceful+key  shrubs+portals  winged+mirror   key+beetle      shrubs+swap
  winged   peaceful+portals shrubs+beetle portals+key     peaceful+mirror winged+swap     shrubs+key
  beetle   peaceful+winged  swap          mirror+beetle   shrubs+winged   portals+swap    key+mirror
  peaceful portals+beetle   shrubs        peaceful+swap   portals+winged  peaceful+mirror key+swap
  mirror   peaceful+beetle  key           peaceful+shrubs portals+mirror  key+winged      swap+beetle`
  .trim()
  .split(/\s+/)
  .map((combination) => combination.split('+') as TwistName[]);

const SCHEDULE_START_EPOCH_DAY = getEpochDay('2027-01-04');

const dateSchema = v.custom<string>(isIsoDate, 'must be a valid date in YYYY-MM-DD format');

export function dailyFor(date: string): Omit<Garden, 'par'> {
  const dayIndex = getEpochDay(validateInput(dateSchema, date, 'date')) - SCHEDULE_START_EPOCH_DAY;
  const twists = TWIST_SCHEDULE.at(dayIndex % TWIST_SCHEDULE.length)!;
  const { name, wrap, half } = LAYOUTS.at(dayIndex % LAYOUTS.length)!;
  const seed = getDailySeed(date);
  const map = generateDailyMap(half, createRandomStream(seed, 'layout'));
  return {
    name: twists.map((twist) => TWISTS[twist].title).join(' + '),
    rules: createGardenRules({ name, goal: DAILY_GOAL, twists, wrap, map }),
    seed,
  };
}
