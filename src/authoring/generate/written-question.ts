import { z } from 'zod';
import { seededOrder } from '../../methods/seeded';
import { nameKey } from '../../pack/name-key';
import { quoted } from '../../pack/problems';
import { letterInOrder, tidyOptions } from '../../pack/questions/options';
import { truthOf } from '../../pack/questions/true-false';
import { put, type Change } from '../changes';
import { faultOf, mayReorder, newItem, reordered, truthOptions } from '../items';
import { aboutOf, type Item } from '../project';
import { shortHash } from '../short-hash';
import { anyText, requiredText } from './read-items';
import type { Arrival } from './types';

/** Models give the right answer as text beside its distractors, so no letter can be misread. */
export const WRITTEN_QUESTION = {
  question: requiredText,
  type: anyText,
  answer: requiredText,
  distractors: z.array(requiredText, 'is not a list').nullish(),
};

export type WrittenQuestion = z.output<z.ZodObject<typeof WRITTEN_QUESTION>>;

type Asked = Pick<Item, 'type' | 'text' | 'options' | 'right' | 'reference'>;

export function askedIn(written: WrittenQuestion, language: string): Asked {
  const { question: text, answer, distractors } = written;
  const type = nameKey(written.type);
  if (/^(true(or)?false|判断题?)$/.test(type)) {
    const truth = truthOf(answer);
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
  if (/^(open(ended)?|问答题?|简答题?)$/.test(type))
    return { type: 'open', text, options: [], right: [], reference: answer };
  if (!/^((multiple|single)?choice|mcq|选择题?|单选题?|)$/.test(type)) {
    throw new Error(`Its type ${quoted(written.type)} is not truefalse, choice or open.`);
  }
  if (!distractors?.length) throw new Error('It has no distractors.');
  if (/^[A-F]$/.test(answer) && distractors.some((option) => option.length > 2)) {
    throw new Error(`Its answer is the letter ${answer}, not an option's text.`);
  }
  const options = tidyOptions(letterInOrder([answer, ...distractors])).map((option) => option.text);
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
