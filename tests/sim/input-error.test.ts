import { expect, it } from 'vitest';
import { parseTuning } from '../../src/content/tuning-parser.ts';
import * as api from '../../src/index.ts';
import { dismissNotice, showNotice } from '../../src/session/notices.ts';
import { openTab } from '../support/headless-session.ts';

const { createGame, InputError, rulesFor } = api;
const RULES = { ...rulesFor('garden'), 'snake.tick_seconds': 0.2 };
const SNAKE = [
  { x: 1, y: 1 },
  { x: 2, y: 1 },
];
const LONG_MAP = Array(129).fill('.');

function captureInputError(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('action did not throw; expected an InputError');
}

it.each([
  {
    action: () => createGame({ ...RULES, 'snake.minimum_tick_seconds': 5 }),
    code: 'invalid-value',
    field: 'snake.minimum_tick_seconds',
    value: 5,
    message: 'rules.snake.minimum_tick_seconds (5) must be <= snake.tick_seconds (0.2)',
  },
  {
    action: () => createGame(RULES, { snake: SNAKE, direction: 'right' }),
    code: 'direction-reversed',
    field: 'direction',
    value: 'right',
    message: "options.direction 'right' reverses the heading 'left' implied by options.snake",
  },
  {
    action: () => rulesFor('garden', { level: { name: '', map: LONG_MAP } }),
    code: 'invalid-value',
    field: 'map',
    value: LONG_MAP,
    message: 'level.map has 129 rows; expected 1 to 128',
  },
  {
    action: () => createGame(RULES, { apple: { x: -1, y: 0 } }),
    code: 'invalid-value',
    field: 'apple.x',
    value: -1,
    message: 'options.apple.x must be an integer from 0 to 127; received -1',
  },
  {
    action: () => createGame(RULES, { apple: { x: 1 } }),
    code: 'missing-field',
    field: 'apple.y',
    value: undefined,
    message: 'options.apple.y is missing; it must be an integer from 0 to 127',
  },
  {
    action: () => createGame(RULES, { apple: { x: 1, y: 1, z: 2 } }),
    code: 'unknown-field',
    field: 'apple.z',
    value: 2,
    message: 'options.apple.z is an unknown key; expected one of x, y, kind',
  },
  {
    action: () => createGame(RULES).turn('north'),
    code: 'invalid-value',
    field: 'direction',
    value: 'north',
    message: 'direction must be one of up, right, down, left; received "north"',
  },
  {
    action: () => rulesFor('garden', { width: 2 }),
    code: 'side-too-short',
    field: 'width',
    value: 2,
    message: 'rules.width (2) must be >= snake.start_length (3)',
  },
  {
    action: () => api.readLevelFile('{"map":["..>x"]}'),
    code: 'invalid-map-character',
    field: 'map',
    value: 'x',
    message: 'level.map row 1, column 4: invalid character "x"; expected . # @ ^ > v < or a digit',
  },
  {
    action: () => parseTuning('{"a":1,\n"a":2}'),
    code: 'json-duplicate-key',
    field: 'tuning.json',
    value: 'a',
    message: 'tuning.json line 2: duplicate key "a"',
  },
])('has code $code, field $field and the rejected value', ({ action, ...expected }) => {
  const { code, field, value, message } = captureInputError(action);
  expect({ code, field, value, message }).toEqual(expected);
});

it("sets an invalid record's cause to the error of its field", () => {
  const record = api.createRecordedGame(rulesFor()).record();
  const error = captureInputError(() => api.readRecord(JSON.stringify({ ...record, seed: 7 })));
  expect(error.code).toBe('record-invalid');
  expect(error.cause).toMatchObject({ code: 'invalid-value', field: 'seed', value: 7 });
});

it('is deduplicated and dismissed by message when it is a notice', async () => {
  const session = await openTab();
  const createWidthError = (width) => captureInputError(() => rulesFor('garden', { width }));
  for (const width of [0, 0, 2]) showNotice(session, createWidthError(width));
  expect(session.notices.value.map(({ value }) => value)).toEqual([0, 2]);
  dismissNotice(session, createWidthError(0));
  expect(session.notices.value.map(({ value }) => value)).toEqual([2]);
});
