// Snake skins. `marking` is a body pattern that distinguishes snakes independently of color.
export const SKINS = {
  blue: { label: 'Blue', marking: 'spots' },
  orange: { label: 'Orange', marking: 'stripes' },
  pink: { label: 'Pink', marking: 'chevrons' },
  violet: { label: 'Violet', marking: 'diamonds' },
  mirror: { label: 'Mirror', marking: 'rings' },
  ghost: { label: 'Ghost', marking: 'none' },
} as const;

export type SkinName = keyof typeof SKINS;
export type Marking = (typeof SKINS)[SkinName]['marking'];

/** The skin of each player's snake, indexed by `Player.index`. */
export const PLAYER_SKINS = ['blue', 'orange', 'pink', 'violet'] as const satisfies SkinName[];

/** The body is a gradient from `head` to `tail`. `pattern` is the color of the skin's `marking`. */
export interface SkinColors {
  head: string;
  tail: string;
  outline: string;
  pattern: string;
}
