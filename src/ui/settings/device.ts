import { countOf } from '../../base/wording';
import { gpuAdapter } from '../../inference/gpu';
import { wasmThreads } from '../../inference/hardware';

const LIMITS = {
  'not isolated': ', since this visit to the page is not cross-origin isolated',
  failed: ', since more failed to start',
};

export function describeThreads(): string {
  const { count, limit } = wasmThreads();
  return `${countOf(count, 'thread')}${limit ? LIMITS[limit] : ''}`;
}

export async function describeDevice(): Promise<string> {
  const { offer, name } = await gpuAdapter();
  const device = {
    none: 'This browser offers no WebGPU, so they run on WebAssembly.',
    software:
      "This browser's WebGPU has no graphics card behind it, so they run on WebAssembly, which is faster here.",
    hardware: `They run on WebGPU (${name}), and on WebAssembly if that fails its self-check.`,
  }[offer];
  return `${device} WebAssembly uses ${describeThreads()}.`;
}
