import type { Frame } from './types';

/** Drawing on the CPU is faster when every picture is read back, and does not vary with the GPU. */
export const cpuCanvas = (width: number, height: number): OffscreenCanvasRenderingContext2D =>
  new OffscreenCanvas(width, height).getContext('2d', { alpha: false, willReadFrequently: true })!;

/** It copies the picture before it returns, so the next may be drawn at once. */
export async function jpegOf(
  { canvas }: OffscreenCanvasRenderingContext2D,
  quality: number,
): Promise<Frame['jpeg']> {
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality });
  return new Uint8Array(await jpeg.arrayBuffer());
}

/** For an encoder, which takes only even sides. A picture is never enlarged. */
export function evenSize(
  width: number,
  height: number,
  longerSidePixels: number,
): [number, number] {
  const scale = Math.min(1, longerSidePixels / Math.max(width, height));
  const even = (pixels: number): number => Math.max(2, 2 * Math.round((pixels * scale) / 2));
  return [even(width), even(height)];
}
