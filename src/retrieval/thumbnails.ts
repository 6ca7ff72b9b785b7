export const THUMBNAIL = { width: 32, height: 18 };

/** RGB, row by row. */
export type Thumbnail = Uint8Array;

/** The size, in thumbnail pixels, of the cells in which `largestChange` looks. */
const CELL = { width: 4, height: 3 };

/** The mean difference of the levels, from 0 to 1. */
export function meanChange(a: Thumbnail, b: Thumbnail): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += Math.abs(a[at]! - b[at]!);
  return sum / a.length / 255;
}

/** The same for the cell that differs most, so that one small figure moving counts. */
export function largestChange(a: Thumbnail, b: Thumbnail): number {
  const across = THUMBNAIL.width / CELL.width;
  const sums = new Array<number>((across * THUMBNAIL.height) / CELL.height).fill(0);
  for (let at = 0; at < a.length; at++) {
    const pixel = Math.floor(at / 3);
    const column = Math.floor((pixel % THUMBNAIL.width) / CELL.width);
    const row = Math.floor(pixel / THUMBNAIL.width / CELL.height);
    sums[row * across + column]! += Math.abs(a[at]! - b[at]!);
  }
  return Math.max(...sums) / (CELL.width * CELL.height * 3) / 255;
}
