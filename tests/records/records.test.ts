import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as api from '../../src/index.ts';
import { MAX_RECORD_BYTES, MAX_RECORD_MOVES } from '../../src/records/record-format.ts';
import { MAX_LINK_LENGTH } from '../../src/content/link-encoding.ts';
import { decodeTurns, encodeTurns, packTurn } from '../../src/records/turn-encoding.ts';
import {
  createAppleSeekingMovesArbitrary,
  createRulesArbitrary,
  seedArbitrary,
  playGeneratedMoves,
} from '../support/arbitraries.ts';
import { DIRECTIONS, eatNextApples } from '../support/text-board.ts';
import { assertProperty } from '../support/property-runner.ts';
import { computeExpectedSnapshot } from './record-oracle.ts';

const { createRecordedGame, InputError, readRecord, rulesFor, verifyRecord, writeRecord } = api;

function createSampleRecord() {
  const game = createRecordedGame(rulesFor('nokia', { obstacles: true }), { seed: 'sample' });
  const autopilot = api.createAutopilot(game);
  while (game.snapshot().apples < 12) {
    game.turn(autopilot.next());
    game.step();
  }
  game.quit();
  return game.record();
}

const createRecordLink = (text) => `#run=${deflateSync(text).toString('base64url')}`;

it('encodes turns as move deltas and direction letters', () => {
  const turns = [packTurn(3, 0), packTurn(4, 3), packTurn(16, 2)];
  expect(encodeTurns(turns, 0)).toBe('3UL12D');
  expect(encodeTurns(turns, 2)).toBe('12D');
  expect(decodeTurns('3UL12D')).toEqual(turns);
});

it.each([undefined, null, 7, { a: 1 }])(
  'every API function rejects %j with an InputError',
  async (invalidArgument) => {
    const functions = Object.entries<any>(api).filter(
      ([name, value]) =>
        typeof value === 'function' && name !== 'InputError' && name !== 'rulesFor',
    );
    expect(functions.length).toBeGreaterThanOrEqual(10);
    for (const [name, callApi] of functions)
      await expect(async () => callApi(invalidArgument), name).rejects.toThrow(InputError);
  },
);

it('a replay produces the final snapshot of the recorded run', async () => {
  await assertProperty(
    fc.property(
      createRulesArbitrary(),
      seedArbitrary,
      createAppleSeekingMovesArbitrary(),
      fc.boolean(),
      (rules, seed, moves, shouldQuit) => {
        const game = createRecordedGame(rules, { seed });
        playGeneratedMoves(game, moves);
        if (shouldQuit) game.quit();
        expect(verifyRecord(readRecord(writeRecord(game.record())))).toEqual(game.snapshot());
      },
    ),
    200,
  );
});

it('saving and resuming at any move equals an uninterrupted run that drops its boost', async () => {
  const queuedTurnsArbitrary = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 3 });
  await assertProperty(
    fc.property(
      createRulesArbitrary(),
      seedArbitrary,
      createAppleSeekingMovesArbitrary(),
      queuedTurnsArbitrary,
      createAppleSeekingMovesArbitrary(),
      (rules, seed, movesBeforeSave, turns, movesAfterSave) => {
        const uninterruptedGame = createRecordedGame(rules, { seed });
        playGeneratedMoves(uninterruptedGame, movesBeforeSave);
        for (const direction of turns) uninterruptedGame.turn(direction);
        const resumedGame = api.resumeRecord(readRecord(writeRecord(uninterruptedGame.record())));
        if (uninterruptedGame.status === 'playing') uninterruptedGame.dropBoost();
        expect(playGeneratedMoves(resumedGame, movesAfterSave)).toEqual(
          playGeneratedMoves(uninterruptedGame, movesAfterSave),
        );
        expect(verifyRecord(resumedGame.record())).toEqual(uninterruptedGame.snapshot());
      },
    ),
    200,
  );
});

it('P-001: resuming preserves all state except the boost, and the record still verifies', () => {
  const game = createRecordedGame(rulesFor('nokia', { wrap: true }), { seed: 'boost' });
  while (!game.snapshot().boosted) eatNextApples(game);
  const saved = game.snapshot();
  const resumedGame = api.resumeRecord(game.record());
  const intervalMs = expect.closeTo(saved.intervalMs * 1.25, 2);
  expect(resumedGame.snapshot()).toEqual({ ...saved, boosted: false, intervalMs });
  eatNextApples(resumedGame);
  expect(resumedGame.record().boostDrops).toEqual([saved.moves]);
  expect(verifyRecord(resumedGame.record())).toEqual(resumedGame.snapshot());
});

it('gameAt returns the game after a move, without the next recorded turn queued', () => {
  const game = createRecordedGame(rulesFor(), { seed: 'at' });
  game.step();
  const firstMoveSnapshot = game.snapshot();
  game.turn('up');
  game.step();
  const restoredGame = api.gameAt(game.record(), 1);
  expect(restoredGame.snapshot()).toEqual(firstMoveSnapshot);
  restoredGame.step();
  expect(restoredGame.snapshot().direction).toBe('right');
  expect(() => api.gameAt(game.record(), 3)).toThrow('move must be an integer from 0 to 2');
});

it('createRecordedGame rejects start position options', () => {
  expect(() => createRecordedGame(rulesFor(), { apples: 3 } as any)).toThrow(
    /apples is not supported by createRecordedGame/,
  );
});

describe('a record file', () => {
  const record = createSampleRecord();
  const text = writeRecord(record);
  const serializeRecordWithOverrides = (overrides) => JSON.stringify({ ...record, ...overrides });
  const reverseKeys = (object) => Object.fromEntries(Object.entries(object).reverse());

  it.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['indentation and CRLF', `${JSON.stringify(record, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
    [
      'its keys reordered',
      JSON.stringify(
        reverseKeys({ ...record, rules: reverseKeys(record.rules), end: reverseKeys(record.end) }),
      ),
    ],
  ])('parses identically with %s', (_, fileText) => {
    expect(writeRecord(readRecord(fileText))).toBe(text);
  });

  it.each([
    ['truncated', text.slice(0, -20), /record is not valid JSON/],
    ['empty', '', /record is not valid JSON/],
    ['unrelated JSON', '{"name":"x"}', /must be an object with format 'garden-snake'/],
    [
      'from a newer version',
      serializeRecordWithOverrides({ version: 3, more: 1 }),
      /version \(3\) must be <= 2/,
    ],
    [
      'end.score is wrong',
      serializeRecordWithOverrides({ end: { ...record.end, score: 9999 } }),
      /does not match its playback/,
    ],
    [
      'the seed differs',
      serializeRecordWithOverrides({ seed: 'other' }),
      /does not match its playback/,
    ],
    [
      'turns continue after end.moves',
      serializeRecordWithOverrides({ turns: `${record.turns}999U` }),
      /does not match its playback/,
    ],
    [
      'others has too many entries',
      serializeRecordWithOverrides({ others: [{ turns: '', queued: [] }] }),
      /others has 1 entries; expected rules.players - 1 \(0\)/,
    ],
    [
      'turns has leading zeros',
      serializeRecordWithOverrides({ turns: `000${record.turns}` }),
      /turns must be a valid turn encoding/,
    ],
    [
      'the rules are invalid',
      serializeRecordWithOverrides({ rules: { ...record.rules, width: 500 } }),
      /width must be/,
    ],
    [
      'over the move limit',
      serializeRecordWithOverrides({ end: { ...record.end, moves: MAX_RECORD_MOVES + 1 } }),
      /end.moves.*5000000/,
    ],
    ['over the size limit', text + ' '.repeat(MAX_RECORD_BYTES), /must be <= 6000000 bytes/],
  ])('is rejected when %s', (_, fileText, message) => {
    expect(() => verifyRecord(readRecord(fileText))).toThrow(message);
  });

  /** Asserts that each text from `textArbitrary` is accepted or rejected as the oracle requires. */
  async function assertEditsMatchOracle(textArbitrary, originalText) {
    const ruleKeys = Object.keys(JSON.parse(originalText).rules);
    const outcomes = new Set();
    await assertProperty(
      fc.property(textArbitrary, (editedText) => {
        const expectedSnapshot = computeExpectedSnapshot(editedText, ruleKeys);
        const verifyEditedRecord = () => verifyRecord(readRecord(editedText));
        if (expectedSnapshot) expect(verifyEditedRecord()).toEqual(expectedSnapshot);
        else expect(verifyEditedRecord).toThrow(InputError);
        if (editedText !== originalText) outcomes.add(expectedSnapshot ? 'accepted' : 'rejected');
      }),
      1500,
    );
    expect(outcomes).toEqual(new Set(['accepted', 'rejected']));
  }

  it('SV-001: edited text is accepted if it is still a valid record, and otherwise throws an InputError', async () => {
    const spliceArbitrary = fc.tuple(
      fc.nat(text.length),
      fc.nat(6),
      fc.stringMatching(/^[\dURDL"{}[\],:e.-]{0,6}$/),
    );
    // Most splices break the JSON syntax. Replacing one digit usually preserves it.
    const digitIndices = Array.from(text.matchAll(/\d/g), ({ index }) => index);
    const digitEditArbitrary = fc.tuple(
      fc.constantFrom(...digitIndices),
      fc.constant(1),
      fc.nat(9).map(String),
    );
    const textArbitrary = fc
      .oneof({ arbitrary: spliceArbitrary, weight: 3 }, digitEditArbitrary)
      .map(
        ([index, deleteCount, insertion]) =>
          text.slice(0, index) + insertion + text.slice(index + deleteCount),
      );
    await assertEditsMatchOracle(textArbitrary, text);
  });

  it('SEC-002: a replaced field is accepted if the record is still valid, and otherwise throws an InputError', async () => {
    const paths = [record, record.rules, record.end].flatMap((object, i) =>
      Object.keys(object).map((key) => [['', 'rules', 'end'][i], key]),
    );
    const valueArbitrary = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -2, max: 200 }),
      fc.array(fc.nat(99)),
    );
    const textArbitrary = fc
      .tuple(fc.constantFrom(...paths), valueArbitrary)
      .map(([[parentKey, key], value]) =>
        serializeRecordWithOverrides(
          parentKey ? { [parentKey]: { ...record[parentKey], [key]: value } } : { [key]: value },
        ),
      );
    await assertEditsMatchOracle(textArbitrary, serializeRecordWithOverrides({}));
  });
});

describe('a record link', () => {
  const record = createSampleRecord();

  it('stays under 2,000 characters for 1,000 moves with a turn on most of them', async () => {
    const game = createRecordedGame(rulesFor('nokia', { wrap: true, width: 128, height: 128 }), {
      seed: 'long',
    });
    const directions = await fc.sample(fc.constantFrom('up', 'right', 'down', 'right'), {
      seed: 1,
      numRuns: 1000,
    });
    for (const direction of directions) {
      game.turn(direction);
      game.step();
    }
    expect(game.snapshot().moves).toBe(1000);
    expect(
      (await api.recordToLink(game.record(), 'https://example.com/snake/')).length,
    ).toBeLessThan(2000);
  });

  it.each([
    (link) => link,
    (link) => link.replace('#', '?utm_source=chat&fbclid=1#'),
    (link) => `${link}?utm_source=chat`,
    (link) => `${link}&si=abc`,
    (link) => `${link}).`,
    (link) => `_${link}_`,
    (link) => `${link}Enjoy`,
    (link) => link.replace(/\.\w+$/, ''),
  ])('decodes with text added or removed by chat apps (%#)', async (transformLink) => {
    const link = await api.recordToLink(record, 'https://example.com/');
    expect(await api.recordFromLink(transformLink(link))).toEqual(record);
  });

  it('replaces an existing fragment in the base URL', async () => {
    const existingLink = await api.recordToLink(
      createRecordedGame(rulesFor()).record(),
      'http://host/?a=1',
    );
    const link = await api.recordToLink(record, existingLink);
    expect(link).toBe(await api.recordToLink(record, 'http://host/?a=1'));
  });

  it.each([null, 7])('is not created for the base URL %j', async (baseUrl) => {
    await expect(api.recordToLink(record, baseUrl)).rejects.toThrow(/address must be a string/);
  });

  it('is rejected when truncated', async () => {
    const link = await api.recordToLink(record);
    for (let length = 5; length < link.lastIndexOf('.'); length += 17) {
      await expect(api.recordFromLink(link.slice(0, length))).rejects.toThrow(
        /truncated or corrupt/,
      );
    }
  });

  it.each([
    [
      'the payload is not a record',
      createRecordLink('{"level":3}'),
      /must be an object with format 'garden-snake'/,
    ],
    ['the run parameter is missing', 'https://example.com/#top', /has no 'run' parameter/],
    [
      'too long',
      `#run=${'A'.repeat(MAX_LINK_LENGTH + 1)}`,
      /200001 characters; expected at most 200000/,
    ],
    [
      'the decompressed size exceeds the limit',
      createRecordLink(Buffer.alloc(60e6, ' ')),
      /must be <= 6000000 bytes/,
    ],
  ])('is rejected when %s', async (_, link, expectedMessage) => {
    await expect(api.recordFromLink(link)).rejects.toThrow(expectedMessage);
  });
});
