export const THUMBNAIL = { width: 32, height: 18 };

/** RGB, row by row. */
export type Thumbnail = Uint8Array;

/** The size, in thumbnail pixels, of the cells in which `largestChange` looks. */
const CELL = { width: 4, height: 3 };

/** The mean difference of the levels, from 0 to 1. */
function meanChange(a: Thumbnail, b: Thumbnail): number {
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

/** A cut changes the picture by at least this much, and by this many times the movement near it. */
const CUT = { least: 0.06, timesMovement: 1.8 };
const NEIGHBOURS = [-2, -1, 1, 2];

/** The times of the cuts, each halfway between the two indexed frames that it parts. */
export function findCuts(frames: { timeSeconds: number; thumbnail: Thumbnail }[]): number[] {
  const changes = frames.slice(1).map((to, at) => meanChange(frames[at]!.thumbnail, to.thumbnail));
  return changes.flatMap((change, at) => {
    const near = NEIGHBOURS.flatMap((offset) => changes[at + offset] ?? []).sort((a, b) => a - b);
    // The lower middle one, because a neighbour may be a cut too.
    const movement = near[(near.length - 1) >> 1] ?? 0;
    const isCut = change >= Math.max(CUT.least, CUT.timesMovement * movement);
    return isCut ? [(frames[at]!.timeSeconds + frames[at + 1]!.timeSeconds) / 2] : [];
  });
}
