import type { Frame, FramePlan } from '../media/types';
import type { TimeSpan } from '../pack/types';
import { coverageOf, isInside } from './frame-coverage';

/** A frame that the model gets, one that holds evidence, or a moment of evidence that it misses. */
export interface Tile extends Frame {
  kind: 'frame' | 'evidence' | 'missed';
}

const THUMBNAIL_PIXELS = 400;
const ROUNDING_SECONDS = 1e-3;

/** The plan's frames in order, with a picture of each missed span in the gap where it falls. */
export async function sheetTiles(
  plan: FramePlan,
  evidence: TimeSpan[],
  load: (plan: FramePlan) => Promise<Frame[]>,
): Promise<Tile[]> {
  const scale = Math.min(1, THUMBNAIL_PIXELS / Math.max(plan.width, plan.height));
  const small = {
    ...plan,
    width: Math.max(1, Math.round(plan.width * scale)),
    height: Math.max(1, Math.round(plan.height * scale)),
  };
  const tiles = (await load(small)).map((frame): Tile => {
    // A picture appears at or before the times at which it is taken; a short clip's stands for several.
    const takenSeconds = plan.timesSeconds.find((t) => t >= frame.timeSeconds - ROUNDING_SECONDS);
    const timeSeconds = takenSeconds ?? frame.timeSeconds;
    const holdsEvidence = evidence.some((span) => isInside(timeSeconds, span));
    return { ...frame, timeSeconds, kind: holdsEvidence ? 'evidence' : 'frame' };
  });

  for (const span of evidence.filter((each) => !coverageOf(plan.timesSeconds, each).inside)) {
    const timeSeconds = (span.startSeconds + span.endSeconds) / 2;
    const [frame] = await load({ ...small, timesSeconds: [timeSeconds] });
    if (frame) tiles.push({ ...frame, timeSeconds, kind: 'missed' });
  }
  return tiles.sort((a, b) => a.timeSeconds - b.timeSeconds);
}
