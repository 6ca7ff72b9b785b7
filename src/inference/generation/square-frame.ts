import { LANCZOS, resized, type Picture } from '../resample';

/** As SmolVLM's processor takes a video's frame: whole, fitted to the side, then stretched square. */
export function squareFrame(frame: Picture, side: number): Picture {
  const ratio = frame.width / frame.height;
  const even = (length: number): number => Math.max(1, 2 * Math.ceil(Math.trunc(length) / 2));
  const [width, height] = ratio >= 1 ? [side, even(side / ratio)] : [even(side * ratio), side];
  return resized(resized(frame, width, height, LANCZOS), side, side, LANCZOS);
}
