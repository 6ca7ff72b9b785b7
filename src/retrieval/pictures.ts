import type { Picture } from '../inference/pictures';
import { THUMBNAIL, type Thumbnail } from './thumbnails';
import type { Box, View } from './types';

/** A JPEG, PNG or any other file that the browser can show. */
export type ImageBytes = Uint8Array<ArrayBuffer>;

export const WHOLE: Box = { x: 0, y: 0, width: 1, height: 1 };

/** A photo from a camera is scaled to this by the browser, before the slower exact filter. */
const MAX_SIDE_PIXELS = 1344;

export const openImage = (image: ImageBytes): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([image]));

export function viewOf(bitmap: ImageBitmap, view: View, sidePixels: number): Picture {
  if (view !== 'middle') return drawn(bitmap, view, sidePixels, sidePixels);
  const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(bitmap.width, bitmap.height));
  return drawn(bitmap, WHOLE, Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
}

export async function thumbnailOf(image: ImageBytes): Promise<Thumbnail> {
  const bitmap = await openImage(image);
  const { data } = drawn(bitmap, WHOLE, THUMBNAIL.width, THUMBNAIL.height);
  bitmap.close();
  return Uint8Array.from(data.filter((_, at) => at % 4 !== 3));
}

function drawn(bitmap: ImageBitmap, box: Box, width: number, height: number): Picture {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  // What shows through a portrait that was cut out.
  context.fillStyle = 'gray';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  const [left, top] = [box.x * bitmap.width, box.y * bitmap.height];
  const [across, down] = [box.width * bitmap.width, box.height * bitmap.height];
  context.drawImage(bitmap, left, top, across, down, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
