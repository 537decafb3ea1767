import type { ComponentProps, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

type FileButtonProps = ComponentProps<typeof Button> & { onFile: (file: File) => void };

/** A button that opens the browser's file picker and passes the selected file to `onFile`. */
export function FileButton({ onFile, ...buttonProps }: FileButtonProps): JSX.Element {
  const inputRef = useRef<HTMLInputElement>(null);
  function handleFileChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Reset the input, or selecting the same file again would fire no `change` event.
    currentTarget.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <Button {...buttonProps} onClick={() => inputRef.current?.click()} />
      <input ref={inputRef} type="file" hidden onChange={handleFileChange} />
    </>
  );
}
