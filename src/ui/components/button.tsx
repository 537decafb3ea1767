import type { ComponentProps, JSX } from 'preact';
import './button-and-icon.css';
import { Icon, type IconName } from './icon.tsx';

type NativeButtonProps = Omit<ComponentProps<'button'>, 'class' | 'icon' | 'label'> & {
  class?: string;
};

interface ButtonProps extends NativeButtonProps {
  icon?: IconName;
  kind?: 'primary' | 'quiet';
  big?: boolean;
  /** Label of the button's keyboard shortcut, visible only while `lastInputDevice` is 'keys'. */
  keyHint?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, kind, big, keyHint, class: className, children, ...nativeProps } = props;
  return (
    <button
      class={['button', kind, big && 'big', className].filter(Boolean).join(' ')}
      {...nativeProps}
    >
      {icon && <Icon name={icon} />}
      {children}
      {keyHint && <kbd aria-hidden="true">{keyHint}</kbd>}
    </button>
  );
}

export function IconButton(props: ButtonProps & { label: string }): JSX.Element {
  const { label, class: className = '', ...buttonProps } = props;
  return (
    <Button class={`icon-button ${className}`} aria-label={label} title={label} {...buttonProps} />
  );
}
