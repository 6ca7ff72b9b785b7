/** Vectors of length 1, one after another. */
export interface UnitVectors {
  count: number;
  width: number;
  data: Float32Array<ArrayBuffer>;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

export function vectorAt({ width, data }: UnitVectors, index: number): Float32Array<ArrayBuffer> {
  return data.subarray(index * width, (index + 1) * width);
}

/** Scales in place. No working network gives a zero or a NaN, so those are errors. */
export function toUnitVectors(data: Float32Array<ArrayBuffer>, width: number): UnitVectors {
  const vectors = { count: data.length / width, width, data };
  for (let index = 0; index < vectors.count; index++) {
    const vector = vectorAt(vectors, index);
    const length = Math.sqrt(dot(vector, vector));
    if (!(length > 0 && length < Infinity)) throw new Error('the model gave an unusable vector');
    for (let at = 0; at < width; at++) vector[at]! /= length;
  }
  return vectors;
}

export function addInto(sum: Float32Array, addend: Float32Array): void {
  for (let at = 0; at < sum.length; at++) sum[at]! += addend[at]!;
}
