import type { FileLocation } from '../../../src/pack/files';

const paths = Object.keys(import.meta.glob(['/tests/fixtures/media/*', '!**/*.ts']));

const files = new Map<string, Blob>();
for (const path of paths) files.set(path.split('/').at(-1)!, await (await fetch(path)).blob());

export const fixture = async (name: string) => files.get(name)!;

export const at = (source: string): FileLocation => ({ source, size: files.get(source)!.size });

export async function pixelsOf(jpeg: Uint8Array<ArrayBuffer>) {
  const bitmap = await createImageBitmap(new Blob([jpeg]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** The time that a picture from tests/fixtures/media/make.ts shows. Throws unless it is upright. */
export async function readClock(jpeg: Uint8Array<ArrayBuffer>): Promise<number> {
  const { data, width, height } = await pixelsOf(jpeg);
  const colourAt = (x: number, y: number) => {
    const start = (Math.floor(y * height) * width + Math.floor(x * width)) * 4;
    return [...data.slice(start, start + 3)].map((value) => Number(value > 127)).join('');
  };
  if (colourAt(0.1, 0.1) !== '100' || colourAt(0.9, 0.1) !== '001') throw new Error('Not upright');
  let centiseconds = 0;
  for (let bit = 0; bit < 12; bit++) {
    if (colourAt((bit + 0.5) / 12, 0.75) === '111') centiseconds += 2 ** bit;
  }
  return centiseconds / 100;
}
