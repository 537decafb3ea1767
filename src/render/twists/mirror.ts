// Visuals for the `mirror` twist. The standard snake systems draw the `Twin` with the `mirror`
// skin, so only a thumbnail is defined.
import type { TwistVisuals } from './twist-visuals.ts';

export const mirrorVisuals: TwistVisuals = {
  thumbnail: {
    snakes: [
      { x: 2, y: 0, entryArrows: '>>^^' },
      { x: 2, y: 2, entryArrows: '<<vv', skin: 'mirror' },
    ],
  },
};
