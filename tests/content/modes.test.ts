import { describe, expect, it } from 'vitest';
import { createGame, InputError, MODE_NAMES, rulesFor } from '../../src/index.ts';
import { getNonDefaultOptions, areRulesEqual } from '../../src/content/modes.ts';

describe('the shipped modes', () => {
  it('are in menu order, with garden as the default', () => {
    expect(MODE_NAMES.slice(0, 4)).toEqual(['garden', 'nokia', 'kata', 'shnaik']);
    expect(rulesFor()).toEqual(rulesFor('garden'));
  });

  it.each([
    ['garden', 13, 6, 3, 'right', 200, 'vacates', 0],
    ['nokia', 20, 9, 3, 'right', 86.957, 'vacates', 0.1],
    ['kata', 10, 0, 1, 'right', 200, 'solid', 0],
    ['shnaik', 30, 14, 1, 'up', 160, 'solid', 0],
  ])(
    '%s has the specified rules and initial state',
    (mode, side, headCoordinate, length, direction, intervalMs, tail, boostChance) => {
      const rules = rulesFor(mode);
      expect(rules).toMatchObject({ mode, tail, wrap: false, obstacles: false, pace: 1 });
      expect(rules).toMatchObject({ 'boost.chance': boostChance, 'apple.minimum_distance': 0 });
      expect(createGame(rules).snapshot()).toMatchObject({
        width: side,
        height: side,
        snake: Array.from({ length }, (_, i) => ({ x: headCoordinate - i, y: headCoordinate })),
        direction,
        intervalMs,
      });
    },
  );
});

describe('options', () => {
  const customOptions = {
    wrap: true,
    obstacles: true,
    width: 20,
    height: 7,
    tail: 'solid',
    pace: 'step',
  };

  it("override the mode's defaults without mutating them", () => {
    const defaultRules = { ...rulesFor('garden') };
    expect(rulesFor('garden', customOptions)).toEqual({ ...defaultRules, ...customOptions });
    expect(rulesFor('garden')).toEqual(defaultRules);
  });

  it('default to one player, one apple and no twists', () => {
    expect(rulesFor('kata')).toMatchObject({ players: 1, appleCount: 1, twists: [] });
  });

  it('normalize the order and duplicates of twists', () => {
    const [unsortedTwists, sortedTwists] = [
      ['swap', 'portals', 'swap'],
      ['portals', 'swap'],
    ];
    expect(rulesFor('garden', { twists: unsortedTwists })).toEqual(
      rulesFor('garden', { twists: sortedTwists }),
    );
  });

  it("exclude an inactive twist's tuning keys from rule equality", () => {
    const isShrubTuningSignificant = (options) => {
      const rules = rulesFor('garden', options);
      return !areRulesEqual(rules, { ...rules, 'shrubs.every_apples': 3 });
    };
    expect([
      isShrubTuningSignificant({}),
      isShrubTuningSignificant({ twists: ['shrubs'] }),
    ]).toEqual([false, true]);
  });

  it('are ignored when undefined', () => {
    expect(rulesFor('kata', { width: undefined, tail: undefined })).toEqual(rulesFor('kata'));
  });

  it('are copied and frozen by createGame', () => {
    const rules = { ...rulesFor('garden') };
    const game = createGame(rules);
    rules.wrap = true;
    expect(game.rules.wrap).toBe(false);
    expect(() => (game.rules.wrap = true)).toThrow(TypeError);
  });

  it('are returned by getNonDefaultOptions, excluding defaults', () => {
    expect(getNonDefaultOptions(rulesFor('garden', customOptions))).toEqual(customOptions);
    expect(getNonDefaultOptions(rulesFor('kata', { tail: 'solid', width: 5 }))).toEqual({
      width: 5,
    });
  });

  it('affect rule equality by value, not by key order', () => {
    const rules = rulesFor('garden', { wrap: true, width: 9 });
    expect(areRulesEqual(rules, rulesFor('garden', { pace: 1, width: 9, wrap: true }))).toBe(true);
    expect(areRulesEqual(rules, rulesFor('garden', { pace: 2, width: 9, wrap: true }))).toBe(false);
  });

  it.each([
    ['tetris', {}, /mode.*garden, nokia, kata, shnaik.*tetris/],
    ['constructor', {}, /mode.*garden/],
    ['garden', { width: 0 }, /width.*1 to 128/],
    ['garden', { height: 129 }, /height.*1 to 128/],
    ['garden', { width: 7.5 }, /width.*integer/],
    ['garden', { width: 2 }, /width.*3/],
    [
      'garden',
      { width: 3, height: 1 },
      /width \(3\) × height \(1\) must be > snake.start_length \(3\)/,
    ],
    [
      'kata',
      { width: 1, height: 1 },
      /width \(1\) × height \(1\) must be > snake.start_length \(1\)/,
    ],
    ['garden', { wrap: 1 }, /wrap.*boolean/],
    ['garden', { tail: 'soft' }, /tail.*vacates, solid/],
    ['garden', { pace: 3 }, /pace.*0.5, 1, 1.5, 2/],
    ['garden', { size: 20 }, /size.*unknown.*width/],
    ['garden', { appleCount: 11 }, /appleCount.*1 to 10/],
    ['garden', { goal: 0 }, /goal.*from 1/],
    ['garden', { players: 5 }, /players.*1 to 4/],
    ['garden', { twists: 'swap' }, /twists.*array/],
    ['garden', { twists: ['lava'] }, /twists.*peaceful.*lava/],
    ['garden', { twists: ['swap', 'mirror'] }, /'mirror' and 'swap', which are mutually exclusive/],
    [
      'garden',
      { twists: ['peaceful'], players: 2 },
      /players \(2\) must be 1 with twist 'peaceful'/,
    ],
    ['garden', { twists: ['swap'], players: 2 }, /players \(2\) must be 1 with twist 'swap'/],
    ['garden', { twists: ['mirror'], players: 3 }, /players \(3\) must be 1 with twist 'mirror'/],
    ['garden', { twists: ['portals'], width: 5, height: 5 }, /4 portals .* do not fit a 5×5 board/],
    [
      'garden',
      { twists: ['mirror'], width: 6, height: 6 },
      /twists \(mirror\) .* do not fit a 6×6 board/,
    ],
    ['garden', { players: 4, width: 20, height: 4 }, /players \(4\) .* do not fit a 20×4 board/],
  ])('mode %s with %j is rejected', (mode, options, message) => {
    expect(() => rulesFor(mode, options)).toThrow(InputError);
    expect(() => rulesFor(mode, options)).toThrow(message);
  });
});
