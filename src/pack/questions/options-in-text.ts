import { unlessRowError } from '../problems';
import { optionLetter } from '../question';
import { labelledOptions, letterInOrder, optionsInCell, type Option } from './options';

/** A question that lists its own options, taken apart. */
export interface SplitText {
  text: string;
  options: Option[];
  /** `plain` is `A.`, `A)` or `(A)` down the page, which is hardly ever anything but options. */
  style: 'plain' | 'lettered' | 'numbered' | 'unlabelled';
}

const WORD = '(?:option|choice|answer|caption|sentence|statement|description|选项)';
/** What stands before a label's letter or number, that sign, and what follows it. */
const LABEL = String.raw`((?:[-*•] )?(?:\*\*)?(?:${WORD} ?)?[(（[]?)([A-Z]|\d{1,2})((?:[)）\]][.:]?|[.:、．：](?!(?<=\d.)\d)| [-–—](?= ))(?:\*\*)?)`;
const LABELLED_LINE = new RegExp(String.raw`^${LABEL}\s*(.*)$`, 'i');
const HEADING =
  /(?<![\p{L}\d])(?:answer |the )?(?:options|choices|candidates|选项)(?: are)? ?[:：]/iu;

const positionOf = (sign: string): number =>
  /\d/.test(sign) ? Number(sign) - 1 : sign.toUpperCase().charCodeAt(0) - 65;

/** Nothing where the text lists none. Whether they are meant as options is for the answer to show. */
export function optionsInText(text: string): SplitText | undefined {
  if (!text) return undefined;
  const split = downThePage(text) ?? alongTheLine(text) ?? underHeading(text);
  return split?.text ? split : undefined;
}

/** The last list counts, since a question may first list the events that its options order. */
function downThePage(whole: string): SplitText | undefined {
  const lines = whole.split('\n');
  let open: { form: string; sign: string; items: { line: number; text: string }[] } | undefined;
  let list: typeof open;
  for (const [line, written] of lines.entries()) {
    const [, before, sign, after, text] = LABELLED_LINE.exec(written.trim()) ?? [];
    if (!sign) continue;
    const form = `${before}${after}${/\d/.test(sign)}`;
    if (positionOf(sign) === 0) open = { form, sign: `${before}${sign}${after}`, items: [] };
    if (open?.form !== form || positionOf(sign) !== open.items.length) continue;
    if (open.items.push({ line, text: text! }) > 1) list = open;
  }
  if (!list) return undefined;

  const { items, sign } = list;
  // An option goes on until the next. What follows the last one is the question, or an instruction.
  const texts = items.map(({ line, text }, at) =>
    [text, ...lines.slice(line + 1, items[at + 1]?.line ?? 0)].join('\n').trim(),
  );
  const between = (from: number, to?: number): string => lines.slice(from, to).join('\n').trim();
  const [before, after] = [between(0, items[0]!.line), between(items.at(-1)!.line + 1)];
  // Two options to a line.
  if ((labelledOptions(whole.slice(before.length))?.options.length ?? 0) > items.length)
    return undefined;
  const isPlain = /^(\(A\)|A[.)、．])/.test(sign);
  return {
    text: after ? `${before.replace(HEADING, '').trim()}\n${after}`.trim() : before,
    options: letterInOrder(texts.map((text) => text.replace(/[,，|;；]$/, ''))).filter(
      ({ text }) => text,
    ),
    style: isPlain ? 'plain' : /\d/.test(sign) ? 'numbered' : 'lettered',
  };
}

const WORDED_LABEL = new RegExp(String.raw`(?<![\p{L}\d])${WORD} ?([A-Z]|\d)[.):：] ?`, 'giu');
const BRACKETED_LABEL = /(?<=\s)(?:\[([A-Z\d])\]|\((\d)\)|(\d)[.)](?=\s))/g;

function alongTheLine(whole: string): SplitText | undefined {
  for (const other of [WORDED_LABEL, undefined, BRACKETED_LABEL]) {
    let [next, isNumbered] = [0, false];
    const relabel = (label: string, ...groups: unknown[]): string => {
      const sign = groups.find(Boolean) as string;
      if (positionOf(sign) !== next) return label;
      isNumbered = /\d/.test(sign);
      return `(${optionLetter(next++)}) `;
    };
    const split = labelledOptions(other ? whole.replace(other, relabel) : whole);
    if (!split || (other && next < 2)) continue;
    const style = isNumbered ? 'numbered' : 'lettered';
    return { text: split.before, options: split.options.filter(({ text }) => text), style };
  }
  return undefined;
}

function underHeading(whole: string): SplitText | undefined {
  const heading = HEADING.exec(whole);
  if (!heading) return undefined;
  const list = whole.slice(heading.index + heading[0].length).replace(/^[^\S\n]*[-*•] /gm, '');
  const cell = list.includes('\n') ? list : list.replace(/\.$/, '');
  const options = unlessRowError(() => optionsInCell(cell)) ?? [];
  const text = whole.slice(0, heading.index).trim();
  return options.length > 1 ? { text, options, style: 'unlabelled' } : undefined;
}

const BARE_LABEL = new RegExp(String.raw`^${WORD} ?([A-Z]|\d{1,2})$`, 'i');

/** `Caption B: a dog` or `2) a dog` as `B. a dog`. */
export function withPlainLabel(answer: string): string {
  const [, , sign = BARE_LABEL.exec(answer)?.[1], , text = ''] = LABELLED_LINE.exec(answer) ?? [];
  return sign ? `${optionLetter(positionOf(sign))}. ${text}`.trim() : answer;
}
