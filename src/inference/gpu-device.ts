import { unlessAborted } from '../base/cancelling';
import { findAdapter } from './gpu';

export interface Gpu {
  device: GPUDevice;
  /** Rejects once the device is lost or reports an error; its work could hang or hold zeros. */
  guard<Result>(work: Promise<Result>): Promise<Result>;
}

/** ONNX Runtime picks its kernels by these. */
const LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxComputeWorkgroupStorageSize',
  'maxComputeInvocationsPerWorkgroup',
  'maxComputeWorkgroupSizeX',
  'maxComputeWorkgroupSizeY',
] as const;

export async function openGpu(): Promise<Gpu> {
  const adapter = await findAdapter();
  if (!adapter) throw new Error('the browser gave no WebGPU adapter');
  const device = await adapter.requestDevice({
    requiredFeatures: adapter.features.has('subgroups') ? ['subgroups'] : [],
    requiredLimits: Object.fromEntries(LIMITS.map((limit) => [limit, adapter.limits[limit]])),
  });

  const health = new AbortController();
  void device.lost.then(() => health.abort(new Error('the GPU device was lost')));
  device.addEventListener('uncapturederror', ({ error }) =>
    health.abort(new Error(`the GPU reported an error: ${error.message.split('\n')[0]}`)),
  );
  return { device, guard: (work) => unlessAborted(work, health.signal) };
}

const WORD_BYTES = 4;

type Words = Uint32Array<ArrayBuffer> | Float32Array<ArrayBuffer>;

/** The kernel's bindings are the inputs in order, then the scratch space if any, then the output. */
export interface Dispatch {
  /** A list is written end to end into one buffer. */
  inputs: (Words | Words[])[];
  scratchWords?: number;
  outputWords: number;
  workgroups: number;
}

/** Runs a kernel once and reads its output back. Rejects on a GPU error or a lost device. */
export async function dispatch(
  device: GPUDevice,
  pipeline: GPUComputePipeline,
  { inputs, scratchWords, outputWords, workgroups }: Dispatch,
): Promise<ArrayBuffer> {
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const buffers: GPUBuffer[] = [];
  function allocate(words: number, usage: GPUBufferUsageFlags): GPUBuffer {
    // An empty buffer cannot be bound.
    buffers.push(device.createBuffer({ size: Math.max(1, words) * WORD_BYTES, usage }));
    return buffers.at(-1)!;
  }
  function upload(input: Words | Words[]): GPUBuffer {
    const pieces = Array.isArray(input) ? input : [input];
    const words = pieces.reduce((sum, { length }) => sum + length, 0);
    const buffer = allocate(words, STORAGE | COPY_DST);
    let offset = 0;
    for (const piece of pieces) {
      device.queue.writeBuffer(buffer, offset, piece);
      offset += piece.byteLength;
    }
    return buffer;
  }

  try {
    // A refused command does not throw: it leaves zeros, which would pass for "nothing matched".
    device.pushErrorScope('out-of-memory');
    device.pushErrorScope('validation');
    const bound = inputs.map(upload);
    if (scratchWords !== undefined) bound.push(allocate(scratchWords, STORAGE));
    const output = allocate(outputWords, STORAGE | COPY_SRC);
    const readback = allocate(outputWords, MAP_READ | COPY_DST);
    const entries = [...bound, output].map((buffer, binding) => ({
      binding,
      resource: { buffer },
    }));

    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    const layout = pipeline.getBindGroupLayout(0);
    pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
    pass.dispatchWorkgroups(workgroups);
    pass.end();
    encoder.copyBufferToBuffer(output, 0, readback, 0, readback.size);
    device.queue.submit([encoder.finish()]);

    const errors = await Promise.all([device.popErrorScope(), device.popErrorScope()]);
    const error = errors.findLast(Boolean);
    if (error) throw new Error(error.message.split('\n')[0]);
    await readback.mapAsync(GPUMapMode.READ);
    return readback.getMappedRange().slice(0, outputWords * WORD_BYTES);
  } finally {
    for (const buffer of buffers) buffer.destroy();
  }
}
