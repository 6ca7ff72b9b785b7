/** RGBA, row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Of red, green and blue, from 0 to 1, in the pictures that a model learnt from. */
export interface Levels {
  mean: number[];
  deviation: number[];
}

export const CLIP_LEVELS: Levels = {
  mean: [0.48145466, 0.4578275, 0.40821073],
  deviation: [0.26862954, 0.26130258, 0.27577711],
};

/** The normalised square that CLIP sees: patch by patch, then by channel, row and column. */
export function clipPatches(picture: Picture, side: number, patchSide: number): Float32Array {
  return normalisedPatches(centreSquare(picture, side), patchSide, CLIP_LEVELS);
}

export function normalisedPatches(
  { width: side, data }: Picture,
  patchSide: number,
  { mean, deviation }: Levels,
): Float32Array {
  const patches = new Float32Array(3 * side * side);
  let written = 0;
  for (let top = 0; top < side; top += patchSide) {
    for (let left = 0; left < side; left += patchSide) {
      for (let channel = 0; channel < 3; channel++) {
        for (let y = top; y < top + patchSide; y++) {
          for (let x = left; x < left + patchSide; x++) {
            const level = data[(y * side + x) * 4 + channel]! / 255;
            patches[written++] = (level - mean[channel]!) / deviation[channel]!;
          }
        }
      }
    }
  }
  return patches;
}

/**
 * Scales the short side to `side` and crops the middle, giving the pixels of Pillow's bicubic
 * filter under torchvision. A canvas, which Transformers.js scales with, differs between browsers.
 */
export function centreSquare(picture: Picture, side: number): Picture {
  if (picture.width === side && picture.height === side) return picture;
  const short = Math.min(picture.width, picture.height);
  const pass = (source: Picture): Picture =>
    scaleRowsAndFlip(source, Math.floor((side * source.width) / short), side);
  return pass(pass(picture));
}

/** Scales rows to `scaledWidth`, keeps the middle `side` pixels, and writes them as columns. */
function scaleRowsAndFlip(source: Picture, scaledWidth: number, side: number): Picture {
  const { width, height, data } = source;
  const result = new Uint8ClampedArray(side * height * 4);
  const cropped = roundHalfToEven((scaledWidth - side) / 2);
  for (let x = 0; x < side; x++) {
    const { first, weights } = taps(cropped + x, width, scaledWidth);
    for (let y = 0; y < height; y++) {
      for (let channel = 0; channel < 3; channel++) {
        const start = (y * width + first) * 4 + channel;
        let sum = ONE / 2;
        for (let tap = 0; tap < weights.length; tap++)
          sum += data[start + tap * 4]! * weights[tap]!;
        result[(x * height + y) * 4 + channel] = Math.floor(sum / ONE);
      }
    }
  }
  return { width: height, height: side, data: result };
}

/** Pillow's weights are whole multiples of 1 / ONE. */
const ONE = 2 ** 22;

function taps(x: number, from: number, to: number): { first: number; weights: Int32Array } {
  const scale = from / to;
  const stretch = Math.max(1, scale);
  const centre = (x + 0.5) * scale;
  const first = Math.max(0, Math.trunc(centre - 2 * stretch + 0.5));
  const end = Math.min(from, Math.trunc(centre + 2 * stretch + 0.5));
  const raw = Array.from({ length: end - first }, (_, at) =>
    cubic(Math.abs(first + at - centre + 0.5) / stretch),
  );
  const total = raw.reduce((sum, weight) => sum + weight);
  const whole = (weight: number): number => (weight / total) * ONE + Math.sign(weight) / 2;
  return { first, weights: Int32Array.from(raw, whole) };
}

/** Keys' kernel with a = -0.5. */
function cubic(distance: number): number {
  if (distance < 1) return (1.5 * distance - 2.5) * distance * distance + 1;
  return distance < 2 ? -0.5 * (((distance - 5) * distance + 8) * distance - 4) : 0;
}

function roundHalfToEven(value: number): number {
  return Number.isInteger(value) ? value : 2 * Math.round(value / 2);
}
