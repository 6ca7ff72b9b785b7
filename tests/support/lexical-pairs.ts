import { loadWordNet } from '../../src/scoring/lexical/wordnet';
import type { TextPair } from '../../src/scoring/types';
import * as pieces from './lexical-pieces';

/** Seeded pairs for comparing one way of scoring with another. */
export interface PairMaker {
  /** Sentences like a benchmark's answers, and a rewording of them. */
  prose(): TextPair;
  /** Prose with quotes, contractions, numbers, odd spaces and other scripts worked in. */
  awkward(): TextPair;
  /** Fragments of the tokeniser's rules, run together. */
  fragments(): TextPair;
  /** A few words and their synonyms, repeated, so that tokens compete for a match. */
  crowded(): TextPair;
  /** Chinese, alone or mixed with English and Japanese. */
  chinese(): TextPair;
  /** One side, or both, with no token or a single one. */
  blank(): TextPair;
}

/** `vocabulary` adds rare words to the common ones. */
export async function createPairMaker(seed: number, vocabulary: string[] = []): Promise<PairMaker> {
  const synonymsOf = await loadWordNet();
  let state = seed;
  // A linear congruential generator: fast-check is too slow for hundreds of thousands of pairs.
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(items: T[]) => items[below(items.length)]!;
  const oneIn = (odds: number) => below(odds) === 0;
  const some = <T>(least: number, most: number, make: () => T) =>
    Array.from({ length: least + below(most - least + 1) }, make);

  const capitalise = (text: string) => text.replace(/^./u, (first) => first.toUpperCase());
  const inflect = (text: string) => text.replace(/e$/, '') + pick(pieces.ENDINGS);
  const synonym = (text: string) => pick([text, ...synonymsOf(text.toLowerCase())]);
  const word = () => pick(vocabulary.length && oneIn(4) ? vocabulary : pieces.WORDS);
  const sentence = (makeWord: () => string) => {
    const words = some(5, 16, () => (oneIn(3) ? pick(pieces.SMALL_WORDS) : makeWord()));
    const clauses = words.map((text) => (oneIn(12) ? `${text},` : text));
    return [capitalise(pick(pieces.SMALL_WORDS)), ...clauses, word() + pick([...'....?!'])];
  };
  const awkwardWord = () =>
    pick([
      word,
      word,
      () => inflect(word()),
      () => word().toUpperCase(),
      () => word() + pick(pieces.CLITICS),
      () => pick(pieces.WRAPPERS).replace('_', word()),
      () => word() + pick(pieces.SPACES) + word(),
      () => word() + pick(pieces.FRAGMENTS),
      () => pick(pieces.ODD_WORDS),
      () => pick(pieces.ODD_WORDS),
    ])();

  function reword(parts: string[], other: () => string, gap = ' '): TextPair {
    const edits = [
      synonym,
      synonym,
      inflect,
      capitalise,
      other,
      (text: string) => text + gap + text,
    ];
    const odds = 1 + below(6);
    const edited = parts
      .filter(() => !oneIn(4 * odds))
      .map((text) => (oneIn(odds) ? pick(edits)(text) : text));
    const cut = oneIn(3) ? below(edited.length) : 0;
    const sides = [[...edited.slice(cut), ...edited.slice(0, cut)].join(gap), parts.join(gap)];
    if (oneIn(2)) sides.reverse();
    return { candidate: sides[0]!, reference: sides[1]! };
  }

  const fragment = () => pick(oneIn(4) ? pieces.SPACES : pieces.FRAGMENTS);
  const chinesePart = () => (oneIn(6) ? awkwardWord() : pick(pieces.CHINESE));
  const nearlyNothing = () => some(0, 2, () => pick(pieces.SPACES)).join(oneIn(3) ? word() : '');
  return {
    prose: () => reword(some(1, 3, () => sentence(word)).flat(), word),
    awkward() {
      const parts = some(1, 4, () => sentence(awkwardWord)).flat();
      return reword([...parts.slice(0, -1), parts.at(-1) + some(0, 3, fragment).join('')], word);
    },
    fragments: () => reword(some(1, 14, fragment), fragment, ''),
    crowded() {
      const pool = some(1, 3, word).flatMap((base) => [
        base,
        inflect(base),
        ...some(1, 4, () => synonym(base)),
      ]);
      const side = () => some(1, 25, () => pick(pool)).join(' ');
      return { candidate: side(), reference: side() };
    },
    chinese: () => reword(some(1, 30, chinesePart), chinesePart, oneIn(5) ? ' ' : ''),
    blank: () => ({
      candidate: nearlyNothing(),
      reference: oneIn(2) ? nearlyNothing() : sentence(word).join(' '),
    }),
  };
}

/** Every kind in turn, with more of the kinds that exercise most rules. */
export function mixedPairs(maker: PairMaker, count: number): TextPair[] {
  const { prose, awkward, fragments, crowded, chinese, blank } = maker;
  const kinds = [prose, awkward, fragments, crowded, chinese, awkward, fragments, blank, awkward];
  return Array.from({ length: count }, (_, index) => kinds[index % kinds.length]!());
}
