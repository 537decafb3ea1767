import * as v from 'valibot';
import { attachConstraint, createEnumSchema } from './validation.ts';
import { TWIST_NAMES, type TwistName } from './twists/index.ts';

/**
 * Validates an array of twist names. The output is deduplicated and in `TWIST_NAMES` order, so
 * equal rules serialize identically.
 */
export const twistListSchema: v.GenericSchema<unknown, readonly TwistName[]> = v.pipe(
  attachConstraint(v.array(createEnumSchema(TWIST_NAMES), 'must be an array of twist names'), {
    type: 'twists',
  }),
  v.transform((names) => Object.freeze(TWIST_NAMES.filter((name) => names.includes(name)))),
);
