import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatInputError } from '../formatting/input-error.ts';
import { Button } from './button.tsx';
import { copyTextToClipboard, downloadJsonFile } from './text-export.ts';

interface SharePanelProps {
  shareText: string;
  /**
   * The share URL. The promise must be stable across renders; a rejection is shown as the status
   * text.
   */
  link: Promise<string>;
  file: { name: string; text: string };
}

const LOOPBACK_HOSTNAME_PATTERN = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** Shares `shareText` and `link` by the Web Share API or the clipboard, or downloads `file`. */
export function SharePanel({ shareText, link: linkPromise, file }: SharePanelProps): JSX.Element {
  const [link, setLink] = useState('');
  const [message, setMessage] = useState('');
  useLayoutEffect(() => {
    linkPromise.then(setLink, (error: Error) => setMessage(formatInputError(error)));
  }, [linkPromise]);

  const isLoopback = LOOPBACK_HOSTNAME_PATTERN.test(location.hostname);
  const copyTextAndLink = (): Promise<void> =>
    copyTextToClipboard(`${shareText} ${link}`).then(setMessage);
  const shareLink = (): Promise<void> =>
    navigator
      .share({ text: shareText, url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copyTextAndLink()));
  const canUseWebShare = 'share' in navigator && !isLoopback;

  return (
    <>
      <div class="panel stack">
        <p>{shareText}</p>
        <input
          readOnly
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </div>
      {isLoopback && <p>This link works only on this machine. Send a friend the file instead.</p>}
      <div class="actions">
        {canUseWebShare && (
          <Button kind="primary" icon="share" disabled={!link} onClick={() => void shareLink()}>
            Send
          </Button>
        )}
        <Button
          kind={canUseWebShare || isLoopback ? undefined : 'primary'}
          icon="link"
          disabled={!link}
          onClick={() => void copyTextAndLink()}
        >
          Copy link
        </Button>
        <Button
          kind={isLoopback ? 'primary' : undefined}
          icon="download"
          onClick={() => downloadJsonFile(file.name, file.text)}
        >
          Save as file
        </Button>
      </div>
      <p class="hint" role="status">
        {message || 'It is all inside the link. Nothing is uploaded.'}
      </p>
    </>
  );
}
