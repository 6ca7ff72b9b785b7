import code from '../../../workers/kernels/lexical-matches.wgsl?raw';
import { pairCount, type Batch } from './batch';
import { COUNTS_PER_PAIR, createPairCounter } from './count-matches';

const WORKGROUP_SIZE = 64;
export const MAX_SIDE_TOKENS = 256;
const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT;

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
    const counts = await dispatch(device, pipeline, batch);
    countLongPairs(batch, counts);
    return counts;
  };
}

async function dispatch(
  device: GPUDevice,
  pipeline: GPUComputePipeline,
  batch: Batch,
): Promise<Uint32Array> {
  const buffers: GPUBuffer[] = [];
  const allocate = (words: number, usage: GPUBufferUsageFlags): GPUBuffer => {
    // An empty buffer cannot be bound.
    const buffer = device.createBuffer({ size: Math.max(1, words) * WORD_BYTES, usage });
    buffers.push(buffer);
    return buffer;
  };
  const upload = (words: Uint32Array<ArrayBuffer>): GPUBuffer => {
    const buffer = allocate(words.length, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST);
    device.queue.writeBuffer(buffer, 0, words);
    return buffer;
  };

  try {
    // A refused command does not throw: it leaves zeros, which would pass for "nothing matched".
    device.pushErrorScope('out-of-memory');
    device.pushErrorScope('validation');
    const { bounds, lowerCase, stems, synonymBounds, synonyms } = batch;
    const tokens = batch.tokens.subarray(bounds[0], bounds.at(-1));
    const countWords = pairCount(batch) * COUNTS_PER_PAIR;
    const inputs = [tokens, bounds, lowerCase, stems, synonymBounds, synonyms].map(upload);
    const partners = allocate(tokens.length, GPUBufferUsage.STORAGE);
    const counts = allocate(countWords, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
    const readback = allocate(countWords, GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST);
    const entries = [...inputs, partners, counts].map((buffer, binding) => ({
      binding,
      resource: { buffer },
    }));

    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    const layout = pipeline.getBindGroupLayout(0);
    pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
    pass.dispatchWorkgroups(Math.ceil(pairCount(batch) / WORKGROUP_SIZE));
    pass.end();
    encoder.copyBufferToBuffer(counts, 0, readback, 0, readback.size);
    device.queue.submit([encoder.finish()]);

    const errors = await Promise.all([device.popErrorScope(), device.popErrorScope()]);
    const error = errors.findLast(Boolean);
    if (error) throw new Error(error.message);
    await readback.mapAsync(GPUMapMode.READ);
    return new Uint32Array(readback.getMappedRange().slice(0));
  } finally {
    for (const buffer of buffers) buffer.destroy();
  }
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
