import type { VideoInfo } from '../media/types';
import type { FileLocation } from '../pack/files';
import type { Cue, TimeSpan } from '../pack/types';

/** Plain data: a run stores it. */
export interface RetrievalSettings {
  /** A local model's id. */
  model: string;
  /** `paper` compares whole frames and nothing else. */
  variant: 'improved' | 'paper';
  threshold: { kind: 'relative' } | { kind: 'absolute'; text: number; portrait: number };
  /** How far a span reaches to each side of a frame above the threshold. */
  windowSeconds: number;
}

export interface SearchedVideo {
  location: FileLocation;
  info: VideoInfo;
  /** Only the lines that may be used: none when subtitles are off, and a cloze's are masked. */
  cues: Cue[];
}

export type Query = { kind: 'text'; text: string } | { kind: 'portrait'; image: FileLocation };

export interface Retrieved {
  /** The indexed frames, in order, and each one's score. */
  timesSeconds: number[];
  scores: number[];
  threshold: number;
  /** In order and apart. None when no frame is above the threshold. */
  spans: TimeSpan[];
}

/** Indexes a video the first time that it is searched. Rejects with a message for a person. */
export type Retrieve = (
  video: SearchedVideo,
  query: Query,
  settings: RetrievalSettings,
  signal?: AbortSignal,
) => Promise<Retrieved>;
