import { z } from 'zod';
import { shortHash } from '../../base/hashes';
import { nameKey } from '../../base/name-key';
import { seededOrder } from '../../base/seeded';
import { quoted } from '../../pack/problems';
import { optionsInCell } from '../../pack/questions/options';
import { truthOf } from '../../pack/questions/true-false';
import { put, type Change } from '../changes';
import { faultOf, mayReorder, newItem, reordered, truthOptions } from '../items';
import { aboutOf, type Item } from '../project';
import { anyText, requiredText } from './read-items';
import type { Arrival } from './types';
import { fromDistractors, fromOptions, textsIn } from './written-options';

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

export type WrittenQuestion = z.output<z.ZodObject<typeof WRITTEN_QUESTION>>;

type Asked = Pick<Item, 'type' | 'text' | 'options' | 'right' | 'reference'>;

export function askedIn(written: WrittenQuestion, language: string): Asked {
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
    return {
      type: 'truefalse',
      text,
      options: truthOptions(language),
      right: [truth ? 0 : 1],
      reference: '',
    };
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

/** Its id follows from what is asked, so the same reply never adds a question twice. */
export function addItem(
  fields: Partial<Item> & Pick<Item, 'video'>,
  { project, maker, stamp }: Arrival,
): Change[] {
  const draft = newItem({ ...stamp(), ...fields, maker });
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
  // The model always lists its answer first, and "None of the above" belongs last.
  const isFixed = (at: number): number =>
    Number(!mayReorder({ ...item, options: [item.options[at]!] }));
  return item.type === 'choice'
    ? {
        ...item,
        ...reordered(
          item,
          order.sort((a, b) => isFixed(a) - isFixed(b)),
        ),
      }
    : item;
}
