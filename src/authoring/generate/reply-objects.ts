import { nameKey } from '../../base/name-key';
import { isJsonObject, parseJson } from '../../formats/json';
import { structureIn } from '../../pack/questions/cells';
import { withoutReasoning } from '../../scoring/marked-answer';

export type ReplyObject = { value: Record<string, unknown> } | { broken: string };

/** A string, which never runs past its line, or a brace. */
const TOKEN = /(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}]/g;

/** How many times over a reply may be searched. One that a model filled with braces would take hours. */
const MOST_PASSES = 50;

/** The end of the object that opens at `start`, if it closes. */
function endOf(text: string, start: number): number | undefined {
  let depth = 0;
  for (const token of text.slice(start).matchAll(TOKEN)) {
    depth += token[0] === '{' ? 1 : token[0] === '}' ? -1 : 0;
    if (!depth) return start + token.index + 1;
  }
  return undefined;
}

/** Python's words for JSON's, outside strings. */
const PYTHON_WORD =
  /("[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|“[^”]*”|["'“][^]*)|\b(True|False|None)\b/g;

/** JSON, or what passes for it: Python's notation, curly quotes, line breaks inside strings. */
function parsed(text: string): Record<string, unknown> | undefined {
  let value: unknown;
  try {
    value = parseJson(text);
  } catch {
    value = structureIn(
      text.replace(
        PYTHON_WORD,
        (_, string?: string, word?: string) =>
          string ?? (word === 'None' ? 'null' : word!.toLowerCase()),
      ),
    );
  }
  return isJsonObject(value) ? value : undefined;
}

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
function keyOf(object: Record<string, unknown>, field: string): string | undefined {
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

/** An item may hold objects too, such as its options, but none that is itself an item. */
function isWrapper(value: Record<string, unknown>, key: string): boolean {
  const inner = Object.values(value).flat().filter(isJsonObject);
  return keyOf(value, key) ? inner.some((each) => keyOf(each, key)) : inner.length > 0;
}

/**
 * The items in a reply, whether as lines, a list or a wrapped list, among prose or in a fence.
 * Each is parsed alone, so a broken or cut-off one loses only itself. `key` marks an item.
 */
export function replyObjects(reply: string, key: string): ReplyObject[] {
  const text = withoutReasoning(reply);
  const objects: ReplyObject[] = [];
  let searchable = MOST_PASSES * text.length;
  for (let start = text.indexOf('{'); start >= 0;) {
    if (searchable < 0) return [...objects, { broken: text.slice(start) }];
    const end = endOf(text, start);
    searchable -= (end ?? text.length) - start;
    const value = end ? parsed(text.slice(start, end)) : undefined;
    const inner = text.indexOf('{', start + 1);
    if (value && !isWrapper(value, key)) {
      objects.push({ value });
      start = text.indexOf('{', end);
      continue;
    }
    const own = text.slice(start, inner < 0 ? undefined : inner).trim();
    if (!value && /\w["'”]?\s*[:：]/.test(own) && !/[[:]$/.test(own)) objects.push({ broken: own });
    start = inner;
  }
  return objects;
}

/** Whether the model said, as it was asked to, that it found nothing. */
export const saysNone = (reply: string): boolean => /\[\s*\]/.test(withoutReasoning(reply));
