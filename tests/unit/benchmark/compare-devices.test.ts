import { expect, test, vi } from 'vitest';
import { compareDevices } from '../../../src/ui/benchmark/compare-devices';
import { resultText } from '../../../src/ui/benchmark/result-text';

/** The CPU does 10 items a second and gives ones. */
async function textFor(onGpu: (items: number) => unknown) {
  const close = vi.fn();
  const onCpu = (items: number) => ({ numbers: Array(items).fill(1), seconds: items / 10 });
  const workload = {
    ...{ name: 'Work', unit: 'pairs', cpuEngine: 'WebAssembly', tolerance: 0.001 },
    items: { usual: 4, few: 1 },
    open: (device: string) => ({
      close,
      run: async (items: number) => (device === 'wasm' ? onCpu : onGpu)(items),
    }),
  };
  const control = { signal: new AbortController().signal, onRound() {} };
  const comparison = await compareDevices(workload, 'hardware', control);
  expect(close).toHaveBeenCalledTimes(2);
  return resultText([], [{ workload, ...comparison }], 'hardware');
}

test.each([
  [1.0001, 'Agree: largest difference 1.0e-4'],
  [1.01, 'DISAGREE: largest difference 1.0e-2'],
  [NaN, 'DISAGREE'],
])('a faster GPU whose last number is %f', async (last, verdict) => {
  expect(await textFor(() => ({ numbers: [1, 1, 1, last], seconds: 0.1 }))).toContain(
    `WebAssembly: 10 pairs/s\n  WebGPU: 40 pairs/s\n  Faster: WebGPU, 4 times\n  Results: ${verdict}`,
  );
});

test('a GPU that fails gets its reason, and neither a time nor a verdict', async () => {
  expect(await textFor(() => Promise.reject(new Error('It was lost.')))).toMatch(
    /WebGPU: No result. It was lost.$/,
  );
});
