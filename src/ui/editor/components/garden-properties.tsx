// Form for the document's name, goal, size, apple count, wrap and twists.
import type { JSX } from 'preact';
import { MAX_LEVEL_NAME_LENGTH } from '../../../sim/level.ts';
import { MAX_APPLES, MAX_CELLS, MAX_BOARD_SIDE } from '../../../sim/validation-limits.ts';
import { DEFAULT_LEVEL_TITLE } from '../../../records/custom-garden.ts';
import { TwistPicker } from '../../components/twist-picker.tsx';
import { Stepper, ToggleSwitch } from '../../components/form-controls.tsx';
import type { SessionProps } from '../../components/session-bindings.ts';
import { getMapSize } from '../model/map-rows.ts';
import { resizeMap } from '../model/map-resizing.ts';
import { BLANK_DOCUMENT, findDocumentError } from '../model/editor-document.ts';
import { editDocument, getCurrentDraftData, type EditorState } from '../model/editor-state.ts';

const MIN_SIDE_LENGTH = 3;

export function GardenProperties({
  session,
  editorState,
}: SessionProps & { editorState: EditorState }): JSX.Element {
  const {
    name,
    goal,
    twists = [],
    wrap = false,
    appleCount = 1,
    map,
  } = getCurrentDraftData(editorState).level;
  const size = getMapSize(map);
  function renderSizeStepper(label: string, dimension: keyof typeof size): JSX.Element {
    function handleSizeChange(length: number): void {
      const newSize = { ...size, [dimension]: length };
      editDocument(editorState, {
        map: resizeMap(map, newSize.width, newSize.height, editorState.symmetry.value),
      });
    }
    return (
      <Stepper
        label={label}
        value={size[dimension]}
        min={Math.min(MIN_SIDE_LENGTH, size[dimension])}
        max={MAX_BOARD_SIDE}
        onChange={handleSizeChange}
      />
    );
  }
  return (
    <section class="garden-properties stack" aria-label="Details">
      <label class="row">
        Name
        <input
          value={name}
          placeholder={DEFAULT_LEVEL_TITLE}
          maxLength={MAX_LEVEL_NAME_LENGTH}
          onInput={({ currentTarget }) =>
            editDocument(editorState, { name: currentTarget.value }, 'name')
          }
        />
      </label>
      <label class="row">
        <span>
          Goal <span class="hint">{goal === undefined ? 'Fill the garden' : 'Apples to win'}</span>
        </span>
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={MAX_CELLS}
          placeholder="All"
          value={goal ?? ''}
          onInput={({ currentTarget: { value } }) =>
            editDocument(editorState, { goal: value ? Number(value) : undefined }, 'goal')
          }
        />
      </label>
      {renderSizeStepper('Width', 'width')}
      {renderSizeStepper('Height', 'height')}
      <Stepper
        label="Apples at once"
        value={appleCount}
        min={1}
        max={MAX_APPLES}
        onChange={(count) => editDocument(editorState, { appleCount: count })}
      />
      <ToggleSwitch
        label="Wrap"
        hint="Leave one edge, enter the other"
        isChecked={wrap}
        onToggle={(shouldWrap) => editDocument(editorState, { wrap: shouldWrap })}
      />
      <h3>Twists</h3>
      <TwistPicker
        session={session}
        selectedTwists={twists}
        isCombinationValid={(combination) =>
          !findDocumentError({ ...BLANK_DOCUMENT, twists: combination })
        }
        onChange={(combination) => editDocument(editorState, { twists: combination })}
      />
    </section>
  );
}
