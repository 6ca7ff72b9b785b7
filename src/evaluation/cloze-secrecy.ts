import { CLOZE_MASK, holdsAnswer, maskBlank, maskCues } from '../pack/cloze';
import type { Cue, Question, TimeSpan } from '../pack/types';
import type { RunVideo } from './types';

/** Speech begins before its subtitle and ends after it. */
const SPEECH_MARGIN_SECONDS = 1;
/** A transcriber's times are looser still, and its words need not match the answer's. */
const AUTOMATIC_MARGIN_SECONDS = 2;

const widened = ({ startSeconds, endSeconds }: TimeSpan, bySeconds: number): TimeSpan => ({
  startSeconds: startSeconds - bySeconds,
  endSeconds: endSeconds + bySeconds,
});

/** A cloze made from these very lines. A wider mask would hide words that its answer lacks. */
function isCutFrom(cues: Cue[], { gap, answer }: Question): boolean {
  if (!gap || answer.kind !== 'text') return false;
  const inGap = cues.filter(
    ({ startSeconds, endSeconds }) =>
      startSeconds >= gap.startSeconds && endSeconds <= gap.endSeconds,
  );
  return holdsAnswer(inGap, answer.text);
}

/** The subtitles of its own video that a question may be shown. */
export function cuesFor({ cues, transcribedBy }: RunVideo, question: Question): Cue[] {
  const { type, gap, answer } = question;
  if (type !== 'cloze') return maskBlank(cues, question);
  if (!transcribedBy || isCutFrom(cues, question)) return maskCues(cues, question);
  return gap ? maskCues(cues, { answer, gap: widened(gap, AUTOMATIC_MARGIN_SECONDS) }) : [];
}

/** Another episode may recall a cloze's passage, or give a preview of it. */
export const neighbourCuesFor = ({ cues }: RunVideo, question: Question): Cue[] =>
  withoutAnswer(cues, question);

/** A cloze is not told an event that quotes its answer, nor one in its gap, which may reword it. */
export const eventsFor = ({ id, events = [] }: RunVideo, question: Question): Cue[] =>
  withoutAnswer(events, question, id === question.video ? question.gap : undefined);

function withoutAnswer(cues: Cue[], question: Question, gap?: TimeSpan): Cue[] {
  const { type, answer } = question;
  const masked = type === 'cloze' ? maskCues(cues, { answer, gap }) : maskBlank(cues, question);
  return masked.length ? masked.filter(({ text }) => text !== CLOZE_MASK) : cues;
}

/**
 * What a cloze or a blank must not hear: its gap, and each line that its subtitles hide. Undefined when
 * nothing says where in this file the passage is, so that none of the sound is safe.
 */
export function clozeSilences(video: RunVideo, question: Question): TimeSpan[] | undefined {
  const { gap } = question;
  if (gap && gap.startSeconds >= (video.info?.durationSeconds ?? 0)) return undefined;
  const hidden = cuesFor(video, question).filter(({ text }) => text === CLOZE_MASK);
  const spans = [...(gap ? [gap] : []), ...hidden]
    .map((span) => widened(span, SPEECH_MARGIN_SECONDS))
    .sort((a, b) => a.startSeconds - b.startSeconds);
  const joined: TimeSpan[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (!last || span.startSeconds > last.endSeconds) joined.push(span);
    else last.endSeconds = Math.max(last.endSeconds, span.endSeconds);
  }
  return joined.length ? joined : undefined;
}
