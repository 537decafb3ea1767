// Tests which action types each state accepts, and invariants over random action sequences.
// tests/browser/monkey.spec.ts checks similar sequences through the DOM, at a higher run time.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { TRAIL } from '../../src/content/trail.ts';
import { listRuns } from '../../src/profile/runs/saved-runs.ts';
import { tryCreateRecord } from '../../src/records/recorded-game.ts';
import { isActionAllowed, type Action, type ActionType } from '../../src/session/actions.ts';
import { dispatchAction } from '../../src/session/dispatch.ts';
import { enterErrorState } from '../../src/session/error-handling.ts';
import { isSessionRunning, getPlayerState, type SessionState } from '../../src/session/state.ts';
import { DIRECTIONS } from '../../src/sim/directions.ts';
import {
  dispatchActionsAndWait,
  getSessionUrl,
  eatApples,
  endRunAtAppleCount,
  openTab,
  advanceTime,
  reloadTab,
  waitUntilSessionIdle,
  getSessionRun,
  getCurrentScreen,
  getGameSnapshot,
} from '../support/headless-session.ts';
import { assertProperty } from '../support/property-runner.ts';

/** A screen without a dialog, or 'dialog' for any screen with one. */
type StateName = SessionState['screen'] | 'dialog';

const UNFINISHED_RUN: StateName[] = ['ready', 'countdown', 'playing', 'paused'];
const SPECTATING: StateName[] = ['replay', 'autopilot'];
const RUN_STOPPED: StateName[] = [
  'ready',
  'paused',
  'over',
  'fault',
  'shared',
  ...SPECTATING,
  'dialog',
];
const EVERY_STATE: StateName[] = [...RUN_STOPPED, 'countdown', 'playing'];

/** The states expected to accept each action type, specified independently of `ALLOWED_ACTIONS`. */
const ACCEPTING_STATES: Record<ActionType, StateName[]> = {
  steer: [...UNFINISHED_RUN, 'autopilot'],
  pressDirection: [...UNFINISHED_RUN, ...SPECTATING],
  pause: ['countdown', 'playing', ...SPECTATING],
  resume: ['ready', 'paused', ...SPECTATING],
  togglePause: ['countdown', 'playing', 'paused', ...SPECTATING],
  endRun: ['paused'],
  restart: ['playing', 'paused', 'over', 'fault', ...SPECTATING],
  again: ['over', 'fault', 'shared', 'replay'],
  undo: RUN_STOPPED,
  exitGame: RUN_STOPPED,
  back: [...UNFINISHED_RUN, 'over', ...SPECTATING, 'dialog'],

  navigate: EVERY_STATE,
  selectGame: RUN_STOPPED,
  playGame: RUN_STOPPED,
  continueRun: RUN_STOPPED,
  playGarden: RUN_STOPPED,
  playDaily: RUN_STOPPED,
  openDialog: EVERY_STATE,
  closeDialog: ['dialog'],

  openSharedRun: RUN_STOPPED,
  replayRecord: RUN_STOPPED,
  race: RUN_STOPPED,
  startReplay: ['over', 'shared'],
  replayEnding: ['over', 'shared'],
  startAutopilot: RUN_STOPPED,
  seek: ['replay'],
  setScrubbing: ['replay'],
  stepReplay: ['replay'],
  setSpeed: SPECTATING,
  setPlanVisible: ['autopilot'],
  takeControl: SPECTATING,

  setLobby: ['dialog'],
  joinLobby: ['dialog'],
  startMatch: RUN_STOPPED,

  toggleMute: EVERY_STATE,
  dismissNotice: EVERY_STATE,
  setContextLost: EVERY_STATE,

  toggleDevOverlay: EVERY_STATE,
  forkUnrankedRun: EVERY_STATE,
  startPractice: EVERY_STATE,
  stepSingleMove: [...UNFINISHED_RUN, ...SPECTATING],
  setTimeScale: EVERY_STATE,
  setTuning: EVERY_STATE,
  spectateGame: EVERY_STATE,
};
const ACTION_TYPES = Object.keys(ACCEPTING_STATES) as ActionType[];

const getStateName = ({ screen, dialog }: SessionState): StateName => (dialog ? 'dialog' : screen);

/**
 * Returns whether `ACCEPTING_STATES[type]` includes `state`. Throws for an unknown `type`, which
 * `dispatchAction` would silently reject.
 */
function shouldStateAcceptAction(state: SessionState, type: ActionType): boolean {
  if (!Object.hasOwn(ACCEPTING_STATES, type)) throw new Error(`Unknown action type '${type}'`);
  return ACCEPTING_STATES[type].includes(getStateName(state));
}

const recordedSession = await openTab('?size=8&seed=friend');
await endRunAtAppleCount(recordedSession, 3);
const loadRecord = () => tryCreateRecord(getSessionRun(recordedSession).game)!;

it('the specification lists exactly the types of the `Action` union', () => {
  // Types are erased at run time and tests are not type-checked, so parse the union from
  // actions.ts.
  const actionsSource = readFileSync('src/session/actions.ts', 'utf8');
  const declaredTypes = [...actionsSource.matchAll(/\{\s+type: '(\w+)'/g)].map(([, type]) => type);
  expect(new Set(ACTION_TYPES)).toEqual(new Set(declaredTypes));
});

const OPEN_SETTINGS = { type: 'openDialog', dialog: 'settings' } as const;

describe.each([
  ['ready', []],
  ['countdown', ['startMatch']],
  ['playing', ['resume']],
  ['paused', ['resume', 'pause']],
  ['over', ['resume', 'pause', 'endRun']],
  ['fault', []],
  ['shared', [{ type: 'openSharedRun', loadRecord }]],
  ['replay', [{ type: 'replayRecord', loadRecord }]],
  ['autopilot', ['startAutopilot']],
  ['dialog', [OPEN_SETTINGS]],
  ['dialog', ['resume', OPEN_SETTINGS]],
  ['dialog', [{ type: 'replayRecord', loadRecord }, OPEN_SETTINGS]],
] as const)('state %s after %j', (stateName, setupActions) => {
  async function openSessionInState() {
    const session = await openTab('?size=8');
    await dispatchActionsAndWait(session, ...setupActions);
    if (stateName === 'fault') {
      using _consoleError = vi.spyOn(console, 'error').mockImplementation(() => {});
      enterErrorState(session, 'test setup', new Error('injected error'));
    }
    expect(getStateName(session.state.value)).toBe(stateName);
    return session;
  }

  it('accepts exactly the specified actions', async () => {
    const state = (await openSessionInState()).state.value;
    expect(ACTION_TYPES.filter((type) => isActionAllowed(state, type))).toEqual(
      ACTION_TYPES.filter((type) => shouldStateAcceptAction(state, type)),
    );
  });

  it('is unchanged by any other action, or by an unknown type', async () => {
    const session = await openSessionInState();
    const state = session.state.value;
    const rejectedTypes = ACTION_TYPES.filter((type) => !shouldStateAcceptAction(state, type));
    for (const type of [...rejectedTypes, 'unknownType']) {
      expect(dispatchAction(session, { type } as Action), type).toBe(false);
      expect(session.state.value, type).toBe(state);
    }
  });
});

const TYPES_WITHOUT_PAYLOAD = `pause resume togglePause endRun restart again undo exitGame back
  closeDialog race startReplay replayEnding startAutopilot takeControl startMatch stepSingleMove
  forkUnrankedRun`.split(/\s+/);
const SAMPLE_ACTIONS = [
  ...TYPES_WITHOUT_PAYLOAD.map((type) => ({ type })),
  ...DIRECTIONS.map((direction) => ({ type: 'pressDirection', direction })),
  ...['openSharedRun', 'replayRecord', 'race'].map((type) => ({ type, loadRecord })),
  ...['customise', 'versus'].map((dialog) => ({ type: 'openDialog', dialog })),
  ...['trail', 'draft'].map((kind) => ({ type: 'playGarden', garden: TRAIL[0], kind })),
  ...[{ wrap: true }, { wrap: false }, { pace: 'step' }, { pace: 1 }].map((options) => ({
    type: 'selectGame',
    options,
  })),
  { type: 'seek', move: 5 },
] as Action[];

const stepArbitrary = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...SAMPLE_ACTIONS) },
  { weight: 1, arbitrary: fc.constantFrom('eat', 'eat', 'wait', 'reload') },
);

const listRankedRunIds = ({ profile }) =>
  listRuns(profile).flatMap(({ id, ranking }) => (ranking === 'practice' ? [] : id));

it('every sample action has an existing type', () => {
  expect(ACTION_TYPES).toEqual(expect.arrayContaining(SAMPLE_ACTIONS.map(({ type }) => type)));
});

it('no action sequence causes an error, runs the game under a dialog, or loses an unfinished run', async () => {
  let savedRunCheckCount = 0;
  await assertProperty(
    fc.property(fc.array(stepArbitrary, { minLength: 40, maxLength: 60 }), async (steps) => {
      let session = await openTab('?size=8');
      for (const step of steps) {
        const [previousState, previousRunIds] = [session.state.value, listRankedRunIds(session)];
        if (step === 'reload') {
          const url = getSessionUrl(session);
          session = await reloadTab(session);
          expect(getSessionUrl(session)).toBe(url);
        } else if (step === 'wait') {
          advanceTime(session, 700);
        } else if (step === 'eat') {
          const canEat =
            shouldStateAcceptAction(previousState, 'steer') && !getSessionRun(session).match;
          if (canEat) eatApples(session, getGameSnapshot(session).apples + 1);
        } else {
          const isAccepted = dispatchAction(session, step);
          await waitUntilSessionIdle(session);
          expect(isAccepted).toBe(shouldStateAcceptAction(previousState, step.type));
          if (!isAccepted) expect(session.state.value).toBe(previousState);
        }
        const state = session.state.value;
        expect(getCurrentScreen(session)).not.toBe('fault');
        expect(isSessionRunning(state) && state.dialog !== null).toBe(false);
        const endedRun = getPlayerState(state).screen === 'over' ? getSessionRun(session) : null;
        const retainedRunIds = [
          ...listRankedRunIds(session),
          endedRun?.saveSlot.id,
          session.undoableRun.value?.run.saveSlot.id,
        ];
        expect(retainedRunIds).toEqual(expect.arrayContaining(previousRunIds));
        savedRunCheckCount += previousRunIds.length;
      }
    }),
    41,
    // The example exits a saved run, so that `savedRunCheckCount` is positive for every seed.
    { endOnFailure: true, examples: [[['eat', { type: 'pause' }, { type: 'exitGame' }]]] },
  );
  expect(savedRunCheckCount).toBeGreaterThan(0);
});
