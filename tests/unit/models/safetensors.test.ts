import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openTensors, readTensorIndex } from '../../../src/inference/safetensors';
import { damaged } from '../../support/damage';

const CLEAR =
  /^The (weights (are not safetensors|have no floating-point)|stored model lacks bytes)/;

function fileOf(header: unknown) {
  const json = new TextEncoder().encode(JSON.stringify(header));
  const length = new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer);
  return Uint8Array.from([...length, ...json, ...new Uint8Array(32).fill(60)]);
}

async function expectTensorsOrClearError(bytes: Uint8Array<ArrayBuffer>) {
  const file = [{ start: 0, data: new Blob([bytes]) }];
  const readAll = async () => {
    const read = await openTensors(file);
    return Promise.all([...(await readTensorIndex(file)).keys()].map(read));
  };
  const tensors = await readAll().catch(({ message }) => void expect(message).toMatch(CLEAR));
  for (const { shape, data } of tensors ?? []) {
    expect(data).toHaveLength(shape.reduce((count, size) => count * size, 1));
  }
  return tensors;
}

test('a damaged file gives whole tensors or a clear error', async () => {
  const intact = fileOf({
    a: { dtype: 'F32', shape: [2, 3], data_offsets: [0, 24] },
    b: { dtype: 'F16', shape: [4], data_offsets: [24, 32] },
  });
  expect(await expectTensorsOrClearError(intact)).toHaveLength(2);
  await fc.assert(
    fc.asyncProperty(
      damaged(intact),
      async (bytes) => void (await expectTensorsOrClearError(bytes)),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('so does a header of any JSON', async () => {
  const size = fc.oneof(fc.nat(8), fc.constantFrom(-4, 0.5, 32, 2 ** 40, 1e300));
  const entry = fc.record({
    dtype: fc.constantFrom('F32', 'BF16', 'I64', 'constructor', null),
    shape: fc.array(size, { maxLength: 2 }),
    data_offsets: fc.tuple(size, size),
  });
  const header = fc.oneof(fc.jsonValue(), fc.record({ a: fc.oneof(entry, entry, fc.jsonValue()) }));
  await fc.assert(
    fc.asyncProperty(
      header,
      async (value) => void (await expectTensorsOrClearError(fileOf(value))),
    ),
    { seed: 1, numRuns: 500 },
  );
});
