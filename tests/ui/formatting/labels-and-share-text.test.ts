import { expect, it } from 'vitest';
import { rulesFor } from '../../../src/index.ts';
import {
  formatChallengeTitle,
  formatTargetToBeat,
} from '../../../src/ui/formatting/challenge-labels.ts';
import { formatShareText } from '../../../src/ui/formatting/share-text.ts';
import {
  formatClockTime,
  formatGameLabel,
  convertToPlayTimeUs,
} from '../../../src/ui/formatting/common-formatters.ts';

it('converts simulation time to real time at each pace', () => {
  const times = [0.5, 1, 2, 'step'].map((pace: any) =>
    formatClockTime(convertToPlayTimeUs(61_700_000, { pace }), true),
  );
  expect(times).toEqual(['2:03.4', '1:01.7', '0:30.8', '1:01.7']);
});

it('labels a game by its mode, size and non-default options', () => {
  expect(formatGameLabel(rulesFor('kata'))).toBe('Tiny plot 10×10');
  const rules = rulesFor('garden', {
    wrap: true,
    twists: ['portals'],
    appleCount: 3,
    pace: 2,
    tail: 'solid',
  });
  expect(formatGameLabel(rules)).toBe(
    'Garden 13×13 · Wrap · Burrows · 3 apples · Solid tail · Wild speed',
  );
  expect(formatGameLabel({ ...rulesFor(), 'apple.points': 1000 })).toBe(
    'Garden 13×13 · Other tuning',
  );
});

const createStubRecord = (options, end): any => ({
  rules: rulesFor('garden', options),
  seed: 'daily-2027-01-04',
  end: { status: 'lost', score: 12, apples: 12, moves: 212, ...end },
});
const WON_RECORD = createStubRecord({ goal: 25 }, { status: 'won', score: 25, apples: 25 });

it.each([
  [
    WON_RECORD,
    { kind: 'daily', name: 'Burrows', par: 150 },
    'Garden Snake daily, 4 Jan: ★★☆ in 212 moves',
  ],
  [
    WON_RECORD,
    { kind: 'trail', name: 'Pond', par: 200 },
    'Garden Snake Trail, Pond: ★★★ in 212 moves',
  ],
  [
    WON_RECORD,
    { kind: 'custom', name: 'Mine', par: null },
    'Garden Snake, Mine: 25 apples in 212 moves',
  ],
  [
    createStubRecord({ twists: ['beetle'] }, {}),
    null,
    'Garden Snake, Garden 13×13 · Beetle: 12 points',
  ],
  // With `garden` null, a record that has a daily seed is not labeled as the daily.
  [createStubRecord({}, {}), null, 'Garden Snake, Garden 13×13: 12 apples'],
])('formats the share text of a record: case %#', (record, garden: any, expected) => {
  expect(formatShareText(record, garden)).toBe(expected);
});

it('formats the target as a score, or as a move count if the goal was reached', () => {
  expect([createStubRecord({}, {}), WON_RECORD].map(formatTargetToBeat)).toEqual([
    'Beat 12',
    'Beat 212 moves',
  ]);
});

it('uses the daily title only if challenge.garden is a daily, regardless of the seed', () => {
  const challenge = { seed: WON_RECORD.seed, ghost: WON_RECORD, garden: null, link: '' };
  const editedRules = { ...rulesFor(), 'apple.points': 1000 };
  expect(formatChallengeTitle(challenge, editedRules)).toBe('Garden 13×13 · Other tuning');
  const garden = { kind: 'daily', name: 'Burrows', par: 1 } as const;
  expect(formatChallengeTitle({ ...challenge, garden }, WON_RECORD.rules)).toBe('4 Jan: Burrows');
});
