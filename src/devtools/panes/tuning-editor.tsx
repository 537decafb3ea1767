import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import TUNING_SOURCE from '../../../tuning.json?raw';
import { parseTuning } from '../../content/tuning-parser.ts';
import { JsonSyntaxError } from '../../content/strict-json.ts';
import { dispatchAction } from '../../session/dispatch.ts';
import { InputError } from '../../sim/validation.ts';
import { Button } from '../../ui/components/button.tsx';
import { copyTextToClipboard } from '../../ui/components/text-export.ts';
import type { SessionProps } from '../../ui/components/session-bindings.ts';

/** Unapplied editor text, or null if unedited. Module-scoped, to outlive the overlay. */
const editedSource = signal<string | null>(null);

function selectTextareaLine(textarea: HTMLTextAreaElement, lineNumber: number): void {
  const lines = textarea.value.split('\n');
  const endOffset = lines.slice(0, lineNumber).join('\n').length;
  textarea.focus({ preventScroll: true });
  textarea.setSelectionRange(endOffset - lines[lineNumber - 1].length, endOffset);
  textarea.scrollTop =
    (textarea.scrollHeight * lineNumber) / lines.length - textarea.clientHeight / 2;
}

export function TuningEditor({ session }: SessionProps): JSX.Element {
  const textareaRef = useRef<HTMLTextAreaElement>(null);
  const statusRef = useRef<HTMLParagraphElement>(null);
  const [statusMessage, setStatusMessage] = useState<{ text: string; isError?: boolean } | null>(
    null,
  );
  const appliedSource = session.tuning.value;
  const source = editedSource.value ?? appliedSource ?? TUNING_SOURCE;
  useLayoutEffect(() => {
    if (statusMessage) statusRef.current!.scrollIntoView({ block: 'nearest' });
  }, [statusMessage]);

  /**
   * Returns whether `source` is valid. If not, shows the error and selects a syntax error's line.
   */
  function validateTuningSource(): boolean {
    try {
      return Boolean(parseTuning(source));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof JsonSyntaxError) selectTextareaLine(textareaRef.current!, error.line);
      setStatusMessage({ text: error.message, isError: true });
      return false;
    }
  }

  function applyTuning(newSource: string | null): void {
    // `setTuning` restarts the game, which is unnecessary when only discarding unapplied edits.
    if (newSource !== null || appliedSource !== null)
      dispatchAction(session, { type: 'setTuning', source: newSource });
    editedSource.value = null;
    setStatusMessage(null);
  }

  function getTuningStatusText(): string {
    if (source !== (appliedSource ?? TUNING_SOURCE))
      return 'Edited. Restart to apply these values.';
    return appliedSource === null
      ? 'Default values.'
      : 'Applied to every mode until reset. Runs are unranked.';
  }

  return (
    <>
      <textarea
        ref={textareaRef}
        aria-label="tuning.json"
        rows={12}
        spellcheck={false}
        wrap="off"
        value={source}
        onInput={({ currentTarget }) => {
          editedSource.value = currentTarget.value;
          setStatusMessage(null);
        }}
      />
      <div class="actions">
        <Button kind="primary" onClick={() => validateTuningSource() && applyTuning(source)}>
          Restart with these
        </Button>
        <Button
          onClick={() =>
            validateTuningSource() &&
            void copyTextToClipboard(source).then((text) => setStatusMessage({ text }))
          }
        >
          Copy tuning.json
        </Button>
        <Button
          disabled={appliedSource === null && source === TUNING_SOURCE}
          onClick={() => applyTuning(null)}
        >
          Reset
        </Button>
      </div>
      <p ref={statusRef} class={statusMessage?.isError ? 'error' : 'hint'} role="status">
        {statusMessage?.text ?? getTuningStatusText()}
      </p>
    </>
  );
}
