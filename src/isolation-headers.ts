/**
 * Cross-origin isolation headers. They raise the resolution of `performance.now()`, which the
 * profiler uses.
 */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
