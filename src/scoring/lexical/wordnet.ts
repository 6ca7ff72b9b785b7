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
  if (!loaded) {
    const parts = PARTS_OF_SPEECH.map((part) => indexPart(part, data[part]));
    loaded = (word) => parts.flatMap((lookUp) => lookUp(word));
  }
  return loaded;
}

function indexPart(part: PartOfSpeech, { synsets, exceptions }: CompactPart): SynonymLookup {
  // Every synset of a lemma is joined into one string, and split only when it is looked up.
  const namesByLemma = new Map<string, string>();
  for (const synset of synsets.split('|')) {
    for (const lemma of synset.toLowerCase().split(' ')) {
      const earlier = namesByLemma.get(lemma);
      namesByLemma.set(lemma, earlier ? `${earlier} ${synset}` : synset);
    }
  }
  const basesByForm = new Map<string, string[]>();
  for (const exception of exceptions.split('|')) {
    const [form, ...bases] = exception.split(' ');
    basesByForm.set(form!, bases);
  }

  const regularBases = (word: string): string[] =>
    SUFFIX_RULES[part]
      .filter(([suffix]) => word.endsWith(suffix))
      .map(([suffix, replacement]) => word.slice(0, -suffix.length) + replacement);

  return (word) =>
    [word, ...(basesByForm.get(word) ?? regularBases(word))]
      .flatMap((form) => namesByLemma.get(form)?.split(' ') ?? [])
      .filter(canBeMatched);
}
