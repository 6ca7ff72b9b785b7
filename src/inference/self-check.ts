import type { LocalModel, Precision } from './manifest';
import type { Picture } from './pictures';

/** The frames of CLIP's self-check: two patterns that any language can draw exactly. */
export function probePictures(): Picture[] {
  const [width, height] = [64, 48];
  return [3, 11].map((slope) => ({
    width,
    height,
    data: Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => {
      const [pixel, channel] = [Math.floor(at / 4), at % 4];
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      return channel === 3 ? 255 : (slope * x + 5 * y * channel) % 256;
    }),
  }));
}

/** Throws unless `found` are the numbers that the reference tool gave for the manifest's pairs. */
export function checkAgainstKnown(
  found: number[],
  model: { selfCheck: Omit<LocalModel['selfCheck'], 'pairs'> },
  precision: Precision,
): void {
  const { expected, tolerance } = model.selfCheck;
  const worst = Math.max(...found.map((value, at) => Math.abs(value - expected[at]!)));
  // Written so that a NaN, from the model or from a missing known value, fails.
  if (found.length === expected.length && worst <= tolerance[precision]!) return;
  throw new Error(`its self-check was off by ${worst.toPrecision(2)}`);
}
