// Encodes records and levels in a URL fragment, which browsers do not send to the server.
import { createArgumentError, InputError } from '../sim/validation.ts';
import { compressToBase64Url, decompressFromBase64Url } from './compression.ts';

export const MAX_LINK_LENGTH = 200_000;

export interface LinkFormat {
  /** Parameter name in the fragment, also used in error messages. */
  key: string;
  /** Receives the cumulative decompressed byte count, and throws to abort decompression. */
  validateSize: (byteCount: number) => void;
}

// Base64url can end in `_` or `-`, which chat apps treat as punctuation and may append or strip.
const PAYLOAD_TERMINATOR = '.end';

function extractLinkPayload(link: string, key: string): string | undefined {
  // Search only the fragment, because the hosting site may use the same `key` in its query string.
  const fragment = link.slice(Math.max(link.indexOf('#'), 0));
  // Match only base64url characters, which excludes parameters appended by chat apps.
  return new RegExp(`[#&]${key}(?:=|%3D)([\\w-]*)`, 'i').exec(fragment)?.[1];
}

/**
 * Returns `baseUrl` with its fragment replaced by the compressed `text`. Rejects with an
 * `InputError` if the result exceeds `MAX_LINK_LENGTH`.
 */
export async function encodeLink(
  { key }: LinkFormat,
  text: string,
  baseUrl: string,
): Promise<string> {
  if (typeof baseUrl !== 'string') {
    throw createArgumentError('address', baseUrl, 'a string');
  }
  const link = `${baseUrl.split('#')[0]}#${key}=${await compressToBase64Url(text)}${PAYLOAD_TERMINATOR}`;
  if (link.length > MAX_LINK_LENGTH) {
    const reason = `encodes to a link of ${link.length} characters; expected at most ${MAX_LINK_LENGTH}`;
    throw new InputError('link-output-too-long', key, link.length, reason, {
      limit: MAX_LINK_LENGTH,
      linkKey: key,
    });
  }
  return link;
}

export async function decodeLink({ key, validateSize }: LinkFormat, link: string): Promise<string> {
  if (typeof link !== 'string') throw createArgumentError('link', link, 'a string');
  const payload = extractLinkPayload(link, key);
  if (payload === undefined) {
    const reason = `has no '${key}' parameter in its fragment`;
    throw new InputError('link-payload-missing', 'link', link, reason, { linkKey: key });
  }
  if (payload.length > MAX_LINK_LENGTH) {
    const reason = `payload has ${payload.length} characters; expected at most ${MAX_LINK_LENGTH}`;
    throw new InputError('link-too-long', 'link', payload.length, reason, {
      limit: MAX_LINK_LENGTH,
    });
  }
  const content = await decompressFromBase64Url(payload, validateSize).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    const reason = `payload '${key}' (${payload.length} characters) is truncated or corrupt`;
    throw new InputError('link-corrupt', 'link', link, reason, { cause: error });
  });
  return content.text();
}
