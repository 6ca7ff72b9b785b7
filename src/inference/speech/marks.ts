import type { Cue } from '../../pack/types';
import { likeliest, logSumExp } from '../logits';
import { MARK_SECONDS, type Vocabulary } from './vocabulary';

// Whisper writes each sentence between two time marks: <0.00> text <2.40><2.40> text <5.00>.

/** Rules out, in place, the tokens that may not follow `written`. These are Whisper's own rules. */
export function constrain(logits: Float32Array, written: number[], vocabulary: Vocabulary): void {
  const { end, firstMark, latestFirstMark, suppressed } = vocabulary;
  const forbid = (from: number, to?: number): unknown => logits.fill(-Infinity, from, to);
  for (const token of suppressed) logits[token] = -Infinity;

  const lastMark = written.findLast((token) => token >= firstMark);
  if (lastMark === undefined) {
    forbid(0, firstMark);
    forbid(firstMark + latestFirstMark + 1);
    return;
  }
  const isAfterMark = written.at(-1)! >= firstMark;
  const isAfterSentence = isAfterMark && (written.at(-2) ?? firstMark) < firstMark;
  if (isAfterSentence) forbid(0, end);
  else if (isAfterMark) forbid(firstMark);
  forbid(firstMark, isAfterSentence ? lastMark : lastMark + 1);

  // The marks share their probability between neighbouring times, so they compete as one.
  const text = logits.subarray(0, firstMark);
  if (logSumExp(logits.subarray(firstMark)) > text[likeliest(text)]!) forbid(0, firstMark);
}

/** The sentences of a window that holds `seconds` of sound, and how much of it they settle. */
export function readMarks(
  tokens: number[],
  seconds: number,
  { end, firstMark, decode }: Vocabulary,
): { cues: Cue[]; settledSeconds: number } {
  const sentences: { startSeconds: number; endSeconds?: number; words: number[] }[] = [];
  for (const token of tokens) {
    const open = sentences.at(-1)?.endSeconds === undefined ? sentences.at(-1) : undefined;
    const time = Math.min(seconds, (token - firstMark) * MARK_SECONDS);
    if (token < end) open?.words.push(token);
    else if (token >= firstMark && open) open.endSeconds = time;
    else if (token >= firstMark) sentences.push({ startSeconds: time, words: [] });
  }

  // An open sentence runs past the window, so the next one starts before it and hears it whole.
  const lastEnd = sentences.at(-2)?.endSeconds;
  const isCut = !!lastEnd && sentences.at(-1)!.endSeconds === undefined;
  const cues = (isCut ? sentences.slice(0, -1) : sentences).map(
    ({ startSeconds, endSeconds = seconds, words }) => ({
      startSeconds,
      endSeconds,
      text: decode(words).trim(),
    }),
  );
  return {
    cues: cues.filter((cue) => /[\p{L}\p{N}]/u.test(cue.text) && cue.endSeconds > cue.startSeconds),
    settledSeconds: isCut ? lastEnd : seconds,
  };
}
