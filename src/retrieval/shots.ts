import type { IndexedFrame } from './frame-index';
import { meanChange } from './thumbnails';

/** A cut changes the picture by at least this much, and by this many times the movement near it. */
const CUT = { least: 0.06, timesMovement: 1.8 };
const NEIGHBOURS = [-2, -1, 1, 2];

/** The times of the cuts, each halfway between the two indexed frames that it parts. */
export function findCuts(frames: IndexedFrame[]): number[] {
  const changes = frames.slice(1).map((to, at) => meanChange(frames[at]!.thumbnail, to.thumbnail));
  return changes.flatMap((change, at) => {
    const near = NEIGHBOURS.flatMap((offset) => changes[at + offset] ?? []).sort((a, b) => a - b);
    // The lower middle one, because a neighbour may be a cut too.
    const movement = near[(near.length - 1) >> 1] ?? 0;
    const isCut = change >= Math.max(CUT.least, CUT.timesMovement * movement);
    return isCut ? [(frames[at]!.timeSeconds + frames[at + 1]!.timeSeconds) / 2] : [];
  });
}
