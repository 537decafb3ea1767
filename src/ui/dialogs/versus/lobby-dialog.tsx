// The Versus lobby: edits the seats, arena and rules of the `MatchSetup` in `session.lobby`.
import type { JSX } from 'preact';
import { VERSUS_DEFAULTS } from '../../../content/modes.ts';
import { dispatchAction } from '../../../session/dispatch.ts';
import {
  isMatchSetupValid,
  getHumanPlayerIndices,
  type MatchSetup,
  type Seat,
} from '../../../session/model/match.ts';
import { MAX_PLAYERS } from '../../../sim/validation-limits.ts';
import { PACES } from '../../../sim/rules.ts';
import { TwistPicker } from '../../components/twist-picker.tsx';
import { createActionHandler, type SessionProps } from '../../components/session-bindings.ts';
import { Button } from '../../components/button.tsx';
import { SegmentedControl, Disclosure, ToggleSwitch } from '../../components/form-controls.tsx';
import { ModalSheet } from '../../components/modal-sheet.tsx';
import { formatPace } from '../../formatting/common-formatters.ts';
import { ArenaPicker } from './arena-picker.tsx';
import {
  formatKeySetLabel,
  formatSnakeName,
  formatControllerLabel,
} from '../../formatting/player-labels.ts';
import { SeatCard } from './seat-card.tsx';
import { getUnassignedKeySets, applySeats } from './seat-assignment.ts';
import './lobby-dialog.css';

function JoinHint({ session }: SessionProps): JSX.Element {
  const setup = session.lobby.value;
  const inputLabels = [
    ...getUnassignedKeySets(setup.seats).map((keySetIndex) =>
      formatKeySetLabel(session, keySetIndex),
    ),
    'a gamepad button',
  ];
  const isFull = getHumanPlayerIndices(setup).length === MAX_PLAYERS;
  return (
    <p class="hint" hidden={isFull}>
      <span class="non-touch-only">
        Friends join by pressing{' '}
        {new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(inputLabels.filter(Boolean))}.
      </span>
      <span class="touch-only">Two people can play, each swiping on their own half.</span>
    </p>
  );
}

export default function LobbyDialog({ session }: SessionProps): JSX.Element {
  const setup = session.lobby.value;
  const { seats, level, wrap, obstacles, twists, pace } = setup;
  const updateSetup = (change: Partial<MatchSetup>): void =>
    void dispatchAction(session, { type: 'setLobby', change });
  const updateSeats = (nextSeats: Seat[]): void => updateSetup(applySeats(setup, nextSeats));
  const strength = seats.findLast((candidate) => candidate.kind === 'computer')?.strength ?? 'easy';
  const startButton = (
    <Button
      big
      data-primary-action
      autofocus
      kind="primary"
      icon="play"
      keyHint="Enter"
      onClick={createActionHandler(session, { type: 'startMatch' })}
    >
      Start
    </Button>
  );
  return (
    <ModalSheet
      title="Versus"
      size="wide"
      footer={startButton}
      onClose={createActionHandler(session, { type: 'closeDialog' })}
    >
      <ol class="seats" aria-label="Snakes">
        {seats.map((_, player) => (
          <SeatCard key={player} session={session} player={player} onChange={updateSeats} />
        ))}
      </ol>
      <p class="visually-hidden" role="status">
        {seats
          .map(
            (_, player) =>
              `${formatSnakeName(session, player)}: ${formatControllerLabel(session, setup, player)}. `,
          )
          .join('')}
      </p>
      <div class="row add-seat-row">
        <JoinHint session={session} />
        <Button
          icon="plus"
          aria-disabled={seats.length === MAX_PLAYERS}
          onClick={() =>
            seats.length < MAX_PLAYERS && updateSeats([...seats, { kind: 'computer', strength }])
          }
        >
          Add a snake
        </Button>
      </div>
      <ArenaPicker session={session} onChange={updateSetup} />
      <SegmentedControl
        label="Speed"
        hint={pace === 'step' ? 'One move for each press' : undefined}
        options={PACES}
        value={pace}
        formatOption={formatPace}
        isOptionEnabled={(candidate) => isMatchSetupValid({ ...setup, pace: candidate })}
        onSelect={(candidate) => updateSetup({ pace: candidate })}
      />
      {!level && (
        <div class="board-options">
          <ToggleSwitch
            label="Wrap"
            isChecked={wrap}
            onToggle={(isChecked) => updateSetup({ wrap: isChecked })}
          />
          <ToggleSwitch
            label="Obstacles"
            isChecked={obstacles}
            onToggle={(isChecked) => updateSetup({ obstacles: isChecked })}
          />
        </div>
      )}
      <Disclosure label={twists.length > 0 ? `Twists: ${twists.length} on` : 'Twists'}>
        <TwistPicker
          session={session}
          selectedTwists={twists}
          isCombinationValid={(combination) => isMatchSetupValid({ ...setup, twists: combination })}
          onChange={(combination) => updateSetup({ twists: combination })}
        />
      </Disclosure>
      <p class="hint">
        The last snake left wins the round, and the longer one wins a head-on.{' '}
        {VERSUS_DEFAULTS.wins} rounds win the match.
      </p>
    </ModalSheet>
  );
}
