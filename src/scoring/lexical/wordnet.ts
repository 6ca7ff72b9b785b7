export const PARTS_OF_SPEECH = ['noun', 'verb', 'adj', 'adv'] as const;
type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** Both fields are groups of words, with `|` between groups and a space between words. */
export interface CompactPart {
  /** The lemma names of each synset. */
  synsets: string;
  /** An irregular form, then its base forms. */
  exceptions: string;
}

/** The words that METEOR accepts for a lower-case word. A word may be listed more than once. */
export type SynonymLookup = (word: string) => string[];

const SUFFIX_RULES: Record<PartOfSpeech, [suffix: string, replacement: string][]> = {
  noun: [
    ['s', ''],
    ['ses', 's'],
    ['ves', 'f'],
    ['xes', 'x'],
    ['zes', 'z'],
    ['ches', 'ch'],
    ['shes', 'sh'],
    ['men', 'man'],
    ['ies', 'y'],
  ],
  verb: [
    ['s', ''],
    ['ies', 'y'],
    ['es', 'e'],
    ['es', ''],
    ['ed', 'e'],
    ['ed', ''],
    ['ing', 'e'],
    ['ing', ''],
  ],
  adj: [
    ['er', ''],
    ['est', ''],
    ['er', 'e'],
    ['est', 'e'],
  ],
  adv: [],
};

const SUFFIXES = Object.values(SUFFIX_RULES).flatMap((rules) => rules.map(([suffix]) => suffix));
const ANY_SUFFIX = new RegExp(`(?:${SUFFIXES.join('|')})$`);

/** NLTK drops phrases, and compares names in WordNet's own capitals with lower-case stems. */
export function canBeMatched(lemmaName: string): boolean {
  return !/[A-Z_]/.test(lemmaName);
}

let loaded: SynonymLookup | undefined;

export async function loadWordNet(): Promise<SynonymLookup> {
  const { default: data } = await import('./wordnet-3.0.json').catch((cause: unknown) => {
    throw new Error(
      'The WordNet dictionary that METEOR needs could not be loaded. Check your connection, then score again.',
      { cause },
    );
  });
  return (loaded ??= indexWordNet(data));
}

/** One of a lemma's synsets, in a linked list, which is smaller than an array for each lemma. */
interface Sense {
  part: PartOfSpeech;
  names: string[];
  next: Sense | undefined;
}

function indexWordNet(data: Record<PartOfSpeech, CompactPart>): SynonymLookup {
  const sensesByLemma = new Map<string, Sense>();
  const irregularBases = new Map<string, Partial<Record<PartOfSpeech, string[]>>>();
  for (const part of PARTS_OF_SPEECH) {
    for (const synset of data[part].synsets.split('|')) {
      const lemmas = synset.split(' ');
      const names = canBeMatched(synset) ? lemmas : lemmas.filter(canBeMatched);
      for (const lemma of lemmas) {
        const key = lemma.toLowerCase();
        sensesByLemma.set(key, { part, names, next: sensesByLemma.get(key) });
      }
    }
    for (const exception of data[part].exceptions.split('|')) {
      const [form, ...bases] = exception.split(' ');
      irregularBases.set(form!, { ...irregularBases.get(form!), [part]: bases });
    }
  }

  function addNames(found: string[], lemma: string, part?: PartOfSpeech): void {
    for (let sense = sensesByLemma.get(lemma); sense; sense = sense.next) {
      if (part && sense.part !== part) continue;
      for (const name of sense.names) found.push(name);
    }
  }

  return (word) => {
    const found: string[] = [];
    addNames(found, word);
    const irregular = irregularBases.get(word);
    if (!irregular && !ANY_SUFFIX.test(word)) return found;
    for (const part of PARTS_OF_SPEECH) {
      for (const base of irregular?.[part] ?? regularBases(word, part)) addNames(found, base, part);
    }
    return found;
  };
}

function regularBases(word: string, part: PartOfSpeech): string[] {
  return SUFFIX_RULES[part]
    .filter(([suffix]) => word.endsWith(suffix))
    .map(([suffix, replacement]) => word.slice(0, -suffix.length) + replacement);
}
