// Handlers that open a game: by mode and options, by seed, by saved run id, or as a daily, Trail or
// custom garden.
import { parseDailySeed, getDailySeed } from '../../content/daily-dates.ts';
import { isTrailSeed, type Garden } from '../../content/garden.ts';
import { loadDailyGarden, findBuiltInGarden } from '../../content/garden-lookup.ts';
import { listRuns, type RunSummary } from '../../profile/runs/saved-runs.ts';
import { patchSettings } from '../../profile/settings/settings.ts';
import { computeTableId } from '../../profile/scores/score-tables.ts';
import { createRecordedGame } from '../../records/recorded-game.ts';
import { validateRules } from '../../sim/rules-validation.ts';
import type { Rules } from '../../sim/rules.ts';
import type { ActionByType } from '../actions.ts';
import { transitionToState, runAsyncTransition } from '../transitions.ts';
import { createGardenChallenge, createSeedChallenge, type Challenge } from '../model/challenge.ts';
import {
  mergeSelection,
  findValidSelection,
  getSelectionRules,
  omitBoardSize,
} from '../model/game-selection.ts';
import { showTransientNotice } from '../notices.ts';
import { getRunTableId } from '../model/run.ts';
import { createRun, isRunResumable, restoreRun } from '../persistence/saves.ts';
import type { Session } from '../session.ts';
import {
  getPlayerState,
  createReadyState,
  type DialogName,
  type PlayerState,
  type ReadyState,
} from '../state.ts';

/** The parameters that identify a game to create or resume. */
interface GameSpec {
  readonly rules: Rules;
  /** Null for an ordinary run, which uses a random seed. */
  readonly challenge: Challenge | null;
}

export const createNewGameState = (session: Session, { rules, challenge }: GameSpec): ReadyState =>
  createReadyState(
    createRun(session, createRecordedGame(rules, { seed: challenge?.seed }), { challenge }),
  );

export function getSelectedGameSpec({ modes, selection }: Session): GameSpec {
  const rules = getSelectionRules(modes.value, findValidSelection(modes.value, selection.value))!;
  return { rules, challenge: null };
}

const applySelectedPace = ({ selection }: Session, rules: Rules): Rules =>
  validateRules({ ...rules, pace: selection.value.options.pace ?? 1 });

/**
 * Returns the saved runs that no tab has open, newest first. On the 'fault' screen, includes the
 * save of the player's run.
 */
export function listResumableRuns({ profile, state }: Session): RunSummary[] {
  const { screen, run } = getPlayerState(state.value);
  const isPlayerRunId = (id: string): boolean => id === run.saveSlot.id && screen !== 'fault';
  return listRuns(profile).filter(
    ({ id, isOpenInOtherTab }) => !isOpenInOtherTab && !isPlayerRunId(id),
  );
}

/**
 * Finds an unfinished ranked run in the score table of `spec`: the current `PlayerState`, or else a
 * saved run's summary. Returns undefined if there is none, and for a playtest or an edited tuning.
 */
export function findUnfinishedRun(
  session: Session,
  spec: GameSpec,
): PlayerState | RunSummary | undefined {
  if (session.tuning.value !== null || spec.challenge?.garden?.kind === 'draft') return undefined;
  const tableId = computeTableId(spec.rules, spec.challenge?.seed ?? null);
  const playerState = getPlayerState(session.state.value);
  const isPlayerRunInTable =
    isRunResumable(playerState) &&
    playerState.run.ranking !== 'practice' &&
    getRunTableId(playerState.run) === tableId;
  if (isPlayerRunInTable) return playerState;
  return listResumableRuns(session).find(
    (run) => run.ranking !== 'practice' && run.tableId === tableId,
  );
}

/** Returns the state of the unfinished run of `spec`, or else a 'ready' state with a new game. */
export async function loadOrCreateGameState(
  session: Session,
  spec: GameSpec,
): Promise<PlayerState> {
  const unfinishedRun = findUnfinishedRun(session, spec);
  const existingState =
    unfinishedRun &&
    ('screen' in unfinishedRun ? unfinishedRun : await restoreRun(session, unfinishedRun.id));
  if (!existingState) return createNewGameState(session, spec);
  const { challenge } = spec;
  const run = challenge?.ghost
    ? createRun(session, existingState.run.game, { ...existingState.run, challenge })
    : existingState.run;
  return { ...existingState, run, dialog: null };
}

/**
 * Opens the game of `spec` with `dialog` open. Synchronous unless there is an unfinished run to
 * resume.
 */
export function openGameFromSpec(
  session: Session,
  spec: GameSpec,
  dialog: DialogName | null = null,
): void {
  if (findUnfinishedRun(session, spec)) {
    const initialDialog = session.state.value.dialog;
    runAsyncTransition(session, async () => {
      const playerState = await loadOrCreateGameState(session, spec);
      // If the player opened or closed a dialog during loading, `currentDialog` overrides `dialog`.
      const currentDialog = session.state.value.dialog;
      return { ...playerState, dialog: currentDialog === initialDialog ? dialog : currentDialog };
    });
  } else {
    transitionToState(session, { ...createNewGameState(session, spec), dialog });
  }
}

export function saveSelection({ profile, selection, tuning }: Session): void {
  if (tuning.value === null) patchSettings(profile, { lastSelection: selection.value });
}

export function selectGame(
  session: Session,
  { mode, options = {} }: ActionByType<'selectGame'>,
): void {
  const { selection, modes, state } = session;
  const requested = mergeSelection(selection.value, { mode, options });
  // A board size selected for another mode may be too small for this mode's initial snake.
  const candidates = mode === undefined ? [requested] : [requested, omitBoardSize(requested)];
  const validSelection = candidates.find((candidate) => getSelectionRules(modes.value, candidate));
  if (!validSelection)
    return showTransientNotice(session, "Those choices don't fit together on this board.");
  selection.value = validSelection;
  saveSelection(session);

  // `pace` does not affect the simulation, so a change to `pace` alone preserves `challenge`.
  const { game, challenge } = getPlayerState(state.value).run;
  const keepsChallenge = challenge && mode === undefined && Object.keys(options).join() === 'pace';
  const spec = keepsChallenge
    ? { rules: applySelectedPace(session, game.rules), challenge }
    : getSelectedGameSpec(session);
  openGameFromSpec(session, spec, state.value.dialog === 'customise' ? 'customise' : null);
}

/**
 * Identifies `rules` and `seed` as a daily, Trail or custom garden, or else as a plain seed
 * challenge. A matching seed alone is not sufficient, because a record's rules can be edited.
 */
export async function resolveChallenge(
  session: Session,
  rules: Rules,
  seed: string,
): Promise<Challenge> {
  const garden = await findBuiltInGarden({ rules, seed }, session.host.yieldToBrowser);
  if (garden) return createGardenChallenge(garden, isTrailSeed(seed) ? 'trail' : 'daily');
  if (!rules.level || rules.players > 1) return createSeedChallenge(seed);
  const { findCustomGardenChallenge } = await import('../model/custom-gardens.ts');
  return (
    (await findCustomGardenChallenge(rules.level, { rules, seed })) ?? createSeedChallenge(seed)
  );
}

export function openGameWithRules(
  session: Session,
  { rules, seed }: ActionByType<'playGame'>,
): void {
  if (seed === null) return openGameFromSpec(session, { rules, challenge: null });
  runAsyncTransition(session, async () =>
    loadOrCreateGameState(session, {
      rules,
      challenge: await resolveChallenge(session, rules, seed),
    }),
  );
}

export function continueRun(session: Session, { id }: ActionByType<'continueRun'>): void {
  const playerState = getPlayerState(session.state.value);
  if (playerState.run.saveSlot.id === id && isRunResumable(playerState))
    transitionToState(session, { ...playerState, dialog: null });
  else runAsyncTransition(session, () => restoreRun(session, id));
}

export const createGardenSpec = (
  session: Session,
  garden: Garden,
  challenge: Challenge,
): GameSpec => ({
  rules: applySelectedPace(session, garden.rules),
  challenge,
});

export function openProvidedGarden(
  session: Session,
  { garden, kind, link }: ActionByType<'playGarden'>,
): void {
  if (kind === 'draft') session.playtestWin.value = null;
  openGameFromSpec(
    session,
    createGardenSpec(session, garden, createGardenChallenge(garden, kind, link)),
  );
}

/** Loads the daily or Trail garden with `seed`; undefined for an unknown seed or a future daily. */
export async function loadGardenSpecBySeed(
  session: Session,
  seed: string,
): Promise<GameSpec | undefined> {
  const date = parseDailySeed(seed);
  if (date && date > session.host.getCurrentDate()) return undefined;
  const garden = date
    ? await loadDailyGarden(date, session.host.yieldToBrowser)
    : (await import('../../content/trail.ts')).TRAIL.find(
        (trailGarden) => trailGarden.seed === seed,
      );
  return (
    garden &&
    createGardenSpec(session, garden, createGardenChallenge(garden, date ? 'daily' : 'trail'))
  );
}

export function openDailyGarden(session: Session, date = session.host.getCurrentDate()): void {
  runAsyncTransition(session, async () => {
    const spec = await loadGardenSpecBySeed(session, getDailySeed(date));
    return spec ? loadOrCreateGameState(session, spec) : null;
  });
}

/** Opens the Trail garden after the one with `seed`, or the 'trail' dialog after the last one. */
export function openNextTrailGarden(session: Session, seed: string): void {
  runAsyncTransition(session, async () => {
    const { TRAIL } = await import('../../content/trail.ts');
    const nextGarden = TRAIL.at(TRAIL.findIndex((garden) => garden.seed === seed) + 1);
    if (!nextGarden) return { ...session.state.value, dialog: 'trail' };
    return loadOrCreateGameState(
      session,
      createGardenSpec(session, nextGarden, createGardenChallenge(nextGarden, 'trail')),
    );
  });
}
