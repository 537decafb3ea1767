import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.tsx';
import './modal-sheet.css';

interface ModalSheetProps {
  title: string;
  onClose: () => void;
  /** If set, the header has a Back button, and Escape calls `onBack` instead of `onClose`. */
  onBack?: () => void;
  size?: 'wide' | 'full';
  /** Buttons in the header, between the title and the Close button. */
  headerActions?: ComponentChildren;
  /** Content below the scrollable body; it does not scroll with `children`. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * A native modal `<dialog>`: a centered card, or a bottom sheet on viewports up to 520 px wide.
 * With `size` 'full' it fills the viewport.
 */
export function ModalSheet(props: ModalSheetProps): JSX.Element {
  const { title, onClose, onBack, size, headerActions, footer, children } = props;
  const dialogRef = useRef<HTMLDialogElement>(null);
  const wasBackdropPressed = useRef(false);
  useLayoutEffect(() => {
    const element = dialogRef.current!;
    element.showModal();
    return () => element.close();
  }, []);

  function handleCancel(event: Event): void {
    // Ignore `cancel` events that bubble up from a file input.
    if (event.target !== dialogRef.current) return;
    // Browsers make `cancel` cancelable only once per user activation.
    if (onBack && event.cancelable) {
      event.preventDefault();
      onBack();
    } else onClose();
  }

  // Call `onClose` only if both `pointerdown` and `click` target the backdrop. Closing on
  // `pointerdown` would deliver the click to the element underneath, and a drag from the content to
  // the backdrop also fires `click`.
  return (
    <dialog
      ref={dialogRef}
      class={`sheet ${size ?? ''}`}
      aria-label={title}
      onCancel={handleCancel}
      onPointerDown={({ target }) => (wasBackdropPressed.current = target === dialogRef.current)}
      onClick={({ target }) =>
        wasBackdropPressed.current && target === dialogRef.current && onClose()
      }
    >
      <div class="sheet-header">
        {onBack && <IconButton icon="back" label="Back" onClick={onBack} />}
        <h2>{title}</h2>
        {headerActions}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
      {footer && <div class="sheet-footer actions">{footer}</div>}
    </dialog>
  );
}
