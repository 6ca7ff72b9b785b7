export interface Gpu {
  device: GPUDevice;
  /** Rejects once the device is lost or reports an error; its work could hang or hold zeros. */
  guard<Result>(work: Promise<Result>): Promise<Result>;
}

export type GpuOffer = 'hardware' | 'software' | 'none';

async function findAdapter(): Promise<GPUAdapter | null> {
  if (!('gpu' in navigator)) return null;
  return navigator.gpu.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
}

export interface GpuAdapter {
  offer: GpuOffer;
  name: string;
}

export async function gpuAdapter(): Promise<GpuAdapter> {
  const info = (await findAdapter())?.info;
  if (!info) return { offer: 'none', name: '' };
  const name = [info.vendor, info.architecture, info.description].filter(Boolean).join(' ');
  return { offer: info.isFallbackAdapter ? 'software' : 'hardware', name: name || 'unnamed' };
}

export const gpuOffer = async (): Promise<GpuOffer> => (await gpuAdapter()).offer;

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
  return {
    device,
    guard: (work) =>
      new Promise((resolve, reject) => {
        const { signal } = health;
        const fail = (): void => reject(signal.reason);
        if (signal.aborted) fail();
        signal.addEventListener('abort', fail);
        work.then(resolve, reject).finally(() => signal.removeEventListener('abort', fail));
      }),
  };
}
