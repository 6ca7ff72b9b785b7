import type { Box } from './types';

/** Of the frame's shorter side. */
const SIDE = 0.6;
const MARGIN = 0.05;

/** Four squares where heads and shoulders usually are: across the top of the frame. */
export function regionsOf(frame: { width: number; height: number }): Box[] {
  const side = SIDE * Math.min(frame.width, frame.height);
  const [width, height] = [side / frame.width, side / frame.height];
  const along = (share: number): number => MARGIN + share * (1 - 2 * MARGIN - width);
  if (frame.width > frame.height) {
    return [0, 1 / 3, 2 / 3, 1].map((share) => ({ x: along(share), y: MARGIN, width, height }));
  }
  const rows = [2 * MARGIN, 2 * MARGIN + height / 2];
  return rows.flatMap((y) => [0, 1].map((share) => ({ x: along(share), y, width, height })));
}
