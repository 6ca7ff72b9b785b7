import { jsonrepair } from 'jsonrepair';
import { nameKey } from '../../base/name-key';
import { withoutReasoning } from '../../scoring/marked-answer';

export interface Extraction {
  events: string[];
  characters: string[];
  /** False when the reply was anything but the JSON that was asked for. */
  wellFormed: boolean;
}

type Lists = Pick<Extraction, 'events' | 'characters'>;
type ListName = keyof Lists;

const LONGEST_ITEM = 300;
const LONGEST_REPLY = 20_000;
const NOTHING = /^(?:none|n\/?a|null|nobody|no one|unknown|无|没有|\P{L}*)$/iu;
const HEADING =
  /^[#*\s]*(?:(?:key|main|relevant) |关键|主要|相关)?(events?|characters?|事件|人物|角色)(?: to follow)?[*\s]*(?:[:：][*\s]*(.*))?$/i;
const BULLET = /^\s*(?:[-*•]\s+|\d{1,2}[.)、]\s*)/;
/** Where an item that is an object keeps its text, best first. */
const ITEM_FIELDS: Record<ListName, string[]> = {
  events: ['description', 'event', 'text', 'name', '描述', '事件'],
  characters: ['name', 'character', '姓名', '名字', '人物'],
};

/** The events and characters that a reply names, however it lays them out. */
export function readExtraction(reply: string): Extraction {
  const text = withoutReasoning(reply).slice(-LONGEST_REPLY);
  const [start, end] = [text.indexOf('{'), text.lastIndexOf('}')];
  if (start >= 0) {
    const closed = text.slice(start, end + 1);
    const strict = fromJson(() => JSON.parse(closed));
    if (strict) return { ...tidy(strict), wellFormed: true };
    // A reply that was cut off has no closing brace of its own.
    for (const json of [text.slice(start), closed]) {
      const repaired = fromJson(() => JSON.parse(jsonrepair(json)));
      if (repaired) return { ...tidy(repaired), wellFormed: false };
    }
  }
  return { ...tidy(fromHeadings(text)), wellFormed: false };
}

const listNamed = (name: string): ListName | undefined =>
  /event|事件/i.test(name)
    ? 'events'
    : /character|人物|角色/i.test(name)
      ? 'characters'
      : undefined;

function fromJson(parse: () => unknown): Lists | undefined {
  try {
    return listsIn(parse());
  } catch {
    return undefined;
  }
}

function listsIn(value: unknown): Lists | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  let lists: Lists | undefined;
  for (const [key, items] of Object.entries(value)) {
    const name = listNamed(key);
    if (!name) continue;
    lists ??= { events: [], characters: [] };
    lists[name].push(...[items].flat().flatMap((item) => textOf(item, name) ?? []));
  }
  // Some models wrap the object in another, or follow it with a corrected one.
  return lists ?? Object.values(value).map(listsIn).findLast(Boolean);
}

function textOf(item: unknown, list: ListName): string | undefined {
  if (typeof item === 'string') return item;
  if (typeof item !== 'object' || item === null) return undefined;
  const fields = item as Record<string, unknown>;
  return [...ITEM_FIELDS[list].map((name) => fields[name]), ...Object.values(fields)].find(
    (field) => typeof field === 'string',
  );
}

function fromHeadings(text: string): Lists {
  const lists: Lists = { events: [], characters: [] };
  let current: ListName | undefined;
  for (const line of text.split('\n')) {
    const heading = HEADING.exec(line.slice(0, 2 * LONGEST_ITEM).trim());
    if (heading) {
      current = listNamed(heading[1]!)!;
      lists[current].push(
        ...(heading[2] ?? '').split(current === 'events' ? /[;；]/ : /[,;，；、]/),
      );
    } else if (current && BULLET.test(line)) {
      const item = line.replace(BULLET, '');
      lists[current].push(current === 'characters' ? item.split(/[:：(（]| [-–—] /)[0]! : item);
    }
  }
  return lists;
}

function tidy({ events, characters }: Lists): Lists {
  const distinct = (items: string[]): string[] => {
    const texts = items
      .map((item) => item.replaceAll('*', '').replace(/\s+/g, ' ').slice(0, LONGEST_ITEM).trim())
      .filter((item) => !NOTHING.test(item));
    const keys = texts.map(nameKey);
    return texts.filter((_, at) => keys.indexOf(keys[at]!) === at);
  };
  return { events: distinct(events), characters: distinct(characters) };
}
