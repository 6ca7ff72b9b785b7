// BLEU-2 and METEOR beside NLTK, then match counting on the CPU beside WebGPU:
//   npx tsx scripts/bench-lexical.ts [nltk | webgpu]
import { cpus } from 'node:os';
import type { LexicalScore } from '../src/scoring/metrics/types';
import { scoreLexical } from '../src/scoring/lexical/score-lexical';
import { loadWordNet } from '../src/scoring/lexical/wordnet';
import type { TextPair } from '../src/scoring/types';
import { startNltk, type Nltk } from '../tests/interop/lexical/nltk';
import { createPairMaker } from '../tests/support/lexical-pairs';
import type { CountingTimes } from './bench-lexical-page';
import { openSourcePage } from './source-page';

const PAIRS = 5000;
const ROUNDS = 5;
const BATCH_SIZES = [500, 5000, 50_000];

interface Timed {
  cpuSeconds: number;
  scores: LexicalScore[];
}

/** CPU time, which includes the threads that compile and collect garbage, and ignores other load. */
async function cpuSecondsOf(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

async function race(nltk: Nltk, pairs: TextPair[]): Promise<Record<string, number | string>> {
  // This untimed round also fills NLTK's cache of synsets.
  const { scores: theirs } = await nltk.ask<Timed>('timed_scores', pairs, 'auto');
  const { scores } = await scoreLexical(pairs);
  const agrees = ({ bleu2, meteor }: LexicalScore, at: number): boolean =>
    Math.abs(bleu2 - theirs[at]!.bleu2) + Math.abs(meteor - theirs[at]!.meteor) < 1e-9;
  if (!scores.every(agrees)) throw new Error('The scores differ from NLTK’s.');

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { cpuSeconds } = await nltk.ask<Timed>('timed_scores', pairs, 'auto');
    rounds.push({ theirs: cpuSeconds, ours: await cpuSecondsOf(() => scoreLexical(pairs)) });
  }
  const ratios = rounds.map(({ ours, theirs }) => theirs / ours);
  return {
    'NLTK pairs/s': Math.round(pairs.length / median(rounds.map(({ theirs }) => theirs))),
    'our pairs/s': Math.round(pairs.length / median(rounds.map(({ ours }) => ours))),
    'median ratio': +median(ratios).toFixed(1),
    range: `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`,
  };
}

async function compareWithNltk(): Promise<void> {
  const loadSeconds = await cpuSecondsOf(loadWordNet);
  const nltk = await startNltk();
  try {
    const start = await nltk.ask<Timed>(
      'timed_scores',
      [{ candidate: 'car', reference: 'auto' }],
      'auto',
    );
    console.log(
      `Loading WordNet: NLTK ${start.cpuSeconds.toFixed(2)} s, ours ${loadSeconds.toFixed(2)} s`,
    );
    const common = await createPairMaker(1);
    const varied = await createPairMaker(2, await nltk.ask('vocabulary'));
    const texts = {
      'English, common words': common.prose,
      'English, with rare words': varied.prose,
      'English, awkward': varied.awkward,
      'Chinese and mixed': varied.chinese,
    };
    const table: Record<string, unknown> = {};
    for (const [name, make] of Object.entries(texts)) {
      table[name] = await race(nltk, Array.from({ length: PAIRS }, make));
    }
    console.log(`${PAIRS} pairs from text to scores, in CPU time, over ${ROUNDS} rounds`);
    console.table(table);
  } finally {
    nltk.close();
  }
}

async function compareWithWebGpu(): Promise<void> {
  const { page, close } = await openSourcePage('scripts/bench-lexical-page.ts');
  try {
    const { adapter, openMs, rows } = await page.evaluate<CountingTimes>(
      `source.timeCounting([${BATCH_SIZES}])`,
    );
    console.log(`Counting in Chromium, best of 3. ${adapter} opened in ${Math.round(openMs)} ms`);
    console.table(
      rows.map((row) =>
        Object.fromEntries(Object.entries(row).map(([name, value]) => [name, +value.toFixed(1)])),
      ),
    );
  } finally {
    await close();
  }
}

const only = process.argv[2];
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
if (only !== 'webgpu') await compareWithNltk();
if (only !== 'nltk') await compareWithWebGpu();
