import { BICUBIC, scaleRowsAndFlip, type Picture } from '../pictures';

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
  function pass(source: Picture): Picture {
    const scaledWidth = Math.floor((side * source.width) / short);
    const first = roundHalfToEven((scaledWidth - side) / 2);
    return scaleRowsAndFlip(source, scaledWidth, BICUBIC, { first, count: side });
  }
  return pass(pass(picture));
}

function roundHalfToEven(value: number): number {
  return Number.isInteger(value) ? value : 2 * Math.round(value / 2);
}
