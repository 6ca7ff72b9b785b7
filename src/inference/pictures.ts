import type { Picture } from './resample';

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
