import { describe, expect, it } from 'vitest';
import { createGame, InputError } from '../../src/index.ts';
import TUNING_SOURCE from '../../tuning.json?raw';
import { parseTuning } from '../../src/content/tuning-parser.ts';
import { eatNextApples } from '../support/text-board.ts';

const SHIPPED_TUNING = JSON.parse(TUNING_SOURCE);

/** Returns tuning.json's text with `overrides` applied to `section`; `undefined` removes a key. */
const createTuningSource = (section, overrides) =>
  JSON.stringify(
    { ...SHIPPED_TUNING, [section]: { ...SHIPPED_TUNING[section], ...overrides } },
    null,
    2,
  );

function getTuningErrorMessage(source) {
  try {
    parseTuning(source);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('parseTuning accepted source; expected an InputError');
}

function expectTuningError(source, expectedSubstrings) {
  const message = getTuningErrorMessage(source);
  for (const substring of ['tuning.json', ...expectedSubstrings])
    expect(message).toContain(substring);
}

describe('an invalid tuning.json is rejected with the mode, the key and the allowed values', () => {
  it.each([
    ['garden', 'garden.size', 129, 'to 128'],
    ['garden', 'garden.size', 12.5, 'an integer'],
    ['garden', 'garden.size', '13', 'an integer'],
    ['garden', 'snake.start_length', 14, 'garden.size (13)'],
    ['garden', 'snake.tick_seconds', 0, 'from 0.01 to 10'],
    ['garden', 'snake.speedup_every_apples', 0, 'from 1'],
    ['garden', 'snake.speedup_step_seconds', -0.025, 'from 0'],
    ['garden', 'snake.minimum_tick_seconds', 0.4, 'snake.tick_seconds'],
    ['nokia', 'boost.chance', 10, 'from 0 to 1'],
    ['nokia', 'snake.speed_curve', 'wavy', 'steps, length'],
    ['kata', 'snake.tail', 'soft', 'vacates, solid'],
    ['shnaik', 'snake.start_direction', null, 'up, right, down, left'],
  ])('%s: %s set to %j', (mode, key, value, expectedConstraint) => {
    expectTuningError(createTuningSource(mode, { [key]: value }), [mode, key, expectedConstraint]);
  });

  it.each([
    ['kata', 'snake.colour', 'snake.tick_seconds'],
    ['nokia', 'snake.tick_seconds', 'snake.base_cells_per_second'],
  ])('%s: the unknown key %s', (mode, key, expectedConstraint) => {
    expectTuningError(createTuningSource(mode, { [key]: 1 }), [
      mode,
      key,
      'unknown',
      expectedConstraint,
    ]);
  });

  it.each([
    ['garden', 'garden.size'],
    ['shnaik', 'snake.tick_seconds'],
    ['nokia', 'snake.maximum_cells_per_second'],
  ])('%s: the missing key %s', (mode, key) => {
    expectTuningError(createTuningSource(mode, { [key]: undefined }), [mode, key, 'missing']);
  });

  it('a missing key, with its allowed range', () => {
    expectTuningError(createTuningSource('garden', { 'garden.size': undefined }), ['to 128']);
  });

  it('an invalid value in defaults', () => {
    expectTuningError(createTuningSource('defaults', { 'obstacles.share': 8 }), [
      'obstacles.share',
      'from 0',
    ]);
  });

  it.each([
    ['a trailing comma', '{ "garden": {\n"garden.size": 13,\n} }', ['line 3', 'trailing comma']],
    ['a truncated file', '{\n"garden": {\n"gard', ['line 3', 'unterminated string']],
    ['an empty file', '', ['line 1', 'is empty']],
    ['a bare decimal point', '{\n"a": .3 }', ['line 2', '.3', 'a leading digit']],
    ['an unquoted string', '{ "a":\r\n\r\nsolid }', ['line 3', 'solid', 'double quotes']],
    ['a duplicate section', '{ "kata": {},\n"kata": {} }', ['line 2', '"kata"', 'duplicate key']],
    ['a duplicate key', '{ "kata": { "a.b": 1, "a.b": 2 } }', ['"a.b"', 'duplicate key']],
    ['excessive nesting', '['.repeat(50_000), ['nesting depth 17 must be <= 16']],
    [
      'a mode named constructor',
      createTuningSource('constructor', SHIPPED_TUNING.garden),
      ['constructor', 'reserved'],
    ],
    [
      'a shared key in a mode',
      createTuningSource('kata', { 'stars.two': 2 }),
      ['kata', 'stars.two'],
    ],
    [
      'an invalid shared value',
      createTuningSource('defaults', { 'versus.wins': 0 }),
      ['versus.wins', 'from 1'],
    ],
    ['a top-level array', '[]', ['must be a JSON object']],
    ['a number as a section', '{ "garden": 13 }', ['garden', 'must be a JSON object']],
    ['no modes', '{ "defaults": {} }', ['has 0 modes; expected at least 1']],
    [
      'a mode name that is not URL-safe',
      createTuningSource('My Mode', SHIPPED_TUNING.garden),
      ['My Mode', 'a-z, 0-9, - and _'],
    ],
  ])('%s', (_, source, expectedSubstrings) => {
    expectTuningError(source, expectedSubstrings);
  });
});

describe('a valid tuning.json', () => {
  const validSource = createTuningSource('garden', {});

  it.each([
    ['a byte-order mark', `\uFEFF${validSource}`],
    ['CRLF', validSource.replaceAll('\n', '\r\n')],
    ['both', `\uFEFF${validSource.replaceAll('\n', '\r\n')}\r\n`],
  ])('parses identically with %s', (_, source) => {
    expect([...parseTuning(source)]).toEqual([...parseTuning(validSource)]);
  });

  it('applies defaults to every mode that does not override them', () => {
    const modes = parseTuning(createTuningSource('defaults', { 'apple.points': 7 }));
    const getApplePoints = (mode) => modes.get(mode).rules['apple.points'];
    expect(['garden', 'nokia', 'kata', 'shnaik'].map(getApplePoints)).toEqual([7, 10, 7, 7]);
  });

  it('defines a playable mode for a new section', () => {
    const modes = parseTuning(
      createTuningSource('sprint', {
        'garden.size': 7,
        'snake.start_length': 2,
        'snake.start_direction': 'down',
        'snake.tick_seconds': 0.1,
        'snake.speedup_every_apples': 1,
        'snake.speedup_step_seconds': 0.01,
        'snake.minimum_tick_seconds': 0.05,
        'apple.points': 3,
      }),
    );
    expect([...modes.keys()]).toEqual([...parseTuning(validSource).keys(), 'sprint']);
    const game = createGame(modes.get('sprint').rules, { seed: 'sprint' });
    expect(game.snapshot()).toMatchObject({ width: 7, snake: [3, 2].map((y) => ({ x: 3, y })) });
    expect(eatNextApples(game)).toMatchObject([{ score: 3, intervalMs: 90 }]);
  });

  it.each(['garden', 'nokia', 'kata', 'shnaik'])(
    'plays mode %s identically under another name',
    (mode) => {
      const modes = parseTuning(createTuningSource('copy', SHIPPED_TUNING[mode]));
      const eatFiveApples = (name) =>
        eatNextApples(createGame(modes.get(name).rules, { seed: 'copy' }), 5);
      expect(eatFiveApples('copy')).toEqual(eatFiveApples(mode));
    },
  );
});
