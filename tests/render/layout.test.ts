import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { getBoardAspectRatio, computeBoardLayout } from '../../src/render/layout.ts';
import { assertProperty } from '../support/property-runner.ts';

it('a layout fits the available size in integer pixels, with at most 1 unused pixel per cell', async () => {
  const cellCountArbitrary = fc.integer({ min: 5, max: 128 });
  const sizePxArbitrary = fc.integer({ min: 280, max: 3840 });
  await assertProperty(
    fc.property(
      cellCountArbitrary,
      cellCountArbitrary,
      sizePxArbitrary,
      sizePxArbitrary,
      (width, height, availableWidthPx, availableHeightPx) => {
        const { board, ...sizes } = computeBoardLayout(
          { width, height, wrap: false },
          availableWidthPx,
          availableHeightPx,
        );
        expect(Object.values(sizes).every(Number.isInteger)).toBe(true);
        expect(sizes.width <= availableWidthPx && sizes.height <= availableHeightPx).toBe(true);
        expect(
          sizes.width + width + 2 >= availableWidthPx ||
            sizes.height + height + 2 >= availableHeightPx,
        ).toBe(true);
        expect(sizes.marginPx).toBeLessThanOrEqual(sizes.cellSizePx);
        expect(
          Math.abs(Math.log(sizes.width / sizes.height / getBoardAspectRatio(board))),
        ).toBeLessThan(0.15);
      },
    ),
    300,
  );
});
