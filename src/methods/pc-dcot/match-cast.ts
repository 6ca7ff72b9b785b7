import { distance } from 'fastest-levenshtein';
import { nameKey } from '../../base/name-key';
import type { Character } from '../../pack/types';

const LETTERS_PER_SLIP = 5;
const SHORTEST_PREFIX = 3;
const TITLES = /^(?:the|a|an|mr|mrs|ms|miss|dr|old|young|little)$/;
/** "Mara's brother" names Mara, and is someone else. */
const RELATION = /['’]s\s|\sof\s|的/i;
/** "The man" describes someone, and is not short for Manuel. */
const DESCRIBED = /^(?:[Tt]he\s|[Aa]n?\s|\p{Ll})/u;
const HAN = /\p{Script=Han}/u;

const wordsOf = (text: string): string[] =>
  text
    .split(/[\s,.;()"“”（），。]+/)
    .map(nameKey)
    .filter((word) => word && !TITLES.test(word));

/** Ways in which a name can stand for a character, surest first. */
const LIKENESSES: ((name: string, character: Character) => boolean)[] = [
  (name, character) => {
    const [given, known] = [wordsOf(name), wordsOf(character.name)];
    return holdsAll(known, given) || holdsAll(given, known);
  },
  (name, character) => {
    const [given, known] = [wordsOf(name).join(''), nameKey(character.name)];
    if (!given) return false;
    if (HAN.test(given)) return known.includes(given.replace(/^[老小阿](?=.)/, ''));
    if (DESCRIBED.test(name)) return false;
    return [known, ...wordsOf(character.name)].some(
      (word) =>
        (given.length >= SHORTEST_PREFIX && word.startsWith(given)) ||
        distance(word, given) <= word.length / LETTERS_PER_SLIP,
    );
  },
  (name, { description = '' }) =>
    description
      .split(/[,.;，。；]/)
      .filter((clause) => !RELATION.test(clause))
      .some((clause) =>
        HAN.test(name) ? clause.includes(name) : holdsAll(wordsOf(clause), wordsOf(name)),
      ),
];

const holdsAll = (words: string[], wanted: string[]): boolean =>
  wanted.length > 0 && wanted.every((word) => words.includes(word));

/** Titles are otherwise passed over, but Mrs Chen is not Mr Chen. */
const areOpposed = (...names: string[]): boolean =>
  [/^mr\b/i, /^(?:mrs|ms|miss)\b/i].every((title) => names.some((name) => title.test(name)));

/** Whom a name stands for. A name that fits two characters equally well stands for neither. */
export function matchCast(
  name: string,
  cast: Character[],
): { character: Character; exact: boolean } | undefined {
  const same = cast.find((character) => nameKey(character.name) === nameKey(name));
  if (same) return { character: same, exact: true };
  if (RELATION.test(name)) return undefined;
  const possible = cast.filter((member) => !areOpposed(name, member.name));
  for (const isLike of LIKENESSES) {
    const [character, ...others] = possible.filter((member) => isLike(name, member));
    if (character) return others.length ? undefined : { character, exact: false };
  }
  return undefined;
}

/** The characters whom a text calls by their whole name, or by its first word. */
export function namedIn(text: string, cast: Character[]): string[] {
  const words = wordsOf(text.replace(/['’]s\b/g, ''));
  return cast
    .map(({ name }) => name)
    .filter((name) => (HAN.test(name) ? text.includes(name) : words.includes(wordsOf(name)[0]!)));
}
