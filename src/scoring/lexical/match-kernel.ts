import code from '../../../workers/kernels/lexical-matches.wgsl?raw';
import { dispatch } from '../../inference/gpu-device';
import { pairCount, type Batch } from './batch';
import { COUNTS_PER_PAIR, createPairCounter } from './count-matches';

const WORKGROUP_SIZE = 64;
export const MAX_SIDE_TOKENS = 256;

/** Gives what `countMatches` gives, in one dispatch. Rejects on a GPU error or a lost device. */
export type MatchKernel = (batch: Batch) => Promise<Uint32Array>;

export async function compileMatchKernel(device: GPUDevice): Promise<MatchKernel> {
  const pipeline = await device.createComputePipelineAsync({
    layout: 'auto',
    compute: {
      module: device.createShaderModule({ code }),
      constants: { WORKGROUP_SIZE, MAX_SIDE_TOKENS },
    },
  });
  return async (batch) => {
    if (pairCount(batch) === 0) return new Uint32Array();
    const { bounds, lowerCase, stems, synonymBounds, synonyms } = batch;
    const tokens = batch.tokens.subarray(bounds[0], bounds.at(-1));
    const output = await dispatch(device, pipeline, {
      inputs: [tokens, bounds, lowerCase, stems, synonymBounds, synonyms],
      scratchWords: tokens.length,
      outputWords: pairCount(batch) * COUNTS_PER_PAIR,
      workgroups: Math.ceil(pairCount(batch) / WORKGROUP_SIZE),
    });
    const counts = new Uint32Array(output);
    countLongPairs(batch, counts);
    return counts;
  };
}

function countLongPairs(batch: Batch, counts: Uint32Array): void {
  const countPair = createPairCounter(batch);
  const isLong = (side: number): boolean =>
    batch.bounds[side + 1]! - batch.bounds[side]! > MAX_SIDE_TOKENS;
  for (let pair = 0; pair < pairCount(batch); pair++) {
    if (isLong(2 * pair) || isLong(2 * pair + 1)) {
      counts.set(countPair(pair), pair * COUNTS_PER_PAIR);
    }
  }
}
