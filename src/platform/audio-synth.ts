// Synthesizes a `SoundDefinition` with Web Audio, so no audio files are downloaded.
import type { SoundDefinition } from './sound-definitions.ts';

export { getSessionEventSounds } from './sound-definitions.ts';

const MIDDLE_C_HZ = 261.63;
const convertNoteToHertz = (note: number): number => MIDDLE_C_HZ * 2 ** (note / 12);

/**
 * Creates a gain envelope: a 5 ms attack from `startTime` to `peakGain`, then an exponential decay
 * until `endTime`. Both times are in seconds on `context`'s clock.
 */
function createEnvelope(
  context: BaseAudioContext,
  peakGain: number,
  startTime: number,
  endTime: number,
): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, startTime);
  node.gain.linearRampToValueAtTime(peakGain, startTime + 0.005);
  node.gain.exponentialRampToValueAtTime(0.0001, endTime);
  node.connect(context.destination);
  return node;
}

function createNoiseBuffer({ sampleRate }: BaseAudioContext, durationSeconds: number): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * durationSeconds) });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

export function playSound(context: BaseAudioContext, sound: SoundDefinition, volume: number): void {
  const soundStartTime = context.currentTime + (sound.delaySeconds ?? 0);
  const durationSeconds = 2.5 * sound.noteSeconds;
  for (const [i, note] of sound.notes.entries()) {
    const startTime = soundStartTime + i * sound.noteSeconds;
    const oscillator = new OscillatorNode(context, { type: sound.waveform ?? 'triangle' });
    oscillator.frequency.setValueAtTime(convertNoteToHertz(note), startTime);
    oscillator.frequency.exponentialRampToValueAtTime(
      convertNoteToHertz(note + (sound.glideSemitones ?? 0)),
      startTime + durationSeconds,
    );
    oscillator.connect(
      createEnvelope(context, sound.gain * volume, startTime, startTime + durationSeconds),
    );
    oscillator.start(startTime);
    oscillator.stop(startTime + durationSeconds);
  }
  if (!sound.noiseHz) return;
  const noise = new AudioBufferSourceNode(context, {
    buffer: createNoiseBuffer(context, durationSeconds),
  });
  noise
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: sound.noiseHz }))
    .connect(
      createEnvelope(
        context,
        2 * sound.gain * volume,
        soundStartTime,
        soundStartTime + durationSeconds,
      ),
    );
  noise.start(soundStartTime);
}
