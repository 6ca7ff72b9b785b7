import { canBeMatched, PARTS_OF_SPEECH, type CompactPart } from '../src/scoring/lexical/wordnet';

type ReadFile = (name: string) => string;

/**
 * Keeps only what METEOR reads: lemma names and irregular forms. The licence is a field, since a
 * comment would not survive bundling.
 */
export function compactWordNet(read: ReadFile): Record<string, string[] | CompactPart> {
  const licence = read('data.noun')
    .split('\n')
    .filter((line) => line.startsWith(' '))
    .map((line) => line.replace(/^ +\d+/, '').trim());
  if (!licence.some((line) => line.startsWith('WordNet 3.0 '))) {
    throw new Error('data.noun is not from WordNet 3.0, which is the version NLTK scores with.');
  }
  const parts = PARTS_OF_SPEECH.map((part) => [part, compactPart(part, read)]);
  return { licence, ...Object.fromEntries(parts) };
}

function compactPart(part: string, read: ReadFile): CompactPart {
  const synsets = records(read(`data.${part}`))
    .map(lemmaNames)
    .filter((names) => names.some(canBeMatched))
    .map((names) => names.sort().join(' '));
  // Of two lines for one form, NLTK keeps the last.
  const exceptions = new Map(
    records(read(`${part}.exc`)).map((words) => [words[0], words.join(' ')]),
  );
  return {
    synsets: [...new Set(synsets)].sort().join('|'),
    exceptions: [...exceptions.values()].join('|'),
  };
}

function records(text: string): string[][] {
  return text
    .split('\n')
    .filter((line) => /^\S/.test(line))
    .map((line) => line.trim().split(/\s+/));
}

/** A data line is: offset, file, type, a hexadecimal count, then that many names, each with an id. */
function lemmaNames(fields: string[]): string[] {
  return Array.from({ length: parseInt(fields[3]!, 16) }, (_, index) =>
    fields[4 + 2 * index]!.replace(/\(.*\)$/, ''),
  );
}
