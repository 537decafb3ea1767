// Parses tuning.json source text for the build and the dev overlay. Separate from tuning-schema.ts
// to keep a bundle boundary: the build validates the shipped file, so the page loads jsonc-parser
// for tuning only with the overlay.
import { parseTuningSections, type Mode } from './tuning-schema.ts';
import { parseStrictJson } from './strict-json.ts';

export const parseTuning = (source: string): Map<string, Mode> =>
  parseTuningSections(parseStrictJson(source, 'tuning.json')).modes;
