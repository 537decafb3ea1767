import { signal } from '@preact/signals';

export const READY_MESSAGE = 'Ready. A direction starts.';

/**
 * Content of the live region. `sequenceNumber` changes on every announcement, so that identical
 * consecutive `text` values are each announced.
 */
export const announcement = signal({ text: READY_MESSAGE, sequenceNumber: 0 });

/** Sets `announcement` to `text`; `Announcer` renders it in the ARIA live region. */
export function announceMessage(text: string): void {
  announcement.value = { text, sequenceNumber: announcement.peek().sequenceNumber + 1 };
}
