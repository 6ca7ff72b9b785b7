import { fixture } from './clock';

/**
 * The clock video with an edit list of [start, duration] pairs in seconds, as QuickTime saves an
 * edited clip. Its index is at the end of the file, so growing it moves no picture.
 */
export async function withEdits(edits: [number, number][]): Promise<Blob> {
  const [MOVIE_SCALE, MEDIA_SCALE] = [1000, 12_800];
  const bytes = await (await fixture('open-gop.mp4')).arrayBuffer();
  const view = new DataView(bytes);
  const boxAt = (type: string) => new TextDecoder('latin1').decode(bytes).lastIndexOf(type) - 4;
  const list = boxAt('elst');
  const firstFrame = view.getUint32(list + 20);
  const entries = new DataView(new ArrayBuffer(12 * edits.length));
  edits.forEach(([start, duration], index) => {
    entries.setUint32(12 * index, duration * MOVIE_SCALE);
    entries.setUint32(12 * index + 4, firstFrame + start * MEDIA_SCALE);
    entries.setUint16(12 * index + 8, 1);
  });
  for (const box of ['moov', 'trak', 'edts', 'elst'].map(boxAt)) {
    view.setUint32(box, view.getUint32(box) + entries.byteLength - 12);
  }
  view.setUint32(list + 12, edits.length);
  return new Blob([bytes.slice(0, list + 16), entries, bytes.slice(list + 28)]);
}
