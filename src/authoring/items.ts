import { shortHash } from '../base/hashes';
import { oncePerObject } from '../base/memoise';
import { plainText } from '../base/plain-text';
import { quoted } from '../pack/problems';
import { optionLetter } from '../pack/question';
import { optionalText } from '../pack/questions/cells';
import { letterInOrder, MOST_OPTIONS } from '../pack/questions/options';
import { isTruthPair, spelledOut } from '../pack/questions/true-false';
import { knownDimension, knownTask } from '../pack/taxonomy';
import type { Evidence, Question, QuestionType } from '../pack/types';
import { patch, type Change } from './changes';
import type { Item, Maker } from './project';
import { writtenIn } from './vocabulary';

export const PERSON: Maker = { kind: 'person' };

export const hasOptions = (type: QuestionType): boolean =>
  type === 'choice' || type === 'multi' || type === 'truefalse';

export const truthOptions = (language: string): string[] =>
  writtenIn(language) === 'zh' ? ['对', '错'] : ['True', 'False'];

export function newItem(fields: Pick<Item, 'id' | 'order' | 'video'> & Partial<Item>): Item {
  return {
    type: 'choice',
    text: '',
    options: hasOptions(fields.type ?? 'choice') ? ['', '', '', ''] : [],
    right: [],
    reference: '',
    dimension: '',
    task: '',
    split: '',
    gap: null,
    evidence: [],
    tags: {},
    statement: '',
    statementId: '',
    calculation: null,
    maker: PERSON,
    status: 'unreviewed',
    reason: '',
    blind: null,
    ...fields,
  };
}

export const touchedByPerson = (maker: Maker): Maker =>
  maker.kind === 'model' ? { ...maker, editedByPerson: true } : maker;

const ASKED_FIELDS = ['video', 'type', 'text', 'options', 'right', 'reference', 'gap', 'clip'];

/** A person's edit. A verdict holds only for the wording that it was given on. */
export function editItem(item: Item, fields: Partial<Item>): Change {
  if (!ASKED_FIELDS.some((field) => field in fields)) return patch('items', item.id, fields);
  const maker = touchedByPerson(item.maker);
  return patch('items', item.id, { ...fields, maker, status: 'unreviewed' });
}

/** The fields that follow a change of type. An answer that cannot carry over is left to be marked. */
export function retyped(item: Item, type: QuestionType, language: string): Partial<Item> {
  if (!hasOptions(type)) {
    return { type, reference: item.reference || rightTexts(item).join('; ') };
  }
  const isPreset = item.type === 'truefalse' && isTruthPair(letterInOrder(item.options));
  const isWritten = item.options.some(Boolean) && !isPreset;
  if (type === 'truefalse') {
    return isWritten ? { type } : { type, options: truthOptions(language), right: [] };
  }
  if (!isWritten) return { type, options: ['', '', '', ''], right: [] };
  return { type, right: type === 'choice' && item.right.length > 1 ? [] : item.right };
}

/** The item as a pack holds it: text tidied as the reader would, and blank options dropped. */
export const questionOf: (item: Item) => Question = oncePerObject(tidied);

function tidied(item: Item): Question {
  const text = plainText(item.text);
  const filled = hasOptions(item.type)
    ? item.options.flatMap((option, at) => (plainText(option) ? [at] : []))
    : [];
  const written = filled.map((at) => plainText(item.options[at]!));
  const isPair = isTruthPair(letterInOrder(written));
  const dimension = optionalText(item.dimension);
  const task = optionalText(item.task);
  const split = optionalText(item.split);
  return {
    id: item.id,
    video: item.video,
    type: item.type,
    text,
    options: written.map((option) =>
      isPair || /^(true|false)$/i.test(option) ? spelledOut(option, text) : option,
    ),
    answer: hasOptions(item.type)
      ? {
          kind: 'options',
          indices: filled.flatMap((was, at) => (item.right.includes(was) ? at : [])),
        }
      : { kind: 'text', text: plainText(item.reference) },
    ...(dimension && { dimension: knownDimension(dimension) ?? dimension }),
    ...(task && { task: knownTask(task)?.name ?? task }),
    ...(split && { split: /^(train|val|test)$/i.test(split) ? split.toLowerCase() : split }),
    ...(item.type === 'cloze' && item.gap && { gap: item.gap }),
    ...(item.clip && { clip: item.clip }),
    evidence: item.evidence,
    tags: Object.fromEntries(
      Object.entries(item.tags)
        .map(([name, value]) => [name, plainText(value)])
        .filter(([, value]) => value),
    ),
  };
}

/** Where an item's clip lies. One with no end runs to its video's, if that is known. */
export function clipOf(
  { video, clip }: Item,
  durationOf: (video: string) => number | undefined,
): Evidence {
  const startSeconds = clip?.startSeconds ?? 0;
  return { video, startSeconds, endSeconds: clip?.endSeconds ?? durationOf(video) ?? startSeconds };
}

export function rightTexts(item: Item): string[] {
  const { answer, options } = questionOf(item);
  return answer.kind === 'text' ? [answer.text] : answer.indices.map((at) => options[at]!);
}

/** Names what is asked and what is right, whatever the order of the options. */
export function contentKey(item: Item): string {
  const { type, text, options, gap, clip } = questionOf(item);
  // Stored keys were made without a clip, and must still match.
  const times = clip ? [gap, clip.startSeconds, clip.endSeconds] : [gap];
  return shortHash(item.video, type, text, options.toSorted(), rightTexts(item).sort(), ...times);
}

/** What a table's reader takes for an empty or broken cell. */
export const NO_TEXT = /^(\{\}|#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|NULL!|N\/A))?$/;

const namesLetters = (option: string): boolean =>
  /\b[A-F] ?(and|or|,|和|、|或) ?[A-F]\b/.test(option);

/** What must be mended before the item can be accepted or published. */
export function faultOf(item: Item): string | undefined {
  const { type, text, options, answer, clip } = questionOf(item);
  if (NO_TEXT.test(text)) return 'Write the question.';
  if (clip && clip.startSeconds === clip.endSeconds) return 'Make the clip end after it starts.';
  if (answer.kind === 'text') return NO_TEXT.test(answer.text) ? 'Write the answer.' : undefined;
  if (options.length < 2) return 'Write at least two options.';
  if (options.length > MOST_OPTIONS) return `Keep at most ${MOST_OPTIONS} options.`;
  if (type === 'truefalse' && options.length > 2) return 'Keep only two options, true and false.';
  const twin = options.findIndex((option, at) => options.indexOf(option) < at);
  if (twin >= 0) return `Option ${optionLetter(twin)} repeats ${quoted(options[twin]!)}.`;
  // Blank options are dropped, which would lose a right answer or shift the letters that are named.
  const blank = item.options.findIndex(
    (option, at) =>
      !plainText(option) &&
      (item.right.includes(at) || (at < options.length && options.some(namesLetters))),
  );
  if (blank >= 0) return `Write option ${optionLetter(blank)}, or remove it.`;
  if (!answer.indices.length) return 'Mark the right option.';
  return type !== 'multi' && answer.indices.length > 1
    ? 'Mark only one option as right.'
    : undefined;
}

/** Shows the options in a new order, given as old positions, and keeps the same texts right. */
export const reordered = (item: Item, order: number[]): Pick<Item, 'options' | 'right'> => ({
  options: order.map((old) => item.options[old]!),
  right: order.flatMap((old, at) => (item.right.includes(old) ? at : [])),
});

/** Options such as "Both A and B" or "None of the above" mean something else once they move. */
export const mayReorder = ({ type, options }: Pick<Item, 'type' | 'options'>): boolean =>
  type !== 'truefalse' &&
  hasOptions(type) &&
  !options.some((option) => /\b(above|below)\W*$|以上|上述/i.test(option) || namesLetters(option));
