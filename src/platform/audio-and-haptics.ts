// Plays sounds for session events, and vibrates on devices that support it.
import { getSettings } from '../profile/settings/settings.ts';
import { subscribeToSessionEvents, type SessionEvent } from '../session/events.ts';
import type { Session } from '../session/session.ts';
import { isSpectatingState } from '../session/state.ts';

export function installAudioAndHaptics(session: Session): void {
  let synth: typeof import('./audio-synth.ts') | undefined;
  let audioContext: AudioContext | undefined;
  let hasAudioFailed = false;

  function disableAudio(error: unknown): void {
    hasAudioFailed = true;
    session.isSoundBlocked.value = false;
    console.warn('Sound is not available; audio is disabled until reload.', error);
  }

  function runWithAudioContext(
    runOperation: (audioContext: AudioContext, volume: number) => void,
  ): void {
    const { muted, volume } = getSettings(session.profile);
    if (muted || volume === 0 || hasAudioFailed) return;
    try {
      audioContext ??= new AudioContext();
      runOperation(audioContext, volume);
    } catch (error) {
      disableAudio(error);
    }
  }

  function unlockAudio(): void {
    if (!synth && !hasAudioFailed)
      import('./audio-synth.ts').then((synthModule) => (synth = synthModule), disableAudio);
    runWithAudioContext(
      (context) =>
        void context.resume().then(() => (session.isSoundBlocked.value = false), disableAudio),
    );
  }

  function handleSessionEvent(event: SessionEvent): void {
    if (event.name === 'move' && event.world.events.length === 0) return;
    // Gamepad input, or a swipe on iOS, may not count as the user activation that audio requires.
    // If `audioContext` is not running at a game event, `isSoundBlocked` shows a button that
    // enables sound.
    if (event.name === 'move' && audioContext?.state !== 'running') {
      runWithAudioContext(() => (session.isSoundBlocked.value = true));
      unlockAudio();
    }
    const canVibrate =
      getSettings(session.profile).vibration && !isSpectatingState(session.state.peek());
    for (const sound of synth?.getSessionEventSounds(event) ?? []) {
      if (!sound) continue;
      if (audioContext?.state === 'running')
        runWithAudioContext((context, volume) => synth!.playSound(context, sound, volume));
      if (sound.vibrationMs && canVibrate && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(sound.vibrationMs);
    }
  }

  // Creating an `AudioContext` is slow, so `unlockAudio` runs on key or pointer release, after the
  // frame for the press has rendered.
  for (const eventType of ['keyup', 'pointerup', 'click']) addEventListener(eventType, unlockAudio);
  subscribeToSessionEvents(session, handleSessionEvent);
}
