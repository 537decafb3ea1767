import { expect, it } from 'vitest';
import { PLAYER_SKINS, SKINS } from '../../src/theme/skins.ts';
import { THEMES } from '../../src/theme/themes.ts';

function computeRelativeLuminance(hex) {
  const [r, g, b] = [1, 3, 5].map((offset) => parseInt(hex.slice(offset, offset + 2), 16) / 255);
  const convertSrgbToLinear = (value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  return (
    0.2126 * convertSrgbToLinear(r) +
    0.7152 * convertSrgbToLinear(g) +
    0.0722 * convertSrgbToLinear(b)
  );
}

function computeContrastRatio(...colors) {
  const [dark, light] = colors.map(computeRelativeLuminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

it.each(Object.entries(THEMES))(
  'in theme %s, the fill or outline of each element has 3:1 contrast with the lawn',
  (_, { board, skins }) => {
    const colorsByElement = {
      apple: [board.apple, board.outline],
      rock: [board.rockLight, board.rockDark],
      hedge: [board.hedgeLight, board.hedgeDark],
    };
    for (const name of [...PLAYER_SKINS, 'mirror'] as const) {
      const { head, tail, outline } = skins[name];
      Object.assign(colorsByElement, {
        [`${name} head`]: [head, outline],
        [`${name} tail`]: [tail, outline],
      });
    }
    for (const lawn of [board.lawn, board.lawnAlt]) {
      const lowContrastElements = Object.entries(colorsByElement).filter(
        ([, colors]) => !colors.some((color) => computeContrastRatio(color, lawn) >= 3),
      );
      expect(lowContrastElements).toEqual([]);
      expect(computeContrastRatio(board.foreground, lawn)).toBeGreaterThan(4.5);
    }
  },
);

it("in the contrast theme, apples and heads exceed the wall's contrast, and markings exceed 4.5:1", () => {
  const { board, skins } = THEMES.contrast;
  const wallContrast = computeContrastRatio(board.hedgeDark, board.lawn);
  expect(computeContrastRatio(board.apple, board.lawn)).toBeGreaterThan(wallContrast);
  for (const { head, tail, pattern } of PLAYER_SKINS.map((name) => skins[name])) {
    expect(computeContrastRatio(head, board.lawn)).toBeGreaterThan(2 * wallContrast);
    expect(computeContrastRatio(tail, pattern)).toBeGreaterThan(4.5);
  }
});

it('each skin has a unique marking', () => {
  const markings = Object.values(SKINS).map(({ marking }) => marking);
  expect(new Set(markings).size).toBe(markings.length);
});
