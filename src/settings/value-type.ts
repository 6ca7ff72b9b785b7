import { isJsonObject } from '../formats/json';
import type { Pack } from '../pack/types';

/** Labels by value. */
type Choices = Record<string, string>;

export type ValueType =
  | { kind: 'number'; min: number; max?: number; decimals?: boolean }
  | { kind: 'switch' }
  | { kind: 'choice'; choices: Choices }
  /** One of the names that a pack has. */
  | { kind: 'name'; choices(pack: Pack): Choices }
  /** The flag takes a file, or one of `words`. The form offers `choices`, or `example` to edit. */
  | { kind: 'text'; words: string[]; choices(pack: Pack): Choices; example: string }
  | { kind: 'json' };

export function fits(type: ValueType, value: unknown): boolean {
  switch (type.kind) {
    case 'number': {
      const isNumber = type.decimals ? Number.isFinite : Number.isSafeInteger;
      return isNumber(value) && Number(value) >= type.min && !(Number(value) > type.max!);
    }
    case 'switch':
      return typeof value === 'boolean';
    case 'choice':
      return typeof value === 'string' && Object.hasOwn(type.choices, value);
    case 'json':
      return isJsonObject(value);
    default:
      return typeof value === 'string' && value !== '';
  }
}

/** Ends "Give…" and "It must be…". */
export function wanted(type: ValueType): string {
  switch (type.kind) {
    case 'number': {
      const range = type.max ? `from ${type.min} to ${type.max}` : `${type.min} or more`;
      return `a ${type.decimals ? '' : 'whole '}number, ${range}`;
    }
    case 'switch':
      return 'true or false';
    case 'choice':
      return `one of ${Object.keys(type.choices).join(', ')}`;
    case 'json':
      return 'a JSON object, such as {"top_p": 0.9}';
    default:
      return 'some text';
  }
}

/** Text that is no JSON stays text, which does not fit. */
export function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** One spelling, whichever editor wrote it, so that the page and the command share replies. */
export const tidied = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

/** As a list of facts shows it. */
export function shown(type: ValueType, value: unknown): string {
  if (type.kind === 'choice') return type.choices[String(value)] ?? String(value);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
