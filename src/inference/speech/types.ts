import type { Cue } from '../../pack/types';
import type { KnownLogits } from '../logits';
import type { HubModel, ModelFile } from '../manifest';
import type { Device } from '../model-runner';

/** A Whisper of `models/speech.json`. */
export interface SpeechModel extends HubModel {
  use: 'speech';
  /** What sets it apart from the others, for someone who is choosing. */
  summary: string;
  /** The encoder and the decoder each have this many layers. */
  network: { layers: number; headSize: number; normEpsilon: number };
  files: HubModel['files'] & { generation: ModelFile };
  selfCheck: KnownLogits;
}

/** Whisper hears this much at a time. */
export const WINDOW_SECONDS = 30;

export interface HeardWindow {
  /** Timed from the window's start. */
  cues: Cue[];
  /** Where the next window should start, so that no sentence is cut in two. Always above 0. */
  settledSeconds: number;
  /** Absent when nobody spoke. */
  language?: { code: string; isCertain: boolean };
  /** As decoded, time marks included. */
  tokens: number[];
}

/** Automatic subtitles of one video. */
export interface Transcript {
  /** Of the video's content. */
  fingerprint: string;
  cues: Cue[];
  /** The model's repository. */
  model: string;
  revision: string;
  /** Whisper's code for the language, once it was given or clearly heard. */
  language?: string;
  devices: Device[];
  durationSeconds: number;
  /** How far it has come. An unfinished one goes on from here. */
  untilSeconds: number;
}

export const isFinished = ({ untilSeconds, durationSeconds }: Transcript): boolean =>
  untilSeconds >= durationSeconds;
