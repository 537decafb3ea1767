import { useEffect, useState } from 'preact/hooks';
import { computePar } from '../../content/garden-par.ts';
import { createCustomGarden, countWinMoves } from '../../records/custom-garden.ts';
import type { Session } from '../../session/session.ts';
import type { DraftData } from './model/draft-data.ts';

export interface ParResult {
  moveCount: number | null;
  source: 'autopilot' | 'author';
}

/** Delay between the last edit and the start of the par computation. */
const DEBOUNCE_MS = 250;

/**
 * Computes the par of a playable `draftData` asynchronously. Returns undefined while it is pending
 * or if `draftData` is null.
 */
export function usePar({ host }: Session, draftData: DraftData | null): ParResult | undefined {
  // `level.name` does not affect the par, so it is excluded from `cacheKey`.
  const cacheKey = JSON.stringify(draftData && [{ ...draftData.level, name: '' }, draftData.win]);
  const [result, setResult] = useState<ParResult & { cacheKey: string }>();
  useEffect(() => {
    if (!draftData) return undefined;
    let isActive = true;
    // Cancellation: a stale search awaits a promise that never settles, and is garbage-collected.
    const yieldToBrowserIfActive = (): Promise<void> =>
      isActive ? host.yieldToBrowser() : new Promise(() => {});
    async function updatePar(design: DraftData): Promise<void> {
      const par = await computePar(createCustomGarden(design), yieldToBrowserIfActive);
      const moveCount = par ?? (await countWinMoves(design, yieldToBrowserIfActive));
      if (isActive)
        setResult({ cacheKey, moveCount, source: par === null ? 'author' : 'autopilot' });
    }
    const timeoutId = setTimeout(() => void updatePar(draftData), DEBOUNCE_MS);
    return () => {
      isActive = false;
      clearTimeout(timeoutId);
    };
  }, [cacheKey]);
  return result?.cacheKey === cacheKey ? result : undefined;
}
