/** RGBA, row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** The file's own levels, with no colour management, as Pillow reads them. */
export async function decodePicture(file: BlobPart): Promise<Picture> {
  const bitmap = await createImageBitmap(new Blob([file]), { colorSpaceConversion: 'none' });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

export interface Filter {
  /** The distance, in pixels, at which the weights end. */
  support: number;
  weight(distance: number): number;
}

const sinc = (x: number): number => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));

export const LANCZOS: Filter = {
  support: 3,
  weight: (distance) => (distance < 3 ? sinc(distance) * sinc(distance / 3) : 0),
};

/** Keys' kernel with a = -0.5. */
export const BICUBIC: Filter = {
  support: 2,
  weight(distance) {
    if (distance < 1) return (1.5 * distance - 2.5) * distance * distance + 1;
    return distance < 2 ? -0.5 * (((distance - 5) * distance + 8) * distance - 4) : 0;
  },
};

/** Gives Pillow's pixels. A canvas, which Transformers.js scales with, differs between browsers. */
export function resized(picture: Picture, width: number, height: number, filter: Filter): Picture {
  return scaleRowsAndFlip(scaleRowsAndFlip(picture, width, filter), height, filter);
}

/** Scales rows to `scaledWidth`, keeps `count` pixels from `first` on, and writes them as columns. */
export function scaleRowsAndFlip(
  { width, height, data }: Picture,
  scaledWidth: number,
  filter: Filter,
  kept = { first: 0, count: scaledWidth },
): Picture {
  const result = new Uint8ClampedArray(kept.count * height * 4);
  for (let x = 0; x < kept.count; x++) {
    const { first, weights } = taps(kept.first + x, width, scaledWidth, filter);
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
  return { width: height, height: kept.count, data: result };
}

/** Pillow's weights are whole multiples of 1 / ONE. */
const ONE = 2 ** 22;

function taps(
  x: number,
  from: number,
  to: number,
  { support, weight }: Filter,
): { first: number; weights: Int32Array } {
  const scale = from / to;
  const stretch = Math.max(1, scale);
  const centre = (x + 0.5) * scale;
  const first = Math.max(0, Math.trunc(centre - support * stretch + 0.5));
  const end = Math.min(from, Math.trunc(centre + support * stretch + 0.5));
  const raw = Array.from({ length: end - first }, (_, at) =>
    weight(Math.abs(first + at - centre + 0.5) / stretch),
  );
  const total = raw.reduce((sum, share) => sum + share);
  const whole = (share: number): number => (share / total) * ONE + Math.sign(share) / 2;
  return { first, weights: Int32Array.from(raw, whole) };
}
