import type { Cue, TimeSpan } from '../../src/pack/types';
import type { EffectName } from './sound/effects';
import type { Tune } from './sound/music';
import type { VoiceName } from './sound/voices';

export const FPS = 25;
export const WIDTH = 1280;
export const HEIGHT = 720;

/** The recording starts with the cue, and is hurried if it would outlast it. */
export interface SpokenLine extends Cue {
  voice: VoiceName;
}

/** A video, but for its pictures. */
export interface Production {
  name: string;
  seconds: number;
  lines: SpokenLine[];
  music: (TimeSpan & { tune: Tune })[];
  effects: (TimeSpan & { effect: EffectName })[];
}

export const videoFile = ({ name }: { name: string }): string => `${name}.mp4`;

export const span = (startSeconds: number, endSeconds: number): TimeSpan => ({
  startSeconds: Math.round(startSeconds * 100) / 100,
  endSeconds: Math.round(endSeconds * 100) / 100,
});

/** Part of a scene, in seconds from its start. */
export const within = ({ startSeconds }: TimeSpan, from: number, to: number): TimeSpan =>
  span(startSeconds + from, startSeconds + to);

export const cue = (scene: TimeSpan, from: number, to: number, text: string): Cue => ({
  ...within(scene, from, to),
  text,
});

export const holds = ({ startSeconds, endSeconds }: TimeSpan, seconds: number): boolean =>
  seconds >= startSeconds && seconds < endSeconds;
