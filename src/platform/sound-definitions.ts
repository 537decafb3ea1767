// Maps game events and session events to sound and vibration parameters.
import type { SessionEvent } from '../session/events.ts';
import type { GameEvent, WorldEvent } from '../sim/events.ts';
import { getPlayerStats } from '../sim/world-accessors.ts';
import type { World } from '../sim/world.ts';

export interface SoundDefinition {
  /** Pitches in semitones relative to middle C, played in sequence. */
  notes: number[];
  noteSeconds: number;
  gain: number;
  waveform?: OscillatorType;
  /** Pitch change in semitones over the duration of each note. */
  glideSemitones?: number;
  delaySeconds?: number;
  /** Center frequency of a band-pass filtered noise burst; undefined for no noise. */
  noiseHz?: number;
  vibrationMs?: number | number[];
}

const createFanfare = (
  notes: number[],
  noteSeconds: number,
  delaySeconds: number,
): SoundDefinition => ({
  notes,
  noteSeconds,
  gain: 0.26,
  delaySeconds,
  vibrationMs: [40, 60, 40, 60, 120],
});

/**
 * Sound per game event. `drawn` is null because the sound for a draw is played on the session event
 * `roundOver`.
 */
const EVENT_SOUNDS: Record<GameEvent, SoundDefinition | null> = {
  ate: { notes: [7, 12], noteSeconds: 0.05, gain: 0.24, noiseHz: 2200, vibrationMs: 12 },
  boosted: { notes: [16, 19, 24], noteSeconds: 0.04, gain: 0.22, delaySeconds: 0.1 },
  took: { notes: [19, 24], noteSeconds: 0.045, gain: 0.2, waveform: 'sine', vibrationMs: 10 },
  spedUp: { notes: [12], noteSeconds: 0.1, gain: 0.16, glideSemitones: 9, delaySeconds: 0.12 },
  comboLost: { notes: [4, 0], noteSeconds: 0.07, gain: 0.15 },
  waited: { notes: [-14], noteSeconds: 0.04, gain: 0.14, waveform: 'sine', glideSemitones: -3 },
  burrowed: { notes: [-2], noteSeconds: 0.08, gain: 0.24, waveform: 'sine', glideSemitones: 17 },
  swapped: {
    notes: [12, 5],
    noteSeconds: 0.06,
    gain: 0.18,
    glideSemitones: -7,
    delaySeconds: 0.09,
  },
  unlocked: { notes: [28], noteSeconds: 0.03, gain: 0.14, noiseHz: 5000, delaySeconds: 0.11 },
  flew: { notes: [], noteSeconds: 0.03, gain: 0.04, noiseHz: 900 },
  planted: {
    notes: [-8],
    noteSeconds: 0.07,
    gain: 0.14,
    glideSemitones: 5,
    noiseHz: 3600,
    delaySeconds: 0.14,
  },
  appeared: {
    notes: [21, 23, 21, 23],
    noteSeconds: 0.035,
    gain: 0.05,
    waveform: 'square',
    delaySeconds: 0.2,
  },
  vanished: {
    notes: [21, 16],
    noteSeconds: 0.06,
    gain: 0.05,
    waveform: 'square',
    glideSemitones: -5,
  },
  crashed: { notes: [-12, -17], noteSeconds: 0.12, gain: 0.45, noiseHz: 260, vibrationMs: 70 },
  won: { notes: [12, 16, 19], noteSeconds: 0.06, gain: 0.18, delaySeconds: 0.1 },
  drawn: null,
};

/** Pitch offsets in semitones, cycled by apple count so that consecutive `ate` sounds differ. */
const EAT_PITCH_OFFSETS = [0, 2, -3, 4, -1];

function getWorldEventSound(world: World, { name, points }: WorldEvent): SoundDefinition | null {
  const sound = EVENT_SOUNDS[name];
  if (sound && name === 'took' && points > 0)
    return { ...sound, notes: [12, 16, 19, 24], noiseHz: 3000 };
  if (!sound || name !== 'ate') return sound;
  // During a combo, the pitch offset is `combo` semitones, up to one octave.
  const { combo, apples } = getPlayerStats(world);
  const pitchOffset =
    combo > 0 ? Math.min(combo, 12) : EAT_PITCH_OFFSETS[apples % EAT_PITCH_OFFSETS.length];
  return {
    ...sound,
    notes: sound.notes.map((note) => note + pitchOffset),
    noiseHz: 2200 + 170 * pitchOffset,
  };
}

export function getSessionEventSounds(sessionEvent: SessionEvent): (SoundDefinition | null)[] {
  switch (sessionEvent.name) {
    case 'move':
      // Deduplicate by `name`, so that ten `flew` events in one move play one sound.
      return sessionEvent.world.events
        .filter(({ name }, i, events) => events.findIndex((other) => other.name === name) === i)
        .map((event) => getWorldEventSound(sessionEvent.world, event));
    case 'turn':
      return sessionEvent.isAccepted ? [{ notes: [-5], noteSeconds: 0.02, gain: 0.08 }] : [];
    case 'nearHighScore':
      return [
        { notes: [24, 28, 31], noteSeconds: 0.05, gain: 0.1, waveform: 'sine', delaySeconds: 0.2 },
      ];
    case 'newHighScore':
      return [createFanfare([7, 12, 16, 19, 16, 19], 0.08, 0.12)];
    case 'stars':
      return [createFanfare([19, 24, 28].slice(0, sessionEvent.count), 0.24, 0.45)];
    case 'boardFull':
      return [createFanfare([0, 4, 7, 12, 7, 12, 16, 19, 16, 19, 24, 24], 0.12, 0.35)];
    case 'roundOver':
      if (sessionEvent.winner === null)
        return [{ notes: [4, 4], noteSeconds: 0.16, gain: 0.2, delaySeconds: 0.35 }];
      return sessionEvent.isMatchOver
        ? [createFanfare([7, 12, 16, 12, 16, 19, 24], 0.11, 0.4)]
        : [];
    case 'countdown':
      return [
        {
          notes: [sessionEvent.count > 0 ? 7 : 19],
          noteSeconds: 0.09,
          gain: 0.22,
          waveform: 'sine',
        },
      ];
    case 'mute':
      return [{ notes: [12], noteSeconds: 0.05, gain: 0.2 }];
  }
}
