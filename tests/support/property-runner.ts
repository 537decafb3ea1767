// Runs fast-check properties with a fixed seed, unless `PROPERTY_SEED` overrides it.
import * as fc from 'fast-check';

/** Returns the positive integer in environment variable `name`, or `defaultValue` if unset. */
function readIntegerEnvVariable(name, defaultValue) {
  const text = process.env[name];
  if (text === undefined) return defaultValue;
  if (!/^[1-9]\d*$/.test(text))
    throw new Error(`${name} is "${text}"; expected a positive integer`);
  return Number(text);
}

const SEED = readIntegerEnvVariable('PROPERTY_SEED', 1997);
const RUN_MULTIPLIER = readIntegerEnvVariable('PROPERTY_RUN_MULTIPLIER', 1);

/** Checks `property` on `runCount` inputs, times `PROPERTY_RUN_MULTIPLIER`. Must be awaited. */
export function assertProperty(property, runCount, parameters = {}): Promise<void> {
  return fc.assert(property, { ...parameters, seed: SEED, numRuns: runCount * RUN_MULTIPLIER });
}
