// The board and snake palettes of each theme. DOM colors are defined in the `ui` style sheets.
import type { SkinColors, SkinName } from './skins.ts';

export interface Theme {
  label: string;
  /**
   * `'soft'` is fully decorated, `'plain'` has no decoration, and `'dots'` is an LCD dot matrix.
   */
  style: 'soft' | 'plain' | 'dots';
  isNight?: boolean;
  board: BoardColors;
  skins: Record<SkinName, SkinColors>;
}

interface BoardColors {
  lawn: string;
  lawnAlt: string;
  grass: string;
  flower: string;
  shadow: string;
  hedge: string;
  hedgeDark: string;
  hedgeLight: string;
  rock: string;
  rockDark: string;
  rockLight: string;
  apple: string;
  /** The outline color of items. */
  outline: string;
  /** The color of hints and lit LCD dots, which must contrast with `lawn`. */
  foreground: string;
  /** The color drawn behind `foreground` and between LCD dots. */
  background: string;
}

const createSkinColors = (
  head: string,
  tail: string,
  outline: string,
  pattern: string,
): SkinColors => ({
  head,
  tail,
  outline,
  pattern,
});

const DAY_THEME: Theme = {
  label: 'Day',
  style: 'soft',
  board: {
    lawn: '#b9e26b',
    lawnAlt: '#a7d75a',
    grass: '#8cc348',
    flower: '#f6fbe4',
    shadow: '#1d4a2438',
    hedge: '#2e7d3e',
    hedgeDark: '#1a522f',
    hedgeLight: '#58ab4c',
    rock: '#a09f9c',
    rockDark: '#5e6068',
    rockLight: '#c9c7bf',
    apple: '#e8322b',
    outline: '#4a1c1c',
    foreground: '#1b3a2a',
    background: '#ffffff',
  },
  skins: {
    blue: createSkinColors('#2158dc', '#4fd6dc', '#12296b', '#fff3c4'),
    orange: createSkinColors('#f0701a', '#ffd055', '#7a300c', '#7a300c'),
    pink: createSkinColors('#e8448f', '#ffb8cf', '#7c1748', '#ffffff'),
    violet: createSkinColors('#6a3ad0', '#c9a4fa', '#32186e', '#ffd95c'),
    mirror: createSkinColors('#f7b80c', '#fff3a0', '#6b3d08', '#2158dc'),
    ghost: createSkinColors('#d6eeae', '#d6eeae', '#7fae55', '#d6eeae'),
  },
};

const NIGHT_THEME: Theme = {
  label: 'Night',
  style: 'soft',
  isNight: true,
  board: {
    lawn: '#224a58',
    lawnAlt: '#1a3c4a',
    grass: '#32646f',
    flower: '#7fa5bd',
    shadow: '#040c1c59',
    hedge: '#123d3c',
    hedgeDark: '#061419',
    hedgeLight: '#6dbcae',
    rock: '#5b6f96',
    rockDark: '#28324f',
    rockLight: '#93aad2',
    apple: '#ff6155',
    outline: '#1c0f1e',
    foreground: '#eaf6ff',
    background: '#0d1c2e',
  },
  skins: {
    blue: createSkinColors('#4c9bff', '#8ff2de', '#0a1a3d', '#fff8d8'),
    orange: createSkinColors('#ff8f38', '#ffe08a', '#2c1206', '#6b2a0a'),
    pink: createSkinColors('#ff6fb0', '#ffd0e0', '#300a1f', '#ffffff'),
    violet: createSkinColors('#ab8aff', '#e2d0ff', '#190d3b', '#3d2088'),
    mirror: createSkinColors('#ffc933', '#fff3b0', '#2c1a04', '#2f6fe0'),
    ghost: createSkinColors('#52808f', '#52808f', '#a9cbd8', '#52808f'),
  },
};

const [LCD_BACKGROUND, LCD_FOREGROUND] = ['#b7c897', '#212b19'];
const LCD_SKIN_COLORS = createSkinColors(
  LCD_FOREGROUND,
  LCD_FOREGROUND,
  LCD_FOREGROUND,
  LCD_BACKGROUND,
);

const LCD_THEME: Theme = {
  label: 'LCD',
  style: 'dots',
  board: {
    lawn: '#b0c190',
    lawnAlt: '#a4b685',
    grass: LCD_FOREGROUND,
    flower: LCD_BACKGROUND,
    shadow: LCD_BACKGROUND,
    hedge: LCD_FOREGROUND,
    hedgeDark: LCD_FOREGROUND,
    hedgeLight: LCD_BACKGROUND,
    rock: LCD_FOREGROUND,
    rockDark: LCD_FOREGROUND,
    rockLight: LCD_BACKGROUND,
    apple: LCD_FOREGROUND,
    outline: LCD_FOREGROUND,
    foreground: LCD_FOREGROUND,
    background: LCD_BACKGROUND,
  },
  skins: {
    blue: LCD_SKIN_COLORS,
    orange: LCD_SKIN_COLORS,
    pink: LCD_SKIN_COLORS,
    violet: LCD_SKIN_COLORS,
    mirror: LCD_SKIN_COLORS,
    ghost: LCD_SKIN_COLORS,
  },
};

const CONTRAST_THEME: Theme = {
  label: 'Contrast',
  style: 'plain',
  board: {
    lawn: '#000000',
    lawnAlt: '#000000',
    grass: '#3c3c3c',
    flower: '#000000',
    shadow: '#00000000',
    hedge: '#12301e',
    hedgeDark: '#3f8a5a',
    hedgeLight: '#3f8a5a',
    rock: '#6b727c',
    rockDark: '#a9b0ba',
    rockLight: '#6b727c',
    apple: '#ff3b30',
    outline: '#ffffff',
    foreground: '#ffffff',
    background: '#000000',
  },
  skins: {
    blue: createSkinColors('#3fd8ff', '#2b7fe0', '#000000', '#000000'),
    orange: createSkinColors('#ffc02e', '#d9730d', '#000000', '#000000'),
    pink: createSkinColors('#ff9ad0', '#dd4a98', '#000000', '#000000'),
    violet: createSkinColors('#c4a8ff', '#8a63e8', '#000000', '#000000'),
    mirror: createSkinColors('#fff23d', '#c2b400', '#000000', '#000000'),
    ghost: createSkinColors('#565d66', '#565d66', '#d0d6de', '#565d66'),
  },
};

export const THEMES = {
  day: DAY_THEME,
  night: NIGHT_THEME,
  lcd: LCD_THEME,
  contrast: CONTRAST_THEME,
};

export type ThemeName = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];
