import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explainLexical } from '../../../src/scoring/lexical/explain';
import { scoreLexical } from '../../../src/scoring/lexical/score-lexical';
import { awkwardPairs, goldenPairs } from '../../support/lexical-golden';

const score = async (candidate, reference) =>
  (await scoreLexical([{ candidate, reference }])).scores[0];

const words = fc.constantFrom(...'a A car cars auto go went run runs running . , 她 😀'.split(' '));
const text = fc.oneof(
  fc.array(words, { maxLength: 14 }).map((list) => list.join(' ')),
  fc.string({ unit: 'binary' }),
);
const pair = fc.record({ candidate: text, reference: text });

describe('scoreLexical', () => {
  it('equals NLTK on every golden pair', async () => {
    const { scores, method } = await scoreLexical(goldenPairs);
    expect(scores).toHaveLength(320);
    goldenPairs.forEach(({ id, bleu2, meteor }, index) => {
      expect(scores[index].bleu2, id).toBeCloseTo(bleu2, 12);
      expect(scores[index].meteor, id).toBeCloseTo(meteor, 12);
    });
    expect(method).toMatchObject({
      equals: 'NLTK 3.10.3',
      pairsSplitByCharacter: 20,
      device: 'cpu',
    });
  });

  it('equals NLTK on awkward text, token for token', async () => {
    expect(awkwardPairs).toHaveLength(100);
    for (const pair of awkwardPairs) {
      expect(await explainLexical(pair), pair.id).toMatchObject({
        candidateTokens: pair.candidate_tokens,
        referenceTokens: pair.reference_tokens,
        bleu2: expect.closeTo(pair.bleu2, 12),
        meteor: expect.closeTo(pair.meteor, 12),
      });
    }
  });

  it('scores no pairs', async () => {
    expect((await scoreLexical([])).scores).toEqual([]);
  });

  it('does not score Chinese as one word, unless told to keep to words', async () => {
    const pairs = [{ candidate: '她把钥匙藏了起来', reference: '他把钥匙藏了起来' }];
    expect((await scoreLexical(pairs)).scores[0].bleu2).toBeCloseTo(0.866, 3);
    const { scores, method } = await scoreLexical(pairs, { splitting: 'words' });
    expect(scores).toEqual([{ bleu2: 0, meteor: 0 }]);
    expect(method.tokeniser).not.toMatch(/character/);
  });

  it.each([
    ['car', 'auto', 0.5],
    ['car', 'automobile', 0],
    ['went', 'go', 0.5],
    ['go', 'went', 0],
    ['hot_dog', 'frank', 0.5],
    ['frank', 'hot_dog', 0],
    ['constructor', '__proto__', 0],
  ])('keeps the quirks of NLTK’s synonyms: %s against %s', async (candidate, reference, meteor) => {
    expect((await score(candidate, reference)).meteor).toBe(meteor);
  });

  it('scores the output of a looping model', async () => {
    const loop = 'it rose '.repeat(100_000);
    expect(await score(loop, loop)).toEqual({ bleu2: 1, meteor: expect.closeTo(1, 12) });
    const padded = `It rose.${' '.repeat(500_000)}Then`;
    expect((await score(padded, 'It rose. Then')).bleu2).toBe(1);
  });

  it('gives a pair one score from 0 to 1, whatever shares its batch', () =>
    fc.assert(
      fc.asyncProperty(fc.array(pair, { minLength: 1 }), async (pairs) => {
        const { scores } = await scoreLexical(pairs);
        for (const [index, { candidate, reference }] of pairs.entries()) {
          expect(scores[index]).toEqual(await score(candidate, reference));
          expect(Object.values(scores[index]).every((value) => value >= 0 && value <= 1)).toBe(
            true,
          );
        }
      }),
      { seed: 1 },
    ));
});

describe('explainLexical', () => {
  it('names the stage of each match', async () => {
    expect(
      await explainLexical({ candidate: 'The car stops now', reference: 'now the auto stopped' }),
    ).toMatchObject({
      matches: [
        { candidate: 0, reference: 1, stage: 'exact' },
        { candidate: 1, reference: 2, stage: 'synonym' },
        { candidate: 2, reference: 3, stage: 'stem' },
        { candidate: 3, reference: 0, stage: 'exact' },
      ],
      chunks: 2,
      matchedUnigrams: 1,
      matchedBigrams: 0,
    });
  });

  it('shows a one-to-one alignment from which the score follows', () =>
    fc.assert(
      fc.asyncProperty(pair, async ({ candidate, reference }) => {
        const { matches, chunks, bleu2, meteor } = await explainLexical({ candidate, reference });
        expect({ bleu2, meteor }).toEqual(await score(candidate, reference));
        expect(new Set(matches.map((match) => match.reference)).size).toBe(matches.length);
        const starts = matches.filter(
          (match, index) =>
            matches[index - 1]?.candidate !== match.candidate - 1 ||
            matches[index - 1]?.reference !== match.reference - 1,
        );
        expect(starts).toHaveLength(chunks);
      }),
      { seed: 2, numRuns: 300 },
    ));
});
