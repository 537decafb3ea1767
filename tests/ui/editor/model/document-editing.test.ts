import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  recordChange,
  createUndoHistory,
  redoChange,
  undoChange,
} from '../../../../src/ui/editor/model/undo-history.ts';
import { rasterizeLine } from '../../../../src/ui/editor/model/map-rows.ts';
import { resizeMap } from '../../../../src/ui/editor/model/map-resizing.ts';
import {
  findSpawnBlockedCells,
  BLANK_DOCUMENT,
  findDocumentError,
} from '../../../../src/ui/editor/model/editor-document.ts';
import { applyStroke, EDITOR_TOOLS } from '../../../../src/ui/editor/model/drawing-tools.ts';
import { SYMMETRIES } from '../../../../src/ui/editor/model/symmetry.ts';
import { assertProperty } from '../../../support/property-runner.ts';

const splitMapRows = (text) => text.split(' ');
const createCell = ([x, y]) => ({ x, y });

/** Applies a stroke from `from` to `to`. `mapText` and the result are space-separated rows. */
function applyStrokeToText(mapText, tool, from, { to = from, symmetry = 'none' } = {}) {
  const cells = [createCell(from), ...rasterizeLine(createCell(from), createCell(to))];
  return applyStroke(splitMapRows(mapText), tool, cells, symmetry).join(' ');
}

describe('applyStroke', () => {
  it('draws a 4-connected hedge line and does not overwrite a head', () => {
    expect(applyStrokeToText('.@.. .... ....', 'hedge', [0, 0], { to: [3, 2] })).toBe(
      '##.. .##. ..##',
    );
    expect(applyStrokeToText('..>..', 'hedge', [0, 0], { to: [4, 0] })).toBe('##>##');
  });

  it('erases only the symbol of the tool if the stroke starts on that symbol', () => {
    expect(applyStrokeToText('##@#.', 'hedge', [0, 0], { to: [4, 0] })).toBe('..@..');
    expect(applyStrokeToText('@#', 'apple', [0, 0], { to: [1, 0] })).toBe('.#');
  });

  it('erases every kind of symbol with the erase tool', () => {
    expect(applyStrokeToText('#@1>#', 'erase', [0, 0], { to: [3, 0] })).toBe('....#');
  });

  it('assigns portal digits in pairs until all ten are used', () => {
    expect(applyStrokeToText('.....', 'portal', [0, 0])).toBe('1....');
    expect(applyStrokeToText('1.12.', 'portal', [4, 0])).toBe('1.122');
    expect(applyStrokeToText('2...2', 'portal', [1, 0], { to: [3, 0] })).toBe('21.12');
    expect(applyStrokeToText('1...1', 'portal', [0, 0])).toBe('....1');
    const mapWithAllPortalDigits = '.12345678901234567890';
    expect(applyStrokeToText(mapWithAllPortalDigits, 'portal', [0, 0])).toBe(
      mapWithAllPortalDigits,
    );
  });

  it('moves the start and selects a heading with free cells for the body', () => {
    expect(applyStrokeToText('..>..... ........', 'start', [5, 1])).toBe('........ .....<..');
    expect(applyStrokeToText('..>..... ........', 'start', [7, 0])).toBe('.......> ........');
  });

  it('rotates a tapped head, and preserves the cells that a dragged head crosses', () => {
    expect(applyStrokeToText('..>..', 'start', [2, 0])).toBe('..v..');
    expect(applyStrokeToText('..>#.', 'start', [2, 0], { to: [4, 0] })).toBe('...#>');
  });

  it('adds a start with the rival tool, and moves the nearest with the start tool', () => {
    expect(applyStrokeToText('..>.........', 'rival', [9, 0])).toBe('..>......<..');
    expect(applyStrokeToText('..>......<..', 'start', [8, 0])).toBe('..>.....<...');
  });
});

describe('symmetry', () => {
  it.each([
    ['horizontal', '#..# .... ....'],
    ['vertical', '#... .... #...'],
    ['bothAxes', '#..# .... #..#'],
    ['rotational', '#... .... ...#'],
  ])('%s mirrors a corner cell to %s', (symmetry, expected) => {
    expect(applyStrokeToText('.... .... ....', 'hedge', [0, 0], { symmetry })).toBe(expected);
  });

  it('pairs portal ends in opposite corners', () => {
    expect(applyStrokeToText('... ... ...', 'portal', [0, 0], { symmetry: 'bothAxes' })).toBe(
      '1.2 ... 2.1',
    );
  });

  it('mirrors rival starts but does not duplicate a single start', () => {
    const symmetry = 'horizontal';
    expect(applyStrokeToText('........', 'rival', [2, 0], { symmetry })).toBe('..>..<..');
    expect(applyStrokeToText('..>..<..', 'start', [2, 0], { symmetry })).toBe('..v..v..');
    expect(applyStrokeToText('....>...', 'start', [2, 0], { symmetry })).toBe('..>.....');
  });
});

describe('resizeMap', () => {
  it('adds and removes cells at the right and bottom edges without symmetry', () => {
    expect(resizeMap(splitMapRows('#@ 1>'), 3, 3, 'none')).toEqual(splitMapRows('#@. 1>. ...'));
    expect(resizeMap(splitMapRows('#@ 1>'), 1, 1, 'none')).toEqual(splitMapRows('#'));
  });

  it('resizes at the center with symmetry, preserving connected hedges and a central start', () => {
    expect(resizeMap(splitMapRows('#### #..#'), 5, 2, 'horizontal')).toEqual(
      splitMapRows('##### #...#'),
    );
    expect(resizeMap(splitMapRows('##### #.^.#'), 6, 2, 'horizontal')).toEqual(
      splitMapRows('###### #.^..#'),
    );
    expect(resizeMap(splitMapRows('##### #@.@#'), 4, 2, 'horizontal')).toEqual(
      splitMapRows('#### #@@#'),
    );
    expect(resizeMap(splitMapRows('#### #.^#'), 3, 2, 'horizontal')).toEqual(
      splitMapRows('### #^#'),
    );
  });
});

it('keeps the map rectangular, with valid symbols, after any sequence of edits', async () => {
  const sideLengthArbitrary = fc.integer({ min: 3, max: 9 });
  const editArbitrary = fc.tuple(
    sideLengthArbitrary,
    sideLengthArbitrary,
    fc.constantFrom(...EDITOR_TOOLS),
    fc.constantFrom(...SYMMETRIES),
    fc.nat(),
    fc.nat(),
  );
  await assertProperty(
    fc.property(fc.array(editArbitrary, { minLength: 1, maxLength: 8 }), (edits) => {
      let { map } = BLANK_DOCUMENT;
      for (const [width, height, tool, symmetry, fromBits, toBits] of edits) {
        const [from, to] = [fromBits, toBits].map((positionBits) => ({
          x: positionBits % width,
          y: (positionBits >> 4) % height,
        }));
        map = applyStroke(
          resizeMap(map, width, height, symmetry),
          tool,
          [from, ...rasterizeLine(from, to)],
          symmetry,
        );
        expect(map.map(({ length }) => length)).toEqual(Array(height).fill(width));
        // `findDocumentError` reports only the first error, so check the symbols directly too.
        expect(map.join('')).toMatch(/^[.#@^>v<\d]+$/);
        expect(map.join('')).not.toMatch(/(\d).*\1.*\1/);
        if (tool === 'erase') expect(map[to.y][to.x]).toBe('.');
        if (tool === 'start' || tool === 'rival') expect(map[to.y][to.x]).toMatch(/[>v<^]/);
        expect(findDocumentError({ name: '', map })?.reason ?? '').not.toMatch(
          /means nothing|two ends/,
        );
      }
    }),
    200,
  );
});

describe('document validation', () => {
  const createEditorDocument = (map, fields = {}) => ({
    name: '',
    map: splitMapRows(map),
    ...fields,
  });

  it('finds no error or spawn-blocked cell in BLANK_DOCUMENT', () => {
    expect([findDocumentError(BLANK_DOCUMENT), findSpawnBlockedCells(BLANK_DOCUMENT)]).toEqual([
      null,
      [],
    ]);
  });

  it.each([
    ['..>.. ...1.', { x: 3, y: 1 }, 'needs a second end'],
    ['..>.. ....# ..<#.', { x: 2, y: 2 }, 'lawn behind its head'],
    ['..>.. ..... #@###', { x: 1, y: 2 }, 'and away again'],
    ['..... .....', null, 'needs a start'],
  ])('reports the cell and reason of the error in %s', (map, expectedCell, reason) => {
    expect(findDocumentError(createEditorDocument(map))).toEqual({
      cell: expectedCell,
      reason: expect.stringContaining(reason),
    });
  });

  it('reports an invalid field without a location prefix', () => {
    expect(findDocumentError(createEditorDocument('..>.. .....', { goal: 0 })).reason).toMatch(
      /^goal must be/,
    );
  });

  it('reports dead ends and unreachable cells as spawn-blocked, even under an invalid apple', () => {
    expect(findSpawnBlockedCells(createEditorDocument('..>.#. ....#. #@####'))).toEqual([
      createCell([5, 0]),
      createCell([5, 1]),
      createCell([1, 2]),
    ]);
  });
});

describe('undo history', () => {
  const createUndoHistoryWithChanges = (...values) =>
    values.reduce((history, value) => recordChange(history, value), createUndoHistory('a'));

  it('undoes and redoes changes, with no effect at either end of the history', () => {
    expect(undoChange(createUndoHistoryWithChanges('b', 'c')).present).toBe('b');
    expect(undoChange(undoChange(createUndoHistoryWithChanges('b'))).present).toBe('a');
    expect(redoChange(redoChange(undoChange(createUndoHistoryWithChanges('b')))).present).toBe('b');
  });

  it('clears the redo stack on a new change, and ignores an equal value', () => {
    expect(recordChange(undoChange(createUndoHistoryWithChanges('b')), 'c')).toMatchObject({
      past: ['a'],
      future: [],
    });
    expect(createUndoHistoryWithChanges('b', 'b').past).toEqual(['a']);
  });

  it('merges consecutive changes into one undo step only if mergeKey is equal', () => {
    const history = recordChange(
      recordChange(createUndoHistoryWithChanges(), 'ab', 'name'),
      'abc',
      'name',
    );
    expect(history.present).toBe('abc');
    expect(undoChange(history).present).toBe('a');
    expect(undoChange(recordChange(history, 'abcd', 'goal')).present).toBe('abc');
  });
});
