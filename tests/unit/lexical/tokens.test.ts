import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { porterStem } from '../../../src/scoring/lexical/porter';
import { isSplitByCharacter, tokenisePair } from '../../../src/scoring/lexical/tokenise';
import { goldenPairs } from '../../support/lexical-golden';

describe('tokenisePair', () => {
  it('gives the golden tokens', () => {
    for (const pair of goldenPairs) {
      expect(tokenisePair(pair), pair.id).toEqual({
        candidate: pair.candidate_tokens,
        reference: pair.reference_tokens,
        byCharacter: pair.id.startsWith('zh'),
      });
    }
  });

  it.each(['涨', '𠮷', '〇', 'あ', 'カ'])(
    'splits both sides by character when one holds %s',
    (mark) => {
      const mixed = `${mark}1,200.5`;
      const plain = "can't 1,200.5";
      const plainTokens = ['can', "'", 't', '1', ',', '200', '.', '5'];
      expect(tokenisePair({ candidate: mixed, reference: plain })).toEqual({
        candidate: [mark, '1', ',', '200', '.', '5'],
        reference: plainTokens,
        byCharacter: true,
      });
      expect(tokenisePair({ candidate: plain, reference: mixed }).candidate).toEqual(plainTokens);
    },
  );

  it('knows every character of those scripts', () => {
    const scripts = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
    const missed = Array.from({ length: 0x40000 }, (_, point) =>
      String.fromCodePoint(point),
    ).filter(
      (candidate) =>
        scripts.test(candidate) && !isSplitByCharacter({ candidate, reference: '' }, 'auto'),
    );
    expect(missed).toEqual([]);
  });

  it.each(['，。《》', '안녕', 'привет', 'café', '😀', 'ＡＢ'])('keeps to words for %s', (word) => {
    const tokens = tokenisePair({ candidate: `${word} 1,200.5`, reference: word });
    expect(tokens).toEqual({ candidate: [word, '1,200.5'], reference: [word], byCharacter: false });
  });

  it('loses nothing but white space, and the spelling of quotes', () => {
    const unit = fc.constantFrom(...".,:'`()-?“’ \n\tant1é她😀", 'cannot', "n't");
    const visible = (text) => text.replace(/\s/g, '').replace(/[`']/g, '');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
        const { candidate } = tokenisePair({ candidate: text, reference: '' });
        expect(visible(candidate.join(''))).toBe(visible(text));
        expect(candidate.filter((token) => !/^\S+$/.test(token))).toEqual([]);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

describe('porterStem', () => {
  it.each(
    Object.entries({
      skies: 'sky',
      dying: 'die',
      news: 'news',
      ties: 'tie',
      tied: 'tie',
      cried: 'cri',
      enjoy: 'enjoy',
      aging: 'age',
      hopping: 'hop',
      falling: 'fall',
      hopefully: 'hope',
      geology: 'geolog',
      conditionally: 'condit',
      '😀s': '😀s',
      '😀ies': '😀ie',
      'a😀😀ing': 'a😀',
    }),
  )('stems %s to %s', (word, stem) => {
    expect(porterStem(word)).toBe(stem);
  });
});
