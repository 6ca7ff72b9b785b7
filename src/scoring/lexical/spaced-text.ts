/** Python's white space other than U+0020. JavaScript's differs at both ends. */
const OTHER_SPACES = String.raw`\t-\r\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000`;
export const SPACE = `[ ${OTHER_SPACES}]`;

const LAST_SPACE = 0x3000;
const IS_SPACE = new Uint8Array(LAST_SPACE + 1);
const everyUnit = String.fromCharCode(...IS_SPACE.keys());
for (const { index } of everyUnit.matchAll(new RegExp(SPACE, 'g'))) IS_SPACE[index] = 1;

export const isSpace = (unit: number): boolean => unit <= LAST_SPACE && IS_SPACE[unit] === 1;

/** Gets a token as a stretch of some text, so that no string need be made of it. */
export type TakeToken = (text: string, start: number, end: number) => void;

const [QUOTE, APOSTROPHE] = [0x22, 0x27];

/** A text, and the places where spaces were put into it. Noting them is quicker than rewriting. */
export class SpacedText {
  /** By the index of the character that follows the space. */
  readonly #inserted: Uint8Array;
  /** The starts of the quotation marks that open a quotation. */
  readonly openings = new Set<number>();

  constructor(readonly text: string) {
    this.#inserted = new Uint8Array(text.length + 1);
  }

  /** Visits the matches of a global pattern in the text as it was given. */
  each(pattern: RegExp, visit: (start: number, end: number) => void): void {
    for (let match; (match = pattern.exec(this.text));) visit(match.index, pattern.lastIndex);
  }

  insert(at: number): void {
    this.#inserted[at] = 1;
  }

  readonly pad = (start: number, end: number): void => {
    this.#inserted[start] = this.#inserted[end] = 1;
  };

  hasInserted(at: number): boolean {
    return this.#inserted[at] === 1;
  }

  /** The character that now comes before index `at`. */
  before(at: number): string | undefined {
    return this.hasInserted(at) ? ' ' : this.text[at - 1];
  }

  startsAt(at: number): boolean {
    return at === 0 || this.hasInserted(at) || isSpace(this.text.charCodeAt(at - 1));
  }

  /** Whether a token ends at index `at`. */
  endsAt(at: number): boolean {
    return at === this.text.length || this.hasInserted(at) || isSpace(this.text.charCodeAt(at));
  }

  /** Splits at every space. Quotation marks get the Penn Treebank's spellings. */
  split(take: TakeToken): void {
    const { text } = this;
    const inserted = this.#inserted;
    for (let start = 0, end = 1; start < text.length; start = end++) {
      const first = text.charCodeAt(start);
      if (isSpace(first)) continue;
      while (end < text.length && inserted[end] === 0 && !isSpace(text.charCodeAt(end))) end++;
      const isPair = first === APOSTROPHE && end === start + 2 && text[start + 1] === "'";
      if (first === QUOTE || isPair) take(this.openings.has(start) ? '``' : "''", 0, 2);
      else take(text, start, end);
    }
  }
}
