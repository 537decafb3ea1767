// The game options dialog. Each change applies immediately and suspends any run in progress.
import type { JSX } from 'preact';
import { getSelectionRules } from '../../../session/model/game-selection.ts';
import { dispatchAction } from '../../../session/dispatch.ts';
import { isSelectionChangeValid } from '../../../session/selectors.ts';
import { getPlayerRun } from '../../../session/state.ts';
import { MAX_APPLES } from '../../../sim/validation-limits.ts';
import { PACES, type Options } from '../../../sim/rules.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button } from '../../components/button.tsx';
import { SegmentedControl, Disclosure, Stepper } from '../../components/form-controls.tsx';
import { ModalSheet } from '../../components/modal-sheet.tsx';
import { formatPace } from '../../formatting/common-formatters.ts';
import './customise-dialog.css';
import { ModePicker } from './mode-picker.tsx';
import { AdvancedOptions } from './advanced-options.tsx';
import { TwistPicker } from '../../components/twist-picker.tsx';

const SIZE_PRESETS = { Small: 8, Medium: 13, Large: 20, Huge: 32 };
const PACE_HINTS = {
  0.5: 'Half speed',
  1: '',
  1.5: 'Half as fast again',
  2: 'Double speed',
  step: 'One move for each press',
};

/** Returns the values of `SIZE_PRESETS`, with the one nearest to `defaultSide` replaced by it. */
function getPresetSideLengths(defaultSide: number): number[] {
  const sides = Object.values(SIZE_PRESETS);
  const [nearest] = sides.toSorted((a, b) => Math.abs(a - defaultSide) - Math.abs(b - defaultSide));
  return sides.map((side) => (side === nearest ? defaultSide : side));
}

export default function CustomiseDialog({ session }: SessionProps): JSX.Element {
  const modes = session.modes.value;
  const rules = getSelectionRules(modes, session.selection.value)!;
  const { width, height, twists, appleCount } = rules;
  // Read `pace` from the player's run instead of `rules`: it is the only option that also applies
  // to a challenge.
  const { pace } = getPlayerRun(session.state.value).game.rules;
  const selectOptions = (options: Partial<Options>): boolean =>
    dispatchAction(session, { type: 'selectGame', options });
  const canSelectOptions = (options: Partial<Options>): boolean =>
    isSelectionChangeValid(session, { options });

  const defaultSide = modes.get(rules.mode)!.rules.width;
  const sides = getPresetSideLengths(defaultSide);
  const createSizeOverrides = (side: number): Partial<Options> =>
    side === defaultSide ? { width: undefined, height: undefined } : { width: side, height: side };
  const handleClose = createActionHandler(session, { type: 'closeDialog' });

  return (
    <ModalSheet
      title="Customise"
      size="wide"
      onClose={handleClose}
      footer={
        <Button big data-primary-action kind="primary" icon="check" onClick={handleClose}>
          Done
        </Button>
      }
    >
      <ModePicker session={session} />
      <h3>
        Twists <span class="hint">Mix as many as you like</span>
      </h3>
      <TwistPicker
        session={session}
        selectedTwists={twists}
        isCombinationValid={(combination) => canSelectOptions({ twists: combination })}
        onChange={(combination) => selectOptions({ twists: combination })}
      />
      <div class="rule-controls">
        <Stepper
          label="Apples"
          value={appleCount}
          min={1}
          max={
            appleCount < MAX_APPLES && canSelectOptions({ appleCount: appleCount + 1 })
              ? MAX_APPLES
              : appleCount
          }
          onChange={(count) => selectOptions({ appleCount: count })}
        />
        <SegmentedControl
          label="Size"
          hint={`${width}×${height}`}
          options={sides}
          value={width === height ? width : 0}
          formatOption={(side) => Object.keys(SIZE_PRESETS)[sides.indexOf(side)]}
          isOptionEnabled={(side) => canSelectOptions(createSizeOverrides(side))}
          onSelect={(side) => selectOptions(createSizeOverrides(side))}
        />
        <SegmentedControl
          label="Speed"
          hint={PACE_HINTS[pace]}
          options={PACES}
          value={pace}
          formatOption={formatPace}
          onSelect={(selectedPace) => selectOptions({ pace: selectedPace })}
        />
      </div>
      <Disclosure label="More">
        <AdvancedOptions session={session} rules={rules} />
      </Disclosure>
    </ModalSheet>
  );
}
