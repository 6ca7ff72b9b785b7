import { beforeAll, describe, expect, it, vi } from 'vitest';
import { encodeBatch } from '../../../src/scoring/lexical/batch';
import { countMatches } from '../../../src/scoring/lexical/count-matches';
import { createMatchCounter } from '../../../src/scoring/lexical/match-counter';
import { createPairMaker } from '../../support/lexical-pairs';

const PAIRS = 350;
/** After the warm-up, the trial and one more. */
const LATE_DISPATCH = 4;

let batch;
let counts;

beforeAll(async () => {
  const { prose } = await createPairMaker(2);
  batch = await encodeBatch(Array.from({ length: PAIRS }, prose));
  counts = countMatches(batch);
});

/** The real adapter, described as hardware or not, with a fault put into each of its devices. */
const gpuWith = (fault = (device) => device, isFallbackAdapter = false) => ({
  requestAdapter: vi.fn(async () => {
    const adapter = await navigator.gpu.requestAdapter();
    const requestDevice = async () => {
      const device = await adapter.requestDevice();
      fault(device);
      return device;
    };
    return { info: { isFallbackAdapter }, requestDevice };
  }),
});

function counterOn(gpu, { cpuMs = 2, gpuMs = 1, minGpuPairs = PAIRS } = {}) {
  let reading = 0;
  const nowMs = () => [0, cpuMs, cpuMs + gpuMs][reading++ % 3];
  return createMatchCounter({ gpu, nowMs, minGpuPairs, pairsPerDispatch: 100 });
}

const editingKernel = (from, to) => (device) => {
  const create = device.createShaderModule.bind(device);
  device.createShaderModule = ({ code }) => create({ code: code.replace(from, to) });
};

const insteadOfLateDispatch = (action) => (device) => {
  const submit = device.queue.submit.bind(device.queue);
  let dispatches = 0;
  device.queue.submit = (commands) =>
    ++dispatches === LATE_DISPATCH ? action(device, () => submit(commands)) : submit(commands);
};

const onCpu = (note) => ({ counts, device: 'cpu', deviceNote: expect.stringMatching(note) });

describe('choosing a device', () => {
  it('counts a large batch on a faster hardware adapter', async () => {
    expect(await counterOn(gpuWith())(batch)).toEqual({ counts, device: 'webgpu' });
  });

  it('does not wake the GPU for a small batch', async () => {
    const gpu = gpuWith();
    const count = counterOn(gpu, { minGpuPairs: PAIRS + 1 });
    expect(await count(batch)).toEqual({ counts, device: 'cpu' });
    expect(gpu.requestAdapter).not.toHaveBeenCalled();
  });

  it.each([
    ['no WebGPU', undefined, /not available/],
    ['no adapter', { requestAdapter: async () => null }, /not available/],
    ['a software adapter', gpuWith(undefined, true), /software/],
  ])('keeps to the CPU with %s', async (_, gpu, note) => {
    expect(await counterOn(gpu)(batch)).toEqual(onCpu(note));
  });

  it('keeps to the CPU when it wins the trial', async () => {
    expect(await counterOn(gpuWith(), { gpuMs: 3 })(batch)).toEqual(onCpu(/slower/));
  });
});

describe('a faulty GPU', () => {
  it('is caught by one wrong count in the trial, and is not asked again', async () => {
    const gpu = gpuWith(editingKernel('vec4u(clipped,', 'vec4u(clipped + u32(id.x == 41),'));
    const count = counterOn(gpu);
    expect(await count(batch)).toEqual(onCpu(/self-check/));
    expect(await count(batch)).toEqual(onCpu(/self-check/));
    expect(gpu.requestAdapter).toHaveBeenCalledOnce();
  });

  it('is caught when it silently drops work after the trial', async () => {
    const gpu = gpuWith(insteadOfLateDispatch(() => {}));
    expect(await counterOn(gpu)(batch)).toEqual(onCpu(/self-check/));
  });

  it.each([
    ['cannot compile the kernel', editingKernel('fn freeAll', 'fn missing')],
    ['refuses a command', insteadOfLateDispatch((_, submit) => [submit(), submit()])],
  ])('gives way to the CPU when it %s', async (_, fault) => {
    expect(await counterOn(gpuWith(fault))(batch)).toEqual(onCpu(/GPU failed: \S/));
  });

  it('gives way when its device is lost, and serves the next batch', async () => {
    const lose = insteadOfLateDispatch((device, submit) => [submit(), device.destroy()]);
    const count = counterOn(gpuWith(vi.fn().mockImplementationOnce(lose)));
    expect(await count(batch)).toEqual(onCpu(/GPU failed: \S/));
    expect(await count(batch)).toEqual({ counts, device: 'webgpu' });
  });
});
