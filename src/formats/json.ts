import { messageOf } from '../base/message-of';
import { LimitError, requireWithin } from './limits';

export type JsonObject = Record<string, unknown>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

type Parsed = { value: unknown } | { fault: string };

/** A string, which ends with its line if it is not closed, so that no text is searched twice. */
export const JSON_STRING = String.raw`("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)`;
const COMMENT = new RegExp(String.raw`${JSON_STRING}|//.*|/\*[^]*?\*/|(/\*[^]*)`, 'g');
const LAST_COMMA_OR_NAN = new RegExp(
  String.raw`${JSON_STRING}|,(?=\s*[\]}])|(NaN|-?Infinity)\b`,
  'g',
);

/** `JSON.parse`, but a `LimitError`, before anything is built, for nesting that is too deep to walk. */
export function parseShallowJson(text: string): unknown {
  let depth = 0;
  // A pattern would run out of stack in a string with millions of escapes.
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = closingQuote(text, at);
    else if (mark === '[' || mark === '{') requireWithin('jsonDepth', ++depth);
    // Parsing stops there too. Later lines that were cut short are not nested in each other.
    else if ((mark === ']' || mark === '}') && --depth <= 0) break;
  }
  return JSON.parse(text);
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text[at - 1 - escapes] === '\\') escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}

export function tryJson(text: string): Parsed {
  try {
    return { value: parseShallowJson(text) };
  } catch (thrown) {
    if (thrown instanceof LimitError) throw thrown;
    // Python writes a missing number as NaN, and people leave comments and last commas.
    const mended = text
      .replace(COMMENT, '$1$2')
      .replace(LAST_COMMA_OR_NAN, (_, string, nan) => (nan ? 'null' : (string ?? '')));
    try {
      return { value: parseShallowJson(mended) };
    } catch {
      return { fault: messageOf(thrown).replace(/\s+/g, ' ') };
    }
  }
}

/** One JSON value. Throws, naming the line where the engine gives a position. */
export function parseJson(text: string): unknown {
  const parsed = tryJson(text);
  if ('value' in parsed) return parsed.value;
  const position = /position (\d+)/.exec(parsed.fault)?.[1];
  const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
  throw new Error(`it is not valid JSON${line} (${parsed.fault})`);
}
