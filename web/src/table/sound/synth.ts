/** Every sound is a few notes from oscillators, so nothing is downloaded. */

/** It glides from one pitch to another, in hertz, and its times are in seconds. */
type Note = [from: number, to: number, start: number, length: number];

const run = (gap: number, length: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => [pitch, pitch, index * gap, length]);

/** When several events come at once, only the first in this list is played. */
export const SOUNDS = {
  won: { wave: "triangle", notes: run(0.13, 0.5, 523, 659, 784, 1047) },
  lost: { wave: "triangle", notes: run(0.22, 0.6, 392, 330, 262) },
  yourTurn: { wave: "sine", notes: run(0.11, 0.35, 660, 880) },
  round: { wave: "sine", notes: run(0, 0.9, 196, 294) },
  fall: { wave: "triangle", notes: [[220, 55, 0, 0.35]] },
  hit: { wave: "triangle", notes: [[320, 90, 0, 0.12]] },
  card: { wave: "sine", notes: [[340, 170, 0, 0.08]] },
  gain: { wave: "sine", notes: [[520, 780, 0, 0.14]] },
  step: { wave: "sine", notes: [[440, 380, 0, 0.04]] },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

export type SoundName = keyof typeof SOUNDS;

const LOUDNESS = 0.07;
const SILENT = 0.0001;
const ATTACK_SECONDS = 0.008;

let audio: AudioContext | undefined;

export function playSound(soundName: SoundName): void {
  // A browser holds sounds back until the page has been touched, and would then play them all at once.
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  const { wave, notes } = SOUNDS[soundName];
  for (const [from, to, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    tone.start(start);
    tone.stop(start + length);
  }
}
