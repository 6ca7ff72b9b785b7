import { z } from 'zod';
import { shortHash } from '../../base/hashes';
import { nameKey } from '../../base/name-key';
import { seededOrder } from '../../base/seeded';
import { isJsonObject } from '../../formats/json';
import { quoted } from '../../pack/problems';
import { optionLetter } from '../../pack/question';
import { cellText } from '../../pack/questions/cells';
import { optionsInCell, splitLabel, type Option } from '../../pack/questions/options';
import { truthOf } from '../../pack/questions/true-false';
import { put, type Change } from '../changes';
import { faultOf, mayReorder, newItem, reordered, truthOptions } from '../items';
import { aboutOf, stamp, type Item, type Project } from '../project';
import { anyText, requiredText } from './read-items';
import type { Arrival } from './stage';

const isFilledIn = (text: string): boolean =>
  !/^(…|\.{3}|a claim to judge|需要判断的说法)$/.test(text);

/** Models are asked for the answer's text and its distractors, but many list options instead. */
export const WRITTEN_QUESTION = {
  question: requiredText.refine(isFilledIn, "is the prompt's placeholder"),
  type: anyText,
  answer: requiredText,
  distractors: z.unknown().optional(),
  options: z.unknown().optional(),
};

type WrittenQuestion = z.output<z.ZodObject<typeof WRITTEN_QUESTION>>;

type Asked = Pick<Item, 'type' | 'text' | 'options' | 'right' | 'reference'>;

export function askedIn(written: WrittenQuestion, project: Project): Asked {
  const { question: text, answer } = written;
  const distractors = textsIn(written.distractors);
  const listed = optionsInCell(written.options);
  const isBare = !distractors.length && !listed.length;
  const type = nameKey(written.type) || (isBare && /^(true|false)$/i.test(answer) ? 'tf' : '');
  if (/^(true(or)?false|tf|boolean|判断题?)$/.test(type)) {
    // A reason may follow the verdict: "False. It was Ann."
    const verdict = /^(true|false|正确|错误|对|错)\s*[.,:;(。，：（–—]/i.exec(answer)?.[1];
    const truth = truthOf(verdict ?? answer);
    if (truth === undefined)
      throw new Error(`Its answer ${quoted(answer)} is neither true nor false.`);
    const options = truthOptions(aboutOf(project).language);
    return { type: 'truefalse', text, options, right: [truth ? 0 : 1], reference: '' };
  }
  if (/^(open(ended)?|shortanswer|问答题?|简答题?)$/.test(type))
    return { type: 'open', text, options: [], right: [], reference: answer };
  if (!/^((multiple|single)?choice|mcq|选择题?|单选题?|)$/.test(type)) {
    throw new Error(`Its type ${quoted(written.type)} is not truefalse, choice or open.`);
  }
  const options = listed.length
    ? fromOptions(answer, listed)
    : fromDistractors(answer, distractors);
  return { type: 'choice', text, options, right: [0], reference: '' };
}

const areAlike = (a: string, b: string): boolean => {
  const [ours, theirs] = [a, b].map((text) => text.toLowerCase().replace(/[.。]$/, ''));
  return ours === theirs;
};

/** Without the letters that a model gave them, which a shuffle would leave on the wrong rows. */
function unlettered(answer: string, others: string[]): string[] {
  const texts = [answer, ...others];
  const split = texts.map(splitLabel);
  const used = texts.filter((_, at) => split.some((each) => each?.letter === optionLetter(at)));
  const isLettered = split.slice(1).every(Boolean) && used.length === split.filter(Boolean).length;
  return isLettered && used.length > 1 ? texts.map((text, at) => split[at]?.text ?? text) : texts;
}

/** The texts of a list with any letters still on, or of what was written in place of a list. */
const textsIn = (written: unknown): string[] =>
  Array.isArray(written) && !written.some(isJsonObject)
    ? written.map(cellText).filter(Boolean)
    : optionsInCell(written).map(({ text }) => text);

/** The right option and then the others, from an answer and its distractors as they were asked for. */
function fromDistractors(answer: string, distractors: string[]): string[] {
  const others = distractors.filter((text) => !areAlike(text, answer));
  if (!others.length) throw new Error('It has no distractors.');
  if (/^[A-F]$/.test(answer) && others.some((option) => option.length > 2))
    throw new Error(`Its answer is the letter ${answer}, not an option's text.`);
  return unlettered(answer, others);
}

/** The same from a list of all options. A bare position is refused: it may count from 0 or 1. */
function fromOptions(answer: string, options: Option[]): string[] {
  const label = splitLabel(answer);
  const letter = /^\(?([A-Z])[.)]?$/i.exec(answer)?.[1]?.toUpperCase();
  const named = options.filter(
    (option) =>
      areAlike(option.text, answer) ||
      option.letter === letter ||
      (option.letter === label?.letter && areAlike(option.text, label.text)),
  );
  if (named.length !== 1)
    throw new Error(`Its answer ${quoted(answer)} does not name exactly one of its options.`);
  return [...named, ...options.filter((option) => option !== named[0])].map(({ text }) => text);
}

/** Its id follows from what is asked, so the same reply never adds a question twice. */
export function addItem(fields: Partial<Item>, arrival: Arrival): Change[] {
  const { project, maker } = arrival;
  const draft = newItem({ ...stamp(), video: arrival.video, ...fields, maker });
  const fault = faultOf(draft);
  if (fault) throw new Error(fault);
  const { video, type, text, options, gap } = draft;
  const id = `q-${shortHash(video, type, text, options.toSorted(), gap)}`;
  const item = shuffled({ ...draft, id }, aboutOf(project).seed);
  return project.items.has(item.id) ? [] : [put('items', item)];
}

export function shuffled(item: Item, seed: number): Item {
  const order = seededOrder([...item.options.keys()], seed, (at) => `option ${item.id} ${at}`);
  if (mayReorder(item)) return { ...item, ...reordered(item, order) };
  if (item.type !== 'choice') return item;
  // The model always lists its answer first, and "None of the above" belongs last.
  const isFixed = (at: number): number =>
    Number(!mayReorder({ ...item, options: [item.options[at]!] }));
  order.sort((a, b) => isFixed(a) - isFixed(b));
  return { ...item, ...reordered(item, order) };
}
