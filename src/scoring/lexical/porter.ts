const IRREGULAR = new Map<string, string>([
  ...Object.entries({ skies: 'sky', dying: 'die', lying: 'lie', tying: 'tie' }),
  ...['inning', 'outing', 'canning'].flatMap((word): [string, string][] => [
    [word, word],
    [`${word}s`, word],
  ]),
  ...['sky', 'news', 'howe', 'proceed', 'exceed', 'succeed'].map((word): [string, string] => [
    word,
    word,
  ]),
]);

/** One `c` or `v` per code point. A `y` is a vowel after a consonant. */
function shape(word: string): string {
  let kinds = '';
  let consonant = false;
  for (const letter of word) {
    consonant = letter === 'y' ? !consonant : !'aeiou'.includes(letter);
    kinds += consonant ? 'c' : 'v';
  }
  return kinds;
}

/** Porter's m: how many times a consonant follows a vowel. */
function measure(word: string): number {
  const kinds = shape(word);
  let count = 0;
  for (let at = kinds.indexOf('vc'); at >= 0; at = kinds.indexOf('vc', at + 2)) count++;
  return count;
}

function endsInShortSyllable(word: string): boolean {
  const kinds = shape(word);
  return kinds === 'vc' || (kinds.endsWith('cvc') && !/[wxy]$/.test(word));
}

type Step = (word: string) => string;

/** Only the longest suffix that fits is tried, whether or not its stem qualifies. */
function suffixStep(
  replacements: Record<string, string>,
  qualifies: (stem: string, suffix: string) => boolean,
): Step {
  const byLastLetter = new Map<string | undefined, string[]>();
  for (const suffix of Object.keys(replacements).sort((a, b) => b.length - a.length)) {
    byLastLetter.set(suffix.at(-1), [...(byLastLetter.get(suffix.at(-1)) ?? []), suffix]);
  }
  return (word) => {
    const suffix = byLastLetter.get(word[word.length - 1])?.find((fit) => word.endsWith(fit));
    if (!suffix) return word;
    const stem = word.slice(0, -suffix.length);
    return qualifies(stem, suffix) ? stem + replacements[suffix] : word;
  };
}

function dropPlural(word: string): string {
  if (!word.endsWith('s') || word.endsWith('ss')) return word;
  return word.slice(0, /(?:sses|ies)$/.test(word) && !/^.ies$/su.test(word) ? -2 : -1);
}

function dropTense(word: string): string {
  if (!word.endsWith('ed') && !word.endsWith('ing')) return word;
  if (word.endsWith('ied')) return word.slice(0, /^.ied$/su.test(word) ? -1 : -2);
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (!shape(stem).includes('v')) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  const doubled = /(.)\1$/su.exec(stem)?.[1];
  if (doubled && shape(stem).endsWith('c')) {
    return 'lsz'.includes(doubled) ? stem : stem.slice(0, -doubled.length);
  }
  return measure(stem) === 1 && endsInShortSyllable(stem) ? `${stem}e` : stem;
}

const softenY = suffixStep({ y: 'i' }, (stem) => /.c$/.test(shape(stem)));

const shortenAlli = suffixStep({ alli: 'al' }, (stem) => measure(stem) > 0);

const shortenDoubleSuffix = suffixStep(
  {
    ational: 'ate',
    tional: 'tion',
    enci: 'ence',
    anci: 'ance',
    izer: 'ize',
    bli: 'ble',
    entli: 'ent',
    eli: 'e',
    ousli: 'ous',
    ization: 'ize',
    ation: 'ate',
    ator: 'ate',
    alism: 'al',
    iveness: 'ive',
    fulness: 'ful',
    ousness: 'ous',
    aliti: 'al',
    iviti: 'ive',
    biliti: 'ble',
    fulli: 'ful',
    logi: 'log',
  },
  (stem, suffix) => measure(suffix === 'logi' ? `${stem}l` : stem) > 0,
);

const shortenSuffix = suffixStep(
  { icate: 'ic', ative: '', alize: 'al', iciti: 'ic', ical: 'ic', ful: '', ness: '' },
  (stem) => measure(stem) > 0,
);

const LAST_SUFFIXES =
  'al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize';

const dropSuffix = suffixStep(
  Object.fromEntries(LAST_SUFFIXES.split(' ').map((suffix) => [suffix, ''])),
  (stem, suffix) => measure(stem) > 1 && (suffix !== 'ion' || /[st]$/.test(stem)),
);

const dropFinalE = suffixStep(
  { e: '' },
  (stem) => measure(stem) > (endsInShortSyllable(stem) ? 1 : 0),
);

const undoubleL = suffixStep({ ll: 'l' }, (stem) => measure(`${stem}l`) > 1);

const STEPS = [
  dropPlural,
  dropTense,
  softenY,
  shortenAlli,
  shortenDoubleSuffix,
  shortenSuffix,
  dropSuffix,
  dropFinalE,
  undoubleL,
];

/** Every suffix and irregular word ends in one of these. */
const LAST_LETTERS = 'cdegilmnrstuy';

/** The stem of a lower-case word in NLTK's variant of Porter, which no npm stemmer follows. */
export function porterStem(word: string): string {
  if (!LAST_LETTERS.includes(word.at(-1)!) || /^.{0,2}$/su.test(word)) return word;
  return IRREGULAR.get(word) ?? STEPS.reduce((stem, step) => step(stem), word);
}
