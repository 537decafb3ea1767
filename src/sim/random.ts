import alea from 'seedrandom/lib/alea.js';

/** Returns a number in [0, 1). */
export type Random = () => number;

/**
 * Creates a generator seeded by `seed` and `streamName`. Each use of randomness has its own stream,
 * so consuming one does not advance another.
 */
export const createRandomStream = (seed: string, streamName: string): Random =>
  alea(`${streamName}:${seed}`);

export const generateSeed = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Scales `randomValue` to an integer in [0, `count`), clamping values outside [0, 1). */
export const convertRandomToIndex = (randomValue: number, count: number): number =>
  Math.min(Math.max(randomValue * count, 0), count - 1) | 0;

export function shuffleArray<T>(list: readonly T[], random: Random): T[] {
  const result = [...list];
  for (let remainingCount = result.length; remainingCount > 1; remainingCount--) {
    const index = convertRandomToIndex(random(), remainingCount);
    [result[index], result[remainingCount - 1]] = [result[remainingCount - 1], result[index]];
  }
  return result;
}

/**
 * Hashes `randomValue` and `index` to a number in [0, 1) with the MurmurHash3 finalizer. Seeding a
 * generator instead would take more CPU time than simulating 20 moves.
 */
export function hashToUnitFloat(randomValue: number, index: number): number {
  let bits = ((randomValue * 2 ** 32) | 0) + Math.imul(index, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
