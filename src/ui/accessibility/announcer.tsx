import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { subscribeToSessionEvents, type SessionEvent } from '../../session/events.ts';
import { getActiveGame } from '../../session/state.ts';
import { createLazyComponent } from '../components/lazy-component.tsx';
import type { SessionProps } from '../components/session-bindings.ts';
import { announceMessage, announcement } from './live-region-state.ts';

const StateAnnouncer = createLazyComponent(() => import('./state-announcer.ts'));

function announceMuteChange(event: SessionEvent): void {
  if (event.name === 'mute') announceMessage(event.isMuted ? 'Sound off.' : 'Sound on.');
}

/**
 * The ARIA live region. `StateAnnouncer` is lazy-loaded the first time `READY_MESSAGE` is
 * insufficient (on any screen other than 'ready', or at the Step pace) and then stays mounted.
 */
export function Announcer({ session }: SessionProps): JSX.Element {
  const state = session.state.value;
  const isStateAnnouncerNeeded = useRef(false);
  isStateAnnouncerNeeded.current ||=
    state.screen !== 'ready' || getActiveGame(state).rules.pace === 'step';
  useLayoutEffect(() => subscribeToSessionEvents(session, announceMuteChange), []);
  const { text, sequenceNumber } = announcement.value;
  return (
    <p class="announcer visually-hidden" role="status">
      <span key={sequenceNumber}>{text}</span>
      {isStateAnnouncerNeeded.current && <StateAnnouncer session={session} />}
    </p>
  );
}
