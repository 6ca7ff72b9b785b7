import { nameKey } from '../../base/name-key';
import { withoutTerminalCodes } from '../../base/plain-text';
import { textOf } from '../../base/text-of';
import { isJsonObject } from '../../formats/json';
import { structureIn } from '../../pack/questions/cells';
import { REPLY_NAMES, structured } from './columns';

/** What a cell of a predictions file says that the model wrote. */
export interface ReplyContent {
  text: string;
  /** Why the model stopped, or what went wrong, where the cell is a service's whole response. */
  finish?: string;
  error?: unknown;
}

/** Where services and Inspect put the text, or the next object on the way to it. */
const ENVELOPES = [
  'completion',
  'outputtext',
  'choices',
  'candidates',
  'message',
  'messages',
  'content',
  'parts',
  'body',
];
const FIELDS = [...ENVELOPES, 'text', ...REPLY_NAMES, 'answer', 'choice', 'option', 'letter'];

const isThinking = (item: unknown): boolean =>
  isJsonObject(item) && (item.thought === true || /thinking|reasoning/.test(textOf(item.type)));

/** Nothing for a cell that holds no text that could be a reply, such as scores for each option. */
export function replyContent(cell: unknown): ReplyContent | undefined {
  // A spreadsheet holds a response as JSON or as Python prints it. Other JSON there may be the
  // model's own words.
  const json = structured(cell);
  const parsed = typeof json === 'string' && json.startsWith("{'") ? structureIn(json) : json;
  const isResponse =
    isJsonObject(parsed) && Object.keys(parsed).some((name) => ENVELOPES.includes(nameKey(name)));
  return (isResponse && contentOf(parsed)) || contentOf(cell);
}

function contentOf(value: unknown): ReplyContent | undefined {
  if (value === null || value === undefined) return { text: '' };
  if (Array.isArray(value)) return listContent(value.flat(3));
  if (!isJsonObject(value)) return { text: withoutTerminalCodes(textOf(value)) };

  const fields = new Map(Object.entries(value).map(([name, inner]) => [nameKey(name), inner]));
  const found = FIELDS.filter((name) => fields.has(name)).flatMap((name) => {
    const inner = fields.get(name);
    if (name !== 'choices' && name !== 'candidates') return contentOf(inner) ?? [];
    // A service's `choices` are attempts. A question's are texts, and no reply.
    return (Array.isArray(inner) && isJsonObject(inner[0]) && contentOf(inner[0])) || [];
  });
  const content = found.find(({ text }) => text.trim()) ?? found[0];
  if (!content) return value.error ? { text: '', error: value.error } : undefined;
  const finish = [
    ...found.map((each) => each.finish),
    ...['finishreason', 'stopreason', 'donereason'].map((name) => fields.get(name)),
  ].find((word) => typeof word === 'string');
  return { text: content.text, finish, error: value.error ?? content.error };
}

/** A conversation, a message's blocks, one reply as lmms-eval wraps it, or several letters. */
function listContent(items: unknown[]): ReplyContent | undefined {
  const turns = items.filter(isJsonObject).filter(({ role }) => role);
  if (turns.length)
    return contentOf(turns.findLast(({ role }) => role === 'assistant' || role === 'model'));
  // Fractions, or a number that comes twice, are a score for each option.
  const isScore = (item: unknown, at: number): boolean =>
    typeof item === 'number' && (item % 1 !== 0 || items.indexOf(item) < at);
  if (items.length > 1 && items.some(isScore)) return undefined;
  const parts = items.filter((item) => !isThinking(item)).map(contentOf);
  if (parts.includes(undefined)) return undefined;
  const text = parts.map((part) => part!.text).join(items.some(isJsonObject) ? '\n' : '; ');
  return { ...parts.at(-1), text };
}
