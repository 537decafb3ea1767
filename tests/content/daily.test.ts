import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isLegacyDaily } from '../../src/content/legacy-daily.ts';
import {
  addDays,
  parseDailySeed,
  formatShortDate,
  computeDailyStreak,
} from '../../src/content/daily-dates.ts';
import { dailyFor } from '../../src/content/daily.ts';
import { computePar } from '../../src/content/garden-par.ts';
import { rulesFor } from '../../src/content/modes.ts';
import { InputError } from '../../src/sim/validation.ts';
import { validateRules } from '../../src/sim/rules-validation.ts';
import { createGame } from '../../src/sim/game.ts';

const TWIST_TITLES = {
  peaceful: 'Peaceful',
  shrubs: 'Shrubs',
  portals: 'Burrows',
  key: 'Keys',
  winged: 'Wings',
  swap: 'Swap',
  mirror: 'Mirror',
  beetle: 'Beetle',
};

const DAILIES = Array.from({ length: 1000 }, (_, dayOffset) =>
  dailyFor(addDays('2027-01-01', dayOffset)),
);
const getInitialSnapshot = ({ rules, seed }) => createGame(rules, { seed }).snapshot();

/** Resamples the map's hedges to a 24×24 boolean mask, so that different sizes are comparable. */
const sampleHedgeMask = ({ rules: { level, width, height } }) =>
  Array.from({ length: 24 * 24 }, (_, i) => {
    const [x, y] = [(i % 24) + 0.5, Math.floor(i / 24) + 0.5];
    return level.map[Math.floor((y * height) / 24)][Math.floor((x * width) / 24)] === '#';
  });

/** Returns the Jaccard index of the hedge masks of dailies `a` and `b`. */
function computeHedgeOverlap(a, b) {
  const [firstMask, secondMask] = [sampleHedgeMask(a), sampleHedgeMask(b)];
  const countMatchingCells = (matchesCell) =>
    firstMask.filter((isHedge, i) => matchesCell(isHedge, secondMask[i])).length;
  return countMatchingCells((p, q) => p && q) / countMatchingCells((p, q) => p || q);
}

describe('over 1,000 consecutive dates', () => {
  it('every daily has a par', { timeout: 120_000 }, async () => {
    const unsolvedSeeds = [];
    for (const daily of DAILIES)
      if ((await computePar(daily, async () => {})) === null) unsolvedSeeds.push(daily.seed);
    expect(unsolvedSeeds).toEqual([]);
  });

  it('each has goal 25, snake length 3, and one or two twists whose titles are in its name', () => {
    for (const daily of DAILIES) {
      const { goal, twists, width, height } = daily.rules;
      expect([goal, getInitialSnapshot(daily).snake.length]).toEqual([25, 3]);
      expect(twists.length).toBeOneOf([1, 2]);
      expect(Math.max(width, height)).toBeLessThanOrEqual(15);
      for (const twist of twists) expect(daily.name).toContain(TWIST_TITLES[twist]);
    }
  });

  it('the snake survives three moves without input', () => {
    for (const { rules, seed } of DAILIES) {
      const game = createGame(rules, { seed });
      for (let move = 0; move < 3 && game.snapshot().apples === 0; move++) game.step();
      expect(game.status, seed).toBe('playing');
    }
  });

  it('consecutive dailies share no twist, no layout, and under a third of their hedges', () => {
    for (const [i, daily] of DAILIES.slice(1).entries()) {
      const { twists, level } = DAILIES[i].rules;
      expect(daily.rules.twists.filter((twist) => twists.includes(twist))).toEqual([]);
      expect(daily.rules.level.name).not.toBe(level.name);
      expect(computeHedgeOverlap(daily, DAILIES[i]), daily.seed).toBeLessThan(1 / 3);
    }
  });

  it('there are 34 twist combinations and over 500 distinct hedge layouts', () => {
    const hedgeMaps = DAILIES.map(({ rules }) => rules.level.map.join().replace(/[<>^v]/, '.'));
    expect(new Set(DAILIES.map(({ rules }) => rules.twists.join())).size).toBe(34);
    expect(new Set(hedgeMaps).size).toBeGreaterThan(500);
  });

  it('the gardens match the released hash, on which stored scores and links depend', () => {
    const gardens = DAILIES.map(({ seed, rules }) => [
      seed,
      rules.twists,
      rules.wrap,
      rules.level.map,
    ]);
    expect(hash('sha1', JSON.stringify(gardens))).toMatchInlineSnapshot(
      `"101834389ee71d7bcecaac3d3fe237c593277fa9"`,
    );
  });
});

it('dailyFor is independent of the modes in tuning.json', async () => {
  const { defaults, kata } = JSON.parse(readFileSync('tuning.json', 'utf8'));
  const tuning = { defaults: { ...defaults, 'snake.turn_queue': 1 }, tiny: kata };
  vi.doMock('../../tuning.json', () => ({ default: tuning }));
  onTestFinished(() => vi.doUnmock('../../tuning.json'));
  vi.resetModules();
  expect((await import('../../src/content/modes.ts')).MODE_NAMES).toEqual(['tiny']);
  expect((await import('../../src/content/daily.ts')).dailyFor('2027-01-01')).toEqual(DAILIES[0]);
});

it.each(['1969-12-31', '2028-02-29', '9999-12-31'])('%s has a daily', (date) => {
  expect(parseDailySeed(dailyFor(date).seed)).toBe(date);
});

it.each([
  '2027-02-29',
  '2027-13-01',
  '2027-1-4',
  '2027-01-04T00:00',
  '',
  20270104,
  null,
  undefined,
])('dailyFor rejects the date %j', (date) => {
  expect(() => dailyFor(date)).toThrow(InputError);
  expect(() => dailyFor(date)).toThrow('must be a valid date in YYYY-MM-DD format');
});

it('formatShortDate returns the day and the abbreviated month', () => {
  expect(['2027-01-04', '2027-12-31'].map(formatShortDate)).toEqual(['4 Jan', '31 Dec']);
});

it.each([
  [[], 0],
  [['2028-03-01'], 1],
  [['2028-02-28', '2028-02-29'], 2],
  [['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01'], 3],
  [['2028-02-27', '2028-02-28'], 0],
])('on 1 March 2028, wins on %j are a streak of %i', (winDates, expectedStreak) => {
  expect(computeDailyStreak((date) => winDates.includes(date), '2028-03-01')).toBe(expectedStreak);
});

describe("release 1's daily", () => {
  const storedEntries = JSON.parse(readFileSync('tests/fixtures/v1/profile.json', 'utf8'));
  const { seed, rules } = Object.values(storedEntries)
    .map((text) => JSON.parse(text).data)
    .find((data) => data.rules && parseDailySeed(data.seed));

  it('is recognized by seed and rules, at any pace', () => {
    expect(isLegacyDaily({ seed, rules: validateRules(rules) })).toBe(true);
    expect(isLegacyDaily({ seed, rules: validateRules({ ...rules, pace: 2 }) })).toBe(true);
  });

  it('requires the release 1 speeds of mode garden', () => {
    const release1Rules = JSON.parse(readFileSync('tests/fixtures/v1/garden.json', 'utf8')).rules;
    expect(
      isLegacyDaily({ seed, rules: validateRules({ ...release1Rules, width: 13, height: 13 }) }),
    ).toBe(true);
    expect(isLegacyDaily({ seed, rules: rulesFor('garden') })).toBe(false);
  });

  it('excludes edited rules and the current daily of the same date', () => {
    const editedRules = validateRules({ ...rules, 'apple.points': 1000 });
    expect(isLegacyDaily({ seed, rules: editedRules })).toBe(false);
    expect(isLegacyDaily(dailyFor(parseDailySeed(seed)))).toBe(false);
  });
});
