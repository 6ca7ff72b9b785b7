import type { Option } from './options';

/** The true word, then the false one. */
const PAIRS = [
  ['True', 'False'],
  ['Yes', 'No'],
  ['正确', '错误'],
  ['对', '错'],
  ['是', '否'],
];

/** Read as true or false only where the row is known to be such a question. */
const SHORT_FORMS = [
  ['t', 'y', '1', '√', '✓', 'wahr', 'vrai', 'verdadero'],
  ['f', 'n', '0', '×', '✗', 'falsch', 'faux', 'falso'],
];

const plain = (text: string): string => text.toLowerCase().replace(/[.。]$/, '');
const sideIn = (pair: string[], text: string): number => pair.map(plain).indexOf(plain(text));
const pairWith = (text: string): string[] | undefined =>
  PAIRS.find((pair) => sideIn(pair, text) >= 0);

export const isTruthWord = (text: string): boolean => pairWith(text) !== undefined;

export function truthOf(text: string): boolean | undefined {
  const pair = pairWith(text);
  const side = pair ? sideIn(pair, text) : SHORT_FORMS.findIndex((f) => f.includes(plain(text)));
  return side < 0 ? undefined : side === 0;
}

export const isTruthPair = (options: Option[]): boolean =>
  options.length === 2 &&
  options.every(({ text }) => isTruthWord(text)) &&
  truthOf(options[0]!.text) !== truthOf(options[1]!.text);

/** Options for a row that lists none, in the words that its answer uses. */
export const impliedOptions = (answer: string): string[] => [...(pairWith(answer) ?? PAIRS[0]!)];
