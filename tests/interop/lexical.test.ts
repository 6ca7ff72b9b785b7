import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { compactWordNet } from '../../scripts/wordnet-compact';
import { porterStem } from '../../src/scoring/lexical/porter';
import { scoreLexical } from '../../src/scoring/lexical/score-lexical';
import { tokenisePair } from '../../src/scoring/lexical/tokenise';
import { loadWordNet } from '../../src/scoring/lexical/wordnet';
import bundledWordNet from '../../src/scoring/lexical/wordnet-3.0.json';
import { awkwardPairs, goldenPairs } from '../support/lexical-golden';
import { createPairMaker, mixedPairs } from '../support/lexical-pairs';
import { ENDINGS } from '../support/lexical-pieces';
import { startNltk } from './lexical/nltk';
import { wordNetDir } from './lexical/wordnet-files';

const full = process.env.THROUGHLINE_INTEROP === 'full';
const PAIRS = full ? 90_000 : 6300;
const TOLERANCE = 1e-9;

let nltk;
let vocabulary;

beforeAll(async () => {
  nltk = await startNltk();
  vocabulary = await nltk.ask('vocabulary');
});
afterAll(() => nltk?.close());

/** All of them in a full run. */
const sample = (items, every) => (full ? items : items.filter((_, at) => at % every === 0));

const same = (ours, theirs) => JSON.stringify(ours) === JSON.stringify(theirs);
const gap = (ours, theirs) =>
  Math.max(Math.abs(ours.bleu2 - theirs.bleu2), Math.abs(ours.meteor - theirs.meteor));
const close = (ours, theirs) => gap(ours, theirs) <= TOLERANCE;

function expectAgreement(inputs, ours, theirs, agree = same) {
  expect([ours.length, theirs.length]).toEqual([inputs.length, inputs.length]);
  const differences = inputs
    .map((input, at) => ({ input, ours: ours[at], theirs: theirs[at] }))
    .filter((result) => !agree(result.ours, result.theirs));
  expect(differences.slice(0, 5), `${differences.length} of ${inputs.length} differ`).toEqual([]);
}

async function expectSameTokens(pairs, splitting) {
  const ours = pairs
    .map((pair) => tokenisePair(pair, splitting))
    .map(({ candidate, reference }) => [candidate, reference]);
  expectAgreement(pairs, ours, await nltk.ask('tokens', pairs, splitting));
}

it('compares with the NLTK that made the golden values', async () => {
  expect(await nltk.ask('versions')).toEqual({ nltk: '3.10.3', wordnet: '3.0' });
  const stored = [...goldenPairs, ...awkwardPairs];
  const pairs = stored.map(({ candidate, reference }) => ({ candidate, reference }));
  expectAgreement(pairs, stored, await nltk.ask('scores', pairs, 'auto'), close);
});

it('bundles what the script makes of NLTK’s WordNet', () => {
  const compact = compactWordNet((name) => readFileSync(join(wordNetDir, name), 'utf8'));
  expect(same(bundledWordNet, compact)).toBe(true);
});

it.each([
  { splitting: 'auto', seed: 11, count: PAIRS },
  { splitting: 'words', seed: 12, count: PAIRS / 9 },
])('scores $count generated pairs, split by $splitting', async ({ splitting, seed, count }) => {
  const pairs = mixedPairs(await createPairMaker(seed, vocabulary), count);
  await expectSameTokens(pairs, splitting);
  const { scores } = await scoreLexical(pairs, { splitting });
  const theirs = await nltk.ask('scores', pairs, splitting);
  expectAgreement(pairs, scores, theirs, close);
  // Agreeing on zeros would prove nothing.
  expect(new Set(scores.map(({ meteor }) => meteor)).size).toBeGreaterThan(count / 4);
  const largest = scores.reduce((most, score, at) => Math.max(most, gap(score, theirs[at])), 0);
  console.log(`${count} pairs: the largest difference from NLTK is ${largest}`);
});

it('tokenises runs of punctuation and contractions', async () => {
  const { fragments } = await createPairMaker(13);
  await expectSameTokens(Array.from({ length: 3 * PAIRS }, fragments), 'words');
});

it('treats each Unicode character as Python does', async () => {
  const every = await nltk.ask('characters');
  const marks = [...every.slice(0, 0x3000), ...sample(every.slice(0x3000), 50)];
  // A place where it matters whether it is a letter, a digit or a space, for each rule that asks.
  const pairs = marks.map((mark) => ({
    candidate: `${mark}'a '${mark} 's${mark} 1,${mark} ${mark}cannot wanna${mark}`,
    reference: `g${mark}mme '${mark}is 'ti${mark} end.${mark}`,
  }));
  await expectSameTokens(pairs, 'words');
  await expectSameTokens(pairs, 'auto');
  const words = marks.flatMap((mark) => [`${mark}s`, `a${mark}${mark}ing`]);
  const ours = words.map((word) => porterStem(word.toLowerCase()));
  expectAgreement(words, ours, await nltk.ask('stems', words));
});

it('stems WordNet’s words, and made-up inflections of them', async () => {
  const words = sample(vocabulary, 4).flatMap((word, at) => [
    word,
    ...[1, 7, 13].map((step) => word + ENDINGS[(at * step + step) % ENDINGS.length]),
  ]);
  expectAgreement(words, words.map(porterStem), await nltk.ask('stems', words));
});

it('finds the same synonyms for WordNet’s words, their stems and their inflections', async () => {
  const endings = ['s', 'es', 'ies', 'ves', 'ed', 'ing', 'er', 'est', 'men'];
  const forms = sample(vocabulary, 8).flatMap((word, at) => {
    const ending = endings[at % endings.length];
    return [word, porterStem(word), word + ending, word.slice(0, -1) + ending];
  });
  const words = [...new Set(forms)];
  const synonymsOf = await loadWordNet();
  const ours = words.map((word) => [...new Set(synonymsOf(word))].sort());
  expectAgreement(words, ours, await nltk.ask('synonyms', words));
});
