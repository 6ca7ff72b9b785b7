import type { TextPair } from '../../src/scoring/types';

const pairs = (texts: [string, string][]): TextPair[] =>
  texts.map(([candidate, reference]) => ({ candidate, reference }));

/** Where a re-implementation tends to part from the reference tools. */
export const EDGE_PAIRS = pairs([
  ['This is a cat', 'A cat sat on a mat'],
  ['A cat sat on a mat', 'A cat sat on a mat'],
  ['', 'A cat sat on a mat'],
  ['A cat', ' \n\u0085\u001c'],
  ['  \tThis is a cat\n', '\u3000A cat sat on a mat '],
  ['\ufeffcat  and\n\ndog \u0085 too', 'cat\u00a0and dog\u200b'],
  ['<s>a cat</s> <pad> sat <mask> on', '[CLS] a cat [SEP] sat [MASK] [PAD]'],
  ['Sales rose 12.5% to €1,200 📈', 'Cafe\u0301 sales: up, 1200'],
  ['她把钥匙藏了起来', '他把𠮷钥匙藏了起来。'],
  ['a', 'b'],
]);

/** Longer than every model's limit. */
export const LONG_PAIR: TextPair = {
  candidate: 'the cat sat, 下雨 '.repeat(130),
  reference: 'a cat that sat in the 雨',
};
