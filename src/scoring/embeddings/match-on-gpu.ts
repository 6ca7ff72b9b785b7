import kernel from '../../../workers/kernels/best-cosine.wgsl?raw';
import { dispatch } from '../../inference/gpu-device';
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
      const best = await matchBatch(device, pipeline, batch);
      spotCheck(batch.at(-1)!, best.at(-1)!);
      matched.push(...best);
    }
    return matched;
  };
}

async function matchBatch(
  device: GPUDevice,
  pipeline: GPUComputePipeline,
  pairs: Sides<UnitVectors>[],
): Promise<BestCosines[]> {
  const { sides, searches } = layOut(pairs);
  const searchCount = searches.length / 4;
  const output = await dispatch(device, pipeline, {
    inputs: [sides.map(({ data }) => data), searches],
    outputWords: searchCount,
    workgroups: Math.ceil(searchCount / WORKGROUP_SIZE),
  });
  const values = new Float32Array(output);
  let taken = 0;
  const take = ({ count }: UnitVectors): Float32Array => values.slice(taken, (taken += count));
  return pairs.map((pair) => ({
    candidate: take(pair.candidate),
    reference: take(pair.reference),
  }));
}

/** The distinct sides in the order of their buffer, and the kernel's `Search` records. */
function layOut(pairs: Sides<UnitVectors>[]): {
  sides: UnitVectors[];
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
  return { sides: [...sides.keys()], searches: Uint32Array.from(searches) };
}

/** A GPU can give wrong numbers with no error. */
function spotCheck(pair: Sides<UnitVectors>, found: BestCosines): void {
  const expected = bestCosines(pair);
  const agrees = (['candidate', 'reference'] as const).every((side) =>
    expected[side].every((value, at) => Math.abs(value - found[side][at]!) <= SPOT_CHECK_TOLERANCE),
  );
  if (!agrees) throw new Error('token matching gave wrong numbers');
}
