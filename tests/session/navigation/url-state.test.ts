import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { rulesFor } from '../../../src/content/modes.ts';
import {
  getGameUrlParameters,
  formatQueryString,
  parseUrlState,
} from '../../../src/session/navigation/url-state.ts';
import { createRulesArbitrary } from '../../support/arbitraries.ts';
import { assertProperty } from '../../support/property-runner.ts';
import { formatInputError } from '../../../src/ui/formatting/input-error.ts';

function parseGameQuery(search) {
  const { selection, seed, errorNotices } = parseUrlState(search);
  return { rules: selection && rulesFor(selection.mode, selection.options), seed, errorNotices };
}

it('parses every game parameter', () => {
  const search =
    '?mode=nokia&size=30x20&wrap=1&obstacles=1&tail=solid&pace=step&seed=abc&dev=1' +
    '&apples=3&twists=swap,portals&goal=25';
  expect(parseGameQuery(search)).toEqual({
    rules: rulesFor('nokia', {
      width: 30,
      height: 20,
      wrap: true,
      obstacles: true,
      tail: 'solid',
      pace: 'step',
      appleCount: 3,
      twists: ['portals', 'swap'],
      goal: 25,
    }),
    seed: 'abc',
    errorNotices: [],
  });
  expect(parseUrlState(search).isDevOverlayOpen).toBe(true);
});

it.each([
  'mode=Kata&size=9X9&wrap=true&twists=Key,beetle',
  'mode=kata+&size=9&wrap&twists=beetle,+key,',
  'wrap=on&size=9×9&mode=kata&utm_source=x&twists=key%2Cbeetle%2Ckey',
])('accepts variations of case, spacing and separators in %s', (search) => {
  expect(parseGameQuery(search)).toMatchObject({
    rules: rulesFor('kata', { width: 9, height: 9, wrap: true, twists: ['key', 'beetle'] }),
    errorNotices: [],
  });
});

it('returns a null selection when all parameters are unknown', () => {
  expect(parseGameQuery('?fbclid=1')).toMatchObject({ rules: null, errorNotices: [] });
});

it.each([
  'mode=cobra',
  'size=500x5',
  'size=2x2',
  'size=big',
  'wrap=2',
  'tail=long',
  'pace=3',
  'apples=11',
  'apples=1.5',
  'goal=0',
  'twists=lasers',
  'twists=mirror,swap',
  'open=sesame',
  `seed=${'s'.repeat(201)}`,
])('SEC-001: reports the invalid %.20s and defaults only that parameter', (invalidParameter) => {
  const { rules, seed, errorNotices } = parseGameQuery(`?obstacles=1&${invalidParameter}`);
  expect([rules, seed]).toEqual([rulesFor('garden', { obstacles: true }), null]);
  expect(errorNotices.map(formatInputError)).toEqual([
    expect.stringContaining(invalidParameter.slice(0, 30)),
  ]);
});

it('round-trips single-player rules and a seed through the query string', async () => {
  const soloRulesArbitrary = createRulesArbitrary().filter(
    ({ players, level }) => players === 1 && !level,
  );
  await assertProperty(
    fc.property(soloRulesArbitrary, fc.string({ minLength: 1 }), (rules, seed) => {
      expect(parseGameQuery(formatQueryString(getGameUrlParameters(rules, seed)))).toEqual({
        rules,
        seed,
        errorNotices: [],
      });
    }),
    200,
  );
});
