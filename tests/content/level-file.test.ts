import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  MAX_LEVEL_FILE_SIZE,
  readLevelFile,
  writeLevelFile,
} from '../../src/content/level-file.ts';
import { levelFromLink, levelToLink } from '../../src/content/level-link.ts';
import { rulesFor } from '../../src/content/modes.ts';
import { compressToBase64Url, decompressFromBase64Url } from '../../src/content/compression.ts';
import { InputError } from '../../src/sim/validation.ts';
import { createGame } from '../../src/sim/game.ts';
import { validateLevel, MAX_LEVEL_NAME_LENGTH } from '../../src/sim/level.ts';
import { createRandomStream } from '../../src/sim/random.ts';
import {
  findSpawnBlockedCells,
  findDocumentError,
} from '../../src/ui/editor/model/editor-document.ts';
import { assertProperty } from '../support/property-runner.ts';
import { getExpectedValidationResult, tryDecodeLevelLink, tryParseJson } from './level-oracle.ts';

const LEVEL_TEXT = `{ "name": "The long border", "goal": 12, "twists": ["winged"],
  "map": ["1..........",
          ".######.@..",
          "...>.......",
          "...........",
          "..........1"] }
`;
const DESIGN = { level: validateLevel(JSON.parse(LEVEL_TEXT)), win: null };
const BASE_URL = 'https://someone.example.org/games/garden-snake/';

const createLevelLink = async (text) => `#garden=${await compressToBase64Url(text)}.end`;

describe('a level file', () => {
  it('round-trips, and its JSON is a valid level option for rulesFor', () => {
    const design = { ...DESIGN, win: '3UL12D' };
    const text = writeLevelFile(design);
    expect(readLevelFile(text)).toEqual(design);
    expect(text).toContain('\n    "...>.......",\n');
    expect(rulesFor('garden', { level: JSON.parse(text) }).level).toEqual(DESIGN.level);
  });

  it.each([
    ['CRLF', LEVEL_TEXT.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${LEVEL_TEXT}`],
    ['spaces at the end of a row', LEVEL_TEXT.replace('@..', '@..  ')],
    ['spaces at the end of a line', LEVEL_TEXT.replaceAll('\n', ' \t\n')],
    [
      'another key order',
      JSON.stringify(JSON.parse(LEVEL_TEXT), ['map', 'twists', 'goal', 'name']),
    ],
  ])('parses identically with %s', (_, text) => {
    expect(JSON.stringify(readLevelFile(text))).toBe(JSON.stringify(DESIGN));
  });

  it.each([
    [LEVEL_TEXT, '\n', 'is empty'],
    ['@..', '@x.', 'row 2, column 10: invalid character "x"'],
    ['@..', '@.', 'row 2, column 11: row length 10 must equal'],
    ['.1"', '.."', 'row 1, column 1: portal 1 has endpoint count 1; expected 2'],
    ['...>', '..#>', 'row 3, column 4: snake.start_length (3) requires 2 free cells'],
    ['"goal": 12', '"goal": 0', 'goal must be an integer'],
    ['"goal": 12', '"goal": 12, "goal": 3', 'line 1: duplicate key "goal"'],
    ['@..",', '@.."', 'line 4'],
    ['"goal": 12', '"par": 1', 'par is an unknown key'],
  ])(
    'reports the location and the reason when %s is replaced with %s',
    (original, replacement, message) => {
      expect(() => readLevelFile(LEVEL_TEXT.replace(original, replacement))).toThrow(message);
    },
  );

  it('is rejected by size before parsing, and the largest map is within the limit', () => {
    expect(() => readLevelFile('['.repeat(MAX_LEVEL_FILE_SIZE + 1))).toThrow(
      'size (100001) must be <= 100000 bytes',
    );
    const map = Array(128).fill('.'.repeat(128)).with(9, '..>'.padEnd(128, '.'));
    const largestDesign = { level: { name: '', map }, win: null };
    expect(readLevelFile(writeLevelFile(largestDesign))).toEqual(largestDesign);
  });
});

describe('a level link', () => {
  it('round-trips every field, including a non-ASCII name', async () => {
    const level = validateLevel({
      ...DESIGN.level,
      name: '<b>"庭" & 🐍',
      wrap: true,
      appleCount: 3,
    });
    const link = await levelToLink({ level, win: '3UL' }, `${BASE_URL}#run=old`);
    expect(link).toMatch(new RegExp(`^${BASE_URL}#garden=[\\w-]+\\.end$`));
    expect(await levelFromLink(`${link}?utm=chat`)).toEqual({ level, win: '3UL' });
  });

  it('is under 500 characters for a random 20×20 map', async () => {
    for (const hedgeRatio of [0.1, 0.25, 0.33, 0.5]) {
      const random = createRandomStream(`${hedgeRatio}`, 'noise');
      const sampleCharacter = (characters) => characters[Math.floor(random() * characters.length)];
      const cells = Array.from({ length: 400 }, () =>
        random() < hedgeRatio ? '#' : sampleCharacter('.@'),
      );
      for (const [i, symbol] of '01234567890123456789^v<>'.split('').entries()) {
        cells[i * 16 + Math.floor(random() * 16)] = symbol;
      }
      const level = {
        name: Array.from({ length: MAX_LEVEL_NAME_LENGTH }, () =>
          sampleCharacter('abcdefghijklmnopqrstuvwxyz '),
        ).join(''),
        goal: 150,
        twists: ['peaceful', 'shrubs', 'portals', 'key', 'winged', 'mirror', 'beetle'],
        wrap: true,
        appleCount: 10,
        map: cells.join('').match(/.{20}/g),
      };
      expect((await levelToLink({ level, win: null }, BASE_URL)).length).toBeLessThan(500);
    }
  });

  it('is rejected when truncated, of another type, of a later version or too large decompressed', async () => {
    const link = await levelToLink(DESIGN);
    await expect(levelFromLink(link.slice(0, -12))).rejects.toThrow('truncated or corrupt');
    await expect(levelFromLink('#run=abc.end')).rejects.toThrow("has no 'garden' parameter");
    await expect(levelFromLink(await createLevelLink('[2,"..>."]'))).rejects.toThrow(
      'starting with version 1',
    );
    await expect(levelFromLink(await createLevelLink(' '.repeat(2e7)))).rejects.toThrow(
      'must be <= 100000 bytes',
    );
  });
});

describe('generated input', () => {
  const insertionArbitrary = fc.oneof(
    fc.constantFrom(
      ...'.#@12^v<>"[]{},: \n'.split(''),
      'null',
      '1e999',
      '"mirror",',
      '"__proto__":1,',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const editsArbitrary = fc.array(fc.tuple(fc.nat(), fc.nat(2), insertionArbitrary), {
    minLength: 1,
    maxLength: 3,
  });
  const applyEdits = (originalText, edits) =>
    edits.reduce((text, [offset, deleteCount, insertion]) => {
      const index = offset % text.length;
      return text.slice(0, index) + insertion + text.slice(index + deleteCount);
    }, originalText);

  /**
   * Asserts that `readDesign` returns a playable level or throws an `InputError`, as the oracle
   * requires for `data`. Returns the oracle's outcome.
   */
  async function expectOracleOutcome(readDesign, data) {
    const expectedOutcome = getExpectedValidationResult(data);
    const [result] = await Promise.allSettled([Promise.try(readDesign)]);
    if (result.status === 'rejected') {
      expect(result.reason).toBeInstanceOf(InputError);
      expect(expectedOutcome, result.reason.message).not.toBe('accepted');
    } else {
      const { level } = result.value;
      expect(expectedOutcome).not.toBe('rejected');
      expect(level).toMatchObject({
        name: data.name ?? '',
        map: data.map.map((row) => row.trim()),
      });
      createGame(rulesFor('garden', { level }), { seed: 'any' }).step();
    }
    return expectedOutcome;
  }

  const expectAcceptedAndRejectedOutcomes = (outcomes) =>
    expect([...outcomes]).toEqual(expect.arrayContaining(['accepted', 'rejected']));

  it('an edited file is accepted if it is playable, and otherwise throws an InputError', async () => {
    const outcomes = new Set();
    await assertProperty(
      fc.property(editsArbitrary, async (edits) => {
        const text = applyEdits(LEVEL_TEXT, edits);
        const data = tryParseJson(text.replace(/^\uFEFF/, ''));
        const outcome = await expectOracleOutcome(() => readLevelFile(text), data);
        if (text !== LEVEL_TEXT) outcomes.add(outcome);
      }),
      1500,
    );
    expectAcceptedAndRejectedOutcomes(outcomes);
  });

  it('a link with edited text or payload is accepted if it is playable, and otherwise throws an InputError', async () => {
    // Edits to the base URL and to the appended query leave the link valid.
    const link = `${await levelToLink(DESIGN, BASE_URL)}?utm_source=chat`;
    const payload = await (
      await decompressFromBase64Url(link.match(/=([\w-]+)/)[1], () => {})
    ).text();
    const [textOutcomes, payloadOutcomes] = [new Set(), new Set()];
    const expectLinkOutcome = (editedLink) =>
      expectOracleOutcome(() => levelFromLink(editedLink), tryDecodeLevelLink(editedLink));
    await assertProperty(
      fc.property(editsArbitrary, async (edits) => {
        const [editedLink, editedPayload] = [link, payload].map((text) => applyEdits(text, edits));
        const textOutcome = await expectLinkOutcome(editedLink);
        const payloadOutcome = await expectLinkOutcome(await createLevelLink(editedPayload));
        if (editedLink !== link) textOutcomes.add(textOutcome);
        if (editedPayload !== payload) payloadOutcomes.add(payloadOutcome);
      }),
      400,
    );
    expectAcceptedAndRejectedOutcomes(textOutcomes);
    expectAcceptedAndRejectedOutcomes(payloadOutcomes);
  });

  it('a random map is accepted if it is playable, and otherwise the editor reports a reason', async () => {
    const createMapArbitrary = (symbols, minSide) =>
      fc.integer({ min: minSide, max: 6 }).chain((width) => {
        const unit = fc.constantFrom(...symbols.split(''));
        const rowArbitrary = fc.string({ unit, minLength: width, maxLength: width });
        return fc.array(rowArbitrary, { minLength: minSide, maxLength: 5 });
      });
    // Unconstrained maps are rarely playable, so half of the generated maps have one start and no
    // unpaired portal.
    const singleStartMapArbitrary = fc
      .tuple(createMapArbitrary('..............##@', 3), fc.constantFrom('>', '>', '>11', '>1.1'))
      .map(([map, symbols]) => map.with(1, `..${symbols}${map[1]}`.slice(0, map[1].length)));
    const mapArbitrary = fc.oneof(
      createMapArbitrary('..............##@112>v^<', 1),
      singleStartMapArbitrary,
    );
    const twistsArbitrary = fc.subarray(['shrubs', 'portals', 'key', 'winged', 'swap', 'mirror']);
    const outcomes = new Set();
    let blockedCellCount = 0;
    await assertProperty(
      fc.property(mapArbitrary, twistsArbitrary, fc.boolean(), async (map, twists, wrap) => {
        const level = { name: '', map, twists, wrap };
        const outcome = await expectOracleOutcome(
          () => readLevelFile(JSON.stringify(level)),
          level,
        );
        outcomes.add(outcome);
        const documentError = findDocumentError(level);
        expect(documentError?.reason).not.toBe('');
        if (outcome === 'rejected') expect(documentError?.reason).toBeTypeOf('string');
        // With several starts, the editor also validates the level as an arena.
        if (outcome === 'accepted' && map.join('').match(/[\^>v<]/g).length === 1)
          expect(documentError).toBeNull();
        const blockedCells = findSpawnBlockedCells(level);
        for (const { x, y } of blockedCells) expect(map[y][x]).toMatch(/[.@]/);
        blockedCellCount += blockedCells.length;
      }),
      1500,
    );
    expectAcceptedAndRejectedOutcomes(outcomes);
    expect(blockedCellCount).toBeGreaterThan(0);
  });
});
