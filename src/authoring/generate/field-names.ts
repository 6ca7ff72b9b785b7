import { nameKey } from '../../base/name-key';

/** What models write in place of the names that the prompts give. */
const OTHER_NAMES: Record<string, string[]> = {
  question: ['claim', 'statement', 'question text', '问题', '题目'],
  type: ['question type', 'fact type', '类型', '题型'],
  answer: ['correct answer', 'right answer', '答案', '正确答案'],
  distractors: ['wrong answers', 'incorrect answers', '干扰项'],
  options: ['choices', '选项'],
  start_s: ['start', 'start time', 'start seconds'],
  end_s: ['end', 'end time', 'end seconds'],
};

/** The key under which a model wrote a field, in any case or spacing. */
export function keyOf(object: Record<string, unknown>, field: string): string | undefined {
  const keys = Object.keys(object);
  return [field, ...(OTHER_NAMES[field] ?? [])]
    .map((name) => keys.find((key) => nameKey(key) === nameKey(name)))
    .find(Boolean);
}

export const fieldsIn = (
  object: Record<string, unknown>,
  fields: string[],
): Record<string, unknown> =>
  Object.fromEntries(fields.map((field) => [field, object[keyOf(object, field) ?? field]]));
