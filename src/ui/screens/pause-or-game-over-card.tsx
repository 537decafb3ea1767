import type { JSX } from 'preact';
import type { SessionProps } from '../components/session-bindings.ts';
import { GameOverCard } from './game-over/game-over-card.tsx';
import { PauseCard } from './paused/pause-card.tsx';

/**
 * Renders `PauseCard`, `GameOverCard` or null. `App` mounts this component when play starts, which
 * preloads the lazy chunk of both cards.
 */
export default function PauseOrGameOverCard({ session }: SessionProps): JSX.Element | null {
  const state = session.state.value;
  if (state.screen === 'paused') return <PauseCard session={session} />;
  if (state.screen !== 'over' || state.run.match) return null;
  return <GameOverCard session={session} run={state.run} result={state.result} />;
}
