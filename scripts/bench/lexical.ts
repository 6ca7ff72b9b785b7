// BLEU-2 and METEOR, from text to both scores, beside NLTK.
import { scoreLexical } from '../../src/scoring/lexical/score-lexical';
import { loadWordNet } from '../../src/scoring/lexical/wordnet';
import type { LexicalScore } from '../../src/scoring/metrics/types';
import type { TextPair } from '../../src/scoring/types';
import { startNltk } from '../../tests/interop/lexical/nltk';
import { largestDifference } from '../../tests/support/largest-difference';
import { createPairMaker } from '../../tests/support/lexical-pairs';
import type { Row } from './part';
import { race, requireReferences } from './race';

const PAIRS = 5000;
const ROUNDS = 3;

interface Timed {
  cpuSeconds: number;
  scores: LexicalScore[];
}

/** CPU time, so the threads that compile and collect garbage count too. */
async function cpuSecondsOf(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export async function* measure(): AsyncGenerator<Row> {
  requireReferences();
  const nltk = await startNltk();
  const theirs = (pairs: TextPair[]): Promise<Timed> => nltk.ask('timed_scores', pairs, 'auto');
  try {
    const { cpuSeconds } = await theirs([{ candidate: 'car', reference: 'auto' }]);
    const ours = await cpuSecondsOf(loadWordNet);
    yield {
      work: 'Loading WordNet',
      unit: 's',
      ours,
      reference: { name: 'NLTK', value: cpuSeconds },
    };

    const common = await createPairMaker(1);
    const varied = await createPairMaker(2, await nltk.ask('vocabulary'));
    const texts = {
      'common words': common.prose,
      'rare words': varied.prose,
      'dense punctuation': varied.awkward,
      'Chinese and mixed': varied.chinese,
    };
    for (const [name, make] of Object.entries(texts)) {
      const pairs = Array.from({ length: PAIRS }, make);
      // This untimed round also fills NLTK's cache of synsets.
      const [expected, found] = [await theirs(pairs), await scoreLexical(pairs)];
      if (!(largestDifference(found.scores, expected.scores) < 1e-9)) {
        throw new Error(`The scores of ${name} differ from NLTK's.`);
      }
      const times = await race(
        ROUNDS,
        () => cpuSecondsOf(() => scoreLexical(pairs)),
        async () => (await theirs(pairs)).cpuSeconds,
      );
      yield {
        work: `BLEU-2 and METEOR, ${name}`,
        unit: 'pairs/s',
        ours: PAIRS / times.ours,
        reference: { name: 'NLTK', value: PAIRS / times.theirs },
        target: { atLeast: 10 },
        note: times.range((ours, theirs) => theirs / ours),
      };
    }
  } finally {
    nltk.close();
  }
}
