// Encodes a record in a URL fragment. Separate from record-format.ts to keep a bundle boundary: the
// link and compression code is loaded lazily, by the router and the dialogs that share runs.
import { decodeLink, encodeLink } from '../content/link-encoding.ts';
import { validateRecordSize, readRecord, writeRecord, type RunRecord } from './record-format.ts';

const RECORD_LINK_FORMAT = { key: 'run', validateSize: validateRecordSize };

/** Returns a link to `record`. `baseUrl` is the game's URL; its fragment, if any, is replaced. */
export const recordToLink = async (record: RunRecord, baseUrl = ''): Promise<string> =>
  encodeLink(RECORD_LINK_FORMAT, writeRecord(record), baseUrl);

export const recordFromLink = async (link: string): Promise<RunRecord> =>
  readRecord(await decodeLink(RECORD_LINK_FORMAT, link));
