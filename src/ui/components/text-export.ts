// Helpers for exporting text as a link, as a downloaded file or to the clipboard.

/** Returns the page URL without its query and fragment, as the base of share links. */
export const getBaseUrl = (): string => location.origin + location.pathname;

export function downloadJsonFile(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

/** Writes `text` to the clipboard and resolves to a success or failure message. Never rejects. */
export async function copyTextToClipboard(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    return "The browser didn't allow copying. Select the text and copy it yourself.";
  }
}
