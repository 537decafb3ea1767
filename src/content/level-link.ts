// Encodes a level in a URL fragment. The payload is a positional array, to keep the link short.
import * as v from 'valibot';
import { InputError } from '../sim/validation.ts';
import {
  validateLevelDesign,
  validateLevelFileSize,
  flattenLevelDesign,
  type LevelDesign,
} from './level-file.ts';
import { parseJson } from './json-parsing.ts';
import { decodeLink, encodeLink } from './link-encoding.ts';

const LEVEL_LINK_VERSION = 1;
const FIELD_NAMES = ['name', 'goal', 'twists', 'wrap', 'appleCount', 'win'] as const;

const payloadSchema = v.tupleWithRest([v.literal(LEVEL_LINK_VERSION), v.string()], v.unknown());

const LEVEL_LINK_FORMAT = { key: 'garden', validateSize: validateLevelFileSize };

/** Returns a link to `design`. `baseUrl` is the game's URL; its fragment, if any, is replaced. */
export async function levelToLink(design: LevelDesign, baseUrl = ''): Promise<string> {
  const fields = flattenLevelDesign(design);
  const payload = [
    LEVEL_LINK_VERSION,
    fields.map.join(' '),
    ...FIELD_NAMES.map((key) => fields[key]),
  ];
  return encodeLink(LEVEL_LINK_FORMAT, JSON.stringify(payload), baseUrl);
}

export async function levelFromLink(link: string): Promise<LevelDesign> {
  const payload = parseJson(
    await decodeLink(LEVEL_LINK_FORMAT, link),
    'link',
    () => 'level-link-unsupported',
  );
  if (!v.is(payloadSchema, payload)) {
    const reason = `payload must be a JSON array starting with version ${LEVEL_LINK_VERSION} and a map string`;
    throw new InputError('level-link-unsupported', 'link', payload, reason);
  }
  const [, rows, ...values] = payload;
  const fields = Object.fromEntries(FIELD_NAMES.map((key, i) => [key, values[i] ?? undefined]));
  return validateLevelDesign({ ...fields, map: rows.split(' ') });
}
