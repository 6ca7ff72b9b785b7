import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ManifestEntry } from '../../../src/inference/manifest';
import { createTokeniser } from '../../../src/inference/tokeniser';
import type { TextPair } from '../../../src/scoring/types';
import { modelDir } from './references';

/** At most `count` of the lexical metrics' golden pairs, evenly spread. */
export function goldenPairs(language: string, count = Infinity): TextPair[] {
  const name = language === 'zh' ? 'lexical-zh.jsonl' : 'lexical.jsonl';
  const lines = readFileSync(join(import.meta.dirname, '../../fixtures/lexical', name), 'utf8')
    .trim()
    .split('\n');
  const stride = Math.max(1, Math.floor(lines.length / count));
  return lines
    .filter((_, at) => at % stride === 0)
    .slice(0, count)
    .map((line) => JSON.parse(line))
    .map(({ candidate, reference }) => ({ candidate, reference }));
}

const FRAGMENTS = [
  ...['cat', 'The', 'RISING', "it's", 'don’t', "WE'LL", '“so”', '1,200.5', '12%', '$3', '2024'],
  ...['...', '…', '—', '-', '(', ')', '?!', '**', '_', '\\', '&amp;', 'R&D', '<b>', 'x²', '½'],
  ...['café', 'cafe\u0301', 'ﬁne', 'Straße', 'ΟΔΟΣ', 'İ', 'мир', '한국', 'かな', '📈', '👩‍👧', '❤️'],
  ...['钥匙', '下雨了', '，', '。', '《', 'ＡＢ１', '𠮷', '\uf900', '\ue000', '\ufffd', '\u0378'],
  ...[' ', ' ', ' ', ' ', '  ', '\n', '\r\n', '\t', '\u00a0', '\u3000', '\u2028', '\u200b'],
  ...['\ufeff', '\u0085', '\u001c', '\0', '\u00ad', 'a'.repeat(101)],
];

const SPECIAL_TOKENS = ['<s>', '</s>', '<pad>', '<mask>', '<unk>', '[CLS]', '[SEP]', '[UNK]'];

/** The golden texts, and 3,000 seeded mixtures of awkward fragments. */
export function awkwardTexts(): string[] {
  const golden = ['en', 'zh'].flatMap((language) => goldenPairs(language).flatMap(Object.values));
  const mixture = fc.array(fc.constantFrom(...FRAGMENTS, ...SPECIAL_TOKENS), { maxLength: 8 });
  const mixtures = fc.sample(mixture, { seed: 1, numRuns: 3000 });
  return [...golden, ...mixtures.map((fragments) => fragments.join(''))];
}

/** The texts whose token ids differ from the reference tool's. */
export function tokenisedDifferently(model: ManifestEntry, texts: string[], expected: number[][]) {
  const json = readFileSync(join(modelDir(model), model.files.tokenizer.name), 'utf8');
  const tokeniser = createTokeniser(json, model.network);
  return texts.filter((text, at) => tokeniser.encode(text).ids.join() !== expected[at]!.join());
}
