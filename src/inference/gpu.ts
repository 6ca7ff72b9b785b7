export type GpuOffer = 'hardware' | 'software' | 'none';

export async function findAdapter(): Promise<GPUAdapter | null> {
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
