import type { Cue, Question, Series } from '../pack/types';
import type { FramesPart, MediaPart } from '../providers/types';

export type PromptLanguage = 'en' | 'zh';

/** A question as a method sees it. A whole `Question` does not fit this type. */
export type PosedQuestion = Pick<Question, 'id' | 'type' | 'text' | 'options' | 'gap'> & {
  /** Its benchmark promises that a multi-answer question has more than one right option. */
  hasSeveral?: boolean;
  answer?: never;
  evidence?: never;
};

/** What a run shows of a video. An input that is switched off is absent. */
export interface Footage {
  frames?: FramesPart;
  file?: MediaPart;
  /** Already masked for a cloze, as is the audio. */
  cues?: Cue[];
  audio?: MediaPart;
  /** What happens, in the pack's words. Only an oracle run has them. */
  events?: Cue[];
}

export interface Material extends Footage {
  /** In viewing order. An earlier episode's `offset` is below 0. */
  neighbours?: (Footage & { offset: number })[];
  /** The number that the question's episode gives itself on screen, where that is known. */
  episodeNumber?: number;
  series?: Pick<Series, 'theme' | 'characters'>;
}

export function pose({ id, type, text, options, gap }: Question): PosedQuestion {
  return { id, type, text, options, gap };
}
