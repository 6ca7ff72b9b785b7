export async function describeDevice(): Promise<string> {
  const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
  if (!adapter) return 'This browser offers no WebGPU, so they run on WebAssembly.';
  const { isFallbackAdapter, vendor, architecture } = adapter.info;
  return isFallbackAdapter
    ? "This browser's WebGPU has no graphics card behind it, so they run on WebAssembly, which is faster here."
    : `They run on WebGPU (${`${vendor} ${architecture}`.trim()}), and on WebAssembly if that fails its self-check.`;
}
