import { openGpu } from '../../../src/inference/gpu-device';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { toUnitVectors } from '../../../src/inference/vectors';
import { createGpuMatcher } from '../../../src/scoring/embeddings/match-on-gpu';
import { matchOnCpu } from '../../../src/scoring/embeddings/match-vectors';
import { largestDifference } from '../../support/largest-difference';

const WIDTH = 8;
const vector = fc.array(fc.constantFrom(-3, -1, 0.5, 2, 7), { minLength: WIDTH, maxLength: WIDTH });
const side = fc
  .array(vector, { minLength: 1, maxLength: 90, size: 'max' })
  .map((vectors) => toUnitVectors(Float32Array.from(vectors.flat()), WIDTH));

test('the kernel finds the same best cosines as the CPU, in one dispatch or several', async () => {
  const { device } = await openGpu();
  const matchers = [createGpuMatcher(device), createGpuMatcher(device, 4000)];
  await fc.assert(
    fc.asyncProperty(fc.array(side, { minLength: 1, maxLength: 5 }), async (sides) => {
      const pairs = sides.flatMap((candidate) =>
        sides.map((reference) => ({ candidate, reference })),
      );
      const expected = await matchOnCpu(pairs);
      for (const match of matchers) {
        expect(largestDifference(await match(pairs), expected)).toBeLessThan(1e-6);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
  device.destroy();
});

const PAIR = {
  candidate: fc.sample(side, { seed: 2 })[0]!,
  reference: fc.sample(side, { seed: 3 })[0]!,
};

test('a kernel that gives wrong numbers is caught', async () => {
  const { device } = await openGpu();
  const compile = device.createShaderModule.bind(device);
  vi.spyOn(device, 'createShaderModule').mockImplementation(({ code }) =>
    compile({ code: code.replace('+ sums.w', '') }),
  );
  await expect(createGpuMatcher(device)([PAIR])).rejects.toThrow('gave wrong numbers');
  device.destroy();
});

test('work that would hang ends when the device is lost or reports an error', async () => {
  const forever = new Promise(() => {});
  const { device, guard } = await openGpu();
  device.createBuffer({ size: 2 ** 50, usage: GPUBufferUsage.STORAGE });
  device.queue.submit([]);
  await expect(guard(forever)).rejects.toThrow('the GPU reported an error');
  device.destroy();

  const lost = await openGpu();
  lost.device.destroy();
  await expect(lost.guard(forever)).rejects.toThrow('the GPU device was lost');
});
