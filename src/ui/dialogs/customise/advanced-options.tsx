// The collapsed section of `CustomiseDialog`: goal, tail rule, custom size and seed, and buttons
// that start the autopilot and open the editor.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dispatchAction } from '../../../session/dispatch.ts';
import { isSelectionChangeValid } from '../../../session/selectors.ts';
import { MAX_SEED_LENGTH, MAX_BOARD_SIDE } from '../../../sim/validation-limits.ts';
import type { Options, Rules } from '../../../sim/rules.ts';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button } from '../../components/button.tsx';
import { SegmentedControl, ToggleSwitch } from '../../components/form-controls.tsx';
import { capitalizeText } from '../../formatting/common-formatters.ts';

const GOAL_PRESETS = [null, 10, 25, 50, 100];

interface AdvancedOptionsProps extends SessionProps {
  rules: Rules;
}

function CustomSizeForm({ session, rules }: AdvancedOptionsProps): JSX.Element {
  const [inputValues, setInputValues] = useState({
    width: String(rules.width),
    height: String(rules.height),
  });
  const options = { width: Number(inputValues.width), height: Number(inputValues.height) };
  const isValid = isSelectionChangeValid(session, { options });
  function handleSubmit(event: Event): void {
    event.preventDefault();
    if (isValid) dispatchAction(session, { type: 'selectGame', options });
  }
  return (
    <form class="input-form" onSubmit={handleSubmit}>
      {(['width', 'height'] as const).map((dimension) => (
        <label key={dimension}>
          {capitalizeText(dimension)}
          <input
            type="number"
            min={1}
            max={MAX_BOARD_SIDE}
            value={inputValues[dimension]}
            onInput={({ currentTarget }) =>
              setInputValues({ ...inputValues, [dimension]: currentTarget.value })
            }
          />
        </label>
      ))}
      <Button disabled={!isValid}>Use size</Button>
      <p class="error" role="status">
        {!isValid &&
          `That size won't do. Up to ${MAX_BOARD_SIDE} a side, with room for all that you chose.`}
      </p>
    </form>
  );
}

function SeedForm({ session, rules }: AdvancedOptionsProps): JSX.Element {
  const [seed, setSeed] = useState('');
  function handleSubmit(event: Event): void {
    event.preventDefault();
    dispatchAction(session, { type: 'playGame', rules, seed: seed.trim() });
  }
  return (
    <form class="input-form" onSubmit={handleSubmit}>
      <label>
        <span>
          Seed <span class="hint">One word, the same apples</span>
        </span>
        <input
          maxLength={MAX_SEED_LENGTH}
          autoCapitalize="off"
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
      </label>
      <Button disabled={seed.trim() === ''}>Use seed</Button>
    </form>
  );
}

export function AdvancedOptions({ session, rules }: AdvancedOptionsProps): JSX.Element {
  const selectOptions = (options: Partial<Options>): boolean =>
    dispatchAction(session, { type: 'selectGame', options });
  return (
    <>
      <div class="actions">
        <Button icon="robot" onClick={createActionHandler(session, { type: 'startAutopilot' })}>
          Watch the autopilot
        </Button>
        <Button
          icon="edit"
          onClick={createActionHandler(session, { type: 'openDialog', dialog: 'editor' })}
        >
          Make a garden
        </Button>
      </div>
      <SegmentedControl
        label="Goal"
        hint="Win at this many apples"
        options={GOAL_PRESETS}
        value={rules.goal}
        formatOption={(goal) => String(goal ?? 'None')}
        isOptionEnabled={(goal) => isSelectionChangeValid(session, { options: { goal } })}
        onSelect={(goal) => selectOptions({ goal })}
      />
      <ToggleSwitch
        label="Solid tail"
        hint="Touching the very tip of your tail is a crash too."
        isChecked={rules.tail === 'solid'}
        onToggle={(isSolid) => selectOptions({ tail: isSolid ? 'solid' : 'vacates' })}
      />
      <CustomSizeForm key={`${rules.width}x${rules.height}`} session={session} rules={rules} />
      <SeedForm session={session} rules={rules} />
    </>
  );
}
