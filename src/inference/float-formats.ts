interface FloatFormat {
  bytes: number;
  read(buffer: ArrayBuffer): Float32Array<ArrayBuffer>;
}

/** By safetensors' names for the formats. Widening to 32 bits is exact. */
export const FLOAT_FORMATS = new Map<string, FloatFormat>([
  ['F32', { bytes: 4, read: (buffer) => new Float32Array(buffer) }],
  ['BF16', { bytes: 2, read: fromBrainFloats }],
  ['F16', { bytes: 2, read: fromHalves }],
]);

function fromBrainFloats(buffer: ArrayBuffer): Float32Array<ArrayBuffer> {
  const halves = new Uint16Array(buffer);
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < bits.length; at++) bits[at] = halves[at]! << 16;
  return new Float32Array(bits.buffer);
}

function fromHalves(buffer: ArrayBuffer): Float32Array<ArrayBuffer> {
  const halves = new Uint16Array(buffer);
  const floats = new Float32Array(halves.length);
  halfValues ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfValue(bits));
  for (let at = 0; at < floats.length; at++) floats[at] = halfValues[halves[at]!]!;
  return floats;
}

let halfValues: Float32Array | undefined;

function halfValue(bits: number): number {
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}
