// Separate from rival.ts to keep a bundle boundary: the UI and the session import these names
// without loading the search code.

/** Rival difficulty levels, weakest first. */
export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];
