import { wordsOf } from '../base/plain-text';
import type { Cue } from '../pack/types';
import { scoreRange } from './scores';

/** What a line that holds the whole text adds, as a share of the range of the video's scores. */
const WEIGHT = 1;
/** So that a line can single out a frame of a video whose picture hardly changes. */
const LEAST_RANGE = 0.02;
const STEM_LETTERS = 5;

const FILLERS = new Set(
  wordsOf(
    'a an the of in on at to for from with by and or but as is are was were be it its this that ' +
      'he she they his her their him them i you we my your has have had into while who what ' +
      '的了在是和与把被着他她它我你们这那一个',
  ),
);

const termsOf = (text: string): Set<string> =>
  new Set(
    wordsOf(text)
      .filter((word) => !FILLERS.has(word))
      .map((word) => word.replace(/(?<=\p{L}{3})s$/u, '').slice(0, STEM_LETTERS)),
  );

/** For each line, the share of the text's words that it holds. Rare words count for more. */
function lineMatches(text: string, cues: Cue[]): number[] {
  const lines = cues.map((cue) => termsOf(cue.text));
  const terms = [...termsOf(text)].map((term) => {
    const holders = lines.filter((line) => line.has(term)).length;
    return { term, rarity: Math.log(1 + lines.length / Math.max(1, holders)) };
  });
  const sum = (some: typeof terms): number => some.reduce((total, t) => total + t.rarity, 0);
  return lines.map((line) => sum(terms.filter(({ term }) => line.has(term))) / (sum(terms) || 1));
}

/** Raises the scores of the frames during which a line shares words with the text. */
export function withSubtitles(
  scores: number[],
  timesSeconds: number[],
  text: string,
  cues: Cue[],
): number[] {
  const { background, best } = scoreRange(scores);
  const whole = WEIGHT * Math.max(LEAST_RANGE, best - background);
  const raised = [...scores];
  lineMatches(text, cues).forEach((match, line) => {
    if (!match) return;
    const { startSeconds, endSeconds } = cues[line]!;
    timesSeconds.forEach((time, at) => {
      if (time < startSeconds || time >= endSeconds) return;
      raised[at] = Math.max(raised[at]!, scores[at]! + whole * match);
    });
  });
  return raised;
}
