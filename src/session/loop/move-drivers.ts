// Move drivers for a solo run, a match round, a replay and the autopilot. The clock steps all four
// through the `MoveDriver` interface.
import { isPlaybackFinished, stepPlayback } from '../../records/playback.ts';
import type { Game } from '../../sim/game.ts';
import { getPlayerStats } from '../../sim/world-accessors.ts';
import { isBoardFull } from '../../sim/systems/outcome.ts';
import { getHumanPlayerIndices, type Match } from '../model/match.ts';
import { emitSessionEvent } from '../events.ts';
import { finishRound, finishRun } from '../persistence/results.ts';
import { compareToHighScore, type Run } from '../model/run.ts';
import { savePlayerRun } from '../persistence/saves.ts';
import type { Session } from '../session.ts';
import {
  isSpectatingState,
  type AutopilotState,
  type ReplayState,
  type SessionState,
} from '../state.ts';

export interface MoveDriver {
  /** Simulation time per unit of wall-clock time; 0 when moves are triggered only by input. */
  readonly rate: number;
  /** Executes one move, emits its session events and handles the end of the game. */
  step(session: Session): void;
}

/** Above this `speed`, only a game's final move emits events: single moves are imperceptible. */
const MAX_SPEED_WITH_EVENTS = 8;

/** The clock rate for the rest of a round after every human player has crashed. */
const BOTS_ONLY_RATE = 4;

function emitMoveEvents(session: Session, { world, status, rules }: Game): void {
  emitSessionEvent(session, { name: 'move', world });
  if (status === 'won' && rules.players === 1 && isBoardFull(world))
    emitSessionEvent(session, { name: 'boardFull' });
}

const getPaceRate = ({ rules: { pace } }: Game): number => (pace === 'step' ? 0 : pace);

const createSoloDriver = (run: Run): MoveDriver => ({
  rate: getPaceRate(run.game),
  step(session) {
    const { game } = run;
    const comparisonBefore = compareToHighScore(run);
    const hasEaten = game.step().includes('ate');
    emitMoveEvents(session, game);
    const comparisonAfter = compareToHighScore(run);
    if (comparisonAfter !== comparisonBefore && comparisonAfter !== 'below') {
      emitSessionEvent(session, {
        name: comparisonAfter === 'exceeded' ? 'newHighScore' : 'nearHighScore',
      });
    }
    if (game.status !== 'playing') finishRun(session, run);
    else if (hasEaten) savePlayerRun(session);
  },
});

function createRoundDriver(run: Run, match: Match): MoveDriver {
  const { game, rivals } = run;
  const hasPlayerCrashed = (player: number): boolean =>
    getPlayerStats(game.world, player).crashCause !== null;
  const humanPlayers = getHumanPlayerIndices(match.setup);
  return {
    rate:
      humanPlayers.length > 0 && humanPlayers.every(hasPlayerCrashed)
        ? BOTS_ONLY_RATE
        : getPaceRate(game),
    step(session) {
      for (const [player, rival] of rivals) game.turn(rival.next(), player);
      game.step();
      emitMoveEvents(session, game);
      if (game.status !== 'playing') finishRound(session, run, match);
    },
  };
}

/**
 * Creates the driver of `replay`. Its rate is `speed` times the recorded `pace` (1 for 'step'), or
 * 0 while `isScrubbing`.
 */
const createReplayDriver = (replay: ReplayState): MoveDriver => ({
  rate: replay.isScrubbing ? 0 : replay.speed * (getPaceRate(replay.playback.game) || 1),
  step(session) {
    const { playback, speed } = replay;
    if (!isPlaybackFinished(playback)) stepPlayback(playback);
    if (speed <= MAX_SPEED_WITH_EVENTS || isPlaybackFinished(playback))
      emitMoveEvents(session, playback.game);
    if (isPlaybackFinished(playback)) session.state.value = { ...replay, isRunning: false };
  },
});

const createAutopilotDriver = (state: AutopilotState): MoveDriver => ({
  rate: state.speed,
  step(session) {
    const { game, autopilot, speed } = state;
    game.turn(autopilot.next());
    game.step();
    const isOver = game.status !== 'playing';
    if (speed <= MAX_SPEED_WITH_EVENTS || isOver) emitMoveEvents(session, game);
    if (isOver) session.state.value = { ...state, isRunning: false };
  },
});

export function createMoveDriver(state: SessionState): MoveDriver | null {
  if (!isSpectatingState(state)) {
    return state.run.match
      ? createRoundDriver(state.run, state.run.match)
      : createSoloDriver(state.run);
  }
  if (state.screen === 'shared') return null;
  return state.screen === 'replay' ? createReplayDriver(state) : createAutopilotDriver(state);
}
