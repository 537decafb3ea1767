import type { JSX } from 'preact';
import { isKeyboardDetected } from '../../../profile/settings/key-labels.ts';
import {
  patchSettings,
  getSettings,
  type SettingsOverrides,
} from '../../../profile/settings/settings.ts';
import { THEME_NAMES, THEMES } from '../../../theme/themes.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { SegmentedControl, ToggleSwitch } from '../../components/form-controls.tsx';
import { ModalSheet } from '../../components/modal-sheet.tsx';
import { capitalizeText } from '../../formatting/common-formatters.ts';
import { KeyBindingsEditor } from './key-bindings-editor.tsx';
import './settings-dialog.css';

export default function SettingsDialog({ session }: SessionProps): JSX.Element {
  const { profile } = session;
  const settings = getSettings(profile);
  const applySettingsChange = (change: SettingsOverrides): boolean =>
    patchSettings(profile, change);
  return (
    <ModalSheet title="Settings" onClose={createActionHandler(session, { type: 'closeDialog' })}>
      <section class="settings" aria-label="Look">
        <SegmentedControl
          label="Theme"
          hint="Auto follows the game and your device."
          options={['auto', ...THEME_NAMES] as const}
          value={settings.theme}
          formatOption={(name) => (name === 'auto' ? 'Auto' : THEMES[name].label)}
          onSelect={(theme) => applySettingsChange({ theme })}
        />
        <SegmentedControl
          label="Motion"
          hint="Reduced keeps everything calm."
          options={['auto', 'full', 'reduced'] as const}
          value={settings.motion}
          formatOption={capitalizeText}
          onSelect={(motion) => applySettingsChange({ motion })}
        />
        <ToggleSwitch
          label="Details while playing"
          hint="Length, speed, fill and a timer."
          isChecked={settings.detailedHud}
          onToggle={(detailedHud) => applySettingsChange({ detailedHud })}
        />
      </section>
      <section class="settings" aria-label="Sound and feel">
        <ToggleSwitch
          label="Sound"
          isChecked={!settings.muted}
          onToggle={(isEnabled) => applySettingsChange({ muted: !isEnabled })}
        />
        <label class="volume">
          Volume
          <input
            type="range"
            max={1}
            step={0.1}
            value={settings.volume}
            onInput={({ currentTarget }) =>
              applySettingsChange({ volume: currentTarget.valueAsNumber })
            }
          />
        </label>
        <ToggleSwitch
          label="Vibration"
          hint="On phones that have it."
          isChecked={settings.vibration}
          onToggle={(vibration) => applySettingsChange({ vibration })}
        />
      </section>
      <section class="settings" aria-label="Steering">
        <ToggleSwitch
          label="On-screen pad"
          hint="Buttons as well as swipes."
          isChecked={settings.showDirectionPad}
          onToggle={(showDirectionPad) => applySettingsChange({ showDirectionPad })}
        />
        <ToggleSwitch
          label="Two-button steering"
          hint="Left and right as the snake sees them."
          isChecked={settings.steering === 'relative'}
          onToggle={(isEnabled) =>
            applySettingsChange({ steering: isEnabled ? 'relative' : 'absolute' })
          }
        />
      </section>
      {isKeyboardDetected.value ? (
        <KeyBindingsEditor profile={profile} />
      ) : (
        <p class="non-touch-only">Press any key to see the keys, and change them.</p>
      )}
      {profile.hasUnsavedData.value && (
        <p class="error">Storage is full or blocked, so changes may last only until you leave.</p>
      )}
      <p class="hint">
        Nothing leaves this device.{' '}
        <a href="licenses.txt" target="_blank">
          Licence notices
        </a>
      </p>
    </ModalSheet>
  );
}
