import { openGpu } from '../../inference/gpu-device';
import type { TextPair } from '../types';
import { encodeBatch, pairCount, sliceBatch, type Batch } from './batch';
import { countMatches, COUNTS_PER_PAIR } from './count-matches';
import { PAIRS_PER_DISPATCH } from './match-counter';
import { compileMatchKernel } from './match-kernel';

export interface TimedCounts {
  counts: Uint32Array;
  seconds: number;
}

/** Times match counting alone, which is the only step that a GPU can take over. */
export async function timeCounting(pairs: TextPair[], onGpu: boolean): Promise<TimedCounts> {
  const batch = await encodeBatch(pairs);
  if (!onGpu) return timed(batch, async (slice) => countMatches(slice));
  const { device, guard } = await openGpu();
  try {
    return await guard(compileMatchKernel(device).then((kernel) => timed(batch, kernel)));
  } finally {
    device.destroy();
  }
}

async function timed(
  batch: Batch,
  count: (slice: Batch) => Promise<Uint32Array>,
): Promise<TimedCounts> {
  // Drivers finish compiling at the first dispatch.
  await count(sliceBatch(batch, 0, 1));
  const counts = new Uint32Array(pairCount(batch) * COUNTS_PER_PAIR);
  const startMs = performance.now();
  for (let start = 0; start < pairCount(batch); start += PAIRS_PER_DISPATCH) {
    const slice = sliceBatch(batch, start, start + PAIRS_PER_DISPATCH);
    counts.set(await count(slice), start * COUNTS_PER_PAIR);
  }
  return { counts, seconds: (performance.now() - startMs) / 1000 };
}
