// Adapter that keeps the renderer independent of the session: maps session state to a `Scene`, and
// session events to visual effects.
import { computed } from '@preact/signals';
import { isPlaybackFinished } from '../records/playback.ts';
import type { Renderer } from '../render/renderer.ts';
import type { Scene } from '../render/scene.ts';
import { getInterpolationAlpha, getGhostInterpolationAlpha } from '../session/loop/clock.ts';
import { subscribeToSessionEvents } from '../session/events.ts';
import { getTrackedState, shouldReduceMotion, getTheme } from '../session/selectors.ts';
import { compareToHighScore } from '../session/model/run.ts';
import type { Session } from '../session/session.ts';
import { getActiveGame, isSpectatingState } from '../session/state.ts';

/**
 * Builds the `Scene` for one frame. `remainderUs` is the wall-clock time since the last
 * `advanceClock` step.
 */
export function buildScene(session: Session, remainderUs: number): Scene {
  const state = session.state.value;
  const run = isSpectatingState(state) ? null : state.run;
  const highScoreComparison = run && compareToHighScore(run);
  const worlds: Scene['worlds'][number][] = [
    { world: getActiveGame(state).world, alpha: getInterpolationAlpha(session, remainderUs) },
  ];
  if (run?.ghost && !isPlaybackFinished(run.ghost)) {
    const alpha = getGhostInterpolationAlpha(session, run.ghost, remainderUs);
    worlds.push({ world: run.ghost.game.world, alpha, skin: 'ghost' });
  }
  return {
    worlds,
    theme: getTheme(session),
    isMotionReduced: shouldReduceMotion(session),
    hasGoldenApple: highScoreComparison === 'withinOneApple',
    hasCrown: highScoreComparison === 'exceeded',
    plannedPath:
      state.screen === 'autopilot' && state.isPlanVisible ? state.autopilot.plan() : undefined,
  };
}

/**
 * Forwards session events to `renderer`, and calls `requestRender` if the scene may have changed.
 */
export function bindSessionToRenderer(
  session: Session,
  renderer: Renderer,
  requestRender: () => void,
): void {
  computed(() => [
    getTrackedState(session),
    getTheme(session),
    shouldReduceMotion(session),
  ]).subscribe(requestRender);
  subscribeToSessionEvents(session, (event) => {
    if (event.name === 'move') renderer.startMoveEffects(event.world);
    else if (event.name === 'newHighScore') renderer.queueCelebration('newHighScore');
    else if (event.name === 'stars') renderer.queueCelebration('stars');
    else if (event.name === 'boardFull') renderer.queueCelebration('boardFull');
    else if (event.name === 'roundOver' && event.winner !== null)
      renderer.queueCelebration('roundWon');
    // Render after every event: an accepted turn rotates the head before the next move.
    requestRender();
  });
}
