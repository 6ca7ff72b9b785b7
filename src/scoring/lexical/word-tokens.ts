// Python's \w, \s and \b know Unicode, and its \s differs from JavaScript's at both ends.
const WORD = String.raw`[\p{L}\p{N}_]`;
const OTHER_SPACES = String.raw`\t-\r\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000`;
export const SPACE = `[ ${OTHER_SPACES}]`;
const BLANK = new RegExp(`^${SPACE}*$`);

/** Spells out Python's case folding: the `i` flag misses İ and ı, and widens \p{L}. */
function anyCase(letters: string): string {
  const alsoFolds: Record<string, string> = { i: 'İı', s: 'ſ' };
  return letters.replace(/[a-z]/g, (c) => `[${c}${c.toUpperCase()}${alsoFolds[c] ?? ''}]`);
}

type Rewrite = (text: string) => string;

function rule(pattern: RegExp | string, replacement: string): Rewrite {
  const everywhere = new RegExp(pattern, 'gu');
  return (text) => text.replace(everywhere, replacement);
}

/** Runs the rules only on text that has a hint of them, which most text lacks. */
function onlyWith(hint: RegExp, ...rules: Rewrite[]): Rewrite {
  return (text) => (hint.test(text) ? rewrite(text, rules) : text);
}

function rewrite(text: string, rules: Rewrite[]): string {
  for (const apply of rules) text = apply(text);
  return text;
}

/**
 * Splits off the last period if only closers and white space follow it. NLTK's one pattern for
 * this takes quadratic time on a long run of spaces, which a looping model can produce.
 */
function splitFinalPeriod(text: string): string {
  const at = text.lastIndexOf('.');
  if (at < 1 || text[at - 1] === '.') return text;
  const closers = /^[\])}>"'»”’ ]*/.exec(text.slice(at + 1))![0];
  const isFinal = BLANK.test(text.slice(at + 1 + closers.length));
  return isFinal ? `${text.slice(0, at)} . ${closers} ` : text;
}

/** The test for a word's start comes after the letters: a pattern that opens with it is slow. */
function fused(first: string, second: string, after = `(?!${WORD})`): Rewrite {
  const start = `(${anyCase(first)})(?<!${WORD}${anyCase(first)})`;
  return rule(`${start}(${anyCase(second)})${after}`, ' $1 $2 ');
}

// The order is NLTK's and it matters: each rule sees the spaces that earlier ones inserted.
// Its second rule for the final period is left out, since the first leaves it nothing to split.
const RULES: Rewrite[] = [
  onlyWith(
    /[«“‘„`"']/,
    rule(/[«“‘„]|`+/, ' $& '),
    rule(/^"/, '``'),
    rule(/``/, ' $& '),
    rule(/([ ([{<])(?:"|'')/, '$1 `` '),
    rule(`'(?<!${WORD}')(?!(?:${anyCase('re|ve|ll|m|t|s|d|n')})(?!${WORD}))(?=${WORD})`, "' "),
  ),
  splitFinalPeriod,
  onlyWith(/[:,]/, rule(/([:,])(\P{Nd})/u, ' $1 $2'), rule(/[:,](?=\n?$)/, ' $& ')),
  rule(/\.{2,}|[;@#$%&?!\u2012-\u2015]/, ' $& '),
  onlyWith(/' /, rule(/'(?<=[^']') /, " ' ")),
  rule(/[*()[\]{}<>»”’]|--/, ' $& '),
  (text) => ` ${text} `,
  rule(/''|"/, " '' "),
  rule(`[${OTHER_SPACES}]`, ' '),
  onlyWith(
    /'/,
    rule(/'(?<=[^' ]')[sSmMdD]? /, ' $&'),
    rule(/(?:'ll|'LL|'re|'RE|'ve|'VE|n't|N'T) (?<=[^' ].{4})/, ' $&'),
  ),
  onlyWith(
    /nnot|'ye|mme|nna|tta|e'n/i,
    fused('can', 'not'),
    fused('d', "'ye"),
    fused('gim', 'me'),
    fused('gon', 'na'),
    fused('got', 'ta'),
    fused('lem', 'me'),
    fused('more', "'n"),
    fused('wan', 'na', '(?= )'),
  ),
  onlyWith(
    / '[tT]/,
    ...['is', 'was'].map((verb) => rule(` ('[tT])(${anyCase(verb)})(?!${WORD})`, ' $1 $2 ')),
  ),
];

/** The tokens of NLTK 3.10.3's `word_tokenize(text, preserve_line=True)`. */
export function wordTokens(text: string): string[] {
  return rewrite(text, RULES).match(/[^ ]+/g) ?? [];
}
