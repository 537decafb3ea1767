import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './icon.tsx';
import './option-tile.css';

interface OptionTileProps {
  title: string;
  /** Text below `title`, exposed by `aria-describedby` and excluded from the accessible name. */
  description?: string;
  isSelected?: boolean;
  disabled?: boolean;
  onClick: () => void;
  /** Thumbnail above `title`, hidden from screen readers. */
  children?: ComponentChildren;
}

/** A selectable option with a thumbnail. Its parent must be a `<div class="tiles">`. */
export function OptionTile({
  title,
  description,
  isSelected,
  disabled,
  onClick,
  children,
}: OptionTileProps): JSX.Element {
  const descriptionId = useId();
  return (
    <button
      type="button"
      class="tile"
      aria-describedby={description && descriptionId}
      aria-pressed={isSelected}
      disabled={disabled}
      onClick={onClick}
    >
      <span class="tile-thumbnail" aria-hidden="true">
        {children}
      </span>
      <span>{title}</span>
      {description && (
        <span class="hint" id={descriptionId} aria-hidden="true">
          {description}
        </span>
      )}
      {isSelected && <Icon name="check" />}
    </button>
  );
}
