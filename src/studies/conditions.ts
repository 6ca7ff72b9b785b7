// Apart from the design, so that a class's phones can write a code without loading its schemas.

/** A return names its condition by its position here, so only add at the end. */
export const CONDITIONS = ['full', 'muted', 'frames', 'subtitles', 'question'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_LABELS: Record<Condition, string> = {
  full: 'Full video',
  muted: 'Muted',
  frames: 'Frames only',
  subtitles: 'Subtitles only',
  question: 'Question only',
};

export const playsVideo = (condition: Condition): boolean =>
  condition === 'full' || condition === 'muted';
export const needsVideo = (condition: Condition): boolean =>
  playsVideo(condition) || condition === 'frames';
