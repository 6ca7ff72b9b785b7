import { groupBy } from '../../base/group-by';
import { oncePerObject } from '../../base/memoise';
import { messageOf } from '../../base/message-of';
import { wordLength, wordsOf } from '../../base/plain-text';
import { quoted } from '../../pack/problems';
import { sameAnswer } from '../../scoring/closed/same-answer';
import { recomputed } from '../facts';
import { contentKey, questionOf, rightTexts } from '../items';
import type { Item, Project } from '../project';

export interface Flag {
  kind:
    | 'duplicate'
    | 'answer-in-question'
    | 'longest'
    | 'blind'
    | 'arithmetic'
    | 'outdated'
    | 'subtitles';
  message: string;
}

/** The share of word pairs that two questions must have in common to count as one. */
const DUPLICATE_OVERLAP = 0.8;
/** How much longer than every distractor a right option must be to stand out by itself. */
const STANDS_OUT_RATIO = 1.5;
const STANDS_OUT_CHARACTERS = 8;

/** Gives the doubts about any one item of a project. */
export function flagger(project: Project): (item: Item) => Flag[] {
  const kept = [...project.items.values()].filter(({ status }) => status !== 'rejected');
  const byVideo = groupBy(kept, ({ video }) => video);
  return (item) => {
    const twin = byVideo
      .get(item.video)
      ?.find((other) => other.id !== item.id && areDuplicates(item, other));
    const statement = project.statements.get(item.statementId);
    const messages: Record<Flag['kind'], string | false | null | undefined> = {
      duplicate: twin && `It repeats another question: ${quoted(twin.text)}`,
      'answer-in-question': answerInQuestion(item) && 'The answer stands in the question.',
      longest: standsOut(item) && 'The right option is much longer than the others.',
      blind: wasAnsweredBlind(item) && `${item.blind!.model} answered it without the video.`,
      arithmetic: arithmeticDoubt(project, item),
      subtitles:
        departsFromSubtitles(project, item) &&
        'The answer is not what the subtitles say in the gap.',
      outdated:
        statement &&
        statement.text.trim() !== item.statement &&
        `Its statement now reads ${quoted(statement.text)}`,
    };
    return Object.entries(messages).flatMap(([kind, message]) =>
      message ? { kind: kind as Flag['kind'], message } : [],
    );
  };
}

export const wasAskedBlind = (item: Item): boolean =>
  item.blind !== null && item.blind.content === contentKey(item);

const wasAnsweredBlind = (item: Item): boolean => wasAskedBlind(item) && item.blind!.correct;

const pairsOf = oncePerObject(({ text }: Item) => {
  const words = wordsOf(text);
  return new Set(words.map((word, at) => `${words[at - 1] ?? ''} ${word}`));
});

function areDuplicates(a: Item, b: Item): boolean {
  if (a.clip?.startSeconds !== b.clip?.startSeconds || a.clip?.endSeconds !== b.clip?.endSeconds)
    return false;
  if (a.type === 'cloze' && b.type === 'cloze' && a.gap && b.gap) {
    return a.gap.startSeconds < b.gap.endSeconds && b.gap.startSeconds < a.gap.endSeconds;
  }
  const [ours, theirs] = [pairsOf(a), pairsOf(b)];
  const shared = [...ours].filter((pair) => theirs.has(pair)).length;
  const overlap = shared / (ours.size + theirs.size - shared);
  if (!(overlap >= DUPLICATE_OVERLAP)) return false;
  // Long questions that differ in one year or name are two questions if their answers differ.
  const answer = (item: Item): string => wordsOf(rightTexts(item).sort().join(' ')).join(' ');
  return overlap === 1 || answer(a) === answer(b);
}

function answerInQuestion(item: Item): boolean {
  if (item.type === 'truefalse') return false;
  const { text, options } = questionOf(item);
  const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  const stands = (answer: string): boolean => {
    const words = wordsOf(answer);
    const isSlight = wordLength(words) < 1 || /^(an?|the|yes|no)$/.test(words.join(' '));
    return !isSlight && spaced(text).includes(spaced(answer));
  };
  const right = rightTexts(item);
  // "Does it rise or fall?" names every candidate, and so gives none away.
  const offersChoice = options.length
    ? options.some((option) => !right.includes(option) && stands(option))
    : /\bor\b|还是/i.test(text) && wordLength(wordsOf(right[0]!)) <= 3;
  return !offersChoice && right.some(stands);
}

/** The length of a single-choice item's right option, and of its longest distractor. */
export function optionLengths(item: Item): { right: number; longestWrong: number } | undefined {
  const { type, options, answer } = questionOf(item);
  if (type !== 'choice' || answer.kind !== 'options' || answer.indices.length !== 1) return;
  const lengths = options.map((option) => [...option].length);
  const [right] = lengths.splice(answer.indices[0]!, 1);
  return lengths.length ? { right: right!, longestWrong: Math.max(...lengths) } : undefined;
}

function standsOut(item: Item): boolean {
  const { right = 0, longestWrong = 0 } = optionLengths(item) ?? {};
  return right >= STANDS_OUT_RATIO * longestWrong && right - longestWrong >= STANDS_OUT_CHARACTERS;
}

/** As when a transcript is corrected after its cloze was made. */
function departsFromSubtitles({ videos }: Project, { type, video, gap, reference }: Item): boolean {
  if (type !== 'cloze' || !gap) return false;
  const inGap = (videos.get(video)?.cues ?? []).filter(
    ({ startSeconds, endSeconds }) =>
      startSeconds < gap.endSeconds && endSeconds > gap.startSeconds,
  );
  const spoken = new Set(inGap.flatMap(({ text }) => wordsOf(text)));
  return inGap.length > 0 && wordsOf(reference).some((word) => !spoken.has(word));
}

function arithmeticDoubt(
  project: Project,
  { calculation, reference, text }: Item,
): string | undefined {
  if (!calculation) return;
  try {
    const answer = recomputed(project, calculation);
    if (!sameAnswer(reference, answer, text))
      return `The records give ${answer}, not ${reference}.`;
    if (!calculation.modelAnswer || sameAnswer(calculation.modelAnswer, answer, text)) return;
    return `The model answered ${calculation.modelAnswer}; the records give ${answer}, which is used. Check that the question asks for this calculation.`;
  } catch (error) {
    return `The answer cannot be recomputed. ${messageOf(error)}`;
  }
}
