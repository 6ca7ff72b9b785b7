import type { FloatTensor } from '../safetensors';

/** How many weights share one scale. */
export const QUANTISED_BLOCK = 32;

const ZERO_POINT = 128;
const TILE = 32;

export function transposed({ shape, data }: FloatTensor): FloatTensor {
  const rows = shape[0]!;
  const columns = data.length / rows;
  const result = new Float32Array(data.length);
  // A few rows at a time, so that both the reads and the writes stay in the cache.
  for (let firstRow = 0; firstRow < rows; firstRow += TILE) {
    const endRow = Math.min(rows, firstRow + TILE);
    for (let column = 0; column < columns; column++) {
      for (let row = firstRow; row < endRow; row++) {
        result[column * rows + row] = data[row * columns + column]!;
      }
    }
  }
  return { shape: [columns, rows], data: result };
}

/** Rounds to 8 bits, so that a weight is (code - 128) times its block's scale. */
export function quantised(weights: Float32Array): { codes: Uint8Array; scales: Float32Array } {
  const codes = new Uint8Array(weights.length);
  const scales = new Float32Array(weights.length / QUANTISED_BLOCK);
  for (let block = 0; block < scales.length; block++) {
    const start = block * QUANTISED_BLOCK;
    const end = start + QUANTISED_BLOCK;
    let largest = 0;
    for (let at = start; at < end; at++) largest = Math.max(largest, Math.abs(weights[at]!));
    scales[block] = largest / 127;
    const steps = largest === 0 ? 0 : 127 / largest;
    // Storing drops the fraction, so adding a half rounds.
    for (let at = start; at < end; at++) codes[at] = weights[at]! * steps + ZERO_POINT + 0.5;
  }
  return { codes, scales };
}
