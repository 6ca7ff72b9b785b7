import { SOUND_RATE_HZ, type VideoInfo } from '../../media/types';
import type { TimeSpan } from '../../pack/types';
import type { Device } from '../model-runner';
import {
  isFinished,
  WINDOW_SECONDS,
  type HeardWindow,
  type SpeechModel,
  type Transcript,
} from './types';

export type Hear = (
  samples: Float32Array,
  language: string | undefined,
) => Promise<HeardWindow & { device: Device }>;

export interface Transcription {
  /** 16 kHz mono. */
  loadSound(span: TimeSpan): Promise<Float32Array>;
  hear: Hear;
  /** Called after each window, so that a long video's work survives a closed tab. */
  save(transcript: Transcript): Promise<void>;
}

/** Whisper invents words for a silence, so sound that stays under -60 dB is not put to it. */
const SILENT_LEVEL = 0.001;
/** It does the same for a scrap at the end that is too short to hold a word. */
const SHORTEST_SECONDS = 0.5;
/** It starts a window's first sentence within this time, however late the speech comes. */
const LONGEST_LEAD_SECONDS = 1;

/** An `earlier` attempt counts only if the same model made it, in the language that is wanted now. */
export function resumeOrBegin(
  earlier: Transcript | undefined,
  { fingerprint, durationSeconds }: Pick<VideoInfo, 'fingerprint' | 'durationSeconds'>,
  { repository: model, revision }: SpeechModel,
  language?: string,
): Transcript {
  const isSameModel = earlier?.model === model && earlier.revision === revision;
  if (isSameModel && (!language || language === earlier.language)) return earlier;
  const nothingYet = { cues: [], devices: [], untilSeconds: 0 };
  return { fingerprint, durationSeconds, model, revision, language, ...nothingYet };
}

/** Goes on with a transcript to the video's end. One window of sound is in memory at a time. */
export async function transcribe(
  begun: Transcript,
  { loadSound, hear, save }: Transcription,
): Promise<Transcript> {
  let transcript = begun;
  while (!isFinished(transcript)) {
    const { untilSeconds: startSeconds, durationSeconds, language } = transcript;
    const endSeconds = Math.min(durationSeconds, startSeconds + WINDOW_SECONDS);
    const isScrap = endSeconds - startSeconds < SHORTEST_SECONDS;
    const samples = isScrap ? new Float32Array() : await loadSound({ startSeconds, endSeconds });
    const silentSeconds =
      samples.findIndex((level) => Math.abs(level) > SILENT_LEVEL) / SOUND_RATE_HZ;
    if (silentSeconds < 0) transcript = { ...transcript, untilSeconds: endSeconds };
    else if (silentSeconds > LONGEST_LEAD_SECONDS) {
      const untilSeconds = startSeconds + silentSeconds - LONGEST_LEAD_SECONDS / 2;
      transcript = { ...transcript, untilSeconds };
    } else transcript = extended(transcript, await hear(samples, language));
    await save(transcript);
  }
  return transcript;
}

function extended(transcript: Transcript, heard: Awaited<ReturnType<Hear>>): Transcript {
  const { untilSeconds, durationSeconds, devices } = transcript;
  const inVideo = (seconds: number): number =>
    Math.min(durationSeconds, Math.round((untilSeconds + seconds) * 1000) / 1000);
  const cues = heard.cues.map(({ startSeconds, endSeconds, text }) => ({
    startSeconds: inVideo(startSeconds),
    endSeconds: inVideo(endSeconds),
    text,
  }));
  return {
    ...transcript,
    cues: [...transcript.cues, ...cues],
    language: heard.language?.isCertain ? heard.language.code : transcript.language,
    devices: [...new Set([...devices, heard.device])],
    untilSeconds: inVideo(heard.settledSeconds),
  };
}
