// Checks the player-facing text of each `InputError` that the UI can display.
import { expect, it } from 'vitest';
import { compressToBase64Url } from '../../../src/content/compression.ts';
import * as api from '../../../src/index.ts';
import { validateBackupSize, parseBackup } from '../../../src/profile/backup/backup-format.ts';
import { validateRecordSize } from '../../../src/records/record-format.ts';
import { parseUrlState } from '../../../src/session/navigation/url-state.ts';
import { DEFAULT_MATCH_SETUP, createRoundRules } from '../../../src/session/model/match.ts';
import { findDocumentError } from '../../../src/ui/editor/model/editor-document.ts';
import { formatInputError } from '../../../src/ui/formatting/input-error.ts';

const MAP = ['..>..', '.....'];
const RECORD = api.createRecordedGame(api.rulesFor(), { seed: 'errors' }).record();
const BACKUP = {
  format: 'garden-snake-backup',
  version: 1,
  settings: {},
  wins: [],
  versus: [],
  drafts: [],
  runs: [],
  tables: [],
};
const SCORE = {
  id: 'a',
  date: 0,
  score: 9,
  length: 3,
  moves: 0,
  timeUs: 0,
  won: false,
  splitsUs: [],
  seed: 'errors',
  replay: RECORD,
};

const readLevelWithFields = (fields) => api.readLevelFile(JSON.stringify({ map: MAP, ...fields }));
const readLevelWithMap = (...map) => readLevelWithFields({ map });
const readRecordWithFields = (fields) => api.readRecord(JSON.stringify({ ...RECORD, ...fields }));
const readRecordWithRules = (fields) =>
  readRecordWithFields({ rules: { ...RECORD.rules, ...fields } });
const readBackupText = (text) => parseBackup(text, async () => {});
const readBackupWithFields = (fields) => readBackupText(JSON.stringify({ ...BACKUP, ...fields }));
const readBackupWithScore = (fields) =>
  readBackupWithFields({
    tables: [{ rules: RECORD.rules, seed: null, scores: [{ ...SCORE, ...fields }] }],
  });
const createGardenModeRules = (options) => api.rulesFor('garden', options);

const THROWN_CASES: [() => unknown, string][] = [
  [
    () => createGardenModeRules({ twists: ['swap'], players: 2 }),
    'rules: swap is for one player, not 2',
  ],
  [
    () => createGardenModeRules({ twists: ['swap', 'mirror'] }),
    "rules: mirror doesn't mix with swap",
  ],
  [
    () => createGardenModeRules({ level: { map: MAP }, width: 9 }),
    "rules: width and height must be the level's, 5×2",
  ],
  [
    () => createGardenModeRules({ width: 3, height: 1 }),
    'rules: width × height must leave room for an apple beside a snake of 3',
  ],
  [
    () => createGardenModeRules({ players: 4, width: 20, height: 4 }),
    "rules: 4 players don't fit on 20×4: each snake needs a clear start",
  ],
  [
    () => createGardenModeRules({ twists: ['mirror'], width: 6, height: 6 }),
    "rules: mirror doesn't fit on 6×6: each snake needs a clear start",
  ],
  [
    () => createGardenModeRules({ twists: ['portals'], width: 5, height: 5 }),
    "rules: portals don't fit: 4 burrows need open lawn all round",
  ],
  [
    () => createGardenModeRules({ level: { map: MAP }, players: 2 }),
    'level: 2 players need a start each; it has 1',
  ],
  [
    () => createRoundRules({ ...DEFAULT_MATCH_SETUP, seats: [] }, 1),
    'A match needs at least two snakes.',
  ],
  [
    () =>
      createRoundRules(
        {
          ...DEFAULT_MATCH_SETUP,
          seats: Array(2).fill(DEFAULT_MATCH_SETUP.seats[0]),
          pace: 'step',
        },
        1,
      ),
    'The Step pace is for one person against the computer.',
  ],

  [() => api.readLevelFile(''), 'level, line 1: the file is empty'],
  [() => api.readLevelFile('['.repeat(17)), 'level, line 1: this is nested too deeply'],
  [
    () => api.readLevelFile('{"a":1,\n"a":2}'),
    'level, line 2: "a" is there twice; rename or remove one',
  ],
  [
    () => api.readLevelFile('{"a":1,}'),
    'level, line 1: } stands where a key in double quotes should; is there a comma too many?',
  ],
  [
    () => api.readLevelFile('{"a":1'),
    'level, line 1: the end of the text comes before a closing }',
  ],
  [
    () => api.readLevelFile(' '.repeat(100_001)),
    'This is too large for a garden: the limit is 100 kB.',
  ],
  [() => api.readLevelFile('3'), 'level must be an object, not 3'],
  [() => api.readLevelFile('{}'), 'level: map is missing; it must be a list of 1 to 128 rows'],
  [
    () => readLevelWithFields({ par: 1 }),
    'level: par is unknown; allowed: name, goal, twists, wrap, appleCount, win, map',
  ],
  [
    () => readLevelWithFields({ goal: 0 }),
    'level: goal must be a whole number from 1 to 16384, not 0',
  ],
  [
    () => readLevelWithFields({ name: 7 }),
    'level: name must be text of at most 60 characters, not 7',
  ],
  [() => readLevelWithFields({ win: 7 }), 'level: win must be text, not 7'],
  [() => readLevelWithFields({ wrap: 'yes' }), 'level: wrap must be true or false, not "yes"'],
  [
    () => readLevelWithFields({ twists: 'swap' }),
    'level: twists must be a list of twists, not "swap"',
  ],
  [
    () => readLevelWithFields({ twists: ['mirror'], map: ['..>..', '....#'] }),
    "rules: mirror doesn't fit: the lawn opposite the start is taken",
  ],
  [
    () =>
      readLevelWithFields({ twists: ['mirror'], map: ['1.>...', '......', '...1..', '......'] }),
    "rules: mirror doesn't fit: each pair of burrows needs one opposite",
  ],
  [
    () => readLevelWithMap(...Array(129).fill('.')),
    'level: map must be a list of 1 to 128 rows, not Array',
  ],
  [() => readLevelWithMap(1), 'level: map.0 must be a row of text, not 1'],
  [
    () => readLevelWithMap('.'.repeat(129)),
    'level: row 1, column 129: a row may have 128 cells at most',
  ],
  [() => readLevelWithMap('..>.', ''), 'level: row 2, column 1: this row is empty'],
  [
    () => readLevelWithMap('..>.', '..'),
    'level: row 2, column 3: this row has 2 cells, and the first has 4',
  ],
  [
    () => readLevelWithMap('..>.', '.x..'),
    'level: row 2, column 2: "x" means nothing here; use . # @ ^ > v < or a digit',
  ],
  [() => readLevelWithMap('..>.', '.1..'), 'level: row 2, column 2: burrow 1 needs a second end'],
  [() => readLevelWithMap('..>1', '1..1'), 'level: row 2, column 4: burrow 1 already has two ends'],
  [() => readLevelWithMap('....'), 'level: the map needs a start: one of ^ > v <'],
  [() => readLevelWithMap('>>>>>'), 'level: row 1, column 5: there may be 4 starts at most'],
  [
    () => readLevelWithMap('.>..', '....'),
    'level: row 1, column 2: this snake needs 2 cells of lawn behind its head',
  ],
  [
    () => readLevelWithMap('..>.#@', '....##'),
    'level: row 1, column 6: the snake could not get to this apple and away again',
  ],
  [() => readLevelWithMap('..>.'), 'level: an apple needs lawn with a way in and a way out'],

  [
    () => api.recordToLink(RECORD, 'a'.repeat(200_000)),
    'This run is too long for a link. Share it as a file.',
  ],
  [
    () => api.recordFromLink(`#run=${'A'.repeat(200_001)}`),
    'This link is too long: the limit is 200000 characters.',
  ],
  [
    () => api.recordFromLink('#run=abc'),
    'This link is cut short or has been altered. Ask for the whole link.',
  ],
  [() => api.levelFromLink('#run=abc'), 'This link holds no Garden Snake garden.'],
  [
    async () => api.levelFromLink(`#garden=${await compressToBase64Url('[2]')}`),
    'This link holds no garden that this version of the game can read.',
  ],
  [
    async () => api.levelFromLink(`#garden=${await compressToBase64Url('[')}`),
    'This link holds no garden that this version of the game can read.',
  ],

  [() => validateRecordSize(6_000_001), 'This record is too large: the limit is 6 MB.'],
  [
    () => api.readRecord('{"format":"garden-snake"'),
    'This record is cut short or damaged: it is not complete JSON.',
  ],
  [() => api.readRecord('x'), 'This is not a Garden Snake record: it is not JSON in UTF-8.'],
  [() => api.readRecord('{}'), 'This is not a Garden Snake record.'],
  [
    () => readRecordWithFields({ version: 3 }),
    'This record comes from a newer version of Garden Snake.',
  ],
  [
    () => readRecordWithFields({ end: undefined }),
    "This record can't be used (record: end is missing).",
  ],
  [
    () => readRecordWithFields({ turns: '?' }),
    "This record can't be used (record: turns is not a list of turns).",
  ],
  [
    () => readRecordWithFields({ queued: 1 }),
    "This record can't be used (record: queued must list at most 8 items, not 1).",
  ],
  [
    () => readRecordWithFields({ others: [{ turns: '', queued: [] }] }),
    "This record can't be used (record needs turns for each player).",
  ],
  [
    () => readRecordWithRules({ 'boost.chance': 2 }),
    "This record can't be used (rules: boost.chance must be a number from 0 to 1, not 2).",
  ],
  [
    () => readRecordWithRules({ 'snake.speed_curve': 'wavy' }),
    'This record can\'t be used (rules: snake.speed_curve must be one of steps, length, not "wavy").',
  ],
  [
    () => readRecordWithRules({ 'snake.minimum_tick_seconds': 5 }),
    "This record can't be used (rules has a snake.minimum_tick_seconds above its snake.tick_seconds; it may be equal at most).",
  ],
  [
    () =>
      readRecordWithRules({
        width: 2,
        height: 1,
        players: 2,
        'snake.start_length': 1,
        'obstacles.clear_ahead': 0,
      }),
    "This record can't be used (options: snake leaves no free cell for an apple).",
  ],
  [
    () => api.verifyRecord(readRecordWithFields({ end: { ...RECORD.end, score: 9 } })),
    'This record has been edited: its moves do not lead to its result.',
  ],

  [
    () => validateBackupSize(200_000_001),
    'This file is too large to be a backup: the limit is 200 MB.',
  ],
  [
    () => readBackupText('{"format":"garden-snake-backup"'),
    'This backup is cut short or damaged: it is not valid JSON.',
  ],
  [() => readBackupText('x'), 'This is not a Garden Snake backup: it is not JSON in UTF-8.'],
  [() => readBackupText('{}'), 'This is not a Garden Snake backup.'],
  [
    () => readBackupText(api.writeRecord(RECORD)),
    'This is one run, not a backup. Use “Open a run” to watch it.',
  ],
  [
    () => readBackupWithFields({ version: 2 }),
    'This backup comes from a newer version of Garden Snake.',
  ],
  [
    () => readBackupWithFields({ version: '1' }),
    'This backup is damaged (backup: version must be 1, not "1").',
  ],
  [
    () => readBackupWithFields({ wins: 1 }),
    'This backup is damaged (backup: wins must be a list, not 1).',
  ],
  [
    () => readBackupWithFields({ versus: [{ device: 1 }] }),
    'This backup is damaged (backup: versus.0.device Invalid type: Expected string but received 1).',
  ],
  [
    () => readBackupWithScore({ replay: 1 }),
    'This backup is damaged (table 1: scores.0.replay must be an object, not 1).',
  ],
  [
    () => readBackupWithScore({}),
    'This backup is damaged (table 1: a score of 9 disagrees with its replay).',
  ],
];

it.each(THROWN_CASES.map(([triggerError, expected]) => ({ triggerError, expected })))(
  'formats $expected',
  async ({ triggerError, expected }) => {
    const error = await Promise.try(triggerError).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(api.InputError);
    expect(formatInputError(error)).toBe(expected);
  },
);

it.each([
  ['wrap=2', 'Ignored wrap=2 in the address: use 1 or 0.'],
  [
    'size=500x5',
    'Ignored size=500x5 in the address: width must be a whole number from 1 to 128, not 500.',
  ],
  [
    'size=2x2',
    'Ignored size=2x2 in the address: width must be at least snake.start_length (3), not 2.',
  ],
  [
    'twists=mirror,swap',
    "Ignored twists=mirror,swap in the address: mirror doesn't mix with swap.",
  ],
  [
    `seed=${'s'.repeat(201)}`,
    'Ignored seed=ssssssssssssssssssssssssssssssssssssssss… in the address: use at most 200 characters.',
  ],
])('formats the invalid URL parameter in %.20s', (query, expected) => {
  expect(parseUrlState(query).errorNotices.map(formatInputError)).toEqual([expected]);
});

it.each([
  [{ goal: 0 }, 'goal must be a whole number from 1 to 16384, not 0'],
  [{ twists: ['portals'] }, "portals don't fit: 4 burrows need open lawn all round"],
  [{ map: ['..>.', '.1..'] }, 'burrow 1 needs a second end'],
])("omits the location prefix from the editor's error for %j", (fields, expected) => {
  expect(findDocumentError({ name: '', map: MAP, ...fields })!.reason).toBe(expected);
});

it('falls back to the message for programmer-only errors and other exceptions', () => {
  const error = new api.InputError('cell-occupied', 'apple', null, 'is on an occupied cell');
  expect(formatInputError(error)).toBe('apple is on an occupied cell');
  expect(formatInputError(new TypeError('read failed'))).toBe('read failed');
});
