import type { Option } from './options';

/** Options as they are shown: the true word, then the false one. */
const PAIRS = [
  ['True', 'False'],
  ['Yes', 'No'],
  ['正确', '错误'],
  ['对', '错'],
  ['是', '否'],
];

/** Ways to write true, and then false, that hardly mean anything else. */
const PLAIN_FORMS = [
  'correct wahr vrai verdadero 真 对的 是的 正確 對 √ ✓ ✔ ☑ ✅',
  'incorrect falsch faux falso 假 错的 不对 不是 不正确 錯誤 錯 × ✗ ✘ ✕ ✖ ☒ ❌',
].map((forms) => forms.split(' '));

/** Ways that may as well be a letter, a count or a direction. */
const DOUBTFUL_FORMS = [
  ['t', 'y', '1', 'right', 'o', '○', 'v'],
  ['f', 'n', '0', 'wrong', 'x'],
];

/** Without case, brackets, a last stop or an emoji's variation selector. */
export const plainMark = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[([]\s*|(?<!\s)\s*[)\]]?[.。!]?$|\uFE0F/g, '');

const sideIn = (pair: string[], text: string): number =>
  pair.map(plainMark).indexOf(plainMark(text));
const sideAmong = (forms: string[][], text: string): number =>
  forms.findIndex((side) => side.includes(plainMark(text)));
const pairWith = (text: string): string[] | undefined =>
  PAIRS.find((pair) => sideIn(pair, text) >= 0);

export const isTruthWord = (text: string): boolean =>
  pairWith(text) !== undefined || sideAmong(PLAIN_FORMS, text) >= 0;

/** For a row that is known to be a true-or-false question. */
export function truthOf(text: string): boolean | undefined {
  const pair = pairWith(text);
  const side = pair
    ? sideIn(pair, text)
    : Math.max(sideAmong(PLAIN_FORMS, text), sideAmong(DOUBTFUL_FORMS, text));
  return side < 0 ? undefined : side === 0;
}

export function isTruthPair(options: Option[]): boolean {
  if (options.length !== 2) return false;
  const marks = options.map(({ text }) => plainMark(text)).sort();
  if (/^(f t|n y|x [√✓✔])$/.test(marks.join(' '))) return true;
  return marks.every(isTruthWord) && truthOf(marks[0]!) !== truthOf(marks[1]!);
}

/** Options for a row that lists none, in the words that its answer uses or stands for. */
export function impliedOptions(answer: string, question: string): string[] {
  const mark = plainMark(answer);
  const isChinese = /\p{Script=Han}/u.test(/[a-z\d]/.test(mark) ? '' : mark + question);
  const word = /^[yn]$/.test(mark) ? 'yes' : mark.includes('是') ? '是' : isChinese ? '对' : 'true';
  return [...(pairWith(mark) ?? pairWith(word)!)];
}

/** `T` or `√` as a word, which a reply can repeat and which is no option's letter. */
export function spelledOut(option: string, question: string): string {
  const isShort = /^([^\p{Script=Han}]|true|false)$/u.test(plainMark(option));
  return isShort ? impliedOptions(option, question)[truthOf(option) ? 0 : 1]! : option;
}
