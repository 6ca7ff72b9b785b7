/** A module whose one function makes a vector and counts its bits. */
const USES_SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
];

/** The model runtime needs it, also on WebGPU. */
export const hasWasmSimd = (): boolean =>
  typeof WebAssembly !== 'undefined' && WebAssembly.validate(new Uint8Array(USES_SIMD));
