/** A field's number and value. A number is a whole number, and a list is a nested message. */
export type Field = [number, number | { float: number } | string | Uint8Array | Field[]];

const VARINT = 0;
const LENGTH_PREFIXED = 2;
const FIXED_32 = 5;

/** The four Protocol Buffers encodings that an ONNX graph without its weights needs. */
export function encodeMessage(fields: Field[]): number[] {
  return fields.flatMap(([field, value]) => {
    const tag = (wireType: number): number[] => varint(field * 8 + wireType);
    const prefixed = (bytes: Uint8Array | number[]): number[] => [
      ...tag(LENGTH_PREFIXED),
      ...varint(bytes.length),
      ...bytes,
    ];
    if (typeof value === 'number') return [...tag(VARINT), ...varint(value)];
    if (typeof value === 'string') return prefixed(new TextEncoder().encode(value));
    if (value instanceof Uint8Array) return prefixed(value);
    if (Array.isArray(value)) return prefixed(encodeMessage(value));
    return [...tag(FIXED_32), ...new Uint8Array(Float32Array.of(value.float).buffer)];
  });
}

function varint(value: number): number[] {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return [...bytes, Number(rest)];
}
