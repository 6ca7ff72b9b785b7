import { isJsonObject, parseJson } from '../../pack/tables/json';
import { withoutReasoning } from '../../scoring/marked-answer';

export type ReplyObject = { value: Record<string, unknown> } | { broken: string };

/** A string, which never runs past its line, or a brace. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"|[{}]/g;

/** The end of the object that opens at `start`, if it closes. */
function endOf(text: string, start: number): number | undefined {
  let depth = 0;
  for (const token of text.slice(start).matchAll(TOKEN)) {
    depth += token[0] === '{' ? 1 : token[0] === '}' ? -1 : 0;
    if (!depth) return start + token.index + 1;
  }
  return undefined;
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    const value = parseJson(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The items in a reply, whether as lines, a list or a wrapped list, among prose or in a fence.
 * Each is parsed alone, so a broken or cut-off one loses only itself. `key` marks an item.
 */
export function replyObjects(reply: string, key: string): ReplyObject[] {
  const text = withoutReasoning(reply);
  const objects: ReplyObject[] = [];
  for (let start = text.indexOf('{'); start >= 0;) {
    const end = endOf(text, start);
    const value = end ? parsed(text.slice(start, end)) : undefined;
    const isWrapper = value && !(key in value) && Object.values(value).flat().some(isJsonObject);
    const inner = text.indexOf('{', start + 1);
    if (value && !isWrapper) {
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
