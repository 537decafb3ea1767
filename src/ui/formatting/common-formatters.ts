// Shared formatters for counts, times, paces, end causes and rules.
import { getNonDefaultOptions, matchesCurrentTuning, MODES } from '../../content/modes.ts';
import type { Pace, Rules } from '../../sim/rules.ts';
import { TWISTS } from '../../sim/twists/index.ts';
import type { Cause } from '../../sim/world.ts';

export const capitalizeText = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1);

export const formatCount = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Formats `timeUs` as "m:ss", or as "m:ss.t" if `shouldIncludeTenths`, rounding down. */
export function formatClockTime(timeUs: number, shouldIncludeTenths = false): string {
  const seconds = Math.floor(timeUs / 1e5) / 10;
  const secondsText = (seconds % 60).toFixed(1).padStart(4, '0');
  return `${Math.floor(seconds / 60)}:${shouldIncludeTenths ? secondsText : secondsText.slice(0, 2)}`;
}

/**
 * Converts simulation time `timeUs` to real time at `pace`; returns `timeUs` if `pace` is 'step'.
 */
export const convertToPlayTimeUs = (timeUs: number, { pace }: Pick<Rules, 'pace'>): number =>
  pace === 'step' ? timeUs : timeUs / pace;

const PACE_LABELS: Record<Pace, string> = {
  0.5: 'Gentle',
  1: 'Normal',
  1.5: 'Quick',
  2: 'Wild',
  step: 'Step',
};

export const formatPace = (pace: Pace): string => PACE_LABELS[pace];

const END_CAUSE_LABELS: Record<Cause, string> = {
  wall: 'Bumped into the hedge',
  body: 'Bumped into yourself',
  obstacle: 'Bumped into an obstacle',
  snake: 'Bumped into the other snake',
  quit: 'Run ended',
};

export const formatEndCause = (cause: Cause): string => END_CAUSE_LABELS[cause];

const formatModeName = (mode: string): string => MODES.get(mode)?.name ?? capitalizeText(mode);

/**
 * Formats `rules` as the level name, or else the mode, size and options. Includes `pace` unless it
 * is 1.
 */
export function formatGameLabel(rules: Rules): string {
  const { level, pace, goal, appleCount } = rules;
  const paceLabel = pace !== 1 && `${formatPace(pace)} speed`;
  const parts = level
    ? [level.name, paceLabel]
    : [
        `${formatModeName(rules.mode)} ${rules.width}×${rules.height}`,
        rules.wrap && 'Wrap',
        rules.obstacles && 'Obstacles',
        ...rules.twists.map((twist) => TWISTS[twist].title),
        appleCount > 1 && formatCount(appleCount, 'apple'),
        goal !== null && `Goal ${goal}`,
        getNonDefaultOptions(rules).tail &&
          (rules.tail === 'solid' ? 'Solid tail' : 'Forgiving tail'),
        paceLabel,
        !matchesCurrentTuning(rules) && 'Other tuning',
      ];
  return parts.filter(Boolean).join(' · ');
}
