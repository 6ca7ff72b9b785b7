// Match counting alone, in Chromium: the WebGPU kernel beside the CPU.
import type * as counting from '../../src/scoring/lexical/time-counting';
import { createPairMaker } from '../../tests/support/lexical-pairs';
import { openSourcePage } from '../source-page';
import type { Row } from './part';
import { race } from './race';

declare const source: typeof counting;

const PAIRS = 50_000;

export async function* measure(): AsyncGenerator<Row> {
  const json = JSON.stringify(Array.from({ length: PAIRS }, (await createPairMaker(1)).prose));
  const { page, close } = await openSourcePage('src/scoring/lexical/time-counting.ts');
  try {
    const counted = new Set<string>();
    const secondsOn = async (onGpu: boolean): Promise<number> => {
      const { seconds, counts } = await page.evaluate(
        async (job) => {
          const { seconds, counts } = await source.timeCounting(JSON.parse(job.json), job.onGpu);
          return { seconds, counts: counts.join() };
        },
        { json, onGpu },
      );
      if (counted.add(counts).size > 1) throw new Error("The GPU's counts are wrong.");
      return seconds;
    };
    const { ours, theirs } = await race(
      3,
      () => secondsOn(true),
      () => secondsOn(false),
    );
    const adapter = await page.evaluate(async () => {
      const { info } = (await navigator.gpu.requestAdapter())!;
      return `${info.vendor} ${info.architecture}, ${info.isFallbackAdapter ? 'software' : 'hardware'}`;
    });
    yield {
      work: 'Counting the matches of 50,000 pairs on WebGPU',
      unit: 's',
      ours,
      reference: { name: 'the CPU', value: theirs },
      note: adapter,
    };
  } finally {
    await close();
  }
}
