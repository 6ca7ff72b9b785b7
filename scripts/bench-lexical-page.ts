// The part of bench-lexical.ts that runs in Chromium.
import { encodeBatch, pairCount, sliceBatch } from '../src/scoring/lexical/batch';
import { countMatches } from '../src/scoring/lexical/count-matches';
import { PAIRS_PER_DISPATCH } from '../src/scoring/lexical/match-counter';
import { compileMatchKernel } from '../src/scoring/lexical/match-kernel';
import { tokenisePair } from '../src/scoring/lexical/tokenise';
import { createPairMaker } from '../tests/support/lexical-pairs';

export interface CountingTimes {
  adapter: string;
  openMs: number;
  rows: { pairs: number; encodeMs: number; cpuMs: number; webgpuMs: number }[];
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const startMs = performance.now();
  return [await work(), performance.now() - startMs];
}

async function bestOfThree<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const runs = [await timed(work), await timed(work), await timed(work)];
  return [runs[0]![0], Math.min(...runs.map(([, ms]) => ms))];
}

export async function timeCounting(sizes: number[]): Promise<CountingTimes> {
  const { prose } = await createPairMaker(1);
  const encode = (pairs: ReturnType<typeof prose>[]) =>
    encodeBatch(pairs.map((pair) => tokenisePair(pair)));

  const [{ info, kernel }, openMs] = await timed(async () => {
    const adapter = await navigator.gpu.requestAdapter();
    if (!adapter) throw new Error('This Chromium has no WebGPU adapter.');
    const kernel = await compileMatchKernel(await adapter.requestDevice());
    await kernel(await encode([prose()]));
    return { info: adapter.info, kernel };
  });

  const rows = [];
  for (const size of sizes) {
    const pairs = Array.from({ length: size }, prose);
    const [batch, encodeMs] = await bestOfThree(() => encode(pairs));
    const [expected, cpuMs] = await bestOfThree(async () => countMatches(batch));
    const [slices, webgpuMs] = await bestOfThree(async () => {
      const counted = [];
      for (let start = 0; start < pairCount(batch); start += PAIRS_PER_DISPATCH) {
        counted.push(await kernel(sliceBatch(batch, start, start + PAIRS_PER_DISPATCH)));
      }
      return counted;
    });
    if (slices.join() !== expected.join()) throw new Error('The GPU’s counts are wrong.');
    rows.push({ pairs: size, encodeMs, cpuMs, webgpuMs });
  }
  const kind = info.isFallbackAdapter ? 'software' : 'hardware';
  return { adapter: `${info.vendor} ${info.architecture} (${kind})`, openMs, rows };
}
