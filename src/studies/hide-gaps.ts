import { wordLength, wordsOf } from '../base/plain-text';
import { CLOZE_MASK, hidesSpeech, holdsAnswer, maskBlank, maskCues } from '../pack/cloze';
import { answerText } from '../pack/question';
import type { Cue, Evidence, Question, TimeSpan } from '../pack/types';

const HIDDEN = '[…]';

/** The subtitles that someone may read who has yet to answer this question. */
export const withoutAnswer = (cues: Cue[], question: Question): Cue[] =>
  question.type === 'cloze' ? maskCues(cues, question) : maskBlank(cues, question);

/** Whether the passage that a cloze asks for can be found, and so silenced. */
export const canHide = (cloze: Question, cues: Cue[]): boolean =>
  Boolean(cloze.gap) || maskCues(cues, cloze).length > 0;

/** A shorter passage turns up in other questions by chance, where it tells nothing. */
const TELLING_PASSAGE_WORDS = 4;

/** Whether a question that comes before the clozes says this one's passage word for word. */
export function isQuoted(cloze: Question, ofItsVideo: Question[]): boolean {
  const passage = answerText(cloze);
  if (wordLength(wordsOf(passage)) < TELLING_PASSAGE_WORDS) return false;
  return ofItsVideo
    .flatMap(({ type, text, options }) => (type === 'cloze' ? [] : [text, ...options]))
    .some((text) => holdsAnswer([{ startSeconds: 0, endSeconds: 0, text }], passage));
}

/** Whether all the evidence of another question lies where this one makes the video silent. */
export function silencesEvidence(hider: Question, ofItsVideo: Question[], cues: Cue[]): boolean {
  const { silences } = hideGaps(cues, [hider]);
  const isSilenced = ({ video, startSeconds, endSeconds }: Evidence): boolean =>
    video === hider.video &&
    silences.some((span) => span.startSeconds <= startSeconds && endSeconds <= span.endSeconds);
  return ofItsVideo.some(
    (other) =>
      other.evidence.length && other.evidence.every(isSilenced) && !hidesSpeech(cues, other),
  );
}

/** A video's subtitles without what its clozes and blanks ask for, and the stretches to silence. */
export function hideGaps(cues: Cue[], hiders: Question[]): { cues: Cue[]; silences: TimeSpan[] } {
  const masked = hiders.map((question) => withoutAnswer(cues, question));
  const isHidden = (at: number): boolean => masked.some((each) => each[at]?.text === CLOZE_MASK);
  const spans = [
    ...hiders.flatMap(({ type, gap }) => (type === 'cloze' && gap) || []),
    ...cues.filter((_, at) => isHidden(at)),
  ];
  return {
    cues: cues.map((cue, at) => (isHidden(at) ? { ...cue, text: HIDDEN } : cue)),
    silences: mergeSpans(spans),
  };
}

/** One cloze may quote the narration at length, and so hold the answer to another. */
export function withoutPassages(text: string, clozes: Question[]): string {
  const pieces = text.split(/(\n|\[Insert subtitle here\]|(?<=[.!?]) |(?<=[。！？]))/i);
  const spoken = [...pieces.keys()].filter(
    (at) => at % 2 === 0 && !/^\s*\d*\s*$|-->/.test(pieces[at]!),
  );
  const asCues = spoken.map((at) => ({ startSeconds: 0, endSeconds: 0, text: pieces[at]! }));
  for (const { answer } of clozes) {
    maskCues(asCues, { answer }).forEach((cue, at) => {
      if (cue.text === CLOZE_MASK) pieces[spoken[at]!] = HIDDEN;
    });
  }
  return pieces.join('');
}

/** In order, with those that touch made one. */
export function mergeSpans(spans: TimeSpan[]): TimeSpan[] {
  const merged: TimeSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.startSeconds - b.startSeconds)) {
    const last = merged.at(-1);
    if (last && span.startSeconds <= last.endSeconds) {
      last.endSeconds = Math.max(last.endSeconds, span.endSeconds);
    } else merged.push({ startSeconds: span.startSeconds, endSeconds: span.endSeconds });
  }
  return merged;
}
