import { clamp } from '../motion';
import type { Production } from '../production';
import { EFFECTS } from './effects';
import { play } from './music';
import { add, held, RATE, reverberate } from './synth';
import { recording } from './voices';

/** How much of the music is taken away under a voice. */
const DUCKING = 0.66;

/** The voices, music and effects, mixed to one channel. */
export function soundtrack({ seconds, lines, music, effects }: Production): Float32Array {
  const empty = (): Float32Array => new Float32Array(Math.round(seconds * RATE));
  const [score, rest] = [empty(), empty()];
  for (const { tune, startSeconds, endSeconds } of music)
    play(score, tune, startSeconds, endSeconds - startSeconds);
  reverberate(score);
  for (const { effect, startSeconds, endSeconds } of effects)
    add(rest, startSeconds, ...EFFECTS[effect](endSeconds - startSeconds));
  for (const line of lines) {
    const samples = recording(line);
    add(rest, line.startSeconds, samples.length / RATE, (t) => samples[Math.round(t * RATE)]!);
  }
  return rest.map((sample, index) => {
    const time = index / RATE;
    let spoken = 0;
    for (const { startSeconds, endSeconds } of lines) {
      spoken = Math.max(spoken, clamp(Math.min(time - startSeconds, endSeconds - time) / 0.5 + 1));
    }
    const mixed = sample + score[index]! * (1 - DUCKING * spoken);
    // Rounds off the rare peak instead of clipping it.
    return 0.9 * Math.tanh(1.2 * mixed) * held(time, seconds, 0.4);
  });
}
