import { SPACE, SpacedText, type TakeToken } from './spaced-text';

// Python's \w and \b know Unicode.
const WORD = String.raw`[\p{L}\p{N}_]`;
const BLANK = new RegExp(`^${SPACE}*$`);

/** Spells out Python's case folding: the `i` flag misses İ and ı, and widens \p{L}. */
function anyCase(letters: string): string {
  const alsoFolds: Record<string, string> = { i: 'İı', s: 'ſ' };
  return letters.replace(/[a-z]/g, (c) => `[${c}${c.toUpperCase()}${alsoFolds[c] ?? ''}]`);
}

const QUOTE_BEFORE_WORD = new RegExp(
  `'(?<!${WORD}')(?!(?:${anyCase('re|ve|ll|m|t|s|d|n')})(?!${WORD}))(?=${WORD})`,
  'gu',
);

/** The tokens of NLTK 3.10.3's `word_tokenize(text, preserve_line=True)`. */
export function splitIntoWords(text: string, take: TakeToken): void {
  const spaced = new SpacedText(text);
  const hasApostrophe = text.includes("'");
  // The order is NLTK's and it matters: each rule sees the spaces that earlier ones inserted.
  splitOpeningQuotes(spaced);
  if (hasApostrophe) spaced.each(QUOTE_BEFORE_WORD, (_, end) => spaced.insert(end));
  splitFinalPeriod(spaced);
  // A match takes in the next character, so the second of two commas is not split from what follows.
  spaced.each(/[:,](?:[:,]|(?!\p{Nd}))/gu, (start) => spaced.pad(start, start + 1));
  spaced.each(/\.{2,}|[;@#$%&?!\u2012-\u2015]/g, spaced.pad);
  if (hasApostrophe) splitQuotesBeforeSpaces(spaced);
  spaced.each(/[*()[\]{}<>»”’"]|--/g, spaced.pad);
  if (hasApostrophe) splitApostrophes(spaced);
  splitFused(spaced, hasApostrophe);
  spaced.split(take);
}

function splitOpeningQuotes(spaced: SpacedText): void {
  const open = (start: number, end: number): void => {
    spaced.pad(start, end);
    spaced.openings.add(start);
  };
  if (spaced.text.startsWith('"')) open(0, 1);
  // NLTK finds all of these at once, so none sees the space after the one before it.
  let lastEnd = 0;
  spaced.each(/[«“‘„]|``?|"|''/g, (start, end) => {
    if (!`"'`.includes(spaced.text[start]!)) return spaced.pad(start, end);
    if (start === lastEnd || !' ([{<'.includes(spaced.before(start)!)) return;
    open(start, end);
    lastEnd = end;
  });
}

/**
 * Splits off the last period if only closers and white space follow it. NLTK's one pattern for
 * this takes quadratic time on a long run of spaces, which a looping model can produce.
 */
function splitFinalPeriod(spaced: SpacedText): void {
  const { text, openings } = spaced;
  const at = text.lastIndexOf('.');
  if (at < 1 || text[at - 1] === '.') return;
  let end = at + 1;
  while (end < text.length && `])}>"'»”’ `.includes(text[end]!) && !openings.has(end)) end++;
  if (!BLANK.test(text.slice(end))) return;
  spaced.pad(at, at + 1);
  spaced.insert(end);
}

function splitQuotesBeforeSpaces(spaced: SpacedText): void {
  spaced.each(/'/g, (start, end) => {
    const isBeforeSpace = spaced.hasInserted(end) || spaced.text[end] === ' ';
    if (isBeforeSpace && spaced.before(start) !== "'") spaced.insert(start);
  });
}

/** Closing quotes, then the two lengths of clitic. */
function splitApostrophes(spaced: SpacedText): void {
  spaced.each(/''/g, spaced.pad);
  const splitClitic = (start: number, end: number): void => {
    if (spaced.endsAt(end) && spaced.before(start) !== "'") spaced.insert(start);
  };
  spaced.each(/'[sSmMdD]?/g, splitClitic);
  spaced.each(/'ll|'LL|'re|'RE|'ve|'VE|n't|N'T/g, splitClitic);
}

const ENDS_IN_WORD = new RegExp(`(?<=${WORD})`, 'uy');
const STARTS_WITH_WORD = new RegExp(WORD, 'uy');

const anyOf = (words: string): RegExp => new RegExp(anyCase(words), 'g');

const FUSED = { pattern: anyOf('cannot|gimme|gonna|gotta|lemme|wanna'), firstLength: 3 };
const FUSED_AT_APOSTROPHE = [
  { pattern: anyOf("d'ye"), firstLength: 1 },
  { pattern: anyOf("more'n"), firstLength: 4 },
  { pattern: anyOf("'tis"), firstLength: 2 },
  { pattern: anyOf("'twas"), firstLength: 2 },
];

/** Such as "cannot" and "'tis", which are two tokens each. */
function splitFused(spaced: SpacedText, hasApostrophe: boolean): void {
  const { text } = spaced;
  function touches(word: RegExp, at: number): boolean {
    word.lastIndex = at;
    return !spaced.hasInserted(at) && word.test(text);
  }
  for (const { pattern, firstLength } of hasApostrophe
    ? [FUSED, ...FUSED_AT_APOSTROPHE]
    : [FUSED]) {
    let lastEnd = -1;
    spaced.each(pattern, (start, end) => {
      for (let at = start + 1; at < end; at++) if (spaced.hasInserted(at)) return;
      const first = text[start]!;
      // As with opening quotes, a match does not see the space after the one before it.
      const starts =
        first === "'" ? spaced.startsAt(start) && start !== lastEnd : !touches(ENDS_IN_WORD, start);
      const ends = 'wW'.includes(first) ? spaced.endsAt(end) : !touches(STARTS_WITH_WORD, end);
      if (!starts || !ends) return;
      spaced.pad(start, end);
      spaced.insert(start + firstLength);
      lastEnd = end;
    });
  }
}
