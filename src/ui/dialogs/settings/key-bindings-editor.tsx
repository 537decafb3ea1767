import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatKeyLabel } from '../../../profile/settings/key-labels.ts';
import {
  KEY_ACTIONS,
  KEY_SET_INDICES,
  STEERING_DIRECTIONS,
  type BindingName,
} from '../../../profile/settings/key-bindings.ts';
import type { Profile } from '../../../profile/profile.ts';
import {
  clearSecondaryKey,
  formatBindingLabel,
  rebindKey,
  resetKeyBindings,
} from '../../../profile/settings/key-rebinding.ts';
import { getSettings } from '../../../profile/settings/settings.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { Disclosure } from '../../components/form-controls.tsx';
import { Icon } from '../../components/icon.tsx';

/** The binding slot awaiting a key press. `errorMessage` is set if the last key was rejected. */
interface PendingBinding {
  control: BindingName;
  keyIndex: number;
  errorMessage: string | null;
}

interface BindingEditorProps {
  profile: Profile;
  pendingBinding: PendingBinding | null;
  setPendingBinding: (pendingBinding: PendingBinding | null) => void;
}

function KeyBindingButton(
  props: BindingEditorProps & { control: BindingName; keyIndex: number },
): JSX.Element {
  const { profile, pendingBinding, setPendingBinding, control, keyIndex } = props;
  const isPending = pendingBinding?.control === control && pendingBinding.keyIndex === keyIndex;
  const code = getSettings(profile).keys[control].at(keyIndex);

  function handleRebindKeyDown(event: KeyboardEvent): void {
    if (event.code === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // Escape is the global back key, so it can be bound only to 'pause'. For any other `control` it
    // cancels `pendingBinding`.
    const isCancel = event.code === 'Escape' && control !== 'pause';
    const errorMessage = isCancel ? null : rebindKey(profile, control, keyIndex, event.code);
    setPendingBinding(errorMessage ? { control, keyIndex, errorMessage } : null);
    // Prevent the default action of the next `keyup`, which for Space would click the button again.
    addEventListener('keyup', (keyUpEvent) => keyUpEvent.preventDefault(), {
      once: true,
      capture: true,
    });
  }

  const label = isPending ? 'press a key' : code ? formatKeyLabel(code) : 'none';
  return (
    <Button
      class="key"
      kind={isPending ? 'primary' : undefined}
      aria-label={`${formatBindingLabel(control)}, key ${keyIndex + 1}: ${label}`}
      data-empty={!code && !isPending}
      onClick={({ currentTarget }) => {
        currentTarget.focus();
        currentTarget.scrollIntoView({ block: 'nearest' });
        setPendingBinding(isPending ? null : { control, keyIndex, errorMessage: null });
      }}
      onBlur={() => isPending && setPendingBinding(null)}
      onKeyDown={(event) => isPending && handleRebindKeyDown(event)}
    >
      {isPending ? '…' : code ? label : <Icon name="plus" />}
    </Button>
  );
}

/**
 * Shows the prompt or `pendingBinding.errorMessage` above a row, if `rowControls` includes
 * `pendingBinding.control`.
 */
function RebindPrompt({
  pendingBinding,
  rowControls,
}: {
  pendingBinding: PendingBinding | null;
  rowControls: BindingName[];
}): JSX.Element {
  const isRowPending = pendingBinding && rowControls.includes(pendingBinding.control);
  return (
    <p
      class="prompt"
      role="status"
      data-rejected={Boolean(isRowPending && pendingBinding.errorMessage)}
    >
      {isRowPending &&
        (pendingBinding.errorMessage ??
          `Press a key for “${formatBindingLabel(pendingBinding.control)}”.`)}
    </p>
  );
}

function ActionBindingRow(props: BindingEditorProps & { control: BindingName }): JSX.Element {
  const { profile, pendingBinding, control } = props;
  const codes = getSettings(profile).keys[control];
  return (
    <div class="binding">
      <span>{formatBindingLabel(control)}</span>
      <KeyBindingButton {...props} keyIndex={0} />
      {codes.length > 0 && <KeyBindingButton {...props} keyIndex={1} />}
      {codes.length > 1 && (
        <IconButton
          kind="quiet"
          icon="close"
          label={`Remove ${formatKeyLabel(codes[1])} from ${formatBindingLabel(control)}`}
          onClick={({ currentTarget }) => {
            (currentTarget.previousElementSibling as HTMLElement).focus();
            clearSecondaryKey(profile, control);
          }}
        />
      )}
      <RebindPrompt pendingBinding={pendingBinding} rowControls={[control]} />
    </div>
  );
}

function VersusBindingRows(editorProps: BindingEditorProps): JSX.Element {
  return (
    <>
      <div class="binding versus hint" aria-hidden="true">
        <span />
        {STEERING_DIRECTIONS.map((direction) => (
          <span key={direction}>{formatBindingLabel(direction)}</span>
        ))}
      </div>
      {KEY_SET_INDICES.map((keySetIndex) => {
        const rowControls = STEERING_DIRECTIONS.map(
          (direction): BindingName => `${direction}${keySetIndex}`,
        );
        return (
          <div class="binding versus" key={keySetIndex}>
            <span>Player {keySetIndex + 1}</span>
            {rowControls.map((control) => (
              <KeyBindingButton key={control} {...editorProps} control={control} keyIndex={0} />
            ))}
            <RebindPrompt pendingBinding={editorProps.pendingBinding} rowControls={rowControls} />
          </div>
        );
      })}
    </>
  );
}

export function KeyBindingsEditor({ profile }: { profile: Profile }): JSX.Element {
  const [pendingBinding, setPendingBinding] = useState<PendingBinding | null>(null);
  const editorProps = { profile, pendingBinding, setPendingBinding };
  return (
    <section class="settings" aria-label="Keys">
      <p>
        Keys <span class="hint">Choose one, then press its replacement.</span>
      </p>
      {KEY_ACTIONS.map((control) => (
        <ActionBindingRow key={control} {...editorProps} control={control} />
      ))}
      <Disclosure label="Keys for Versus">
        <VersusBindingRows {...editorProps} />
      </Disclosure>
      <Button icon="restart" onClick={() => resetKeyBindings(profile)}>
        Reset keys
      </Button>
    </section>
  );
}
