import kernel from '../../../workers/best-cosine.wgsl?raw';
import type { UnitVectors } from '../../inference/vectors';
import { bestCosines, type BestCosines, type Matcher, type Sides } from './match-vectors';

const WORKGROUP_SIZE = 64;
const SPOT_CHECK_TOLERANCE = 1e-4;

/** `maxBytes` of vectors go into one dispatch. The default is half of what every device allows. */
export function createGpuMatcher(device: GPUDevice, maxBytes = 64 * 2 ** 20): Matcher {
  const pipeline = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: kernel }) },
  });

  return async (pairs) => {
    const matched: BestCosines[] = [];
    while (matched.length < pairs.length) {
      let bytes = 0;
      const batch = pairs.slice(matched.length).filter(({ candidate, reference }, at) => {
        bytes += candidate.data.byteLength + reference.data.byteLength;
        return at === 0 || bytes <= maxBytes;
      });
      const best = await dispatch(device, pipeline, batch);
      spotCheck(batch.at(-1)!, best.at(-1)!);
      matched.push(...best);
    }
    return matched;
  };
}

async function dispatch(
  device: GPUDevice,
  pipeline: GPUComputePipeline,
  pairs: Sides<UnitVectors>[],
): Promise<BestCosines[]> {
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const { sides, searches } = layOut(pairs);
  const searchCount = searches.length / 4;
  const create = (size: number, usage: number): GPUBuffer => device.createBuffer({ size, usage });
  const vectorBytes = [...sides.keys()].reduce((sum, { data }) => sum + data.byteLength, 0);
  const vectors = create(vectorBytes, STORAGE | COPY_DST);
  const plan = create(searches.byteLength, STORAGE | COPY_DST);
  const best = create(searchCount * 4, STORAGE | COPY_SRC);
  const readable = create(best.size, MAP_READ | COPY_DST);
  try {
    for (const [{ data }, quad] of sides) device.queue.writeBuffer(vectors, quad * 16, data);
    device.queue.writeBuffer(plan, 0, searches);

    const commands = device.createCommandEncoder();
    const pass = commands.beginComputePass();
    const entries = [vectors, plan, best].map((buffer, binding) => ({
      binding,
      resource: { buffer },
    }));
    pass.setPipeline(pipeline);
    pass.setBindGroup(
      0,
      device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    );
    pass.dispatchWorkgroups(Math.ceil(searchCount / WORKGROUP_SIZE));
    pass.end();
    commands.copyBufferToBuffer(best, 0, readable, 0, best.size);
    device.queue.submit([commands.finish()]);

    await readable.mapAsync(GPUMapMode.READ);
    const values = new Float32Array(readable.getMappedRange());
    let taken = 0;
    const take = ({ count }: UnitVectors): Float32Array => values.slice(taken, (taken += count));
    return pairs.map((pair) => ({
      candidate: take(pair.candidate),
      reference: take(pair.reference),
    }));
  } finally {
    for (const buffer of [vectors, plan, best, readable]) buffer.destroy();
  }
}

/** Where each distinct side starts, in fours of numbers, and the kernel's `Search` records. */
function layOut(pairs: Sides<UnitVectors>[]): {
  sides: Map<UnitVectors, number>;
  searches: Uint32Array<ArrayBuffer>;
} {
  const sides = new Map<UnitVectors, number>();
  let usedQuads = 0;
  function startOf(side: UnitVectors): number {
    if (!sides.has(side)) {
      sides.set(side, usedQuads);
      usedQuads += side.data.length / 4;
    }
    return sides.get(side)!;
  }
  const searches: number[] = [];
  function search(from: UnitVectors, among: UnitVectors): void {
    const quads = from.width / 4;
    for (let index = 0; index < from.count; index++) {
      searches.push(startOf(from) + index * quads, startOf(among), among.count, quads);
    }
  }
  for (const { candidate, reference } of pairs) {
    search(candidate, reference);
    search(reference, candidate);
  }
  return { sides, searches: Uint32Array.from(searches) };
}

/** A dispatch that fails leaves zeros, and its error can arrive after them. */
function spotCheck(pair: Sides<UnitVectors>, found: BestCosines): void {
  const expected = bestCosines(pair);
  const agrees = (['candidate', 'reference'] as const).every((side) =>
    expected[side].every((value, at) => Math.abs(value - found[side][at]!) <= SPOT_CHECK_TOLERANCE),
  );
  if (!agrees) throw new Error('token matching gave wrong numbers');
}
