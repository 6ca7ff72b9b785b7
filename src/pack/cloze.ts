import { wordLength, wordsOf } from '../base/plain-text';
import { answerText } from './question';
import type { Cue, Question, TimeSpan } from './types';

export const CLOZE_MASK = '[Insert subtitle here]';

export const hasClozeMask = (text: string): boolean =>
  text.toLowerCase().includes(CLOZE_MASK.toLowerCase());

/** Shorter runs of words than these are shared by chance. */
const TELLING_RUN_WORDS = 4;
const TELLING_RUN_WORDS_BESIDE_GAP = 3;

type Cloze = Pick<Question, 'gap' | 'answer'>;

/**
 * The subtitles that a cloze question may show. Every cue that overlaps the gap or gives the
 * answer away is masked whole. If there is no gap and the answer cannot be found, it may be there
 * in other words, so no cue is shown.
 */
export function maskCues(cues: Cue[], question: Cloze): Cue[] {
  const hidden = cuesToHide(cues, question);
  if (!question.gap && !hidden.size) return [];
  return cues.map((cue, at) => (hidden.has(at) ? { ...cue, text: CLOZE_MASK } : cue));
}

/** `____`, `_ _ _`, `（ ）`, `[blank]`, or more dots than an ellipsis has. */
export const BLANK = /_(?: ?_)+|＿+|[(（]\s*[)）]|[[<(](?:blank|mask|gap)[\]>)]|\.{5,}|…{3,}/gi;

type Asked = Pick<Question, 'type' | 'text' | 'answer'>;

/** A sentence to complete, with no options and no gap in time. */
export const isBlank = ({ type, text }: Omit<Asked, 'answer'>): boolean =>
  (type === 'exact' || type === 'open') && text.search(BLANK) >= 0;

/** Masks the cues that say a blank's answer. Where there are none, it gives `cues` itself. */
export function maskBlank(cues: Cue[], question: Asked): Cue[] {
  if (!isBlank(question)) return cues;
  const words = cues.map(({ text }) => wordsOf(text));
  const parts = answerText(question).split(/[;；|]/);
  const hidden = new Set(parts.flatMap((part) => [...cuesQuoting(words, wordsOf(part))]));
  if (!hidden.size) return cues;
  return cues.map((cue, at) => (hidden.has(at) ? { ...cue, text: CLOZE_MASK } : cue));
}

/** Whether some of what is said in the video is kept from this question. */
export const hidesSpeech = (cues: Cue[], question: Asked): boolean =>
  question.type === 'cloze' || maskBlank(cues, question) !== cues;

/** Whether the subtitles say the answer word for word. */
export const holdsAnswer = (cues: Cue[], answer: string): boolean =>
  cuesQuoting(
    cues.map(({ text }) => wordsOf(text)),
    wordsOf(answer),
  ).size > 0;

function cuesToHide(cues: Cue[], { gap, answer }: Cloze): Set<number> {
  const passage = answer.kind === 'text' ? wordsOf(answer.text) : [];
  const words = cues.map(({ text }) => wordsOf(text));
  const runs = words.map((cueWords) => wordLength(longestSharedRun(cueWords, passage)));
  const hidden = cuesQuoting(words, passage);
  const isLocated = Boolean(gap) || hidden.size > 0;

  const tellingRun = Math.max(TELLING_RUN_WORDS, isLocated ? wordLength(passage) / 2 : 0);
  cues.forEach((cue, at) => {
    if ((gap && overlaps(cue, gap)) || runs[at]! >= tellingRun) hidden.add(at);
  });

  // Rolling captions repeat a line in the next cue, and a reworded passage ends nobody knows where.
  const carriesOn = (at: number): boolean =>
    runs[at]! >= TELLING_RUN_WORDS_BESIDE_GAP ||
    cues[at]!.text.split('\n').some((line) => isRunOf(wordsOf(line), passage));
  const found = new Set(hidden);
  // A set's iterator also visits what is added on the way.
  for (const at of hidden) {
    for (const beside of [at - 1, at + 1]) {
      if (!cues[beside]) continue;
      if (carriesOn(beside) || (!isLocated && found.has(at) && runs[beside])) hidden.add(beside);
    }
  }
  return hidden;
}

function overlaps(cue: TimeSpan, gap: TimeSpan): boolean {
  const shared =
    Math.min(cue.endSeconds, gap.endSeconds) - Math.max(cue.startSeconds, gap.startSeconds);
  const isInstant = ({ startSeconds, endSeconds }: TimeSpan): boolean =>
    startSeconds === endSeconds;
  return shared > 0 || (shared === 0 && (isInstant(cue) || isInstant(gap)));
}

/** The cues that hold the whole passage, alone or between them, however its words are spaced. */
function cuesQuoting(cueWords: string[][], passage: string[]): Set<number> {
  const wanted = passage.join('');
  const stream = cueWords.flatMap((words, cue) => words.map((word) => ({ word, cue })));
  const quoting = new Set<number>();
  for (let start = 0; start < stream.length; start++) {
    let end = start;
    let matched = 0;
    while (end < stream.length && wanted.startsWith(stream[end]!.word, matched)) {
      matched += stream[end++]!.word.length;
    }
    if (matched === wanted.length) stream.slice(start, end).forEach(({ cue }) => quoting.add(cue));
  }
  return quoting;
}

function longestSharedRun(words: string[], passage: string[]): string[] {
  let longest: string[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let from = 0; from < passage.length; from++) {
      let length = 0;
      while (start + length < words.length && words[start + length] === passage[from + length]) {
        length++;
      }
      if (length > longest.length) longest = words.slice(start, start + length);
    }
  }
  return longest;
}

const isRunOf = (words: string[], passage: string[]): boolean =>
  words.length > 0 && longestSharedRun(words, passage).length === words.length;
