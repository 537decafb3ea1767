// Labeled form controls (`SegmentedControl`, `ToggleSwitch`, `Stepper`) and the `Disclosure`
// section.
import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from './button.tsx';
import './form-controls.css';
import { Icon } from './icon.tsx';

interface FieldLabelProps {
  label: string;
  hint?: string;
}

function FieldGroup(
  props: FieldLabelProps & { kind: string; children: ComponentChildren },
): JSX.Element {
  const { kind, label, hint, children } = props;
  return (
    <div class={kind} role="group" aria-label={label}>
      <p>
        {label} {hint && <span class="hint">{hint}</span>}
      </p>
      {children}
    </div>
  );
}

interface SegmentedControlProps<T> extends FieldLabelProps {
  options: readonly T[];
  value: T;
  formatOption: (option: T) => string;
  onSelect: (option: T) => void;
  isOptionEnabled?: (option: T) => boolean;
}

/**
 * Selects one of `options`. Renders buttons, because radio inputs would consume the arrow keys,
 * which steer the snake.
 */
export function SegmentedControl<T>(props: SegmentedControlProps<T>): JSX.Element {
  const {
    label,
    hint,
    options,
    value,
    formatOption,
    onSelect,
    isOptionEnabled = () => true,
  } = props;
  return (
    <FieldGroup kind="segmented-control" label={label} hint={hint}>
      <div class="segments">
        {options.map((option) => (
          <button
            key={formatOption(option)}
            type="button"
            aria-pressed={option === value}
            disabled={option !== value && !isOptionEnabled(option)}
            onClick={() => option === value || onSelect(option)}
          >
            {formatOption(option)}
          </button>
        ))}
      </div>
    </FieldGroup>
  );
}

export function ToggleSwitch(
  props: FieldLabelProps & { isChecked: boolean; onToggle: (isChecked: boolean) => void },
): JSX.Element {
  const { label, hint, isChecked, onToggle } = props;
  // Preact's `useId` values would collide between the app and the dev overlay (separate roots).
  const hintId = `${label.replaceAll(' ', '-')}-hint`;
  return (
    <button
      type="button"
      class="toggle-switch"
      role="switch"
      aria-checked={isChecked}
      aria-label={label}
      aria-describedby={hint && hintId}
      onClick={() => onToggle(!isChecked)}
    >
      <span>
        {label}
        {hint && (
          <span class="hint" id={hintId}>
            {hint}
          </span>
        )}
      </span>
      <span class="switch-track" />
    </button>
  );
}

interface StepperProps extends FieldLabelProps {
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, hint, value, min, max, onChange }: StepperProps): JSX.Element {
  // At `min` or `max` the button uses `aria-disabled`, because `disabled` would drop the focus.
  const renderStepButton = (
    delta: number,
    icon: 'minus' | 'plus',
    labelSuffix: string,
  ): JSX.Element => {
    const isOutOfRange = value + delta < min || value + delta > max;
    return (
      <IconButton
        type="button"
        icon={icon}
        label={`${label}: ${labelSuffix}`}
        aria-disabled={isOutOfRange}
        onClick={() => isOutOfRange || onChange(value + delta)}
      />
    );
  };
  return (
    <FieldGroup kind="stepper" label={label} hint={hint}>
      {renderStepButton(-1, 'minus', 'less')}
      <span aria-live="polite">{value}</span>
      {renderStepButton(1, 'plus', 'more')}
    </FieldGroup>
  );
}

/** A `<details>` section for secondary content, initially collapsed. */
export function Disclosure(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="disclosure">
      <summary>
        {props.label} <Icon name="down" />
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
