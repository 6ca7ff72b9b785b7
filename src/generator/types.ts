import type { AnnotatedSpan, Cue, Needs, Question, TimeSpan } from '../pack/types';
import type { Film, Portrait } from './film';

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export interface GeneratedEpisode {
  title: string;
  film: Film;
  cues: Cue[];
  /** The events, read in order, hold every fact that a question needs, and no conclusion. */
  spans: Omit<AnnotatedSpan, 'video'>[];
}

export interface GeneratedQuestion extends Pick<
  Question,
  'type' | 'text' | 'options' | 'answer' | 'gap' | 'task'
> {
  /** Names the question within its world. Its twin has the same key in the twin world. */
  key: string;
  /** A position in `World.episodes`. The question is asked after this episode. */
  episode: number;
  dimension: string;
  level: Level;
  needs: Needs;
  evidence: (TimeSpan & { episode: number })[];
  explanation: string;
  /** Further columns, such as DVBench's `chart_type`. */
  tags?: Record<string, string>;
  /** Of a pool's questions, only the first few that make a pair are kept, and one for each gist. */
  pool?: { name: string; gist: string };
}

/** One series. It may be cut short after any episode, with the questions up to there. */
export interface World {
  title: string;
  genre: string;
  theme: string;
  characters: { name: string; description: string; portrait: Portrait }[];
  episodes: GeneratedEpisode[];
  questions: GeneratedQuestion[];
}

/**
 * A closed question is in both worlds, with the same words and options and another answer.
 * Where it needs only the picture or the sound, the subtitles up to its episode are the same too.
 */
export type TwinWorlds = [World, World];
