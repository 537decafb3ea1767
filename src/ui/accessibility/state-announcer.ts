// Screen reader announcements for session states and session events.
import { computed } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { getSettings } from '../../profile/settings/settings.ts';
import { subscribeToSessionEvents, type SessionEvent } from '../../session/events.ts';
import { getTrackedGame, getTwistsToIntroduce } from '../../session/selectors.ts';
import { compareToHighScore, type Run } from '../../session/model/run.ts';
import type { Session } from '../../session/session.ts';
import { getActiveGame, type GameOverState } from '../../session/state.ts';
import { convertDirectionToHeading, getOppositeHeading } from '../../sim/directions.ts';
import { getOutcome, getSimulationTime, getPlayerStats } from '../../sim/world-accessors.ts';
import { TWISTS } from '../../sim/twists/index.ts';
import { formatTargetToBeat } from '../formatting/challenge-labels.ts';
import { formatKeyHint } from '../formatting/key-hint.ts';
import type { SessionProps } from '../components/session-bindings.ts';
import { formatResultText, getPrimaryActionLabel } from '../formatting/result-text.ts';
import { formatEndCause, formatCount } from '../formatting/common-formatters.ts';
import { announceMessage, READY_MESSAGE } from './live-region-state.ts';
import { formatBoardDescription } from './board-description.ts';

const joinSentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? part.replace(/(?<![.!])$/, '.') : [])).join(' ');

function formatStepPaceBoard(
  session: Session,
  { game, match }: Run,
  shouldIncludeEvents = false,
): string {
  if (game.rules.pace !== 'step') return '';
  const player = match?.setup.seats.findIndex(({ kind }) => kind === 'person') ?? 0;
  if (getPlayerStats(game.world, player).crashCause) return 'You crashed';
  const { steering } = getSettings(session.profile);
  return formatBoardDescription(game.world, { player, steering, shouldIncludeEvents });
}

function formatResultAnnouncement(session: Session, { run, result }: GameOverState): string {
  const { world } = run.game;
  const { score, apples, length } = getPlayerStats(world);
  const { cause } = getOutcome(world);
  const { title, subtitle } = formatResultText(run, result);
  const keyHint = formatKeyHint(session, 'again');
  return joinSentences(
    title,
    subtitle,
    result.stars > 0 && formatCount(result.stars, 'star'),
    cause && formatEndCause(cause),
    `Score ${score}, ${formatCount(apples, 'apple')}, length ${length}`,
    keyHint && `${keyHint}: ${getPrimaryActionLabel(session)}`,
  );
}

/**
 * Formats the announcement for `session.state`. Returns '' for a match's countdown, real-time play
 * and round result, which `formatMatchAnnouncement` covers.
 */
function formatStateAnnouncement(session: Session): string {
  const state = session.state.value;
  const game = getTrackedGame(session);
  const scoreText = `Score ${getPlayerStats(game.world).score}`;
  switch (state.screen) {
    case 'ready': {
      const twistSummaries = getTwistsToIntroduce(session).map((name) => TWISTS[name].summary);
      const goalText = game.rules.goal !== null && `Eat ${formatCount(game.rules.goal, 'apple')}`;
      return joinSentences(
        READY_MESSAGE,
        goalText,
        ...twistSummaries,
        formatStepPaceBoard(session, state.run),
      );
    }
    case 'playing':
      if (game.rules.pace === 'step')
        return joinSentences(formatStepPaceBoard(session, state.run, true));
      return state.run.match
        ? ''
        : joinSentences(scoreText, compareToHighScore(state.run) === 'exceeded' && 'New best');
    case 'paused':
      return joinSentences(
        'Paused',
        !state.run.match && scoreText,
        formatStepPaceBoard(session, state.run),
      );
    case 'over':
      return state.run.match ? '' : formatResultAnnouncement(session, state);
    case 'countdown':
      return '';
    case 'fault':
      return 'Something went wrong, and the game has stopped.';
    case 'shared':
      return joinSentences(
        'A shared run',
        game.rules.players === 1 && formatTargetToBeat(state.playback.record),
      );
    case 'replay':
      return state.isRunning ? 'Replay playing.' : 'Replay paused.';
    case 'autopilot':
      if (game.status !== 'playing') return `The autopilot ${game.status}.`;
      return state.isRunning ? 'Autopilot playing.' : 'Autopilot paused.';
  }
}

function announceRejectedTurn(session: Session, event: SessionEvent): void {
  if (event.name !== 'turn' || event.isAccepted) return;
  const { world, rules } = getActiveGame(session.state.peek());
  const isReversal =
    convertDirectionToHeading(event.direction) ===
    getOppositeHeading(getPlayerStats(world, event.player).heading);
  if (rules.pace === 'step' && isReversal) announceMessage("You can't turn back.");
}

/** Announces changes of `session.state` and rejected Step-pace reversals. Never unsubscribes. */
function installStateAnnouncements(session: Session): void {
  const stateText = computed(() => formatStateAnnouncement(session));
  // `stepCount` triggers an announcement on every Step-pace move, even if `stateText` is unchanged.
  const stepCount = computed(() => {
    const { world, rules } = getTrackedGame(session);
    const isPlayingAtStepPace = session.state.value.screen === 'playing' && rules.pace === 'step';
    return isPlayingAtStepPace ? getSimulationTime(world).moves : 0;
  });
  computed(() => ({ text: stateText.value, step: stepCount.value })).subscribe(
    ({ text }) => text && announceMessage(text),
  );
  subscribeToSessionEvents(session, (event) => announceRejectedTurn(session, event));
}

export default function StateAnnouncer({ session }: SessionProps): null {
  useLayoutEffect(() => installStateAnnouncements(session), []);
  return null;
}
